// References that lead nowhere.
import { type Cluster, isLive } from '../cluster.ts'
import type { Link, Links } from '../links.ts'
import type { ObjectState } from '../../model/cluster-state.ts'
import { listed, quoted } from '../trouble.ts'

export interface DeadEnd {
  link: Link
  /** A sentence without its full stop. */
  says: string
  /** A sentence on what there is in its place. */
  instead?: string
  fix: string
  /** The same for all that miss the same thing. */
  key: string
}

/** More than this many are not searched for a likeness. */
const MAX_COMPARED = 500

function likeness(a: string, b: string): number {
  return [...a.slice(1)].filter((_, at) => b.includes(a.slice(at, at + 2))).length / Math.max(a.length, b.length)
}

function mostAlike(wanted: string, names: string[]): string[] {
  const scored = [...new Set(names)].slice(0, MAX_COMPARED).map((name) => ({ name, score: likeness(wanted, name) }))
  return scored.sort((a, b) => b.score - a.score).map(({ name }) => name)
}

function missingObject(link: Link, holder: ObjectState, cluster: Cluster, links: Links): DeadEnd {
  const { name = '', namespace = holder.namespace, field } = link.reference
  const { kind = '', group } = link.kind ?? {}
  const elsewhere = links.namesakes(kind, name).find(isLive)
  const isNear = (other: ObjectState): boolean => isLive(other) && [namespace, ''].includes(other.namespace)
  const present = mostAlike(
    name,
    cluster
      .ofKind(kind, group)
      .filter(isNear)
      .map((other) => other.name),
  )
  const others = present.length > 0 ? `Those that exist: ${listed(present)}.` : undefined
  return {
    link,
    says: `It names the ${kind} ${quoted(name)} in ${quoted(field)}, which ${link.targets.length > 0 ? 'was deleted' : 'does not exist'}`,
    instead: elsewhere ? `There is one in the namespace ${quoted(elsewhere.namespace)}.` : others,
    fix:
      kind === 'StorageClass'
        ? "Name a class that exists, or none to get the default. kind's own is `standard`."
        : `Create the ${kind}, or correct the name.`,
    key: `${kind} ${kind.endsWith('Class') ? '' : namespace}/${name}`,
  }
}

function missingPart(link: Link, { kind, name, namespace, parts = [] }: ObjectState): DeadEnd {
  const { part = '', field } = link.reference
  const noun = kind === 'Service' ? 'port' : 'key'
  return {
    link,
    says: `It names the ${noun} ${quoted(part)} of the ${kind} ${quoted(name)} in ${quoted(field)}, and there is no such ${noun}`,
    instead: parts.length > 0 ? `The ${kind} has ${listed(mostAlike(part, parts))}.` : undefined,
    fix: `Correct the ${noun}, or add it to the ${kind}.`,
    key: `${kind} ${namespace}/${name} ${part}`,
  }
}

function emptySelection(link: Link, holder: ObjectState, cluster: Cluster): DeadEnd {
  const { selector = [] } = link.reference
  const kind = link.kind?.kind ?? 'object'
  const neighbours = cluster
    .ofKind(kind)
    .filter(({ namespace }) => namespace === holder.namespace)
    .slice(0, MAX_COMPARED)
  const labels = neighbours.flatMap((other) => other.labels ?? [])
  const unmatched = selector.find((label) => !labels.includes(label)) ?? ''
  const [nearest] = mostAlike(
    unmatched,
    labels.filter((label) => label.split('=')[0] === unmatched.split('=')[0]),
  )
  return {
    link,
    says: `It selects ${quoted(selector.join())}, and no ${kind.toLowerCase()} has those labels`,
    instead: nearest && `The nearest label is ${quoted(nearest)}.`,
    fix: 'Correct the selector or the labels, or deploy what it selects.',
    key: `${holder.namespace} ${selector.join()}`,
  }
}

function deadEndOf(link: Link, holder: ObjectState, cluster: Cluster, links: Links): DeadEnd | undefined {
  const { reference, kind, targets } = link
  // A binding may name an account ahead of time.
  if (reference.optional || reference.field === 'subjects') return undefined
  if (kind ? kind.error !== undefined : !links.isListed('Pod')) return undefined
  if (reference.selector) return targets.length === 0 ? emptySelection(link, holder, cluster) : undefined
  const [target] = targets.filter((one) => isLive(one) || !isLive(holder))
  // Not all that is gone was recorded, but a class outlives the tests.
  if (!target)
    return isLive(holder) || kind?.kind.endsWith('Class') ? missingObject(link, holder, cluster, links) : undefined
  const lacksPart = reference.part !== undefined && target.parts?.length && !target.parts.includes(reference.part)
  return lacksPart ? missingPart(link, target) : undefined
}

export function deadEnds(holder: ObjectState, cluster: Cluster, links: Links): DeadEnd[] {
  return links.from(holder).flatMap((link) => deadEndOf(link, holder, cluster, links) ?? [])
}
