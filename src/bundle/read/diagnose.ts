import { Analysis } from '../../diagnosis/analysis.ts'
import type { Diagnosis, Facts } from '../../model/diagnosis.ts'
import type { Entry } from './entry.ts'
import { folderEntries } from './folder.ts'
import { logsOf } from './layout.ts'
import { readLines } from './read-lines.ts'

function isDenied(error: unknown): boolean {
  return ['EACCES', 'EPERM', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')
}

export async function diagnoseLogs(logs: Entry[], facts?: Facts): Promise<Diagnosis> {
  const analysis = new Analysis(facts)
  for (const { path, open } of logs) {
    try {
      await readLines(await open(), analysis.file(path))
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
