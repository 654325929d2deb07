// Saves what a green job's clusters looked like, for a later failed job to be compared with.
import { rm } from 'node:fs/promises'
import { unlessAborted } from '../base/context.ts'
import { formatDuration, parseDuration } from '../base/duration.ts'
import type { Log } from '../base/log.ts'
import type { Invocation } from '../cluster/environment.ts'
import { reportContext } from '../cluster/evidence.ts'
import { findImageOrigins } from '../collect/image-origins.ts'
import type { JobCluster } from '../collect/job-clusters.ts'
import { readContainerLogs, readSystemLogs } from '../collect/logs.ts'
import { OUT_OF_TIME } from '../collect/objects.ts'
import type { RecorderResult } from '../collect/recorder/control.ts'
import { findTests } from '../collect/test-reports.ts'
import { analyse } from '../findings/analyse.ts'
import { greenRunOf } from '../findings/compare/green-run.ts'
import type { GreenRunStore } from '../model/green-run.ts'
import type { Job } from '../model/job.ts'
import { joinedSecrets } from '../model/secrets.ts'
import { redactValues } from '../redact/redact.ts'
import { forShowing, redactorFor } from '../report/report.ts'
import { type Copied, copyCluster } from './collect-cluster.ts'
import { clustersToReport, factsOf, readJobCluster } from './job-clusters.ts'
import { identityOf, logSkipped } from './restore-green-run.ts'

/** What all this may add to the post step. Time spent beside the clean-up adds nothing. */
const DEFAULT_BUDGET_MS = 3_000
/** Of the budget. Only copying holds up the clean-up, and the total leaves time to stop. */
const SHARES = { copying: 0.7, readingLogs: 0.3, findingTests: 0.3, total: 0.9 }
const NOT_SAVED = 'Not saving this run for comparison'
/** What a failed job warns of, such as a report that cannot be read, is no news in a green one. */
const QUIET: Log = { info: () => undefined, warn: () => undefined, error: () => undefined }

/** Needs no cluster, so it runs beside the clean-up. It never throws. */
export type Save = (cleanUp: Promise<unknown>) => Promise<void>

interface CopiedCluster extends Copied {
  cluster: JobCluster
}

function budgetOf({ env }: Invocation): number {
  return parseDuration(env.KIND_SETUP_SAVE_TIMEOUT ?? '') ?? DEFAULT_BUDGET_MS
}

/** Holds logs that are not redacted. */
function logsFolder({ session }: Invocation, cluster = ''): string {
  return session.path('green-run', cluster)
}

async function copyClusters(invocation: Invocation, recorder?: RecorderResult): Promise<CopiedCluster[]> {
  const copyingMs = Math.round(budgetOf(invocation) * SHARES.copying)
  const giveUpAt = Date.now() + copyingMs
  const copying = (await clustersToReport(invocation, recorder, copyingMs)).map(async (cluster) => {
    const request = { folder: logsFolder(invocation, cluster.name), limitMs: Math.max(0, giveUpAt - Date.now()) }
    const copied = await readJobCluster(invocation, { ...cluster, jobPassed: true }, recorder, request, copyCluster)
    return { ...copied, cluster }
  })
  return Promise.all(copying)
}

/** Returns whether there was time for all of them. */
async function readLogs(invocation: Invocation, { cluster, state }: CopiedCluster): Promise<boolean> {
  const folder = logsFolder(invocation, cluster.name)
  const signal = AbortSignal.timeout(Math.round(budgetOf(invocation) * SHARES.readingLogs))
  const results = await Promise.allSettled([
    readContainerLogs(state, undefined, folder, signal),
    readSystemLogs(state, folder, signal),
  ])
  return results.every(({ status }) => status === 'fulfilled')
}

async function readJob(invocation: Invocation): Promise<Job> {
  const { scope, extras } = invocation.session.state
  const search = scope && extras && { workspace: extras.workspace, since: scope.since, globs: extras.testReports }
  const limitMs = budgetOf(invocation) * SHARES.findingTests
  return { steps: [], tests: search ? await findTests(invocation, { ...search, limitMs }) : [] }
}

async function saveCluster(
  invocation: Invocation,
  store: GreenRunStore,
  copied: CopiedCluster,
  readingJob: Promise<Job>,
): Promise<void> {
  const { cluster, state, secrets, hasAllLogs } = copied
  // With a part of it missing, the next failure would call old findings new. The run before is the better one then.
  const gap =
    state.engineError ?? state.apiError ?? (state.recording.logsWithheld && 'some of its Secrets are not known')
  if (gap) throw new Error(`the cluster could not be read (${gap})`)
  if (state.pods.length === 0 || state.kinds.some(({ error }) => error === OUT_OF_TIME)) {
    throw new Error('the cluster is gone, or its objects could not be read in time')
  }
  const [job, hasReadLogs, origins] = await Promise.all([
    readingJob,
    readLogs(invocation, copied),
    findImageOrigins(cluster.engine, state, cluster.startedAt),
  ])
  const redact = forShowing(redactorFor({ ...reportContext(invocation, ''), clusterSecrets: secrets }))
  // Redacted as a failed job's input is, so that the same error gives the same hash.
  const { facts, ...input } = redactValues(
    { state: { ...state, ...origins }, job, facts: factsOf(invocation, cluster) },
    redact,
  )
  const run = greenRunOf(analyse(input), facts)
  run.isPartial ||= !hasAllLogs || !hasReadLogs
  await store.save(identityOf(invocation, cluster), run, invocation.signal)
}

async function saveClusters(invocation: Invocation, store: GreenRunStore, clusters: CopiedCluster[]): Promise<void> {
  const readingJob = readJob(invocation)
  // A test's name can hold a Secret of any of the clusters.
  const secrets = joinedSecrets(clusters.map((one) => one.secrets))
  const saving = clusters.map((one) => saveCluster(invocation, store, { ...one, secrets }, readingJob))
  await Promise.all([readingJob, ...saving])
}

/** Copies from the clusters now, if this job is one to compare with. It never throws. */
export async function prepareGreenRun(invocation: Invocation, recorder?: RecorderResult): Promise<Save | undefined> {
  const { log, session, caller } = invocation
  const store = caller.greenRuns
  if (!session.state.extras?.compare || !store?.isOnDefaultBranch) return undefined
  if (store.unavailable) return void logSkipped(log, NOT_SAVED, store.unavailable)

  const late = new AbortController()
  const tooLong = new Error(`it would take over ${formatDuration(budgetOf(invocation))}`)
  const stopAfter = (ms: number): NodeJS.Timeout => setTimeout(() => late.abort(tooLong), ms).unref()
  const quiet = { ...invocation, log: QUIET, signal: AbortSignal.any([invocation.signal, late.signal]) }
  const skip = (error: unknown): void => logSkipped(log, NOT_SAVED, error)

  const giveUpAt = Date.now() + budgetOf(invocation) * SHARES.total
  const timer = stopAfter(giveUpAt - Date.now())
  const clusters = await unlessAborted(copyClusters(quiet, recorder), quiet.signal).catch(skip)
  clearTimeout(timer)
  const leftMs = Math.max(0, giveUpAt - Date.now())
  const removeLogs = (): Promise<void> =>
    rm(logsFolder(invocation), { recursive: true, force: true }).catch(() => undefined)
  if (!clusters?.length) return removeLogs

  return async (cleanUp) => {
    void cleanUp.finally(() => stopAfter(leftMs))
    const saving = unlessAborted(saveClusters(quiet, store, clusters), quiet.signal)
    await saving.then(() => log.info('Saved this run, for failed ones to be compared with'), skip)
    await removeLogs()
  }
}
