// Finds the values to remove: all that a Secret holds, and elsewhere what stands under a credential's name. Many values
// are whole files, of which a pod prints one part, so each is split until only words are left.
import { isUtf8 } from 'node:buffer'
import { unescape as urlDecoded } from 'node:querystring'
import { gunzipSync } from 'node:zlib'
import { parseJson } from '../base/json.ts'
import type { KindOfObject } from '../model/cluster-state.ts'
import type { ClusterSecrets, NamedValue } from '../model/secrets.ts'
import { assignmentSpans } from './assignments.ts'
import { credentialSpans } from './credentials.ts'
import { type Leaf, leavesOf } from './leaves.ts'
import { isCredential, isDescriptive, KEYWORD } from './names.ts'
import { isOpaque, isPlaceholder, isSwitch, readsAsName } from './value-shapes.ts'

/** An object of any kind, as the API server sends it. Only a Secret's `data` is in base64. */
export interface ApiObject {
  metadata?: object
  type?: string
  data?: Record<string, string>
}

/** Such as a URL in a line of a file in JSON. */
const MAX_DEPTH = 6
const MAX_BINARY_BYTES = 16 * 1024
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024

/** Tests of size limits fill Secrets so. In a like run in a log, it would be looked for at every position. */
const FILLER = /^(.{1,8}?)\1{31}/s
const PUBLIC =
  /-----BEGIN (CERTIFICATE(?: REQUEST)?|(?:RSA )?PUBLIC KEY|X509 CRL)-----[\w+/=\s]*-----END \1-----|-----(?:BEGIN|END) [A-Z\d ]+-----|^(?:\S+ )?(?:ssh|ecdsa)-\S+ AAAA.*/gm
