// A log grows huge by saying the same things over and over. Those stretches are searched, but not parsed line by line.
import { KNOWN_PHRASES } from '../../diagnosis/known-phrases.ts'
import { PhraseIndex } from '../../diagnosis/phrase-index.ts'

// In characters.
/** How much of a log is read around each new phrase, and at the log's end. */
const CONTEXT = 512 * 1024
/** A phrase is noise once it has kept coming for this long, with no gap of this length. The log's start is read too. */
const NOISE_AFTER = 2 * 1024 * 1024
/** More than the longest phrase, which may lie across two pieces. */
const OVERLAP = 128

const PHRASES = new PhraseIndex([...new Set(KNOWN_PHRASES)].map((phrase) => [phrase, phrase]))

export interface Piece {
  text: string
  /** The piece is far from any phrase that the log has not been repeating. */
  isNoise: boolean
}

export async function* skim(texts: AsyncIterable<string>): AsyncGenerator<Piece> {
  const runs = new Map<string, { first: number; last: number }>()
  const waiting: { text: string; start: number }[] = []
  let position = 0
  let readUntil = NOISE_AFTER
  let before = ''

  for await (const text of texts) {
    const start = position
    position += text.length
    for (const phrase of position > NOISE_AFTER ? PHRASES.find(before + text) : []) {
      let run = runs.get(phrase)
      if (!run || start - run.last > NOISE_AFTER) runs.set(phrase, (run = { first: start, last: start }))
      run.last = start
      if (start - run.first < NOISE_AFTER) readUntil = position + CONTEXT
    }
    before = (text.length < OVERLAP ? before + text : text).slice(-OVERLAP)
    waiting.push({ text, start })
    for (let [next] = waiting; next && (next.start < readUntil || start - next.start > CONTEXT); [next] = waiting) {
      waiting.shift()
      yield { text: next.text, isNoise: next.start >= readUntil }
    }
  }
  for (const { text } of waiting) yield { text, isNoise: false }
}
