// The run's stretch of time: where a time is drawn, and how it is written.
import type { Moment, Span } from '../model.ts'
import { page } from './data.ts'

const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400]

const times = page.rows
  .filter(({ isQuiet }) => !isQuiet)
  .flatMap(({ bars, moments }) => [
    ...bars.flatMap(({ from, to }) => [from, to]),
    ...moments.flatMap(({ at, until }) => [at ?? [], until ?? []].flat()),
  ])
const start = times.reduce((one, other) => Math.min(one, other), Infinity)
const length = times.reduce((one, other) => Math.max(one, other), start + 1000) - start

export const hasTimes = times.length > 0
export const WHOLE_RUN: Span = { from: start, to: start + length }

function dayOf(time: number): string {
  const [, day, month] = new Date(time).toUTCString().split(' ')
  return `${month} ${day}`
}

export const crossesMidnight = hasTimes && dayOf(start) !== dayOf(start + length)

export function timeAt(share: number): number {
  return start + Math.min(1, Math.max(0, share)) * length
}

export function shareAt(time: number): number {
  return Math.min(1, Math.max(0, (time - start) / length))
}

/** The style of something on a track. */
export function placed(from: number, to?: number): { left: string; width?: string } {
  const left = `${100 * shareAt(from)}%`
  return to === undefined ? { left } : { left, width: `${100 * (shareAt(to) - shareAt(from))}%` }
}

export function ticks(pixels: number): number[] {
  const pixelsATick = crossesMidnight ? 130 : 80
  const least = (length * pixelsATick) / Math.max(pixels, pixelsATick)
  const step = TICK_SECONDS.map((seconds) => seconds * 1000).find((ms) => ms >= least) ?? least
  const first = Math.ceil(start / step) * step
  // The last one needs room for its label.
  const count = Math.floor((start + length - least * 0.7 - first) / step) + 1
  return Array.from({ length: count }, (_, index) => first + index * step)
}

/** In UTC, with the day if the run has two. */
export function clock(time: number): string {
  const text = new Date(time).toISOString().slice(11, 19)
  return crossesMidnight ? `${dayOf(time)} ${text}` : text
}

/** With milliseconds, if the log gives them. */
export function clockOfLine(time: number): string {
  return clock(time) + (time % 1000 === 0 ? '' : new Date(time).toISOString().slice(19, 23))
}

export function clocks({ at, until }: Pick<Moment, 'at' | 'until'>): string {
  if (at === undefined) return ''
  if (until === undefined || clock(until) === clock(at)) return clock(at)
  return `${clock(at)}–${clock(until).replace(`${dayOf(at)} `, '')}`
}
