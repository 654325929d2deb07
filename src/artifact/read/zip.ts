import yauzl from 'yauzl'
import { type Entry, formatSize, MAX_ENTRIES, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES } from './entries.ts'
import type { Stored } from './scratch.ts'

const FILE_TYPE = 0o170000
const SYMBOLIC_LINK = 0o120000

function isRegular({ fileName, externalFileAttributes }: yauzl.Entry): boolean {
  const isLink = ((externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK
  return !isLink && !fileName.endsWith('/')
}

/** The sizes are those that the zip declares; yauzl fails a stream that runs past its own. */
async function list(zip: yauzl.ZipFile): Promise<Entry[]> {
  const entries: Entry[] = []
  let unpacked = 0
  for await (const entry of zip.eachEntry()) {
    unpacked += entry.uncompressedSize
    if (unpacked > MAX_UNPACKED_BYTES)
      throw new Error(`it unpacks to more than the limit of ${formatSize(MAX_UNPACKED_BYTES)}`)
    if (isRegular(entry)) entries.push({ path: entry.fileName, open: () => zip.openReadStreamPromise(entry) })
  }
  return entries
}

/** Reads straight from the zip, which must be the whole of its file. */
export async function zipEntries({ handle, end: size }: Stored): Promise<Entry[]> {
  if (size > MAX_PACKED_BYTES)
    throw new Error(`it is ${formatSize(size)}, and the limit for a zip is ${formatSize(MAX_PACKED_BYTES)}`)
  const zip = await yauzl.fromFdPromise(handle.fd, { autoClose: false })
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has ${zip.entryCount} entries, and the limit is ${MAX_ENTRIES}`)
  return list(zip)
}
