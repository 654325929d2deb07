// What `chainsaw test --report-format JSON` writes.
import { messageFrom } from './failure.ts'
import type { Results } from './results.ts'
import { between, timeOf } from './times.ts'

interface Test {
  name?: string
  basePath?: string
  namespace?: string
  startTime?: string
  endTime?: string
  /** Older versions have `skipped` instead. */
  status?: string
  skipped?: boolean
  steps?: { operations?: { failure?: { error?: string } }[] }[]
}

export interface ChainsawReport {
  tests: Test[]
}

export function readChainsaw({ tests }: ChainsawReport, results: Results): void {
  for (const { name = '', basePath, namespace, startTime, endTime, status, skipped, steps = [] } of tests) {
    const failures = steps.flatMap(({ operations = [] }) => operations.flatMap(({ failure }) => failure ?? []))
    const hasFailed = status === 'failed' || failures.length > 0
    const [start, end] = [timeOf(startTime), timeOf(endTime)]
    results.add({
      name,
      suite: basePath,
      outcome: skipped || status === 'skipped' ? 'skipped' : hasFailed ? 'failed' : 'passed',
      message: messageFrom(failures.map(({ error }) => error).join('\n')),
      start,
      end,
      durationMs: between(start, end),
      namespace,
    })
  }
}
