import type { Context } from '../base/context.ts'
import { ownerOf } from '../cluster/ownership.ts'
import { findContainers, KIND_CLUSTER_LABEL, type Container } from '../engine/containers.ts'
import { COMMAND_DEADLINE_MS, Engine } from '../engine/engine.ts'
import { findEngine } from '../engine/find-engine.ts'
import { savedSessions, sessionsFolder, type Session } from '../model/session.ts'

export interface FoundCluster {
  name: string
  engine: Engine
  /** Stopped ones too, and the load balancer. */
  nodes: Container[]
  /** Absent for a cluster that neither the action nor `kind-setup up` made. */
  session?: Session
}

export function onlyName(names: string[]): string {
  const [name = '', ...others] = [...new Set(names)].sort()
  if (others.length === 0) return name
  throw new Error(`There are several clusters: ${[name, ...others].join(', ')}. Choose one with --name.`)
}

function clusterOf(node: Container): string {
  return node.Config.Labels?.[KIND_CLUSTER_LABEL] ?? ''
}

/** With no name: the job's or the user's own cluster, else the only one that no other job owns. */
export async function findCluster(context: Context, wanted: string | undefined): Promise<FoundCluster> {
  const sessions = savedSessions(sessionsFolder(context.env))
  const command = sessions.find(({ state }) => state.engine && (wanted ?? state.clusterName) === state.clusterName)
    ?.state.engine
  const engine = command
    ? new Engine(context, command)
    : (await findEngine(context, undefined, COMMAND_DEADLINE_MS)).engine
  const all = await findContainers(engine, [KIND_CLUSTER_LABEL])
  const sessionOf = (node: Container): Session | undefined => sessions.find(({ state }) => state.id === ownerOf(node))

  const own = all.filter(sessionOf)
  const name = wanted ?? onlyName((own.length > 0 ? own : all.filter((node) => !ownerOf(node))).map(clusterOf))
  const nodes = all.filter((node) => clusterOf(node) === name)
  if (nodes[0]) return { name, engine, nodes, session: sessionOf(nodes[0]) }
  const names = [...new Set(all.map(clusterOf))].join(', ')
  const advice = names ? `Choose one of these with --name: ${names}.` : 'Create one with the action or `kind-setup up`.'
  throw new Error(
    `${engine.provider} has no kind cluster ${wanted ? `named "${wanted}"` : 'of this job or user'}. ${advice}`,
  )
}
