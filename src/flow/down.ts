import { rmSync } from 'node:fs'
import { ADDONS } from '../addons/index.ts'
import { killRecordedChildren, stopProcess } from '../base/children.ts'
import { messageOf, orWarn } from '../base/log.ts'
import type { Use } from '../cluster/environment.ts'
import { unmergeKubeconfig } from '../cluster/kubeconfig.ts'
import { stopRecorder, type Tape } from '../cluster/recorder/control.ts'
import { awaitCreations, removeOwned } from '../cluster/remove.ts'
import { isSharedWithOthers, leaveShare } from '../cluster/sharing.ts'
import { kindNetwork } from '../engine/containers.ts'
import { Engine } from '../engine/engine.ts'
import type { Undo } from '../model/session.ts'
import { collectInterrupted, type Upload } from './collect.ts'
import { warnOfOldDefaultName } from './old-default-name.ts'
import { collectAfterJob, discardRecording, warnOfDeath } from './record.ts'

const BUDGET = { collectMs: 60_000, uploadMs: 90_000 }
const BUDGET_AFTER_CANCEL = { collectMs: 25_000, uploadMs: 45_000 }

/** In a container job the runner's cancel does not reach main, which would go on creating what we remove. */
async function stopUp({ log, session }: Use): Promise<void> {
  if (await stopProcess(session.record.maker)) log.info('Stopped the main step, which was still running')
}

async function collect(use: Use, jobStatus: string, tape?: Tape): Promise<Upload | undefined> {
  const { phase, report, dismissed } = use.session.record
  const budget = jobStatus === 'cancelled' ? BUDGET_AFTER_CANCEL : BUDGET
  const wanted = jobStatus === 'failure' || jobStatus === 'cancelled' || report.logs === 'always'
  if (phase === 'working') return wanted || !dismissed ? collectInterrupted(use, budget) : undefined
  return wanted ? collectAfterJob(use, tape, budget) : undefined
}

async function undo(use: Use, engine: Engine, step: Undo): Promise<unknown> {
  const { session } = use
  const owner = session.record.id
  switch (step.what) {
    case 'containers':
      await awaitCreations(engine, session)
      return removeOwned(engine, owner, (name) => isSharedWithOthers(session, name))
    case 'share':
      return leaveShare(use, engine, step.container)
    case 'attachment':
      return engine.run(['network', 'disconnect', kindNetwork(engine), step.container])
    case 'kubeconfig':
      return unmergeKubeconfig(step.merged)
    case 'addon':
      return ADDONS.find(({ name }) => name === step.name)?.undo?.(owner)
  }
}

/** Undoes what this use did, newest first, and nothing else. Returns false if that should fail the job. */
async function cleanUp(use: Use): Promise<boolean> {
  const { log, session } = use
  const { madeIn, engine: command, cleanup, ignoreFailedClean } = session.record
  if (!command) return true
  if (!cleanup) {
    log.info('Leaving the cluster in place, since `cleanup` is false')
    return true
  }
  // A cancel must not stop the clean-up.
  const engine = new Engine(use, command).until(new AbortController().signal)
  const problems: string[] = []
  for (const step of session.record.undo.toReversed()) {
    await undo(use, engine, step).catch((error: unknown) => problems.push(messageOf(error)))
  }
  const message = `Could not clean up: ${problems.join('\n')}`
  if (problems.length === 0) log.info(`Removed what ${madeIn === 'job' ? 'the action' : '`kind-setup up`'} created`)
  else if (ignoreFailedClean) log.warn(message)
  else log.error(message)
  return problems.length === 0 || ignoreFailedClean
}

/** Reports on the cluster if the job's status calls for it, and removes what `up` made. Returns whether it worked. */
export async function down(use: Use, jobStatus: string): Promise<boolean> {
  const { log, session } = use
  await orWarn(log, 'stop the main step', () => stopUp(use))
  session.load()
  const tape = await orWarn(log, 'stop the recorder', () => stopRecorder(session))
  // The recorder is one of them, and had to hand over first.
  await orWarn(log, "stop the main step's commands", () => killRecordedChildren(session.path('children')))
  if (tape) warnOfDeath(use, tape)
  if (jobStatus === 'failure') await orWarn(log, 'read the workflow', () => warnOfOldDefaultName(use))
  const upload = await orWarn(log, 'collect the evidence', () => collect(use, jobStatus, tape))
  if (tape) await orWarn(log, 'remove the recording', () => discardRecording(use, tape))
  const [cleaned] = await Promise.all([cleanUp(use), upload?.()])
  await orWarn(log, 'mark the job as finished', () => rmSync(session.marker, { force: true }))
  return cleaned
}
