// Which clusters an invocation reports on: its own, or those that the job's own scripts created after it.
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, resolve, sep } from 'node:path'
import type { Context } from '../base/context.ts'
import { messageOf } from '../base/log.ts'
import { Engine } from '../engine/engine.ts'
import type { Scope } from '../model/session.ts'
import { apiPorts, findClusters, type KindCluster } from '../cluster/clusters.ts'
import { isNewIn } from '../cluster/creators.ts'
import { ownerOf } from '../cluster/ownership.ts'
import type { RecorderResult } from './recorder/control.ts'

export interface JobCluster extends KindCluster {
  engine: Engine
  /** The id of the first node's container. Absent if the cluster was deleted and never recorded. */
  id?: string
  /** This invocation created it. */
  isOwn: boolean
  startedAt: string
  deletedAt?: string
  engineError?: string
}

/** The kubeconfigs that no other job writes to. */
function jobsKubeconfigs({ env }: Context, scope: Scope): string[] {
  const files = [scope.kubeconfig, ...(env.KUBECONFIG?.split(delimiter) ?? []), join(homedir(), '.kube', 'config')]
  const isPrivate = (file: string): boolean =>
    env.RUNNER_ENVIRONMENT === 'github-hosted' ||
    [env.RUNNER_TEMP, env.GITHUB_WORKSPACE].some((folder) => folder && resolve(file).startsWith(folder + sep))
  return files.filter((file): file is string => Boolean(file && existsSync(file) && isPrivate(file)))
}

/** Proof for when the recorder did not see the creation. Nothing in the cluster is read for it. */
function isInKubeconfig({ name, nodes }: KindCluster, files: string[]): boolean {
  return files.some((file) => {
    const text = readFileSync(file, 'utf8')
    const isServed = apiPorts(nodes).some(({ HostPort }) => new RegExp(`https://\\S+:${HostPort}\\b`).test(text))
    return isServed && text.includes(`kind-${name}`)
  })
}

async function present(engine: Engine, scope: Scope, recorder?: RecorderResult): Promise<JobCluster[]> {
  return (await findClusters(engine, scope.cluster)).flatMap((cluster) => {
    const [first] = cluster.nodes
    if (!first) return []
    const recorded = recorder?.clusters.find(({ id }) => cluster.nodes.some(({ Id }) => Id === id))
    const found = { ...cluster, engine, id: recorded?.id ?? first.Id }
    if (ownerOf(first) === scope.owner) return { ...found, isOwn: true, startedAt: scope.since }
    if (!isNewIn(scope, first) || recorder?.foreign.includes(first.Id)) return []
    if (recorded || isInKubeconfig(cluster, jobsKubeconfigs(engine.context, scope))) {
      return { ...found, isOwn: false, startedAt: recorded?.startedAt ?? new Date(first.Created).toISOString() }
    }
    engine.context.log.info(`Not reading the cluster "${cluster.name}": nothing shows that this job created it`)
    return []
  })
}

/** The latest of each name, also if it has been deleted. An invocation that made a cluster always has one. */
export async function findJobClusters(
  context: Context,
  scope: Scope,
  recorder?: RecorderResult,
): Promise<JobCluster[]> {
  const engines = scope.engines.map((command) => new Engine(context, command))
  const [engine] = engines
  if (!engine) return []
  let engineError: string | undefined
  const searches = engines.map((engine) =>
    present(engine, scope, recorder).catch((error: unknown) => void (engineError = messageOf(error))),
  )
  const found = (await Promise.all(searches)).flatMap((jobClusters) => jobClusters ?? [])

  const absent = { engine, nodes: [], isOwn: false, engineError: engines.length === 1 ? engineError : undefined }
  const made = scope.cluster ? [{ ...absent, name: scope.cluster, isOwn: true, startedAt: scope.since }] : []
  const recorded = (recorder?.clusters ?? []).map(({ name, id, startedAt, deletedAt, isOwn }) => ({
    ...absent,
    ...{ name, id, deletedAt, isOwn, startedAt: isOwn ? scope.since : startedAt },
  }))
  return [...new Map([...made, ...recorded, ...found].map((cluster) => [cluster.name, cluster])).values()]
}
