import { createHash } from 'node:crypto'
import { mkdir, mkdtemp, open } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '../base/context.ts'
import { messageOf } from '../base/log.ts'

export function isDiskFull(error: unknown): boolean {
  return /\b(?:ENOSPC|EDQUOT|EFBIG|No space left)\b/.test(messageOf(error))
}

/** `undefined` for a file that cannot be read. */
export async function hashFile(path: string): Promise<string | undefined> {
  const hash = createHash('sha256')
  // One buffer, used again: a stream's chunks add the file's whole size to the step's memory.
  const buffer = Buffer.allocUnsafe(1024 ** 2)
  const file = await open(path).catch(() => undefined)
  if (!file) return undefined
  try {
    for (let size: number; (size = (await file.read(buffer)).bytesRead) > 0;) hash.update(buffer.subarray(0, size))
    return hash.digest('hex')
  } catch {
    return undefined
  } finally {
    await file.close()
  }
}

export async function temporaryFolder({ env }: Context): Promise<string> {
  const parent = env.RUNNER_TEMP || tmpdir()
  await mkdir(parent, { recursive: true })
  return mkdtemp(join(parent, 'kind-setup-tool-'))
}
