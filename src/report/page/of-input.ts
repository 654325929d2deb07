import { realpath, stat, writeFile } from 'node:fs/promises'
import { redactor, redactValues } from '../../redact/redact.ts'
import { analyseArtifact, readFacts, readManifest } from '../../artifact/read/artifact.ts'
import type { Job } from '../../artifact/read/jobs.ts'
import { forShowing } from '../report.ts'
import { startOf } from '../../artifact/write/redacted-file.ts'
import { DOCTYPE } from './html.ts'
import { type PageContents, renderPage } from './page.ts'

/** The page of whatever `diagnose` has read. That may never have been redacted, or only by an earlier release. */
export async function pageOfInput({ entries, result }: Job): Promise<Buffer> {
  const redact = redactor([])
  const manifest = await readManifest(entries)
  const analysis = manifest?.phase === 'post' ? await analyseArtifact(entries) : undefined
  const explanation = analysis ?? { diagnosis: result }
  const contents: PageContents = { explanation, facts: await readFacts(entries), manifest, job: result.job }
  return renderPage(redactValues(contents, forShowing(redact)), entries, { redact, isDone: false })
}

/** With its two paths swapped, the command would write over the logs. */
export async function savePage(file: string, page: Buffer): Promise<void> {
  const stats = await stat(file).catch(() => undefined)
  if (stats?.isFile() && stats.size > 0) {
    const start = await startOf({ path: await realpath(file, 'buffer'), name: file, size: stats.size })
    if (!start.toLowerCase().startsWith(DOCTYPE)) throw new Error('it exists and is not HTML; give --html another name')
  }
  await writeFile(file, page)
}
