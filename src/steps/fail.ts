import { appendToCreateLog, attemptFolder, bundleAttempts, lastAttempt, noteEarlyEnd } from '../cluster/evidence.ts'
import { removeNodes } from '../cluster/remove.ts'
import { diagnosisOf, SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../diagnosis/types.ts'
import { Engine } from '../host/engine.ts'
import { PullFailure } from '../host/images.ts'
import { reportFailure } from '../report/report.ts'
import { info, messageOf, orWarn } from '../runner/log.ts'
import { setOutputs } from '../runner/outputs.ts'
import type { Run } from '../runner/run.ts'

function diagnosisFor(error: unknown): Diagnosis {
  if (error instanceof SetupFailure) return error.diagnosis
  const detail = messageOf(error)
  if (/ENOSPC|no space left on device/.test(detail)) return diagnosisOf('disk-full', detail)
  if (/Cannot connect to the Docker daemon|failed to connect to the docker API/.test(detail)) {
    return diagnosisOf('runtime-unavailable', detail)
  }
  return diagnosisOf('unknown', detail, { confidence: 'likely' })
}

/** Reports the failure that ends the main step, and removes the nodes meanwhile. */
export async function fail(run: Run, error: unknown): Promise<void> {
  const diagnosis = diagnosisFor(error)
  const latest = lastAttempt(run)
  if (error instanceof PullFailure) appendToCreateLog(attemptFolder(run, latest), error.log)
  if (!run.attempts.at(-1)?.diagnosis)
    appendToCreateLog(attemptFolder(run, latest), `kind-setup: failed: ${diagnosis.detail}`)
  await orWarn('record the failure', () => {
    setOutputs({ failure_cause: diagnosis.cause })
    run.save({ phase: 'finished' })
  })

  const { engine, cleanup, id, kindPath } = run.state
  const removable = engine && cleanup && kindPath && diagnosis.cause !== 'engine-unresponsive'
  // Post tries again, and reports it if it fails there too.
  const removal = removable ? removeNodes(new Engine(engine), id).catch(() => undefined) : undefined
  const folder = (await orWarn('gather the logs', () => bundleAttempts(run, latest))) ?? attemptFolder(run, latest)
  const { artifactUrl } = await run.timeline.measure('report', () =>
    reportFailure(run.reportContext(folder), diagnosis, run.attempts),
  )
  await orWarn('set artifact_url', () => setOutputs({ artifact_url: artifactUrl }))
  await removal
}

/** The runner kills the step 10 s after a cancel, so the evidence is left for post to collect. */
export function abandon(run: Run): void {
  info('Cancelled. The post step will collect the logs and clean up.')
  noteEarlyEnd(run, attemptFolder(run, lastAttempt(run)), 'cancelled')
  setOutputs({ failure_cause: 'cancelled' })
}
