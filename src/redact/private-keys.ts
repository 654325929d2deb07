// Whole private keys. The lines of one that was cut short go as any random text does.
import { allMatches, endOfLine, searcher, type Span } from './spans.ts'

const BEGIN = /-----BEGIN [A-Z0-9 ]{0,32}PRIVATE KEY(?: BLOCK)?-----/g
const END = /-----END [A-Z0-9 ]{0,32}PRIVATE KEY/
const MAX_KEY_LENGTH = 32 * 1024

export function privateKeySpans(text: string): Span[] {
  const spans: Span[] = []
  const nextEnd = searcher(text, END)
  for (const match of allMatches(BEGIN, text)) {
    const start = match.index + match[0].length
    if (start <= (spans.at(-1)?.[1] ?? -1)) continue
    const end = nextEnd(start)
    spans.push([start, end - start <= MAX_KEY_LENGTH ? end : endOfLine(text, start)])
  }
  return spans
}
