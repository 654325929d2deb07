const MAX_SHOWN_LENGTH = 120

/** A user's value for a message: quoted, on one line, cut short, and without a URL's credentials. */
export function quoted(value: string): string {
  const start = value.indexOf('://')
  const end = value.lastIndexOf('@')
  const safe = start >= 0 && end > start ? `${value.slice(0, start)}://***${value.slice(end)}` : value
  return JSON.stringify(safe.length > MAX_SHOWN_LENGTH ? `${safe.slice(0, MAX_SHOWN_LENGTH)}...` : safe)
}

/** ` Did you mean "x"?` when one of the known words is close, else nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
  if (word.length > MAX_SHOWN_LENGTH) return ''
  const [best] = known
    .map((candidate) => ({ candidate, distance: editDistance(word.toLowerCase(), candidate.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance)
  const isClose =
    best && (best.distance <= Math.max(2, word.length / 3) || (word.length > 3 && best.candidate.startsWith(word)))
  return isClose ? ` Did you mean "${best.candidate}"?` : ''
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column)
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1)
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1))
    }
    row = next
  }
  return row[to.length] ?? 0
}
