// When the job's tests ran, and which failed: from its reports, its test pods and its steps.
import { tellsOfNoAnswer } from '../logs/no-answer.ts'
import type { PodState } from '../model/cluster-state.ts'
import type { Job, TestResult } from '../model/job.ts'
import type { Cluster } from './cluster.ts'

/** In milliseconds. */
export interface Span {
  start: number
  end: number
}

export interface TestRun extends Span {
  /** The span is the test's own, and not its suite's or its step's. */
  isExact: boolean
  /** The span starts with its suite or later, and not with a step that may also have installed what it tests. */
  isNarrow?: boolean
  namespace?: string
  pod?: PodState
}

const ROUNDING_MS = 2
const TEST_NAME = /(?:^|-)(?:tests?|e2e|smoke|pytest)(?:-|$)/
const TEST_OUTPUT =
  /^(?:FAILED \S+::|--- FAIL|not ok \d|FAIL[ \t!:]|=+ \d+ failed|Tests: +\d+ failed|\d+ examples?, [1-9])/

export function overlaps(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end
}

function timeOf(time: string | undefined): number | undefined {
  return Date.parse(time ?? '') || undefined
}

function lastLinesOf({ containers }: PodState): string[] {
  return containers.flatMap(({ runs }) => runs.at(-1)?.log?.lastLines ?? [])
}

/** A pod that runs once to test the others, as those of `helm test` do. */
export function isTestPod(pod: PodState): boolean {
  if (pod.restartPolicy === 'Always') return false
  if (pod.traits?.helmHook) return pod.traits.helmHook.includes('test')
  // A release is often called `test`, so a Job's name proves nothing.
  return (!pod.owner && TEST_NAME.test(pod.name)) || lastLinesOf(pod).some((line) => TEST_OUTPUT.test(line))
}

function runOfPod(pod: PodState, cluster: Cluster): TestRun {
  const runs = pod.containers.flatMap(({ runs }) => runs)
  const finishedAt = timeOf(runs.at(-1)?.finishedAt)
  return {
    start: timeOf(runs[0]?.startedAt ?? pod.createdAt) ?? -Infinity,
    // Kubernetes cuts its times to whole seconds.
    end: finishedAt ? finishedAt + 1000 : cluster.timeOf(pod),
    isExact: true,
    namespace: pod.namespace,
    isNarrow: true,
    pod,
  }
}

/** How long the tests after each one ran, where a report's tests follow each other without a gap, as pytest's do. */
function millisecondsAfterEach(tests: TestResult[]): Map<TestResult, number> {
  const after = new Map<TestResult, number>()
  let next: TestResult | undefined
  for (const test of tests.filter(({ outcome }) => outcome !== 'skipped').reverse()) {
    const gap = Date.parse(next?.notBefore ?? '') - Date.parse(test.notBefore ?? '') - (test.durationMs ?? 0)
    const follows = next && next.notBefore !== test.notBefore && Math.abs(gap) <= ROUNDING_MS
    after.set(test, next && follows ? (after.get(next) ?? 0) + (next.durationMs ?? 0) : 0)
    next = test
  }
  return after
}

/** Without its own times, the span is the widest that it can have had. */
function runOfFailedTest({ start, end, notBefore, namespace }: TestResult, step: Span, afterMs = 0): TestRun {
  const span = { start: timeOf(start ?? notBefore) ?? step.start, end: timeOf(end) ?? step.end - afterMs }
  return { ...span, isExact: start !== undefined, isNarrow: (start ?? notBefore) !== undefined, namespace }
}

/** Without its own times, `end` is the earliest moment at which it can have passed. */
function runOfPassedTest({ start, end, notBefore, durationMs = 0, namespace }: TestResult): TestRun {
  const began = timeOf(start ?? notBefore) ?? -Infinity
  return { start: began, end: timeOf(end) ?? began + durationMs, isExact: start !== undefined, namespace }
}

export class TestRuns {
  readonly failed: TestRun[]
  readonly passed: TestRun[]
  /** Also those that did not fail the job. */
  readonly failedPods: TestRun[]
  /** When the job failed: during its failed tests, or else its failed step. Empty if neither is known. */
  readonly failure: Span[]
  /** The words of what the failed tests said, in lower case. */
  readonly words: Set<string>
  /** A failed test says that a call got no answer. */
  readonly gotNoAnswer: boolean

  constructor(cluster: Cluster, { steps, tests }: Job = { steps: [], tests: [] }) {
    // A step that runs out of time is cancelled.
    const failedStep = steps.find(({ outcome }) => outcome === 'failed' || outcome === 'cancelled')
    const step = {
      start: timeOf(failedStep?.start) ?? -Infinity,
      end: (timeOf(failedStep?.end) ?? cluster.end) + 1000,
    }
    const pods = cluster.state.pods.filter(isTestPod).map((pod) => runOfPod(pod, cluster))
    const passedPods = pods.filter(({ pod }) => pod?.phase === 'Succeeded')
    this.passed = [...tests.filter(({ outcome }) => outcome === 'passed').map(runOfPassedTest), ...passedPods]

    this.failedPods = pods.filter(({ pod }) => pod?.phase === 'Failed')

    const after = millisecondsAfterEach(tests)
    const failedTests = tests.filter(({ outcome }) => outcome === 'failed')
    this.failed =
      failedTests.length > 0
        ? failedTests.map((test) => runOfFailedTest(test, step, after.get(test)))
        : this.failedPods.filter((run) => run.end >= step.start && !this.isExcused(run))
    const output = [
      ...failedTests.map(({ message }) => message),
      ...this.failed.flatMap(({ pod }) => (pod ? lastLinesOf(pod) : [])),
    ]
    this.words = new Set(
      output
        .join(' ')
        .toLowerCase()
        .match(/[\w-]+/g),
    )
    this.gotNoAnswer =
      failedTests.some(({ gotNoAnswer }) => gotNoAnswer) || output.some((text) => tellsOfNoAnswer(text ?? ''))
    this.failure = this.failed.length > 0 ? this.failed : failedStep ? [step] : []
  }

  /** Whether it met a failed test whose own time is known, or nearly. */
  metFailedTest(span: Span): boolean {
    return this.failed.some((test) => test.isNarrow && overlaps(test, span))
  }

  /** The pod passed when it ran again, or a test that passed made it fail. */
  private isExcused(run: TestRun): boolean {
    return this.passed.some((test) =>
      test.pod
        ? test.pod.workload === run.pod?.workload && test.start > run.start
        : test.isExact && overlaps(test, run),
    )
  }
}
