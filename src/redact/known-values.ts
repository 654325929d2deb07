// Values that are known to be secret, and where each is removed. Adding one takes the same time however many there are.
import { printable } from '../base/text.ts'
import { POD_LOG_PREFIX } from '../logs/envelope.ts'
import type { ClusterSecrets, NamedValue } from '../model/secrets.ts'
import { throughEncodings } from './encodings.ts'
import { isCredentialKey, isDescriptive, secrecyOf } from './names.ts'
import { MIN_LENGTH, Search } from './search.ts'
import { matchAt, type Span } from './spans.ts'
import { isHost, isLocation, isOpaque, isQuantity, isWord, readsAsName } from './value-shapes.ts'

/**
 * `as-word`: not inside a longer word or number, where a short value would turn up by chance.
 * `as-secret`: only after a password's name, alone on a line, or encoded. Elsewhere it is an ordinary word.
 */
type Reach = 'anywhere' | 'as-word' | 'as-secret' | 'nowhere'

const MIN_DISTINCT_LENGTH = 6
const MIN_UNBOUNDED_LENGTH = 8
const LONGEST_ORDINARY_WORD = 14
/** Of a long value, any piece of this length goes too, since programs cut and wrap what they print. */
const PIECE_LENGTH = 32
/** Of a shorter value, its ends go too: test runners and loggers print `start...end`. */
const END_LENGTH = 12

/** Default passwords, and the words that settings have in a password's place. Logs are full of both. */
const WELL_KNOWN =
  /^(?:postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis|rabbitmq|minio(?:admin)?|elastic|neo4j|cassandra|kafka|keycloak|grafana|oracle|vault|kubernetes|kind|admin(?:istrator)?|root|guest|user(?:name)?|pass(?:word|wd)?|secret|token|key|test(?:ing)?|demo|example|default|dummy|change(?:me|it)|app|dev|local|basic|bearer|ldap|scram-sha-\d+|oidc|oauth2?|jwt|required|optional|always|never|strict|lax|string|auto|random|generated?|env|file)$/i
/** Tests of size limits fill Secrets so. In a like run in a log, it would be looked for at every position. */
const FILLER = /^(.{1,8}?)\1{31}/s
/** Such as a time zone or a media type. */
const TWO_WORDS = /^[A-Za-z][a-z]+\/[A-Za-z][a-z]+(?:_[A-Z][a-z]+)?$/

