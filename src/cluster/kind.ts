import { rmSync } from 'node:fs'
import { run } from '../base/process.ts'
import { bypassProxyFor } from '../base/proxy.ts'
import type { Access } from './api.ts'
import { appendToCreateLog, noteEarlyEnd } from './evidence.ts'
import { readAccess } from './kubeconfig.ts'
import { shimEnv, takeUnfinishedOutput } from './shim.ts'
import type { KindConfig } from '../model/plan.ts'
import type { Environment } from './environment.ts'

const STAGE = /^ • ([A-Za-z -]+[a-zA-Z])/
/** After this line kind tells how to use its private kubeconfig, which would mislead. */
const FAREWELL = /^Set kubectl context to /

interface Options {
  config: KindConfig
  /** Where create.log goes. */
  folder: string
  /** Called once systemd runs in every node. */
  onNodesBooted: () => void
}

/** Runs `kind create cluster`. Returns the credentials, or nothing if kind failed. */
export async function kindCreate(
  { log, signal, timeline, session, settings, plan, engine }: Environment,
  { config, folder, onNodesBooted }: Options,
): Promise<Access | undefined> {
  const { kindPath = 'kind' } = session.state
  const kubeconfig = session.path('kubeconfig')
  // An earlier attempt's leftovers.
  takeUnfinishedOutput(session)
  for (const file of [kubeconfig, `${kubeconfig}.lock`]) rmSync(file, { force: true })
  const configFile = session.write('config.json', config)
  const flags = { name: plan.clusterName, config: configFile, kubeconfig, verbosity: settings.verbosity }
  const args = ['create', 'cluster', '--retain', ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)]
  // The nodes inherit the job's proxy, which cannot reach the local registry.
  const env = {
    ...shimEnv(session, engine),
    ...(settings.registry && bypassProxyFor(engine.env, settings.registry.name)),
  }

  let endStage = timeline.start('kind: Starting')
  let finished = false
  const onLine = (line: string): void => {
    appendToCreateLog(folder, line)
    finished ||= FAREWELL.test(line)
    if (!finished) log.info(line)
    const stage = STAGE.exec(line)?.[1]
    if (!stage) return
    if (stage === 'Writing configuration') onNodesBooted()
    endStage()
    endStage = timeline.start(`kind: ${stage}`)
  }
  try {
    const { ok, stderr } = await run(kindPath, args, { timeoutMs: plan.timeoutMs, signal, env, onLine })
    if (ok) return readAccess(kubeconfig)
    if (!/^ERROR: /m.test(stderr)) noteEarlyEnd(session, folder, `kind failed: ${stderr.trim().slice(-200)}`)
    return undefined
  } finally {
    endStage()
  }
}
