// What a value's own characters say of it: whether it is a word, a name, a number, a placeholder or random.

export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

const TERM =
  /^(?:[a-z]?\d{1,3}|v\d+(?:alpha|beta)\d+|(?:sha|md|base|oauth|argon|pbkdf|pkcs|aes|rsa|ed|[ehr]s|utf|ipv|tlsv?|http|amd|arm)\d{1,5}(?:id)?|k[38]s|e2e)$/i
const HUMP = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g
const MAX_WORD_LENGTH = 20
const MAX_SUFFIX_LENGTH = 12

const SWITCH = /^(?:true|false|yes|no|on|off|nil|null|none|undefined|enabled|disabled)$/i
const MASK =
  /^(?:\*+|x{3,}|\.{3}|[[(<*]*(?:redacted|filtered|hidden|masked|omitted|sensitive|empty|unset|not set)\b.*)$/i
const VARIABLE = /^(?:\$[{(].*|\$[A-Z_]+|\{\{.*|%[a-z]|\$\d|\?|<[a-z][a-z _-]*(?:[> ].*)?|<[A-Z_-]+>)$/

function isPronounceable(letters: string): boolean {
  if (letters.length <= 4) return true
  return letters.length <= MAX_WORD_LENGTH && /[aeiouy]/i.test(letters) && !/[^aeiouy]{6}|q[^ul]/i.test(letters)
}

/** One word, several in camel case, or a term such as `sha256`. */
export function isWord(text: string): boolean {
  if (!/^[A-Za-z]+$/.test(text)) return TERM.test(text)
  const humps = text.match(HUMP) ?? []
  return humps.every(isPronounceable) && (humps.length <= 2 || text.length / humps.length >= 3)
}

/** Words, a short number, a path, or an object's name with the suffixes that Kubernetes generates. */
export function readsAsName(text: string): boolean {
  if (UUID.test(text) || /[^\p{L}\w .,:/@'"()[\]\\-]/u.test(text)) return false
  const parts = text.split(/[^A-Za-z\d]+/).filter(Boolean)
  if (parts.every((part) => isWord(part) || /^\d{1,5}$/.test(part))) return true
  const isSuffix = (part: string): boolean => part.length <= MAX_SUFFIX_LENGTH && /^[a-z\d]+$/.test(part)
  const hasWord = parts.some((part) => /^(?![a-f]+$)[A-Za-z]{2,}$/.test(part) && isWord(part))
  return hasWord && parts.every((part) => isWord(part) || isSuffix(part))
}

/** A number, a size, a duration, a version, an address or a time. */
export function isQuantity(text: string): boolean {
  return /^(?:\d{1,7}|v?\d+(?:[.:/-]\d+)+(?:T[\d:.+-]+Z?)?|(?:[\d.]{1,12}(?:[nuµm]?s|[mhd]|[KMG]i?B?)){1,4})$/.test(
    text,
  )
}

/** As people or generators make them: letters and digits, and either symbols or both cases, and no name. */
export function looksLikePassword(text: string): boolean {
  if (!/^(?=.*\d)(?=.*[A-Za-z])[\w!@#$%^&*+=~-]{8,128}$/.test(text) || /^[\w-]+=[^=]|^0x/.test(text)) return false
  if (/[!#$%^&*]/.test(text)) return true
  const pieces = text.split(/[^A-Za-z\d]+/).filter((piece) => /[a-z]/.test(piece) && /.[A-Z]/.test(piece))
  return pieces.some((piece) => piece.length >= 8 && lengthInWords(piece) < 0.6 * piece.length)
}

export function isSwitch(text: string): boolean {
  return SWITCH.test(text)
}

/** Whether the text only stands in for a value: a switch, a mask, or a variable that was not expanded. */
export function isPlaceholder(text: string): boolean {
  return text === '' || SWITCH.test(text) || MASK.test(text) || VARIABLE.test(text)
}

export function isHost(text: string): boolean {
  return /^[a-z\d-]+(?:\.[a-z\d-]+)*(?:\.(?:svc|local|internal|com|net|org|io|test)(?::\d+)?|:\d{2,5})$/.test(text)
}

/** A path or a URL: it says where a secret is. Credentials inside a URL have their own rule. */
export function isLocation(text: string): boolean {
  return (
    /^(?:[a-z][a-z+]{1,15}:\/\/|arn:)/.test(text) || (/^(?:\.{0,2}|~)\/(?:[\w.]|$)/.test(text) && readsAsName(text))
  )
}

const SYLLABLES = /[A-Z][a-z]{2,}|[a-z]{4,}/g
const MIN_JUMBLED_LENGTH = 18

function lengthInWords(piece: string): number {
  const words = (piece.match(SYLLABLES) ?? []).filter((word) => /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word))
  return words.join('').length
}

/** Upper and lower case in no order, as in base64 and most keys. Digests and ids are in one case, so they are not. */
export function isJumbled(text: string): boolean {
  if (!/[a-z\d][A-Z]/.test(text)) return false
  const mixed = text.split(/[^A-Za-z\d]+/).filter((piece) => /[a-z]/.test(piece) && /.[A-Z]/.test(piece))
  const share = (piece: string): number => (/\d[A-Za-z]+\d+[A-Za-z]+\d/.test(piece) ? 0.7 : 0.5)
  const jumbled = mixed.filter((piece) => lengthInWords(piece) < share(piece) * piece.length).join('')
  return jumbled.length >= MIN_JUMBLED_LENGTH && (jumbled.match(/[a-z\d][A-Z]/g)?.length ?? 0) >= jumbled.length / 12
}

const MIN_OPAQUE_LENGTH = 8
/** Such as `plum-7-orchard-41`. */
const PASSPHRASE = /^(?=.*-\d)[a-z\d]+(?:-[a-z\d]+){3,}$/i

/** Whether a part of a secret could open something: it is no word, number, host or expression of words. */
export function isOpaque(text: string): boolean {
  if (text.length < MIN_OPAQUE_LENGTH || isQuantity(text) || isHost(text)) return false
  const isRandom = (run: string): boolean =>
    run.length >= MIN_OPAQUE_LENGTH && (/^[a-z]+$/.test(run) ? /[^aeiouy]{5}/.test(run) : !isWord(run))
  if (text.split(/[^A-Za-z\d]+/).some(isRandom) || PASSPHRASE.test(text) || looksLikePassword(text)) return true
  return /[a-z]/i.test(text) && !readsAsName(text) && lengthInWords(text) < text.length / 2
}
