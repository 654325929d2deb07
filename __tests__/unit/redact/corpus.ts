// Reads the lines in fixtures/redaction. `«…»` marks a secret, and `{h32}` stands for 32 characters of an alphabet, which
// are drawn here so that no token is committed. `⏎` is a line break, and `␛` the escape character.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Redact } from '../../../src/redact/redact.ts'

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LOWER.toUpperCase()
const DIGITS = '0123456789'
const ALPHABETS: Record<string, string> = {
  A: LOWER + UPPER,
  a: LOWER + UPPER + DIGITS,
  b: `${LOWER}${UPPER}${DIGITS}+/`,
  w: `${LOWER}${UPPER}${DIGITS}-_`,
  l: LOWER + DIGITS,
  U: UPPER + DIGITS,
  h: `${DIGITS}abcdef`,
  H: `${DIGITS}ABCDEF`,
  d: DIGITS,
}
const PASSWORDS = ['Tr0ub4dor&3', 'hunter{d2}', 'S3cr3t!{a4}', 'Winter{d4}!', '{a5}#{a4}7', 'p4ss-{l5}_W0rd', '{a13}5']

/** What is left of a secret may be this long: a prefix such as `sk_live_` opens nothing. */
const MAX_REMNANT = 9

export function filled(template: string, seed: string): string {
  const draw = (at: number, count: number): Buffer =>
    createHash('shake256', { outputLength: count }).update(`${seed} ${at}`).digest()
  return template
    .replaceAll('⏎', '\n')
    .replaceAll('␛', '\x1b')
    .replaceAll('{u}', '{h8}-{h4}-4{h3}-a{h3}-{h12}')
    .replace(/\{p\}/g, (_, at: number) => PASSWORDS[draw(at, 1)[0] % PASSWORDS.length])
    .replace(/\{([AabwlUhHd])(\d+)\}/g, (_, name: string, count: string, at: number) =>
      Array.from(draw(at, Number(count)), (byte) => ALPHABETS[name][byte % ALPHABETS[name].length]).join(''),
    )
}

export function templatesOf(name: string): string[] {
  const lines = readFileSync(`__tests__/fixtures/redaction/${name}.txt`, 'utf8').split('\n')
  return lines.filter((line) => line && !line.startsWith('# '))
}

/** As it is and as a pod's log has it, drawn anew `draws` times. */
export function linesOf(template: string, draws = 5): string[] {
  return Array.from({ length: draws }, (_, draw) => filled(template, `${template} ${draw}`)).flatMap((line) => [
    line,
    line.replace(/^/gm, '2026-01-02T03:04:05.678901234Z stdout F '),
  ])
}

export function corpus(name: string, draws = 5): string[] {
  return templatesOf(name).flatMap((template) => linesOf(template, draws))
}

export function leaking(lines: string[], redact: Redact): string[] {
  return lines.filter((line) => {
    const [before = '', secret = '', after = ''] = line.split(/[«»]/)
    const result = redact(before + secret + after)
    const length = Math.min(secret.length, MAX_REMNANT + 1)
    return Array.from({ length: secret.length - length + 1 }, (_, at) => secret.slice(at, at + length)).some((part) =>
      result.includes(part),
    )
  })
}

export function changed(lines: string[], redact: Redact): string[] {
  return lines.filter((line) => redact(line) !== line)
}