/** A comment, a heading, a tag or a statement, unless a word in it says otherwise. */
const SYNTAX = /^(?:[#;]+ |\/\/ |-- |\[[\w .-]+\]$|<[/?]?[a-z][\w:.-]*(?: .*|\/)?>$|\W+$)| .*[{(;]$/
/** Without one of these, a value that is no secret holds none either. */
const MAY_HOLD_ONE = new RegExp(`${KEYWORD.source}|@| -|hook|sig=`, 'i')

const SETTING = /^(?:- |export )?["']?([\w./-]{1,128})["']?(?: ?= ?(?!=|$)|:(?: +|$)|\s+=\s+)(.*)$/
const ELEMENT = /^<([\w:.-]+)[^<>]*>(.*)<\/\1>$/
/** `name=value`, `--name value` or `name: "value"`, anywhere in a line. */
const PAIR =
  /(?<![\w.-])(?:(--[\w.-]+) +(?!-)|([\w.-]+)["']?(?:=|\s*[=:]\s*(?=["'])))(?:"([^"]*)"|'([^']*)'|([^\s"'&;,]+))/g
/** The last field of `"user" "password"` or of `.netrc`'s line, and where the key says so, of `user:password`. */
const LAST_FIELD = /^"[^"]*"\s+"(.+?)"(?:\s|$)|(?:^|\s)password\s+(\S+)$/
const LAST_OF_A_LOGIN = /^(?:[^\s:/]+:){1,4}(?!\/\/|\d{2,5}$)(\S+)$|^[\w.@-]+[\t ,](\S+)$/
const LOGINS = /auth(?:orization)?$|cred|user(?:s|list)|logins?\b|accounts|(?:pg|ht)pass|^passwd$/i
const SOURCE_FILE = /\.(?:py|[cm]?js|ts|go|rb|lua|java|php|rego)$/

/** Fields by which the cluster shows a name openly. */
const NAME_FIELD = /(?:name|namespace|user|database|db|host|image|^app)$|^key$/i
const MAX_NAME_LENGTH = 253

function fieldOfLine(name: string, line: string): NamedValue {
  const [, key, value = ''] = ELEMENT.exec(line) ?? SETTING.exec(line) ?? []
  // A generated password may hold `=` too.
  if (
    !key ||
    (/^\S+$/.test(line) && !/^[A-Z\d]+_[A-Z]|^[A-Z]{4}|[a-z]{4}|^(?:db|key|ur[il])$/.test(key)) ||
    isOpaque(key)
  ) {
    return { name, value: line.replace(/^- /, '') }
  }
  return { name: key, value: value.replace(/^(["'])(.*)\1[,;]?$/, '$2') }
}

/** One step of splitting: data into its leaves, a text into its lines, a line into its `name=value` pairs. */
function fieldsOf({ name, value }: NamedValue): NamedValue[] {
  const json = /^[{[]/.test(value) && parseJson(value)
  if (json) return leavesOf(json, `/${name}`)
  if (value.includes('\n')) return value.split('\n').map((line) => fieldOfLine(name, line.trim()))
  const pairs = Array.from(value.matchAll(PAIR), ([, flag, key, ...values]) => ({
    name: flag ?? key ?? '',
    value: values.join(''),
  }))
  return [fieldOfLine(name, value), ...pairs].filter((field) => field.value !== value)
}

/** Those that redaction would find by their place, such as in a URL. */
function passwordsIn(text: string): string[] {
  const logins = credentialSpans(text)
    .filter(([start]) => !isDescriptive(/\w+(?==["']?$)/.exec(text.slice(Math.max(0, start - 32), start))?.[0] ?? ''))
    .map((span) => text.slice(...span))
  const passwords = logins.map((login) => login.slice(login.indexOf(':') + 1))
  return [
    ...passwords,
    ...passwords.map((password) => urlDecoded(password)),
    ...assignmentSpans(text).map((span) => text.slice(...span)),
  ]
}

/** What only its look or its place gives away, in one line of a secret. */
function unnamedSecretsIn({ name, value }: NamedValue): string[] {
  const last = LAST_FIELD.exec(value) ?? (LOGINS.test(name) ? LAST_OF_A_LOGIN.exec(value) : null)
  const isLabel = isDescriptive(name) || /(?:id|digest|checksum|hash|sha\d*)$/i.test(name)
  if ((isLabel && !value.includes('://')) || /^[\w+/]+=*$/.test(value)) return last ? [last.slice(1).join('')] : []
  const words = value.replace(/:\/\/[^\s/]*/g, '://').split(/[\s"']+/)
  const pieces = words.flatMap((word) => [
    ...(/:\/\/|^[\w.-]+=|<\//.test(word) ? [] : [word]),
    ...word.split(/[^\w+%~-]+/),
  ])
  return [last?.slice(1).join('') ?? '', ...pieces.filter((piece) => isOpaque(piece) && !isPlaceholder(piece))]
}

/** As in a Docker config's `auth`, or a Secret that was encoded once too often. */
function fromBase64({ name, value }: NamedValue): NamedValue[] {
  const text = /^[\w+/]{8,}=*$/.test(value) ? Buffer.from(value, 'base64').toString('latin1').trim() : ''
  return /^[ -~\r\n\t]{6,}$/.test(text) ? [{ name, value: text }] : []
}

function isWantedWhole({ name, value }: NamedValue, isWholeLine: boolean): boolean {
  if (value.includes('\n') || isSwitch(value) || FILLER.test(value)) return false
  if (SYNTAX.test(value) && !value.split(/[\s=<>[\]";]+/).some(isOpaque)) return isCredential({ name, value }, true)
  // The rest of a URL is evidence, once its password has gone.
  if (/^[\w+:]+:\/\/[^\s/]*:[^\s/]*@/.test(value)) return false
  return (
    isWholeLine ||
    isCredential({ name, value }, true) ||
    (/^[\w+/]+=*$/.test(value) && isOpaque(value) && !/id$/i.test(name) && !isDescriptive(name))
  )
}

/** `secretKey` is the key of the Secret, or the credential's name, that the field lies in. */
function split(field: NamedValue, secretKey: string | undefined, depth: number): NamedValue[] {
  const { name, value } = field
  secretKey ??= isCredential(field, false) ? name : undefined
  if (depth > MAX_DEPTH || (secretKey === undefined && !MAY_HOLD_ONE.test(value))) return []
  const inner = fieldsOf(field)
  const isSecretLine = secretKey !== undefined && !value.includes('\n') && !(/^[{[]/.test(value) && parseJson(value))
  const passwords = [...passwordsIn(value), ...(isSecretLine ? unnamedSecretsIn(field) : [])]
  const parts = [
    ...(isSecretLine && isWantedWhole(field, name === secretKey) ? [field] : []),
    ...passwords.filter((one) => one && !FILLER.test(one)).map((password) => ({ name: 'password', value: password })),
    ...[...inner, ...(isSecretLine ? fromBase64(field) : [])].flatMap((part) => split(part, secretKey, depth + 1)),
  ]
  // In a program, what follows `password =` is most often a variable.
  const isLiteral = (part: NamedValue): boolean =>
    ['"', "'"].some((quote) => value.includes(quote + part.value + quote))
  return SOURCE_FILE.test(name) && value.includes('\n')
    ? parts.filter((part) => isOpaque(part.value) || isLiteral(part))
    : parts
}

/** The credentials among values that anyone may read, such as env values, with their parts. */
function credentialsIn(fields: NamedValue[]): NamedValue[] {
  return fields.flatMap(({ name, value }) => split({ name, value: value.trim() }, undefined, 0))
}

/** The action's own inputs and state come as variables too, and are left out. */
export function secretsInEnv(env: NodeJS.ProcessEnv): NamedValue[] {
  const variables = Object.entries(env).map(([name, value = '']) => ({ name, value }))
  return credentialsIn(variables.filter(({ name }) => !/^(?:INPUT|STATE)_/.test(name)))
}

function unpacked(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES })
  } catch {
    return bytes
  }
}

function valuesOf(type: string | undefined, name: string, stored: Buffer): NamedValue[] {
  if (type === 'bootstrap.kubernetes.io/token' && name !== 'token-secret') return []
  if (type === 'helm.sh/release.v1') {
    // A release holds a whole chart. The objects that it makes are read by themselves, which leaves the user's values.
    const release = parseJson(unpacked(Buffer.from(stored.toString(), 'base64')).toString())
    return credentialsIn(leavesOf((release as { config?: unknown } | undefined)?.config))
  }
  const bytes = name.endsWith('.gz') ? unpacked(stored) : stored
  if (isUtf8(bytes)) return split({ name, value: bytes.toString().replace(PUBLIC, '').trim() }, name, 0)
  const value = bytes.toString('latin1')
  return bytes.length <= MAX_BINARY_BYTES && !FILLER.test(value) ? [{ name: 'password', value }] : []
}

/** A field such as `secret: db-login` names a Secret, and a message only speaks of one. */
function mayBeCredential({ path, name, value }: Leaf, isData: boolean): boolean {
  if (/^(?:message|description)$/.test(name)) return false
  const isOwnName = isData || /\/(?:env|extraEnv\w*|args|command|annotations)\//.test(path)
  return (
    isOwnName ||
    !/^[a-z][a-z\d.-]*$/.test(value) ||
    !/(?<!client)secrets?$|credentials?$/i.test(name) ||
    isOpaque(value)
  )
}

export function secretsInObject({ kind, group }: KindOfObject, object: ApiObject): ClusterSecrets {
  // A schema describes passwords, and holds none.
  if (kind === 'CustomResourceDefinition') return {}
  const { type, data, metadata } = object
  const isSecret = kind === 'Secret' && group === ''
  const leaves = leavesOf({ ...object, metadata: { ...metadata, managedFields: [] }, ...(isSecret && { data: {} }) })
  const open = credentialsIn(leaves.filter((leaf) => mayBeCredential(leaf, leaf.path.startsWith('/data/'))))
  const held = Object.entries((isSecret && data) || {}).flatMap(([name, encoded]) =>
    valuesOf(type, name, Buffer.from(encoded, 'base64')),
  )
  const names = leaves.flatMap(({ name, value }) =>
    NAME_FIELD.test(name) && value.length <= MAX_NAME_LENGTH && readsAsName(value) ? value : [],
  )
  return { secrets: [...held, ...open], names }
}
