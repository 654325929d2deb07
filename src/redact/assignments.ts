// Values given to a secret's name: in YAML, JSON, TOML, XML, flags, env lists, struct dumps and sentences.
import { POD_LOG_PREFIX } from '../logs/envelope.ts'
import { isWord, looksLikePassword, readsAsName } from './value-shapes.ts'
import { isSecretValue, KEYWORD, type Secrecy, secrecyOf } from './names.ts'
import { allMatches, closingQuote, matchAt, type Span } from './spans.ts'

const NAME_END = new RegExp(String.raw`(?:${KEYWORD.source})(?:[\w.-]{0,48}\w)?(?![\w-])`, 'gi')
const NAME_CHARACTER = /[\w.-]/
const MAX_NAME_LENGTH = 64
const CONTEXT_LENGTH = 100

const QUOTE = String.raw`\\{0,7}["']`
const COLOUR = String.raw`(?:\x1b\[[\d;]{0,12}m){0,2}`
const NEXT_LINE = String.raw`(?:\r?\n(?:${POD_LOG_PREFIX})?|\\{1,4}n)`
const sticky = (source: string): RegExp => new RegExp(source, 'y')

/** As in `{ name: oidc-client-secret, value: ... }`. */
const VALUE_FIELD = sticky(
  String.raw`(?:${QUOTE})?(?:,|[ \t]|(?=\r?\n|\\+n))${NEXT_LINE}?[ \t]{0,40}(?:${QUOTE})?[Vv]alue(?:${QUOTE})?[:=] ?`,
)
const OPERATOR = sticky(
  String.raw`(?:${QUOTE})?\]?${COLOUR}[ \t]{0,40}(?:=>|:=|->|=(?!=)|:(?!:)|%3D|, ?(?=<<"))${COLOUR}[ \t]{0,40}${COLOUR}(?:[|>][-+]?${NEXT_LINE} {1,40})?`,
)
const AFTER_FLAG = sticky(String.raw`(?: +|${QUOTE}, ?)(?!(?:${QUOTE})?-)`)
const IN_SENTENCE = sticky(
  String.raw`(?:(?: is| was)?(?: [a-z]{2,10}ed)? (?:for|of)(?: [^\s:]{1,64}){1,4}?(?::| is:?| to) | (?:is|was|set to|changed to|reset to|to):? | +|${QUOTE}, ?(?=${QUOTE})|\((?=${QUOTE}))`,
)

