import { pipeline, type Readable, Transform } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { type Entry, formatSize, MAX_ARCHIVES, MAX_ENTRIES, MAX_NESTING, MAX_PACKED_BYTES } from './entries.ts'
import { holdsNodeLogs, isText } from './layout.ts'
import type { Scratch } from './scratch.ts'

const PACKED_NAME = /(?:\.tar)?\.(?:zip|tar|tgz|gz)(?:\.zip)?$/i
/** What macOS adds beside each file that it packs. */
const RESOURCE_FORK = /(?:^|\/)(?:__MACOSX\/|\._)/
const SIGNATURES: [format: string, offset: number, bytes: string][] = [
  ['zip', 0, 'PK\x03\x04'],
  ['zip', 0, 'PK\x05\x06'],
  ['gzip', 0, '\x1f\x8b'],
  ['tar', 257, 'ustar\0'],
  ['tar', 257, 'ustar  \0'],
  ['zstd', 0, '\x28\xb5\x2f\xfd'],
  ['xz', 0, '\xfd7zXZ'],
  ['bzip2', 4, '1AY&SY'],
  ['7-Zip', 0, '7z\xbc\xaf'],
  ['RAR', 0, 'Rar!\x1a'],
]

async function formatOf(entry: Entry): Promise<string | undefined> {
  let start = ''
  for await (const chunk of await entry.open()) {
    start += (chunk as Buffer).toString('latin1', 0, 512)
    if (start.length >= 512) break
  }
  return SIGNATURES.find(([, offset, bytes]) => start.startsWith(bytes, offset))?.[0]
}

/** gzip does not say how much it holds, so that is counted on the way. */
function gunzipped(bytes: Readable): Readable {
  let size = 0
  const limit = new Transform({
    transform(chunk: Buffer, _encoding, done): void {
      size += chunk.length
      if (size <= MAX_PACKED_BYTES) done(null, chunk)
      else done(new Error(`it unpacks to more than the limit of ${formatSize(MAX_PACKED_BYTES)} for gzip`))
    },
  })
  return pipeline(bytes, createGunzip({ chunkSize: 64 * 1024 }), limit, () => undefined)
}

export function withoutPacking(name: string): string {
  return name.replace(PACKED_NAME, '')
}

/** Opens archives, told apart by what they hold, and the archives in them. */
export class Unpacker {
  /** The inner archives that could not be read, and why. */
  readonly unread: string[] = []
  private archives = 0

  constructor(private readonly scratch: Scratch) {}

  /** The files of an archive, or the one file that this is. */
  async open(entry: Entry, depth = 0): Promise<Entry[] | Entry> {
    const format = await formatOf(entry)
    if (!format) return entry
    if (depth > MAX_NESTING) throw new Error(`it is packed more than ${MAX_NESTING} times over`)
    if (format === 'gzip') {
      const open = async (): Promise<Readable> => gunzipped(await entry.open())
      return this.open({ path: withoutPacking(entry.path), open }, depth + 1)
    }
    if (++this.archives > MAX_ARCHIVES) throw new Error(`it holds more archives than the limit of ${MAX_ARCHIVES}`)
    const files = (await this.list(format, entry))
      .filter(({ path }) => !RESOURCE_FORK.test(path))
      .map((file) => ({ ...file, path: file.path.replace(/^[./]{0,100}\//, '') }))
    return this.openInner(files, depth + 1)
  }

  /** Each archive becomes a folder. Beside the nodes' logs, archives are somebody's test data, and stay shut. */
  async openInner(entries: Entry[], depth = 0): Promise<Entry[]> {
    if (holdsNodeLogs(entries)) return entries
    const all: Entry[] = []
    const errors: Error[] = []
    for (const entry of entries) {
      try {
        const inner = entries.length === 1 || PACKED_NAME.test(entry.path) ? await this.open(entry, depth) : entry
        const folder = withoutPacking(entry.path)
        if (!Array.isArray(inner)) all.push(inner)
        else for (const file of inner) all.push({ ...file, path: `${folder}/${file.path}` })
      } catch (error) {
        errors.push(new Error(`${entry.path}: ${(error as Error).message}`, { cause: error }))
      }
      if (all.length > MAX_ENTRIES) throw new Error(`it has more entries than the limit of ${MAX_ENTRIES}`)
    }
    if (errors[0] && !holdsNodeLogs(all) && !all.some(isText)) throw errors[0]
    this.unread.push(...errors.map(({ message }) => message))
    return all
  }

  private async list(format: string, entry: Entry): Promise<Entry[]> {
    if (format === 'tar') return (await import('./tar.ts')).tarEntries(entry, this.scratch)
    if (format !== 'zip') throw new Error(`it is packed with ${format}; unpack it and name the result`)
    const stored = entry.file ? await this.scratch.open(entry.file) : await this.scratch.store(await entry.open())
    return (await import('./zip.ts')).zipEntries(stored)
  }
}
