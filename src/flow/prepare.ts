// What must be done on the engine's machine before a cluster can be created.
import type { PreparedAddon } from '../addons/addon.ts'
import { ADDONS } from '../addons/index.ts'
import { together } from '../base/context.ts'
import { messageOf } from '../base/log.ts'
import { withReachableApi } from '../create/endpoint.ts'
import { until, type Environment, type Invocation } from '../cluster/environment.ts'
import { ownershipArgs } from '../cluster/ownership.ts'
import { claimClusterName } from '../cluster/remove.ts'
import { writeShim } from '../cluster/shim.ts'
import { findEngine } from '../engine/find-engine.ts'
import { nameForKind, obtainImage, obtainNativeImage } from '../engine/images.ts'
import { isLoopback, locateJob, pathOnEngine } from '../engine/location.ts'
import { checkHost } from '../host/checks.ts'
import { machineFacts, runnerFacts } from '../host/machine.ts'
import { checkIpv6Network, checkListenAddresses, checkPorts } from '../host/network.ts'
import { currentLimits, raiseLimits, raiseLimitsInContainer, wantedLimits, warnOfLowLimits } from '../host/sysctls.ts'
import { hasLoadBalancer } from '../model/names.ts'
import type { KindConfig, Plan, Settings } from '../model/plan.ts'

/** The name that kind should use for each of the plan's images. */
type ImageNames = Map<string, string>

export interface Prepared {
  environment: Environment
  /** The plan's config, fitted to this engine and to the add-ons. */
  config: KindConfig
  addons: PreparedAddon[]
}

async function meetEngine(invocation: Invocation, settings: Settings, plan: Plan): Promise<Environment> {
  const { log, session } = invocation
  const host = runnerFacts()
  session.learn({ host })
  const { engine, facts } = await findEngine(invocation, settings.provider, plan.timeoutMs)
  const location = await locateJob(engine, facts)
  Object.assign(host, machineFacts(facts, location))
  const init = host.systemd === false ? ', no systemd' : ''
  log.info(`${engine.provider} ${facts.version} on ${facts.architecture}, cgroup v${facts.cgroupVersion}${init}`)
  for (const { message, config } of checkHost(plan, host, facts, location, invocation.env)) log.warn(message, config)
  await checkListenAddresses(plan, location)
  if (isLoopback(URL.parse(settings.dockerHubMirror ?? '')?.hostname ?? '')) {
    log.warn('docker_hub_mirror is on localhost, which nodes cannot reach: pods will pull from Docker Hub itself.')
  }
  session.save({ engine: engine.command })
  session.willUndo({ what: 'containers' })
  writeShim(session, engine, ownershipArgs(invocation, location))
  // So that `kind load` and the like find the cluster in later steps.
  if (engine.provider === 'podman') invocation.caller.exportVariable('KIND_EXPERIMENTAL_PROVIDER', 'podman')
  const pullPolicy = {
    platform: `linux/${facts.architecture}`,
    mirror: settings.dockerHubMirror,
    retries: settings.retries,
    timeoutMs: settings.pullTimeoutMs,
  }
  return { ...invocation, settings, plan, engine, location, host, pullPolicy }
}

async function pullNodeImages({
  log,
  signal,
  caller,
  plan,
  engine,
  host,
  pullPolicy,
}: Environment): Promise<ImageNames> {
  const references = [...new Set(plan.nodes.map(({ image }) => image))]
  const names = await together(signal, (shared) =>
    references.map(async (reference): Promise<[string, string]> => {
      const local = await obtainNativeImage(engine.until(shared), reference, pullPolicy)
      host.images.push({ reference, platform: local.platform, digest: local.digest })
      if (!reference.includes('@') && local.digest) {
        log.info(`${reference} is ${local.digest}`)
        if (reference === plan.nodeImage) caller.setOutputs({ node_image: `${reference}@${local.digest}` })
      }
      return [reference, await nameForKind(engine, local)]
    }),
  )
  return new Map(names)
}

/** Pulling early only saves time: kind pulls the image anyway, and knows best which it needs. */
async function pullLoadBalancerImage({ log, plan, engine, pullPolicy }: Environment): Promise<void> {
  if (!hasLoadBalancer(plan.nodes) || !plan.loadBalancerImage) return
  await obtainImage(engine, plan.loadBalancerImage, { ...pullPolicy, retries: 0 }).catch((error: unknown) =>
    log.info(`Leaving the load balancer's image to kind: ${messageOf(error)}`),
  )
}

async function tuneSysctls(environment: Environment, nodeImages: Promise<ImageNames>): Promise<void> {
  const { log, settings, plan, engine, location, host } = environment
  const wanted = wantedLimits(plan.nodes.length, host.engine?.rootless ?? false)
  const stillLow = settings.tuneSysctls ? await raiseLimits(log, wanted) : {}
  const anyLow = Object.keys(stillLow).length > 0
  if (settings.tuneSysctls === 'privileged' && (anyLow || !location.engineIsHere)) {
    const image = (await nodeImages).get(plan.nodeImage) ?? plan.nodeImage
    await raiseLimitsInContainer(engine, wanted, image, ownershipArgs(environment, location))
  } else if (anyLow) {
    warnOfLowLimits(log, stillLow, 'Or set `tune_sysctls: privileged`, to raise them through a privileged container.')
  }
  host.sysctls = currentLimits(wanted)
}

/** Leftovers go first, since they may hold the ports. */
async function claimAndPrepareAddons(environment: Environment): Promise<PreparedAddon[]> {
  const { signal, settings, plan, engine, location } = environment
  const addons = ADDONS.filter((addon) => addon.isWanted(settings))
  await claimClusterName(environment, plan.clusterName)
  for (const addon of addons) await addon.claim?.(environment)
  if (location.engineIsHere) await checkPorts(plan)
  await checkIpv6Network(plan, engine)
  return together(signal, (shared) => addons.map(async (addon) => addon.prepare(until(environment, shared))))
}

function fitConfig(environment: Environment, imageNames: ImageNames, addons: PreparedAddon[]): KindConfig {
  const { plan, location } = environment
  const nodes = plan.config.nodes.map((node) => ({
    ...node,
    image: imageNames.get(node.image ?? '') ?? node.image,
    extraMounts: node.extraMounts?.map((mount) => ({ ...mount, hostPath: pathOnEngine(mount.hostPath, location) })),
  }))
  const fitted = withReachableApi(environment, { ...plan.config, nodes })
  return addons.reduce((config, addon) => addon.changeConfig?.(config) ?? config, fitted)
}

/** Gets the images, the host and the add-ons ready, all at the same time. */
export async function prepareHost(invocation: Invocation, settings: Settings, plan: Plan): Promise<Prepared> {
  const { timeline } = invocation
  const environment = await timeline.measure('check the host', () => meetEngine(invocation, settings, plan))
  const [imageNames, addons] = await together(invocation.signal, (signal) => {
    const shared = until(environment, signal)
    const nodeImages = timeline.measure('get the node image', () => pullNodeImages(shared))
    return [
      nodeImages,
      claimAndPrepareAddons(shared),
      pullLoadBalancerImage(shared),
      timeline.measure('tune sysctls', () => tuneSysctls(shared, nodeImages)),
    ] as const
  })
  invocation.session.learn({ host: environment.host })
  return { environment, config: fitConfig(environment, imageNames, addons), addons }
}
