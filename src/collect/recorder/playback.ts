import type { ClusterState, EventState, ObjectState, Recording, RunnerSample } from '../../model/cluster-state.ts'
import { NO_OBJECTS, type Objects } from '../objects.ts'
import type { RecorderResult } from './control.ts'
import { LATE_MS } from './files.ts'
import { readJournal } from './journal.ts'
import { keptFolder } from './kept-logs.ts'

/** An hour's worth. Of a longer job, the samples in between are dropped. */
const MAX_SAMPLES = 720

export interface Recorded extends Objects {
  recording: Recording
  samples: RunnerSample[]
  /** Where the nodes keep the logs of containers that are gone, if those may be published. */
  keptLogs?: string
  /** The ends of logs, as the recorder redacted them, by their paths in the artifact. */
  logs: Map<string, string>
  /** When the recorder first saw the cluster. */
  noticedAt?: string
  /** Since when the cluster's Secrets were watched without a gap. */
  watchedSince?: string
}

/** Keeps the sample with the least free of each stretch, disk and memory taken together. */
function thinned(samples: RunnerSample[]): RunnerSample[] {
  const stretch = Math.ceil(samples.length / MAX_SAMPLES)
  const room = ({ diskFree = 0, memoryFree = 0 }: RunnerSample): number => Math.min(diskFree, memoryFree)
  return samples.flatMap((_, at) =>
    at % stretch === 0 ? samples.slice(at, at + stretch).reduce((a, b) => (room(b) < room(a) ? b : a)) : [],
  )
}

/** What was recorded of the cluster that has one of these containers as a node, which may be nothing. */
export async function playBack(recorder: RecorderResult, ids: (string | undefined)[]): Promise<Recorded> {
  const { recording, owner } = recorder
  const cluster = recorder.clusters.find(({ id }) => ids.includes(id))
  const logs = new Map<string, string>()
  if (!cluster?.watchedSince) {
    return { ...NO_OBJECTS, samples: [], logs, recording: recording.fate === 'died' ? recording : { fate: 'off' } }
  }

  const objects = new Map<string, ObjectState>()
  const events = new Map<string, EventState>()
  const samples: RunnerSample[] = []
  for await (const { object, event, log, samples: more = [] } of readJournal(recorder.folder, cluster.id)) {
    if (object) objects.set(object.uid, object)
    if (event) events.set(event.id, event)
    if (log) logs.set(log.file, log.text)
    samples.push(...more)
  }
  const present = recorder.handover?.[cluster.id]
  for (const object of present?.objects ?? []) objects.set(object.uid, object)
  for (const event of present?.events ?? []) events.set(event.id, event)
  return {
    recording,
    noticedAt: cluster.startedAt,
    watchedSince: cluster.watchedSince,
    logs,
    objects: [...objects.values()],
    events: [...events.values()],
    secrets: present?.secrets ?? {},
    samples: thinned(samples),
    // The kept logs are not redacted, and may hold a deleted Secret, whose value only the recorder knew.
    keptLogs: present && keptFolder(owner),
  }
}

/** Whether the job could use the cluster for some time while its Secrets were not watched. */
export function isLate(
  { noticedAt, watchedSince }: Recorded,
  { startedAt = noticedAt, objects }: ClusterState,
): boolean {
  // A cluster that a script creates is noticed long before its API server is up and makes this namespace.
  const first = objects.find(({ kind, name }) => kind === 'Namespace' && name === 'kube-public')
  // No pod can be created before the default service accounts.
  const account = objects.find(
    ({ kind, namespace, name }) => kind === 'ServiceAccount' && namespace === 'kube-public' && name === 'default',
  )
  const usableAt = Math.max(...[startedAt, (account ?? first)?.createdAt].map((time) => Date.parse(time ?? '') || 0))
  return !watchedSince || Date.parse(watchedSince) - usableAt > LATE_MS
}
