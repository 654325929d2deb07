import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'

/** A compressed file's first bytes, by the program that unpacks it. */
const SIGNATURES = {
  gzip: /^1f8b/,
  // pzstd starts with a frame to skip.
  zstd: /^(28b52ffd|5.2a4d18)/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683[1-9]/,
}

export type Packing = 'tar' | keyof typeof SIGNATURES

/** Goes by what the file holds. Nothing, for what is no archive or cannot be read. */
export async function packingOf(file: string): Promise<Packing | undefined> {
  const head = await buffer(createReadStream(file, { end: 511 })).catch(() => Buffer.alloc(0))
  if (head.toString('latin1', 257, 262) === 'ustar') return 'tar'
  return Object.entries(SIGNATURES).find(([, bytes]) => bytes.test(head.toString('hex', 0, 6)))?.[0] as Packing
}
