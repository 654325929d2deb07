// What `down` makes of the recording: a report on each cluster that the job had.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { orWarn } from '../base/log.ts'
import { reportCluster } from '../bundle/report.ts'
import type { Access } from '../cluster/api.ts'
import { findClusters } from '../cluster/clusters.ts'
import type { Use } from '../cluster/environment.ts'
import { attemptFolder, copyAddonLogs, lastAttempt, reportContext } from '../cluster/evidence.ts'
import type { Tape } from '../cluster/recorder/control.ts'
import { releaseLogs } from '../cluster/recorder/kept-logs.ts'
import { NOT_RECORDED, playBack } from '../cluster/recorder/playback.ts'
import { findSubjects, type Subject } from '../cluster/subjects.ts'
import { Engine } from '../engine/engine.ts'
import type { NamedValue } from '../model/secrets.ts'
import { collectCluster } from './collect-cluster.ts'
import { collectFiles } from './collect-files.ts'
import type { Budget, Upload } from './collect.ts'

const MAX_CLUSTERS_REPORTED = 5
const RELEASE_LIMIT_MS = 10_000

/** Two uses with `install_only` in one job both find a script's cluster. The first to ask reports on it. */
function isMineToReport({ session }: Use, { id, isOwn }: Subject): boolean {
  if (isOwn) return true
  const claim = session.path('..', `reported-${id}`)
  if (!existsSync(claim)) writeFileSync(claim, session.record.id)
  return readFileSync(claim, 'utf8') === session.record.id
}

function copyOwnLogs({ session }: Use, folder: string): void {
  const createLog = join(attemptFolder(session, lastAttempt(session)), 'create.log')
  if (existsSync(createLog)) copyFileSync(createLog, join(folder, 'create.log'))
  copyAddonLogs(session, folder)
}

/** Adds its Secrets to `known`, by which every cluster's report is redacted: each holds the job's files. */
async function collectSubject(
  use: Use,
  subject: Subject,
  tape: Tape | undefined,
  budget: Budget,
  known: NamedValue[][],
): Promise<Upload> {
  const { log, session } = use
  const { id: owner, extras } = session.record
  const { engine, name, nodes, isOwn, startedAt, deletedAt, engineError } = subject
  const folder = session.path(`after-the-job-${name}`)
  mkdirSync(folder, { recursive: true })
  try {
    if (isOwn) copyOwnLogs(use, folder)
    const endedAt = deletedAt ?? new Date().toISOString()
    const [{ state, secrets }] = await Promise.all([
      collectCluster(engine, {
        name,
        folder,
        nodes,
        access: isOwn && (nodes.length > 0 || engineError) ? session.read<Access>('access.json') : undefined,
        recorded: tape ? await playBack(tape, owner, subject.id, folder) : NOT_RECORDED,
        known: { startedAt, endedAt, engineError, cloudProvider: isOwn && extras?.cloudProvider },
        resources: extras?.resources,
        limitMs: budget.collectMs,
      }),
      extras && orWarn(log, 'collect the files', () => collectFiles(log, extras.workspace, extras.files, folder)),
    ])
    known.push(secrets.secrets ?? [])
    const context = reportContext(use, folder, budget.uploadMs)
    // The plan describes only the cluster that was made from it.
    const facts = isOwn ? context.facts : { host: context.facts.host }
    return () => {
      const clusterSecrets = { ...secrets, secrets: known.flat() }
      return reportCluster({ ...context, facts, clusterSecrets }, state).finally(() =>
        rmSync(folder, { recursive: true }),
      )
    }
  } catch (error) {
    rmSync(folder, { recursive: true })
    throw error
  }
}

/** For a job that failed after `up` had done its work. */
export async function collectAfterJob(use: Use, tape: Tape | undefined, budget: Budget): Promise<Upload | undefined> {
  const { log, session } = use
  const { scope } = session.record
  if (!scope) return undefined
  const engines = scope.engines.map((engine) => ({
    ...engine,
    deadlineMs: Math.min(engine.deadlineMs, budget.collectMs / 2),
  }))
  const subjects = (await findSubjects(use, { ...scope, engines }, tape)).filter((one) => isMineToReport(use, one))
  if (subjects.length === 0) log.info('There is no cluster of this job to report on')
  for (const { name } of subjects.splice(0, subjects.length - MAX_CLUSTERS_REPORTED)) {
    log.info(`Not reading the cluster "${name}": only the last ${MAX_CLUSTERS_REPORTED} are reported on`)
  }
  const known = Object.values(tape?.handover ?? {}).map(({ secrets }) => secrets)
  const uploads = await Promise.all(
    subjects.map((one) =>
      orWarn(log, `read the cluster "${one.name}"`, () => collectSubject(use, one, tape, budget, known)),
    ),
  )
  return async () => {
    // In turn, so that their summaries do not mix.
    for (const upload of uploads) await upload?.()
  }
}

export function warnOfDeath({ log }: Use, { recording: { fate, until, detail } }: Tape): void {
  if (fate !== 'died') return
  log.warn(
    `The recorder stopped early${until ? `, at about ${until}` : ''}${detail ? ` (${detail})` : ''}. ` +
      'What the job deleted after that is not reported, and Secrets that it deleted are no longer known to redaction.',
  )
}

/** Removes the journal, and the kept logs from the nodes that will outlive the job's clean-up. */
export async function discardRecording(use: Use, tape: Tape): Promise<void> {
  const { scope, cleanup } = use.session.record
  rmSync(tape.folder, { recursive: true, force: true })
  if (!scope || !tape.clusters.some(({ isOwn, deletedAt }) => !deletedAt && !(isOwn && cleanup))) return
  const signal = AbortSignal.timeout(RELEASE_LIMIT_MS)
  await Promise.allSettled(
    scope.engines.map(async (command) => {
      const engine = new Engine({ ...use, signal }, command)
      const recorded = (await findClusters(engine, scope.cluster)).filter(({ nodes }) =>
        nodes.some(({ Id }) => tape.clusters.some(({ id }) => id === Id)),
      )
      await releaseLogs(
        engine,
        recorded.flatMap(({ nodes }) => nodes),
        scope.owner,
      )
    }),
  )
}
