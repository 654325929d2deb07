import { createHash } from 'node:crypto'
import { createWriteStream, mkdirSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { join, posix } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { extract } from 'tar-stream'

/** From this size on a blob is a layer, and worth a shortcut. Registries take no manifest over 4 MB. */
export const LARGE_BYTES = 8 * 1024 ** 2

export const CHUNK_BYTES = 1024 ** 2

const NAMED_BY_DIGEST = /^blobs\/sha256\/([a-f\d]{64})$/

export interface Descriptor {
  mediaType?: string
  digest: string
  size: number
}

export function hexOf(digest: string): string {
  return digest.replace('sha256:', '')
}

export function digestOf(text: string): string {
  return `sha256:${createHash('sha256').update(text).digest('hex')}`
}

/** The files of image archives, each kept once, under its digest. */
export class Blobs {
  private readonly sizes = new Map<string, number>()
  /** Large layers that were left in Docker's containerd store, and its folder on the engine's machine. */
  readonly inStore = new Set<string>()
  storeFolder = ''

  constructor(
    private readonly folder: string,
    /** A layer that every node has is passed over. */
    private readonly isEverywhere: (digest: string) => boolean,
  ) {
    mkdirSync(folder, { recursive: true })
  }

  sizeOf(digest: string): number {
    return this.sizes.get(digest) ?? 0
  }

  has(digest: string): boolean {
    return this.sizes.has(digest)
  }

  isLarge(digest: string): boolean {
    return this.sizeOf(digest) >= LARGE_BYTES
  }

  pathOf(digest: string): string {
    return join(this.folder, hexOf(digest))
  }

  json<T>({ digest }: Descriptor): T | undefined {
    const isThere = (this.sizes.get(digest) ?? Infinity) < LARGE_BYTES
    return isThere ? (JSON.parse(readFileSync(this.pathOf(digest), 'utf8')) as T) : undefined
  }

  addJson(value: object): Descriptor {
    const text = JSON.stringify(value)
    const blob = { digest: digestOf(text), size: Buffer.byteLength(text) }
    writeFileSync(this.pathOf(blob.digest), text)
    this.sizes.set(blob.digest, blob.size)
    return blob
  }

  addInStore({ digest, size }: Descriptor): void {
    if (!this.sizes.has(digest)) this.inStore.add(digest)
    this.sizes.set(digest, size)
  }

  /** Adds a tar that the engine writes. It goes through a file, since a pipe's small pieces cost a third more time. */
  async addOutput(write: (output: number) => Promise<unknown>): Promise<Map<string, Descriptor>> {
    const path = join(this.folder, 'output.tar')
    const file = await open(path, 'w+')
    try {
      await write(file.fd)
      return await this.addArchive(file.createReadStream({ start: 0, highWaterMark: CHUNK_BYTES }), true)
    } finally {
      await file.close()
      await rm(path)
    }
  }

  /** Returns the archive's files by their paths. `trusted` saves hashing what the engine has just named by its hash. */
  async addArchive(tar: Readable, trusted: boolean): Promise<Map<string, Descriptor>> {
    const members = extract()
    const files = new Map<string, Descriptor>()
    const links = new Map<string, string>()
    tar.on('error', (error) => members.destroy(error)).pipe(members as unknown as NodeJS.WritableStream)
    for await (const member of members) {
      const { name, type, size = 0, linkname } = member.header
      const path = posix.normalize(name)
      if (type === 'file')
        files.set(path, { digest: await this.add(path, size, member as unknown as Readable, trusted), size })
      else member.resume()
      // Older engines and Podman link a layer that comes twice.
      if (linkname) links.set(path, posix.join(type === 'symlink' ? posix.dirname(path) : '', linkname))
    }
    for (const [path, target] of links) {
      const file = files.get(target)
      if (file) files.set(path, file)
    }
    return files
  }

  private async add(path: string, size: number, bytes: Readable, trusted: boolean): Promise<string> {
    const claimed = NAMED_BY_DIGEST.exec(path)?.[1]?.replace(/^/, 'sha256:')
    if (claimed && size >= LARGE_BYTES && (this.sizes.has(claimed) || this.isEverywhere(claimed))) {
      bytes.resume()
      this.sizes.set(claimed, size)
      return claimed
    }
    const known = trusted ? claimed : undefined
    const hash = createHash('sha256')
    const part = join(this.folder, 'part')
    await pipeline(
      async function* () {
        for await (const chunk of bytes as AsyncIterable<Buffer>) {
          if (!known) hash.update(chunk)
          yield chunk
        }
      },
      // Opened at once: after a failure, a late open would race the folder's removal.
      createWriteStream(part, { fd: openSync(part, 'w'), highWaterMark: 4 * 1024 ** 2 }),
    )
    const digest = known ?? `sha256:${hash.digest('hex')}`
    if (claimed && claimed !== digest) throw new Error(`it is damaged: ${path} has another digest than its name.`)
    this.inStore.delete(digest)
    renameSync(part, this.pathOf(digest))
    this.sizes.set(digest, size)
    return digest
  }
}
