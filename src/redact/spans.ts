/** A part of a text: `end` is the first position after it. */
export type Span = [start: number, end: number]

export const HIDDEN = '***'

export function endOfLine(text: string, from: number): number {
  const lineBreak = /[\r\n]/g
  lineBreak.lastIndex = from
  return lineBreak.exec(text)?.index ?? text.length
}

/** Replaces the spans, which may overlap. Line breaks stay, so a line number means the same before and after. */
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
    result += text.slice(position, start) + text.slice(start, end).replace(/[^\r\n]+/g, HIDDEN)
    position = end
  }
  return result + text.slice(position)
}

/** Finds the next match at or after a position. While positions only grow, the text is read once in all. */
export function searcher(text: string, pattern: RegExp): (from: number) => number {
  const search = new RegExp(pattern.source, 'gm')
  let next = -1
  return (from) => {
    if (next < from) {
      search.lastIndex = from
      next = search.exec(text)?.index ?? Infinity
    }
    return next
  }
}