const AFTER_A_NAME = /(?<![\w.-])([\w.-]+)(?:[\\"' ]*[:=]|[\\"',\s]+value[\\"']*:| is:?)[\s[\\"']*$/
const ALONE_ON_A_LINE = new RegExp(`${POD_LOG_PREFIX}$`)

/** For a value whose key does not mark it as a credential: Secrets hold settings too. */
function isSetting({ name, value }: NamedValue): boolean {
  if (value.length < MIN_DISTINCT_LENGTH) return true
  if (isQuantity(value)) return !/^\d+(?<!000)$/.test(value) || isDescriptive(name)
  if (/^(?:[A-Za-z][a-z]+|[A-Z]+)$/.test(value) && value.length <= LONGEST_ORDINARY_WORD && isWord(value)) {
    return !/.(?:secret|pass)|(?:secret|password)../i.test(value)
  }
  // To know a webhook's address is to be allowed to call it.
  if (!readsAsName(value) || isOpaque(/^https?:\/\/[^/]+\/(.*)/.exec(value)?.[1] ?? '')) return false
  return isDescriptive(name) || isLocation(value) || isHost(value) || TWO_WORDS.test(value)
}

function reachOf({ name, value }: NamedValue): Reach {
  if (value.length < MIN_LENGTH || FILLER.test(value)) return 'nowhere'
  if (isCredentialKey(name)) {
    if (WELL_KNOWN.test(value)) return 'as-secret'
  } else if (isSetting({ name, value })) return isDescriptive(name) ? 'nowhere' : 'as-secret'
  return value.length < MIN_UNBOUNDED_LENGTH ? 'as-word' : 'anywhere'
}

function standsAsWord(text: string, [start, end]: Span): boolean {
  // A number is also no part of a time or an address. `-p` is the flag that takes a password with no space.
  const [before, after] = /^\d+$/.test(text.slice(start, end))
    ? [/(?<=\w|\d[.:-])(?<! -p)/y, /\w|[.:-]\d/y]
    : [/(?<=[A-Za-z\d])(?<! -p)/y, /[A-Za-z\d]/y]
  return !matchAt(before, text, start) && !matchAt(after, text, end)
}

function standsAsSecret(text: string, [start, end]: Span, key: string): boolean {
  if (matchAt(/[\w/@-]|[.:]\S/y, text, end) || /[\w/.-]/.test(text.charAt(start - 1))) return false
  const before = text.slice(Math.max(0, start - 120), start)
  if (ALONE_ON_A_LINE.test(before)) return matchAt(/[\r\n]|$/y, text, end) !== null
  const name = AFTER_A_NAME.exec(before)?.[1] ?? /\b(password) [\\"']*$/i.exec(before)?.[1] ?? ''
  return name.toLowerCase() === key.toLowerCase() || secrecyOf(name) === 'password'
}

function piecesOf(value: string): string[] {
  const pieces: string[] = []
  for (let at = 0; value.length > PIECE_LENGTH && at < value.length; at += PIECE_LENGTH) {
    pieces.push(value.slice(Math.min(at, value.length - PIECE_LENGTH), at + PIECE_LENGTH))
  }
  if (value.length > END_LENGTH && value.length < 2 * PIECE_LENGTH) {
    pieces.push(...[value.slice(0, END_LENGTH), value.slice(-END_LENGTH)].filter((end) => /^[\w+/-]+$/.test(end)))
  }
  return pieces.filter((piece) => !piece.includes('://') && !readsAsName(piece) && isOpaque(piece))
}

/** A value that was cut short ends with less than a piece. */
function withRest(text: string, [start, end]: Span): Span {
  const rest = end - start === PIECE_LENGTH ? /[\w+/-]{1,31}/y : /[\w+/-]{1,31}(?=\.{3}|…)/y
  return [start, end + (matchAt(rest, text, end)?.[0].length ?? 0)]
}

export class KnownValues {
  private readonly search = new Search()
  /** By value, each with the keys that hold it. */
  private readonly found = new Map<string, string[]>()
  private readonly given = new Set<string>()
  private readonly names = new Set<string>()

  /** Given values are removed everywhere, whatever they look like. One with several lines also counts line by line. */
  constructor(given: string[] = []) {
    for (const value of given.flatMap((value) => [value, ...value.split(/[\r\n]/)])) {
      this.given.add(value.trim())
      this.index(value.trim())
    }
  }

  add({ secrets = [], names = [] }: ClusterSecrets): this {
    for (const name of names.filter((name) => !this.names.has(name))) this.addName(name)
    for (const secret of secrets) {
      const keys = this.found.get(secret.value)
      if (keys?.includes(secret.name) || reachOf(secret) === 'nowhere') continue
      // Copied, because a slice of a string keeps all of it in memory, such as a Helm release's whole chart.
      const [name, value] = JSON.parse(JSON.stringify([secret.name, secret.value])) as [string, string]
      this.found.set(value, keys ? [...keys, name] : [name])
      if (!keys) this.index(value)
    }
    return this
  }

  /** All that was added. It is for redaction, and must never go to a disk. */
  all(): Required<ClusterSecrets> {
    const secrets = [...this.found].flatMap(([value, keys]) => keys.map((name) => ({ name, value })))
    return { secrets, names: [...this.names] }
  }

  spansIn(text: string): Span[] {
    if (this.search.size === 0) return []
    return throughEncodings((decoded, isBytes) =>
      this.search
        .in(decoded)
        .filter((span) => this.isSecretAt(decoded, span, isBytes))
        .map((span) => withRest(decoded, span)),
    )(text)
  }

  /** With its words and beginnings, since `orders` and `orders-db` are as public as the pod `orders-db-0`. */
  private addName(name: string): void {
    const stems = Array.from(name.matchAll(/[-.:]/g), ({ index }) => name.slice(0, index))
    for (const part of [name, ...stems, ...name.split(/[^A-Za-z]+/)]) this.names.add(part)
  }

  private index(value: string): void {
    // The lines that a finding quotes have lost their invisible characters before they are redacted.
    const forms = /^[ -~]*$/.test(value) ? [value] : [value, Buffer.from(value).toString('latin1'), printable(value)]
    for (const form of forms) for (const text of [form, ...piecesOf(form)]) this.search.add(text)
  }

  private isSecretAt(text: string, span: Span, isBytes: boolean): boolean {
    const value = text.slice(...span)
    // Three bytes turn up by chance in what is not text at all.
    if (isBytes) return value.length > MIN_LENGTH
    const keys = this.found.get(value)
    if (!keys || this.given.has(value)) return true
    return keys.some((name) => {
      const reach = this.names.has(value) ? 'as-secret' : reachOf({ name, value })
      return reach === 'anywhere' || (reach === 'as-word' ? standsAsWord(text, span) : standsAsSecret(text, span, name))
    })
  }
}
