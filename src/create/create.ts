import { orWarn } from '../base/log.ts'
import { backoff, pause } from '../base/retry.ts'
import { SetupFailure } from '../diagnosis/failure.ts'
import type { AttemptResult, Diagnosis } from '../model/diagnosis.ts'
import type { KindConfig } from '../model/plan.ts'
import { blamedSetting, isTuned, withoutTuning } from '../plan/tuning.ts'
import type { Access } from '../cluster/api.ts'
import { attempt } from './attempt.ts'
import type { Environment } from '../cluster/environment.ts'
import { attemptFolder } from '../cluster/evidence.ts'
import { removeNodes } from '../cluster/remove.ts'

const FIRST_BACKOFF_MS = 1_000
const LONGEST_BACKOFF_MS = 30_000

/** What a retry can cure is retried, and an unknown failure once. */
function deservesRetry(diagnosis: Diagnosis, attempts: AttemptResult[], retries: number): boolean {
  const unknowns = attempts.filter((earlier) => earlier.diagnosis?.cause === 'unknown').length
  return diagnosis.retryable && attempts.length <= retries && (diagnosis.cause !== 'unknown' || unknowns === 1)
}

/** Returns false when the nodes cannot be removed, since the next attempt would only trip over them. */
async function clearForRetry({ log, signal, session, engine }: Environment): Promise<boolean> {
  const cleared = await orWarn(log, 'remove the nodes of the failed attempt', async () => {
    await removeNodes(engine, session)
    await pause(backoff(FIRST_BACKOFF_MS, session.attempts.length, LONGEST_BACKOFF_MS), signal)
    return true
  })
  signal.throwIfAborted()
  return cleared ?? false
}

export async function createCluster(environment: Environment, fitted: KindConfig): Promise<Access> {
  const { log, timeline, session, caller } = environment
  let config = fitted
  let { retries } = environment.settings
  for (let number = 1; ; number++) {
    log.phase?.(number === 1 ? 'Create the cluster' : `Create the cluster, attempt ${number}`)
    caller.setOutputs({ attempts: number })
    const folder = attemptFolder(session, number)
    const startedAt = performance.now()
    const outcome = await attempt(environment, config, folder)
    const result: AttemptResult = { number, durationMs: performance.now() - startedAt }
    session.attempts.push(result)
    if ('access' in outcome) return outcome.access

    const { explainFailure } = await import('./verdict.ts')
    const diagnosis = await timeline.measure('collect and read the logs', () =>
      explainFailure(environment, folder, outcome),
    )
    result.diagnosis = diagnosis
    log.info(`Attempt ${number} failed (${diagnosis.cause}): ${diagnosis.detail}`)
    const blamed = blamedSetting(config, diagnosis)
    if (blamed) {
      log.warn(
        `This Kubernetes rejects the start-up setting ${blamed}. Trying again untuned; \`tune_cluster: false\` skips the first try.`,
      )
      // The failure was ours, so it costs the user no retry.
      retries++
    }
    const retry = blamed !== undefined || deservesRetry(diagnosis, session.attempts, retries)
    if (!retry || !(await timeline.measure('clear for a retry', () => clearForRetry(environment)))) {
      throw new SetupFailure(diagnosis)
    }
    // A Kubernetes that the tuning has never met may fail of it without naming a setting.
    const suspectsTuning = !blamed && diagnosis.cause === 'unknown' && isTuned(config)
    if (suspectsTuning) log.info('The failure is unexplained, so the next attempt runs without the start-up tuning')
    if (blamed || suspectsTuning) config = withoutTuning(config)
  }
}
