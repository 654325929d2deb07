// Follows references: to the objects that they lead to, or to the knowledge that they lead nowhere.
import type { Cluster } from './cluster.ts'
import { Index } from './index-by.ts'
import { isBuiltIn, spellingsOf } from './kinds.ts'
import {
  type CheckedKind,
  isLive,
  isPod,
  objectName,
  type ObjectState,
  type PodState,
  type Reference,
} from '../model/cluster-state.ts'

export interface Link {
  reference: Reference
  /** Absent for a selector that may mean any kind. */
  kind?: CheckedKind
  /** Includes deleted objects. */
  targets: ObjectState[]
}

/** In a custom resource, `roleName` or `jobName` seldom means Kubernetes' own kind. These do. */
const WELL_KNOWN = /^(?:Secret|ConfigMap|ServiceAccount|PersistentVolumeClaim|\w+Class)$/
const ANY_POD: CheckedKind = { kind: 'Pod', group: '' }

function isPodOrWorkload(object: ObjectState): boolean {
  return isPod(object) || object.traits?.podLabels !== undefined
}

export class Links {
  private readonly kinds: Index<CheckedKind>
  private readonly byBareName: Index<ObjectState>
  private readonly namers: Index<ObjectState>
  private readonly known = new Map<ObjectState, Link[]>()

  constructor(private readonly cluster: Cluster) {
    // A kind that could not be listed at the end is still known from the recording, though not in full.
    const seen = cluster.all.map(({ kind, group }): CheckedKind => ({ kind, group, error: 'not listed' }))
    const kinds = new Map([...seen, ...cluster.state.kinds].map((kind) => [`${kind.kind}.${kind.group}`, kind]))
    this.kinds = new Index([...kinds.values()], ({ kind }) => kind.toLowerCase())
    this.byBareName = new Index(cluster.all, ({ kind, name }) => `${kind} ${name}`)
    this.namers = new Index(cluster.all, ({ references = [] }) => [
      ...new Set(references.flatMap(({ name }) => name ?? [])),
    ])
  }

  from(holder: ObjectState): Link[] {
    let links = this.known.get(holder)
    if (!links) {
      links = (holder.references ?? []).flatMap((reference) => this.follow(reference, holder) ?? [])
      this.known.set(holder, links)
    }
    return links
  }

  /** The objects with a reference to this name, whether or not it leads anywhere. */
  to(kind: string, name: string): { holder: ObjectState; reference: Reference }[] {
    return this.namers
      .get(name)
      .flatMap((holder) =>
        this.from(holder).flatMap(({ reference, ...link }) =>
          link.kind?.kind === kind && reference.name === name ? { holder, reference } : [],
        ),
      )
  }

  /** In every namespace. */
  namesakes(kind: string, name: string): ObjectState[] {
    return this.byBareName.get(`${kind} ${name}`)
  }

  /** The pods that a Service selects, and the workloads that make such pods. */
  behind(service: ObjectState): ObjectState[] {
    return this.from(service).flatMap(({ targets }) => targets)
  }

  claimsOf(pod: PodState): ObjectState[] {
    return this.from(pod).flatMap(({ kind, targets }) => (kind?.kind === 'PersistentVolumeClaim' ? targets : []))
  }

  /** A Service without a selector gets its endpoints from someone else. */
  hasEndpoints(service: ObjectState): boolean {
    if (service.traits?.type === 'ExternalName') return true
    const serves = (pod: PodState): boolean => pod.ready && (!isLive(service) || (isLive(pod) && !pod.deletion))
    if (service.references) return this.behind(service).filter(isPod).some(serves)
    const slices = this.cluster.selected([`kubernetes.io/service-name=${service.name}`], service.namespace)
    return slices.some(({ traits }) => traits?.ready !== '0') || !this.isListed('EndpointSlice')
  }

  /** Whether all objects of the kind are known. */
  isListed(kind: string): boolean {
    return this.kinds.get(kind.toLowerCase()).some(({ error }) => error === undefined)
  }

  private kindOf(reference: Reference, holder: ObjectState): CheckedKind | undefined {
    const isImplied = /^[a-z]/.test(reference.kind)
    const isBareName = isImplied && /Names?$/.test(reference.field)
    const fits = (kind: CheckedKind): boolean => {
      if (reference.group !== undefined) return kind.group === reference.group
      if (!isImplied) return true
      // `queueName` in a Queue is its name in the world outside.
      if (kind.group === holder.group && kind.kind === holder.kind) return !isBareName
      if (kind.group === holder.group || WELL_KNOWN.test(kind.kind)) return true
      return !isBareName && (!isBuiltIn(kind) || /^(?:Service|Pod|\w*Role)$/.test(kind.kind))
    }
    const kinds = spellingsOf(reference).flatMap((spelling) => this.kinds.get(spelling).filter(fits))
    return kinds.find(({ group }) => group === holder.group) ?? kinds.find(isBuiltIn) ?? kinds[0]
  }

  private follow(reference: Reference, holder: ObjectState): Link | undefined {
    if (reference.selector) return this.select(reference, reference.selector, holder)
    const kind = this.kindOf(reference, holder)
    if (!kind) return undefined
    const { name = '', namespace = holder.namespace } = reference
    const exact = [namespace, ''].flatMap(
      (place) => this.cluster.named(objectName(kind.kind, place, name), kind.group) ?? [],
    )
    return { reference, kind, targets: namespace ? exact.slice(0, 1) : this.namesakes(kind.kind, name) }
  }

  private select(reference: Reference, selector: string[], holder: ObjectState): Link | undefined {
    if (isBuiltIn(holder) && /^(?:pod|)$/i.test(reference.kind) && holder.kind !== 'PersistentVolumeClaim') {
      const targets = this.cluster.selected(selector, holder.namespace).filter(isPodOrWorkload)
      return { reference, kind: this.kinds.get('pod').find(({ group }) => group === '') ?? ANY_POD, targets }
    }
    const kind = this.kindOf(reference, holder)
    if (!kind && !/^(?:label|)$/.test(reference.kind)) return undefined
    // A custom resource may look in other namespaces than its own.
    const near = this.cluster.selected(selector, holder.namespace).filter((target) => target !== holder)
    return {
      reference,
      kind,
      targets:
        near.length > 0
          ? near
          : this.cluster
              .selected(selector)
              .filter((target) => target !== holder)
              .slice(0, 1),
    }
  }
}
