// Values that are known to be secret. One that could be nothing else goes wherever it occurs. An ordinary one, such as
// the password `postgres`, goes only where it stands as that secret.
import { POD_LOG_PREFIX } from '../logs/envelope.ts'
import type { NamedValue } from '../model/secrets.ts'
import { base64Forms, encodings } from './encodings.ts'
import { isLocation, isPlaceholder, isQuantity, isWord, readsAsName } from './looks.ts'
import { isDescriptive, secrecyOf } from './names.ts'
import { MIN_LENGTH, Search } from './search.ts'
import { matchAt, type Span } from './spans.ts'

const MIN_DISTINCT_LENGTH = 6
const LONGEST_ORDINARY_WORD = 14
const LONGEST_SECRET_QUANTITY = 10
const MIN_OPAQUE_LENGTH = 8
/** Such as a time zone or a media type. */
const TWO_WORDS = /^[A-Za-z][a-z]+\/[A-Za-z][a-z]+(?:_[A-Z][a-z]+)?$/
/** `isPlaceholder` judges by the start, since it may not know where a value ends. Here that is known. */
const GOES_ON = /^[[(<*]*[a-z]+[^a-z\s\])>*]|^(?:\$[{(]|\{\{).*[^})]$/i
const HOST = /^[a-z\d-]+(?:\.[a-z\d-]+)*(?:\.(?:svc|local|internal|com|net|org|io|test)(?::\d+)?|:\d{2,5})$/

const AFTER_A_NAME = /(?<![\w.-])([\w.-]+)(?:[\\"' ]*[:=]|[\\"',\s]+value[\\"']*:| is:?)[\s[\\"']*$/
const ALONE_ON_A_LINE = new RegExp(`${POD_LOG_PREFIX}$`)

/** With their beginnings, since `orders-db` is as public as the pod `orders-db-0`. */
function withStems(names: string[]): Set<string> {
  return new Set(
    names.flatMap((name) => [name, ...Array.from(name.matchAll(/[-.]/g), ({ index }) => name.slice(0, index))]),
  )
}

/** To know a webhook's address is to be allowed to call it. */
function hasOpaquePath(value: string): boolean {
  const parts = /^https?:\/\/[^/]+\/(.*)/.exec(value)?.[1]?.split(/[^A-Za-z\d]+/) ?? []
  return parts.some((part) => part.length >= MIN_OPAQUE_LENGTH && !isWord(part))
}

function isOrdinary({ name, value }: NamedValue, publicNames: Set<string>): boolean {
  if (value.length < MIN_DISTINCT_LENGTH || publicNames.has(value)) return true
  if (isQuantity(value)) return value.length <= LONGEST_SECRET_QUANTITY || !secrecyOf(name)
  if (/^(?:[A-Za-z][a-z]+|[A-Z]+)$/.test(value) && value.length <= LONGEST_ORDINARY_WORD && isWord(value)) {
    return !/.(?:secret|pass)|(?:secret|password)../i.test(value)
  }
  if (!readsAsName(value) || hasOpaquePath(value)) return false
  return isDescriptive(name) || (!secrecyOf(name) && (isLocation(value) || HOST.test(value) || TWO_WORDS.test(value)))
}

function standsAsSecret(text: string, [start, end]: Span, names: Set<string>): boolean {
  if (matchAt(/[\w/@-]|[.:]\S/y, text, end) || /[\w/.-]/.test(text.charAt(start - 1))) return false
  const before = text.slice(Math.max(0, start - 120), start)
  if (ALONE_ON_A_LINE.test(before)) return matchAt(/[\r\n]|$/y, text, end) !== null
  const name = AFTER_A_NAME.exec(before)?.[1] ?? /\b(password) [\\"']*$/i.exec(before)?.[1] ?? ''
  return names.has(name.toLowerCase()) || secrecyOf(name) === 'password'
}

/** `given` values go everywhere, whatever they look like, and one with several lines also counts line by line. */
export function knownValueFinder(given: string[], found: NamedValue[], names: string[]): (text: string) => Span[] {
  const lines = given.flatMap((value) => [value, ...value.split(/[\r\n]/)]).map((value) => value.trim())
  const distinct = new Set(lines.filter(({ length }) => length >= MIN_LENGTH))
  const ordinary = new Map<string, Set<string>>()
  const publicNames = withStems(names)
  for (const { name, value } of found) {
    if (isPlaceholder(value) && !GOES_ON.test(value)) continue
    if (!isOrdinary({ name, value }, publicNames)) distinct.add(value)
    else if (!isDescriptive(name))
      ordinary.set(value, (ordinary.get(value) ?? new Set<string>()).add(name.toLowerCase()))
  }
  // In base64 a word is no longer ordinary.
  const encodedWords = [...ordinary.keys()].flatMap((word) => base64Forms(Buffer.from(word)))
  const search = new Search([...[...distinct].flatMap(encodings), ...encodedWords, ...ordinary.keys()])
  return (text) =>
    search.in(text).filter((span) => {
      const value = text.slice(...span)
      const itsNames = distinct.has(value) ? undefined : ordinary.get(value)
      return !itsNames || standsAsSecret(text, span, itsNames)
    })
}
