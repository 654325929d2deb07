// Reads the status of an object of any kind, by the words that Kubernetes' API conventions and their followers use.
import type { Condition, ObjectState } from '../model/cluster-state.ts'

/** What an object says is wrong with it. */
export interface Complaint {
  /** `failed` and `unwell` count at once. `waiting` counts only when it has lasted. */
  level: 'failed' | 'unwell' | 'waiting'
  /** Such as `Ready=False (QuorumLost)`. */
  state: string
  message: string
  /** Both of those. */
  text: string
  since: string
}

const LEVELS: Complaint['level'][] = ['failed', 'unwell', 'waiting']

/** Types of condition that are bad when true. */
const BAD_WHEN_TRUE =
  /(?:Fail(?:ed|ing|ures?)|Error(?:s|ed)?|Degraded|Stalled|Pressure|Unavailable|Unhealthy|Unreachable|Invalid|Denied|Rejected|Conflict(?:ed)?|Problem|Lost|Missing|Blocked|Dangling|Remaining|Not(?:Ready|Found|Available|Healthy))$|^(?:Failed|Error|Invalid)[A-Z]/
const NEGATED = /^No[nt]?(?!Ready|Found|Available|Healthy)[A-Z]/
/** Types that are bad when false. */
const BAD_WHEN_FALSE =
  /(?:Ready|(?<!Up(?:date|grade)s?)Available|Healthy|Synced|Succe(?:eded|ss|ssful)|Established|Accepted|Admitted|Programmed|Reconciled|Valid|Validated|Resolved(?:Refs)?|Installed|Deployed|Released|Provisioned|Initialized|Bound|Connected|QuotaReserved)$/
const SUMMARY = /^(?:Ready|Available|Healthy|Succeeded|Complete|Completed)$/

const FAILURE =
  /fail(?!over)|err(?:or|$)|^err[A-Z]|invalid|exceeded|not.?found|missing|denied|forbidden|reject|refused|time.?out|timed.?out|back.?off|degraded|unhealthy|crash|broken|abort|unsupported|unable|^(?:lost|red)$/i
const ON_ITS_WAY =
  /pending|progress|waiting|(?:creat|initiali[sz]|provision|reconcil|start|deploy|install|issu|updat|upgrad|scal|sett|bootstrapp|prepar)ing|^unknown$|^notready$|MinimumReplicasUnavailable/i
const ON_PURPOSE =
  /paus|suspend|disabled|hibernat|^stopped$|scaled.?(?:to.?zero|down)|no.?traffic|^(?:Pod)?Completed$|not.?(?:required|applicable|needed)|AsExpected|^NoErrors?$/i
/** Of one feature this is a choice. Of the whole object it is why that does not work. */
const LEFT_OFF = /stopped|not.?(?:configured|enabled)/i
const WELL = /^(?:ready|running|active|bound|available|healthy|succe\w+|complete\w*|deployed|established|green|ok)$/i

function complaint(level: Complaint['level'], state: string, message: string, since: string): Complaint {
  return { level, state, message, since, text: message ? `${state}: ${message}` : state }
}

function levelOf({ type, status, reason }: Condition, saysItIsWell: boolean): Complaint['level'] | undefined {
  if (BAD_WHEN_TRUE.test(type)) return status === (NEGATED.test(type) ? 'False' : 'True') ? 'failed' : undefined
  if (type === 'Reconciling') return status === 'True' && !saysItIsWell ? 'waiting' : undefined
  if (status === 'True' || ON_PURPOSE.test(reason) || (LEFT_OFF.test(reason) && !SUMMARY.test(type))) return undefined
  const isNeeded = BAD_WHEN_FALSE.test(type)
  if (FAILURE.test(reason) && (isNeeded || !saysItIsWell || type === 'Progressing')) return 'failed'
  if (!isNeeded || saysItIsWell) return undefined
  return status !== 'False' || ON_ITS_WAY.test(reason) ? 'waiting' : 'unwell'
}

/** Whether its status says outright that it works. Having no status says nothing. */
export function saysItIsWell({ conditions, phase, replicas }: ObjectState): boolean {
  const summaries = conditions.filter(({ type }) => SUMMARY.test(type))
  const deciding = summaries.some(({ type }) => type === 'Ready')
    ? summaries.filter(({ type }) => type === 'Ready')
    : summaries
  if (deciding.length > 0) return deciding.every(({ status }) => status === 'True')
  return replicas ? replicas.ready >= replicas.wanted : WELL.test(phase ?? '')
}

function fromConditions(object: ObjectState): Complaint[] {
  const isWell = saysItIsWell(object)
  // Among equals the summary comes first, since it is the one that people wait for.
  const conditions = object.conditions.toSorted((a, b) => Number(SUMMARY.test(b.type)) - Number(SUMMARY.test(a.type)))
  return conditions.flatMap((condition) => {
    const { type, status, reason, message, since } = condition
    const level = levelOf(condition, isWell)
    const state = `${type}=${status}${reason ? ` (${reason})` : ''}`
    return level ? complaint(level, state, message, since || object.createdAt) : []
  })
}

function fromPhase(object: ObjectState): Complaint[] {
  const { phase = '', reason, message = '', changedAt, createdAt } = object
  const level = FAILURE.test(phase) ? 'failed' : ON_ITS_WAY.test(phase) && !saysItIsWell(object) ? 'waiting' : undefined
  return level
    ? [complaint(level, `phase ${phase}${reason ? ` (${reason})` : ''}`, message, changedAt ?? createdAt)]
    : []
}

function fromCounts({ replicas, unobserved, changedAt, createdAt }: ObjectState): Complaint[] {
  const since = changedAt ?? createdAt
  if (unobserved === 'spec') return [complaint('waiting', 'a status that is older than its spec', '', since)]
  if (!replicas || replicas.ready >= replicas.wanted) return []
  return [complaint('waiting', `${replicas.ready} of ${replicas.wanted} pods ready`, '', since)]
}

/** All that it complains of, the gravest first. */
export function complaintsOf(object: ObjectState): Complaint[] {
  const all = [...fromCounts(object), ...fromConditions(object), ...fromPhase(object)]
  const counted = object.traits?.paused ? all.filter(({ level }) => level === 'failed') : all
  return counted.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))
}

export function complaintOf(object: ObjectState): Complaint | undefined {
  return complaintsOf(object)[0]
}

export function conditionOf({ conditions }: ObjectState, type: string): Condition | undefined {
  return conditions.find((condition) => condition.type === type)
}
