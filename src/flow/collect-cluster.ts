// Gathers all that is known of one kind cluster, whoever made it, with or without a recording.
import { mkdirSync } from 'node:fs'
import { orWarn } from '../base/log.ts'
import type { Access, Api } from '../cluster/api.ts'
import { findClusters } from '../cluster/clusters.ts'
import type { ApiKind } from '../collect/discovery.ts'
import { exportLogs, exportNodeLogs, writeLog } from '../collect/export.ts'
import { listLogs } from '../collect/node-logs/list.ts'
import { readContainerLogs, readSystemLogs } from '../collect/logs.ts'
import { collectResources } from '../collect/resources.ts'
import { isLate, type Recorded } from '../collect/recorder/playback.ts'
import { hasReadSecrets, replaySecrets } from '../collect/secrets.ts'
import { connect, readState } from '../collect/snapshot.ts'
import { withholdLogs, withholdOutput } from '../collect/withhold.ts'
import type { Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { logName, logsWanted } from '../findings/logs/wanted.ts'
import type { ClusterState } from '../model/cluster-state.ts'
import { type ClusterSecrets, joinedSecrets } from '../model/secrets.ts'

const DEFAULT_LIMIT_MS = 60_000

export interface Request {
  name: string
  /** Gets the logs, not redacted. */
  folder: string
  /** Looked up by the name, unless given. */
  nodes?: Container[]
  /** Read from a node, unless given. */
  access?: Access
  /** Absent if no recorder was started. */
  recorded?: Recorded
  /** What the caller knows of the cluster and the job. */
  known?: Pick<ClusterState, 'startedAt' | 'endedAt' | 'jobPassed' | 'cloudProvider' | 'engineError'>
  /** Kinds to keep whole. */
  resources?: string[]
  /** `collectCluster` gives the objects half of it, so that an API server that hangs leaves time for the logs. */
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

interface LiveCluster {
  state: ClusterState
  api?: Api
  kinds: ApiKind[]
  /** The cluster may have had a Secret that is not known. */
  hasGap: boolean
  mustWithhold: boolean
  /** Ends the connection, and gives the Secrets that were learned through it. */
  close(): Promise<ClusterSecrets>
}

async function readLiveCluster(engine: Engine, nodes: Container[], request: Request): Promise<LiveCluster> {
  const { name, access, recorded } = request
  const connection = await connect(engine, nodes, access)
  const { api, kinds } = connection
  const replaying = replaySecrets(api, kinds)
  const read = await readState(engine, nodes, connection, recorded)
  const state: ClusterState = {
    ...read.state,
    ...request.known,
    name,
    recording: recorded?.recording ?? { fate: 'off' },
  }

  // A job without a recorder has chosen that only the cluster's present Secrets are certain to be known.
  const wasLate = recorded !== undefined && isLate(recorded, state)
  const hasGap = recorded ? wasLate && !(await replaying).isComplete : !hasReadSecrets(state)
  const mustWithhold = hasGap || state.recording.fate === 'died'
  if (mustWithhold) withholdOutput(state, engine.context.log, recorded ? 'missed' : 'unread')

  async function close(): Promise<ClusterSecrets> {
    // A replay takes a second, which a job that passed need not wait for if its recorder saw everything.
    const found = state.jobPassed && recorded && !wasLate ? [] : (await replaying).found
    api?.close()
    return joinedSecrets([read.secrets, ...found])
  }
  return { state, api, kinds, hasGap, mustWithhold, close }
}

export async function collectCluster(unlimited: Engine, request: Request): Promise<Collected> {
  const { name, folder, recorded, resources = [], limitMs = DEFAULT_LIMIT_MS } = request
  const engine = within(unlimited, limitMs)
  const forObjects = within(unlimited, limitMs / 2)
  const { log } = engine.context
  const nodes = request.nodes ?? (await findClusters(engine, name))[0]?.nodes ?? []
  mkdirSync(folder, { recursive: true })

  const live = await readLiveCluster(forObjects, nodes, request)
  const { state, api, kinds, hasGap, mustWithhold } = live
  // What the recorder redacted while it knew every Secret is safe, even if it died later. The export may replace these.
  if (!hasGap) for (const [file, text] of recorded?.logs ?? []) writeLog(folder, file, text)

  const listed = await listLogs(engine, nodes, recorded?.keptLogs)
  const logs = mustWithhold ? withholdLogs(listed) : listed
  const wanted = new Set(logsWanted(state).map(logName))
  await Promise.all([
    nodes.length > 0 && exportLogs(engine, { nodes, logs, wanted }, folder),
    api && !mustWithhold && collectResources({ api, kinds, log }, resources, folder),
  ])
  await orWarn(log, "read the containers' logs", () => readContainerLogs(state, mustWithhold ? undefined : api, folder))
  await orWarn(log, "read the nodes' logs", () => readSystemLogs(state, folder))
  return { state, secrets: await live.close() }
}

export interface Copied extends Collected {
  hasAllLogs: boolean
}

/**
 * Does only what needs the cluster, and all at once. The logs are left unread in `folder`. They are copied before it is
 * known whether they must be withheld, so the folder must never be published.
 */
export async function copyCluster(unlimited: Engine, request: Request): Promise<Copied> {
  const { folder, nodes = [], recorded, limitMs = DEFAULT_LIMIT_MS } = request
  const engine = within(unlimited, limitMs)
  mkdirSync(folder, { recursive: true })
  for (const [file, text] of recorded?.logs ?? []) writeLog(folder, file, text)
  const [live, hasAllLogs] = await Promise.all([
    readLiveCluster(engine, nodes, request),
    exportNodeLogs(engine, nodes, folder, recorded?.keptLogs),
  ])
  return { state: live.state, secrets: await live.close(), hasAllLogs }
}
