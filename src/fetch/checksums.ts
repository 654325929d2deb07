import { createHash } from 'node:crypto'
import { open } from 'node:fs/promises'
import { type DownloadOptions, downloadText } from './download.ts'
import { BadResponse } from './transfer-errors.ts'

/** `undefined` for a file that cannot be read. One buffer serves the whole file, which keeps memory flat. */
export async function hashFile(path: string): Promise<string | undefined> {
  const file = await open(path).catch(() => undefined)
  if (!file) return undefined
  try {
    const hash = createHash('sha256')
    const buffer = Buffer.allocUnsafe(1024 * 1024)
    for (;;) {
      const { bytesRead } = await file.read(buffer, 0, buffer.length)
      if (bytesRead === 0) return hash.digest('hex')
      hash.update(buffer.subarray(0, bytesRead))
    }
  } catch {
    return undefined
  } finally {
    await file.close()
  }
}

/** Reads a published checksum: the sum alone, or a line of `sha256sum`. */
export function downloadChecksum(url: string, options: DownloadOptions): Promise<string> {
  const parse = (text: string): string => {
    const sum = /^[\da-f]{64}(?!\S)/.exec(text.trim().toLowerCase())?.[0]
    if (!sum) throw new BadResponse('the answer is not a SHA-256 checksum')
    return sum
  }
  return downloadText(url, parse, options)
}
