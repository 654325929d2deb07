// Finds the line of a log that says what a finding or an event quotes. Where none does, no line is offered.
import type { Card, Place, Row, Span } from '../model.ts'
import { type Line, type Log, logs, page } from './data.ts'
import { type Entry, isLine } from './entries.ts'
import { mentionOfObject, Search } from './search.ts'

/** Shorter words, such as `Error: ErrImagePull`, are in too many lines to prove anything. */
const MIN_LENGTH = 20
/** An event is written a moment after the line, and its time is cut to the second. */
const SLACK_MS = 2000

function placeOf(line: Line | undefined): Place | undefined {
  return line && { file: line.log.file, line: line.number }
}

/** An event's first clause is often its own heading, such as `Error`, which the log words otherwise. */
function searchesFor(text: string): Search[] {
  const whole = Search.ofParts(text.replace(/\.$/, ''))
  const rest = whole.phrases.slice(1)
  return rest.join(': ').length >= Math.max(MIN_LENGTH, text.length / 2) ? [whole, new Search(rest)] : [whole]
}

function lastLineOf(candidates: Log[], test: (line: Line) => boolean): Line | undefined {
  for (const log of candidates) {
    const line = log.lines.findLast(test)
    if (line) return line
  }
  return undefined
}

/** The journal only repeats the kubelet's and containerd's logs. */
const systemLogs = logs.filter(({ isOfSystem, file }) => isOfSystem && !file.endsWith('/journal.log'))

/** In the logs of the `rows` themselves, or in a line of the system's that names `object`. */
function placeOfText(text: string, object: string, rows: Row[], span?: Span): Place | undefined {
  if (text.length < MIN_LENGTH) return undefined
  const own = logs.filter(({ row }) => row && row.kind !== 'node' && rows.includes(row)).toReversed()
  const mention = mentionOfObject(object, rows)
  const isInTime = ({ at = 0 }: Line): boolean => !span || (at >= span.from - SLACK_MS && at <= span.to + SLACK_MS)
  for (const search of searchesFor(text)) {
    const says = (line: Line): boolean => isInTime(line) && search.matches(line.text)
    const line = lastLineOf(own, says) ?? lastLineOf(systemLogs, (one) => says(one) && mention.test(one.text))
    if (line) return placeOf(line)
  }
  return undefined
}

export function placeOfEvent(reported: string, row: Row, span: Span): Place | undefined {
  return placeOfText(reported, row.name, [row], span)
}

/** The rows of the finding's own object come before those of what it broke. */
export function rowsOfCard(card: Card): Row[] {
  const index = page.cards.indexOf(card)
  const isOwn = ({ name, workload }: Row): number => Number([name, workload].includes(card.about[0]))
  return page.rows
    .filter(({ cards, isQuiet }) => !isQuiet && cards?.includes(index))
    .sort((a, b) => isOwn(b) - isOwn(a))
}

/** Whether the first finding is a likely cause, and rests on this line or event. */
export function provesCause(entry: Entry): boolean {
  const [card] = page.cards
  if (!card || card.backgroundBecause) return false
  if (isLine(entry)) return card.evidence.some(({ file, line }) => line === entry.number && file === entry.log.file)
  return entry.row.cards?.[0] === 0 && card.reported.some((text) => text === entry.reported)
}

/** The lines that the analysis cites, and those that say what an event or a status said. */
export function evidenceOf(card: Card): Card['evidence'] {
  const rows = rowsOfCard(card)
  const found = card.reported.flatMap((text) => {
    const place = placeOfText(text, card.about[0] ?? '', rows)
    return place ? { ...place, text } : []
  })
  return [...card.evidence, ...found]
}

/** Of each of the card's `lastLines`, which follow each other in its container's log. */
export function placesOfLastLines(card: Card): (Place | undefined)[] {
  const files = [...card.evidence.map(({ file }) => file), ...rowsOfCard(card).flatMap((row) => row.logs.toReversed())]
  const searches = card.lastLines.map((text) => Search.of(text.replace(/ ?(?:…|\[cut\])$/, '')))
  for (const log of files.flatMap((file) => logs.filter((one) => one.file === file))) {
    let before = Infinity
    const lines = searches.toReversed().map((search) => {
      const line = search && log.lines.findLast(({ number, text }) => number < before && search.matches(text))
      before = line?.number ?? before
      return line
    })
    if (lines.some(Boolean)) return lines.toReversed().map(placeOf)
  }
  return []
}
