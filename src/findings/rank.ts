// Tells what probably caused the failure from what was only noticed, and puts the findings in order.
import type { Baseline } from '../model/green-run.ts'
import type { Cluster } from './cluster.ts'
import { type Finding, podOf, spanOf, textsOf } from './finding.ts'
import { type Group, isDormant } from './group.ts'
import { hashOf } from './keys.ts'
import { blocksWork } from './logs/error-kinds.ts'
import { INFRASTRUCTURE_RANK, rankOf } from './problems.ts'
import { overlaps, type Span, type TestRuns } from './test-runs.ts'

/** Evidence that a finding did not cause the failure. */
export type Demotion =
  | 'in-green-run'
  | 'provoked'
  | 'ended-before'
  | 'began-after'
  | 'other-namespace'
  | 'tests-passed'
  | 'unused'
  | 'start-up'

export interface RankedGroup extends Group {
  demotion?: Demotion
  isNew?: boolean
}

/** What went this shortly before the end was most likely removed by the clean-up of the test that failed. */
const CLEAN_UP_MS = 60_000
/** A status, or a log, can show a fault this long after it began. */
const STATUS_LAG_MS = 15_000
const LOG_LAG_MS = 1000
/** A pod's dependencies start within this long of it. */
const START_UP_MS = 180_000
/** A wait for the pod that ran out would have ended the job sooner than this. */
const SETTLED_MS = 30_000

function wasInGreenRun({ key, errorPattern = '' }: Finding, green: Baseline): boolean {
  return green.findingKeys.includes(hashOf(key)) || green.errorPatterns.includes(errorPattern)
}

function isFailedTest(finding: Finding, tests: TestRuns): boolean {
  return tests.failed.some(({ pod }) => pod && finding.covers.includes(pod))
}

/** An autoscaler or an Ingress often has its workload's name, so a test must name its kind too. */
function isNamedByTest({ ref: { kind, name, workload } }: Finding, { words }: TestRuns): boolean {
  const isNamed = words.has(name) || words.has(workload?.split('/').at(-1) ?? name)
  return isNamed && (kind === 'Pod' || kind === 'Service' || words.has(kind.toLowerCase()))
}

/** A pod by itself that has failed does nothing more, though it is still there. A Job's work stays undone. */
function activeSpanOf(finding: Finding): Span {
  const pod = podOf(finding)
  const finishedAt = finding.final && !pod?.owner ? pod?.containers.at(-1)?.runs.at(-1)?.finishedAt : undefined
  return spanOf({ ...finding, until: finishedAt ?? finding.until })
}

function byTime(finding: Finding, { failure, failed, passed }: TestRuns): Demotion | undefined {
  const span = activeSpanOf(finding)
  // Kubernetes cuts its times to whole seconds.
  if (finding.final) span.end += 1000
  if (failure.length === 0 || failure.some((one) => overlaps(one, span))) return undefined
  const isWithin = passed.some((test) => test.isExact && test.start <= span.start + 1000 && span.end <= test.end)
  if (isWithin) return 'provoked'
  if (failure.every(({ start }) => span.end < start)) return 'ended-before'
  const lag = finding.until && podOf(finding) ? LOG_LAG_MS : STATUS_LAG_MS
  const isLater = failed.every((test) => test.isNarrow && !test.pod && span.start > test.end + lag)
  return failed.length > 0 && isLater ? 'began-after' : undefined
}

function byNamespace({ ref: { namespace } }: Finding, { failed, passed }: TestRuns): Demotion | undefined {
  const failedElsewhere = failed.length > 0 && failed.every((test) => test.namespace && test.namespace !== namespace)
  return failedElsewhere && passed.some((test) => test.namespace === namespace) ? 'other-namespace' : undefined
}

function byPassedTests(finding: Finding, tests: TestRuns): Demotion | undefined {
  // An autoscaler, for one, complains only a while after it was made.
  const [object] = isDormant(finding) ? finding.covers : []
  const start = Math.min(spanOf(finding).start, Date.parse(object?.changedAt ?? object?.createdAt ?? '') || Infinity)
  const passedSince = tests.passed.filter(({ end }) => Number.isFinite(end) && start <= end)
  if (tests.failed.length > 0) {
    const ranBeside = passedSince.length > 0 || tests.failed.some(({ pod }) => pod)
    return isDormant(finding) && ranBeside && !isNamedByTest(finding, tests) ? 'unused' : undefined
  }
  // A chart's test pod often checks one port and no more, so it does not clear a pod that is still broken.
  const isBrokenPod = podOf(finding) !== undefined && finding.until === undefined && !finding.minor
  return passedSince.some(({ pod }) => !pod || !isBrokenPod) ? 'tests-passed' : undefined
}

