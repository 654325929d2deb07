import type { ClusterState, ContainerState, PodState, Run } from '../../model/cluster-state.ts'
import { hasFailed, isTroubled } from '../state/history.ts'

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
  return (hasCrashed ? 4 : 0) + (isTroubled(pod) ? 2 : 0) + (pod.goneAt ? 0 : 1)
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
