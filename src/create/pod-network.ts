// kindnetd writes a node's CNI config, and its routes to the other nodes' pods, only every 10 s.
import { isIPv6 } from 'node:net'
import type { DaemonSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Node } from 'kubernetes-types/core/v1.d.ts'
import type { Api } from '../cluster/api.ts'
import type { Engine } from '../engine/engine.ts'
import type { Plan } from '../model/plan.ts'
import SCRIPT from './pod-network.sh'

const KINDNET = '/apis/apps/v1/namespaces/kube-system/daemonsets/kindnet'

/** Each of the node's pod subnets, followed by the node's address in the same IP family. */
function subnetsAndAddresses({ spec, status }: Node): string[] {
  // `podCIDRs` came with Kubernetes 1.16.
  const subnets = spec?.podCIDRs ?? (spec?.podCIDR ? [spec.podCIDR] : [])
  const addresses = (status?.addresses ?? []).filter(({ type }) => type === 'InternalIP')
  return subnets.flatMap((subnet) => {
    const gateway = addresses.find(({ address }) => isIPv6(address) === subnet.includes(':'))
    return gateway ? [subnet, gateway.address] : []
  })
}

/** Tells whether kind's own pod network works. With `setsUpEarly` it also does kindnetd's first pass ahead of it. */
export class PodNetwork {
  private isSetUpStarted = false
  private readonly nodesWithRoutes = new Set<string>()

  constructor(
    private readonly api: Api,
    private readonly engine: Engine,
    private readonly plan: Plan,
    private readonly setsUpEarly: boolean,
  ) {}

  /** What the network still lacks. Nothing, if the cluster has another CNI or none. */
  async missing(nodes: Node[]): Promise<string[]> {
    if (this.plan.config.networking?.disableDefaultCNI || nodes.length < this.plan.nodes.length) return []
    const kindnet = await this.api.get<DaemonSet>(KINDNET)
    if (!kindnet) return []

    const withoutSubnet = nodes.filter((node) => subnetsAndAddresses(node).length === 0)
    if (withoutSubnet.length > 0) return withoutSubnet.map(({ metadata }) => `node ${metadata?.name} (no pod subnet)`)

    const routes = nodes.flatMap(subnetsAndAddresses)
    if (this.setsUpEarly) this.startSetUp(routes)
    if ((kindnet.status?.numberReady ?? 0) < nodes.length) return ['kindnet']
    return nodes.length > 1 ? this.missingRoutes(routes) : []
  }

  /** A set-up that fails only leaves the work to kindnetd. */
  private startSetUp(routes: string[]): void {
    if (this.isSetUpStarted) return
    this.isSetUpStarted = true
    for (const { name } of this.plan.nodes) void this.succeeds(name, ['set-up', ...routes])
  }

  private async missingRoutes(routes: string[]): Promise<string[]> {
    const missing = this.plan.nodes.map(async ({ name }) => {
      if (!this.nodesWithRoutes.has(name) && !(await this.succeeds(name, ['has-routes', ...routes]))) {
        return [`node ${name} (no routes to the other nodes' pods)`]
      }
      this.nodesWithRoutes.add(name)
      return []
    })
    return (await Promise.all(missing)).flat()
  }

  private succeeds(node: string, args: string[]): Promise<boolean> {
    return this.engine.script(node, SCRIPT, args).then(
      () => true,
      () => false,
    )
  }
}
