import { POD_LOG_PREFIX } from '../logs/envelope.ts'

/** A part of a text: `end` is the first position after it. */
export type Span = [start: number, end: number]

export const HIDDEN = '***'

const LINE = new RegExp(String.raw`((?<=\n)${POD_LOG_PREFIX})?[^\r\n]+`, 'g')

export function endOfLine(text: string, from: number, lineBreak = /[\r\n]/g): number {
  return matchAt(lineBreak, text, from)?.index ?? text.length
}

/** Replaces the spans, which may overlap. Line breaks and a pod log's prefixes stay, so no line moves. */
export function hide(text: string, spans: Span[]): string {
  const merged: Span[] = []
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else if (end > start) merged.push([start, end])
  }
  let result = ''
  let position = 0
  for (const [start, end] of merged) {
    result += text.slice(position, start) + text.slice(start, end).replace(LINE, `$1${HIDDEN}`)
    position = end
  }
  return result + text.slice(position)
}

/** Finds the next match at or after a position. While positions only grow, the text is read once in all. */
export function searcher(text: string, pattern: RegExp): (from: number) => number {
  let search: RegExp | undefined
  let next = -1
  return (from) => {
    if (next < from) {
      search ??= new RegExp(pattern.source, 'gm')
      next = matchAt(search, text, from)?.index ?? Infinity
    }
    return next
  }
}

/** For a sticky or a global pattern. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position
  return pattern.exec(text)
}

/** Each level of quoting doubles the backslashes, so their number tells the closing quote from one in the value. */
export function closingQuote(text: string, from: number, escapes: number, quote: string): number {
  let backslashes = 0
  for (let at = from; at < text.length; at++) {
    const character = text[at]
    if (character === '\n' || character === '\r') return at
    const closes = !quote.startsWith('"') || backslashes % (2 * escapes + 2) === escapes
    if (closes && text.startsWith(quote, at)) return at - escapes
    backslashes = character === '\\' ? backslashes + 1 : 0
  }
  return text.length
}

/** Unlike `matchAll`, it does not copy the pattern, which costs more than searching a short text does. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match)
  return matches
}
