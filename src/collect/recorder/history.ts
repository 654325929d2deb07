// What the recorder knows of one cluster. What exists stays in memory, and what has gone is passed on for the journal.
import type { WantedLog } from '../../findings/logs/wanted.ts'
import { isPod, type EventState, type ObjectState, type PodState } from '../../model/cluster-state.ts'
import { keepEvent } from '../../findings/state/event.ts'
import { gone, hasFailed, isUnhealthy, updated } from '../../findings/state/history.ts'
import { keepObject } from '../../findings/state/object.ts'
import { KnownValues } from '../../redact/known-values.ts'
import { secretsInObject } from '../../redact/learn.ts'
import { isCore, isSameKind, type ApiKind, type RawObject } from '../discovery.ts'
import type { Objects } from '../objects.ts'
import type { Follower } from './follow.ts'
import type { Entry } from './journal.ts'

const MAX_EVENTS = 5_000

type Keeper = Omit<Follower, 'lost'>

interface Listener {
  keep(entry: Entry): void
  failed(run: WantedLog): void
}

/** Of these kinds, only the values for redaction are kept. */
export function holdsOnlyData(kind: ApiKind): boolean {
  return isCore(kind, 'Secret') || isCore(kind, 'ConfigMap')
}

function failedRuns(pod: PodState): WantedLog[] {
  return pod.containers.flatMap((container) => container.runs.filter(hasFailed).map((run) => ({ pod, container, run })))
}

export class History {
  readonly secrets = new KnownValues()
  private readonly objects = new Map<string, ObjectState>()
  private readonly events = new Map<string, EventState>()
  private readonly closingNamespaces = new Set<string>()

  constructor(private readonly listener: Listener) {}

  keeperOf(kind: ApiKind): Keeper {
    if (isCore(kind, 'Event')) return this.eventKeeper()
    if (!holdsOnlyData(kind)) return this.objectKeeper(kind)
    const add = (raw: RawObject): void => void this.secrets.add(secretsInObject(kind, raw))
    return { seen: add, deleted: add, listed: () => undefined }
  }

  all(): ObjectState[] {
    return [...this.objects.values()]
  }

  present(): Objects {
    return { objects: this.all(), events: [...this.events.values()], secrets: this.secrets.all() }
  }

  /** For a cluster that was deleted: passes on everything as last seen, the unhealthy last so that they outlast the cap. */
  close(): void {
    const objects = this.all().sort((a, b) => Number(isUnhealthy(a)) - Number(isUnhealthy(b)))
    for (const object of objects) this.listener.keep({ object })
    for (const id of [...this.events.keys()]) this.releaseEvent(id)
    this.objects.clear()
  }

  private objectKeeper(kind: ApiKind): Keeper {
    return {
      seen: (raw) => this.update(kind, raw),
      deleted: (raw) => {
        this.update(kind, raw)
        this.release(raw.metadata.uid)
      },
      listed: (uids) => {
        for (const [uid, object] of this.objects) if (isSameKind(kind, object) && !uids.has(uid)) this.release(uid)
      },
    }
  }

  private update(kind: ApiKind, raw: RawObject): void {
    this.secrets.add(secretsInObject(kind, raw))
    const { uid, name, namespace = '', deletionTimestamp } = raw.metadata
    if (isCore(kind, 'Namespace')) this.closingNamespaces[deletionTimestamp ? 'add' : 'delete'](name)
    // A namespace's pods go first. What their owners then say is a result of the clean-up, not of the tests.
    if (this.closingNamespaces.has(namespace) && !deletionTimestamp && !isCore(kind, 'Pod')) return

    const earlier = this.objects.get(uid)
    const object = updated(earlier, keepObject(raw, kind))
    this.objects.set(uid, object)
    if (!isPod(object)) return
    const known = earlier && isPod(earlier) ? failedRuns(earlier) : []
    for (const failed of failedRuns(object)) {
      const isKnown = known.some(
        ({ container, run }) => container.name === failed.container.name && run.number === failed.run.number,
      )
      if (!isKnown) this.listener.failed(failed)
    }
  }

  private release(uid: string): void {
    const object = this.objects.get(uid)
    this.objects.delete(uid)
    if (object) this.listener.keep({ object: gone(object, new Date().toISOString()) })
  }

  private eventKeeper(): Keeper {
    return {
      seen: (raw) => {
        const event = keepEvent(raw)
        if (event.message.startsWith('Stopping container')) return
        this.events.set(raw.metadata.uid, event)
        const [oldest] = this.events.keys()
        if (oldest && this.events.size > MAX_EVENTS) this.releaseEvent(oldest)
      },
      deleted: (raw) => this.releaseEvent(raw.metadata.uid),
      listed: (uids) => {
        for (const id of this.events.keys()) if (!uids.has(id)) this.releaseEvent(id)
      },
    }
  }

  private releaseEvent(id: string): void {
    const event = this.events.get(id)
    this.events.delete(id)
    if (event) this.listener.keep({ event })
  }
}
