// The rows of the job's steps and tests.
import { formatDuration } from '../../base/duration.ts'
import type { ClusterAnalysis } from '../../model/finding.ts'
import type { JobStep, TestResult } from '../../model/job.ts'
import { sourceAt } from '../summary/links.ts'
import type { Bar, Failure, Moment, Row, Span } from './model.ts'
import { REST_OF_SECOND, secondOf, timeOf } from './times.ts'

const MAX_FAILURES = 50
const TONES: Record<JobStep['outcome'] | TestResult['outcome'], Bar['tone']> = {
  passed: 'completed',
  failed: 'failed',
  flaky: 'unready',
  cancelled: 'unready',
  running: 'running',
  skipped: 'exists',
}

function rowOf(kind: 'step' | 'test', name: string, status: string, tone: Bar['tone'], span: Row['span']): Row {
  const title = `${kind} ${name}`
  const isExact = span !== undefined && !span.isRough
  const moments: Moment[] = isExact ? [{ at: span.from, tone: 'note', text: 'Began' }] : []
  if (isExact && tone !== 'running')
    moments.push({ at: span.to, tone: tone === 'failed' ? 'failure' : 'note', text: status })
  const bars = span ? [{ from: span.from, to: span.to, tone }] : []
  return { id: title, name: title, kind, status, bars, moments, logs: [], span }
}

function spanOfStep({ start, end }: JobStep, jobEnd: number): Span | undefined {
  const from = timeOf(start)
  return from === undefined ? undefined : { from, to: Math.max(from, timeOf(end) ?? jobEnd) + REST_OF_SECOND }
}

function stepRow(step: JobStep, jobEnd: number): Row {
  return rowOf('step', step.name, step.outcome, TONES[step.outcome], spanOfStep(step, jobEnd))
}

/** A test without times of its own ran somewhere between its earliest start and the end of its step. */
function spanOfTest(test: TestResult, steps: JobStep[], jobEnd: number): Row['span'] {
  const [start, earliest] = [timeOf(test.start), timeOf(test.notBefore)]
  if (start !== undefined) {
    const to = timeOf(test.end) ?? start + (test.durationMs ?? 0)
    return { from: start, to: start === secondOf(start) ? to + REST_OF_SECOND : to }
  }
  if (earliest !== undefined) {
    const step = steps.findLast(({ start }) => (timeOf(start) ?? Infinity) <= earliest)
    const to = (step && spanOfStep(step, jobEnd)?.to) ?? jobEnd
    return { from: earliest, to: Math.max(to, earliest + (test.durationMs ?? 0)), isRough: true }
  }
  const step = test.outcome === 'failed' ? steps.find(({ outcome }) => outcome === 'failed') : undefined
  const span = step && spanOfStep(step, jobEnd)
  return span && { ...span, isRough: true }
}

function testRow(test: TestResult, steps: JobStep[], jobEnd: number): Row {
  const { name, outcome, durationMs } = test
  const took = durationMs === undefined ? '' : ` in ${formatDuration(Math.round(durationMs))}`
  const status = outcome === 'flaky' ? 'passed on a retry' : `${outcome}${took}`
  return rowOf('test', name, status, TONES[outcome], spanOfTest(test, steps, jobEnd))
}

/** Numbers the ids that repeat: a StatefulSet's pods, and tests of different suites, can share a name. */
export function makeIdsUnique(rows: Row[]): void {
  const counts = new Map<string, number>()
  for (const row of rows) {
    const count = (counts.get(row.name) ?? 0) + 1
    counts.set(row.name, count)
    row.id = count > 1 ? `${row.name} #${count}` : row.name
  }
}

export interface JobView {
  rows: Row[]
  failures: Failure[]
  /** Of the failed tests, or else of the failed step. */
  failedSpans: Span[]
}

export function viewOfJob({ job, state, filesUrl }: ClusterAnalysis): JobView {
  const jobEnd = timeOf(state.endedAt ?? state.collectedAt) ?? 0
  const hasRun = ({ outcome }: JobStep | TestResult): boolean => outcome !== 'skipped'
  const steps = job?.steps.filter(hasRun) ?? []
  const drawn = [
    ...steps.map((step) => ({ result: step, row: stepRow(step, jobEnd) })),
    ...(job?.tests.filter(hasRun) ?? []).map((test) => ({ result: test, row: testRow(test, steps, jobEnd) })),
  ]
  const rows = drawn.map(({ row }) => row)
  makeIdsUnique(rows)

  const failed = drawn.filter(({ result }) => result.outcome === 'failed').slice(0, MAX_FAILURES)
  const failures = failed.map(({ result, row }): Failure => {
    const { name, file, line, source: certain, message, isMessagePrivate } = result as TestResult
    const asReported = file ? { label: line ? `${file}:${line}` : file } : undefined
    const source = certain ? sourceAt(certain, filesUrl) : asReported
    return { kind: row.kind as Failure['kind'], name, source, message, isMessagePrivate, row: row.span && row.id }
  })
  const spansOf = (kind: Row['kind']): Span[] => failed.flatMap(({ row }) => (row.kind === kind && row.span) || [])
  return { rows, failures, failedSpans: spansOf('test').length > 0 ? spansOf('test') : spansOf('step') }
}
