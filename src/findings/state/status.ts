import type { ObjectMeta } from 'kubernetes-types/meta/v1.d.ts'
import { isMapping } from '../../base/json.ts'
import type { Condition, ObjectState } from '../../model/cluster-state.ts'
import { messageOf, textOf } from './text.ts'

type Status = Record<string, unknown>

const MAX_CONDITIONS = 30
const PHASE_FIELDS = ['phase', 'state', 'status', 'health']
const ERROR_FIELDS = ['error', 'errorMessage', 'failureMessage']

function listOf(value: unknown): Status[] {
  return Array.isArray(value) ? value.filter(isMapping) : []
}

/** Gateway API and its like keep conditions one level down, for each parent or listener. */
function rawConditions(status: Status): Status[] {
  const parts = Object.values(status).flatMap((value) => (isMapping(value) ? [value] : listOf(value)))
  return [status, ...parts].flatMap((part) => listOf(part.conditions)).slice(0, MAX_CONDITIONS)
}

function keepCondition(raw: Status, created: string): Condition {
  const since = textOf(raw.lastTransitionTime)
  return {
    type: messageOf(raw.type),
    status: typeof raw.status === 'boolean' ? (raw.status ? 'True' : 'False') : messageOf(raw.status),
    reason: messageOf(raw.reason),
    message: messageOf(raw.message),
    // A definition's default condition, such as a Gateway's, is dated 1970.
    since: created && Date.parse(since ?? '') <= 0 ? created : since,
  }
}

function phaseOf(status: Status): string {
  const health = isMapping(status.health) ? status.health.status : undefined
  const named = [...PHASE_FIELDS.map((field) => status[field]), health].map(messageOf).find(Boolean)
  if (named) return named
  if (ERROR_FIELDS.some((field) => errorIn(status[field]))) return 'Error'
  return typeof status.ready === 'boolean' ? (status.ready ? 'Ready' : 'NotReady') : ''
}

function errorIn(value: unknown): string {
  return messageOf(isMapping(value) ? value.message : value)
}

function isBehind(status: Status, conditions: Status[], generation: number): boolean {
  const observed = [status, ...conditions].map((part) => part.observedGeneration).filter((n) => typeof n === 'number')
  return observed.length > 0 && Math.max(...observed) < generation
}

/** What any object's status says by Kubernetes' conventions. */
export function keepStatus(
  status: unknown,
  { generation = 0, creationTimestamp = '' }: ObjectMeta,
): Pick<ObjectState, 'conditions' | 'phase' | 'reason' | 'message' | 'unobserved'> {
  if (!isMapping(status) || Object.keys(status).length === 0) return { conditions: [], unobserved: 'ever' }
  const conditions = rawConditions(status)
  const messages = [...ERROR_FIELDS.map((field) => status[field]), status.message, status.health]
  return {
    conditions: conditions.map((raw) => keepCondition(raw, creationTimestamp)),
    phase: phaseOf(status) || undefined,
    reason: messageOf(status.reason ?? status.failureReason ?? status.phaseReason) || undefined,
    message: messages.map(errorIn).find((text) => text && text !== status.health),
    unobserved: isBehind(status, conditions, generation) ? 'spec' : undefined,
  }
}
