import { diagnosisOf, SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { diagnoseFolder } from '../bundle/read/diagnose.ts'
import type { Engine } from '../engine/engine.ts'
import { messageOf, orWarn } from '../base/log.ts'
import type { Run } from '../action/run.ts'
import { exportLogs } from './evidence.ts'
import { findNodes } from './watch.ts'

function isNamed(diagnosis: Diagnosis | undefined): diagnosis is Diagnosis {
  return diagnosis !== undefined && !['unknown', 'none'].includes(diagnosis.cause)
}

/** Exports the nodes' logs. Returns what is wrong with the engine, if it cannot even list them. */
async function collect(run: Run, engine: Engine, folder: string, signal: AbortSignal): Promise<Diagnosis | undefined> {
  try {
    if ((await findNodes(run, engine)).length === 0) return undefined
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof SetupFailure) return error.diagnosis
    return diagnosisOf('runtime-unavailable', `The engine stopped answering: ${messageOf(error)}`, { retryable: false })
  }
  await exportLogs(run, engine, folder, { timeoutMs: engine.command.deadlineMs, signal })
  return undefined
}

/** Gathers a failed attempt's evidence in its folder, and names the cause. */
export async function explainFailure(
  run: Run,
  engine: Engine,
  folder: string,
  suspicion: Diagnosis | undefined,
  signal: AbortSignal,
): Promise<Diagnosis> {
  const engineTrouble = await collect(run, engine, folder, signal)
  const fromLogs = await orWarn('read the logs', () => diagnoseFolder(folder, run.facts))
  const named = [fromLogs, suspicion, engineTrouble].find(isNamed)
  if (named) return named
  return fromLogs?.cause === 'unknown'
    ? fromLogs
    : diagnosisOf('unknown', 'kind failed, and left no logs that say why.')
}
