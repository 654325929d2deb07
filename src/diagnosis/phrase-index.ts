/** The shortest phrase allowed. The longer it is, the fewer places in a line have to be looked at. */
const MIN_PHRASE_LENGTH = 10

const GRAM = 6
const STRIDE = MIN_PHRASE_LENGTH - GRAM + 1
const HASH_BITS = 20
const IGNORE_CASE = 0x20202020
const NOTHING: never[] = []
/** Most lines have some of these, so a phrase is looked for by another part of it. */
const EVERYDAY =
  'kubernetes kubelet kubeadm kubeconfig kube-apiserver kube-controller-manager kube-system kind-control-plane containerd container certificate configuration manifest failed to error: creating starting service systemd volume the node image cgroup connection level=info for the'

interface Phrase {
  index: object
  value: unknown
  bytes: Uint8Array
  order: number
}

// All indexes share one table. Several readers ask about each line, and it is searched once for them all.
const buckets = new Map<number, { phrase: Phrase; offset: number }[]>()
/** Indexed at the first search, which an action that only starts up never makes. */
const unindexed: { phrase: Phrase; text: string }[] = []
const hasBucket = new Uint8Array(1 << (HASH_BITS - 3))
const encoder = new TextEncoder()
let phraseCount = 0
let scratch = new Uint8Array(0)
let scratchView = new DataView(scratch.buffer)
let lastText = ''
let lastFound: readonly Phrase[] = NOTHING

function gramAt(bytes: DataView, at: number): number {
  const head = bytes.getInt32(at, true) | IGNORE_CASE
  const tail = bytes.getInt32(at + GRAM - 4, true) | IGNORE_CASE
  return Math.imul(Math.imul(head, 0x85ebca6b) + tail, 0x9e3779b1) >>> (32 - HASH_BITS)
}

function standsAt(text: Uint8Array, length: number, phrase: Uint8Array, start: number): boolean {
  if (start < 0 || start + phrase.length > length) return false
  // Backwards, because many phrases start alike.
  for (let at = phrase.length - 1; at >= 0; at--) {
    if ((text[start + at]! | IGNORE_CASE) !== (phrase[at]! | IGNORE_CASE)) return false
  }
  return true
}

/** The phrases of every index, in the order in which they stand. */
function search(text: string): readonly Phrase[] {
  if (unindexed.length > 0) unindexed.splice(0).forEach(addToTable)
  if (scratch.length < text.length * 3) {
    scratch = new Uint8Array(text.length * 6)
    scratchView = new DataView(scratch.buffer)
  }
  const [bytes, view] = [scratch, scratchView]
  const length = encoder.encodeInto(text, bytes).written
  let found: { phrase: Phrase; start: number }[] | undefined
  for (let at = 0; at + GRAM <= length; at += STRIDE) {
    const gram = gramAt(view, at)
    if (!(hasBucket[gram >>> 3]! & (1 << (gram & 7)))) continue
    for (const { phrase, offset } of buckets.get(gram) ?? NOTHING) {
      if (standsAt(bytes, length, phrase.bytes, at - offset)) (found ??= []).push({ phrase, start: at - offset })
    }
  }
  found?.sort((one, other) => one.start - other.start || one.phrase.order - other.phrase.order)
  return found?.map(({ phrase }) => phrase) ?? NOTHING
}

/** Where the first ten characters start of which no six are everyday ones, or else the middle ten. */
function rarestPart(phrase: string): number {
  const text = phrase.toLowerCase()
  for (let at = 0, clear = 0; at + GRAM <= text.length; at++) {
    clear = EVERYDAY.includes(text.slice(at, at + GRAM)) ? 0 : clear + 1
    if (clear === STRIDE) return at + 1 - STRIDE
  }
  return (text.length - MIN_PHRASE_LENGTH) >> 1
}

function addToTable({ phrase, text }: (typeof unindexed)[number]): void {
  const view = new DataView(phrase.bytes.buffer, phrase.bytes.byteOffset)
  const start = rarestPart(text)
  for (let offset = start; offset < start + STRIDE; offset++) {
    const gram = gramAt(view, offset)
    if (!buckets.has(gram)) buckets.set(gram, [])
    buckets.get(gram)!.push({ phrase, offset })
    hasBucket[gram >>> 3]! |= 1 << (gram & 7)
  }
}

/** The phrases that any index has in this text, as tokens that only compare. */
export const phrasesIn: (text: string) => readonly object[] = search

/**
 * Finds hundreds of ASCII phrases in one pass, ignoring case. Wherever a phrase stands, one of every STRIDE positions
 * falls on six of the ten characters chosen from it, so only those positions are looked up. One regular expression of
 * the same phrases takes about five times as long on a node's logs.
 */
export class PhraseIndex<T> {
  constructor(entries: (readonly [phrase: string, value: T])[]) {
    for (const [text, value] of entries) {
      if (text.length < MIN_PHRASE_LENGTH) throw new Error(`The phrase "${text}" is too short to index`)
      unindexed.push({ phrase: { index: this, value, bytes: Buffer.from(text), order: phraseCount++ }, text })
    }
    lastText = ''
    lastFound = NOTHING
  }

  /** The value of each phrase in the text, once. */
  find(text: string): readonly T[] {
    if (text !== lastText) {
      lastText = text
      lastFound = search(text)
    }
    let found: T[] | undefined
    for (const { index, value } of lastFound) {
      if (index === this && !found?.includes(value as T)) (found ??= []).push(value as T)
    }
    return found ?? NOTHING
  }
}
