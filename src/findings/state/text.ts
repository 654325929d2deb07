import { CUT } from '../../base/text.ts'
import { isMapping } from '../../base/json.ts'
import { withoutQuotedSpecs } from '../../redact/quoted-specs.ts'

const MAX_LENGTH = 2048

/** Drops the word that a cut would split: half a secret is no longer recognised by redaction. */
export function bounded(text: string): string {
  if (text.length <= MAX_LENGTH) return text
  return `${text.slice(0, text.lastIndexOf(' ', MAX_LENGTH) + 1)}${CUT}`
}

/** A custom resource can hold anything in any field. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

export function messageOf(value: unknown): string {
  const text = textOf(value)
  return text && bounded(withoutQuotedSpecs(text).trim())
}

/** Labels as `key=value`: redaction reads values, and not keys. */
export function pairsOf(labels: unknown): string[] {
  return isMapping(labels) ? Object.entries(labels).map(([key, value]) => `${key}=${textOf(value)}`) : []
}

export function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined
}
