import { conditionOf } from './conventions.ts'
import { Index } from './index-by.ts'
import { Links } from './links.ts'
import {
  type ClusterState,
  type EventState,
  isDeleted,
  isLive,
  isPod,
  nameOf,
  objectName,
  type ObjectState,
  type PodState,
} from '../model/cluster-state.ts'

/** For this long, a node or pod that is not ready may simply be starting. */
export const STARTING_SECONDS = 30
/** What waits without a complaint is reported after this long. */
export const PATIENCE_SECONDS = 20

/** How long something has lasted. */
export interface Wait {
  since: string
  seconds: number
}

/** The labels that a selector can find it by. A workload answers for the pods that it would make. */
function selectableLabels({ traits, labels = [] }: ObjectState): string[] {
  return traits?.podLabels?.split(',') ?? labels
}

/** A state with the indexes that keep the rules near-linear. */
export class Cluster {
  readonly all: ObjectState[]
  /** The moment that the state describes, in milliseconds. */
  readonly now: number
  /** When the job's steps had ended. */
  readonly end: number
  readonly links: Links
  private readonly byKind: Index<ObjectState>
  private readonly byName: Index<ObjectState>
  private readonly byUid: Index<ObjectState>
  private readonly byOwner: Index<ObjectState>
  private readonly byLabel: Index<ObjectState>
  private readonly byAddress: Index<ObjectState>
  private readonly byWorkload: Index<PodState>
  private readonly eventsByUid: Index<EventState>
  private readonly eventsByName: Index<EventState>

  constructor(readonly state: ClusterState) {
    this.all = [...state.objects, ...state.pods]
    this.end = Date.parse(state.endedAt ?? state.collectedAt)
    this.now = isDeleted(state) ? this.end : Date.parse(state.collectedAt)
    this.byKind = new Index(this.all, ({ kind }) => kind)
    this.byName = new Index(this.all, nameOf)
    this.byUid = new Index(this.all, ({ uid }) => uid)
    this.byOwner = new Index(this.all, ({ owner }) => owner?.uid)
    this.byLabel = new Index(this.all, (object) =>
      selectableLabels(object).flatMap((label) => [label, `${object.namespace} ${label}`]),
    )
    this.byAddress = new Index(state.objects, ({ traits }) => traits?.clusterIP)
    this.byWorkload = new Index(state.pods, ({ workload }) => workload)
    this.eventsByUid = new Index(state.events, ({ uid }) => uid)
    this.eventsByName = new Index(state.events, ({ object }) => object)
    this.links = new Links(this)
  }

  /** Includes deleted objects. */
  ofKind(kind: string, group?: string): ObjectState[] {
    const objects = this.byKind.get(kind)
    return group === undefined ? objects : objects.filter((object) => object.group === group)
  }

  /** `name` is such as `pod default/web-0`. The one that is there now, or else the last that was. */
  named(name: string, group?: string): ObjectState | undefined {
    const objects = this.byName.get(name).filter((object) => group === undefined || object.group === group)
    return objects.find(isLive) ?? objects.at(-1)
  }

  find(kind: string, namespace: string, name: string): ObjectState | undefined {
    return this.named(objectName(kind, namespace, name))
  }

  serviceAt(address: string): ObjectState | undefined {
    return this.byAddress.get(address).at(-1)
  }

  ownerOf({ owner }: ObjectState): ObjectState | undefined {
    return owner && this.byUid.get(owner.uid)[0]
  }

  /** What it owns, and a deployment's pods without the replica sets between. */
  childrenOf(object: ObjectState): ObjectState[] {
    return object.kind === 'Deployment' && object.group === 'apps'
      ? this.podsOf(nameOf(object))
      : this.byOwner.get(object.uid)
  }

  podsOf(workload: string): PodState[] {
    return this.byWorkload.get(workload)
  }

  /** In any namespace, if none is given. */
  selected(selector: string[], namespace?: string): ObjectState[] {
    const lists = selector.map((label) => this.byLabel.get(namespace ? `${namespace} ${label}` : label))
    const [shortest = []] = lists.sort((a, b) => a.length - b.length)
    return shortest.filter((object) => selector.every((label) => selectableLabels(object).includes(label)))
  }

  /** Matched by uid, because an object that replaced another may have its name. What its deletion caused is left out. */
  eventsOf(object: ObjectState): EventState[] {
    const isIts = ({ uid }: EventState): boolean => [object.uid, object.name, ''].includes(uid)
    const events = isPod(object) ? this.eventsByUid.get(object.uid) : this.eventsAbout(nameOf(object)).filter(isIts)
    const until = Date.parse(object.deletion?.since ?? '')
    return object.deletion ? events.filter(({ firstSeen }) => Date.parse(firstSeen) < until) : events
  }

  eventsAbout(name: string): EventState[] {
    return this.eventsByName.get(name)
  }

  /** The moment that an object's status describes. */
  timeOf({ deletion, goneAt }: ObjectState): number {
    return Date.parse(deletion?.since ?? goneAt ?? '') || this.now
  }

  /** From `time` until the moment that the object's status describes; 0 when it is not known. */
  secondsSince(time: string | undefined, object?: ObjectState): number {
    return ((object ? this.timeOf(object) : this.now) - Date.parse(time ?? '')) / 1000 || 0
  }

  waitSince(since: string, object?: ObjectState): Wait {
    return { since, seconds: this.secondsSince(since, object) }
  }

  /** Whether a time is from the cluster's own start, before the job had it. */
  isBeforeTheJob(time: string | undefined): boolean {
    return Date.parse(time ?? '') + 1000 <= Date.parse(this.state.startedAt ?? '')
  }

  get nodes(): ObjectState[] {
    return this.ofKind('Node', '').filter(isLive)
  }

  /** A pod's node, or all nodes for a pod that has none yet. */
  nodesOf({ node }: PodState): ObjectState[] {
    return node ? [this.find('node', '', node) ?? []].flat() : this.nodes
  }

  /** The pods of a node that is down keep the status they last reported. */
  isNodeDown(name: string): boolean {
    const node = this.find('node', '', name)
    return (
      this.state.containers.some((container) => container.name === name && container.status !== 'running') ||
      (node !== undefined && conditionOf(node, 'Ready')?.status === 'Unknown')
    )
  }
}
