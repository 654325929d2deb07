import { setTimeout as sleep } from 'node:timers/promises'
import type { DaemonSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Endpoints, Node, NodeList } from 'kubernetes-types/core/v1.d.ts'
import type { EndpointSliceList } from 'kubernetes-types/discovery/v1.d.ts'
import type { WordedFinding } from '../model/finding.ts'
import type { Plan } from '../model/plan.ts'
import { messageOf } from '../base/log.ts'
import type { Api } from '../cluster/api.ts'
import { API_THROTTLE, startRound } from './throttle.ts'
import { KubeProxyCheck } from './kube-proxy.ts'
import type { PodNetwork } from './pod-network.ts'
import type { Context } from '../base/context.ts'

const POLL_MS = 200
const REMINDER_MS = 15_000
const SYSTEM = 'namespaces/kube-system'
/** Taints that CoreDNS tolerates, or that a starting node soon loses. */
const HARMLESS_TAINT =
  /^(node-role\.kubernetes\.io\/(control-plane|master)|CriticalAddonsOnly|node\.kubernetes\.io\/.+)$/

/** What is not there yet, and what this cluster cannot have until a later step provides for it. */
interface Progress {
  missing: string[]
  leftOut?: string
}

function missingNodes(plan: Plan, nodes: Node[]): string[] {
  const hasNetwork = !plan.config.networking?.disableDefaultCNI
  const unready = nodes.filter(({ status }) => {
    const ready = status?.conditions?.find(({ type }) => type === 'Ready')?.status
    return ready !== 'True' && (hasNetwork || ready !== 'False')
  })
  // Counted first, since a patch may register a node under another name.
  const absent =
    nodes.length >= plan.nodes.length
      ? []
      : plan.nodes.filter(({ name }) => !nodes.some((node) => node.metadata?.name === name))
  return [
    ...absent.map(({ name }) => `node ${name} (not registered)`),
    ...unready.map(({ metadata }) => `node ${metadata?.name} (NotReady)`),
  ]
}

function repelsDns({ spec }: Node): boolean {
  return (spec?.taints ?? []).some(({ key, effect }) => effect !== 'PreferNoSchedule' && !HARMLESS_TAINT.test(key))
}

export async function hasDnsEndpoint(api: Api): Promise<boolean> {
  const slices = await api.get<EndpointSliceList>(
    `/apis/discovery.k8s.io/v1/${SYSTEM}/endpointslices?labelSelector=kubernetes.io/service-name%3Dkube-dns`,
  )
  if (slices) return slices.items.some(({ endpoints }) => endpoints?.some(({ conditions }) => conditions?.ready))
  // EndpointSlices came with Kubernetes 1.21.
  const endpoints = await api.get<Endpoints>(`/api/v1/${SYSTEM}/endpoints/kube-dns`)
  return endpoints?.subsets?.some(({ addresses }) => addresses?.length) ?? false
}

async function dnsProgress(api: Api, plan: Plan, nodes: Node[], kubeProxy: KubeProxyCheck): Promise<Progress> {
  const [proxy, service, hasEndpoint] = await Promise.all([
    api.get<DaemonSet>(`/apis/apps/v1/${SYSTEM}/daemonsets/kube-proxy`),
    api.get(`/api/v1/${SYSTEM}/services/kube-dns`),
    hasDnsEndpoint(api),
  ])
  const without = async (leftOut: string): Promise<Progress> => ({
    missing: !proxy || (await kubeProxy.passes(nodes.length)) ? [] : ['kube-proxy'],
    leftOut,
  })
  if (plan.config.networking?.disableDefaultCNI) {
    return without('Ready nodes or cluster DNS: the config sets disableDefaultCNI, so both need your CNI first')
  }
  if (!proxy) return without('cluster DNS: the config leaves out kube-proxy (kubeProxyMode: none), which it needs')
  if (!service) return without('cluster DNS: the config leaves it out')
  if (nodes.length >= plan.nodes.length && nodes.every(repelsDns)) {
    return without('cluster DNS: every node has a taint that CoreDNS does not tolerate')
  }
  // Without kube-proxy on its node, a pod cannot reach the DNS service.
  const proxyRuns = (proxy.status?.numberReady ?? 0) >= nodes.length
  return { missing: [...(proxyRuns ? [] : ['kube-proxy']), ...(hasEndpoint ? [] : ['cluster DNS'])] }
}

export async function checkProgress(
  api: Api,
  plan: Plan,
  kubeProxy: KubeProxyCheck,
  network: PodNetwork,
): Promise<Progress> {
  try {
    const [list, account] = await Promise.all([
      api.get<NodeList>('/api/v1/nodes'),
      api.get('/api/v1/namespaces/default/serviceaccounts/default'),
    ])
    const nodes = list?.items ?? []
    const [missingNetwork, dns] = await Promise.all([network.missing(nodes), dnsProgress(api, plan, nodes, kubeProxy)])
    const missingAccount = account ? [] : ['the default ServiceAccount']
    return {
      missing: [...missingNodes(plan, nodes), ...missingNetwork, ...missingAccount, ...dns.missing],
      leftOut: dns.leftOut,
    }
  } catch (error) {
    return { missing: [`the API server (${messageOf(error)})`] }
  }
}

/** Returns what was still missing when the signal aborted, or nothing once the cluster is usable. */
export async function waitUntilUsable(
  { log, signal }: Context,
  api: Api,
  plan: Plan,
  network: PodNetwork,
): Promise<string[]> {
  let lastMissing = ['the API server']
  const kubeProxy = new KubeProxyCheck(api)
  let saidAt = -Infinity
  while (!signal.aborted) {
    const rest = startRound(API_THROTTLE, signal)
    const { missing, leftOut } = await checkProgress(api, plan, kubeProxy, network)
    if (signal.aborted) break
    if (missing.length === 0) {
      if (leftOut) log.info(`Not waiting for ${leftOut}`)
      return []
    }
    if (missing.join() !== lastMissing.join() || performance.now() - saidAt > REMINDER_MS) {
      log.info(`Waiting for ${missing.join(', ')}`)
      saidAt = performance.now()
    }
    lastMissing = missing
    await rest()
    await sleep(POLL_MS)
  }
  return lastMissing
}

/** Whether a finding can be why the cluster is not usable. Until the user's CNI comes, nodes and their pods rightly wait. */
export function holdsUp({ ref, quotes, until }: WordedFinding, plan: Plan): boolean {
  const needsNetwork = /coredns|kube-dns|local-path/.test(ref.name) || quotes.join().includes('NetworkPluginNotReady')
  return until === undefined && !(needsNetwork && plan.config.networking?.disableDefaultCNI)
}
