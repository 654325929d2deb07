// Each attempt gathers its evidence in a folder of its own.
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import type { Engine } from '../engine/engine.ts'
import { run as runCommand } from '../base/process.ts'
import { info } from '../base/log.ts'
import type { Run } from '../action/run.ts'
import { shimEnv, takeUnfinishedOutput } from './shim.ts'

export const CLOUD_PROVIDER_LOG = 'cloud-provider-kind.log'

export function attemptFolder(run: Run, attempt: number): string {
  return run.path(`attempt-${attempt}`)
}

/** The number of the last attempt that left anything. */
export function lastAttempt(run: Run): number {
  const names = existsSync(run.path()) ? readdirSync(run.path()) : []
  return Math.max(1, ...names.map((name) => Number(/^attempt-(\d+)$/.exec(name)?.[1] ?? 0)))
}

export function appendToCreateLog(folder: string, text: string): void {
  try {
    mkdirSync(folder, { recursive: true })
    appendFileSync(join(folder, 'create.log'), `${text}\n`)
  } catch {
    // A full disk must not hide the failure that it causes. The step's log has the same lines.
  }
}

/** Notes that the action ended the attempt, after what kubeadm had printed by then. */
export function noteEarlyEnd(run: Run, folder: string, reason: string): void {
  for (const output of takeUnfinishedOutput(run))
    appendToCreateLog(folder, `kind-setup: kubeadm's output so far:\n${output}`)
  appendToCreateLog(folder, `kind-setup: attempt ended: ${reason}`)
}

/** Adds the nodes' logs to the folder, and the cloud provider's. */
export async function exportLogs(
  run: Run,
  engine: Engine,
  folder: string,
  limits: { timeoutMs: number; signal: AbortSignal },
): Promise<void> {
  const { kindPath } = run.state
  const name = run.facts.plan?.clusterName
  if (!kindPath || !name) return
  if (existsSync(run.path(CLOUD_PROVIDER_LOG)))
    copyFileSync(run.path(CLOUD_PROVIDER_LOG), join(folder, CLOUD_PROVIDER_LOG))
  const args = ['export', 'logs', folder, `--name=${name}`]
  // The exit code says little: with a dead node it is 1, and the files are still useful.
  const { timedOut } = await runCommand(kindPath, args, { ...limits, env: shimEnv(run, engine) })
  if (timedOut) info('Exporting the logs took too long, so some are missing')
}

/** Moves the earlier attempts below this one, as the artifact has them, and returns its folder. */
export function bundleAttempts(run: Run, latest: number): string {
  const folder = attemptFolder(run, latest)
  for (let attempt = 1; attempt < latest; attempt++) {
    if (!existsSync(attemptFolder(run, attempt))) continue
    mkdirSync(join(folder, 'attempts'), { recursive: true })
    renameSync(attemptFolder(run, attempt), join(folder, 'attempts', String(attempt)))
  }
  return folder
}
