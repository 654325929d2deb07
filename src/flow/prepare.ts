import * as core from '@actions/core'
import { findImages, withImageMount, type ImageSource } from '../addons/load-images.ts'
import type { Site } from '../cluster/site.ts'
import { withReachableApi } from '../cluster/endpoint.ts'
import { ownershipArgs } from '../cluster/ownership.ts'
import { writeShim } from '../cluster/shim.ts'
import { failure } from '../diagnosis/failure.ts'
import { checkHost } from '../host/checks.ts'
import { findEngine } from '../engine/find-engine.ts'
import { isLoopback, locateJob, pathOnEngine } from '../engine/location.ts'
import { machineFacts, runnerFacts } from '../host/machine.ts'
import type { KindConfig, Plan, ResolvedPlan, Settings } from '../model/plan.ts'
import { together } from '../base/together.ts'
import { info, warn } from '../base/log.ts'
import type { Run } from '../action/run.ts'
import { installCloudProvider } from '../fetch/install.ts'
import { claimNamesAndPorts, pullLoadBalancerImage, pullNodeImages, tuneSysctls, type Host } from './host-tasks.ts'
import { contextOf, provideKind, provideKubectl } from './tools.ts'

export interface Prepared extends Site {
  imagesToLoad: ImageSource[]
  registryAddress?: string
  cloudProviderPath?: string
}

function fitConfig({ run, settings, plan, location }: Host, imageNames: Map<string, string>): KindConfig {
  const nodes = plan.config.nodes.map((node) => ({
    ...node,
    image: imageNames.get(node.image ?? '') ?? node.image,
    extraMounts: node.extraMounts?.map((mount) => ({ ...mount, hostPath: pathOnEngine(mount.hostPath, location) })),
  }))
  const config = withReachableApi({ ...plan.config, nodes }, location)
  return settings.loadImages.length > 0 && location.sameMachine ? withImageMount(run, config) : config
}

async function meetEngine(
  run: Run,
  settings: Settings,
  plan: Plan,
  signal: AbortSignal,
): Promise<Omit<Host, 'policy'>> {
  const facts = runnerFacts()
  run.learn({ host: facts })
  const { engine, facts: engineFacts } = await findEngine(settings.provider, plan.timeoutMs, signal)
  const location = await locateJob(engine, engineFacts)
  Object.assign(facts, machineFacts(engineFacts, location))
  const init = facts.systemd === false ? ', no systemd' : ''
  info(
    `${engine.provider} ${engineFacts.version} on ${engineFacts.architecture}, cgroup v${engineFacts.cgroupVersion}${init}`,
  )
  for (const { message, config } of checkHost(plan, facts, engineFacts, location)) warn(message, config)
  if (isLoopback(URL.parse(settings.dockerHubMirror ?? '')?.hostname ?? '')) {
    warn('docker_hub_mirror is on localhost, which nodes cannot reach: pods will pull from Docker Hub itself.')
  }
  run.save({ engine: engine.command })
  writeShim(run, engine, ownershipArgs(run, location))
  // So that `kind load` and the like find the cluster in later steps.
  if (engine.provider === 'podman') core.exportVariable('KIND_EXPERIMENTAL_PROVIDER', 'podman')
  return { run, settings, plan, engine, location, facts }
}

async function prepareHost(
  run: Run,
  settings: Settings,
  plan: Plan,
  outer: AbortSignal,
): Promise<Omit<Prepared, 'kindPath'>> {
  const met = await run.timeline.measure('check the host', () => meetEngine(run, settings, plan, outer))
  const policy = {
    platform: `linux/${met.facts.engine?.architecture}`,
    mirror: settings.dockerHubMirror,
    retries: settings.retries,
    timeoutMs: settings.pullTimeoutMs,
    signal: outer,
  }
  const [imageNames, registryAddress, imagesToLoad] = await together(outer, (signal) => {
    const host = { ...met, engine: met.engine.until(signal), policy: { ...policy, signal } }
    const nodeImages = run.timeline.measure('get the node image', () => pullNodeImages(host))
    return [
      nodeImages,
      claimNamesAndPorts(host),
      findImages(host.engine, settings, host.policy),
      pullLoadBalancerImage(host),
      run.timeline.measure('tune sysctls', () => tuneSysctls(host, nodeImages)),
    ] as const
  })
  run.learn({ host: met.facts })
  return { ...met, config: fitConfig({ ...met, policy }, imageNames), registryAddress, imagesToLoad }
}

/** Gets the tools, the images and the host ready, all at the same time. */
export async function prepare(
  run: Run,
  settings: Settings,
  resolved: ResolvedPlan,
  outer: AbortSignal,
): Promise<Prepared> {
  const { plan } = resolved
  if (process.platform === 'win32') {
    throw failure('platform-unsupported', 'A Windows runner cannot run a kind cluster; only `install_only` works here.')
  }
  const [host, kindPath, cloudProviderPath] = await together(
    outer,
    (signal) =>
      [
        prepareHost(run, settings, plan, signal),
        provideKind(run, settings, resolved, signal),
        settings.cloudProvider ? installCloudProvider(contextOf(run, signal), settings) : Promise.resolve(undefined),
        provideKubectl(run, settings, plan.kubernetesVersion, signal),
      ] as const,
  )
  run.save({ kindPath })
  return { ...host, engine: host.engine.until(outer), kindPath, cloudProviderPath }
}
