// Parts of the findings' sentences.
import { clip, duration } from '../base/text.ts'
import type { Wait } from './cluster.ts'
import type { Quote, Wording } from './finding.ts'

const MAX_FACT_LENGTH = 400
const MAX_NAMES = 6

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

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

/** Ends `clause` with the quote, if there is one. A quote that is too long for that also follows whole. */
export function endingIn(clause: string, quote: Quote | undefined): Pick<Wording, 'message' | 'quotes'> {
  if (!quote) return { message: `${clause}.` }
  return {
    message: `${clause}: ${quoted(quote.text.replace(/(?<=[^.])\.$/, ''))}.`,
    quotes: quote.text.length > MAX_FACT_LENGTH ? [quote.text] : [],
  }
}

export function clock(time: string | undefined): string {
  const date = new Date(time ?? '')
  return Number.isNaN(date.getTime()) ? 'an unknown time' : `${date.toISOString().slice(11, 19)} UTC`
}

/** Such as "for 45 s (since 10:00:00 UTC)". */
export function lasting({ since, seconds }: Wait): string {
  return `for ${duration(seconds * 1000)} (since ${clock(since)})`
}

/** Such as "3 times from 10:00:00 UTC to 10:00:09 UTC". */
export function during({ count, at, lastAt }: { count: number; at?: string; lastAt?: string }): string {
  const span = clock(at) === clock(lastAt) ? `at ${clock(at)}` : `from ${clock(at)} to ${clock(lastAt)}`
  return `${count === 1 ? 'once' : `${count} times`}${at ? ` ${span}` : ''}`
}

/** Such as "Init container `migrate`". */
export function containerLabel({ name, role }: { name: string; role: string }): string {
  return `${role === 'main' ? 'Container' : 'Init container'} ${quoted(name)}`
}
