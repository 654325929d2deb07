// What a command prints can hold any text from a log.
import { inert } from '../base/log.ts'

/** Control characters, and those that reorder text on the screen. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** Escapes keep the JSON's values as they are, yet nothing in it can act on a terminal or a runner. */
export function asJson(result: object): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(result, null, 2)
    .replace(UNPRINTABLE, escape)
    .replaceAll('##[', `##${escape('[')}`)
}

export function printable(text: string): string {
  return inert(text.replace(UNPRINTABLE, ' '))
}
