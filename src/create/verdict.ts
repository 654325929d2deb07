import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLUSTER_FOLDER } from '../artifact/format.ts'
import { stateFiles } from '../findings/files.ts'
import { analyse } from '../findings/analyse.ts'
import type { Access } from '../cluster/api.ts'
import type { FailedAttempt } from './attempt.ts'
import { findOomKills } from './oom-kills.ts'
import { holdsUp } from './readiness.ts'
import { joinedSecrets } from '../model/secrets.ts'
import { takeSnapshot } from '../collect/snapshot.ts'
import { diagnosisOf, SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import type { WordedFinding } from '../model/finding.ts'
import { diagnoseFolder } from '../artifact/read/diagnose.ts'
import { messageOf, orWarn } from '../base/log.ts'
import { exportAttemptLogs } from '../collect/export.ts'
import { findNodes } from './watch.ts'
import type { Environment } from '../cluster/environment.ts'

/** A node that is short of memory or processes may never finish an export, and the watch has what counts already. */
const DECIDED_EXPORT_MS = 15_000
const SNAPSHOT_MS = 15_000

function isNamed(diagnosis: Diagnosis | undefined): diagnosis is Diagnosis {
  return diagnosis !== undefined && !['unknown', 'none'].includes(diagnosis.cause)
}

/** Exports the nodes' logs. Returns what is wrong with the engine, if it cannot even list them. */
async function collect(
  { signal, session, engine }: Environment,
  folder: string,
  limitMs: number,
): Promise<Diagnosis | undefined> {
  try {
    if ((await findNodes(session, engine)).length === 0) return undefined
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof SetupFailure) return error.diagnosis
    return diagnosisOf('runtime-unavailable', `The engine stopped answering: ${messageOf(error)}`, { retryable: false })
  }
  await exportAttemptLogs(session, engine, folder, Math.min(limitMs, engine.command.deadlineMs))
  return undefined
}

/** Saves the state of a cluster that did not become usable, and returns what kept it from that. */
async function inspectCluster(
  { signal, session, engine, plan }: Environment,
  access: Access,
  folder: string,
): Promise<WordedFinding[]> {
  const limited = engine.until(AbortSignal.any([signal, AbortSignal.timeout(SNAPSHOT_MS)]))
  const { state, secrets } = await takeSnapshot(limited, { nodes: await findNodes(session, limited), access })
  session.clusterSecrets = joinedSecrets([session.clusterSecrets, secrets])
  const analysis = analyse({ state })
  mkdirSync(join(folder, CLUSTER_FOLDER), { recursive: true })
  for (const [name, text] of Object.entries(stateFiles(analysis)))
    writeFileSync(join(folder, CLUSTER_FOLDER, name), text)
  return analysis.findings.filter((finding) => holdsUp(finding, plan))
}

/** Gathers a failed attempt's evidence in its folder, and names the cause. */
export async function explainFailure(
  environment: Environment,
  folder: string,
  { observations, earlyDiagnosis, unusable }: FailedAttempt,
): Promise<Diagnosis> {
  const { log, session, engine } = environment
  const [engineFailure, oomKills, findings] = await Promise.all([
    collect(environment, folder, earlyDiagnosis ? DECIDED_EXPORT_MS : Infinity),
    // `collect` reports an engine that cannot list the nodes.
    findNodes(session, engine).then(
      (nodes) => findOomKills(engine, nodes),
      () => [],
    ),
    unusable && orWarn(log, "read the cluster's state", () => inspectCluster(environment, unusable, folder)),
  ])
  observations.oomKills = oomKills
  observations.findings = findings ?? []
  await orWarn(log, 'save what the watch saw', () => observations.save(folder))
  const fromLogs = await orWarn(log, 'read the logs', () => diagnoseFolder(folder, session.facts))
  const found =
    [fromLogs, earlyDiagnosis, engineFailure].find(isNamed) ??
    (fromLogs?.cause === 'unknown' ? fromLogs : earlyDiagnosis)
  if (!found) return diagnosisOf('unknown', 'kind failed, and left no logs that say why.')
  // By the time of the export, a component that keeps dying may be in the good moment of its next run.
  return earlyDiagnosis?.retryable === false ? { ...found, retryable: false } : found
}
