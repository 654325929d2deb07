// The allow-list: of an API object, only what this folder names is kept.
import type { Pod } from 'kubernetes-types/core/v1.js'
import type { ObjectMeta } from 'kubernetes-types/meta/v1.js'
import { isMapping } from '../../base/json.ts'
import type { Deletion, KindOfObject, ObjectState } from '../../model/cluster-state.ts'
import { BUILT_IN } from './built-in.ts'
import { keepPod } from './pod.ts'
import { referencesIn } from './references.ts'
import { keepStatus } from './status.ts'
import { pairsOf, unlessEmpty } from './text.ts'

interface RawObject {
  metadata?: ObjectMeta
  spec?: unknown
  status?: unknown
}

/** Copies of what other kinds say, or objects that change every few seconds and say nothing. */
const NOT_WORTH_READING =
  /^(?:(?:Event|Endpoints|ComponentStatus|PodTemplate)\.|Event\.events\.k8s\.io|Lease\.coordination\.k8s\.io|ControllerRevision\.apps|IPAddress\.networking\.k8s\.io|.*metrics\.k8s\.io)$/

/** Events are read apart, with `keepEvent`. */
export function isWorthReading({ kind, group }: KindOfObject): boolean {
  return !NOT_WORTH_READING.test(`${kind}.${group}`)
}

function deletionOf({
  deletionTimestamp: due,
  deletionGracePeriodSeconds,
  finalizers,
}: ObjectMeta): Deletion | undefined {
  if (!due) return undefined
  const since = new Date(Date.parse(due) - (deletionGracePeriodSeconds ?? 0) * 1000).toISOString()
  return { since, due, finalizers: finalizers ?? [] }
}

function changedAt({ managedFields = [], creationTimestamp = '' }: ObjectMeta): string | undefined {
  const isOfSpec = (fields: object = {}): boolean =>
    Object.keys(fields).some((key) => !/^f:(?:status|metadata)$/.test(key))
  const times = managedFields.flatMap(({ time, fieldsV1 }) =>
    time && time > creationTimestamp && isOfSpec(fieldsV1) ? time : [],
  )
  return times.sort().at(-1)
}

function isPaused(spec: unknown): boolean {
  return isMapping(spec) && [spec.suspend, spec.suspended, spec.paused].includes(true)
}

/** `raw` may be of any kind, whole or as its metadata alone. Items of a list do not say their kind, so it is given. */
export function keepObject(raw: unknown, { kind, group }: KindOfObject): ObjectState {
  const { metadata = {}, spec, status } = raw as RawObject
  const owner = metadata.ownerReferences?.find(({ controller }) => controller) ?? metadata.ownerReferences?.[0]
  const particulars = BUILT_IN[`${kind}.${group}`]?.(raw as never)
  const object: ObjectState = {
    kind,
    group,
    namespace: metadata.namespace ?? '',
    name: metadata.name ?? '',
    uid: metadata.uid ?? '',
    createdAt: metadata.creationTimestamp ?? '',
    changedAt: changedAt(metadata),
    deletion: deletionOf(metadata),
    owner: owner && { kind: owner.kind, name: owner.name, uid: owner.uid },
    labels: unlessEmpty(pairsOf(metadata.labels)),
    ...keepStatus(status, metadata),
    ...particulars,
    references: unlessEmpty(particulars?.references ?? referencesIn(raw as object)),
  }
  if (isPaused(spec)) object.traits = { ...object.traits, paused: 'true' }
  return kind === 'Pod' && group === '' ? keepPod(raw as Pod, object) : object
}
