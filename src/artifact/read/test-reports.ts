// The test reports that `collect_files` put in an artifact.
import { decodeStream } from '../../base/decode.ts'
import { messageOf } from '../../base/log.ts'
import { formatOf, MAX_REPORT_BYTES, readReport, START_BYTES } from '../../job/reports/read.ts'
import { Results } from '../../job/reports/results.ts'
import type { ClusterState } from '../../model/cluster-state.ts'
import type { Job, TestResult } from '../../model/job.ts'
import { type Entry, formatSize } from './entries.ts'

async function* textOf(entry: Entry): AsyncGenerator<string> {
  let length = 0
  for await (const chunk of decodeStream(await entry.open())) {
    length += chunk.length
    if (length > MAX_REPORT_BYTES) throw new Error(`it is larger than the limit of ${formatSize(MAX_REPORT_BYTES)}`)
    yield chunk
  }
}

async function startOf(entry: Entry): Promise<string> {
  let start = ''
  for await (const chunk of textOf(entry)) {
    start += chunk
    if (start.length >= START_BYTES) break
  }
  return start.slice(0, START_BYTES)
}

/** `job.json` decides what ran, and the reports add the messages that it may not hold. Older artifacts lack it. */
function completed(job: Job | undefined, tests: TestResult[]): Job {
  if (!job) return { steps: [], tests }
  const key = ({ suite, name, outcome }: TestResult): string => `${suite}\n${name}\n${outcome}`
  const messages = new Map(tests.map((test) => [key(test), test.message]))
  return { ...job, tests: job.tests.map((test) => ({ ...test, message: test.message ?? messages.get(key(test)) })) }
}

/** `unread` has a sentence for each report that is malformed. */
export async function withCollectedReports(
  job: Job | undefined,
  entries: Entry[],
  { startedAt, endedAt }: ClusterState,
): Promise<{ job: Job; unread: string[] }> {
  const period = { from: Date.parse(startedAt ?? ''), to: Date.parse(endedAt ?? '') }
  const results = new Results()
  const unread: string[] = []
  const files = entries.filter(({ path }) => path.startsWith('files/'))
  // An artifact does not keep the files' times, and a retry's report is commonly named after the first.
  for (const entry of files.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }))) {
    try {
      const format = formatOf(await startOf(entry))
      for (const test of format ? await readReport(format, textOf(entry), period) : []) results.add(test)
    } catch (error) {
      unread.push(`Could not read the test report ${entry.path}: ${messageOf(error)}.`)
    }
  }
  return { job: completed(job, results.tests), unread }
}
