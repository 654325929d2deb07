// These rules also judge artifacts of format 1, whose findings must not change. Sharpen them in `pod-troubles.ts`.
import { type Cluster, Index, STARTING_SECONDS } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import { type ContainerState, nameOf, type PodState } from '../../model/cluster-state.ts'
import type { Problem } from '../trouble.ts'
import { type ContainerProblem, containerProblem, subjectOf } from './containers.ts'

export interface PodProblem extends ContainerProblem {
  pod: PodState
  container?: ContainerState
}

const SCHEDULING_FIXES: [RegExp, string][] = [
  [/Insufficient/, "Lower the pod's `resources.requests`: a node offers no more than the runner has."],
  [/PersistentVolume|persistentvolumeclaim/, "Check the claim and its storage class; kind's own is `standard`."],
  [/anti-affinity|free ports|topology spread/, 'Add `workers`, or run fewer replicas.'],
  [/affinity|selector/, "Give a node the labels that the pod selects, with `labels` in kind's config."],
]

/** A volume or a sandbox often fails once or twice while a pod starts. */
const PERSISTENT_COUNT = 4

function unschedulable(pod: PodState, cluster: Cluster): Problem | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.reason !== 'Unschedulable') return undefined
  // With no node ready, the nodes are the problem.
  if (!cluster.nodes.some((node) => conditionOf(node, 'Ready')?.status === 'True')) return undefined
  const mayPass = /not-ready|unbound immediate/.test(scheduled.message)
  if (mayPass && cluster.secondsSince(pod.createdAt, pod) < STARTING_SECONDS) return undefined
  const reasons = scheduled.message.split(/ (?:no new claims|preemption:)/)[0] ?? ''
  return {
    problem: 'unschedulable',
    detail: `No node can take it: ${reasons}`,
    fix: SCHEDULING_FIXES.find(([pattern]) => pattern.test(reasons))?.[1] ?? 'Add a toleration, or add `workers`.',
  }
}

function stuckCreating(pod: PodState, cluster: Cluster): Problem | undefined {
  if (pod.phase !== 'Pending') return undefined
  const events = cluster.eventsOf(pod)
  // An event about a container shows that the pod got its volumes and its network.
  if (events.some(({ container }) => container !== '')) return undefined
  const failure = events.findLast(({ reason }) => /^Failed(Mount|AttachVolume|CreatePodSandBox)$/.test(reason))
  if (!failure) return undefined
  if (failure.count < PERSISTENT_COUNT && cluster.secondsSince(pod.createdAt, pod) < STARTING_SECONDS) return undefined
  if (failure.reason === 'FailedCreatePodSandBox') {
    const fix = "Check the network plugin's pods, and the pod's runtime class."
    return { problem: 'sandbox-failed', detail: `Its sandbox cannot be created.\n${failure.message}`, fix }
  }
  return {
    problem: 'mount-failed',
    detail: `A volume cannot be mounted.\n${failure.message}`,
    fix: "Create what the volume refers to. A `hostPath` is a path on the node: map it with `extraMounts` in kind's config.",
  }
}

function ended({ phase, reason, message = '' }: PodState): Problem | undefined {
  if (phase !== 'Failed' || !reason) return undefined
  if (reason === 'Evicted') {
    const fix = 'Raise the limit that it passed, or free that resource on the runner.'
    return { problem: 'evicted', detail: `It was evicted: ${message}`, fix }
  }
  return { problem: 'pod-failed', detail: `It failed with ${reason}: ${message}`, fix: 'See `cluster/events.txt`.' }
}

export function problemsOf(pod: PodState, cluster: Cluster): PodProblem[] {
  const whole = ended(pod) ?? unschedulable(pod, cluster) ?? stuckCreating(pod, cluster)
  if (whole) return [{ ...whole, pod }]
  return pod.containers.flatMap((container) => {
    const problem = containerProblem(subjectOf(container, pod, cluster))
    return problem ? [{ ...problem, pod, container }] : []
  })
}

/** Without those that finished well, or whose work another pod finished: a later one, unless `inAnyOrder`. */
export function unfinishedPods(pods: PodState[], { inAnyOrder = false } = {}): PodState[] {
  const succeeded = new Index(pods, ({ phase, workload }) => (phase === 'Succeeded' ? workload : undefined))
  const wasRetried = ({ phase, restartPolicy, workload, createdAt }: PodState): boolean =>
    phase === 'Failed' &&
    restartPolicy !== 'Always' &&
    succeeded.get(workload).some((other) => inAnyOrder || other.createdAt >= createdAt)
  return pods.filter((pod) => pod.phase !== 'Succeeded' && !wasRetried(pod))
}

/** One list for each problem of a workload's container, holding the pods that have it. */
export function byReplicas<T extends PodProblem>(problems: T[]): [T, ...T[]][] {
  return new Index(problems, ({ pod, container, problem }) =>
    [pod.workload, container?.name, problem].join(' '),
  ).groups()
}

export function nameOfReplicas(pod: PodState, count: number): string {
  return count > 1 ? `${pod.workload} (${count} pods)` : nameOf(pod)
}
