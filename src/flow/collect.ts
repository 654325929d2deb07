// What `down` reports. Each part is time-limited: after a cancel, all of a job's post steps share five minutes.
import { existsSync } from 'node:fs'
import { orWarn } from '../base/log.ts'
import { diagnoseFolder } from '../artifact/read/diagnose.ts'
import { reportInterrupted } from '../report/report.ts'
import type { Invocation } from '../cluster/environment.ts'
import { nestAttempts, lastAttempt, reportContext } from '../cluster/evidence.ts'
import { exportAttemptLogs } from '../collect/export.ts'
import { diagnosisOf } from '../diagnosis/failure.ts'
import { Engine } from '../engine/engine.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { FAILURE_FILE } from './fail.ts'

export interface Budget {
  collectMs: number
  uploadMs: number
}

/** Sends what was collected. It needs no cluster, so clean-up can run beside it. */
export type Upload = () => Promise<unknown>

function engineOf(invocation: Invocation, { collectMs }: Budget): Engine | undefined {
  const command = invocation.session.state.engine
  return command && new Engine(invocation, { ...command, deadlineMs: Math.min(command.deadlineMs, collectMs) })
}

async function explainInterruption(invocation: Invocation, folder: string, budget: Budget): Promise<Diagnosis> {
  const { log, session } = invocation
  const engine = engineOf(invocation, budget)
  if (engine) await orWarn(log, 'export the logs', () => exportAttemptLogs(session, engine, folder, budget.collectMs))
  const found = existsSync(folder) && (await orWarn(log, 'read the logs', () => diagnoseFolder(folder, session.facts)))
  // A cluster that is stopped half-way shows many symptoms, so only a certain cause counts.
  if (found && found.confidence === 'certain' && !['none', 'unknown'].includes(found.cause)) return found
  return diagnosisOf('cancelled', 'The step was cancelled or ran out of time before the cluster was up.')
}

/** For an `up` that was cancelled or killed before its report was out. */
export async function collectInterrupted(invocation: Invocation, budget: Budget): Promise<Upload> {
  const folder = nestAttempts(invocation.session, lastAttempt(invocation.session))
  const diagnosis =
    invocation.session.read<Diagnosis>(FAILURE_FILE) ?? (await explainInterruption(invocation, folder, budget))
  return () => reportInterrupted(reportContext(invocation, folder, budget.uploadMs), diagnosis)
}
