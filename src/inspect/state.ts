import { type DeploymentState, type EventState, type NodeState, type PodState } from './objects.ts'
import { readDeployment, readEvent, readNode, readPod } from './objects.ts'
import { Untyped } from './untyped.ts'

export { logsWanted, withLogs } from './logs.ts'

/** A node's container, as the engine sees it. */
export interface NodeContainer {
  name: string
  /** `running`, `exited`, `paused` and so on. */
  status: string
  oomKilled?: boolean
  exitCode?: number
}

/** The lists are the API server's answers, parsed. Any may be missing. */
export interface RawClusterState {
  containers: NodeContainer[]
  engineError?: string
  apiError?: string
  nodes?: unknown
  pods?: unknown
  events?: unknown
  deployments?: unknown
  /** Now, unless given. */
  collectedAt?: string
}

/** Stored in the artifact as `cluster/state.json`, so fields can be added but never renamed. */
export interface ClusterState {
  collectedAt: string
  /** Empty when the cluster was already deleted, or the engine does not answer. */
  containers: NodeContainer[]
  engineError?: string
  apiError?: string
  nodes: NodeState[]
  pods: PodState[]
  /** Oldest first. */
  events: EventState[]
  deployments: DeploymentState[]
}

const MAX_PODS = 2000
const MAX_EVENTS = 2000

/** The last `limit` items in their order, where the dispensable ones are the first to go. */
function atMost<T>(items: T[], limit: number, dispensable: (item: T) => boolean): T[] {
  const ranked = [...items.filter(dispensable), ...items.filter((item) => !dispensable(item))]
  const kept = new Set(ranked.slice(-limit))
  return items.filter((item) => kept.has(item))
}

export function buildClusterState(raw: RawClusterState): ClusterState {
  const items = (list: unknown): Untyped[] => new Untyped(list).list('items')
  const events = items(raw.events)
    .map(readEvent)
    .sort((a, b) => a.lastSeen.localeCompare(b.lastSeen))
  return {
    collectedAt: raw.collectedAt ?? new Date().toISOString(),
    containers: raw.containers.map(({ name, status, oomKilled, exitCode }) => ({ name, status, oomKilled, exitCode })),
    engineError: raw.engineError,
    apiError: raw.apiError,
    nodes: items(raw.nodes).map(readNode),
    pods: atMost(items(raw.pods).map(readPod), MAX_PODS, (pod) => pod.ready || pod.phase === 'Succeeded'),
    events: atMost(events, MAX_EVENTS, (event) => event.type === 'Normal'),
    deployments: items(raw.deployments).map(readDeployment),
  }
}

export function isDeleted({ containers, engineError }: Pick<ClusterState, 'containers' | 'engineError'>): boolean {
  return containers.length === 0 && engineError === undefined
}
