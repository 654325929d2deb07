import { endOfLine, searcher, type Span } from './spans.ts'

const BEGIN = /-----BEGIN [A-Z0-9 ]{0,32}PRIVATE KEY(?: BLOCK)?-----/g
const END = /-----END [A-Z0-9 ]{0,32}PRIVATE KEY/
const MAX_KEY_LENGTH = 32 * 1024

/** A full line of PEM or OpenSSH base64, after any log prefix or between escaped line breaks. */
const BODY_LINE = /(?<=^|[\s"]|\\n)[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?(?=$|["\\])/gm

function wholeKeys(text: string): Span[] {
  const spans: Span[] = []
  const nextEnd = searcher(text, END)
  for (const match of text.matchAll(BEGIN)) {
    const start = match.index + match[0].length
    if (start <= (spans.at(-1)?.[1] ?? -1)) continue
    const end = nextEnd(start)
    spans.push([start, end - start <= MAX_KEY_LENGTH ? end : endOfLine(text, start)])
  }
  return spans
}

/** For a key that was cut short, or that is seen one line at a time. Hashes are in one case, so they stay. */
function strayLines(text: string): Span[] {
  return [...text.matchAll(BODY_LINE)]
    .filter(([line]) => /[a-z]/.test(line) && /[A-Z]/.test(line))
    .map(({ 0: line, index }) => [index, index + line.length])
}

export function privateKeySpans(text: string): Span[] {
  return [...wholeKeys(text), ...strayLines(text)]
}
