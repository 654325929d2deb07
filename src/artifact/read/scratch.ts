import { type FileHandle, open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { formatSize, MAX_SPOOLED_BYTES } from './entries.ts'

const CHUNK_BYTES = 64 * 1024

/** A stretch of an open file. */
export interface Stored {
  handle: FileHandle
  start: number
  end: number
}

export function readStored({ handle, start, end }: Stored): Readable {
  // A file's own streams close it when they end early, and others still need it.
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let position = start; position < end; position += CHUNK_BYTES) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - position))
      yield buffer.subarray(0, (await handle.read({ buffer, position })).bytesRead)
    }
  }
  return Readable.from(chunks(), { objectMode: false })
}

/** The files that stay open while one input is read. No name from an archive ever becomes a path on disk. */
export class Scratch {
  private readonly handles: FileHandle[] = []
  private written = 0

  async open(file: string): Promise<Stored> {
    const handle = await open(file)
    this.handles.push(handle)
    return { handle, start: 0, end: (await handle.stat()).size }
  }

  /** The file loses its name at once, so that nothing is left behind however the process ends. */
  async create(): Promise<Stored> {
    const file = join(tmpdir(), `kind-setup-${crypto.randomUUID()}`)
    const handle = await open(file, 'wx+', 0o600)
    this.handles.push(handle)
    await rm(file)
    return { handle, start: 0, end: 0 }
  }

  checkRoom(bytes: number): void {
    if (this.written + bytes > MAX_SPOOLED_BYTES)
      throw new Error(`it is over the limit of ${formatSize(MAX_SPOOLED_BYTES)}; unpack or save it, and name that`)
  }

  /** Writes the bytes behind an earlier stretch, or to a new file. */
  async store(bytes: AsyncIterable<unknown>, after?: Stored): Promise<Stored> {
    const { handle, end: start } = after ?? (await this.create())
    let end = start
    for await (const chunk of bytes as AsyncIterable<Buffer>) {
      this.checkRoom(chunk.length)
      await handle.appendFile(chunk)
      this.written += chunk.length
      end += chunk.length
    }
    return { handle, start, end }
  }

  async close(): Promise<void> {
    await Promise.all(this.handles.map((handle) => handle.close()))
  }
}
