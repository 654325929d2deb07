// What the rules about pods share: which pods count, a view of each container, and one finding for all replicas.
import { parseMessage } from '../logs/message.ts'
import {
  type ContainerState,
  type EventState,
  isLive,
  type LogDigest,
  type LoggedError,
  type LogLine,
  type PodState,
  type Run,
} from '../model/cluster-state.ts'
import { callIn } from './calls.ts'
import type { Cluster } from './cluster.ts'
import { conditionOf, saysItIsWell } from './conventions.ts'
import {
  type EarlierFindings,
  type Finding,
  findingAbout,
  type FindingFields,
  podOf,
  type Quote,
  refOf,
} from './finding.ts'
import { Index } from './index-by.ts'

export interface ContainerView {
  cluster: Cluster
  pod: PodState
  container: ContainerState
  /** Absent while it waits. */
  current?: Run
  previous?: Run
  /** The events about this container. */
  events: EventState[]
}

/** An odd number, so that each of Python's frames has its line of code beside the reason. */
const TRACE_LINES = 9

/** Without those that finished well, or whose work a later pod finished. */
export function unfinishedPods(cluster: Cluster): PodState[] {
  const wasRetried = ({ phase, restartPolicy, workload, createdAt }: PodState): boolean =>
    phase === 'Failed' &&
    restartPolicy !== 'Always' &&
    cluster.podsOf(workload).some((other) => other.phase === 'Succeeded' && other.createdAt >= createdAt)
  const isOfFinishedJob = (pod: PodState): boolean => {
    const owner = cluster.ownerOf(pod)
    return owner?.kind === 'Job' && saysItIsWell(owner)
  }
  return cluster.state.pods.filter((pod) => pod.phase !== 'Succeeded' && !wasRetried(pod) && !isOfFinishedJob(pod))
}

function containersOf(pod: PodState, cluster: Cluster): ContainerView[] {
  const events = cluster.eventsOf(pod)
  return pod.containers.map((container) => {
    const [last, beforeLast] = container.runs.toReversed()
    const runs = container.waiting ? { previous: last } : { current: last, previous: beforeLast }
    return { cluster, pod, container, ...runs, events: events.filter((event) => event.container === container.name) }
  })
}

/** The containers that no earlier rule has spoken for, by themselves or with their pod. */
export function unexplainedContainers(cluster: Cluster, earlier: EarlierFindings): ContainerView[] {
  const isExplained = ({ pod, container }: ContainerView): boolean =>
    earlier.stillAbout(pod).some(({ ref }) => [undefined, container.name].includes(ref.container))
  return unfinishedPods(cluster)
    .flatMap((pod) => containersOf(pod, cluster))
    .filter((view) => !isExplained(view))
}

/** A run that was stopped was still going when its pod's deletion began. */
export function isRunning(run: Run | undefined): boolean {
  return run !== undefined && (run.exitCode === undefined || run.stopped === true)
}

/** When a pod that is ready became so, in milliseconds. */
export function readySince(pod: PodState): number {
  return pod.ready ? Date.parse(conditionOf(pod, 'Ready')?.since ?? '') : NaN
}

export function quoteOf({ text, line }: Pick<LogLine, 'text'> & Partial<LogLine>, log: LogDigest | undefined): Quote {
  return log?.file && line ? { text, file: log.file, line } : { text }
}

export function lastLineOf(log: LogDigest | undefined): Quote | undefined {
  const line = log?.lastLines.at(-1)
  return line === undefined ? undefined : { text: parseMessage(line).message.trim() }
}

/** The part of its stack trace that is next to the reason. Python prints that last. */
export function linesAround({ stackTrace = [], text }: LoggedError): string[] {
  const end = Math.max(TRACE_LINES, stackTrace.findLastIndex((line) => line.includes(text)) + 1)
  return stackTrace.slice(end - TRACE_LINES, end)
}

/** `logged` is what the container said. A Service that it could not reach may be the cause. */
export function containerFinding<Facts>(
  { cluster, pod, container }: ContainerView,
  fields: FindingFields<Facts>,
  logged = '',
): Finding<Facts> {
  const call = callIn(logged, pod, cluster, fields.stackTrace ?? (fields.final ? fields.lastLines : []))
  const called = call?.service ? [call.service, ...cluster.links.behind(call.service)] : []
  return findingAbout(pod, { ...fields, call, needs: [...(fields.needs ?? []), ...called] }, container.name)
}

/** A Job that has given up is what people look for, and its pods may be gone. */
function withFailedJob(finding: Finding, pod: PodState, cluster: Cluster): Finding {
  const job = cluster.ownerOf(pod)
  const failed = job?.kind === 'Job' ? (conditionOf(job, 'Failed') ?? conditionOf(job, 'FailureTarget')) : undefined
  if (!job || failed?.status !== 'True') return finding
  const ofJob = { ...finding, failedJob: { name: job.name, reason: failed.reason }, covers: [...finding.covers, job] }
  if (isLive(pod)) return ofJob
  const ref = { ...refOf(job), container: finding.ref.container }
  return { ...ofJob, problem: 'job-failed', ref, podCount: 1, gone: !isLive(job) || undefined, until: job.goneAt }
}

function mergeReplicas(replicas: [Finding, ...Finding[]], cluster: Cluster): Finding {
  const timeOf = ({ covers: [pod] }: Finding): number => (pod ? cluster.timeOf(pod) : 0)
  const live = replicas.filter(({ gone }) => !gone)
  const counted = (live.length > 0 ? live : replicas).toSorted((a, b) => timeOf(b) - timeOf(a))
  const shown = counted.find(({ lastLines }) => lastLines?.length) ?? counted[0] ?? replicas[0]
  const merged = {
    ...shown,
    since: replicas.flatMap(({ since }) => since ?? []).sort()[0],
    podCount: counted.length,
    covers: [...new Set([shown, ...replicas].flatMap(({ covers }) => covers))],
    explains: replicas.flatMap(({ explains = [] }) => explains),
  }
  const pod = podOf(shown)
  return pod ? withFailedJob(merged, pod, cluster) : merged
}

/** Makes one finding of each problem that the pods of a workload have. */
export function byWorkload(findings: Finding[], cluster: Cluster): Finding[] {
  const ofPods = new Index(
    findings,
    ({ ref, problem }) => ref.workload && `${ref.workload} ${ref.container} ${problem}`,
  )
  const merged = ofPods.groups().map((replicas) => mergeReplicas(replicas, cluster))
  return [...findings.filter(({ ref }) => !ref.workload), ...merged]
}
