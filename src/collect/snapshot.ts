// The cluster's state at this moment. Nothing here fails: what the engine or the API server does not give is left out.
import { messageOf } from '../base/log.ts'
import type { Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import type { ClusterState, NodeContainer, Runner, RunnerSample } from '../model/cluster-state.ts'
import { buildState } from '../findings/state/state.ts'
import type { ClusterSecrets } from '../model/secrets.ts'
import { Api, type Access } from '../cluster/api.ts'
import { findAccess, runningNodes } from '../cluster/clusters.ts'
import { discoverKinds, isCore, type ApiKind } from './discovery.ts'
import { readContainerLogs } from './logs.ts'
import { readMachine } from './machine.ts'
import { NO_OBJECTS, OUT_OF_TIME, readObjects, type Objects } from './objects.ts'

export interface Connection {
  /** Absent if the API server does not answer. */
  api?: Api
  kinds: ApiKind[]
  apiError?: string
}

export async function connect(engine: Engine, nodes: Container[], access?: Access): Promise<Connection> {
  if (nodes.length === 0 && !access) return { kinds: [] }
  let api: Api | undefined
  try {
    access ??= await findAccess(engine, nodes)
    api = new Api(access, engine.context.signal)
    return { api, kinds: await discoverKinds(api) }
  } catch (error) {
    api?.close()
    const where = access?.tunnel ? `No answer, not even from within ${access.tunnel.node}: ` : ''
    return { kinds: [], apiError: where + messageOf(error) }
  }
}

async function readNodes(engine: Engine, nodes: Container[]): Promise<{ containers: NodeContainer[]; runner: Runner }> {
  const running = runningNodes(nodes)
  const readings = await Promise.all(running.map(({ Name }) => readMachine(engine, Name).catch(() => undefined)))
  const containers = nodes.map((node) => ({
    name: node.Name,
    status: node.State.Status,
    oomKilled: node.State.OOMKilled,
    exitCode: node.State.ExitCode,
    images: readings[running.indexOf(node)]?.images,
  }))
  return { containers, runner: readings.find(Boolean)?.runner ?? { samples: [] } }
}

/** Without what the logs say. */
export async function readState(
  engine: Engine,
  nodes: Container[],
  { api, kinds, apiError }: Connection,
  recorded: Objects & { samples?: RunnerSample[] } = NO_OBJECTS,
): Promise<{ state: ClusterState; secrets: ClusterSecrets }> {
  const collectedAt = new Date().toISOString()
  const [{ containers, runner }, { secrets, objects, events, kinds: checked }] = await Promise.all([
    readNodes(engine, nodes),
    api ? readObjects(api, kinds, recorded) : { ...recorded, kinds: [] },
  ])
  runner.samples = [...(recorded.samples ?? []), ...runner.samples]
  // Discovery works without etcd, and lists do not.
  const podsError = checked.find((kind) => isCore(kind, 'Pod'))?.error
  if (podsError !== OUT_OF_TIME) apiError ??= podsError
  return { state: buildState({ collectedAt, containers, apiError, runner, objects, events, kinds: checked }), secrets }
}

/** A quick look, with only the logs that the API server gives. */
export async function takeSnapshot(
  engine: Engine,
  { nodes, access }: { nodes: Container[]; access?: Access },
): ReturnType<typeof readState> {
  const connection = await connect(engine, nodes, access)
  const { state, secrets } = await readState(engine, nodes, connection)
  await readContainerLogs(state, connection.api)
  connection.api?.close()
  return { state, secrets }
}
