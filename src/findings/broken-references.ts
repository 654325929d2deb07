// References that lead nowhere.
import { isLive, type ObjectState, type Reference } from '../model/cluster-state.ts'
import type { ManifestField } from '../model/finding.ts'
import type { Cluster } from './cluster.ts'
import { fieldOf } from './fields.ts'
import type { Link } from './links.ts'
import { listed, quoted } from './words.ts'

export interface BrokenReference {
  /** `part`: the object is there, without that key or port. `selection`: nothing has those labels. */
  lacks: 'object' | 'part' | 'selection'
  reference: Reference
  kind: string
  wasDeleted?: boolean
  /** The namespace that has an object of this name. */
  elsewhere?: string
  /** The names, parts or labels that there are, the most alike first. */
  instead: string[]
  field: ManifestField
  /** The same for all that miss the same thing. */
  target: string
}

/** More than this many are not searched for a likeness. */
const MAX_COMPARED = 500

function likeness(a: string, b: string): number {
  return [...a.slice(1)].filter((_, at) => b.includes(a.slice(at, at + 2))).length / Math.max(a.length, b.length)
}

/** Whether one may be a misspelling of the other, or lack its release's name. */
export function isNear(a: string, b: string): boolean {
  const letters = (name: string): string => [...name].sort().join('')
  return likeness(a, b) >= 0.5 || a.includes(b) || b.includes(a) || letters(a) === letters(b)
}

export function mostAlike(wanted: string, names: string[]): string[] {
  const scored = [...new Set(names)].slice(0, MAX_COMPARED).map((name) => ({ name, score: likeness(wanted, name) }))
  return scored.sort((a, b) => b.score - a.score).map(({ name }) => name)
}

function missingObject(link: Link, holder: ObjectState, cluster: Cluster): BrokenReference {
  const { reference } = link
  const { name = '', namespace = holder.namespace, field } = reference
  const { kind = '', group } = link.kind ?? {}
  const near = cluster.ofKind(kind, group).filter((other) => isLive(other) && [namespace, ''].includes(other.namespace))
  const path = [...field.split('.'), ...(/Names?$/.test(field) ? [] : ['name'])]
  return {
    lacks: 'object',
    reference,
    kind,
    wasDeleted: link.targets.length > 0,
    elsewhere: cluster.links.namesakes(kind, name).find(isLive)?.namespace,
    instead: mostAlike(
      name,
      near.map((other) => other.name),
    ),
    field: fieldOf(cluster, holder, path, name),
    target: `${kind} ${kind.endsWith('Class') ? '' : namespace}/${name}`,
  }
}

function missingPart({ reference }: Link, target: ObjectState, holder: ObjectState, cluster: Cluster): BrokenReference {
  const { kind, name, namespace, parts = [] } = target
  const { part = '', field } = reference
  const port = holder.kind === 'Ingress' ? ['port', /^\d+$/.test(part) ? 'number' : 'name'] : ['port']
  return {
    lacks: 'part',
    reference,
    kind,
    instead: mostAlike(part, parts),
    field: fieldOf(cluster, holder, [...field.split('.'), ...(kind === 'Service' ? port : ['key'])], part),
    target: `${kind} ${namespace}/${name} ${part}`,
  }
}

function emptySelection(link: Link, holder: ObjectState, cluster: Cluster): BrokenReference {
  const { reference } = link
  const { selector = [], field } = reference
  const kind = link.kind?.kind ?? 'object'
  const neighbours = cluster.ofKind(kind).filter(({ namespace }) => namespace === holder.namespace)
  const labels = neighbours.slice(0, MAX_COMPARED).flatMap((other) => other.labels ?? [])
  const unmatched = selector.find((label) => !labels.includes(label)) ?? selector[0] ?? ''
  const [key = '', value = ''] = unmatched.split('=')
  // What another Service selects was not meant.
  const taken = cluster
    .ofKind('Service', '')
    .filter(({ namespace }) => namespace === holder.namespace)
    .flatMap(({ references }) => references?.[0]?.selector ?? [])
  const alike = mostAlike(
    unmatched,
    labels.filter((label) => label !== unmatched && label.startsWith(`${key}=`)),
  )
  const path = [...field.split('.'), ...(holder.kind === 'Service' ? [] : ['matchLabels']), key]
  return {
    lacks: 'selection',
    reference,
    kind,
    instead: alike.filter((label) => !taken.includes(label) || isNear(value, label.slice(key.length + 1))),
    field: fieldOf(cluster, holder, path, value),
    target: `${holder.namespace} ${selector.join()}`,
  }
}

function brokenReferenceOf(link: Link, holder: ObjectState, cluster: Cluster): BrokenReference | undefined {
  const { reference, kind, targets } = link
  // A binding may name an account ahead of time.
  if (reference.optional || reference.field === 'subjects') return undefined
  if (kind ? kind.error !== undefined : !cluster.links.isListed('Pod')) return undefined
  if (reference.selector) return targets.length === 0 ? emptySelection(link, holder, cluster) : undefined
  const [target] = targets.filter((one) => isLive(one) || !isLive(holder))
  // Not all that is gone was recorded, but a class outlives the tests.
  if (!target) return isLive(holder) || kind?.kind.endsWith('Class') ? missingObject(link, holder, cluster) : undefined
  const lacksPart = reference.part !== undefined && target.parts?.length && !target.parts.includes(reference.part)
  return lacksPart ? missingPart(link, target, holder, cluster) : undefined
}

export function brokenReferences(holder: ObjectState, cluster: Cluster): BrokenReference[] {
  return cluster.links.from(holder).flatMap((link) => brokenReferenceOf(link, holder, cluster) ?? [])
}

/** `predicate` follows the holder's name. `instead` is a clause on what there is in its place. */
export function wordsFor(broken: BrokenReference): { predicate: string; instead?: string; fix: string } {
  const { lacks, kind, elsewhere, instead, wasDeleted } = broken
  const { name = '', part = '', field, selector = [] } = broken.reference
  const [nearest] = instead
  if (lacks === 'selection') {
    return {
      predicate: `selects ${quoted(selector.join())}, and no ${kind.toLowerCase()} has those labels`,
      instead: nearest && `the nearest label is ${quoted(nearest)}`,
      fix: 'Correct the selector or the labels, or deploy what it selects.',
    }
  }
  if (lacks === 'part') {
    const noun = kind === 'Service' ? 'port' : 'key'
    return {
      predicate: `names the ${noun} ${quoted(part)} of the ${kind} ${quoted(name)} in ${quoted(field)}, and there is no such ${noun}`,
      instead: nearest && `the ${kind} has ${listed(instead)}`,
      fix: `Correct the ${noun}, or add it to the ${kind}.`,
    }
  }
  return {
    predicate: `names the ${kind} ${quoted(name)} in ${quoted(field)}, which ${wasDeleted ? 'was deleted' : 'does not exist'}`,
    instead: elsewhere
      ? `there is one in the namespace ${quoted(elsewhere)}`
      : nearest && `those that exist: ${listed(instead)}`,
    fix:
      kind === 'StorageClass'
        ? "Name a class that exists, or none to get the default. kind's own is `standard`."
        : `Create the ${kind}, or correct the name.`,
  }
}

/** Such as "It selects `app=wbe`, and no pod has those labels; the nearest label is `app=web`." */
export function sentenceFor(subject: string, broken: BrokenReference, effect = ''): string {
  const { predicate, instead } = wordsFor(broken)
  return `${subject} ${predicate}${effect}${instead ? `; ${instead}` : ''}.`
}