/** Many programs exit until their database is up. */
function byStartUp(finding: Finding, cluster: Cluster, tests: TestRuns): Demotion | undefined {
  const pod = podOf(finding)
  const foundNoServer = finding.call && finding.call.failure !== 'dropped' && textsOf(finding).some(blocksWork)
  if (finding.problem !== 'crashed' || !foundNoServer || !pod?.ready) return undefined
  const span = spanOf(finding)
  const isOfStartUp = span.end < Date.parse(pod.createdAt) + START_UP_MS
  const hasSettled = cluster.timeOf(pod) - span.end > SETTLED_MS
  return isOfStartUp && hasSettled && !tests.metFailedTest(span) ? 'start-up' : undefined
}

function demotionOf(
  finding: Finding,
  cluster: Cluster,
  tests: TestRuns,
  green: Baseline | undefined,
): Demotion | undefined {
  if (isFailedTest(finding, tests)) return undefined
  if (green && wasInGreenRun(finding, green)) return 'in-green-run'
  return (
    byTime(finding, tests) ??
    byNamespace(finding, tests) ??
    byPassedTests(finding, tests) ??
    byStartUp(finding, cluster, tests)
  )
}

/** 0: there at the failure or the end. 1: there until just before. 2: ended earlier. 3: minor. 4: long gone. */
function ageOf(finding: Finding, cluster: Cluster, tests: TestRuns): number {
  const span = spanOf(finding)
  const isAtFailure = span.end === Infinity || tests.failed.some((test) => test.isExact && overlaps(test, span))
  const isRecent = isAtFailure || cluster.end - span.end < CLEAN_UP_MS
  if (finding.gone && !isRecent) return 4
  if (finding.minor) return 3
  return isAtFailure ? 0 : isRecent ? 1 : 2
}

/** Lowest first, by the first number that differs. */
function sortKeyOf({ cause, symptoms, demotion }: RankedGroup, cluster: Cluster, tests: TestRuns): number[] {
  const members = cause.minor ? [cause] : [cause, ...symptoms]
  const age = members.reduce((least, member) => Math.min(least, ageOf(member, cluster, tests)), Infinity)
  const isMetByTest = symptoms.some((symptom) => isFailedTest(symptom, tests)) || isNamedByTest(cause, tests)
  // A test that failed says that something is wrong, and any other finding may say what.
  const tier = isFailedTest(cause, tests) ? 3 : rankOf(cause) <= INFRASTRUCTURE_RANK ? 0 : isMetByTest ? 1 : 2
  const ended = age > 1 ? Date.parse(cause.until ?? '') || 0 : 0
  const { start } = spanOf(cause)
  const wasLoggedBefore = cause.errorPattern !== undefined && tests.failure.every((span) => start < span.start)
  return [demotion ? 1 : 0, age, -ended, tier, rankOf(cause), wasLoggedBefore ? 1 : 0, -symptoms.length]
}

function withRelevance(group: Group, cluster: Cluster, tests: TestRuns, green: Baseline | undefined): RankedGroup {
  const { cause, symptoms } = group
  // A cause that has ended, or that the green run had too, still counts for what it broke during this failure.
  const members = [cause, ...symptoms.filter(({ onlyAsSymptom }) => !onlyAsSymptom)]
  const demotions = members.map((member) => demotionOf(member, cluster, tests, green))
  const demotion = demotions.includes(undefined) ? undefined : demotions[0]
  const isNew = green && !wasInGreenRun(cause, green)
  return { ...group, demotion, isNew: isNew && green.isPartial && cause.errorPattern ? undefined : isNew }
}

export function rank(groups: Group[], cluster: Cluster, tests: TestRuns, green: Baseline | undefined): RankedGroup[] {
  return groups
    .map((group) => withRelevance(group, cluster, tests, green))
    .map((group) => ({ group, key: sortKeyOf(group, cluster, tests) }))
    .sort((a, b) => a.key.map((part, index) => part - (b.key[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ group }) => group)
}
