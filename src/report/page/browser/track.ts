// What is drawn against time: the axis, and each row's bars and marks.
import type { Bar, Moment, Row } from '../model.ts'
import { hasLog, page } from './data.ts'
import { clock, element, span } from './dom.ts'
import { openLog } from './viewer.ts'

const BARS: Record<Bar['tone'], string> = {
  exists: 'exists',
  running: 'running',
  completed: 'completed',
  logging: 'first to last log line',
  unready: 'not ready',
  failed: 'ended in failure',
}
const MARKS: Record<Moment['tone'], [sign: string, meaning: string]> = {
  note: ['', ''],
  gone: ['▪', 'deleted'],
  restart: ['↻', 'restart'],
  warning: ['▲', 'warning'],
  failure: ['✕', 'failure'],
}
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400]
const PIXELS_A_TICK = 100

const times = page.rows.flatMap(({ bars, moments }) => [
  ...bars.flatMap(({ from, to }) => [from, to]),
  ...moments.flatMap(({ at, until }) => [at ?? [], until ?? []].flat()),
])
const start = times.reduce((one, other) => Math.min(one, other), Infinity)
const length = times.reduce((one, other) => Math.max(one, other), start + 1000) - start
export const hasTimes = times.length > 0

export function timeAt(share: number): number {
  return start + share * length
}

function percentAt(time: number): number {
  return Math.min(100, Math.max(0, (100 * (time - start)) / length))
}

function placed(drawn: HTMLElement, from: number, to?: number): HTMLElement {
  drawn.style.left = `${percentAt(from)}%`
  if (to !== undefined) drawn.style.width = `${percentAt(to) - percentAt(from)}%`
  return drawn
}

export function ticks(pixels: number): HTMLElement[] {
  const least = (length * PIXELS_A_TICK) / Math.max(pixels, PIXELS_A_TICK)
  const step = TICK_SECONDS.map((seconds) => seconds * 1000).find((ms) => ms >= least) ?? least
  const first = Math.ceil(start / step) * step
  // The last one needs room for its label.
  const count = Math.floor((start + length - least / 2 - first) / step) + 1
  return Array.from({ length: count }, (_, n) => placed(span('tick', clock(first + n * step)), first + n * step))
}

export function sign({ tone }: Pick<Moment, 'tone'>): HTMLElement {
  return element('span', { class: `sign ${tone}`, 'aria-hidden': 'true' }, MARKS[tone][0])
}

export function when({ at, until }: Moment): string {
  if (at === undefined) return ''
  return until === undefined || clock(until) === clock(at) ? clock(at) : `${clock(at)}–${clock(until)}`
}

function drawMark(moment: Moment, at: number): HTMLElement {
  const { place, text } = moment
  const mark = placed(sign(moment), at)
  mark.title = `${when(moment)} ${text}`
  if (place && hasLog(place.file))
    mark.addEventListener('click', (event) => {
      event.preventDefault()
      openLog(place)
    })
  return mark
}

function drawMoment(moment: Moment): HTMLElement[] {
  const { at, until = 0, tone } = moment
  if (at === undefined || tone === 'note') return []
  if (until - at < 1000) return [drawMark(moment, at)]
  return [placed(span('repeats'), at, until), drawMark(moment, at), drawMark(moment, until)]
}

function drawCurve(curve: NonNullable<Row['curve']>): HTMLElement {
  const area = span('curve')
  const floor = (index: number): string => `${percentAt(curve.at(index)?.[0] ?? 0)}% 100%`
  const points = curve.map(([at, share]) => `${percentAt(at)}% ${100 - share * 100}%`)
  area.style.clipPath = `polygon(${[floor(0), ...points, floor(-1)].join()})`
  return area
}

/** For the eye alone: the row's list says the same in words. */
export function drawTrack({ bars, moments, curve }: Row): HTMLElement {
  const { from, to } = page.job
  return element(
    'span',
    { class: 'track', 'aria-hidden': 'true' },
    from !== undefined && placed(span('outside'), start, from),
    to !== undefined && placed(span('outside'), to, start + length),
    curve && drawCurve(curve),
    ...bars.map((bar) => {
      const title = `${clock(bar.from)}–${clock(bar.to)} ${BARS[bar.tone]}`
      return placed(element('span', { class: `bar ${bar.tone}`, title }), bar.from, bar.to)
    }),
    ...moments.flatMap(drawMoment),
  )
}

/** Of the tones that this page uses. */
export function drawLegend(): HTMLElement {
  const used = new Set<string>(page.rows.flatMap(({ bars, moments }) => [...bars, ...moments].map(({ tone }) => tone)))
  const bars = Object.entries(BARS).filter(([tone]) => used.has(tone))
  const marks = Object.entries(MARKS).filter(([tone]) => used.has(tone) && tone !== 'note')
  return element(
    'p',
    { class: 'legend' },
    ...bars.map(([tone, meaning]) => span('', span(`bar ${tone}`), meaning)),
    ...marks.map(([tone, [, meaning]]) => span('', sign({ tone: tone as Moment['tone'] }), meaning)),
    page.job.from !== undefined && span('', span('outside'), "outside the job's steps"),
  )
}
