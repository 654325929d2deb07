// What the reader is looking at. It lives in the address's fragment, so that reload, Back and a pasted link work.
import type { Place, Span } from '../model.ts'
import { page, rowWithId } from './data.ts'
import { MAX_SEARCH_LENGTH } from './search.ts'

const TEXTS = ['q', 'namespace', 'level', 'object', 'during', 'within', 'tests', 'log', 'find', 'show'] as const
const NUMBERS = ['from', 'to', 'moment', 'zoom', 'line', 'at'] as const
const AROUND_A_MOMENT_MS = 5000

/**
 * - The span of time is `from` and `to`, or else that of the step or test `during`, and the list opens at `moment`.
 * - `q` is the search, which keeps to the span if `within` is set. `hide` has the kinds of sources that are not listed.
 * - `toggled` has the rows and findings that were opened or closed, and `show` is the one to scroll to.
 * - `log` is open at `line` or at the time `at`, and filtered by `find`.
 */
export type View = Partial<Record<(typeof TEXTS)[number], string> & Record<(typeof NUMBERS)[number], number>> &
  Record<'toggled' | 'hide', string[]>
export type Change = Partial<View>

function read(): View {
  const fields = new URLSearchParams(location.hash.slice(1))
  const view: View = { toggled: fields.getAll('toggled'), hide: fields.getAll('hide') }
  for (const name of TEXTS) view[name] = fields.get(name) || undefined
  for (const name of ['q', 'find'] as const) view[name] = view[name]?.slice(0, MAX_SEARCH_LENGTH)
  for (const name of NUMBERS) {
    const value = Number(fields.get(name))
    // Beyond this a time is no date.
    view[name] = value > 0 && value < 1e14 ? value : undefined
  }
  return view
}

export let view = read()
let drawnAddress = location.hash
let draw = (): void => {}

function follow(): void {
  view = read()
  drawnAddress = location.hash
  draw()
}

export function drawOnEveryChange(drawPage: () => void): void {
  draw = drawPage
  addEventListener('hashchange', () => location.hash !== drawnAddress && follow())
  draw()
}

export function addressOf(change: Change): string {
  const fields = Object.entries({ ...view, show: undefined, ...change }).flatMap(([name, value]) =>
    [value ?? []].flat().flatMap((one) => (one === '' ? [] : [[name, String(one)]])),
  )
  // A browser answers an empty fragment by scrolling to the top.
  return `#${new URLSearchParams(fields).toString() || 'start'}`
}

/** Back undoes this. */
export function go(change: Change): void {
  location.assign(addressOf(change))
  follow()
}

/** For a change too small for Back to stop at, such as one more letter of a search. */
export function adjust(change: Change): void {
  location.replace(addressOf(change))
  follow()
}

export function toggledIn(list: string[], item: string): string[] {
  return list.includes(item) ? list.filter((one) => one !== item) : [...list, item]
}

export const NO_FILTER: Change = {
  namespace: undefined,
  level: undefined,
  object: undefined,
  within: undefined,
  hide: [],
}
export const NO_LOG: Change = { log: undefined, line: undefined, at: undefined, find: undefined }

export function toPlace({ file, line, at }: Place): Change {
  return { ...NO_LOG, log: file, line, at: line === undefined && at !== undefined ? Math.floor(at) : undefined }
}

/** A search that is not kept to the span would hide it, so it ends. */
function toTime(change: Change): Change {
  const none = { from: undefined, to: undefined, during: undefined, moment: undefined }
  return { ...NO_LOG, ...none, q: view.within && view.q, show: 'happenings', ...change }
}

export function toSpan({ from, to }: Span, moment?: number): Change {
  return toTime({ from: Math.floor(from), to: Math.ceil(to), moment })
}

export function toMoment(at: number): Change {
  return toSpan({ from: at - AROUND_A_MOMENT_MS, to: at + AROUND_A_MOMENT_MS }, at)
}

/** No step or test has this id. */
export function toWholeRun(moment?: number): Change {
  return toTime({ during: 'whole-run', moment })
}

export function toStepOrTest(id: string): Change {
  return toTime({ during: id })
}

const FIRST_FAILURE =
  page.failures.find(({ kind, row }) => kind === 'test' && row) ?? page.failures.find(({ row }) => row)

/** The id of the step or test whose time is shown. The page opens on the one that failed. */
export function chosenRow(): string | undefined {
  return view.from === undefined ? (view.during ?? FIRST_FAILURE?.row) : undefined
}

/** Undefined for the whole run. */
export function chosenSpan(): Span | undefined {
  const { from, to } = view
  return from === undefined ? rowWithId(chosenRow())?.span : { from, to: Math.max(from, to ?? from) }
}
