// The events of `go test -json`, one a line.
import { parseJson } from '../../base/json.ts'
import type { TestResult } from '../../model/job.ts'
import { appendOutput, goFailure } from './failure.ts'
import { ginkgoSuiteIn, type Results } from './results.ts'
import { after, timeOf } from './times.ts'

interface Event {
  Time?: string
  Action?: string
  Package?: string
  Test?: string
  /** In seconds. */
  Elapsed?: number
  Output?: string
  /** The compiler's events have this in place of `Package`, and the package's end names it as `FailedBuild`. */
  ImportPath?: string
  FailedBuild?: string
}

interface Running {
  start?: string
  isPaused?: boolean
  output: string
}

interface Package {
  /** By name. The package's own output is under the empty name. */
  running: Map<string, Running>
  hasFailedTest?: boolean
}

const OUTCOMES = new Map<string | undefined, TestResult['outcome']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
])

class GoTests {
  private readonly packages = new Map<string, Package>()

  constructor(private readonly results: Results) {}

  take(event: Event): void {
    const { Action: action, Test: name = '', Time: time } = event
    const suite = event.Package ?? event.ImportPath ?? ''
    const { running } = this.packageOf(suite)
    const test = running.get(name) ?? { output: '' }
    const outcome = OUTCOMES.get(action)
    if (outcome && name) return this.endTest(suite, name, outcome, event)
    if (outcome) return this.endPackage(suite, event)
    // A parallel test waits from `pause` to `cont`. Older versions also send `cont` whenever the output changes hands.
    if (action === 'run' || (action === 'cont' && test.isPaused)) Object.assign(test, { start: time, isPaused: false })
    if (action === 'pause') test.isPaused = true
    test.output = appendOutput(test.output, event.Output ?? '')
    running.set(name, test)
  }

  /** The job was stopped while these packages ran. */
  finish(): void {
    for (const suite of this.packages.keys()) this.endUnfinished(suite, {})
  }

  private packageOf(suite: string): Package {
    const found = this.packages.get(suite) ?? { running: new Map() }
    this.packages.set(suite, found)
    return found
  }

  private endTest(suite: string, name: string, outcome: TestResult['outcome'], { Time, Elapsed }: Event): void {
    const own = this.packageOf(suite)
    const { start: startText, output = '' } = own.running.get(name) ?? {}
    own.running.delete(name)
    own.hasFailedTest ||= outcome === 'failed'
    const start = timeOf(startText)
    const durationMs = Elapsed === undefined ? undefined : Math.round(Elapsed * 1000)
    // A subtest's end may be reported with its parent's, and a cached result long before `Elapsed` is over.
    const [end] = [timeOf(Time), after(start, durationMs)].sort()
    const failure = outcome === 'failed' && goFailure(output)
    this.results.add({ name, suite, outcome, start, end, durationMs, startsSuite: ginkgoSuiteIn(output), ...failure })
  }

  /** A timeout or a crash ends a package without ending the tests that were running. */
  private endUnfinished(suite: string, { Time }: Event): void {
    const { running } = this.packageOf(suite)
    for (const [name, test] of running) {
      if (!name || !test.start || test.isPaused) continue
      test.output += `\n${running.get('')?.output ?? ''}`
      this.endTest(suite, name, 'failed', { Time })
    }
  }

  private endPackage(suite: string, event: Event): void {
    if (event.Action === 'fail') {
      this.endUnfinished(suite, event)
      const { output = '' } = this.packageOf(event.FailedBuild ?? suite).running.get('') ?? {}
      const whole = { name: suite, suite, outcome: 'failed' as const, end: timeOf(event.Time), ...goFailure(output) }
      if (!this.packageOf(suite).hasFailedTest) this.results.add(whole)
    }
    this.packages.delete(suite)
  }
}

/** Lines that are no events are what the compiler and `go mod download` wrote into the same file. */
export async function readGoTest(chunks: AsyncIterable<string>, results: Results): Promise<void> {
  const tests = new GoTests(results)
  let pending = ''
  const take = (line: string): void => {
    const event = line.startsWith('{') && (parseJson(line) as Event | undefined)
    if (event) tests.take(event)
  }
  for await (const chunk of chunks) {
    const lines = chunk.split('\n')
    lines[0] = pending + lines[0]
    pending = lines.pop() ?? ''
    lines.forEach(take)
  }
  if (pending.startsWith('{') && !parseJson(pending)) throw new Error('it is cut off')
  take(pending)
  tests.finish()
}
