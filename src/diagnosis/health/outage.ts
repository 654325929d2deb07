import type { Component, Line } from '../../logs/line.ts'
import { clockOf } from '../../logs/time.ts'

/** A component that is down, and why. */
export interface Outage {
  component: Component
  node: string | undefined
  /** The component ran and exited, or the kubelet or the API server would not start it. */
  how: 'exited' | 'refused'
  lastWords: Line
  times: number
  /** The exit status, where the runtime gave it. */
  status?: number | undefined
  /** A restart may cure it, or another component's failure explains it. */
  mayPass: boolean
  /** The component has failed again of the same error, one that will not pass. */
  stuck: boolean
}

/** Failures in a row with the same words. */
export interface Streak {
  first: Line
  last: Line
  count: number
}

const DAY_S = 86_400
/** What is tried again every second may lose one race twice, so it has to fail for a while. */
const LASTING = { seconds: 5, tries: 5 }

export function sameWords(one: Line, other: Line): boolean {
  const shape = (line: Line): string => line.message.replace(/[0-9a-f]{8,64}|\d{1,20}/g, '').slice(0, 300)
  return one.message === other.message || shape(one) === shape(other)
}

export function extended(streak: Streak | undefined, line: Line): Streak {
  const goesOn = streak && sameWords(streak.last, line)
  return { first: goesOn ? streak.first : line, last: line, count: goesOn ? streak.count + 1 : 1 }
}

/** By the time of day alone, which is all that the journal, klog and the runtime write alike. NaN if a line has none. */
export function secondsBetween(earlier: Line, later: Line): number {
  const clock = ({ text }: Line): number => Math.floor(Date.parse(`1970-01-01T${clockOf(text)}Z`) / 1000)
  return ((clock(later) - clock(earlier) + 1.5 * DAY_S) % DAY_S) - DAY_S / 2
}

export function hasLasted({ first, last, count }: Streak): boolean {
  return count >= LASTING.tries || secondsBetween(first, last) >= LASTING.seconds
}
