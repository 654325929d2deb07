import { withoutCutEdges } from '../base/text.ts'
import type { ClusterSecrets } from '../model/secrets.ts'
import { withoutApiBodies } from './api-bodies.ts'
import { assignmentSpans } from './assignments.ts'
import { credentialSpans } from './credentials.ts'
import { KnownValues } from './known-values.ts'
import { isSecretValue } from './names.ts'
import { privateKeySpans } from './private-keys.ts'
import { quotedSpecSpans } from './quoted-specs.ts'
import { secretlintFinder } from './secretlint.ts'
import { HIDDEN, hide, type Span } from './spans.ts'
import { tokenSpans } from './tokens.ts'

export type Redact = (text: string) => string

const FINDERS = [credentialSpans, tokenSpans, privateKeySpans, assignmentSpans, quotedSpecSpans]

/** Indexes the values, so make one and use it for many texts. */
export function redactor(given: string[], found: ClusterSecrets = {}): Redact {
  return redactorKnowing(new KnownValues(given).add(found))
}

/** Also removes the values that are added to `known` later. */
export function redactorKnowing(known: KnownValues): Redact {
  const finders = [(text: string): Span[] => known.spansIn(text), secretlintFinder(), ...FINDERS]
  return (original) => {
    const text = withoutApiBodies(original)
    // Every rule reads the same text, so that hiding one secret cannot keep another from being recognised.
    const spans = finders.flatMap((find) => find(text))
    return hide(text, spans)
  }
}

/** A string, with its colon if it is a key, or a number. */
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*)?|-?\d[\d.eE+-]*/g

/** Redacts valid JSON one token at a time, so that it stays valid and keeps its layout. */
export function redactJson(json: string, redact: Redact): string {
  const redactOnce = remembering(redact)
  let name = ''
  let previous = ''
  return withoutApiBodies(json).replace(JSON_TOKEN, (token, string?: string, colon?: string) => {
    const text = string === undefined ? token : (JSON.parse(string) as string)
    const isSecret = colon === undefined && isSecretValue(name, text)
    const redacted = isSecret ? HIDDEN : redactOnce(text)
    // A value goes by its key, by the `name` before a `value`, or by the flag before it in a list of arguments.
    if (colon !== undefined) name = text === 'value' ? previous : text
    else name = /^--?[\w-]+$/.test(text) ? text : ''
    previous = text
    return redacted === text ? token : JSON.stringify(redacted) + (colon ?? '')
  })
}

/** Data repeats its keys and many of its values, and a short text costs more per character than a long one. */
function remembering(redact: Redact): Redact {
  const results = new Map<string, string>()
  return (text) => {
    const result = results.get(text) ?? redact(text)
    results.set(text, result)
    return result
  }
}

/** Ids that readers compare and link by. They are ours or the API server's, so they hold no secret, whatever one spells. */
const OWN_IDS = new Set(['cause', 'confidence', 'problem', 'stage', 'fate', 'role', 'topic', 'uid'])
/** With the uids, these are most of the distinct strings of a large cluster. */
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z$/

/** Lines of a pod's log, in a row. */
const LOG_LINES = new Set(['lastLines', 'excerpt', 'stackTrace'])
const STAMP = '1970-01-01T00:00:00.0Z stdout F '
/** A row of a hex dump or of a list of bytes. Without the rows that were not quoted, a value in it is not recognised. */
const ROW_OF_BYTES =
  /^(?:0{3}[\da-f]{1,5}:?(?: {1,2}(?:[\da-f]{2}){1,2}\b).*|(?:\s+(?:0x)?[\da-f]{2,3},)+|(?: +[\da-f]{2,3}){4,})$/i

/** As the log that they came from, since a line may be known as a secret only by the one before, or by standing alone. */
function redactLogLines(lines: string[], redact: Redact): string[] {
  const log = redact(lines.map((line) => STAMP + line.replace(ROW_OF_BYTES, HIDDEN)).join('\n'))
  return lines.length > 0 ? log.split('\n').map((line) => withoutCutEdges(line.replace(STAMP, ''))) : []
}

/** A copy with every string redacted, and with the same shape. */
export function redactValues<T>(data: T, redact: Redact): T {
  const redactOnce = remembering(redact)
  const json = JSON.stringify({ data }, (key, value: unknown) => {
    if (LOG_LINES.has(key) && Array.isArray(value)) return redactLogLines(value as string[], redactOnce)
    if (typeof value !== 'string' || OWN_IDS.has(key) || TIME.test(value)) return value
    return isSecretValue(key, value) ? HIDDEN : withoutCutEdges(redactOnce(value))
  })
  return (JSON.parse(json) as { data: T }).data
}
