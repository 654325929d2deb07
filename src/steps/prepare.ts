import * as core from '@actions/core'
import { findImages, withImageMount, type ImageSource } from '../addons/load-images.ts'
import { claimRegistryName, startRegistry } from '../addons/registry.ts'
import type { Site } from '../cluster/attempt.ts'
import { withReachableApi } from '../cluster/endpoint.ts'
import { claimClusterName } from '../cluster/leftovers.ts'
import { ownershipArgs } from '../cluster/ownership.ts'
import { writeShim } from '../cluster/shim.ts'
import { failure } from '../diagnosis/failure.ts'
import { checkHost, checkIpv6Network, checkPorts } from '../host/checks.ts'
import type { Engine } from '../host/engine.ts'
import type { HostFacts } from '../host/facts.ts'
import { findEngine } from '../host/find-engine.ts'
import { nameForKind, obtainImage, obtainNativeImage, type PullPolicy } from '../host/images.ts'
import { isLoopback, locateJob, pathOnEngine, type Location } from '../host/location.ts'
import { machineFacts, runnerFacts } from '../host/machine.ts'
import { currentLimits, raiseLimits, raiseLimitsInContainer, wantedLimits, warnOfLowLimits } from '../host/sysctls.ts'
import type { KindConfig, Plan, ResolvedPlan, Settings } from '../plan/types.ts'
import { together } from '../runner/cancellation.ts'
import { info, messageOf, warn } from '../runner/log.ts'
import { setOutputs } from '../runner/outputs.ts'
import type { Run } from '../runner/run.ts'
import { installCloudProvider } from '../tools/install.ts'
import { provideKind, provideKubectl } from './tools.ts'

export interface Prepared extends Site {
  imagesToLoad: ImageSource[]
  registryAddress?: string
  cloudProviderPath?: string
}

/** What the tasks that need the engine share. */
interface Host {
  run: Run
  settings: Settings
  plan: Plan
  engine: Engine
  location: Location
  facts: HostFacts
  policy: PullPolicy
}

/** Returns the name that kind should use for each of the plan's images. */
async function pullNodeImages({ plan, engine, facts, policy }: Host): Promise<Map<string, string>> {
  const references = [...new Set(plan.nodes.map(({ image }) => image))]
  const names = await together(policy.signal, (signal) =>
    references.map(async (reference): Promise<[string, string]> => {
      const local = await obtainNativeImage(engine.until(signal), reference, { ...policy, signal })
      facts.images.push({ reference, platform: local.platform, digest: local.digest })
      if (!reference.includes('@') && local.digest) {
        info(`${reference} is ${local.digest}`)
        if (reference === plan.nodeImage) setOutputs({ node_image: `${reference}@${local.digest}` })
      }
      return [reference, await nameForKind(engine, local)]
    }),
  )
  return new Map(names)
}

/** Only saves time: kind pulls it anyway, and knows best which it needs. */
async function pullLoadBalancerImage({ plan, engine, policy }: Host): Promise<void> {
  const controlPlanes = plan.nodes.filter(({ role }) => role === 'control-plane')
  if (controlPlanes.length === 1 || !plan.loadBalancerImage) return
  await obtainImage(engine, plan.loadBalancerImage, { ...policy, retries: 0 }).catch((error: unknown) =>
    info(`Leaving the load balancer's image to kind: ${messageOf(error)}`),
  )
}

async function tuneSysctls(host: Host, nodeImages: Promise<Map<string, string>>): Promise<void> {
  const { run, settings, plan, engine, location, facts } = host
  const wanted = wantedLimits(plan.nodes.length, facts.engine?.rootless ?? false)
  const stillLow = settings.tuneSysctls ? await raiseLimits(wanted) : {}
  const anyLow = Object.keys(stillLow).length > 0
  if (settings.tuneSysctls === 'privileged' && (anyLow || !location.engineIsHere)) {
    const image = (await nodeImages).get(plan.nodeImage) ?? plan.nodeImage
    await raiseLimitsInContainer(engine, wanted, image, ownershipArgs(run, location))
  } else if (anyLow) {
    warnOfLowLimits(stillLow, 'Or set `tune_sysctls: privileged`, to raise them through a privileged container.')
  }
  facts.sysctls = currentLimits(wanted)
}

/** Returns the registry's address. Leftovers go first, since they may hold the ports. */
async function claimNamesAndPorts(host: Host): Promise<string | undefined> {
  const { run, settings, plan, engine, location, policy } = host
  await claimClusterName(engine, plan.clusterName)
  const shared = settings.registry && (await claimRegistryName(engine, settings.registry))
  if (location.engineIsHere) await checkPorts(plan)
  await checkIpv6Network(plan, engine)
  return settings.registry && startRegistry(run, { ...host, shared }, settings.registry, policy)
}

function fitConfig({ run, settings, plan, location }: Host, imageNames: Map<string, string>): KindConfig {
  const inWorkspace = (path: string): boolean => `${path}/`.startsWith(`${settings.workspace}/`)
  const nodes = plan.config.nodes.map((node) => ({
    ...node,
    image: imageNames.get(node.image ?? '') ?? node.image,
    extraMounts: node.extraMounts?.map((mount) =>
      inWorkspace(mount.hostPath) ? { ...mount, hostPath: pathOnEngine(mount.hostPath, location) } : mount,
    ),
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
        settings.cloudProvider ? installCloudProvider(settings, signal) : Promise.resolve(undefined),
        provideKubectl(run, settings, plan.kubernetesVersion, signal),
      ] as const,
  )
  run.save({ kindPath })
  return { ...host, engine: host.engine.until(outer), kindPath, cloudProviderPath }
}
