// What the rules about objects of any kind share.
import { isLive, isPod, type ObjectState } from '../model/cluster-state.ts'
import { type BrokenReference, brokenReferences } from './broken-references.ts'
import { type Cluster, PATIENCE_SECONDS } from './cluster.ts'
import { type Complaint, complaintOf, complaintsOf, saysItIsWell } from './conventions.ts'
import type { RuleContext } from './finding.ts'

function failedBeforeDeletion(object: ObjectState): boolean {
  const { level, since = '' } = complaintOf(object) ?? {}
  return level === 'failed' && Date.parse(since) < Date.parse(object.deletion?.since ?? '')
}

/** The objects that no earlier rule has spoken for, pods apart. A deployment says all that its replica sets say. */
export function unexplainedObjects({ cluster, earlier }: RuleContext): ObjectState[] {
  const isExplained = (object: ObjectState): boolean =>
    earlier.stillAbout(object).some(({ problem }) => problem !== 'stuck-deleting')
  return cluster.state.objects
    .filter((object) => !(object.kind === 'ReplicaSet' && object.owner) && !isExplained(object))
    .filter((object) => !object.deletion || !isLive(object) || failedBeforeDeletion(object))
}

/** The gravest first. A node's readiness has its own rule. What is gone may have been caught at a passing moment. */
export function lastingComplaints(object: ObjectState, cluster: Cluster): Complaint[] {
  return complaintsOf(object).filter(({ level, since }) => {
    if (level === 'failed') return true
    if (object.kind === 'Node') return false
    return isLive(object) || level === 'waiting' || cluster.secondsSince(since, object) >= PATIENCE_SECONDS
  })
}

/** A Service's selector has its own rule. */
export function brokenReferenceIn(object: ObjectState, cluster: Cluster): BrokenReference | undefined {
  if (object.kind === 'Service' || object.traits?.paused) return undefined
  if (cluster.isBeforeTheJob(object.changedAt ?? object.createdAt)) return undefined
  if (lastingComplaints(object, cluster).length === 0 && (saysItIsWell(object) || !isLive(object))) return undefined
  return brokenReferences(object, cluster)[0]
}

/** What it owns or names. */
export function dependenciesOf(object: ObjectState, cluster: Cluster): ObjectState[] {
  if (isPod(object)) return []
  const owner = cluster.ownerOf(object)
  const named = cluster.links.from(object).flatMap(({ targets }) => targets)
  return [...cluster.childrenOf(object), ...named.filter((target) => target !== owner)]
}
