import { bounded } from './objects.ts'
import { podProblems } from './pod-problems.ts'
import { isNodeDown } from './queries.ts'
import type { ClusterState } from './state.ts'

interface ContainerAddress {
  namespace: string
  pod: string
  container: string
}

export interface LogRequest extends ContainerAddress {
  previous: boolean
}

export interface FetchedLog extends ContainerAddress {
  text: string
}

const MAX_LOGS = 10
const LAST_LINES = 15

/** The logs that would explain a finding: one replica for each. */
export function logsWanted(state: ClusterState): LogRequest[] {
  const requests = podProblems(state).flatMap((replicas) => {
    const { pod, container, logs } = replicas.find((one) => one.logs && !isNodeDown(one.pod.node, state)) ?? {}
    if (!pod || !container) return []
    return [{ namespace: pod.namespace, pod: pod.name, container: container.name, previous: logs === 'previous' }]
  })
  return requests.slice(0, MAX_LOGS)
}

function lastLines(text: string): string[] {
  // The kubelet answers so, with status 200, when the run's log is already gone.
  if (text.startsWith('unable to retrieve container logs')) return []
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '')
  return lines.slice(-LAST_LINES).map(bounded)
}

export function withLogs(state: ClusterState, logs: FetchedLog[]): ClusterState {
  const pods = state.pods.map((pod) => {
    const own = logs.filter((log) => log.namespace === pod.namespace && log.pod === pod.name)
    const containers = pod.containers.map((container) => {
      const log = own.find((candidate) => candidate.container === container.name)
      return log ? { ...container, lastLines: lastLines(log.text) } : container
    })
    return { ...pod, containers }
  })
  return { ...state, pods }
}
