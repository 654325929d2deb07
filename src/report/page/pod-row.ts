import { type ContainerState, nameOf, type PodState, type Run } from '../../model/cluster-state.ts'
import { hasFailed } from '../../findings/state/history.ts'
import type { Bar, Moment, Place, Row } from './model.ts'
import type { PodLog } from '../../logs/pod-log.ts'
import { after, REST_OF_SECOND, timeOf } from './times.ts'

/** Less than the millisecond by which log lines are told apart. */
const AFTER_THE_LINE = 0.5

/** A log, with the times of its first and last line. */
export interface TimedLog {
  file: string
  from?: number
  to?: number
}

export function bar(from: number | undefined, to: number | undefined, tone: Bar['tone']): Bar[] {
  return from === undefined || to === undefined ? [] : [{ from, to: Math.max(from, to), tone }]
}

function statusOf({ containers, phase, reason, ready, goneAt, deletion }: PodState): string {
  const waiting = containers.find((container) => container.waiting?.reason)?.waiting?.reason
  const restarts = containers.reduce((sum, container) => sum + container.restarts, 0)
  const state = reason || waiting || (phase === 'Running' && !ready ? 'Not ready' : phase)
  // Of a deleted pod's last state, only how it ended still holds.
  const hasEnded = phase === 'Failed' || phase === 'Succeeded'
  const parts = [
    goneAt ? 'Deleted' : deletion && 'Terminating',
    (!goneAt || hasEnded) && state,
    restarts > 0 && `↻ ${restarts}`,
  ]
  return parts.filter(Boolean).join(' · ')
}

function endOf(name: string, run: Run, at: number | undefined, place: Place | undefined): Moment {
  const { exitCode, reason, message, stopped, log } = run
  const how = stopped ? 'was stopped with its pod' : `exited with code ${exitCode}${reason ? ` (${reason})` : ''}`
  const why = hasFailed(run) && (log?.explanation?.text ?? (message || log?.lastLines.at(-1)))
  const line = log?.file === place?.file ? log?.explanation?.line : undefined
  return {
    at,
    tone: hasFailed(run) ? 'failure' : 'note',
    text: `${name} ${how}${why ? `: ${why}` : ''}`,
    place: place && { ...place, line },
  }
}

function drawRun(
  pod: PodState,
  container: ContainerState,
  run: Run,
  log: TimedLog | undefined,
  end: number | undefined,
  previousExit: number | undefined,
): Pick<Row, 'bars' | 'moments'> {
  const { name, ready, role, runs } = container
  const place = log && { file: log.file }
  const from = after(timeOf(run.startedAt), previousExit) ?? log?.from
  const text = run.number > 0 ? `${name} started again (restart ${run.number})` : `${name} started`
  const start: Moment = {
    at: from,
    tone: run.number > 0 ? 'restart' : 'note',
    text,
    place: place && { ...place, at: from },
  }
  const logged = [...(run.log?.denials ?? []), ...(run.log?.errors ?? [])].map(
    ({ at, lastAt, text, line, count }): Moment => ({
      at: timeOf(at),
      until: timeOf(lastAt),
      origin: 'log',
      tone: run.log?.denials?.some((denial) => denial.line === line) ? 'warning' : 'note',
      text: `${name} logged${count > 1 ? ` ${count} times` : ''}: ${text}`,
      place: place && { ...place, ...(run.log?.file === place.file ? { line } : { at: timeOf(at) }) },
    }),
  )
  if (run.exitCode !== undefined) {
    const lastSign = Math.max(from ?? 0, timeOf(run.log?.lastAt) ?? 0, log?.to ?? 0)
    const to = after(timeOf(run.finishedAt), lastSign + AFTER_THE_LINE) ?? log?.to ?? from
    const tone = hasFailed(run) ? 'failed' : run.stopped ? 'running' : 'completed'
    const moments = [...(from === undefined ? [] : [start]), ...logged, endOf(name, run, to, place)]
    return { bars: bar(from, to, tone), moments }
  }
  // The end of an earlier run may have fallen between two readings of the pod.
  const to = run === runs.at(-1) ? end : (log?.to ?? from)
  const since = timeOf(pod.conditions.find(({ type }) => type === 'Ready')?.since) ?? 0
  const isUnready = !ready && run === runs.at(-1) && from !== undefined && (role === 'main' || !pod.goneAt)
  const unready = isUnready ? bar(Math.max(from, since), to, 'unready') : []
  return { bars: [...bar(from, to, 'running'), ...unready], moments: [start, ...logged] }
}

/** Each run starts after the one before it has exited, and the first after the init containers have. */
function drawRuns(
  pod: PodState,
  logs: (TimedLog & PodLog)[],
  end: number | undefined,
): Pick<Row, 'bars' | 'moments'>[] {
  let initExit: number | undefined
  return pod.containers.flatMap((container) => {
    let exit = initExit
    return container.runs.map((run) => {
      const log = logs.find((one) => one.container === container.name && one.run === run.number)
      const drawn = drawRun(pod, container, run, log, end, exit)
      exit = drawn.bars[0]?.to
      if (container.role === 'init') initExit = exit
      return drawn
    })
  })
}

/** A pod's conditions follow from what its containers did in the same second. */
function readinessOf({ conditions }: PodState): Moment[] {
  return conditions.flatMap(({ type, status, reason, message, since }): Moment[] => {
    const at = timeOf(since)
    if (at === undefined || !(type === 'Ready' || (type === 'PodScheduled' && status !== 'True'))) return []
    const why = message || reason
    return [{ at: at + REST_OF_SECOND, tone: 'note', text: `${type}=${status}${why ? `: ${why}` : ''}` }]
  })
}

export function podRow(pod: PodState, logs: (TimedLog & PodLog)[], collectedAt: number | undefined): Row {
  const end = timeOf(pod.goneAt) ?? collectedAt
  const created = timeOf(pod.createdAt)
  const runs = drawRuns(pod, logs, end)
  const waiting = pod.containers.flatMap(({ name, waiting }): Moment[] => {
    const why = [waiting?.reason, waiting?.message].filter(Boolean).join(': ')
    return why ? [{ at: end, tone: 'note', text: `${name} is waiting: ${why}` }] : []
  })
  return {
    id: '',
    name: nameOf(pod),
    kind: 'object',
    aliases: [pod.uid, ...pod.containers.flatMap(({ runs }) => runs.flatMap(({ id }) => id ?? []))],
    workload: pod.workload,
    status: statusOf(pod),
    bars: [...bar(created, end, 'exists'), ...runs.flatMap(({ bars }) => bars)],
    moments: [
      { at: created, tone: 'note', text: pod.node ? `Created, for node ${pod.node}` : 'Created' },
      ...runs.flatMap(({ moments }) => moments),
      ...readinessOf(pod),
      ...waiting,
    ],
    logs: logs.map(({ file }) => file),
  }
}
