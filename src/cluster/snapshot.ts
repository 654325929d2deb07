import { buildClusterState, isDeleted, logsWanted, withLogs, type ClusterState } from '../inspect/state.ts'
import type { Engine } from '../engine/engine.ts'
import { messageOf } from '../base/log.ts'
import { Api, type Access } from './api.ts'
import { findNodes } from './watch.ts'
import type { Session } from '../model/session.ts'

const LISTS = {
  nodes: '/api/v1/nodes',
  pods: '/api/v1/pods?limit=5000',
  events: '/api/v1/events?limit=5000',
  deployments: '/apis/apps/v1/deployments?limit=2000',
}

async function askEngine(session: Session, engine: Engine): Promise<Pick<ClusterState, 'containers' | 'engineError'>> {
  try {
    const containers = (await findNodes(session, engine)).map(({ Name, State }) => ({
      name: Name,
      status: State.Status,
      oomKilled: State.OOMKilled,
      exitCode: State.ExitCode,
    }))
    return { containers }
  } catch (error) {
    return { containers: [], engineError: messageOf(error) }
  }
}

/** Reads the cluster's state. It never fails: what the engine or the API server does not give is left out. */
export async function takeSnapshot(session: Session, engine: Engine): Promise<ClusterState> {
  const nodes = await askEngine(session, engine)
  const access = session.read<Access>('access.json')
  if (!access || isDeleted(nodes)) return buildClusterState(nodes)

  const api = new Api(access, engine.context.signal)
  let apiError: string | undefined
  const lists = await Promise.all(
    Object.entries(LISTS).map(async ([name, path]): Promise<[string, unknown]> => [
      name,
      await api.get(path).catch((error: unknown) => void (apiError ??= messageOf(error))),
    ]),
  )
  const state = buildClusterState({ ...nodes, apiError, ...Object.fromEntries(lists) })
  const logs = await Promise.all(
    logsWanted(state).map(async (wanted) => {
      const { namespace, pod, container, previous } = wanted
      const query = new URLSearchParams({ container, previous: String(previous), tailLines: '50', limitBytes: '65536' })
      const text = await api.text(`/api/v1/namespaces/${namespace}/pods/${pod}/log?${query.toString()}`).catch(() => '')
      return { ...wanted, text }
    }),
  )
  return withLogs(state, logs)
}
