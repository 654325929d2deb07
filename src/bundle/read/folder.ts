import { createReadStream } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Entry } from './entry.ts'
import { MAX_DEPTH, MAX_ENTRIES } from './limits.ts'

export function fileEntry(file: string, path: string): Entry {
  return { path, open: () => Promise.resolve(createReadStream(file)) }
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
