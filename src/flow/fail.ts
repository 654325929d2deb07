import { once } from 'node:events'
import {
  appendToCreateLog,
  attemptFolder,
  nestAttempts,
  lastAttempt,
  noteEarlyEnd,
  reportContext,
} from '../cluster/evidence.ts'
import { exportAttemptLogs } from '../collect/export.ts'
import { removeNodes } from '../cluster/remove.ts'
import { diagnosisOf, SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { Engine } from '../engine/engine.ts'
import { PullFailure } from '../engine/pull.ts'
import { reportFailure } from '../report/report.ts'
import { messageOf, orWarn } from '../base/log.ts'
import type { Invocation } from '../cluster/environment.ts'
import { showTimings } from '../base/timeline.ts'

/** Tells post that the evidence is complete, and what it showed. */
export const FAILURE_FILE = 'failure.json'

function diagnosisFor(error: unknown): Diagnosis {
  if (error instanceof SetupFailure) return error.diagnosis
  const detail = messageOf(error)
  if (/ENOSPC|no space left on device/.test(detail)) return diagnosisOf('disk-full', detail)
  if (/Cannot connect to the Docker daemon|failed to connect to the docker API/.test(detail)) {
    return diagnosisOf('runtime-unavailable', detail)
  }
  return diagnosisOf('unknown', detail, { confidence: 'likely' })
}

/** For a failure outside kind's own work, which the attempts have not collected evidence of. */
async function collectLate(invocation: Invocation, error: unknown, { detail }: Diagnosis): Promise<void> {
  const { session } = invocation
  const folder = attemptFolder(session, lastAttempt(session))
  if (error instanceof PullFailure) appendToCreateLog(folder, error.log)
  appendToCreateLog(folder, `kind-setup: failed: ${detail}`)
  const { engine } = session.state
  if (engine) await exportAttemptLogs(session, new Engine(invocation, engine), folder, engine.deadlineMs)
}

/** Reports the failure that ends the main step, and removes the nodes meanwhile. */
export async function fail(invocation: Invocation, error: unknown): Promise<void> {
  const { log, signal, session, caller } = invocation
  const diagnosis = diagnosisFor(error)
  await orWarn(log, 'set failure_cause', () => caller.setOutputs({ failure_cause: diagnosis.cause }))
  const explained = session.attempts.at(-1)?.diagnosis === diagnosis
  if (!explained) await orWarn(log, 'collect the logs', () => collectLate(invocation, error, diagnosis))
  const latest = lastAttempt(session)
  const folder =
    (await orWarn(log, 'gather the logs', () => nestAttempts(session, latest))) ?? attemptFolder(session, latest)
  await orWarn(log, 'save the failure', () => session.write(FAILURE_FILE, diagnosis))

  const { engine, cleanup, kindPath } = session.state
  const removable = engine && cleanup && kindPath && diagnosis.cause !== 'engine-unresponsive'
  // Post tries again, and reports it if it fails there too.
  const removal = removable ? removeNodes(new Engine(invocation, engine), session).catch(() => undefined) : undefined
  showTimings(invocation)
  // After a cancel the upload is left to post.
  const result =
    !signal.aborted &&
    (await Promise.race([
      reportFailure(reportContext(invocation, folder), diagnosis, session.attempts),
      once(signal, 'abort').then(() => undefined),
    ]))
  if (result) {
    await orWarn(log, 'note that the report is done', () => {
      session.save({ phase: 'finished' })
      caller.setOutputs({ artifact_url: result.artifactUrl })
    })
  }
  await removal
}

/** The runner kills the step 10 s after a cancel, so the evidence is left for post to collect. */
export function abandon({ log, session, caller }: Invocation): void {
  log.phase?.()
  log.info(
    session.state.madeIn === 'job'
      ? 'Cancelled. The post step will clean up, and collect the logs unless the job succeeds.'
      : 'Cancelled.',
  )
  noteEarlyEnd(session, attemptFolder(session, lastAttempt(session)), 'cancelled')
  caller.setOutputs({ failure_cause: 'cancelled' })
}
