// When the job's tests ran, and which failed: from its reports, its test pods and its steps.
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
  /** It starts with its suite or later, and not with a step that may also have installed what it tests. */
  isNarrow?: boolean
  namespace?: string
  pod?: PodState
}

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

function runOfFailedTest({ start, end, notBefore, namespace }: TestResult, step: Span): TestRun {
  const span = { start: timeOf(start ?? notBefore) ?? step.start, end: timeOf(end) ?? step.end }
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
  /** When the job failed: during its failed tests, or else its failed step. Empty if neither is known. */
  readonly failure: Span[]
  /** The words of what the failed tests said, in lower case. */
  readonly words: Set<string>

  constructor(cluster: Cluster, { steps, tests }: Job = { steps: [], tests: [] }) {
    const failedStep = steps.find(({ outcome }) => outcome === 'failed')
    const step = {
      start: timeOf(failedStep?.start) ?? -Infinity,
      end: (timeOf(failedStep?.end) ?? cluster.end) + 1000,
    }
    const pods = cluster.state.pods.filter(isTestPod).map((pod) => runOfPod(pod, cluster))
    const passedPods = pods.filter(({ pod }) => pod?.phase === 'Succeeded')
    this.passed = [...tests.filter(({ outcome }) => outcome === 'passed').map(runOfPassedTest), ...passedPods]

    // A pod that failed before the failed step, or passed when it ran again, did not fail the job.
    const failedPods = pods.filter(
      (run) =>
        run.pod?.phase === 'Failed' &&
        run.end >= step.start &&
        !passedPods.some(({ pod, start }) => pod?.workload === run.pod?.workload && start > run.start),
    )
    const failedTests = tests.filter(({ outcome }) => outcome === 'failed').map((test) => runOfFailedTest(test, step))
    const isProvoked = (run: TestRun): boolean =>
      this.passed.some((test) => !test.pod && test.isExact && overlaps(test, run))
    this.failed = [...failedTests, ...failedPods.filter((run) => failedTests.length === 0 && !isProvoked(run))]
    const output = [
      ...tests.map(({ outcome, message }) => (outcome === 'failed' && message) || ''),
      ...this.failed.flatMap(({ pod }) => (pod ? lastLinesOf(pod) : [])),
    ]
    this.words = new Set(
      output
        .join(' ')
        .toLowerCase()
        .split(/[^\w-]+/),
    )
    this.failure = this.failed.length > 0 ? this.failed : failedStep ? [step] : []
  }
}
