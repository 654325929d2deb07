// Writes in the layout of @actions/tool-cache, but not with its cacheFile, which empties the folder first:
// that would pull the tool from under another job that shares the cache.
import { randomUUID } from 'node:crypto'
import { constants } from 'node:fs'
import { access, chmod, copyFile, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { find } from '@actions/tool-cache'
import { hashFile } from './checksums.ts'
import { executableName } from './platform.ts'

export interface ToolId {
  name: string
  /** With its `v`. */
  version: string
}

/** Kept beside a cached tool: its checksum when it was verified, and what it was verified against. */
export interface Receipt {
  sha256: string
  vouchedBy: string
}

export interface CachedTool {
  path: string
  /** As it is now. */
  sha256?: string
  receipt?: Receipt
}

export async function findCached({ name, version }: ToolId): Promise<CachedTool | undefined> {
  const folder = process.env.RUNNER_TOOL_CACHE && find(name, version)
  if (!folder) return undefined
  const path = join(folder, executableName(name))
  const [sha256, receipt, isExecutable] = await Promise.all([
    hashFile(path),
    readFile(`${folder}.receipt`, 'utf8')
      .then((text) => JSON.parse(text) as Receipt)
      .catch(() => undefined),
    access(path, constants.X_OK).then(
      () => true,
      () => false,
    ),
  ])
  return { path, sha256: isExecutable ? sha256 : undefined, receipt }
}

/** Moves a verified file into the cache under `root`. Other jobs see the old file or the new, never a part. */
export async function store(root: string, { name, version }: ToolId, file: string, receipt: Receipt): Promise<string> {
  const folder = join(root, name, version.slice(1), process.arch)
  const path = join(folder, executableName(name))
  await mkdir(folder, { recursive: true })
  await chmod(file, 0o755)
  try {
    await rename(file, path)
  } catch {
    await replace(folder, path, (draft) => copyFile(file, draft)).catch(async (error: unknown) => {
      // Windows does not replace a program that another job is running.
      if ((await hashFile(path)) !== receipt.sha256) throw error
    })
  }
  await replace(folder, `${folder}.receipt`, (draft) => writeFile(draft, JSON.stringify(receipt)))
  await replace(folder, `${folder}.complete`, (draft) => writeFile(draft, ''))
  return path
}

/** Removes a copy that no longer matches its receipt. One that does is another job's good copy, and stays. */
export async function evictIfDamaged(tool: ToolId): Promise<void> {
  const cached = await findCached(tool)
  if (!cached || (cached.sha256 && cached.sha256 === cached.receipt?.sha256)) return
  const folder = dirname(cached.path)
  for (const path of [`${folder}.complete`, `${folder}.receipt`, cached.path])
    await rm(path, { force: true, recursive: true })
}

/** The draft lies beside the tool's folder: on the same file system, and never on `PATH`. */
async function replace(folder: string, path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(dirname(folder), `.${basename(path)}-${randomUUID()}`)
  try {
    await write(draft)
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}
