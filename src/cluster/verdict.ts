import { diagnosisOf, SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { diagnoseFolder } from '../bundle/read/diagnose.ts'
import { messageOf, orWarn } from '../base/log.ts'
import { exportLogs } from './evidence.ts'
import { findNodes } from './watch.ts'
import type { Environment } from './environment.ts'

function isNamed(diagnosis: Diagnosis | undefined): diagnosis is Diagnosis {
  return diagnosis !== undefined && !['unknown', 'none'].includes(diagnosis.cause)
}

/** Exports the nodes' logs. Returns what is wrong with the engine, if it cannot even list them. */
async function collect({ signal, session, engine }: Environment, folder: string): Promise<Diagnosis | undefined> {
  try {
    if ((await findNodes(session, engine)).length === 0) return undefined
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof SetupFailure) return error.diagnosis
    return diagnosisOf('runtime-unavailable', `The engine stopped answering: ${messageOf(error)}`, { retryable: false })
  }
  await exportLogs(session, engine, folder, engine.command.deadlineMs)
  return undefined
}

/** Gathers a failed attempt's evidence in its folder, and names the cause. */
export async function explainFailure(
  environment: Environment,
  folder: string,
  suspicion: Diagnosis | undefined,
): Promise<Diagnosis> {
  const { log, session } = environment
  const engineTrouble = await collect(environment, folder)
  const fromLogs = await orWarn(log, 'read the logs', () => diagnoseFolder(folder, session.facts))
  const named = [fromLogs, suspicion, engineTrouble].find(isNamed)
  if (named) return named
  return fromLogs?.cause === 'unknown'
    ? fromLogs
    : diagnosisOf('unknown', 'kind failed, and left no logs that say why.')
}
