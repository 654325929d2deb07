// The errors that containers logged, each standing for all lines of its pattern.
import type { ClusterState, LoggedError, PodState, Repeated } from '../model/cluster-state.ts'
import type { Cluster } from './cluster.ts'
import { hashOf, patternOf, withoutRandomParts } from './keys.ts'
import { blocksWork } from './logs/error-kinds.ts'
import type { Span } from './test-runs.ts'

/** An error that was logged this recently is taken to go on. */
const RECENT_SECONDS = 15
/** client-go, like most clients, tries again within a minute. */
export const RETRY_SECONDS = 65

export function patternHash({ workload }: PodState, text: string): string {
  return hashOf(`${withoutRandomParts(workload)} ${patternOf(text)}`)
}

export function errorPatternsOf({ pods }: ClusterState): string[] {
  const hashes = pods.flatMap((pod) =>
    pod.containers
      .flatMap(({ runs }) => runs.flatMap(({ log }) => [...(log?.errors ?? []), ...(log?.failedRequests ?? [])]))
      .map(({ text }) => patternHash(pod, text)),
  )
  return [...new Set(hashes)]
}

export function spanOfLines({ at, lastAt }: Repeated): Span {
  return { start: Date.parse(at ?? ''), end: Date.parse(lastAt ?? '') }
}

/** From its first line to its last. */
export function secondsOf({ at, lastAt }: LoggedError): number {
  return (Date.parse(lastAt ?? '') - Date.parse(at ?? '')) / 1000 || 0
}

export function secondsBetweenRepeats(error: LoggedError): number {
  return secondsOf(error) / Math.max(1, error.count - 1)
}

/** Whether it was still being repeated at the end. A client often waits twice as long after each failure. */
export function isRecurring(error: LoggedError, pod: PodState, cluster: Cluster): boolean {
  const allowed = Math.max(RECENT_SECONDS, 3 * secondsBetweenRepeats(error), secondsOf(error) / 2)
  return error.count > 1 && cluster.secondsSince(error.lastAt, pod) < allowed
}

/** The most telling first: one that blocks the program's work, with a stack trace, and the most repeated. */
export function mostTelling(errors: LoggedError[]): LoggedError[] {
  const weightOf = ({ text, failsRequest, stackTrace }: LoggedError): number =>
    (blocksWork(text) ? 4 : 0) + (failsRequest ? 2 : 0) + (stackTrace ? 1 : 0)
  return errors.toSorted((a, b) => weightOf(b) - weightOf(a) || b.count - a.count || b.line - a.line)
}
