import { rmSync } from 'node:fs'
import { run as runCommand } from '../base/process.ts'
import { bypassProxyFor } from '../base/proxy.ts'
import { info } from '../base/log.ts'
import type { Run } from '../action/run.ts'
import type { Access } from './api.ts'
import { appendToCreateLog, noteEarlyEnd } from './evidence.ts'
import { readAccess } from './kubeconfig.ts'
import { shimEnv, takeUnfinishedOutput } from './shim.ts'
import type { Site } from './site.ts'

const STAGE = /^ • ([A-Za-z -]+[a-zA-Z])/
/** After this line kind tells how to use its private kubeconfig, which would mislead. */
const FAREWELL = /^Set kubectl context to /

interface Options {
  /** Where create.log goes. */
  folder: string
  signal: AbortSignal
  /** Called once systemd runs in every node. */
  onNodesBooted: () => void
}

/** Runs `kind create cluster`. Returns the credentials, or nothing if kind failed. */
export async function kindCreate(
  run: Run,
  site: Site,
  { folder, signal, onNodesBooted }: Options,
): Promise<Access | undefined> {
  const { settings, plan, engine } = site
  const kubeconfig = run.path('kubeconfig')
  // An earlier attempt's leftovers.
  takeUnfinishedOutput(run)
  for (const file of [kubeconfig, `${kubeconfig}.lock`]) rmSync(file, { force: true })
  const config = run.write('config.json', site.config)
  const flags = { name: plan.clusterName, config, kubeconfig, verbosity: settings.verbosity }
  const args = ['create', 'cluster', '--retain', ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)]
  // The nodes inherit the job's proxy, which cannot reach the local registry.
  const env = { ...shimEnv(run, engine), ...(settings.registry && bypassProxyFor(settings.registry.name)) }

  let endStage = run.timeline.start('kind: Starting')
  let finished = false
  const onLine = (line: string): void => {
    appendToCreateLog(folder, line)
    finished ||= FAREWELL.test(line)
    if (!finished) info(line)
    const stage = STAGE.exec(line)?.[1]
    if (!stage) return
    if (stage === 'Writing configuration') onNodesBooted()
    endStage()
    endStage = run.timeline.start(`kind: ${stage}`)
  }
  try {
    const { ok, stderr } = await runCommand(site.kindPath, args, { timeoutMs: plan.timeoutMs, signal, env, onLine })
    if (ok) return readAccess(kubeconfig)
    if (!/^ERROR: /m.test(stderr)) noteEarlyEnd(run, folder, `kind failed: ${stderr.trim().slice(-200)}`)
    return undefined
  } finally {
    endStage()
  }
}
