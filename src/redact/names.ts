// What the name of a variable, field, header or flag says about its value.
import type { NamedValue } from '../model/secrets.ts'
import {
  isLocation,
  isOpaque,
  isPlaceholder,
  isQuantity,
  isSwitch,
  looksLikePassword,
  readsAsName,
  UUID,
} from './value-shapes.ts'

/**
 * `password`: the value is a secret, even if it is a word.
 * `credential`: it is a secret or the name of one, as in `secret="default/db-credentials"`.
 * `hint`: it is a secret only if it is long and means nothing.
 */
export type Secrecy = 'password' | 'credential' | 'hint'

/** Every name that has a secrecy holds one of these. */
export const KEYWORD =
  /pass|pwd|secret|token|auth|cred|key|salt|pepper|cookie|sess|signature|licen[cs]e|seed|jwt|bearer|hmac|mnemonic|dockerc|certificate-data|(?:pw|psk|pin|otp|pat|sid)(?![a-z])/i

const FORM = 'base|b|hex|value|data|string|str|plain|raw|v|confirmation|json|pem'
const WHICH_ONE =
  'old|new|current|previous|primary|secondary|replica|backup|prod|production|dev|staging|sandbox|test|ci|read ?only|ro|rw'
/** Words after a name that leave its meaning as it is, as in `API_KEY_STAGING`. */
const DECORATION = new RegExp(`(?: (?:${FORM}|${WHICH_ONE}))+$`)
const KEY_USE =
  'api|access|secret|private|priv|certificate|encryption|enc|crypto|cipher|aes|signing|master|licen[cs]e|account|shared|client|app|application|auth|hmac|jwt|session|subscription|admin|unseal|fernet|deploy|write'
const SECRET_USE = 'client|jwt|app|api|session|shared|signing|cookie|hmac|consumer|auth|encryption|master|key|access'
const TOKEN_USE = 'api|access|auth|refresh|bearer|session|identity|private|security|bot|admin|root|vault'

/** The first that matches the name's words decides. */
const RULES: [RegExp, Secrecy | undefined][] = [
  [
    /(?:public|pub|cache|idempotency|partition|sort|foreign|lock|dedup|object|row|shard|host|group|gpg) ?keys?$/,
    undefined,
  ],
  // A switch, so the argument after `--no-password` is not its value.
  [/^(?:no|ask) \w+$/, undefined],
  [/(?:page|continue|continuation|next|cancellation|sync|resume|fencing) ?token$/, undefined],
  [/(?:existing|pull|tls|cert|certificate|ca) ?secret$|(?:password|secret|token|key)s$/, 'hint'],
  [
    /pass(?:word|wd|phrase|code)(?: hash)?$|pwd$|\b(?:pw|psk)$| pass$|(?:master|cli )auth$|mnemonic$|dockerc(?:onfigjson|fg)$/,
    'password',
  ],
  [/(?:db|pg|require|store|key|admin|root|user|smtp|bind)(?:pass|pw)$|(?:seed|recovery) phrase$/, 'password'],
  [/(?:password|token|api ?key) (?:(?:for|of) \w+|admin|root)$|^password (?:db|database)$|root token id$/, 'password'],
  [new RegExp(`(?:(?:${KEY_USE}) ?key|(?:${SECRET_USE}) ?secret|(?:${TOKEN_USE}) ?token)$`), 'password'],
  [/(?:secret|token|credentials?|auth|cookie)$|\b(?:creds?|pass|salt|pepper|jwt|bearer|pin|otp)$/, 'credential'],
  [
    /\b(?:name|names|namespace|file|path|dir|sock|socket|ref|uid|uuid|arn|version|type|accessor|fingerprint|digest|checksum|hash|backend|provider|model|template|class)$/,
    undefined,
  ],
  [/.key$|secret ?id$|sess(?:ion)?(?: ?id)?$|\b(?:sid|pat|signature|licen[cs]e|seed|hmac|authorization)$/, 'hint'],
  [/\b(?:id|ids|sha|jti)$/, undefined],
  [/\b(?:password|secret|token|auth|credentials?|(?:api|encryption|signing|private) ?key)\b/, 'hint'],
]

/** Keys of a Secret or a config file whose values say what and where, and open nothing. */
const DESCRIPTIVE =
  /(?:user|name|login|host|hosts|server|servers|address|addr|port|database|db|schema|namespace|region|zone|bucket|endpoint|url|uri|domain|issuer|type|provider|driver|env|environment|level|mode|path|file|dir|version|email|project|cluster|context|scope|scopes|groups|description|expiration|protocol|scheme|accept|agent|image|channel|topic|queue|proxy)$/

/** With a word in it, whatever hash or uid follows. */
const OBJECT_NAME = /^(?=[a-z\d./-]{1,320}$)(?:.*[-./])?(?![a-f]+\b)[a-z]{2,16}[-./]/
const MIN_OPAQUE_LENGTH = 16

function phraseOf(name: string): string {
  return name
    .slice(-64)
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z]+/g, ' ')
    .trim()
    .toLowerCase()
}

function meaningOf(name: string): string {
  return phraseOf(name).replace(DECORATION, '')
}

