// Finds many strings in one pass, in a time that does not depend on their number. A rolling hash of the last few
// characters says where one of them may start. Aho-Corasick automata take seconds and hundreds of megabytes to build.
import type { Span } from './spans.ts'

/** A string is looked for by the widest window that it fills, since a wider window gives fewer false starts. */
const WIDE = 16
const MEDIUM = 8
export const MIN_LENGTH = 3

const FILTER_BITS = 23

// In a sandbox such as Jest's, looking up a global for each character would cost more than all the rest.
const { ceil, imul } = Math

/** The shift pushes a character out of the hash's 32 bits after `window` steps. */
function roll(hash: number, window: number, character: number): number {
  return ((hash << ceil(32 / window)) + imul(character, 0x9e3779b1)) | 0
}

function bitOf(hash: number): number {
  return imul(hash, 0x85ebca6b) >>> (32 - FILTER_BITS)
}

export class Search {
  private readonly wanted = new Set<string>()
  /** A bit for the hash of each string's start. Most positions go no further than this. */
  private readonly filter = new Int32Array(2 ** FILTER_BITS / 32)
  private readonly lengths = new Map<number, number[]>()

  get size(): number {
    return this.wanted.size
  }

  /** A string under `MIN_LENGTH` is ignored. */
  add(string: string): void {
    if (string.length < MIN_LENGTH) return
    this.wanted.add(string)
    const window = string.length >= WIDE ? WIDE : string.length >= MEDIUM ? MEDIUM : MIN_LENGTH
    let hash = 0
    for (let at = 0; at < window; at++) hash = roll(hash, window, string.charCodeAt(at))
    const bit = bitOf(hash)
    this.filter[bit >>> 5] = (this.filter[bit >>> 5] ?? 0) | (1 << bit)
    const lengths = this.lengths.get(hash) ?? []
    if (!lengths.includes(string.length)) this.lengths.set(hash, lengths.concat(string.length))
  }

  /** Every occurrence, also those that overlap. */
  in(text: string): Span[] {
    const spans: Span[] = []
    let wide = 0
    let medium = 0
    let narrow = 0
    for (let end = 1; end <= text.length; end++) {
      const character = text.charCodeAt(end - 1)
      wide = roll(wide, WIDE, character)
      medium = roll(medium, MEDIUM, character)
      narrow = roll(narrow, MIN_LENGTH, character)
      if (this.mayStart(wide)) this.confirm(text, end - WIDE, wide, spans)
      if (this.mayStart(medium)) this.confirm(text, end - MEDIUM, medium, spans)
      if (this.mayStart(narrow)) this.confirm(text, end - MIN_LENGTH, narrow, spans)
    }
    return spans
  }

  private mayStart(hash: number): boolean {
    const bit = bitOf(hash)
    return ((this.filter[bit >>> 5] ?? 0) & (1 << bit)) !== 0
  }

  private confirm(text: string, start: number, hash: number, spans: Span[]): void {
    const lengths = this.lengths.get(hash)
    if (!lengths || start < 0) return
    for (const length of lengths) {
      const end = start + length
      if (end <= text.length && this.wanted.has(text.slice(start, end))) spans.push([start, end])
    }
  }
}
