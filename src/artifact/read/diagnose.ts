import { decodeStream } from '../../base/decode.ts'
import { Analysis } from '../../diagnosis/analysis.ts'
import { MAX_LINE_LENGTH } from '../../logs/clean.ts'
import type { Diagnosis, Facts } from '../../model/diagnosis.ts'
import { type Entry, folderEntries } from './entries.ts'
import { logsOf } from './layout.ts'
import { skim } from './skim.ts'

/** Hands on each line that is not noise, cut to a length that bounds the memory needed. */
export async function readLines(
  entry: Entry,
  sink: (line: string, index: number) => void,
  needsAll = (): boolean => false,
): Promise<void> {
  let index = 0
  let separator: string | undefined
  let pending = ''
  for await (const { text, isNoise } of skim(decodeStream(await entry.open()))) {
    const wanted = !isNoise || needsAll()
    // A lone CR redraws a line, except in a file that ends its lines no other way.
    separator ??= text.includes('\n') ? '\n' : /\r[^]/.test(text) ? '\r' : undefined
    let start = 0
    for (let end = text.indexOf(separator ?? '\n'); end >= 0; end = text.indexOf(separator ?? '\n', start)) {
      if (wanted) sink(pending + text.slice(start, end), index)
      index++
      pending = ''
      start = end + 1
    }
    if (pending.length < MAX_LINE_LENGTH) pending += text.slice(start, start + MAX_LINE_LENGTH)
  }
  if (pending) sink(pending, index)
}

export function isDenied(error: unknown): boolean {
  return ['EACCES', 'EPERM', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')
}

export async function diagnoseLogs(logs: Entry[], facts?: Facts): Promise<Diagnosis> {
  const analysis = new Analysis(facts)
  for (const log of logs) {
    try {
      await readLines(log, analysis.file(log.path))
    } catch (error) {
      // One file that may not be read must not hide what the others show.
      if (!isDenied(error) || logs.length === 1) throw error
    }
  }
  return analysis.conclude()
}

/** Diagnoses one attempt from its logs: `create.log`, and what `kind export logs` wrote beside it. */
export async function diagnoseFolder(folder: string, facts?: Facts): Promise<Diagnosis> {
  return diagnoseLogs(logsOf(await folderEntries(folder)), facts)
}
