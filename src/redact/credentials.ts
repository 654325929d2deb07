// Credentials that are known by their place: in a URL, a header, a command line or a statement.
import { isPlaceholder, looksLikePassword, readsAsName } from './value-shapes.ts'
import { allMatches, type Span } from './spans.ts'

interface Place {
  /** The secret is its group, and ends where the match ends. To stay linear, a repetition that can fail is bounded. */
  pattern: RegExp
  /** Tells what else stands in that place. */
  unless?: (found: string) => boolean
}

function hasNoPassword(userInfo: string): boolean {
  const colon = userInfo.indexOf(':')
  if (colon < 0) return readsAsName(userInfo) || isPlaceholder(userInfo)
  return isPlaceholder(userInfo.slice(colon + 1)) && (colon + 1 < userInfo.length || readsAsName(userInfo))
}

/** The word after a flag that takes a password in the given commands only. */
function afterFlag(commands: string, flag: string): Place {
  const value = String.raw`(?<=')[^'\n]{1,256}|(?<=")[^"\\\n]{1,256}|[^\s"'\\-][^\s"'\\]*`
  const source = String.raw`${flag}(?<=\b(?:${commands})(?: [^\n|;]{0,200})?${flag})\\{0,7}["']?(${value})`
  return { pattern: new RegExp(source, 'g') }
}

