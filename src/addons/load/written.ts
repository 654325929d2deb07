import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { CHUNK_BYTES, type Blobs, type Descriptor } from './blobs.ts'
import type { Loading } from './loading.ts'

/**
 * Adds the files of a tar that the engine writes; none, if `write` says that it failed. It goes through a file, since
 * a pipe hands it over in small pieces, which costs a third more time.
 */
export async function readWritten(
  { scratch }: Loading,
  blobs: Blobs,
  write: (output: number) => Promise<boolean>,
): Promise<Map<string, Descriptor>> {
  const path = join(scratch, 'written.tar')
  const file = await open(path, 'w+')
  try {
    if (!(await write(file.fd))) return new Map()
    return await blobs.addArchive(file.createReadStream({ start: 0, highWaterMark: CHUNK_BYTES }), true)
  } finally {
    await file.close()
    await rm(path)
  }
}
