import { MARKER } from '../logs/markers.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { formatDuration } from '../base/duration.ts'
import { isTuned } from '../plan/tuning.ts'
import type { KindConfig } from '../model/plan.ts'
import { Api, type Access } from '../cluster/api.ts'
import { reachApi } from './endpoint.ts'
import { appendToCreateLog, noteEarlyEnd } from '../cluster/evidence.ts'
import { tuneNodes } from './tune-nodes.ts'
import { kindCreate } from '../cluster/kind.ts'
import { Observations } from './observations.ts'
import { PodNetwork } from './pod-network.ts'
import { watchRefusals } from './refused-pods.ts'
import { waitUntilUsable } from './readiness.ts'
import { watchNodes, type AbortReason } from './watch.ts'
import { until, type Environment } from '../cluster/environment.ts'

/** helm/kind-action's users pass a short wait to mean "do not wait long", and their jobs pass when it runs out. */
const SHORTEST_BINDING_WAIT_MS = 60_000

export interface FailedAttempt {
  observations: Observations
  /** The diagnosis for which the attempt was ended early, if it was. */
  earlyDiagnosis?: Diagnosis | undefined
  /** How to reach a cluster that was created, but did not become usable. */
  unusable?: Access | undefined
}

export type Outcome = { access: Access } | FailedAttempt

async function awaitReadiness(
  environment: Environment,
  config: KindConfig,
  access: Access,
  observations: Observations,
): Promise<AbortReason | undefined> {
  const { log, signal, plan, engine } = environment
  if (plan.waitMs === 0) return void log.info('Not waiting for readiness, since `wait` is 0')
  const startedAt = performance.now()
  const waiting = new AbortController()
  const timer = setTimeout(() => waiting.abort(), plan.waitMs)
  const limited = AbortSignal.any([signal, waiting.signal])
  const api = new Api(access, limited)
  void watchRefusals(api, observations, limited)
  const network = new PodNetwork(api, engine.until(limited), plan, isTuned(config))
  const missing = await waitUntilUsable({ ...environment, signal: limited }, api, plan, network)
  clearTimeout(timer)
  waiting.abort()
  if (missing.length === 0) return undefined
  const waitedMs = signal.aborted ? Math.round((performance.now() - startedAt) / 1000) * 1000 : plan.waitMs
  const reason = `not ready after ${formatDuration(waitedMs)}: waiting for ${missing.join(', ')}`
  if (signal.aborted || plan.waitMs >= SHORTEST_BINDING_WAIT_MS) return { reason }
  return void log.warn(
    `The cluster was ${reason}. Going on, since \`wait\` is under 60s; leave it unset to wait longer.`,
  )
}

/** Creates the cluster and waits until it is usable, watched all the while. */
export async function attempt(outer: Environment, config: KindConfig, folder: string): Promise<Outcome> {
  const { log, timeline, session, plan, signal: cancelled } = outer
  const ending = new AbortController()
  const signal = AbortSignal.any([cancelled, ending.signal])
  const aborts: AbortReason[] = []
  const end = (abort?: AbortReason): void => {
    if (abort) aborts.push(abort)
    ending.abort()
  }
  const limit = setTimeout(end, plan.timeoutMs, { reason: `time limit of ${formatDuration(plan.timeoutMs)} reached` })
  const environment = until(outer, signal)
  let booted = false
  const onNodesBooted = (): void => {
    booted = true
    if (isTuned(config)) void tuneNodes(environment.engine, plan.nodes)
  }
  const observations = new Observations()
  let access: Access | undefined
  const watching = watchNodes(environment, observations, () => booted).then(end)

  try {
    const kindAccess = await kindCreate(environment, { config, folder, onNodesBooted })
    if (!kindAccess) return { observations }
    appendToCreateLog(folder, MARKER.waiting)
    const reached = (access = await reachApi(environment, kindAccess))
    const unready = await timeline.measure('wait until usable', () =>
      awaitReadiness(environment, config, reached, observations),
    )
    if (!unready) return { access }
    aborts.push(unready)
  } catch (error) {
    if (!signal.aborted) throw error
  } finally {
    clearTimeout(limit)
    end()
    await watching
  }
  cancelled.throwIfAborted()
  const reason = aborts.map((abort) => abort.reason).join('; ')
  log.info(`Ending the attempt: ${reason}`)
  noteEarlyEnd(session, folder, reason)
  return { observations, earlyDiagnosis: aborts[0]?.diagnosis, unusable: access }
}
