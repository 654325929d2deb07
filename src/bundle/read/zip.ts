import { promisify } from 'node:util'
import yauzl from 'yauzl'
import type { Entry } from './entry.ts'
import { formatSize, MAX_ENTRIES, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES } from './limits.ts'

const FILE_TYPE = 0o170000
const SYMBOLIC_LINK = 0o120000

function isRegular({ fileName, externalFileAttributes }: yauzl.Entry): boolean {
  const isLink = ((externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK
  return !isLink && !fileName.endsWith('/') && !fileName.startsWith('__MACOSX/')
}

/** The sizes are those that the zip declares; yauzl fails a stream that runs past its own. */
function list(zip: yauzl.ZipFile): Promise<Entry[]> {
  const openStream = promisify<yauzl.Entry, AsyncIterable<Buffer>>(zip.openReadStream.bind(zip))
  const entries: Entry[] = []
  let unpacked = 0
  return new Promise((resolve, reject) => {
    zip.on('error', reject)
    zip.on('end', () => resolve(entries))
    zip.on('entry', (entry: yauzl.Entry) => {
      unpacked += entry.uncompressedSize
      if (unpacked > MAX_UNPACKED_BYTES)
        return reject(new Error(`it unpacks to more than the limit of ${formatSize(MAX_UNPACKED_BYTES)}`))
      if (isRegular(entry)) entries.push({ path: entry.fileName.replace(/^\.\//, ''), open: () => openStream(entry) })
      zip.readEntry()
    })
    zip.readEntry()
  })
}

/** Reads straight from the zip: nothing is unpacked to disk. */
export async function withZipEntries<T>(file: string, size: number, use: (entries: Entry[]) => Promise<T>): Promise<T> {
  if (size > MAX_PACKED_BYTES)
    throw new Error(`it is ${formatSize(size)}, and the limit for a zip is ${formatSize(MAX_PACKED_BYTES)}`)
  const open = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)
  const zip = await open(file, { lazyEntries: true, autoClose: false })
  try {
    if (zip.entryCount > MAX_ENTRIES)
      throw new Error(`it has ${zip.entryCount} entries, and the limit is ${MAX_ENTRIES}`)
    return await use(await list(zip))
  } finally {
    zip.close()
  }
}
