// Keeps green runs in the Actions cache: one entry for each run of a workflow's job, matrix leg and cluster.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { lstat, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { safeParse } from 'valibot'
import { callToolkit, type ToolkitOptions } from '../base/toolkit/call.ts'
import { GREEN_RUN } from '../findings/compare/schema.ts'
import {
  type ClusterIdentity,
  GREEN_RUN_FORMAT,
  type GreenRun,
  type GreenRunStore,
  MAX_GREEN_RUN_BYTES,
} from '../model/green-run.ts'

/** Relative, since the cache matches only entries that were saved under the same path. */
const FILE = 'green-run.json'
const DEADLINE_MS = 10_000
/** These events run on the default branch's ref, but often test a pull request's code. */
const FOREIGN_EVENT = /^(?:pull_request|issue_comment|workflow_run)/
/** A run's id or a commit, which keep clusters apart on a shared runner. */
const UNIQUE_PART = /[\da-f]{7,}/g
/** The client does not throw. It prints why it failed, with one of these words. */
const COMPLAINT = /^(?:::(?:warning|error)::)?(.*\b(?:[Ff]ailed|skipped|Unable)\b.*)/

function isOnDefaultBranch({ GITHUB_EVENT_NAME = '', GITHUB_EVENT_PATH = '', GITHUB_REF }: NodeJS.ProcessEnv): boolean {
  if (GITHUB_EVENT_NAME === 'schedule') return true
  try {
    const event = JSON.parse(readFileSync(GITHUB_EVENT_PATH, 'utf8')) as { repository: { default_branch: string } }
    return GITHUB_REF === `refs/heads/${event.repository.default_branch}` && !FOREIGN_EVENT.test(GITHUB_EVENT_NAME)
  } catch {
    return false
  }
}

async function readGreenRun(file: string): Promise<GreenRun> {
  const stats = await lstat(file)
  if (!stats.isFile() || stats.size > MAX_GREEN_RUN_BYTES) throw new Error('it is not a file of the allowed size')
  const { success, output } = safeParse(GREEN_RUN, JSON.parse(await readFile(file, 'utf8')))
  if (!success) throw new Error('it has another format')
  return output
}

export class CachedGreenRuns implements GreenRunStore {
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly matrix: string | undefined,
    /** Gets a scratch folder for each call. */
    private readonly folder: string,
  ) {}

  /** Asked here and not of the client, which takes a while to load. */
  get unavailable(): string | undefined {
    const { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_SERVICE_V2, ACTIONS_RESULTS_URL, ACTIONS_CACHE_URL } = this.env
    const address = (ACTIONS_CACHE_SERVICE_V2 && ACTIONS_RESULTS_URL) || ACTIONS_CACHE_URL
    return ACTIONS_RUNTIME_TOKEN && address ? undefined : 'this runner offers no cache service'
  }

  get isOnDefaultBranch(): boolean {
    return isOnDefaultBranch(this.env)
  }

  save(cluster: ClusterIdentity, run: GreenRun, signal: AbortSignal): Promise<void> {
    const { GITHUB_RUN_ID: runId, GITHUB_RUN_ATTEMPT } = this.env
    const key = `${this.prefixesOf(cluster)[0]}${runId}-${GITHUB_RUN_ATTEMPT}`
    return this.inScratchFolder(signal, async (options, file) => {
      await writeFile(file, JSON.stringify({ ...run, runId }))
      if ((await callToolkit(options, 'cache', 'saveCache', [FILE], key)) === -1) throw new Error('it was refused')
    })
  }

  restore(cluster: ClusterIdentity, signal: AbortSignal): Promise<GreenRun> {
    const prefixes = this.prefixesOf(cluster)
    return this.inScratchFolder(signal, async (options, file) => {
      const key = await callToolkit(options, 'cache', 'restoreCache', [FILE], prefixes[0], prefixes)
      if (!key) throw new Error('the cache has none for this job')
      // The error would quote the entry.
      const run = await readGreenRun(file).catch(() => Promise.reject(new Error('the cached one cannot be read')))
      const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = this.env
      return { ...run, url: run.runId && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${run.runId}` }
    })
  }

  /** The preferred one first. The cache answers a prefix with its newest entry. */
  private prefixesOf({ name, kubernetesVersion = 'any' }: ClusterIdentity): [string, string] {
    const { GITHUB_WORKFLOW_REF, GITHUB_WORKFLOW, GITHUB_JOB } = this.env
    const workflow = GITHUB_WORKFLOW_REF?.split('@')[0] ?? GITHUB_WORKFLOW
    const identity = JSON.stringify([workflow, GITHUB_JOB, this.matrix, name.replace(UNIQUE_PART, '')])
    const prefix = `kind-setup-green-${GREEN_RUN_FORMAT}-${createHash('sha256').update(identity).digest('hex').slice(0, 16)}-`
    return [`${prefix}${kubernetesVersion}-`, prefix]
  }

  /** The client packs and unpacks in its workspace, so it gets one of its own. Its complaint explains a failure best. */
  private async inScratchFolder<T>(
    signal: AbortSignal,
    work: (options: ToolkitOptions, file: string) => Promise<T>,
  ): Promise<T> {
    const cwd = await mkdtemp(join(this.folder, 'cache-'))
    const env = { ...this.env, GITHUB_WORKSPACE: cwd, RUNNER_TEMP: cwd }
    let complaint: string | undefined
    const onLine = (line: string): void => void (complaint ??= COMPLAINT.exec(line)?.[1])
    try {
      return await work({ env, cwd, signal, onLine, deadlineMs: DEADLINE_MS }, join(cwd, FILE))
    } catch (error) {
      throw complaint ? new Error(complaint, { cause: error }) : error
    } finally {
      await rm(cwd, { recursive: true, force: true })
    }
  }
}
