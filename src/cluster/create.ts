import { setTimeout as sleep } from 'node:timers/promises'
import { SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { blamedSetting, withoutTuning } from '../plan/tuning.ts'
import type { AttemptRecord } from '../bundle/types.ts'
import { info, orWarn, warn } from '../base/log.ts'
import { setOutputs } from '../action/outputs.ts'
import type { Run } from '../action/run.ts'
import type { Access } from './api.ts'
import { attempt } from './attempt.ts'
import { attemptFolder } from './evidence.ts'
import { removeNodes } from './remove.ts'
import type { Site } from './site.ts'
import { explainFailure } from './verdict.ts'

const FIRST_BACKOFF_MS = 1_000
const LONGEST_BACKOFF_MS = 30_000

/** What a retry can cure is retried, and an unknown failure once. */
function deservesRetry(diagnosis: Diagnosis, attempts: AttemptRecord[], retries: number): boolean {
  const unknowns = attempts.filter((earlier) => earlier.diagnosis?.cause === 'unknown').length
  return diagnosis.retryable && attempts.length <= retries && (diagnosis.cause !== 'unknown' || unknowns === 1)
}

/** Returns false when the nodes cannot be removed, since the next attempt would only trip over them. */
async function clearForRetry(run: Run, { engine }: Site, signal: AbortSignal): Promise<boolean> {
  const backoffMs = Math.min(FIRST_BACKOFF_MS * 2 ** (run.attempts.length - 1), LONGEST_BACKOFF_MS)
  const cleared = await orWarn('remove the nodes of the failed attempt', async () => {
    await removeNodes(engine, run.state.id)
    await sleep(backoffMs, undefined, { signal })
    // The engine may have finished creating a node after kind was killed.
    await removeNodes(engine, run.state.id)
    return true
  })
  signal.throwIfAborted()
  return cleared ?? false
}

export async function createCluster(run: Run, prepared: Site, signal: AbortSignal): Promise<Access> {
  let site = prepared
  let { retries } = site.settings
  for (let number = 1; ; number++) {
    setOutputs({ attempts: number })
    const folder = attemptFolder(run, number)
    const startedAt = performance.now()
    const { access, suspicion } = await attempt(run, site, folder, signal)
    const record: AttemptRecord = { number, durationMs: performance.now() - startedAt }
    run.attempts.push(record)
    if (access) return access

    const diagnosis = await run.timeline.measure('collect and read the logs', () =>
      explainFailure(run, site.engine, folder, suspicion, signal),
    )
    record.diagnosis = diagnosis
    info(`Attempt ${number} failed (${diagnosis.cause}): ${diagnosis.detail}`)
    const blamed = blamedSetting(site.config, diagnosis)
    if (blamed) {
      warn(
        `This Kubernetes rejects the start-up setting ${blamed}. Trying again untuned; \`tune_cluster: false\` skips the first try.`,
      )
      site = { ...site, config: withoutTuning(site.config) }
      // The failure was ours, so it costs the user no retry.
      retries++
    }
    const retry = blamed !== undefined || deservesRetry(diagnosis, run.attempts, retries)
    if (!retry || !(await run.timeline.measure('clear for a retry', () => clearForRetry(run, site, signal)))) {
      throw new SetupFailure(diagnosis)
    }
  }
}
