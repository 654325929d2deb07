import { type Card, type Moment, namespaceOf, type Row } from '../model.ts'
import { type Filter, holds, page, shortName } from './data.ts'
import { button, clock, counted, element, paged, span } from './dom.ts'
import { drawLegend, drawTrack, hasTimes, sign, ticks, timeAt, when } from './track.ts'
import { logLink } from './viewer.ts'

const ROWS_AT_ONCE = 200
const MAX_ZOOM = 64

const cardsByName = new Map<string, number>()
for (const [index, { about }] of page.cards.entries())
  for (const name of about) if (!cardsByName.has(name)) cardsByName.set(name, index)

/** Every cluster has some warnings while it starts, before the job gets it. */
function showsTrouble({ bars, moments }: Row): boolean {
  const counts = (time = Infinity): boolean => time >= (page.job.from ?? 0)
  return (
    bars.some(({ tone, to }) => (tone === 'unready' || tone === 'failed') && counts(to)) ||
    moments.some(({ tone, at, until }) => tone !== 'note' && tone !== 'gone' && counts(until ?? at))
  )
}

/** The first finding about it. One about a workload is about those of its pods that show trouble. */
function cardOf(row: Row): number | undefined {
  return cardsByName.get(row.name) ?? (showsTrouble(row) ? cardsByName.get(row.workload ?? '') : undefined)
}

function isAbout({ about }: Card, row: Row): boolean {
  return about.includes(row.name) || (about.includes(row.workload ?? '') && showsTrouble(row))
}

function rankOf(row: Row): number {
  if (row.isMachine) return row.curve ? -2 : -1
  return cardOf(row) ?? page.cards.length + (showsTrouble(row) ? 0 : 1)
}

const ordered = page.rows
  .map((row) => ({ row, rank: rankOf(row), from: row.bars[0]?.from ?? 0 }))
  .sort((a, b) => a.rank - b.rank || (a.rank < 0 ? 0 : a.from - b.from))
  .map(({ row }) => row)
let shown = ordered
let showUpTo: (index: number) => void
let zoom = 1

const count = element('span', { class: 'muted', role: 'status' })
const axis = span('track')
const cursorTime = span('')
const cursor = element('div', { class: 'cursor', 'aria-hidden': 'true' }, cursorTime)
const list = element('div')
const header = element('div', { class: 'axis', 'aria-hidden': 'true' }, span('label', 'Time in UTC'), axis)
const sheet = element('div', { class: 'sheet' }, header, list, cursor)
const frame = element('div', { class: 'frame' }, sheet)

function setZoom(factor: number): void {
  const middle = (frame.scrollLeft + (frame.clientWidth - axis.offsetLeft) / 2) / axis.offsetWidth
  zoom = Math.min(MAX_ZOOM, Math.max(1, factor))
  frame.style.setProperty('--zoom', String(zoom))
  frame.scrollLeft = middle * axis.offsetWidth - (frame.clientWidth - axis.offsetLeft) / 2
}

const zoomIn = button('', 'Zoom in', () => setZoom(zoom * 2))
const zoomOut = button('', 'Zoom out', () => setZoom(zoom / 2))
export const timeline = element(
  'section',
  { id: 'timeline', ...(!hasTimes && { hidden: '' }) },
  element('header', {}, element('h2', {}, 'Timeline'), count, zoomOut, zoomIn),
  frame,
  drawLegend(),
)

new ResizeObserver(() => hasTimes && axis.replaceChildren(...ticks(axis.offsetWidth))).observe(axis)

sheet.addEventListener('pointermove', ({ clientX }) => {
  const { left, width } = axis.getBoundingClientRect()
  const share = Math.min(1, Math.max(0, (clientX - left) / width))
  cursor.style.left = `${axis.offsetLeft + share * width}px`
  cursorTime.textContent = clock(timeAt(share))
})

list.addEventListener('keydown', (event) => {
  const row = (event.target as HTMLElement).closest('summary')?.parentElement
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key]
  if (!next) return
  event.preventDefault()
  ;(next.querySelector('summary') ?? (next as HTMLElement)).focus()
})

function drawMoment(moment: Moment): HTMLElement {
  const text = span('', moment.text, ' ', logLink(moment.place, 'Open the log'))
  return element('li', {}, span('muted', when(moment)), sign(moment), text)
}

function drawHistory({ name, workload, moments, logs }: Row): HTMLElement {
  const links = logs.map((file) => logLink({ file }, shortName(file).split('/').slice(-2).join('/')))
  return element(
    'div',
    { class: 'history' },
    element('h3', {}, name, workload !== undefined && workload !== name && span('muted', ` of ${workload}`)),
    element('ul', {}, ...moments.map(drawMoment)),
    links.length > 0 && element('p', { class: 'links' }, span('muted', 'Logs:'), ...links),
  )
}

function drawRow(row: Row): HTMLElement {
  const [, kind = '', namespace = '', name = row.name] = /^(\S+ )([^/]*\/)?(.*)$/.exec(row.name) ?? []
  const card = cardOf(row)
  const label = element(
    'span',
    { class: 'label', title: `${row.name}\n${row.status}` },
    span('name', span('muted', kind === 'pod ' ? '' : kind, namespace), name),
    card !== undefined && element('span', { class: 'number', title: `Finding ${card + 1}` }, String(card + 1)),
    span('status', row.status),
  )
  const details = element('details', { class: 'row' }, element('summary', {}, label, drawTrack(row)))
  details.addEventListener('toggle', () => details.append(drawHistory(row)), { once: true })
  return details
}

function matches(row: Row, { namespace, text }: Filter): boolean {
  return (
    (!namespace || namespaceOf(row.name) === namespace || row.name === `namespace ${namespace}`) &&
    holds(text, row.name, row.workload, row.status, ...row.moments.map((moment) => moment.text))
  )
}

/** The machines stay, since their trouble may explain any pod's. */
export function filterTimeline(filter: Filter): void {
  shown = ordered.filter((row) => row.isMachine || matches(row, filter))
  showUpTo = paged(list, shown, ROWS_AT_ONCE, drawRow)
  const all = counted(ordered.length, 'row')
  count.textContent = shown.length < ordered.length ? `${shown.length} of ${all}` : `${all}, those with trouble first`
}

export function hasRowsOf(card: Card): boolean {
  return hasTimes && shown.some((row) => isAbout(card, row))
}

export function revealRowsOf(card: Card): void {
  const index = shown.findIndex((row) => isAbout(card, row))
  showUpTo(index)
  const row = list.children[index]
  row?.setAttribute('open', '')
  row?.querySelector('summary')?.focus()
  timeline.scrollIntoView()
}
