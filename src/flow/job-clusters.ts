// Finds and reads the clusters of a job that has ended, for a report or for a green run.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import type { Access } from '../cluster/api.ts'
import type { Invocation } from '../cluster/environment.ts'
import { findJobClusters, type JobCluster } from '../collect/job-clusters.ts'
import type { RecorderResult } from '../collect/recorder/control.ts'
import { playBack } from '../collect/recorder/playback.ts'
import type { Engine } from '../engine/engine.ts'
import type { Facts } from '../model/diagnosis.ts'
import type { Collected, Request } from './collect-cluster.ts'

const MAX_CLUSTERS_REPORTED = 5

/** Whether this is the first of the job's invocations to ask. */
export function isFirstToReport({ session }: Invocation, what: string): boolean {
  const claim = session.path('..', `reported-${what}`)
  if (!existsSync(claim)) writeFileSync(claim, session.state.id)
  return readFileSync(claim, 'utf8') === session.state.id
}

/** Two invocations with `install_only` in one job both find a script's cluster. */
function isMineToReport(invocation: Invocation, { id, name, isOwn }: JobCluster): boolean {
  return isOwn || isFirstToReport(invocation, id ?? name)
}

/** `engineLimitMs` is for each call to the engine. */
export async function clustersToReport(
  invocation: Invocation,
  recorder: RecorderResult | undefined,
  engineLimitMs: number,
): Promise<JobCluster[]> {
  const { log, session } = invocation
  const { scope } = session.state
  if (!scope) return []
  const engines = scope.engines.map((engine) => ({ ...engine, deadlineMs: Math.min(engine.deadlineMs, engineLimitMs) }))
  const found = await findJobClusters(invocation, { ...scope, engines }, recorder)
  const clusters = found.filter((one) => isMineToReport(invocation, one))
  if (clusters.length === 0) log.info('There is no cluster of this job to report on')
  for (const { name } of clusters.splice(0, clusters.length - MAX_CLUSTERS_REPORTED)) {
    log.info(`Not reading the cluster "${name}": only the last ${MAX_CLUSTERS_REPORTED} are reported on`)
  }
  return clusters
}

export async function readJobCluster<T extends Collected>(
  { env, session }: Invocation,
  cluster: JobCluster & { jobPassed: boolean },
  recorder: RecorderResult | undefined,
  request: Pick<Request, 'folder' | 'resources' | 'limitMs'>,
  collect: (engine: Engine, request: Request) => Promise<T>,
): Promise<T> {
  const { engine, name, nodes, isOwn, startedAt, deletedAt, engineError, jobPassed } = cluster
  const endedAt = deletedAt ?? new Date().toISOString()
  const cloudProvider = isOwn && session.state.extras?.cloudProvider
  const collected = await collect(engine, {
    ...request,
    name,
    nodes,
    access: isOwn && (nodes.length > 0 || engineError) ? session.read<Access>('access.json') : undefined,
    recorded: recorder && (await playBack(recorder, [cluster.id])),
    known: { startedAt, endedAt, jobPassed, engineError, cloudProvider },
  })
  // GitHub's hosted runners set these.
  collected.state.runner.image = [env.ImageOS, env.ImageVersion].filter(Boolean).join(' ') || undefined
  return collected
}

/** The plan describes only the cluster that was made from it. */
export function factsOf({ session }: Invocation, { isOwn }: JobCluster): Facts {
  return isOwn ? session.facts : { host: session.facts.host }
}
