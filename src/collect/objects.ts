// Every object of every kind, reduced as it arrives and joined with what the recorder saw.
import pLimit from 'p-limit'
import { messageOf } from '../base/log.ts'
import type { CheckedKind, EventState, ObjectState } from '../model/cluster-state.ts'
import { keepEvent } from '../findings/state/event.ts'
import { gone, updated } from '../findings/state/history.ts'
import { isWorthReading, keepObject } from '../findings/state/object.ts'
import { type ClusterSecrets, joinedSecrets } from '../model/secrets.ts'
import { secretsInObject } from '../redact/learn.ts'
import { ApiError, type Api } from '../cluster/api.ts'
import { isCore, isSameKind, listObjects, REQUESTS_AT_ONCE, type ApiKind, type RawObject } from './discovery.ts'

export interface Objects {
  objects: ObjectState[]
  events: EventState[]
  secrets: ClusterSecrets
}

export const NO_OBJECTS: Objects = { objects: [], events: [], secrets: {} }

/** Our own limit, which says nothing of the API server. */
export const OUT_OF_TIME = 'The time for reading ran out'

/** A custom resource need not have a uid if an extension's server makes it up. */
function keyOf({ uid, group, kind, namespace, name }: ObjectState): string {
  return uid || [group, kind, namespace, name].join('/')
}

/** A kind that cannot be listed is noted with its error, and what the recorder last saw of it stands. */
export async function readObjects(
  api: Api,
  all: ApiKind[],
  recorded: Objects,
): Promise<Objects & { kinds: CheckedKind[] }> {
  const earlier = new Map(recorded.objects.map((object) => [keyOf(object), object]))
  const events = new Map(recorded.events.map((event) => [event.id, event]))
  const objects: ObjectState[] = []
  const secrets = [recorded.secrets]
  // Lists in a row that got no answer. After a whole round of them, the rest would only use up the time.
  const silences: string[] = []

  function keep(kind: ApiKind, raw: RawObject): void {
    if (isCore(kind, 'Event')) return void events.set(raw.metadata.uid, keepEvent(raw))
    secrets.push(secretsInObject(kind, raw))
    const object = keepObject(raw, kind)
    objects.push(updated(earlier.get(keyOf(object)), object))
    earlier.delete(keyOf(object))
  }

  async function check(kind: ApiKind): Promise<CheckedKind> {
    const checked = { kind: kind.kind, group: kind.group }
    if (silences.length >= REQUESTS_AT_ONCE) return { ...checked, error: silences[0] }
    try {
      await listObjects(api, kind, (raw) => keep(kind, raw))
      silences.length = 0
      return checked
    } catch (error) {
      if (api.signal.aborted) return { ...checked, error: OUT_OF_TIME }
      if (!(error instanceof ApiError)) silences.push(messageOf(error))
      return { ...checked, error: messageOf(error) }
    }
  }

  const wanted = all.filter((kind) => isWorthReading(kind) || isCore(kind, 'Event'))
  const kinds = await pLimit(REQUESTS_AT_ONCE).map(wanted, check)
  const unread = kinds.filter(({ error }) => error !== undefined)
  const now = new Date().toISOString()
  for (const object of earlier.values()) {
    objects.push(object.goneAt || unread.some((kind) => isSameKind(kind, object)) ? object : gone(object, now))
  }
  return { kinds, objects, events: [...events.values()], secrets: joinedSecrets(secrets) }
}
