// All that happened, as one list: events, changes of state and log lines.
import { type Moment, namespaceOf, type Row, type Span } from '../model.ts'
import { REST_OF_SECOND, secondOf } from '../times.ts'
import { type Level, type Line, type Log, logNamed, logs, page, rowWithId } from './data.ts'
import { mentionOfNamespace, mentionOfObject, Search } from './search.ts'
import { chosenSpan, view } from './view.ts'

export const SOURCES = {
  events: 'Events',
  states: 'State',
  containers: 'Containers',
  system: 'kube-system',
  nodes: 'Nodes',
}
export type Source = keyof typeof SOURCES

interface RowMoment extends Moment {
  row: Row
}
export type Entry = Line | RowMoment

export interface Listing {
  entries: Entry[]
  search?: Search
  /** Absent if the list is of the whole run. */
  span?: Span
  /** How many entries there are without the filters. */
  total: number
  /** The logs that may have had more, in lines that did not fit in the page. */
  cutLogs: Log[]
  /** The logs with long lines, whose ends the search could not see. */
  longLogs: Log[]
  /** Whether the artifact's files may have more. */
  isPartial: boolean
}

/** The logs have those that came from logs. */
const moments = page.rows.flatMap((row) =>
  row.moments.flatMap((moment): RowMoment[] => (moment.origin === 'log' ? [] : [{ ...moment, row }])),
)

export function isLine(entry: Entry): entry is Line {
  return 'log' in entry
}

export function sourceOf(entry: Entry): Source {
  if (!isLine(entry)) return entry.origin === 'event' ? 'events' : 'states'
  return !entry.log.pod ? 'nodes' : entry.log.isOfSystem ? 'system' : 'containers'
}

export function levelOf(entry: Entry): Level {
  if (isLine(entry)) return entry.log.levelOf(entry)
  return entry.tone === 'failure' ? 'error' : entry.tone === 'warning' || entry.tone === 'restart' ? 'warning' : 'info'
}

/** A node's journal repeats what its kubelet and containerd logged. */
function ownLines(log: Log): Line[] {
  if (!log.file.endsWith('/journal.log')) return log.lines
  const units = ['kubelet', 'containerd'].map((unit) => logNamed(log.file.replace(/journal\.log$/, `${unit}.log`)))
  const repeated = new Set(units.flatMap((unit) => unit?.lines.map(({ text }) => text) ?? []))
  return log.lines.filter(({ text }) => !repeated.has(text))
}

/** Every line of a container has a time, so its first and last tell without parsing it. */
function mayReach({ pod, summary: { from = -Infinity, to = Infinity } }: Log, span: Span | undefined): boolean {
  return !span || !pod || (from <= span.to && to + REST_OF_SECOND >= span.from)
}

/** What is known only to the second counts if any of that second does. */
function isDuring(entry: Entry, { from, to }: Span): boolean {
  const { at } = entry
  if (at === undefined) return false
  if (isLine(entry) && at !== secondOf(at)) return at >= from && at <= to
  const last = isLine(entry) ? at : (entry.until ?? at)
  return secondOf(at) <= to && secondOf(last) + REST_OF_SECOND >= from
}

function hasCutDuring(log: Log, span: Span | undefined): boolean {
  if (log.summary.cutLines === 0 || !mayReach(log, span)) return false
  return log.lines.some((line, index) => {
    const before = log.lines[index - 1]
    const isAfterCut = line.number > (before?.number ?? 0) + 1
    return isAfterCut && (!span || ((before?.at ?? 0) < span.to && (line.at ?? Infinity) > span.from))
  })
}

function entriesDuring(span: Span | undefined): Entry[] {
  const all = [...moments, ...logs.filter((log) => mayReach(log, span)).flatMap(ownLines)]
  return span ? all.filter((entry) => isDuring(entry, span)) : all
}

/** An event that was repeated stands at its last time, if only that is in the span. */
export function timeIn(span: Span | undefined, entry: Entry): number {
  const { at = Number.MAX_SAFE_INTEGER } = entry
  if (!span || isLine(entry) || at >= secondOf(span.from)) return at
  return entry.until !== undefined && entry.until <= span.to ? entry.until : at
}

/** The system's lines count where they name the namespace. The job, the runner and the nodes concern every one. */
function namespaceTest(namespace: string): (entry: Entry) => boolean {
  const rows = page.rows.filter(({ name }) => namespaceOf(name) === namespace)
  const mention = mentionOfNamespace(namespace, rows)
  return (entry) =>
    isLine(entry)
      ? entry.log.pod?.namespace === namespace || (entry.log.isOfSystem && mention.test(entry.text))
      : entry.row.kind !== 'object' || namespaceOf(entry.row.name) === namespace
}

function objectTest(row: Row): (entry: Entry) => boolean {
  const mention = row.kind === 'object' ? mentionOfObject(row.name, [row]) : undefined
  return (entry) =>
    isLine(entry) ? entry.log.row === row || (entry.log.isOfSystem && !!mention?.test(entry.text)) : entry.row === row
}

function filtered(entries: Entry[]): Entry[] {
  const { namespace, object, level, hide } = view
  const row = rowWithId(object)
  const tests = [
    (entry: Entry): boolean => !hide.includes(sourceOf(entry)),
    ...(namespace ? [namespaceTest(namespace)] : []),
    ...(row ? [objectTest(row)] : []),
    ...(level ? [(entry: Entry): boolean => ['error', level].includes(levelOf(entry))] : []),
  ]
  return entries.filter((entry) => tests.every((test) => test(entry)))
}

function textOf(entry: Entry): string {
  return isLine(entry) ? entry.text : `${entry.row.name} ${entry.text}`
}

/** The phrase itself, or failing that its clauses. */
function searched(text: string): { search: Search; hits: Entry[] } {
  const all = entriesDuring(undefined)
  const find = (search: Search): { search: Search; hits: Entry[] } => ({
    search,
    hits: all.filter((entry) => search.matches(textOf(entry))),
  })
  const [exact, parts] = [find(new Search([text])), Search.ofParts(text)]
  return exact.hits.length > 0 || parts.phrases[0] === text ? exact : find(parts)
}

export function listEntries(): Listing {
  const text = view.q?.trim()
  const span = !text || view.within ? chosenSpan() : undefined
  const { search, hits } = text ? searched(text) : { search: undefined, hits: entriesDuring(span) }
  const entries = filtered(search && span ? hits.filter((entry) => isDuring(entry, span)) : hits)
  entries.sort((a, b) => timeIn(span, a) - timeIn(span, b))
  const cutLogs = logs.filter((log) => hasCutDuring(log, span))
  const longLogs = search ? logs.filter((log) => log.summary.longLines > 0 && mayReach(log, span)) : []
  const isPartial = cutLogs.length + longLogs.length + page.logsLeftOut > 0
  return { entries, search, span, total: hits.length, cutLogs, longLogs, isPartial }
}

/** Whether the namespace and the search leave this row on the timeline. A search hides no open row. */
export function isRowShown(row: Row, search: Search | undefined): boolean {
  if (row.isQuiet) return false
  if (row.kind !== 'object') return true
  if (view.namespace && namespaceOf(row.name) !== view.namespace) return false
  const texts = [row.name, row.workload ?? '', row.status, ...row.moments.map(({ text }) => text)]
  const hasLine = (file: string): boolean => !!logNamed(file)?.lines.some(({ text }) => search?.matches(text))
  return (
    !search || view.toggled.includes(row.id) || texts.some((text) => search.matches(text)) || row.logs.some(hasLine)
  )
}
