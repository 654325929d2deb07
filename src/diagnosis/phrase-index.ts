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

const encoder = new TextEncoder()

interface Phrase<T> {
  value: T
  bytes: Uint8Array
  order: number
}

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

/** Where the first ten characters start of which no six are everyday ones, or else the middle ten. */
function rarestPart(phrase: string): number {
  const text = phrase.toLowerCase()
  for (let at = 0, clear = 0; at + GRAM <= text.length; at++) {
    clear = EVERYDAY.includes(text.slice(at, at + GRAM)) ? 0 : clear + 1
    if (clear === STRIDE) return at + 1 - STRIDE
  }
  return (text.length - MIN_PHRASE_LENGTH) >> 1
}

/**
 * Finds hundreds of ASCII phrases in one pass, ignoring case. Wherever a phrase stands, one of every STRIDE positions
 * falls on six of the ten characters chosen from it, so only those positions are looked up. One regular expression of
 * the same phrases takes about five times as long on a node's logs.
 */
export class PhraseIndex<T> {
  readonly phrases: string[]
  private readonly buckets = new Map<number, { phrase: Phrase<T>; offset: number }[]>()
  /** A bit for each hash, which is quicker to ask than the map. */
  private readonly hasBucket = new Uint8Array(1 << (HASH_BITS - 3))
  /** Holds the text under search, so that a search allocates nothing. */
  private bytes = new Uint8Array(0)
  private view = new DataView(this.bytes.buffer)

  constructor(private readonly entries: (readonly [phrase: string, value: T])[]) {
    this.phrases = entries.map(([phrase]) => phrase)
    const short = this.phrases.find(({ length }) => length < MIN_PHRASE_LENGTH)
    if (short !== undefined) throw new Error(`The phrase "${short}" is too short to index`)
  }

  /** The value of each phrase in the text, once, in the order in which they stand. */
  find(text: string): readonly T[] {
    // Indexed at the first search, which an action that only starts up never makes.
    if (this.buckets.size === 0) this.entries.forEach(([phrase, value], order) => this.add(phrase, value, order))
    if (this.bytes.length < text.length * 3) {
      this.bytes = new Uint8Array(text.length * 6)
      this.view = new DataView(this.bytes.buffer)
    }
    const { bytes, view, buckets, hasBucket } = this
    const length = encoder.encodeInto(text, bytes).written
    let found: { phrase: Phrase<T>; start: number }[] | undefined
    for (let at = 0; at + GRAM <= length; at += STRIDE) {
      const gram = gramAt(view, at)
      if (!(hasBucket[gram >>> 3]! & (1 << (gram & 7)))) continue
      for (const { phrase, offset } of buckets.get(gram) ?? NOTHING) {
        if (standsAt(bytes, length, phrase.bytes, at - offset)) (found ??= []).push({ phrase, start: at - offset })
      }
    }
    if (!found) return NOTHING
    found.sort((one, other) => one.start - other.start || one.phrase.order - other.phrase.order)
    return [...new Set(found.map(({ phrase }) => phrase.value))]
  }

  private add(text: string, value: T, order: number): void {
    const phrase = { value, bytes: Buffer.from(text), order }
    const view = new DataView(phrase.bytes.buffer, phrase.bytes.byteOffset)
    const start = rarestPart(text)
    for (let offset = start; offset < start + STRIDE; offset++) {
      const gram = gramAt(view, offset)
      this.buckets.set(gram, [...(this.buckets.get(gram) ?? []), { phrase, offset }])
      this.hasBucket[gram >>> 3]! |= 1 << (gram & 7)
    }
  }
}
