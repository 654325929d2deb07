// Values given to a name that ends like a secret's, in YAML, JSON, TOML, flags, env lists and Go's struct dumps.
import type { Span } from './spans.ts'

const SECRET_NAME = [
  'pass(?:word|wd|phrase)',
  '_pass',
  'secret',
  'token',
  'auth',
  'credentials?',
  '(?:api|access|secret|private|certificate)[-_]?key',
  '(?:key|certificate|authority)-data',
  'dockerconfigjson',
].join('|')

/** As in `{ name: oidc-client-secret, value: ... }`. */
const VALUE_FIELD = String.raw`,?(?:\s|\\{1,4}n){1,40}\\{0,7}"?value\\{0,7}"?`
const YAML_BLOCK = String.raw`[|>][-+]?(?:\r?\n|\\{1,4}n) {1,40}`
const ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_NAME})(?:\\{0,7}["'])?(?:${VALUE_FIELD})?([ \t]{0,40}[:=][ \t]{0,40})(?:${YAML_BLOCK})?`,
  'gi',
)
const SECRET_KEY = new RegExp(`(?:${SECRET_NAME})$`, 'i')

const OPENING_QUOTE = /(\\{0,7})("""|'''|["'])/y
const BARE_VALUE = /[^\s"'`\\]+/y
const NOT_A_SECRET = /(?:true|false|nil|null|<nil>)(?![^\s"'\\,;)}\]])|[{}[]|&\w{1,64}\{|\w{1,32}:[\s}]/y
const WORD = /(?:[A-Za-z][a-z']{0,24}|[A-Z]{2,5}|\d{3})(?:(?= \S)|([.,"\\]|\s|$))/y
const REST_OF_LINE = /[^\r\n]*/y

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position
  return pattern.exec(text)
}

export function isSecretName(name: string): boolean {
  return SECRET_KEY.test(name.slice(-32))
}

/** Each level of quoting doubles the backslashes, so their number tells the closing quote from one in the value. */
function closingQuote(text: string, from: number, escapes: number, quote: string): number {
  let backslashes = 0
  for (let at = from; at < text.length; at++) {
    const character = text[at]
    if (character === '\n' || character === '\r') return at
    const closes = quote.startsWith("'") || backslashes % (2 * escapes + 2) === escapes
    if (closes && text.startsWith(quote, at)) return at - escapes
    backslashes = character === '\\' ? backslashes + 1 : 0
  }
  return text.length
}

/** Errors are chained with colons, after a phrase, a path or a quoted name: "failed to fetch oauth token: EOF". */
function isSentence(text: string, { 0: assignment, 1: name = '', index }: RegExpExecArray): boolean {
  const afterQuotedName = /^\w+\\*" ?: $/.test(assignment)
  const afterPhrase =
    /^\w+: $/.test(assignment) && /([a-z] |\/)[a-z-]*$/.test(text.slice(Math.max(0, index - 32), index))
  const word = afterQuotedName || afterPhrase ? matchAt(WORD, text, index + assignment.length) : null
  const goesOn = word?.[1] === undefined
  return word !== null && (goesOn || !/^pass/i.test(name))
}

/** `auth:1.2` is an image, and `auth:8080` a host. Go's dumps, which also have no space, start with a capital. */
function isImageOrHost({ 0: assignment }: RegExpExecArray): boolean {
  return /^(auth|secret|credentials?):$/.test(assignment)
}

/** A YAML value needs no quotes to hold spaces. */
function isYamlLine(text: string, { 2: separator, index }: RegExpExecArray): boolean {
  const before = text.slice(Math.max(0, index - 80), index)
  return separator === ': ' && /^[ -]*(?:\w[\w.-]*)?$/.test(before.slice(before.lastIndexOf('\n') + 1))
}

function valueOf(text: string, assignment: RegExpExecArray): Span | undefined {
  const start = assignment.index + assignment[0].length
  const [opening, escapes = '', quote = ''] = matchAt(OPENING_QUOTE, text, start) ?? []
  if (opening) return [start + opening.length, closingQuote(text, start + opening.length, escapes.length, quote)]
  if (matchAt(NOT_A_SECRET, text, start) || isSentence(text, assignment) || isImageOrHost(assignment)) return undefined
  const value = matchAt(isYamlLine(text, assignment) ? REST_OF_LINE : BARE_VALUE, text, start)
  return value ? [start, start + value[0].length] : undefined
}

export function assignmentSpans(text: string): Span[] {
  const spans: Span[] = []
  let assignment = matchAt(ASSIGNMENT, text, 0)
  while (assignment) {
    const value = valueOf(text, assignment)
    if (value) spans.push(value)
    assignment = matchAt(ASSIGNMENT, text, Math.max(value?.[1] ?? 0, assignment.index + assignment[0].length))
  }
  return spans
}
