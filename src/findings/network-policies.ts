// Works out from the rules of NetworkPolicies whether one pod may call another.
import {
  isLive,
  type LabelRequirement,
  type ObjectState,
  type PodState,
  type PolicyRule,
} from '../model/cluster-state.ts'
import type { Cluster } from './cluster.ts'

export interface Block {
  direction: 'ingress' | 'egress'
  /** All that apply. None of them admits the call. */
  policies: ObjectState[]
  /** A rule admits the other pod, but on other ports. */
  isOnlyThePort: boolean
  /** The rules of them all are known. */
  isCertain: boolean
}

interface Connection {
  client: PodState
  server: PodState
  /** The server's own, and not its Service's. Without one, any port will do. */
  port?: number
  protocol: string
}

function isSelected(labels: string[] = [], selector: LabelRequirement[]): boolean {
  return selector.every(({ key, operator, values }) => {
    const value = labels.find((label) => label.startsWith(`${key}=`))?.slice(key.length + 1)
    const isIn = value !== undefined && (operator.includes('Exist') || values.includes(value))
    return operator === 'In' || operator === 'Exists' ? isIn : !isIn
  })
}

/** Pods' addresses are not kept, so a range of addresses is taken to admit any pod. */
function admitsPod({ peers }: PolicyRule, policy: ObjectState, pod: PodState, cluster: Cluster): boolean {
  const namespaceLabels = cluster.find('namespace', '', pod.namespace)?.labels ?? [
    `kubernetes.io/metadata.name=${pod.namespace}`,
  ]
  return (
    peers.length === 0 ||
    peers.some(({ pods, namespaces }) => {
      if (!pods && !namespaces) return true
      const isInNamespace = namespaces ? isSelected(namespaceLabels, namespaces) : pod.namespace === policy.namespace
      return isInNamespace && isSelected(pod.labels, pods ?? [])
    })
  )
}

function admitsPort({ ports }: PolicyRule, server: PodState, wanted: number | undefined, protocol: string): boolean {
  if (ports.length === 0 || wanted === undefined) return true
  return ports.some((allowed) => {
    if (allowed.protocol !== protocol) return false
    const first = Number(allowed.port) || server.ports?.find(({ name }) => name === allowed.port)?.port
    return (
      allowed.port === undefined || (first !== undefined && first <= wanted && wanted <= (allowed.endPort ?? first))
    )
  })
}

/** The artifacts of older releases have only a policy's labels. Most policies restrict ingress. */
function restricts({ policy, references }: ObjectState, pod: PodState, direction: Block['direction']): boolean {
  if (policy) return policy[direction] !== undefined && isSelected(pod.labels, policy.pods)
  return direction === 'ingress' && (references?.[0]?.selector ?? []).every((label) => pod.labels?.includes(label))
}

function blockIn(
  direction: Block['direction'],
  cluster: Cluster,
  { client, server, port, protocol }: Connection,
): Block | undefined {
  const [selected, other] = direction === 'egress' ? [client, server] : [server, client]
  const policies = cluster
    .ofKind('NetworkPolicy', 'networking.k8s.io')
    .filter((policy) => policy.namespace === selected.namespace && (isLive(policy) || !isLive(client)))
    .filter((policy) => restricts(policy, selected, direction))
  const rules = policies.flatMap((policy) =>
    (policy.policy?.[direction] ?? []).filter((rule) => admitsPod(rule, policy, other, cluster)),
  )
  if (policies.length === 0 || rules.some((rule) => admitsPort(rule, server, port, protocol))) return undefined
  return { direction, policies, isOnlyThePort: rules.length > 0, isCertain: policies.every(({ policy }) => policy) }
}

export function blockOf(cluster: Cluster, connection: Connection): Block | undefined {
  return blockIn('egress', cluster, connection) ?? blockIn('ingress', cluster, connection)
}

/** Whether the server's own policies keep the client from all its ports. */
export function ingressBlockOf(cluster: Cluster, client: PodState, server: PodState): Block | undefined {
  return blockIn('ingress', cluster, { client, server, protocol: 'TCP' })
}
