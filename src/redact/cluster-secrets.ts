// The values in a cluster's Secrets. Many are whole files, of which a pod prints one part, and most of which is harmless.
import { isUtf8 } from 'node:buffer'
import { unescape as urlDecoded } from 'node:querystring'
import { gunzipSync } from 'node:zlib'
import { parseJson } from '../base/json.ts'
import { assignmentSpans } from './assignments.ts'
import { credentialSpans } from './credentials.ts'
import type { NamedValue } from '../model/secrets.ts'
import { isJumbled, readsAsName } from './looks.ts'
import { isDescriptive, isSecretValue } from './names.ts'
import { leavesOf } from './leaves.ts'

/** As the API server sends it, with the values in base64. */
export interface RawSecret {
  type?: string
  data?: Record<string, string>
}

/** Of a longer value only the parts are looked for. */
const MAX_WHOLE_LENGTH = 8 * 1024
const MAX_RELEASE_BYTES = 32 * 1024 * 1024
const MIN_LINE_LENGTH = 8

/** Tests of size limits fill Secrets so. In a like run in a log, it would be looked for at every position. */
const FILLER = /^(.{1,8}?)\1{31}/s
const PUBLIC_BLOCK =
  /-----BEGIN (CERTIFICATE(?: REQUEST)?|(?:RSA )?PUBLIC KEY|X509 CRL)-----[\w+/=\s]*-----END \1-----/g
const PUBLIC_LINE = /^(?:-----(?:BEGIN|END) |#|\/\/|\[[\w .-]+\]$|(?:\S+ )?(?:ssh|ecdsa)-\S+ AAAA)/
const FIELD = /^(?:- |export )?["']?([\w./-]{1,128})["']?(?: ?= ?(?!=|$)|:(?: +|$))(.*)$/

/** Inside a file, only the name or the look of a value tells a secret from a setting. */
function isSecretField({ name, value }: NamedValue): boolean {
  if (isSecretValue(name, value)) return true
  if (isDescriptive(name) || /(?:id|digest|checksum|hash|sha\d*)$/i.test(name)) return false
  return isJumbled(value) || (/^(?=.*\d)(?=.*[A-Za-z])[\w!@#$%^&*+=-]{10,}$/.test(value) && !readsAsName(value))
}

/** The password in a URL or a connection string, in `user:password`, or in the base64 of that in a Docker config. */
function passwordsIn({ name, value }: NamedValue): NamedValue[] {
  const found = [...credentialSpans(value), ...assignmentSpans(value)].map((span) => value.slice(...span))
  if (/auth$/i.test(name)) found.push(/^[\w+/]+=*$/.test(value) ? Buffer.from(value, 'base64').toString() : value)
  return found
    .flatMap((secret) => [secret, secret.slice(secret.indexOf(':') + 1)])
    .flatMap((secret) => [secret, urlDecoded(secret)])
    .filter((secret) => !secret.includes('\uFFFD'))
    .map((secret) => ({ name: 'password', value: secret }))
}

function secretFields(fields: NamedValue[]): NamedValue[] {
  return fields.flatMap((field) => [...(isSecretField(field) ? [field] : []), ...passwordsIn(field)])
}

function partsOfLine(name: string, line: string): NamedValue[] {
  const [, field, value = ''] = FIELD.exec(line) ?? []
  if (field) return secretFields([{ name: field, value: value.replace(/^(["'])(.*)\1[,;]?$/, '$2') }])
  const whole = { name, value: line.replace(/^- /, '') }
  return [...(line.length >= MIN_LINE_LENGTH && !/[{}<>]|;$/.test(line) ? [whole] : []), ...passwordsIn(whole)]
}

function partsOf(name: string, text: string): NamedValue[] {
  const json = /^[{[]/.test(text) ? parseJson(text) : undefined
  if (json) return secretFields(leavesOf(json))
  if (!text.includes('\n'))
    return [...passwordsIn({ name, value: text }), ...(text.includes('=') ? partsOfLine(name, text) : [])]
  const lines = text.split('\n').map((line) => line.trim())
  return lines.filter((line) => !PUBLIC_LINE.test(line)).flatMap((line) => partsOfLine(name, line))
}

/** A release holds a whole chart. The Secrets that it makes are read by themselves, which leaves the user's values. */
function helmValues(release: Buffer): NamedValue[] {
  try {
    const json = gunzipSync(Buffer.from(release.toString(), 'base64'), { maxOutputLength: MAX_RELEASE_BYTES })
    const { config } = JSON.parse(json.toString()) as { config?: unknown }
    return leavesOf(config).flatMap((leaf) => [
      ...(isSecretValue(leaf.name, leaf.value) ? [leaf] : []),
      ...passwordsIn(leaf),
    ])
  } catch {
    // Not a release after all. As it is stored, it goes like any other base64.
    return []
  }
}

function valuesOf(type: string | undefined, name: string, bytes: Buffer): NamedValue[] {
  if (type === 'helm.sh/release.v1') return helmValues(bytes)
  if (type === 'bootstrap.kubernetes.io/token' && name !== 'token-secret') return []
  if (!isUtf8(bytes)) {
    if (bytes.length > MAX_WHOLE_LENGTH) return []
    return [bytes.toString('base64'), bytes.toString('base64url'), bytes.toString('hex')].map((value) => ({
      name,
      value,
    }))
  }
  const text = bytes.toString().replace(PUBLIC_BLOCK, '').trim()
  const isWanted = text.length <= MAX_WHOLE_LENGTH && !/^(?:ssh|ecdsa)-\S+ AAAA/.test(text)
  return [...(isWanted ? [{ name, value: text }] : []), ...partsOf(name, text)]
}

export function valuesOfSecret({ type, data }: RawSecret): NamedValue[] {
  return Object.entries(data ?? {})
    .flatMap(([name, encoded]) => valuesOf(type, name, Buffer.from(encoded, 'base64')))
    .filter(({ value }) => !FILLER.test(value))
}
