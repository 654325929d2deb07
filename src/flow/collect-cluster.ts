// Gathers all that is known of one kind cluster, whoever made it, with or without a recording.
import { mkdirSync } from 'node:fs'
import { orWarn } from '../base/log.ts'
import type { Access } from '../cluster/api.ts'
import { findClusters } from '../cluster/clusters.ts'
import { exportLogs } from '../collect/export.ts'
import { listLogs, type NodeLog } from '../collect/node-logs/list.ts'
import { logName, readContainerLogs, readSystemLogs } from '../collect/logs.ts'
import { collectResources } from '../collect/resources.ts'
import { NOT_RECORDED, type Recorded } from '../collect/recorder/playback.ts'
import { connect, readState } from '../collect/snapshot.ts'
import type { Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { isLive } from '../findings/cluster.ts'
import { logsWanted } from '../findings/logs/wanted.ts'
import type { ClusterState } from '../model/cluster-state.ts'
import type { ClusterSecrets } from '../model/secrets.ts'

const DEFAULT_LIMIT_MS = 60_000

export interface Request {
  name: string
  /** Gets the logs, not redacted. */
  folder: string
  /** Looked up by the name, unless given. */
  nodes?: Container[]
  /** Read from a node, unless given. */
  access?: Access
  recorded?: Recorded
  /** What the caller knows of the cluster and the job. */
  known?: Pick<ClusterState, 'startedAt' | 'endedAt' | 'cloudProvider' | 'engineError'>
  /** Kinds to keep whole. */
  resources?: string[]
  /** Half of it is for the objects, so that an API server that hangs leaves time for the logs. */
  limitMs?: number
}

export interface Collected {
  state: ClusterState
  /** For redaction. They must not be written anywhere. */
  secrets: ClusterSecrets
}

function within(engine: Engine, limitMs: number): Engine {
  return engine.until(AbortSignal.any([engine.context.signal, AbortSignal.timeout(limitMs)]))
}

/** The kubelet keeps a deleted pod's log for up to a minute. It may hold a Secret that only the recorder knew. */
function withoutGonePods(logs: NodeLog[], { pods }: ClusterState): NodeLog[] {
  const present = new Set(pods.filter(isLive).map(({ namespace, name, uid }) => `${namespace}_${name}_${uid}`))
  return logs.filter(({ name }) => {
    const [root, pod = ''] = name.split('/')
    return root !== 'pods' || pod.startsWith('kube-system_') || present.has(pod)
  })
}

export async function collectCluster(unlimited: Engine, request: Request): Promise<Collected> {
  const { name, folder, access, recorded = NOT_RECORDED, resources = [], limitMs = DEFAULT_LIMIT_MS } = request
  const [forObjects, engine] = [within(unlimited, limitMs / 2), within(unlimited, limitMs)]
  const { log } = engine.context
  const nodes = request.nodes ?? (await findClusters(engine, name))[0]?.nodes ?? []
  mkdirSync(folder, { recursive: true })

  const connection = await connect(forObjects, nodes, access)
  const { api, kinds } = connection
  const read = await readState(forObjects, nodes, connection, recorded)
  const state: ClusterState = { ...read.state, ...request.known, name, recording: recorded.recording }

  const listed = await listLogs(engine, nodes, recorded.keptLogs)
  const logs = recorded.recording.fate === 'died' ? withoutGonePods(listed, state) : listed
  const wanted = new Set(logsWanted(state).map(logName))
  await Promise.all([
    nodes.length > 0 && exportLogs(engine, { nodes, logs, wanted }, folder),
    api && collectResources({ api, kinds, log }, resources, folder),
  ])
  await orWarn(log, "read the containers' logs", () => readContainerLogs(state, api, folder))
  await orWarn(log, "read the nodes' logs", () => readSystemLogs(state, folder))
  api?.close()

  const names = [...state.objects, ...state.pods].map((object) => object.name)
  return { state, secrets: { secrets: read.secrets, names } }
}
