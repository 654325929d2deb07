// Splits a value into the parts that a program may print by themselves. Every format is split the same way: data into
// leaves, text into lines, a line into `name=value` pairs and words. A part counts by its name, its place or its look.
import { unescape as urlDecoded } from 'node:querystring'
import { parseJson } from '../base/json.ts'
import type { NamedValue } from '../model/secrets.ts'
import { assignmentSpans } from './assignments.ts'
import { credentialSpans } from './credentials.ts'
import { type Leaf, leavesOf, nameOfLeaf } from './leaves.ts'
import { isCredential, isDescriptive, KEYWORD } from './names.ts'
import { isOpaque, isPlaceholder, isSwitch, isWord } from './value-shapes.ts'

/** Such as a pair in a URL in a line of a file in JSON. */
const MAX_DEPTH = 6

const SETTING = /^(?:- |export )?["']?([\w./-]{1,128})["']?(?:\s*=(?!=|$)\s*|:(?:\s+|$))(.*)$/
const HEADING = /^[ -]*(\w[\w.-]*):\s*$/
const ELEMENT = /^<([\w:.-]+)[^<>]*>(.*)<\/\1>$/
/** A setting with no sign between its name and value, as servers' own formats have: `HTTP_Passwd value`. */
const DIRECTIVE = /(?:^|\s)([a-z][\w-]{0,48}[_-](?:passw(?:or)?d|secret|token|api.?key))\s+([^\s;]+);?$/i
/** A generated password may hold `=` too, but seldom after one of these. */
const LIKELY_KEY = /^[A-Z\d]+_[A-Z]|^[A-Z]{4}|[a-z]{4}|^(?:db|key|ur[il])$/
/** `--name value`, `name=value` or `name: "value"`, anywhere in a line. */
const PAIR =
  /(?<![\w.-])(?:(--[\w.-]+) +(?!-)|([\w.-]+)["']?(?:=|\s*[=:]\s*(?=["'])))(?:"([^"]*)"|'([^']*)'|([^\s"'&;,]+))/g

/** Certificates, public keys, and the lines around a private key. */
const PUBLIC =
  /-----BEGIN (CERTIFICATE(?: REQUEST)?|(?:RSA )?PUBLIC KEY|X509 CRL)-----[\w+/=\s]*-----END \1-----|-----(?:BEGIN|END) [A-Z\d ]+-----|^(?:\S+ )?(?:ssh|ecdsa)-\S+ AAAA.*/gm
/** A comment, a heading, a tag, a bracket or a statement. */
const SYNTAX = /^(?:[#;]+ |\/\/ |-- |\[[\w .-]+\]$|<[/?]?[a-z][\w:.-]*(?: .*|\/)?>$|[ -/:-@[-`{-~]{1,7}$|\S+ .*[{(;]$)/
const URL_WITH_LOGIN = /^[\w+:]+:\/\/[^\s/]*:[^\s/]*@/
const KEY_LINE = /^[A-Za-z\d+/]{64}$/
const BASE64 = /^[\w+/]{8,}=*$/
/** The password ends a login: `"user" "password"` and `.netrc`'s line, and under a key for logins, `user:password`. */
const LOGIN = /^"[^"]*"\s+"(.+?)"(?:\s|$)|(?:^|\s)password\s+(\S+)$/
const PLAIN_LOGIN = /^(?:[^\s:/]+:){1,4}(?!\/\/|\d{2,5}$)(\S+)$|^[\w.@-]+[\t ,/](\S+)$/
/** In a list, or after a host. */
const NEXT_LOGIN = /[\s,;]+(?=[\w.@-]+:\S)/
const KEY_FOR_LOGINS = /auth(?:orization)?$|cred|user(?:s|list)|logins?\b|accounts|(?:pg|ht)pass|passwd$/i
/** The keys in such a map say whose credential each is, as in `apiKeys: { billing: ... }`. */
const IN_A_COLLECTION = /(?:password|secret|token|key|credential)s\/[^/]+$/i
const IDENTIFIER = /(?:id|digest|checksum|hash|sha\d*)$/i

/** Without one of these, a value that is no secret holds none either. */
export const MAY_HOLD_ONE = new RegExp(`${KEYWORD.source}|@| -|hook|sig=`, 'i')
const CODE_OR_TRANSLATIONS =
  /\.(?:py|[cm]?js|ts|go|rb|lua|java|php|rego|graphql|proto)$|messages|i18n|locale|translations/

/** A line that is no setting keeps the name of the text that it is in. */
function fieldOfLine(name: string, line: string): NamedValue {
  const [, key = '', value = ''] = ELEMENT.exec(line) ?? SETTING.exec(line) ?? []
  const isSetting = key !== '' && !isOpaque(key) && (LIKELY_KEY.test(key) || /\s/.test(line))
  return isSetting
    ? { name: key, value: value.replace(/^(["'])(.*)\1[,;]?$/, '$2') }
    : { name, value: line.replace(/^- /, '') }
}

/** A line's path starts with the heading that it is indented under. */
function leavesOfText({ name, value: text }: NamedValue): Leaf[] {
  const headings: { indent: number; name: string }[] = []
  return text.split('\n').map((line) => {
    const indent = line.search(/[^ -]|$/)
    while ((headings.at(-1)?.indent ?? -1) >= indent) headings.pop()
    const field = fieldOfLine(name, line.trim())
    const above = headings.at(-1)?.name ?? ''
    const heading = HEADING.exec(line)?.[1]
    if (heading) headings.push({ indent, name: heading })
    return { ...field, path: `${above}/${field.name}`, name: nameOfLeaf(above, field.name) }
  })
}

/** The leaves of JSON, or the lines of a text. Nothing for a single line. */
function fieldsOfFile({ name, value }: NamedValue): Leaf[] | undefined {
  const json = /^[{[]/.test(value) && parseJson(value)
  if (json) return leavesOf(json, `/${name}`)
  return value.includes('\n') ? leavesOfText({ name, value }) : undefined
}

/** The leaves in a map or a list of credentials, under a name that says so. */
export function membersOfCollections(leaves: Leaf[]): Leaf[] {
  return leaves
    .filter(({ path, name }) => IN_A_COLLECTION.test(path) && !isDescriptive(name) && !/(?:id|ref)$/i.test(name))
    .map((leaf) => ({ ...leaf, name: 'keys' }))
}

function pairsIn({ name, value: line }: NamedValue): NamedValue[] {
  const pairs = Array.from(line.matchAll(PAIR), ([, flag, key, ...values]) => ({
    name: flag ?? key ?? '',
    value: values.join(''),
  }))
  const [, directive, argument = ''] = DIRECTIVE.exec(line) ?? []
  if (directive) pairs.push({ name: directive, value: argument.replace(/^(["'])(.*)\1$/, '$2') })
  return [fieldOfLine(name, line), ...pairs].filter(({ value }) => value !== line)
}

function asPasswords(values: string[]): NamedValue[] {
  return values.map((value) => ({ name: 'password', value }))
}

/** What redaction would find in this text by its place, such as in a URL. */
function passwordsIn(text: string): NamedValue[] {
  const before = (start: number): string => text.slice(Math.max(0, start - 32), start)
  const inPlaces = credentialSpans(text)
    .filter(([start]) => !isDescriptive(/\w+(?==["']?$)/.exec(before(start))?.[0] ?? ''))
    .map((span) => text.slice(...span).replace(/^[^:]*:/, ''))
  // A word in a sentence, as in "Enter password: again", would be removed from every log.
  const assigned = assignmentSpans(text)
    .filter(([start, end]) => !/[a-z] \w+: $/.test(before(start)) || !isWord(text.slice(start, end)))
    .map((span) => text.slice(...span))
  return asPasswords([...inPlaces, ...inPlaces.map((password) => urlDecoded(password)), ...assigned])
}

/** Each word, and its pieces between punctuation. A URL's host is no secret, but its path may be. */
function opaqueWordsIn({ name, value }: NamedValue): string[] {
  if ((isDescriptive(name) || IDENTIFIER.test(name)) && !value.includes('://')) return []
  if (BASE64.test(value)) return isOpaque(value) ? [value] : []
  const words = value.replace(/:\/\/[^\s/]*/g, '://').split(/[\s"']+/)
  const plainWords = words.filter((word) => !/:\/\/|^[\w.-]+=|<\//.test(word))
  const pieces = words.flatMap((word) => word.split(/[^\w+%~-]+/))
  return [...plainWords, ...pieces].filter((word) => isOpaque(word) && !isPlaceholder(word))
}

function passwordsOfLogins({ name, value }: NamedValue): string[] {
  const plain = KEY_FOR_LOGINS.test(name) ? new Set([value, ...value.split(NEXT_LOGIN)]) : []
  return [LOGIN.exec(value), ...Array.from(plain, (login) => PLAIN_LOGIN.exec(login))]
    .flatMap((login) => login?.slice(1) ?? [])
    .filter((password) => password && !isPlaceholder(password))
}

/** As in a Docker config's `auth`, or a Secret that was encoded once too often. */
function fromBase64({ name, value }: NamedValue): NamedValue[] {
  const text = BASE64.test(value) ? Buffer.from(value, 'base64').toString('latin1').trim() : ''
  return /^[ -~\r\n\t]{6,}$/.test(text) ? [{ name, value: text }] : []
}

/** Of a line with no name of its own, nothing says that it is harmless, unless it is a file's syntax. */
function countsWhole(line: NamedValue, isUnnamed: boolean): boolean {
  // The rest of a URL is evidence, once its password has gone.
  if (isSwitch(line.value) || URL_WITH_LOGIN.test(line.value)) return false
  if (isCredential(line, true)) return true
  return isUnnamed && (!SYNTAX.test(line.value) || line.value.split(/[\s=<>[\]";]+/).some(isOpaque))
}

/** The parts of a value that is secret, such as a Secret's. `key` is the name of the outermost value. */
export function partsOfSecret({ name, value }: NamedValue, key = name, depth = 0): NamedValue[] {
  const field = { name, value: value.replace(PUBLIC, '').trim() }
  if (depth > MAX_DEPTH || field.value === '') return []
  const partsOf = (part: NamedValue): NamedValue[] => partsOfSecret(part, key, depth + 1)
  const fields = fieldsOfFile(field)
  // A script's lines are commands, which a trace prints, so none counts as a value of the key.
  const keyOfLines = field.value.startsWith('#!/') ? '' : key
  if (fields)
    return [...passwordsIn(field.value), ...fields.flatMap((part) => partsOfSecret(part, keyOfLines, depth + 1))]
  // A private key has dozens of lines, and a cluster may have thousands of keys.
  if (name === key && KEY_LINE.test(field.value)) return [field, ...fromBase64(field).flatMap(partsOf)]
  return [
    ...(countsWhole(field, name === key) ? [field] : []),
    ...passwordsIn(field.value),
    ...asPasswords([...passwordsOfLogins(field), ...opaqueWordsIn(field)]),
    ...[...pairsIn(field), ...fromBase64(field)].flatMap(partsOf),
  ]
}

/** Such as `BASIC_AUTH_USERS=ann:password`. */
function listsLogins({ name, value }: NamedValue): boolean {
  return /auth.?users$/i.test(name) && /^\S+:\S+$/.test(value)
}

/** The credentials in a value that anyone may read, such as an env value or a file in a ConfigMap. */
export function credentialsIn(field: NamedValue, depth = 0): NamedValue[] {
  if (isCredential(field, false) || listsLogins(field)) return partsOfSecret(field, field.name, depth)
  // To know a webhook's address is to be allowed to call it.
  if (/hook/i.test(field.name) && /^https:\/\/[^\s@?]+$/.test(field.value)) return asPasswords(opaqueWordsIn(field))
  if (depth > MAX_DEPTH || !MAY_HOLD_ONE.test(field.value)) return []
  const fields = fieldsOfFile(field)
  const parts = fields ? [...fields, ...membersOfCollections(fields)] : pairsIn(field)
  const found = [...passwordsIn(field.value), ...parts.flatMap((part) => credentialsIn(part, depth + 1))]
  if (!fields || !CODE_OR_TRANSLATIONS.test(field.name)) return found
  // There, what follows `password =` is a variable or a label, unless it has quotes.
  return found.filter(({ value }) => ['"', "'"].some((quote) => field.value.includes(quote + value + quote)))
}
