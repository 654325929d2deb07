// One result for each test, however many attempts and reports there were.
import type { TestResult } from '../../model/job.ts'

/** Past these, a job's results would cost more memory than they tell. */
const MAX_TESTS = 5000
const MAX_FAILED_BEYOND = 1000

export interface Attempt extends TestResult {
  /** Tells apart tests of one name, in a report whose runner does not list retries. Counts from 0. */
  namesake?: number
  /** The Ginkgo suite that this Go test only starts. */
  startsSuite?: string
}

export function ginkgoSuiteIn(output: string): string | undefined {
  return /^Running Suite: (.+?)(?: - \/.*)?$/m.exec(output)?.[1]
}

function hasFailed({ outcome }: TestResult): boolean {
  return outcome === 'failed' || outcome === 'flaky'
}

/** What one report leaves out, the other may know. */
function combined(earlier: Attempt, later: Attempt): Attempt {
  const known = Object.entries(later).filter(([, value]) => value !== undefined)
  const { message, isMessagePrivate } = later.message ? later : earlier
  return { ...earlier, ...Object.fromEntries(known), start: earlier.start ?? later.start, message, isMessagePrivate }
}

function merged(earlier: Attempt, later: Attempt): Attempt {
  if (later.outcome === 'skipped') return earlier
  if (hasFailed(earlier) && later.outcome === 'passed') return { ...earlier, outcome: 'flaky' }
  return hasFailed(earlier) === hasFailed(later) && earlier.outcome !== 'skipped' ? combined(earlier, later) : later
}

function keyOf({ suite = '', name, namesake = 0 }: Pick<Attempt, 'suite' | 'name' | 'namesake'>): string {
  return `${suite}\n${name}\n${namesake}`
}

export class Results {
  private readonly byTest = new Map<string, Attempt>()
  private readonly namesakes = new Map<string, number>()
  private readonly failedNames = new Set<string>()

  /** Attempts come in the order in which they ran. */
  add(attempt: Attempt): void {
    const key = keyOf(attempt)
    const earlier = this.byTest.get(key)
    if (attempt.outcome === 'failed' && this.failedNames.size < MAX_TESTS) this.failedNames.add(attempt.name)
    if (earlier) this.byTest.set(key, merged(earlier, attempt))
    else if (this.hasRoomFor(attempt.outcome)) this.byTest.set(key, attempt)
  }

  /** For a runner that lists its retries by other means, or not at all. */
  addAsNewTest(attempt: Attempt): void {
    if (!this.hasRoomFor(attempt.outcome)) return
    const namesake = this.namesakes.get(keyOf(attempt)) ?? 0
    this.namesakes.set(keyOf(attempt), namesake + 1)
    this.add({ ...attempt, namesake })
  }

  /** Whether a test of this name that did not fail would be kept, or be a retry. */
  wantsPassed(name: string): boolean {
    return this.hasRoomFor('passed') || this.failedNames.has(name)
  }

  has(test: Attempt): boolean {
    return this.byTest.has(keyOf(test))
  }

  get attempts(): Attempt[] {
    return [...this.byTest.values()]
  }

  /** Without the tests that failed only because one inside them did. */
  get tests(): TestResult[] {
    const all = this.attempts
    const suites = new Set(all.map(({ suite }) => suite))
    const parents = new Set(all.filter(hasFailed).flatMap((test) => this.parentsOf(test)))
    return all
      .filter((test) => !parents.has(test) && !(test.startsSuite && suites.has(test.startsSuite)))
      .map((test) => ({ ...test, namesake: undefined, startsSuite: undefined }))
  }

  private hasRoomFor(outcome: TestResult['outcome']): boolean {
    return this.byTest.size < MAX_TESTS + (outcome === 'failed' || outcome === 'flaky' ? MAX_FAILED_BEYOND : 0)
  }

  /** Go names a subtest `TestParent/child`. */
  private parentsOf({ suite, name, outcome }: Attempt): Attempt[] {
    const names = [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))
    return names
      .flatMap((parent) => this.byTest.get(keyOf({ suite, name: parent })) ?? [])
      .filter((parent) => parent.outcome === outcome || parent.outcome === 'flaky')
  }
}