const OPENING = /(?:\[ ?|[A-Z]\w{1,12}\(|[bu]|<<)?(\\{0,7})("""|'''|["'`])/y
/** `;`, `&` and `,` may be part of a password, so they end it only before the next field. */
const BARE_VALUE = /(?:[^\s"'`\\;&,\x1b]|["'`](?=[A-Za-z\d])|[;&,](?![A-Za-z_][\w .-]{0,32}[=:]|[\s"'\\]|$)){1,4096}/y // eslint-disable-line no-control-regex
const ENCLOSED = /\[([^\s[\]"']{1,4096})\]|\{([^\s{}":=]{1,256})\}(?=;|\s|$)/y
const IN_TAG = /(?:<(?:\w+:)?| (?:name|key)=["'])$/
const ELEMENT = /["']?>([^<\r\n]{1,4096})<\//y
const MAX_NEARBY = 96
const REST_OF_PHRASE = sticky(`[^\\r\\n]{0,${MAX_NEARBY}}`)
const NEARBY_WORD = /(?<=[\s"'>:=])[^\s"'<>:,;\\()[\]{}]{8,}/g
const MORE_WORDS = /(?: [\p{L}\d]{1,32}[!?]?){1,24}(?=\r?\n|$|;)/uy

const STRUCTURE =
  /^(?:[{}[\]()]|&?[\w.]{1,64}\{|map\[|0xc0|\w{1,32}:\}?$|[a-z_]+(?:\.[A-Za-z_]+)*[A-Za-z_]*[([](?:[)"']|$|\d+\)|[a-z_]+[),]?$))/
const STARTS_A_MESSAGE =
  /(?:must|is|was|has|not?|can(?:not)?|could|does|should|may|required|missing|invalid|incorrect|wrong|expired|expected|unexpected|unknown|unable|failed|error|field|value|string|too|an?|the|eof|ok|set|found|valid|mismatch|denied|forbidden|unauthorized|permission|timeout|context|provided|present|configured|changed|updated|created|rotated|revoked|\d+ bytes)(?=[\s.,:;"\\]|$)/iy
const COMPLAINT = /\b(?:failed|error|unable|cannot|could not|couldn't)\b[^:=]*$/i
const LINE_START = new RegExp(String.raw`(?:^|\n)(?:${POD_LOG_PREFIX})?[ \t-]*(?:export )?$`)

interface Name {
  text: string
  secrecy: Secrecy
  /** What precedes it. */
  before: string
  end: number
}

interface Value {
  text: string
  span: Span
  quoted: boolean
}

/** By itself a key is most often one in a map or a queue. "API key" and "decrypting with key" say otherwise. */
function secrecyOfKeyAfter(before: string): Secrecy | undefined {
  if (!before.endsWith(' ')) return undefined
  const word = /[A-Za-z]*(?= $)/.exec(before.slice(-17))?.[0] ?? ''
  return secrecyOf(`${word} key`) === 'password' || /(?:crypt|signing|seal)[\w ]{0,32}$/i.test(before)
    ? 'credential'
    : undefined
}

function nameEndingAt(
  text: string,
  keyword: number,
  end: number,
  known: Map<string, Secrecy | undefined>,
): Name | undefined {
  let start = keyword
  while (start > 0 && keyword - start < MAX_NAME_LENGTH && NAME_CHARACTER.test(text.charAt(start - 1))) start--
  // The end of an escape or of a colour code is no part of the name.
  if (text[start - 1] === '\\' || text[start - 1] === '[')
    start += matchAt(/(?<=\\)(?:[nt]|u00..)|\d+m/y, text, start)?.[0].length ?? 0
  const name = text.slice(start, end)
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start)
  if (!known.has(name)) known.set(name, secrecyOf(name))
  const secrecy = /^[Kk]ey$/.test(name) ? secrecyOfKeyAfter(before) : known.get(name)
  return secrecy && { text: name, secrecy, before, end }
}

function valueAt(text: string, start: number): Value | undefined {
  const between = (from: number, to: number, quoted: boolean): Value => ({
    text: text.slice(from, to),
    span: [from, to],
    quoted,
  })
  const [opening, escapes = '', quote = ''] = matchAt(OPENING, text, start) ?? []
  if (opening)
    return between(start + opening.length, closingQuote(text, start + opening.length, escapes.length, quote), true)
  const enclosed = matchAt(ENCLOSED, text, start)?.[0]
  if (enclosed) return between(start + 1, start + enclosed.length - 1, false)
  const bare = matchAt(BARE_VALUE, text, start)?.[0]
  if (!bare || (STRUCTURE.test(bare) && !/^[{[(][^"'=:]*\d[^"'=:]*[!@#$%^&*]/.test(bare))) return undefined
  let length = bare.length
  while (length > 1 && ')]}.'.includes(bare.charAt(length - 1))) length--
  return between(start, start + length, false)
}

/** In a sentence the word after "password" is seldom one, so the value has to look the part. */
function inSentence(name: Name, value: Value): boolean {
  const { text } = value
  // The word is as likely the name of a pod, or a field of its own follows.
  if ((name.secrecy === 'hint' && !/keys?$|secret.?id$/i.test(name.text)) || /^[\w.-]+=[^=]|\]\(/.test(text))
    return false
  if (!/pass(?:word|wd|phrase|code)?$|pwd$/i.test(name.text) || name.secrecy !== 'password') {
    const secrecy = /[!@#$%^&*]\w*$/.test(text) && name.secrecy !== 'hint' && /\d/.test(text) ? 'credential' : 'hint'
    return isSecretValue(name.text, text, secrecy)
  }
  if (!isSecretValue(name.text, text)) return false
  if (value.quoted) return !secrecyOf(text) || !readsAsName(text)
  return (
    text.length >= 6 && /\d|[!?@#$%^&*]\w/.test(text) && !(readsAsName(text) && (isWord(text) || /[-./:]/.test(text)))
  )
}

/** Errors are chained with colons, after a phrase, a path or a quoted name: "failed to fetch oauth token: EOF". */
function isMessage(text: string, name: Name, value: Value): boolean {
  if (value.quoted || !readsAsName(value.text)) return false
  if (matchAt(STARTS_A_MESSAGE, text, value.span[0]) || /^(?:PASS|Pass)$/.test(name.text)) return true
  if (LINE_START.test(name.before) && !/^(?:ch)?passwd$/.test(name.text)) return false
  const goesOn = value.text.endsWith(':') || matchAt(/ (?![\w.-]+[=:])[\w"'\\/(]/y, text, value.span[1]) !== null
  return goesOn || name.before.endsWith('/') || COMPLAINT.test(name.before)
}

/** `auth:1.2` is an image, `auth:8080` a host and `system:token:x` a user. Go's dumps start with a capital. */
function isPartOfAName(name: Name): boolean {
  return /[/:]$/.test(name.before) || (name.secrecy !== 'password' && /(?:auth|secrets?|credentials?)$/.test(name.text))
}

/** Neither YAML nor a dump of the environment quotes a value with spaces. */
function withMoreWords(text: string, name: Name, { span, quoted, text: value }: Value): Span {
  const mayGoOn = !quoted && name.secrecy === 'password' && value.length <= 16 && LINE_START.test(name.before)
  return [span[0], span[1] + (mayGoOn ? (matchAt(MORE_WORDS, text, span[1])?.[0].length ?? 0) : 0)]
}

function afterOperator(text: string, name: Name, operator: string): Span | undefined {
  // In `token= next=1` the value is empty. In `"password:" + x` the quote closes the string that holds the name.
  if (/^=[ \t]/.test(operator) || (operator === ':' && isPartOfAName(name))) return undefined
  if (matchAt(/\\*["'](?:[\s,})\]]|$)/y, text, name.end + operator.length)) return undefined
  const value = valueAt(text, name.end + operator.length)
  if (!value || !isSecretValue(name.text, value.text, name.secrecy)) return undefined
  if (/:[ \t]+$/.test(operator) && isMessage(text, name, value)) return undefined
  // What follows is a field of its own, as in `refreshed token: expires_in=60`.
  if (
    !value.quoted &&
    /: $/.test(operator) &&
    /^[a-z_.]{2,32}=[^=]/.test(value.text) &&
    isWord(value.text.split(/[_.=]/)[0] ?? '')
  )
    return undefined
  // `--- PASS: TestLogin2`, and Helm's `checksum/secret: 0a1b...`.
  if (operator === ': ' && /(?:--- |checksum\/)$/.test(name.before)) return undefined
  return withMoreWords(text, name, value)
}

function secretAfter(text: string, name: Name): Span | undefined {
  const operator = (matchAt(VALUE_FIELD, text, name.end) ?? matchAt(OPERATOR, text, name.end))?.[0]
  if (operator) return afterOperator(text, name, operator)

  const [whole = '', element] = (IN_TAG.test(name.before.slice(-16)) && matchAt(ELEMENT, text, name.end)) || []
  const end = name.end + whole.length - '</'.length
  if (element) return isSecretValue(name.text, element) ? [end - element.length, end] : undefined

  const isFlag = name.text.startsWith('-') || /^(?:requirepass|masterauth|(?:root|bind)pw)$/.test(name.text)
  const gap = matchAt(isFlag ? AFTER_FLAG : IN_SENTENCE, text, name.end)?.[0]
  const value = gap === undefined ? undefined : valueAt(text, name.end + gap.length)
  if (!value) return undefined
  if (!isFlag) return inSentence(name, value) ? value.span : undefined
  const isUsage =
    matchAt(STARTS_A_MESSAGE, text, value.span[0]) ?? /^(?:or|and|flag|option|via|to|with)$/.exec(value.text)
  return !isUsage && isSecretValue(name.text, value.text) ? value.span : undefined
}

/** "Password of the user admin = ...": nothing ties the value to the name but that it is near, and looks like nothing else. */
function secretNear(text: string, name: Name): Span | undefined {
  const isPassword = /pass(?:w|ph)|cred/i.test(name.text) && name.secrecy !== 'hint'
  const rest = matchAt(REST_OF_PHRASE, text, name.end)?.[0] ?? ''
  for (const { 0: word, index } of allMatches(NEARBY_WORD, rest)) {
    const before = rest.slice(0, index)
    if (/(?:\bid|[a-z_]I[dD]|_id|request|trace|hash|user(?:name)?)\W{1,4}$|\w=["']?$/i.test(before)) continue
    const isHexPassword = isPassword && /^[\da-f]{32,}$/.test(word) && /^[\w ]+(?::| is) $/.test(before)
    const isWhole = index + word.length < MAX_NEARBY
    if (isWhole && (isHexPassword || looksLikePassword(word))) return [name.end + index, name.end + index + word.length]
  }
  return undefined
}

export function assignmentSpans(text: string): Span[] {
  const spans: Span[] = []
  const known = new Map<string, Secrecy | undefined>()
  let match = matchAt(NAME_END, text, 0)
  while (match) {
    const end = match.index + match[0].length
    const name = nameEndingAt(text, match.index, end, known)
    const secret = name && (secretAfter(text, name) ?? (name.secrecy === 'hint' ? undefined : secretNear(text, name)))
    if (secret) spans.push(secret)
    match = matchAt(NAME_END, text, secret?.[1] ?? end)
  }
  return spans
}
