import { open, stat } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { examine, type Examination } from './artifact.ts'
import { diagnoseLogs } from './diagnose.ts'
import { type Entry, fileEntry, folderEntries } from './entries.ts'
import { unwrapped } from './layout.ts'

async function packing(file: string): Promise<'zip' | 'other' | undefined> {
  const handle = await open(file)
  try {
    const start = (await handle.read(Buffer.alloc(262), 0, 262, 0)).buffer.toString('latin1')
    if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) return 'zip'
    const others = ['\x1f\x8b', '\x28\xb5\x2f\xfd', '\xfd7zXZ', '7z\xbc\xaf']
    return others.some((magic) => start.startsWith(magic)) || start.endsWith('ustar') ? 'other' : undefined
  } finally {
    await handle.close()
  }
}

/** Diagnoses a folder, a zip or one log, told apart by what they hold and not by their names. */
export async function examinePath(path: string): Promise<Examination> {
  const stats = await stat(path)
  const name = basename(resolve(path))
  if (stats.isDirectory()) return examine(unwrapped(await folderEntries(path), name))
  // A pipe, such as /dev/stdin, can be read only once.
  const packed = stats.isFile() ? await packing(path) : undefined
  if (packed === 'other') throw new Error('it is an archive, but not a zip; unpack it and name the folder')
  if (packed === 'zip') {
    const { withZipEntries } = await import('./zip.ts')
    return withZipEntries(path, stats.size, (entries) => examine(unwrapped(entries, name.replace(/\.zip$/i, ''))))
  }
  if (stats.isFile() && stats.size === 0) throw new Error('it is empty')
  return { ...(await diagnoseLogs([fileEntry(path, name)])), findings: [] }
}

/** Gives `use` the files of an artifact, packed or not. */
export async function withInput<T>(path: string, use: (job: { entries: Entry[] }) => Promise<T>): Promise<T> {
  const stats = await stat(path)
  const open = (entries: Entry[]): Promise<T> => use({ entries: unwrapped(entries, basename(path)) })
  if (stats.isDirectory()) return open(await folderEntries(path))
  return (await import('./zip.ts')).withZipEntries(path, stats.size, open)
}
