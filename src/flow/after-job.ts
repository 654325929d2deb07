// What `down` makes of the recording: a report on each cluster that the job had.
import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { orWarn } from '../base/log.ts'
import { analyseAndReport } from './report-cluster.ts'
import { findClusters } from '../cluster/clusters.ts'
import type { Invocation } from '../cluster/environment.ts'
import { attemptFolder, copyAddonLogs, lastAttempt, reportContext } from '../cluster/evidence.ts'
import type { RecorderResult } from '../collect/recorder/control.ts'
import { releaseLogs } from '../collect/recorder/kept-logs.ts'
import { findImageOrigins } from '../collect/image-origins.ts'
import type { JobCluster } from '../collect/job-clusters.ts'
import { Engine } from '../engine/engine.ts'
import type { Job } from '../model/job.ts'
import { type ClusterSecrets, joinedSecrets } from '../model/secrets.ts'
import { collectCluster } from './collect-cluster.ts'
import { collectFiles } from './collect-files.ts'
import { collectJob } from './collect-job.ts'
import { clustersToReport, factsOf, isFirstToReport, readJobCluster } from './job-clusters.ts'
import { restoreGreenRun } from './restore-green-run.ts'
import { SourceFinder } from './sources.ts'
import type { Budget, Upload } from './collect.ts'

const RELEASE_LIMIT_MS = 10_000
const IMAGES_LIMIT_MS = 5_000

function copyOwnLogs({ session }: Invocation, folder: string): void {
  const createLog = join(attemptFolder(session, lastAttempt(session)), 'create.log')
  if (existsSync(createLog)) copyFileSync(createLog, join(folder, 'create.log'))
  copyAddonLogs(session, folder)
}

/** Adds the cluster's Secrets to `known`. Every report includes `collect_files`, so each is redacted with them all. */
async function collectJobCluster(
  invocation: Invocation,
  cluster: JobCluster & { jobPassed: boolean },
  recorder: RecorderResult | undefined,
  budget: Budget,
  known: ClusterSecrets[],
): Promise<(job: Job, sources: SourceFinder) => Promise<unknown>> {
  const { log, session } = invocation
  const { extras } = session.state
  const { engine, name, isOwn, startedAt, jobPassed } = cluster
  const folder = session.path(`after-the-job-${name}`)
  mkdirSync(folder, { recursive: true })
  try {
    if (isOwn) copyOwnLogs(invocation, folder)
    const restoring = jobPassed ? undefined : restoreGreenRun(invocation, cluster)
    const request = { folder, resources: extras?.resources, limitMs: budget.collectMs }
    const { state, secrets } = await readJobCluster(invocation, cluster, recorder, request, collectCluster)
    if (extras && !state.recording.logsWithheld) {
      await orWarn(log, 'collect the files', () => collectFiles(log, extras.workspace, extras.files, folder))
    }
    known.push(secrets)
    const context = reportContext(invocation, folder, budget.uploadMs)
    const facts = factsOf(invocation, cluster)
    return async (job, sources) => {
      const green = await restoring
      const origins = await findImageOrigins(engine.until(AbortSignal.timeout(IMAGES_LIMIT_MS)), state, startedAt)
      await analyseAndReport(
        { ...context, facts, clusterSecrets: joinedSecrets(known) },
        { state: { ...state, ...origins }, job, green },
        sources,
      )
      rmSync(folder, { recursive: true })
    }
  } catch (error) {
    rmSync(folder, { recursive: true })
    throw error
  }
}

/** For a job that failed after `up` had done its work. */
export async function collectAfterJob(
  invocation: Invocation,
  recorder: RecorderResult | undefined,
  budget: Budget,
  jobPassed: boolean,
): Promise<Upload | undefined> {
  const { log, session, caller } = invocation
  const { scope, extras } = session.state
  if (!scope || !extras) return undefined
  const jobClusters = await clustersToReport(invocation, recorder, budget.collectMs / 2)
  if (jobClusters.length === 0) return undefined
  const search = { workspace: extras.workspace, since: scope.since, globs: extras.testReports }
  const sources = new SourceFinder(invocation, extras.workspace, caller.changedFiles)
  const collectingJob = collectJob(invocation, search, sources, caller.steps?.())
  const known = Object.values(recorder?.handover ?? {}).map(({ secrets }) => secrets)
  const uploads = await Promise.all(
    jobClusters.map((one) =>
      orWarn(log, `read the cluster "${one.name}"`, () =>
        collectJobCluster(invocation, { ...one, jobPassed }, recorder, budget, known),
      ),
    ),
  )
  const job = await collectingJob
  return async () => {
    // The job's summary names the missing permission once.
    let stepsForbidden =
      job.stepsForbidden && isFirstToReport(invocation, 'permission') ? job.stepsForbidden : undefined
    // In turn, so that their summaries do not mix.
    for (const upload of uploads.filter((one) => one !== undefined)) {
      await upload({ ...job, stepsForbidden }, sources)
      stepsForbidden = undefined
    }
  }
}

export function warnOfDeath({ log }: Invocation, { recording: { fate, until, detail } }: RecorderResult): void {
  if (fate !== 'died') return
  log.warn(
    `The recorder stopped early${until ? `, at about ${until}` : ''}${detail ? ` (${detail})` : ''}. ` +
      'What the job deleted after that is not reported.',
  )
}

/** Removes the journal, and the kept logs from the nodes that will outlive the job's clean-up. */
export async function discardRecording(invocation: Invocation, recorder: RecorderResult): Promise<void> {
  const { scope, cleanup } = invocation.session.state
  rmSync(recorder.folder, { recursive: true, force: true })
  // A later `kind-setup collect` must not take the missing recorder for a dead one.
  if (scope && existsSync(invocation.session.path()))
    invocation.session.save({ scope: { ...scope, isRecorded: false } })
  if (!scope || !recorder.clusters.some(({ isOwn, deletedAt }) => !deletedAt && !(isOwn && cleanup))) return
  const signal = AbortSignal.timeout(RELEASE_LIMIT_MS)
  await Promise.allSettled(
    scope.engines.map(async (command) => {
      const engine = new Engine({ ...invocation, signal }, command)
      const recorded = (await findClusters(engine, scope.cluster)).filter(({ nodes }) =>
        nodes.some(({ Id }) => recorder.clusters.some(({ id }) => id === Id)),
      )
      await releaseLogs(
        engine,
        recorded.flatMap(({ nodes }) => nodes),
        scope.owner,
      )
    }),
  )
}
