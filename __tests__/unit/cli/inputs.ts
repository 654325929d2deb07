// Inputs for `diagnose`, in a folder that goes when the test file ends.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from '@jest/globals'
import type { Examination } from '../../../src/artifact/read/artifact.ts'
import { diagnoseCommand } from '../../../src/cli/diagnose.ts'
import type { Logs } from '../diagnosis/logs.ts'

export const scratch = mkdtempSync(join(tmpdir(), 'diagnose-'))
afterAll(() => rmSync(scratch, { recursive: true }))

export function folderOf(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(scratch, 'input-'))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

export const fileOf = (content: string | Buffer): string => join(folderOf({ download: content }), 'download')
export const below = (folder: string, logs: Logs): Logs =>
  Object.fromEntries(Object.entries(logs).map(([path, text]) => [`${folder}/${path}`, text]))
export const diagnose = async (path: string): Promise<Examination> =>
  JSON.parse(await diagnoseCommand(path, true)) as Examination
