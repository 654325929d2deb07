import { type ContainerState, nameOf, type PodState, type Run } from '../../model/cluster-state.ts'
import { hasFailed } from '../../findings/state/history.ts'
import type { Bar, Moment, Place, Row } from './model.ts'
import type { PodLog } from '../../logs/pod-log.ts'
import { timeOf } from './times.ts'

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
  const parts = [goneAt ? 'Gone' : deletion && 'Terminating', state, restarts > 0 && `↻ ${restarts}`]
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
): Pick<Row, 'bars' | 'moments'> {
  const { name, ready, role, runs } = container
  const place = log && { file: log.file }
  const from = timeOf(run.startedAt) ?? log?.from
  const text = run.number > 0 ? `${name} started again (restart ${run.number})` : `${name} started`
  const start: Moment = {
    at: from,
    tone: run.number > 0 ? 'restart' : 'note',
    text,
    place: place && { ...place, line: 1 },
  }
  const logged = [...(run.log?.denials ?? []), ...(run.log?.errors ?? [])].map(
    ({ at, lastAt, text, line, count }): Moment => ({
      at: timeOf(at),
      until: timeOf(lastAt),
      tone: run.log?.denials?.some((denial) => denial.line === line) ? 'warning' : 'note',
      text: `${name} logged${count > 1 ? ` ${count} times` : ''}: ${text}`,
      place: place && { ...place, ...(run.log?.file === place.file ? { line } : { at: timeOf(at) }) },
    }),
  )
  if (run.exitCode !== undefined) {
    const to = timeOf(run.finishedAt) ?? log?.to ?? from
    const tone = hasFailed(run) ? 'failed' : run.stopped ? 'running' : 'completed'
    const moments = [...(from === undefined ? [] : [start]), ...logged, endOf(name, run, to, place)]
    return { bars: bar(from, to, tone), moments }
  }
  // The end of an earlier run may have fallen between two looks.
  const to = run === runs.at(-1) ? end : (log?.to ?? from)
  const since = timeOf(pod.conditions.find(({ type }) => type === 'Ready')?.since) ?? 0
  const isUnready = !ready && run === runs.at(-1) && from !== undefined && (role === 'main' || !pod.goneAt)
  const unready = isUnready ? bar(Math.max(from, since), to, 'unready') : []
  return { bars: [...bar(from, to, 'running'), ...unready], moments: [start, ...logged] }
}

export function podRow(pod: PodState, logs: (TimedLog & PodLog)[], collectedAt: number | undefined): Row {
  const end = timeOf(pod.goneAt) ?? collectedAt
  const created = timeOf(pod.createdAt)
  const runs = pod.containers.flatMap((container) =>
    container.runs.map((run) => {
      const log = logs.find((one) => one.container === container.name && one.run === run.number)
      return drawRun(pod, container, run, log, end)
    }),
  )
  const waiting = pod.containers.flatMap(({ name, waiting }): Moment[] => {
    const why = [waiting?.reason, waiting?.message].filter(Boolean).join(': ')
    return why ? [{ at: end, tone: 'note', text: `${name} is waiting: ${why}` }] : []
  })
  return {
    name: nameOf(pod),
    workload: pod.workload,
    status: statusOf(pod),
    bars: [...bar(created, end, 'exists'), ...runs.flatMap(({ bars }) => bars)],
    moments: [
      { at: created, tone: 'note', text: pod.node ? `Created, for node ${pod.node}` : 'Created' },
      ...runs.flatMap(({ moments }) => moments),
      ...waiting,
    ],
    logs: logs.map(({ file }) => file),
  }
}
