import { lstat, readdir } from 'node:fs/promises'
import { sep } from 'node:path'
import type { Manifest } from '../format.ts'

export interface LogFile {
  /** Bytes, because a name need not be UTF-8. */
  path: Buffer
  /** Relative to the folder, with forward slashes. */
  name: string
  size: number
}

export interface Listing {
  files: LogFile[]
  omitted: Manifest['omitted']
}

export function reasonOf(error: unknown): string {
  return `could not be copied (${(error as NodeJS.ErrnoException).code ?? String(error)})`
}

/** The regular files below `folder`, shallow ones first. No link is followed, not even `folder` itself. */
export async function listLogFiles(folder: string): Promise<Listing> {
  const listing: Listing = { files: [], omitted: [] }
  const queue = [{ path: Buffer.from(folder), name: '' }]
  for (const { path, name } of queue) {
    try {
      const stats = await lstat(path)
      if (stats.isDirectory()) {
        for (const child of (await readdir(path, 'buffer')).sort((a, b) => a.compare(b))) {
          const childName = name ? `${name}/${child.toString()}` : child.toString()
          queue.push({ path: Buffer.concat([path, Buffer.from(sep), child]), name: childName })
        }
      } else if (stats.isFile() && name) {
        listing.files.push({ path, name, size: stats.size })
      } else {
        listing.omitted.push({ file: name || '.', reason: stats.isSymbolicLink() ? 'a link' : 'not a regular file' })
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code !== 'ENOENT') listing.omitted.push({ file: name || '.', reason: reasonOf(error) })
    }
  }
  return listing
}
