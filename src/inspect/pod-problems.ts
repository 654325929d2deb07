import { containerProblem, type Problem } from './container-problems.ts'
import type { ContainerState, PodState } from './objects.ts'
import { conditionOf, eventsOf, secondsSince, STARTING_SECONDS } from './queries.ts'
import type { ClusterState } from './state.ts'

export interface PodProblem extends Problem {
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

function unschedulable(pod: PodState, state: ClusterState): Problem | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.reason !== 'Unschedulable') return undefined
  // With no node ready, the nodes are the problem.
  if (!state.nodes.some((node) => conditionOf(node, 'Ready')?.status === 'True')) return undefined
  const mayPass = /not-ready|unbound immediate/.test(scheduled.message)
  if (mayPass && secondsSince(pod.createdAt, state) < STARTING_SECONDS) return undefined
  const reasons = scheduled.message.split(/ (?:no new claims|preemption:)/)[0] ?? ''
  return {
    problem: 'unschedulable',
    detail: `No node can take it: ${reasons}`,
    fix: SCHEDULING_FIXES.find(([pattern]) => pattern.test(reasons))?.[1] ?? 'Add a toleration, or add `workers`.',
  }
}

function stuckCreating(pod: PodState, state: ClusterState): Problem | undefined {
  if (pod.phase !== 'Pending') return undefined
  const events = eventsOf(pod, state)
  // An event about a container shows that the pod got its volumes and its network.
  if (events.some(({ container }) => container !== '')) return undefined
  const failure = events.findLast(({ reason }) => /^Failed(Mount|AttachVolume|CreatePodSandBox)$/.test(reason))
  if (!failure) return undefined
  if (failure.count < PERSISTENT_COUNT && secondsSince(pod.createdAt, state) < STARTING_SECONDS) return undefined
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

function ended({ phase, reason, message }: PodState): Problem | undefined {
  if (phase !== 'Failed' || !reason) return undefined
  if (reason === 'Evicted') {
    const fix = 'Raise the limit that it passed, or free that resource on the runner.'
    return { problem: 'evicted', detail: `It was evicted: ${message}`, fix }
  }
  return { problem: 'pod-failed', detail: `It failed with ${reason}: ${message}`, fix: 'See `cluster/events.txt`.' }
}

function problemsOf(pod: PodState, state: ClusterState): PodProblem[] {
  const whole = ended(pod) ?? unschedulable(pod, state) ?? stuckCreating(pod, state)
  if (whole) return [{ ...whole, pod }]
  return pod.containers.flatMap((container) => {
    const problem = containerProblem(container, pod, state)
    return problem ? [{ ...problem, pod, container }] : []
  })
}

/** One list for each problem of a workload's container, holding the pods that have it. */
export function podProblems(state: ClusterState): [PodProblem, ...PodProblem[]][] {
  const succeeded = new Set(state.pods.filter((pod) => pod.phase === 'Succeeded').map((pod) => pod.workload))
  const wasRetried = (pod: PodState): boolean =>
    pod.phase === 'Failed' && pod.restartPolicy !== 'Always' && succeeded.has(pod.workload)
  const suspects = state.pods.filter((pod) => !pod.deleting && pod.phase !== 'Succeeded' && !wasRetried(pod))

  const groups = new Map<string, [PodProblem, ...PodProblem[]]>()
  for (const found of suspects.flatMap((pod) => problemsOf(pod, state))) {
    const key = [found.pod.workload, found.container?.name, found.problem].join(' ')
    const group = groups.get(key)
    if (group) group.push(found)
    else groups.set(key, [found])
  }
  return [...groups.values()]
}
