// pytest's JUnit report gives the run's start, and the tests in order with their durations.
import type { Suite } from './junit-xml.ts'
import type { Attempt, Results } from './results.ts'
import { after, type Period, timeOf } from './times.ts'

/** Each duration is rounded. */
const SLACK_MS = 100

export class Pytest {
  private readonly runs = new Map<Suite, { start?: string; elapsedMs: number }>()

  constructor(
    private readonly results: Results,
    private readonly period: Period,
  ) {}

  add(suite: Suite, test: Attempt): void {
    const run = this.runs.get(suite) ?? { start: timeOf(suite.attributes.timestamp, this.period), elapsedMs: 0 }
    this.runs.set(suite, run)
    // pytest-rerunfailures lists each failed attempt as if it had passed.
    const outcome = test.outcome === 'passed' && this.results.has(test) ? 'flaky' : test.outcome
    this.results.add({ ...test, outcome, notBefore: after(run.start, run.elapsedMs) })
    run.elapsedMs += test.durationMs ?? 0
  }

  /** Tests that took longer than their run did ran side by side, under xdist, so their order tells nothing. */
  finish(): void {
    const runs = [...this.runs]
    if (runs.every(([{ attributes }, { elapsedMs }]) => elapsedMs <= Number(attributes.time) * 1000 + SLACK_MS)) return
    const [earliest] = runs.map(([, { start }]) => start).sort()
    for (const test of this.results.attempts) test.notBefore &&= earliest
  }
}
