// What the post step reports. Each part is time-limited: after a cancel, all of a job's post steps share five minutes.
import { copyFileSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { attemptFolder, bundleAttempts, exportLogs, lastAttempt } from '../cluster/evidence.ts'
import { takeSnapshot } from '../cluster/snapshot.ts'
import { diagnosisOf } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { diagnoseFolder } from '../bundle/read/diagnose.ts'
import { Engine } from '../engine/engine.ts'
import { reportCluster, reportInterrupted } from '../bundle/report.ts'
import { orWarn } from '../base/log.ts'
import type { Run } from '../action/run.ts'
import { FAILURE_FILE } from './fail.ts'

export interface Budget {
  collectMs: number
  uploadMs: number
  signal: AbortSignal
}

/** Sends what was collected. It needs no cluster, so clean-up can run beside it. */
export type Upload = () => Promise<unknown>

function engineOf({ state }: Run, { collectMs, signal }: Budget): Engine | undefined {
  return (
    state.engine && new Engine({ ...state.engine, deadlineMs: Math.min(state.engine.deadlineMs, collectMs) }, signal)
  )
}

/** For a cluster that came up, in a job that then failed. */
export async function collectCluster(run: Run, budget: Budget): Promise<Upload> {
  const folder = run.path('after-the-job')
  mkdirSync(folder, { recursive: true })
  const createLog = join(attemptFolder(run, lastAttempt(run)), 'create.log')
  if (existsSync(createLog)) copyFileSync(createLog, join(folder, 'create.log'))

  const engine = engineOf(run, budget) as Engine
  const limits = { timeoutMs: budget.collectMs, signal: budget.signal }
  const [state] = await Promise.all([
    takeSnapshot(run, engine, budget.signal),
    run.state.report.logs !== 'never' && orWarn('export the logs', () => exportLogs(run, engine, folder, limits)),
  ])
  return () => reportCluster(run.reportContext(folder, budget.uploadMs), state)
}

async function explainInterruption(run: Run, folder: string, budget: Budget): Promise<Diagnosis> {
  const engine = engineOf(run, budget)
  const limits = { timeoutMs: budget.collectMs, signal: budget.signal }
  if (engine) await orWarn('export the logs', () => exportLogs(run, engine, folder, limits))
  const found = existsSync(folder) ? await orWarn('read the logs', () => diagnoseFolder(folder, run.facts)) : undefined
  // A cluster that is stopped half-way shows many symptoms, so only a certain cause counts.
  if (found?.confidence === 'certain' && !['none', 'unknown'].includes(found.cause)) return found
  return diagnosisOf('cancelled', 'The step was cancelled or ran out of time before the cluster was up.')
}

/** For a main step that was cancelled or killed before its report was out. */
export async function collectInterrupted(run: Run, budget: Budget): Promise<Upload> {
  const folder = bundleAttempts(run, lastAttempt(run))
  const diagnosis = run.read<Diagnosis>(FAILURE_FILE) ?? (await explainInterruption(run, folder, budget))
  return () => reportInterrupted(run.reportContext(folder, budget.uploadMs), diagnosis)
}
