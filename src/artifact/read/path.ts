import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { messageOf } from '../../base/log.ts'
import { Unpacker, withoutPacking } from './archives.ts'
import { examine } from './artifact.ts'
import { type Entry, fileEntry, folderEntries } from './entries.ts'
import { chooseJob, type Job, jobsInLogs } from './jobs.ts'
import { asLoneLog, exportsIn, isText, nameOf, NO_LOGS } from './layout.ts'
import { readStored, Scratch } from './scratch.ts'

/** A pipe can be read only once, and a zip is read from its end. */
async function piped(bytes: AsyncIterable<unknown>, path: string, scratch: Scratch): Promise<Entry> {
  const stored = await scratch.store(bytes)
  if (stored.end === 0) throw new Error('it is empty')
  return { path, open: () => Promise.resolve(readStored(stored)) }
}

async function contentOf(path: string, name: string, scratch: Scratch, unpacker: Unpacker): Promise<Entry[] | Entry> {
  if (path === '-') return unpacker.open(await piped(process.stdin, name, scratch))
  const stats = await stat(path)
  if (stats.isDirectory()) return unpacker.openInner(await folderEntries(path))
  if (!stats.isFile()) return unpacker.open(await piped(createReadStream(path), name, scratch))
  if (stats.size === 0) throw new Error('it is empty')
  return unpacker.open(fileEntry(path, name))
}

async function jobsIn(entries: Entry[], name: string): Promise<Job[]> {
  const jobs: Job[] = []
  for (const found of exportsIn(entries, name)) {
    const output =
      found.above.length > 1 ? chooseJob(await jobsInLogs(found.above)).entries : found.above.map(asLoneLog)
    const files = [...output, ...found.entries]
    const result = await examine(files).catch((error: unknown) => {
      throw found.name === name ? error : new Error(`in ${found.name}, ${messageOf(error)}`, { cause: error })
    })
    jobs.push({ name: found.name, entries: files, result })
  }
  if (jobs.length > 0) return jobs
  // An archive of one file, whose name says nothing.
  const logs = entries.filter((entry) => isText(entry) || (entries.length === 1 && !nameOf(entry.path).includes('.')))
  if (logs.length === 0) throw new Error(NO_LOGS)
  return jobsInLogs(logs)
}

/**
 * Diagnoses a folder, an archive, one log, or `-` for standard input. `work` gets the result and the files behind it,
 * which can be read until it returns.
 */
export async function withInput<T>(path: string, work: (job: Job) => T | Promise<T>): Promise<T> {
  const name = path === '-' ? 'stdin' : basename(resolve(path))
  const scratch = new Scratch()
  try {
    const unpacker = new Unpacker(scratch)
    const content = await contentOf(path, name, scratch, unpacker)
    const job = chooseJob(
      await (Array.isArray(content) ? jobsIn(content, withoutPacking(name)) : jobsInLogs([content])),
    )
    const { unread } = unpacker
    return await work(unread.length > 0 ? { ...job, result: { ...job.result, unread } } : job)
  } finally {
    await scratch.close()
  }
}
