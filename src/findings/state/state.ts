import { spellingsOf } from '../kinds.ts'
import {
  type ClusterState,
  type EventState,
  isPod,
  type ObjectState,
  type Reference,
} from '../../model/cluster-state.ts'
import { isUnhealthy } from './history.ts'
import { unlessEmpty } from './text.ts'

/** `objects` has the pods too. */
export type Collected = Pick<ClusterState, 'collectedAt' | 'containers'> & Partial<Omit<ClusterState, 'pods'>>

// These limits keep `state.json` under the size that `kind-setup diagnose` reads.
const MAX_PODS = 8000
const MAX_OBJECTS = 20_000
const MAX_EVENTS = 8000

/** The last `limit` items in their order, where those of the least worth are the first to go. */
function atMost<T>(items: T[], limit: number, worth: (item: T) => number): T[] {
  if (items.length <= limit) return items
  const ranked = items.map((item) => ({ item, worth: worth(item) })).sort((a, b) => a.worth - b.worth)
  const kept = new Set(ranked.slice(-limit).map(({ item }) => item))
  return items.filter((item) => kept.has(item))
}

function worthOfObject(object: ObjectState): number {
  return (isUnhealthy(object) || object.kind === 'Node' ? 2 : 0) + (object.goneAt ? 0 : 1)
}

function worthOfEvent({ type }: EventState): number {
  return type === 'Normal' ? 0 : 1
}

/** A field such as `userName` only looks like a reference, and its value is none of our business. */
function withRealReferences(object: ObjectState, kinds: Set<string>): ObjectState {
  const isReal = (reference: Reference): boolean =>
    reference.selector !== undefined ||
    /^[A-Z]/.test(reference.kind) ||
    spellingsOf(reference).some((kind) => kinds.has(kind))
  const { references = [] } = object
  return references.every(isReal) ? object : { ...object, references: unlessEmpty(references.filter(isReal)) }
}

export function buildState({ objects: given = [], events = [], kinds = [], ...rest }: Collected): ClusterState {
  const spellings = new Set([...kinds, ...given].map(({ kind }) => kind.toLowerCase()))
  const all = given.map((object) => withRealReferences(object, spellings))
  const pods = atMost(all.filter(isPod), MAX_PODS, worthOfObject)
  const others = all.filter((object) => !isPod(object))
  const objects = atMost(others, MAX_OBJECTS, worthOfObject)
  const kept = new Set([...pods, ...objects])
  const cut = new Set(
    all.filter((object) => !kept.has(object) && !object.goneAt).map(({ kind, group }) => `${kind}.${group}`),
  )
  const byTime = events.toSorted((a, b) => Date.parse(a.lastSeen) - Date.parse(b.lastSeen))
  return {
    ...rest,
    recording: rest.recording ?? { fate: 'off' },
    runner: rest.runner ?? { samples: [] },
    sightings: rest.sightings ?? [],
    kinds: kinds.map(({ kind, group, error }) => ({
      kind,
      group,
      error: error ?? (cut.has(`${kind}.${group}`) ? 'too many objects to keep them all' : undefined),
    })),
    objects,
    pods,
    events: atMost(byTime, MAX_EVENTS, worthOfEvent),
  }
}
