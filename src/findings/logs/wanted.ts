import { podLogOf, podLogPath } from '../../logs/pod-log.ts'
import type { ClusterState, ContainerState, PodState, Run } from '../../model/cluster-state.ts'
import { Index } from '../index-by.ts'
import { hasFailed, isUnhealthy } from '../state/history.ts'

export interface WantedLog {
  pod: PodState
  container: ContainerState
  run: Run
}

const MAX_LOGS = 300
const PODS_PER_WORKLOAD = 3

/** The last run that failed, and the last of all unless it finished well. */
function runsWorthReading(pod: PodState, container: ContainerState): Run[] {
  const { runs, role } = container
  const mayFinish = role === 'init' || pod.restartPolicy !== 'Always'
  const last = runs.at(-1)
  const finishedWell = mayFinish && last?.exitCode === 0 && !last.stopped
  return [...new Set([runs.findLast(hasFailed), finishedWell ? undefined : last])].filter((run) => run !== undefined)
}

function urgency(pod: PodState): number {
  const hasCrashed = pod.containers.some(({ runs }) => runs.some(hasFailed))
  return (hasCrashed ? 4 : 0) + (isUnhealthy(pod) ? 2 : 0) + (pod.goneAt ? 0 : 1)
}

/** The logs that can bear on a finding, the most needed first. Every workload gets one pod before any gets two. */
export function logsWanted({ pods }: Pick<ClusterState, 'pods'>): WantedLog[] {
  const seen = new Map<string, number>()
  return pods
    .filter((pod) => pod.containers.some((container) => runsWorthReading(pod, container).length > 0))
    .map((pod) => ({ pod, urgency: urgency(pod) }))
    .sort((a, b) => b.urgency - a.urgency || Date.parse(b.pod.createdAt) - Date.parse(a.pod.createdAt))
    .map(({ pod }) => {
      const turn = seen.get(pod.workload) ?? 0
      seen.set(pod.workload, turn + 1)
      return { pod, turn }
    })
    .filter(({ turn }) => turn < PODS_PER_WORKLOAD)
    .sort((a, b) => a.turn - b.turn)
    .flatMap(({ pod }) =>
      pod.containers.flatMap((container) => runsWorthReading(pod, container).map((run) => ({ pod, container, run }))),
    )
    .slice(0, MAX_LOGS)
}

/** When the run was told to stop, if it was. A run that ended by itself may have done so in that very second. */
export function stopTimeOf({ pod, run }: WantedLog): string | undefined {
  return run.exitCode === undefined || run.stopped ? pod.deletion?.since : undefined
}

/** As the kubelet names it below `/var/log`. */
export function logName({ pod, container, run }: WantedLog): string {
  return podLogPath({
    namespace: pod.namespace,
    pod: pod.name,
    uid: pod.uid,
    container: container.name,
    run: run.number,
  })
}

/** Returns the search for a run's log among the paths of an export. */
export function logFinder(paths: string[]): (wanted: WantedLog) => string | undefined {
  const logs = paths.flatMap((path) => {
    const log = podLogOf(path)
    return log && !log.rotatedAt ? { ...log, path } : []
  })
  const byPod = new Index(logs, ({ node, namespace, pod }) => `${node} ${namespace} ${pod}`)
  return ({ pod, container, run }) =>
    byPod
      .get(`${pod.node} ${pod.namespace} ${pod.name}`)
      // A static pod's folder is named after its manifest, whose uid the API server does not show as the pod's.
      .filter(({ uid }) => uid === pod.uid || pod.owner?.kind === 'Node')
      .find((log) => log.container === container.name && log.run === run.number)?.path
}
