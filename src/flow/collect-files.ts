// The `collect_files` input: files of the workspace, for the artifact.
import { copyFile, link, mkdir, realpath } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import { orWarn, type Log } from '../base/log.ts'

/** Leaves room in the artifact for the cluster's logs. */
const MAX_FILES = 400

async function add(workspace: string, name: string, folder: string): Promise<void> {
  const source = await realpath(join(workspace, name))
  if (!source.startsWith(workspace + sep)) throw new Error('a link leads out of the workspace')
  const target = join(folder, 'files', name)
  await mkdir(dirname(target), { recursive: true })
  // However large the file, a link costs nothing, and the artifact takes only its ends.
  await link(source, target).catch(() => copyFile(source, target))
}

export async function collectFiles(log: Log, from: string, patterns: string[], folder: string): Promise<void> {
  if (patterns.length === 0) return
  const { glob } = await import('tinyglobby')
  const workspace = await realpath(from)
  const names = (await glob(patterns, { cwd: workspace, followSymbolicLinks: false })).sort()
  if (names.length === 0) log.warn(`collect_files: no file in the workspace matches ${patterns.join(', ')}`)
  if (names.length > MAX_FILES) log.warn(`collect_files: ${names.length} files match. The first ${MAX_FILES} are kept.`)
  for (const name of names.slice(0, MAX_FILES)) await orWarn(log, `collect ${name}`, () => add(workspace, name, folder))
}
