import { buildClusterState, logsWanted, withLogs, type ClusterState } from '../findings/state.ts'
import type { Container } from '../host/containers.ts'
import { messageOf } from '../runner/log.ts'
import { Api, type Access } from './api.ts'

const LISTS = {
  nodes: '/api/v1/nodes',
  pods: '/api/v1/pods?limit=5000',
  events: '/api/v1/events?limit=5000',
  deployments: '/apis/apps/v1/deployments?limit=2000',
}

/** Reads the cluster's state. It never fails: what the API server does not give is left out. */
export async function takeSnapshot(
  nodes: Container[],
  access: Access | undefined,
  signal: AbortSignal,
): Promise<ClusterState> {
  const containers = nodes.map(({ Name, State }) => ({
    name: Name,
    status: State.Status,
    oomKilled: State.OOMKilled,
    exitCode: State.ExitCode,
  }))
  if (!access || containers.length === 0) return buildClusterState({ containers })

  const api = new Api(access, signal)
  let apiError: string | undefined
  const lists = await Promise.all(
    Object.entries(LISTS).map(async ([name, path]): Promise<[string, unknown]> => [
      name,
      await api.get(path).catch((error: unknown) => void (apiError ??= messageOf(error))),
    ]),
  )
  const state = buildClusterState({ containers, apiError, ...Object.fromEntries(lists) })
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
