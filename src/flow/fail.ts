import { once } from 'node:events'
import {
  appendToCreateLog,
  attemptFolder,
  bundleAttempts,
  exportLogs,
  lastAttempt,
  noteEarlyEnd,
} from '../cluster/evidence.ts'
import { removeNodes } from '../cluster/remove.ts'
import { diagnosisOf, SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { Engine } from '../engine/engine.ts'
import { PullFailure } from '../engine/pull.ts'
import { reportFailure } from '../bundle/report.ts'
import { info, messageOf, orWarn } from '../base/log.ts'
import { setOutputs } from '../action/outputs.ts'
import type { Run } from '../action/run.ts'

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
async function collectLate(run: Run, error: unknown, { detail }: Diagnosis, signal: AbortSignal): Promise<void> {
  const folder = attemptFolder(run, lastAttempt(run))
  if (error instanceof PullFailure) appendToCreateLog(folder, error.log)
  appendToCreateLog(folder, `kind-setup: failed: ${detail}`)
  const { engine } = run.state
  if (engine) await exportLogs(run, new Engine(engine), folder, { timeoutMs: engine.deadlineMs, signal })
}

/** Reports the failure that ends the main step, and removes the nodes meanwhile. */
export async function fail(run: Run, error: unknown, signal: AbortSignal): Promise<void> {
  const diagnosis = diagnosisFor(error)
  await orWarn('set failure_cause', () => setOutputs({ failure_cause: diagnosis.cause }))
  const explained = run.attempts.at(-1)?.diagnosis === diagnosis
  if (!explained) await orWarn('collect the logs', () => collectLate(run, error, diagnosis, signal))
  const latest = lastAttempt(run)
  const folder = (await orWarn('gather the logs', () => bundleAttempts(run, latest))) ?? attemptFolder(run, latest)
  await orWarn('record the failure', () => run.write(FAILURE_FILE, diagnosis))

  const { engine, cleanup, id, kindPath } = run.state
  const removable = engine && cleanup && kindPath && diagnosis.cause !== 'engine-unresponsive'
  // Post tries again, and reports it if it fails there too.
  const removal = removable ? removeNodes(new Engine(engine, signal), id).catch(() => undefined) : undefined
  const report = (): ReturnType<typeof reportFailure> =>
    run.timeline.measure('report', () => reportFailure(run.reportContext(folder), diagnosis, run.attempts))
  // After a cancel the upload is left to post.
  const result = !signal.aborted && (await Promise.race([report(), once(signal, 'abort').then(() => undefined)]))
  if (result) {
    await orWarn('record the report', () => {
      run.save({ phase: 'finished' })
      setOutputs({ artifact_url: result.artifactUrl })
    })
  }
  await removal
}

/** The runner kills the step 10 s after a cancel, so the evidence is left for post to collect. */
export function abandon(run: Run): void {
  info('Cancelled. The post step will collect the logs and clean up.')
  noteEarlyEnd(run, attemptFolder(run, lastAttempt(run)), 'cancelled')
  setOutputs({ failure_cause: 'cancelled' })
}
