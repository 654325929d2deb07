import { rmSync } from 'node:fs'
import { ADDONS } from '../addons/index.ts'
import { killTrackedChildren, stopProcess } from '../base/children.ts'
import { messageOf, orWarn } from '../base/log.ts'
import type { Invocation } from '../cluster/environment.ts'
import { unmergeKubeconfig } from '../cluster/kubeconfig.ts'
import { askRecorder, type RecorderResult } from '../collect/recorder/control.ts'
import { awaitCreations, removeOwned } from '../cluster/remove.ts'
import { isSharedWithOthers, leaveShare } from '../cluster/sharing.ts'
import { kindNetwork } from '../engine/containers.ts'
import { Engine } from '../engine/engine.ts'
import type { Undo } from '../model/session.ts'
import { collectInterrupted, type Upload } from './collect.ts'
import { warnOfOldDefaultName } from './old-default-name.ts'
import { prepareGreenRun } from './save-green-run.ts'
import { collectAfterJob, discardRecording, warnOfDeath } from './after-job.ts'

const BUDGET = { collectMs: 60_000, uploadMs: 90_000 }
const BUDGET_AFTER_CANCEL = { collectMs: 25_000, uploadMs: 45_000 }

/** In a container job the runner's cancel does not reach main, which would go on creating what we remove. */
async function stopUp({ log, session }: Invocation): Promise<void> {
  if (await stopProcess(session.state.maker)) log.info('Stopped the main step, which was still running')
}

async function collect(
  invocation: Invocation,
  jobStatus: string,
  recorder?: RecorderResult,
): Promise<Upload | undefined> {
  const { phase, report } = invocation.session.state
  // Every cancel reaches main as SIGINT. Only the job's status tells that a green job cancelled its own background step.
  const jobPassed = jobStatus !== 'failure' && jobStatus !== 'cancelled'
  if (jobPassed && report.logs !== 'always') return undefined
  const budget = jobStatus === 'cancelled' ? BUDGET_AFTER_CANCEL : BUDGET
  return phase === 'working'
    ? collectInterrupted(invocation, budget)
    : collectAfterJob(invocation, recorder, budget, jobPassed)
}

async function undo(invocation: Invocation, engine: Engine, step: Undo): Promise<unknown> {
  const { session } = invocation
  const owner = session.state.id
  switch (step.what) {
    case 'containers':
      await awaitCreations(engine, session)
      return removeOwned(engine, owner, (name) => isSharedWithOthers(session, name))
    case 'share':
      return leaveShare(invocation, engine, step.container)
    case 'attachment':
      return engine.run(['network', 'disconnect', kindNetwork(engine), step.container])
    case 'kubeconfig':
      return unmergeKubeconfig(step.merged)
    case 'addon':
      return ADDONS.find(({ name }) => name === step.name)?.undo?.(owner)
  }
}

/** Undoes what this invocation did, newest first, and nothing else. Returns false if that should fail the job. */
async function cleanUp(invocation: Invocation): Promise<boolean> {
  const { log, session } = invocation
  const { madeIn, engine: command, cleanup, ignoreFailedClean } = session.state
  if (!command) return true
  if (!cleanup) {
    log.info('Leaving the cluster in place, since `cleanup` is false')
    return true
  }
  // A cancel must not stop the clean-up.
  const engine = new Engine(invocation, command).until(new AbortController().signal)
  const problems: string[] = []
  for (const step of session.state.undo.toReversed()) {
    await undo(invocation, engine, step).catch((error: unknown) => problems.push(messageOf(error)))
  }
  const message = `Could not clean up: ${problems.join('\n')}`
  if (problems.length === 0) log.info(`Removed what ${madeIn === 'job' ? 'the action' : '`kind-setup up`'} created`)
  else if (ignoreFailedClean) log.warn(message)
  else log.error(message)
  return problems.length === 0 || ignoreFailedClean
}

/** Reports on the cluster if the job's status calls for it, and removes what `up` made. Returns whether it worked. */
export async function down(invocation: Invocation, jobStatus: string): Promise<boolean> {
  const { log, session } = invocation
  await orWarn(log, 'stop the main step', () => stopUp(invocation))
  session.load()
  const recorder = await orWarn(log, 'stop the recorder', () => askRecorder(session, 'stop'))
  // Kill children only now: the recorder is one, and had to send its data first.
  await orWarn(log, "stop the main step's commands", () => killTrackedChildren(session.path('children')))
  if (recorder) warnOfDeath(invocation, recorder)
  if (jobStatus === 'failure') await orWarn(log, 'read the workflow', () => warnOfOldDefaultName(invocation))
  const saveGreenRun = jobStatus === 'success' ? await prepareGreenRun(invocation, recorder) : undefined
  const upload = await orWarn(log, 'collect the evidence', () => collect(invocation, jobStatus, recorder))
  if (recorder) await orWarn(log, 'remove the recording', () => discardRecording(invocation, recorder))
  const cleaning = cleanUp(invocation)
  const [cleaned] = await Promise.all([cleaning, upload?.(), saveGreenRun?.(cleaning)])
  await orWarn(log, 'mark the job as finished', () => rmSync(session.marker, { force: true }))
  return cleaned
}
