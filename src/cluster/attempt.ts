import type { Diagnosis } from '../model/diagnosis.ts'
import { formatDuration } from '../base/duration.ts'
import { isTuned } from '../plan/tuning.ts'
import type { Plan } from '../model/plan.ts'
import { info, warn } from '../base/log.ts'
import type { Run } from '../action/run.ts'
import { Api, type Access } from './api.ts'
import { reachApi } from './endpoint.ts'
import { appendToCreateLog, noteEarlyEnd } from './evidence.ts'
import { giveHeadStart } from './head-start.ts'
import { kindCreate } from './kind.ts'
import { waitUntilUsable } from './readiness.ts'
import type { Site } from './site.ts'
import { watchNodes, type Doom } from './watch.ts'

/** helm/kind-action's users pass a short wait to mean "do not wait long", and their jobs pass when it runs out. */
const SHORTEST_BINDING_WAIT_MS = 60_000

/** With no access the attempt failed; `suspicion` is what the watch saw. */
export interface Outcome {
  access?: Access
  suspicion?: Diagnosis
}

async function awaitReadiness(plan: Plan, access: Access, signal: AbortSignal): Promise<Doom | undefined> {
  if (plan.waitMs === 0) return void info('Not waiting for readiness, since `wait` is 0')
  const startedAt = performance.now()
  const waiting = new AbortController()
  const timer = setTimeout(() => waiting.abort(), plan.waitMs)
  const limited = AbortSignal.any([signal, waiting.signal])
  const missing = await waitUntilUsable(new Api(access, limited), plan, limited)
  clearTimeout(timer)
  if (missing.length === 0) return undefined
  const waitedMs = signal.aborted ? Math.round((performance.now() - startedAt) / 1000) * 1000 : plan.waitMs
  const reason = `not ready after ${formatDuration(waitedMs)}: waiting for ${missing.join(', ')}`
  if (signal.aborted || plan.waitMs >= SHORTEST_BINDING_WAIT_MS) return { reason }
  return void warn(`The cluster was ${reason}. Going on, since \`wait\` is under 60s; leave it unset to wait longer.`)
}

/** Creates the cluster and waits until it is usable, watched all the while. */
export async function attempt(run: Run, site: Site, folder: string, cancelled: AbortSignal): Promise<Outcome> {
  const { plan } = site
  const ending = new AbortController()
  const signal = AbortSignal.any([cancelled, ending.signal])
  const dooms: Doom[] = []
  const end = (doom?: Doom): void => {
    if (doom) dooms.push(doom)
    ending.abort()
  }
  const limit = setTimeout(end, plan.timeoutMs, { reason: `time limit of ${formatDuration(plan.timeoutMs)} reached` })
  const engine = site.engine.until(signal)
  let booted = false
  const onNodesBooted = (): void => {
    booted = true
    if (isTuned(site.config)) void giveHeadStart(engine, plan.nodes)
  }
  const watching = watchNodes(run, engine, () => booted, signal).then(end)

  try {
    const kinds = await kindCreate(run, site, { folder, signal, onNodesBooted })
    if (!kinds) return {}
    appendToCreateLog(folder, 'kind-setup: stage: ready')
    const access = await reachApi(run, { ...site, engine }, kinds, signal)
    const unready = await run.timeline.measure('wait until usable', () => awaitReadiness(plan, access, signal))
    if (!unready) return { access }
    dooms.push(unready)
  } catch (error) {
    if (!signal.aborted) throw error
  } finally {
    clearTimeout(limit)
    end()
    await watching
  }
  cancelled.throwIfAborted()
  const reason = dooms.map((doom) => doom.reason).join('; ')
  info(`Ending the attempt: ${reason}`)
  noteEarlyEnd(run, folder, reason)
  return { suspicion: dooms[0]?.diagnosis }
}
