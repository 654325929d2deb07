import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { access, chmod, constants, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Context } from '../base/context.ts'
import { messageOf } from '../base/log.ts'
import { callToolkit, type ToolkitOptions } from '../base/toolkit/call.ts'
import { failure } from '../diagnosis/failure.ts'
import { hashFile, isDiskFull, temporaryFolder } from './files.ts'
import { executableName, shownUrl } from './urls.ts'

const LOCAL_DEADLINE_MS = 60_000

export interface Tool {
  name: string
  /** With its `v`. */
  version: string
  url: string
  /** What it is verified against. A receipt of an earlier job that says the same spares asking again. */
  vouchedBy: string
  /** The program's checksum, where that is known beforehand. */
  sha256?: string
}

/** Makes a verified file in a scratch folder. `cached` is a copy that nothing vouches for. */
type Obtain = (scratch: string, cached?: string) => Promise<{ file: string; sha256: string }>

/** Kept beside a cached tool: its checksum when it was verified, and what it was verified against. */
type Receipt = Pick<Tool, 'sha256' | 'vouchedBy'>

/** The cache's copy if it is intact. Else one is obtained outside, so that not even a killed job caches a bad file. */
export async function cachedOrObtained(context: Context, tool: Tool, obtain: Obtain): Promise<string> {
  const { name, version, vouchedBy } = tool
  const cached = await findCached(context, tool)
  const remembered = cached?.receipt?.vouchedBy === vouchedBy ? cached.receipt.sha256 : undefined
  if (cached?.sha256 && cached.sha256 === (tool.sha256 ?? remembered)) {
    context.log.info(`${name} ${version}: verified the copy in the tool cache.`)
    return cached.path
  }
  let scratch: string | undefined
  try {
    scratch = await temporaryFolder(context)
    const { file, sha256 } = await obtain(scratch, cached?.path)
    await chmod(file, 0o755)
    return await store(context, tool, file, sha256).catch((error: unknown) => keepForJob(context, tool, file, error))
  } catch (error) {
    await evictIfDamaged(context, tool).catch(() => undefined)
    if (!(error as NodeJS.ErrnoException).syscall) throw error
    const detail = `Could not save ${name} ${version} from ${shownUrl(tool.url)}: ${messageOf(error)}.`
    if (isDiskFull(error)) throw failure('disk-full', detail)
    throw failure('download-failed', detail, {
      fix: "Let the runner's user write to RUNNER_TEMP and RUNNER_TOOL_CACHE.",
    })
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Outside a runner, the cache is in the user's own cache folder. */
function cacheFolder({ env }: Context): string {
  return (
    env.RUNNER_TOOL_CACHE || join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), '.cache'), 'kind-setup', 'tools')
  )
}

/** For the toolkit's calls that touch only this machine's files. */
export function localOptions(context: Context): ToolkitOptions {
  const env = { ...context.env, RUNNER_TOOL_CACHE: cacheFolder(context) }
  return { env, signal: context.signal, deadlineMs: LOCAL_DEADLINE_MS }
}

/** The toolkit's layout, which its `find` reads too. Knowing it spares a warm run the toolkit's worker. */
function entryOf(context: Context, { name, version }: Tool): string {
  return join(cacheFolder(context), name, version.slice(1), process.arch)
}

async function findCached(
  context: Context,
  tool: Tool,
): Promise<{ path: string; sha256?: string; receipt?: Receipt } | undefined> {
  const folder = entryOf(context, tool)
  if (!existsSync(`${folder}.complete`)) return undefined
  const path = join(folder, executableName(tool.name))
  const sha256 = await access(path, constants.X_OK)
    .then(() => hashFile(path))
    .catch(() => undefined)
  const receipt = await readFile(`${folder}.receipt`, 'utf8')
    .then((text) => JSON.parse(text) as Receipt)
    .catch(() => undefined)
  return { path, sha256, receipt }
}

/**
 * cacheFile empties the entry first, which would pull the tool from under another job. So it fills an entry of our
 * own, whose parts are then renamed into place: other jobs see the old file or the new, never a part.
 */
async function store(context: Context, tool: Tool, file: string, sha256: string): Promise<string> {
  const { name, version, vouchedBy } = tool
  const program = executableName(name)
  const folder = entryOf(context, tool)
  const draftName = `.draft-${randomUUID()}`
  const draft = join(dirname(folder), draftName)
  const path = join(folder, program)
  try {
    await callToolkit(localOptions(context), 'toolCache', 'cacheFile', file, program, name, version, draftName)
    await writeFile(`${draft}.receipt`, JSON.stringify({ sha256, vouchedBy }))
    await mkdir(folder, { recursive: true })
    await rename(join(draft, program), path).catch(async (error: unknown) => {
      // Windows does not replace a program that another job is running.
      if ((await hashFile(path)) !== sha256) throw error
    })
    for (const part of ['.receipt', '.complete']) await rename(draft + part, folder + part)
    return path
  } finally {
    await removeEntry(draft).catch(() => undefined)
  }
}

/** A cache that is full or belongs to another user costs the next job a download, and need not cost this one more. */
async function keepForJob(context: Context, { name }: Tool, file: string, error: unknown): Promise<string> {
  context.signal.throwIfAborted()
  context.log.warn(`Could not put ${name} into the tool cache, so it is kept for this job only: ${messageOf(error)}`)
  const path = join(await temporaryFolder(context), executableName(name))
  await rename(file, path)
  return path
}

/** Removes a copy that no longer matches its receipt. One that does is another job's good copy, and stays. */
async function evictIfDamaged(context: Context, tool: Tool): Promise<void> {
  const cached = await findCached(context, tool)
  if (cached && !(cached.sha256 && cached.sha256 === cached.receipt?.sha256)) await removeEntry(dirname(cached.path))
}

async function removeEntry(folder: string): Promise<void> {
  for (const part of ['.complete', '.receipt', '']) await rm(folder + part, { recursive: true, force: true })
}
