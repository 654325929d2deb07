import type { EventState, ObjectState, Recording, RunnerSample } from '../../model/cluster-state.ts'
import { writeLog } from '../export.ts'
import { NO_OBJECTS, type Objects } from '../objects.ts'
import type { RecorderResult } from './control.ts'
import { readJournal } from './journal.ts'
import { keptFolder } from './kept-logs.ts'

/** An hour's worth. Of a longer job, the samples in between are dropped. */
const MAX_SAMPLES = 720

export interface Recorded extends Objects {
  recording: Recording
  samples: RunnerSample[]
  /** Where the nodes keep the logs of containers that are gone, if those may be published. */
  keptLogs?: string
}

export const NOT_RECORDED: Recorded = { ...NO_OBJECTS, samples: [], recording: { fate: 'off' } }

/** Keeps the sample with the least free of each stretch, disk and memory taken together. */
function thinned(samples: RunnerSample[]): RunnerSample[] {
  const stretch = Math.ceil(samples.length / MAX_SAMPLES)
  const room = ({ diskFree = 0, memoryFree = 0 }: RunnerSample): number => Math.min(diskFree, memoryFree)
  return samples.flatMap((_, at) =>
    at % stretch === 0 ? samples.slice(at, at + stretch).reduce((a, b) => (room(b) < room(a) ? b : a)) : [],
  )
}

/** What was recorded of one cluster. Its recorded logs are written to `folder`, where an export may replace them. */
export async function playBack(
  recorder: RecorderResult,
  owner: string,
  id: string | undefined,
  folder: string,
): Promise<Recorded> {
  const cluster = recorder.clusters.find((cluster) => cluster.id === id)
  if (!cluster?.recorded)
    return recorder.recording.fate === 'died' ? { ...NOT_RECORDED, recording: recorder.recording } : NOT_RECORDED

  const objects = new Map<string, ObjectState>()
  const events = new Map<string, EventState>()
  const samples: RunnerSample[] = []
  for await (const { object, event, log, samples: more = [] } of readJournal(recorder.folder, cluster.id)) {
    if (object) objects.set(object.uid, object)
    if (event) events.set(event.id, event)
    if (log) writeLog(folder, log.file, log.text)
    samples.push(...more)
  }
  const present = recorder.handover?.[cluster.id]
  for (const object of present?.objects ?? []) objects.set(object.uid, object)
  for (const event of present?.events ?? []) events.set(event.id, event)
  return {
    recording: recorder.recording,
    objects: [...objects.values()],
    events: [...events.values()],
    secrets: present?.secrets ?? [],
    samples: thinned(samples),
    // They are not redacted, and may hold a deleted Secret, whose value only the recorder knew.
    keptLogs: present && keptFolder(owner),
  }
}
