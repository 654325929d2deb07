import { rmSync } from 'node:fs'
import type { Diagnosis } from '../diagnosis/types.ts'
import type { Engine } from '../host/engine.ts'
import type { Location } from '../host/location.ts'
import { run as runCommand } from '../host/process.ts'
import { formatDuration } from '../plan/duration.ts'
import { isTuned } from '../plan/tuning.ts'
import type { KindConfig, Plan, Settings } from '../plan/types.ts'
import { info, warn } from '../runner/log.ts'
import type { Run } from '../runner/run.ts'
import { Api, type Access } from './api.ts'
import { reachApi } from './endpoint.ts'
import { appendToCreateLog, noteEarlyEnd } from './evidence.ts'
import { giveHeadStart } from './head-start.ts'
import { hurryDns } from './hurry-dns.ts'
import { readAccess } from './kubeconfig.ts'
import { waitUntilUsable } from './readiness.ts'
import { shimEnv } from './shim.ts'
import { watchNodes, type Doom } from './watch.ts'

/** helm/kind-action's users pass a short wait to mean "do not wait long", and their jobs pass when it runs out. */
const SHORTEST_BINDING_WAIT_MS = 60_000
const KIND_STAGE = /^ • ([A-Za-z -]+[a-zA-Z])/
/** After this line kind tells how to use its private kubeconfig, which would mislead. */
const KIND_FAREWELL = /^Set kubectl context to /

/** Everything that an attempt needs, once the host is prepared. */
export interface Site {
  settings: Settings
  plan: Plan
  engine: Engine
  location: Location
  kindPath: string
  /** The plan's config, fitted to this engine. */
  config: KindConfig
}

/** With no access the attempt failed; `suspicion` is what the watch saw. */
export interface Outcome {
  access?: Access
  suspicion?: Diagnosis
}

/** The nodes inherit the job's proxy, which cannot reach the local registry. */
function proxyBypass({ registry }: Settings): NodeJS.ProcessEnv {
  const { NO_PROXY, no_proxy } = process.env
  return registry ? { NO_PROXY: [NO_PROXY || no_proxy, registry.name].filter(Boolean).join(',') } : {}
}

async function runKind(run: Run, site: Site, folder: string, signal: AbortSignal): Promise<Access | undefined> {
  const { settings, plan, engine } = site
  const kubeconfig = run.path('kubeconfig')
  for (const file of [kubeconfig, `${kubeconfig}.lock`]) rmSync(file, { force: true })
  const flags = {
    name: plan.clusterName,
    config: run.write('config.json', site.config),
    kubeconfig,
    verbosity: settings.verbosity,
  }
  const args = ['create', 'cluster', '--retain', ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)]

  let endStage = run.timeline.start('kind: Starting')
  let finished = false
  const onLine = (line: string): void => {
    appendToCreateLog(folder, line)
    finished ||= KIND_FAREWELL.test(line)
    if (!finished) info(line)
    const stage = KIND_STAGE.exec(line)?.[1]
    if (!stage) return
    if (stage === 'Writing configuration' && isTuned(site.config)) void giveHeadStart(engine.until(signal), plan.nodes)
    endStage()
    endStage = run.timeline.start(`kind: ${stage}`)
  }
  const env = { ...shimEnv(run, engine), ...proxyBypass(settings) }
  const result = await runCommand(site.kindPath, args, { timeoutMs: plan.timeoutMs, signal, env, onLine }).finally(() =>
    endStage(),
  )
  if (result.ok) return readAccess(kubeconfig)
  if (!/^ERROR: /m.test(result.stderr)) noteEarlyEnd(run, folder, `kind failed: ${result.stderr.trim().slice(-200)}`)
  return undefined
}

async function awaitReadiness(site: Site, access: Access, signal: AbortSignal): Promise<Doom | undefined> {
  const { plan } = site
  if (plan.waitMs === 0) return void info('Not waiting for readiness, since `wait` is 0')
  const startedAt = performance.now()
  const waiting = new AbortController()
  const timer = setTimeout(() => waiting.abort(), plan.waitMs)
  const limited = AbortSignal.any([signal, waiting.signal])
  const hurrying = isTuned(site.config) && hurryDns(new Api(access, limited), site.engine, limited)
  const missing = await waitUntilUsable(new Api(access, limited), plan, limited)
  clearTimeout(timer)
  waiting.abort()
  await hurrying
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
  const watching = watchNodes(run, site.engine, signal).then(end)

  try {
    const kinds = await runKind(run, site, folder, signal)
    if (!kinds) return {}
    appendToCreateLog(folder, 'kind-setup: stage: ready')
    const access = await reachApi(run, { ...site, engine: site.engine.until(signal) }, kinds, signal)
    const unready = await run.timeline.measure('wait until usable', () => awaitReadiness(site, access, signal))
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
