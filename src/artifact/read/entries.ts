// The files of a folder or an archive, and the limits on what is read.
import { createReadStream } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'

const MIB = 1024 ** 2
const GIB = 1024 ** 3

export const MAX_PACKED_BYTES = 2 * GIB
export const MAX_UNPACKED_BYTES = 8 * GIB
/** For what goes to a temporary file: standard input, the files of a tar, and a zip inside another archive. */
export const MAX_SPOOLED_BYTES = 2 * GIB
export const MAX_ARCHIVES = 200
/** For exports too. GitHub allows a matrix 256 jobs. */
export const MAX_JOBS = 1000
export const MAX_NESTING = 4
export const MAX_ENTRIES = 50_000
/** For the artifact's JSON files, which are read whole. */
export const MAX_JSON_BYTES = 32 * MIB
/** Pod logs lie five folders deep; the rest is for the folders that unpacking and downloading wrap around them. */
const MAX_DEPTH = 12

export function formatSize(bytes: number): string {
  return bytes >= GIB ? `${+(bytes / GIB).toFixed(1)} GiB` : `${+(bytes / MIB).toFixed(1)} MiB`
}

/** A file in a folder or an archive. */
export interface Entry {
  /** Relative, with forward slashes. */
  path: string
  open: () => Promise<Readable>
  /** Where it lies, if it is a file on disk. */
  file?: string
}

/** The entries below a folder, with paths that start from it. */
export function within(entries: Entry[], folder: string): Entry[] {
  if (!folder) return entries
  const prefix = `${folder}/`
  return entries
    .filter(({ path }) => path.startsWith(prefix))
    .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }))
}

export function fileEntry(file: string, path: string): Entry {
  return { path, file, open: () => Promise.resolve(createReadStream(file)) }
}

/** Regular files only: a link could lead out of the folder, and a pipe could block for ever. */
export async function folderEntries(root: string): Promise<Entry[]> {
  const entries: Entry[] = []
  let count = 0

  async function visit(parts: string[]): Promise<void> {
    const listing = readdir(join(root, ...parts), { withFileTypes: true })
    // A node's /var/log has folders that only root may read.
    const children = await (parts.length > 0 ? listing.catch(() => []) : listing)
    count += children.length
    if (count > MAX_ENTRIES)
      throw new Error(`it holds more than ${MAX_ENTRIES} files, far more than any export of logs`)
    for (const child of children) {
      const path = [...parts, child.name]
      if (child.isFile()) entries.push(fileEntry(join(root, ...path), path.join('/')))
      else if (child.isDirectory() && path.length < MAX_DEPTH) await visit(path)
    }
  }

  await visit([])
  return entries
}
