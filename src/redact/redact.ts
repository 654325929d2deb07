import { quotedSpecSpans } from './quoted-specs.ts'
import { HIDDEN, hide } from './spans.ts'
import { assignmentSpans, isSecretName } from './assignments.ts'
import { credentialSpans } from './credentials.ts'
import { literalForms, literalSpans } from './literals.ts'
import { privateKeySpans } from './private-keys.ts'

export type Redact = (text: string) => string

const FINDERS = [credentialSpans, privateKeySpans, assignmentSpans, quotedSpecSpans]

/** Every rule reads the original text, so that hiding one secret cannot keep another from being recognised. */
export function redactor(values: string[]): Redact {
  const forms = literalForms(values)
  return (text) => hide(text, [...literalSpans(text, forms), ...FINDERS.flatMap((find) => find(text))])
}

/** A string, with its colon if it is a key, or a number. */
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*)?|-?\d[\d.eE+-]*/g

/** Redacts valid JSON one token at a time, so that it stays valid and keeps its layout. */
export function redactJson(json: string, redact: Redact): string {
  let secretAt = -1
  return json.replace(JSON_TOKEN, (token, string?: string, colon?: string, at?: number) => {
    const text = string === undefined ? token : (JSON.parse(string) as string)
    const redacted = at === secretAt && string !== undefined && text !== '' ? HIDDEN : redact(text)
    if (colon !== undefined && isSecretName(text)) secretAt = (at ?? 0) + token.length
    return redacted === text ? token : JSON.stringify(redacted) + (colon ?? '')
  })
}

/** Ids that readers compare and link by. They are ours, so they hold no secret, whatever a secret happens to spell. */
const OWN_IDS = new Set(['cause', 'confidence', 'problem', 'stage'])

/** A copy with every string redacted, and with the same shape. */
export function redactValues<T>(data: T, redact: Redact): T {
  const json = JSON.stringify({ data }, (key, value: unknown) => {
    if (typeof value !== 'string' || OWN_IDS.has(key)) return value
    return isSecretName(key) && value !== '' ? HIDDEN : redact(value)
  })
  return (JSON.parse(json) as { data: T }).data
}