const PLACES: Place[] = [
  // In a URL. `name@sha256:` is an image.
  { pattern: /:\\?\/\\?\/([^\s/"\\]{1,1024})(?=@(?!sha\d+:))/g, unless: hasNoPassword },
  // The same with a slash in the password, which people forget to encode. Digits and a slash are a port.
  { pattern: /:\/\/([^\s/"\\:@,[]{1,128}:(?!\d{1,5}[/,])[^\s"\\@]{1,256})(?=@(?!sha\d+:))/g, unless: hasNoPassword },
  // A proxy needs no scheme.
  { pattern: /proxy\\?"?[=:] ?\\?["']?([^\s/"\\:]{1,128}:(?!\\?\/\\?\/)[^\s"\\]{1,256})(?=@)/gi },
  { pattern: /jdbc:oracle:\w{1,8}:\w{1,64}\/([^\s"\\]{1,128})(?=@)/g },
  {
    pattern: /authorization[\\"']{0,8} ?(?:=>|[:=])[ [\\"']{0,8}(?:[a-z][\w-]{1,15} )(?!Credential=)([^\s"'\\\]]+)/gi,
    unless: (found) => /^[A-Za-z][a-z-]{0,24}[.,:;]?$|^\w+=$/.test(found) || readsAsName(found),
  },
  // Without the header's name, as long as it is not a word, as in "invalid bearer token".
  { pattern: /\b(?:[Bb]earer|Basic) ([\w.~+/-]{8,}=*)/g, unless: (found) => readsAsName(found.replace(/=$/, '')) },
  {
    pattern: /(?:[?&]|\\u0026)(?:sig|code|key|appid|(?:X-Amz-|X-Goog-)?Signature)=([^\s"'\\&]+)/g,
    unless: readsAsName,
  },
  { pattern: /\/(?:IncomingWebhook|hooks\/catch\/\d{1,12}|webhooks\/\d{8,24})\/([\w/-]{5,})/g },
  // The command of `kubectl exec`, as the API server logs it.
  { pattern: /\/exec\?command=((?:[^\s"\\]|\\{1,4}u0026){1,8192})/g },
  { pattern: /IDENTIFIED (?:WITH \w{1,32} )?BY \\{0,7}["']([^\s"'\\]+)/gi },
  { pattern: /"(?:AUTH|auth)" (?:"[\w-]{1,64}" )?"([^\s"]+)/g },
  { pattern: /auth=\w{0,16}\(['"][^'"\n]{1,64}['"], ?['"]([^'"\n]+)/g },
  { pattern: /--from-literal[= ](?<=secret [^\n]{0,400})["']?[\w.-]{1,253}=["']?([^\s"'\\]+)/g },
  // As OpenTelemetry's exporters take them.
  { pattern: /_HEADERS[=:] ?["']?[\w-]{1,64}=([^\s"'\\]+)/g, unless: readsAsName },
  // A line of `.pgpass`, and a password's hash.
  { pattern: /:5432:[\w*-]{1,64}:[\w-]{1,64}:([^\s"\\]+)/g },
  { pattern: /\$(?:2[aby]|apr1|[156y]|argon2id?|scrypt)\$([\w$./+=,]{20,})/g },
  { pattern: /echo ["']?[\w-]{1,32}:([^\s"']{1,128})(?=["']? ?\| ?chpasswd)/g },
  afterFlag('curl|etcdctl', ' (?:-u ?|--user[ =]|--proxy-user )(?=[^\\s:]{0,128}:)'),
  afterFlag('mysql[a-z]{0,8}|mariadb[a-z-]{0,8}', ' -p'),
  afterFlag('login|sshpass|mongo[a-z]{0,8}|cqlsh|rabbitmqadmin', ' -p '),
  afterFlag('redis-cli|valkey-cli', ' -a '),
  afterFlag('sqlcmd|mosquitto_[ps]ub', ' -P '),
  afterFlag('ldap[a-z]{3,8}', ' -w '),
]

/** `user:password@host` without a scheme, as in a DSN of Go's MySQL driver. The rare `@` is looked for first. */
const BEFORE_HOST = /@(?=tcp\(|unix\(|[\w.-]{1,253}:\d{2,5}\b)(?<=(?:^|[\s"'=])[\w.-]{1,64}:([^\s/"'\\]{3,128})@)/g

const COOKIES = /cookie\\{0,7}["']?[:=] ?\[?\\{0,7}["']?([\w.-]{1,128}=[^\r\n"'\\]{1,8192})/gi
const COOKIE = /(?<=^|; ?)(?!(?:expires|domain|path|max-age)=)[\w.-]+=([^\s;\]]{8,})/gi

/** A command as `set -x` shows it. Any of its arguments may be a password. */
const TRACED_COMMAND = /\+ (?<=(?:^| F |\dZ )\+{1,4} )([a-z][^\r\n]{1,4096})/gm
const ARGUMENT = /(?<=[ '])([^\s']{10,})/g

function groupAtEnd({ 0: match, 1: group = '', index }: RegExpExecArray, offset = 0): Span {
  const end = offset + index + match.length
  return [end - group.length, end]
}

function placeSpans(text: string, { pattern, unless }: Place): Span[] {
  return allMatches(pattern, text)
    .filter(({ 1: found = '' }) => !isPlaceholder(found) && !unless?.(found))
    .map((match) => groupAtEnd(match))
}

function beforeHostSpans(text: string): Span[] {
  return allMatches(BEFORE_HOST, text)
    .filter(({ 1: found = '', index }) => !isPlaceholder(found) && !text.startsWith('@sha', index))
    .map(({ 1: found = '', index }) => [index - found.length, index])
}

function itemSpans(text: string, list: RegExp, item: RegExp, isSecret: (value: string) => boolean): Span[] {
  return allMatches(list, text).flatMap((items) =>
    allMatches(item, items[1] ?? '')
      .filter(({ 1: value = '' }) => isSecret(value))
      .map((match) => groupAtEnd(match, groupAtEnd(items)[0])),
  )
}

export function credentialSpans(text: string): Span[] {
  return [
    ...PLACES.flatMap((place) => placeSpans(text, place)),
    ...beforeHostSpans(text),
    ...itemSpans(text, COOKIES, COOKIE, (value) => !readsAsName(value)),
    ...itemSpans(text, TRACED_COMMAND, ARGUMENT, looksLikePassword),
  ]
}
