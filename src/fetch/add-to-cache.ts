import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { failure } from '../diagnosis/failure.ts'
import { messageOf, warn } from '../base/log.ts'
import { evictIfDamaged, type Receipt, store, type ToolId } from './cache.ts'
import { isDiskFull } from './transfer-errors.ts'
import { shownUrl } from './urls.ts'

/** Makes a verified file in a scratch folder, and says what it was verified against. */
export type Obtain = (scratch: string) => Promise<{ file: string; receipt: Receipt }>

/** Obtains a tool outside the cache and then moves it in, so that not even a killed job leaves an unverified file. */
export async function addToCache(tool: ToolId, url: string, obtain: Obtain): Promise<string> {
  let scratch: string | undefined
  try {
    scratch = await temporaryFolder()
    const { file, receipt } = await obtain(scratch)
    return await storeSomewhere(tool, file, receipt)
  } catch (error) {
    await evictIfDamaged(tool).catch(() => undefined)
    const detail = `Could not save ${tool.name} ${tool.version} from ${shownUrl(url)}: ${messageOf(error)}.`
    if (isDiskFull(error)) throw failure('disk-full', detail)
    if (!(error as NodeJS.ErrnoException).syscall) throw error
    throw failure('download-failed', detail, {
      fix: "Let the runner's user write to RUNNER_TEMP and RUNNER_TOOL_CACHE.",
    })
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true })
  }
}

/** A cache that is full or belongs to another user costs the next job a download, and need not cost this one more. */
async function storeSomewhere(tool: ToolId, file: string, receipt: Receipt): Promise<string> {
  const root = process.env.RUNNER_TOOL_CACHE
  try {
    if (root) return await store(root, tool, file, receipt)
  } catch (error) {
    if (!existsSync(file)) throw error
    warn(`Could not put ${tool.name} into the tool cache, so it is kept for this job only: ${messageOf(error)}`)
  }
  return store(await temporaryFolder(), tool, file, receipt)
}

async function temporaryFolder(): Promise<string> {
  const parent = process.env.RUNNER_TEMP || tmpdir()
  await mkdir(parent, { recursive: true })
  return mkdtemp(join(parent, 'kind-setup-tool-'))
}
