// Image archives as files: a tar, plain or compressed.
import { createReadStream } from 'node:fs'
import { PassThrough, type Writable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { run } from '../../base/process.ts'
import { CHUNK_BYTES, type Blobs } from './blobs.ts'
import type { LoadContext } from './context.ts'
import { imagesIn, type ArchivedImage } from './manifests.ts'

/** A compressed file's first bytes, by the program that unpacks it. */
const SIGNATURES = {
  gzip: /^1f8b/,
  // pzstd starts with a frame to skip.
  zstd: /^(28b52ffd|5.2a4d18)/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683[1-9]/,
}

type Format = 'tar' | keyof typeof SIGNATURES

/** By the file's content, not its name. Nothing, for a file that is no archive or cannot be read. */
export async function formatOf(file: string): Promise<Format | undefined> {
  const head = await buffer(createReadStream(file, { end: 511 })).catch(() => Buffer.alloc(0))
  if (head.toString('latin1', 257, 262) === 'ustar') return 'tar'
  return Object.entries(SIGNATURES).find(([, bytes]) => bytes.test(head.toString('hex', 0, 6)))?.[0] as Format
}

async function decompress({ engine, pullPolicy }: LoadContext, file: string, output: Writable): Promise<void> {
  const { signal, env } = engine.context
  const format = (await formatOf(file)) ?? 'tar'
  const input = createReadStream(file, { highWaterMark: CHUNK_BYTES })
  if (format === 'tar') return pipeline(input, output, { signal })
  if (format === 'gzip') return pipeline(input, createGunzip({ chunkSize: CHUNK_BYTES }), output, { signal })
  // Node's own zstd ends after the first frame, and Node 20 has none.
  const args = ['-dc', ...(format === 'zstd' ? ['--long=31'] : [])]
  const { timeoutMs } = pullPolicy
  const { ok, timedOut, stderr } = await run(format, args, { signal, env, input, output, timeoutMs })
  if (stderr.endsWith('ENOENT')) throw new Error(`it is packed with ${format}. Install ${format}, or use gzip.`)
  if (!ok) throw new Error(timedOut ? `${format} did not finish in time.` : stderr.trim())
}

/** Where both sides fail, the decompressor has the reason, and the reader only a tar that is cut short. */
export async function readArchive(context: LoadContext, blobs: Blobs, file: string): Promise<ArchivedImage[]> {
  const tar = new PassThrough()
  const reading = blobs.addArchive(tar, false).finally(() => tar.unpipe().resume())
  const decompressing = decompress(context, file, tar)
  await Promise.allSettled([reading, decompressing.catch((error: Error) => tar.destroy(error))])
  await decompressing
  return imagesIn(blobs, await reading)
}
