// What differs between a failed run and its last green one, other than the findings.
import { formatDuration } from '../../base/duration.ts'
import type { Facts } from '../../model/diagnosis.ts'
import type { AnalysisInput } from '../../model/finding.ts'
import type { Change, GreenRun, Versions } from '../../model/green-run.ts'
import { hashOf } from '../keys.ts'
import { digestsIn, restartsIn, timedTests, versionsIn } from './observed.ts'

/** Timing alone can double a duration or a count, and add a few seconds or one restart. */
const SEVERAL_TIMES = 3
const LEAST_ADDED_MS = 5_000
const LEAST_ADDED_RESTARTS = 2
const MAX_OF_A_KIND = 20

const VERSION_LABELS: Record<keyof Versions, string> = {
  kind: 'kind',
  kubernetes: 'Kubernetes',
  engine: 'The engine',
  runnerImage: "The runner's image",
}

function hasGrown(before: number, now: number, leastAdded: number): boolean {
  return now >= before * SEVERAL_TIMES && now - before >= leastAdded
}

function movedTags(green: GreenRun, digests: Map<string, string>): Change[] {
  return [...digests].flatMap(([name, now]) => {
    const before = green.images[hashOf(name)]
    return before && before !== now ? { what: 'image', name, before, now } : []
  })
}

function movedVersions(green: GreenRun, versions: Versions): Change[] {
  return (Object.keys(VERSION_LABELS) as (keyof Versions)[]).flatMap((name) => {
    const [before, now] = [green.versions[name], versions[name]]
    return before && now && before !== now ? { what: 'version', name, before, now } : []
  })
}

function slowerTests(green: GreenRun, tests: GreenRun['tests']): Change[] {
  const idOf = ({ name, suite }: GreenRun['tests'][number]): string => `${suite ?? ''}\n${name}`
  // Of tests that share a name, the slowest counts.
  const durations = new Map(green.tests.toReversed().map((test) => [idOf(test), test.durationMs]))
  return tests.flatMap((test) => {
    const [before, now] = [durations.get(idOf(test)), test.durationMs]
    const isSlower = before !== undefined && hasGrown(before, now, LEAST_ADDED_MS)
    return isSlower ? { what: 'test', name: test.name, before, now } : []
  })
}

function moreRestarts(green: GreenRun, restarts: Map<string, number>): Change[] {
  return [...restarts].flatMap(([name, now]) => {
    const before = green.restarts[hashOf(name)]
    const isMore = before !== undefined && hasGrown(before, now, LEAST_ADDED_RESTARTS)
    return isMore ? { what: 'restarts', name, before, now } : []
  })
}

/** Only what both runs had is compared. Empty without a green run. */
export function changesIn({ green, state, job }: AnalysisInput, facts: Facts): Change[] {
  if (!green) return []
  return [
    movedTags(green, digestsIn(state, facts)),
    movedVersions(green, versionsIn(state, facts)),
    slowerTests(green, timedTests(job, ['passed', 'failed', 'flaky'])),
    moreRestarts(green, restartsIn(state)),
  ].flatMap((changes) => changes.slice(0, MAX_OF_A_KIND))
}

/** One sentence. `quote` sets off the text that comes from the cluster or the cache. */
export function describeChange({ what, name, before, now }: Change, quote: (text: string) => string = String): string {
  const digest = (value: string | number): string => quote(String(value).slice(0, 'sha256:'.length + 12))
  switch (what) {
    case 'image':
      return `The tag ${quote(name)} moved from ${digest(before)} to ${digest(now)}.`
    case 'version':
      return `${VERSION_LABELS[name as keyof Versions]} moved from ${quote(String(before))} to ${quote(String(now))}.`
    case 'test':
      return `The test ${quote(name)} took ${formatDuration(Number(now))}, up from ${formatDuration(Number(before))}.`
    case 'restarts':
      return `${quote(name)} restarted ${now} times, up from ${before}.`
  }
}