function isVariable(name: string): boolean {
  return /^[A-Z][A-Z\d_]+$/.test(name)
}

export function secrecyOf(name: string): Secrecy | undefined {
  if (!KEYWORD.test(name)) return undefined
  if (name === 'KEY' || /(?:certificate|authority)-data$/.test(name)) return 'hint'
  if (isVariable(name) && /(?:TOKEN|_SALT|_PEPPER|_PIN|_COOKIE)$/.test(name)) return 'password'
  const phrase = meaningOf(name)
  return RULES.find(([pattern]) => pattern.test(phrase))?.[1]
}

export function isDescriptive(name: string): boolean {
  return DESCRIPTIVE.test(phraseOf(name))
}

/** Servers number their connections so, and call them sessions. */
function isSerial(value: string): boolean {
  return UUID.test(value) || /^(?:[\d_.-]+|0x[\da-f]{1,16})$/.test(value)
}

export function isSecretValue(name: string, value: string, secrecy = secrecyOf(name)): boolean {
  if (!secrecy || isPlaceholder(value) || isLocation(value)) return false
  // Charts and operators name a Secret's key with this field.
  if (name === 'secretKey' && secrecyOf(value) && readsAsName(value)) return false
  // A line of source code, as a stack trace shows it.
  if (/^[a-z_]\w*(?:\.[A-Za-z_]+)+$/.test(value) && secrecyOf(value) && readsAsName(value)) return false
  if (secrecy === 'password') return true
  if (/cred|auth/i.test(name) && /^[\w.@-]+:(?=.*\d)(?=.*[g-z])[^\s:/.-]{6,}$/.test(value)) return true
  if (secrecy === 'credential' && /^[A-Z\d_]*(?:SECRET|PASS)$/.test(name) && /^[A-Za-z]+$/.test(value)) return true
  if (/\s/.test(value) || readsAsName(value) || isQuantity(value)) return false
  if (/secrets?$/i.test(name) && OBJECT_NAME.test(value)) return false
  if (secrecy === 'credential') return value.length >= 6
  if (looksLikePassword(value)) return true
  return value.length >= MIN_OPAQUE_LENGTH && !/^sha\d+:/.test(value) && !(/sess/i.test(name) && isSerial(value))
}

/** Whether a value that is stored under this key is a secret whatever it looks like. */
export function isCredentialKey(name: string): boolean {
  const secrecy = secrecyOf(name)
  return secrecy === 'hint' ? /key$|authorization$/i.test(name) : secrecy !== undefined || name === 'key'
}

/** Such as `STRIPE_KEY`, `TOKEN_BILLING` or `apiKeys`. */
const HOLDS_KEYS =
  /_(?:KEY|PAT)$|(?:TOKEN|PASSWORD|SECRET|API_?KEY)[S_]|KEYS$|(?:[Pp]assword|[Ss]ecret|[Tt]oken|[Kk]ey)s$/
/** Such as `sha256sum`, or a limit. */
const WORDS_OR_ROUND_NUMBER = /^(?:(?!.*[^aeiouy\d]{4})[a-z]{3,10}\d{1,3}[a-z]{3,10}|\d+000)$/
const REFERENCE = /^(?:\$\{.*\}|\$\(.*\)|\{\{.*\}\}|[|>][-+]?)$/
/** As Secrets are named. */
const SECRETS_NAME = /^[a-z\d./-]+[-/](?:secrets?|creds?|credentials|tls|certs?|token|auth|keys?)$/

/**
 * As `isSecretValue`, for a value that is stored under this name and not merely printed after it. Its ends are certain,
 * so one that reads as a name or only begins as a placeholder counts too. In a Secret, so does a placeholder.
 */
export function isCredential({ name, value }: NamedValue, isInSecret: boolean): boolean {
  const secrecy = secrecyOf(name)
  if (!secrecy || !/[\p{L}\d]/u.test(value) || isLocation(value) || /^(?:OLD)?PWD$/.test(name)) return false
  if (isSecretValue(name, value, secrecy)) return true
  if (secrecy === 'hint')
    return (
      /authorization$/i.test(name) || (HOLDS_KEYS.test(name) && isOpaque(value) && !WORDS_OR_ROUND_NUMBER.test(value))
    )
  if (isPlaceholder(value)) {
    const mayBeLiteral = /^\$[A-Z_]+$/.test(value) ? isVariable(name) : isOpaque(value) && !value.includes(' ')
    return !isSwitch(value) && !REFERENCE.test(value) && (isInSecret || mayBeLiteral)
  }
  if (secrecy === 'password' || (isQuantity(value) && !/^\d{6,}$/.test(value) && !/pin$/i.test(name))) return false
  const mayNameAMethod = /(?:auth|cookie|credentials|jwt)$/.test(meaningOf(name)) && !name.endsWith('_CREDENTIALS')
  if (mayNameAMethod && /^[A-Za-z_-]+$/.test(value)) return false
  // Kubernetes spells the fields that name a Secret so: `configFromSecret`.
  return !/\s/.test(value) && !SECRETS_NAME.test(value) && (!/[a-z]Secret$/.test(name) || isOpaque(value))
}
