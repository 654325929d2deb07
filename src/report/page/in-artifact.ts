import { writeFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import type { Redact } from '../../redact/redact.ts'
import { PAGE_FILE } from '../../artifact/format.ts'
import { fileEntry } from '../../artifact/read/entries.ts'
import type { StagedArtifact } from '../../artifact/write/stage.ts'
import { type PageContents, renderPage } from './page.ts'

/** Reads only the staged files, so the page holds no log text that the artifact does not. */
export async function addPage(
  { folder, files }: StagedArtifact,
  contents: PageContents,
  redact: Redact,
): Promise<void> {
  const entries = files.map((file) => fileEntry(file, relative(folder, file)))
  const file = join(folder, PAGE_FILE)
  await writeFile(file, await renderPage(contents, entries, { redact, isDone: true }), { flag: 'wx' })
  files.push(file)
}
