// What must be done on the engine's machine before a cluster can be created. The tasks run at the same time.
import { claimRegistryName, startRegistry } from '../addons/registry.ts'
import { claimClusterName } from '../cluster/leftovers.ts'
import { ownershipArgs } from '../cluster/ownership.ts'
import type { Engine } from '../engine/engine.ts'
import type { HostFacts } from '../model/host.ts'
import { nameForKind, obtainImage, obtainNativeImage } from '../engine/images.ts'
import type { Location } from '../engine/location.ts'
import { checkIpv6Network, checkPorts } from '../host/network-checks.ts'
import type { PullPolicy } from '../engine/pull.ts'
import { currentLimits, raiseLimits, raiseLimitsInContainer, wantedLimits, warnOfLowLimits } from '../host/sysctls.ts'
import { hasLoadBalancer } from '../model/names.ts'
import type { Plan, Settings } from '../model/plan.ts'
import { together } from '../base/together.ts'
import { info, messageOf } from '../base/log.ts'
import { setOutputs } from '../action/outputs.ts'
import type { Run } from '../action/run.ts'

export interface Host {
  run: Run
  settings: Settings
  plan: Plan
  engine: Engine
  location: Location
  facts: HostFacts
  policy: PullPolicy
}

/** Returns the name that kind should use for each of the plan's images. */
export async function pullNodeImages({ plan, engine, facts, policy }: Host): Promise<Map<string, string>> {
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
export async function pullLoadBalancerImage({ plan, engine, policy }: Host): Promise<void> {
  if (!hasLoadBalancer(plan.nodes) || !plan.loadBalancerImage) return
  await obtainImage(engine, plan.loadBalancerImage, { ...policy, retries: 0 }).catch((error: unknown) =>
    info(`Leaving the load balancer's image to kind: ${messageOf(error)}`),
  )
}

export async function tuneSysctls(host: Host, nodeImages: Promise<Map<string, string>>): Promise<void> {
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
export async function claimNamesAndPorts(host: Host): Promise<string | undefined> {
  const { run, settings, plan, engine, location, policy } = host
  await claimClusterName(engine, plan.clusterName)
  const shared = settings.registry && (await claimRegistryName(engine, settings.registry))
  if (location.engineIsHere) await checkPorts(plan)
  await checkIpv6Network(plan, engine)
  return settings.registry && startRegistry(run, { ...host, shared }, settings.registry, policy)
}
