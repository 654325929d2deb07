import type { Event } from 'kubernetes-types/core/v1.js'
import { type EventState, objectName } from '../../model/cluster-state.ts'
import { messageOf } from './text.ts'

/** `raw` is an event of the core group. */
export function keepEvent(raw: unknown): EventState {
  const { metadata, involvedObject: object, series, ...event } = raw as Partial<Event>
  // Components that write through the newer events API leave `count` and both timestamps empty.
  const firstSeen = event.firstTimestamp ?? event.eventTime ?? metadata?.creationTimestamp ?? ''
  return {
    id: metadata?.uid ?? '',
    type: event.type ?? '',
    reason: messageOf(event.reason),
    message: messageOf(event.message),
    count: series?.count ?? event.count ?? 1,
    firstSeen,
    lastSeen: series?.lastObservedTime ?? event.lastTimestamp ?? firstSeen,
    object: objectName(object?.kind ?? '', object?.namespace ?? '', object?.name ?? ''),
    namespace: object?.namespace ?? '',
    uid: object?.uid ?? '',
    container: /^spec\.\w+\{(.*)\}$/.exec(object?.fieldPath ?? '')?.[1] ?? '',
  }
}
