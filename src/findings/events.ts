// Tells a Warning that still holds from one that has passed.
import type { Cluster } from './cluster.ts'
import { complaintOf, conditionOf, saysItIsWell } from './conventions.ts'
import { type EventState, isPod, type ObjectState } from '../model/cluster-state.ts'

const RECENT_SECONDS = 120
/** Of the probes of a pod that is ready, only those that keep failing count. */
const PROBE_COUNT = 3
const PROBE_SECONDS = 15

/** What every kind cluster says of itself, and what a controller says when it loses a race and tries again. A node speaks for itself. */
const ROUTINE_REASON =
  /^(?:InvalidDiskCapacity|NodeNotReady|CgroupV1|DNSConfigForming|CheckLimitsForResolvConf|PossibleMemoryBackedVolumesOnDisk|FailedToUpdateEndpoint\w*|FailedToCreateEndpoint|FailedToDeleteEndpoint)$/
const ROUTINE_MESSAGE = /the object has been modified|because it is being terminated/

function isWarning({ type, reason, message }: EventState): boolean {
  return type === 'Warning' && !ROUTINE_REASON.test(reason) && !ROUTINE_MESSAGE.test(message)
}

/** Controllers wait twice as long after each failure, and repeats of an event are thinned to one in five minutes. */
function isRecent({ count, firstSeen, lastSeen }: EventState, cluster: Cluster, object?: ObjectState): boolean {
  const span = count > 1 ? (Date.parse(lastSeen) - Date.parse(firstSeen)) / 1000 || 0 : 0
  return cluster.secondsSince(lastSeen, object) < Math.max(RECENT_SECONDS, Math.min(span, 600))
}

/** When it last began to work; its creation, if it does not say. */
function wellSince(object: ObjectState): number {
  const summary = ['Ready', 'Available', 'Complete', 'Succeeded'].map((type) => conditionOf(object, type)).find(Boolean)
  return Date.parse(summary?.since ?? '')
}

function holds(event: EventState, events: EventState[], object: ObjectState, cluster: Cluster): boolean {
  const lastSeen = Date.parse(event.lastSeen)
  // A controller that announces each try repeats that event too, so only a new one shows progress.
  const isProgress = ({ type, firstSeen }: EventState, margin: number): boolean =>
    type === 'Normal' && Date.parse(firstSeen) >= lastSeen + margin
  if (complaintOf(object)) return !events.some((other) => isProgress(other, 1000))
  if (cluster.isBeforeTheJob(event.lastSeen) || !isRecent(event, cluster, object)) return false
  if (!saysItIsWell(object)) return !events.some((other) => isProgress(other, 1000))
  if (object.phase === 'Bound' || object.phase === 'Succeeded' || wellSince(object) + 1000 > lastSeen) return false
  if (event.reason === 'Unhealthy')
    return (
      event.count >= PROBE_COUNT &&
      cluster.secondsSince(event.lastSeen, object) < PROBE_SECONDS &&
      lastSeen > wellSince(object) + PROBE_SECONDS * 1000
    )
  return !events.some((other) => other.type === 'Normal' && Date.parse(other.lastSeen) >= lastSeen)
}

/** The latest Warning about the object that still holds. */
export function warningOf(object: ObjectState, cluster: Cluster): EventState | undefined {
  const events = cluster.eventsOf(object)
  const isOutgrown = ({ reason }: EventState): boolean =>
    reason === 'FailedScheduling' && isPod(object) && object.node !== ''
  return events.findLast((event) => isWarning(event) && !isOutgrown(event) && holds(event, events, object, cluster))
}

/** Recent Warnings about things that are not objects, or whose kind could not be read. */
export function strayWarnings(cluster: Cluster): EventState[] {
  const listed = new Set(cluster.state.kinds.flatMap(({ kind, error }) => (error ? [] : kind.toLowerCase())))
  const isStray = ({ object, uid }: EventState): boolean =>
    listed.size > 0 && !cluster.named(object) && (uid === '' || !listed.has(object.split(' ')[0] ?? ''))
  const strays = cluster.state.events.filter(
    (event) =>
      isWarning(event) && isStray(event) && !cluster.isBeforeTheJob(event.lastSeen) && isRecent(event, cluster),
  )
  return [...new Map(strays.map((event) => [event.object, event])).values()]
}

/** All that an event tells of an object that the state lacks. */
export function objectOfEvent({ object, namespace, uid }: EventState): ObjectState {
  const [kind = '', name = ''] = object.split(/ (?:.*\/)?/)
  return { kind, group: '', namespace, name, uid, createdAt: '', conditions: [] }
}
