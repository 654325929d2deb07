/** The shortest phrase allowed. The longer it is, the fewer places in a line have to be looked at. */
const MIN_PHRASE_LENGTH = 10

const GRAM = 4
const STRIDE = MIN_PHRASE_LENGTH - GRAM + 1
const HASH_BITS = 13
const IGNORE_CASE = 0x20
const NOTHING: never[] = []

function gramAt(text: string, at: number): number {
  const gram =
    text.charCodeAt(at) |
    (text.charCodeAt(at + 1) << 8) |
    (text.charCodeAt(at + 2) << 16) |
    (text.charCodeAt(at + 3) << 24)
  return Math.imul(gram | 0x20202020, 0x9e3779b1) >>> (32 - HASH_BITS)
}

function standsAt(text: string, phrase: string, start: number): boolean {
  if (start < 0 || start + phrase.length > text.length) return false
  // Backwards, because many phrases start alike.
  for (let at = phrase.length - 1; at >= 0; at--) {
    if ((text.charCodeAt(start + at) | IGNORE_CASE) !== (phrase.charCodeAt(at) | IGNORE_CASE)) return false
  }
  return true
}

/**
 * Finds hundreds of ASCII phrases in one pass, ignoring case. Wherever a phrase stands, one of every STRIDE positions
 * falls on four of its first ten characters, so only those positions are looked up. One regular expression of the same
 * phrases takes nearly twice as long on a node's logs.
 */
export class PhraseIndex<T> {
  private readonly buckets = new Array<{ phrase: string; offset: number; value: T }[] | undefined>(1 << HASH_BITS)

  constructor(entries: (readonly [phrase: string, value: T])[]) {
    for (const [phrase, value] of entries) {
      if (phrase.length < MIN_PHRASE_LENGTH) throw new Error(`The phrase "${phrase}" is too short to index`)
      for (let offset = 0; offset < STRIDE; offset++) {
        const bucket = (this.buckets[gramAt(phrase, offset)] ??= [])
        bucket.push({ phrase, offset, value })
      }
    }
  }

  /** The value of each phrase in the text, once. */
  find(text: string): readonly T[] {
    let found: T[] | undefined
    for (let at = 0; at + GRAM <= text.length; at += STRIDE) {
      const bucket = this.buckets[gramAt(text, at)]
      if (!bucket) continue
      for (const { phrase, offset, value } of bucket) {
        if (standsAt(text, phrase, at - offset) && !found?.includes(value)) (found ??= []).push(value)
      }
    }
    return found ?? NOTHING
  }
}
