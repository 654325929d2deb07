import { clip, duration } from '../base/text.ts'
import type { Finding } from '../model/diagnosis.ts'
import type { Cluster } from './cluster.ts'
import { nameOf, type ObjectState } from '../model/cluster-state.ts'

/** What a rule says. The first line of `detail` is ours, and any further lines are quoted. */
export type Problem = Pick<Finding, 'problem' | 'detail' | 'fix' | 'title' | 'cause'>

/** A finding before causes and symptoms are told apart. */
export interface Trouble extends Finding {
  /** The objects that it speaks for. */
  subjects: ObjectState[]
  /** Trouble in one of these, or in what they depend on, would explain it. */
  needs?: ObjectState[]
  /** It means nothing without such a cause. */
  onlyAsSymptom?: boolean
  /** Troubles with the same key have one cause. */
  sameAs?: string
  /** It is common in clusters whose tests pass. */
  minor?: boolean
  /** It will not mend, so its cause may lie in the past. */
  final?: boolean
}

const MAX_FACT_LENGTH = 400
const MAX_NAMES = 6

export function troubleOf(object: ObjectState, problem: Problem & Partial<Trouble>): Trouble {
  const over = object.goneAt ? { gone: true, until: object.goneAt } : {}
  return { object: nameOf(object), lastLines: [], subjects: [object], ...over, ...problem }
}

/** Text from the cluster, for a sentence of ours. */
export function quoted(text: string): string {
  return `\`${clip(text.replace(/\s+/g, ' ').replaceAll('`', "'").trim(), MAX_FACT_LENGTH)}\``
}

export function listed(names: string[]): string {
  const shown = names.slice(0, MAX_NAMES).map(quoted).join(', ')
  return names.length > MAX_NAMES ? `${shown} and ${names.length - MAX_NAMES} more` : shown
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** Ends the first sentence with `fact`, or else with the first quoted line. */
export function factFirst(detail: string, fact?: string): string {
  const [ours = '', ...quotes] = detail.split('\n')
  const decisive = fact ?? quotes.join(' ')
  if (!decisive) return detail
  const rest = fact === undefined && decisive.length <= MAX_FACT_LENGTH ? [] : quotes
  return [`${ours.replace(/\.$/, '')}: ${quoted(decisive)}.`, ...rest].join('\n')
}

/** Adds a sentence of ours, before the quoted lines. */
export function andAlso(detail: string, sentence: string | undefined): string {
  return sentence ? detail.replace(/\.?(?=\n|$)/, () => `. ${sentence}`) : detail
}

export function clock(time: string | undefined): string {
  const date = new Date(time ?? '')
  return Number.isNaN(date.getTime()) ? 'an unknown time' : `${date.toISOString().slice(11, 19)} UTC`
}

/** Such as "for 45 s (since 10:00:00 UTC)". */
export function lasting(since: string, object: ObjectState | undefined, cluster: Cluster): string {
  return `for ${duration(cluster.secondsSince(since, object) * 1000)} (since ${clock(since)})`
}

/** Such as "3 times from 10:00:00 UTC to 10:00:09 UTC". */
export function during({ count, at, lastAt }: { count: number; at?: string; lastAt?: string }): string {
  const span = clock(at) === clock(lastAt) ? `at ${clock(at)}` : `from ${clock(at)} to ${clock(lastAt)}`
  return `${count === 1 ? 'once' : `${count} times`}${at ? ` ${span}` : ''}`
}
