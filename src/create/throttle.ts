// On a machine that can barely start the cluster, watching it must not take the processor that it needs.
import { pause } from '../base/retry.ts'

const REST_PER_OVERRUN = 3

export interface Throttle {
  /** The usual length of a round of polling. Only a longer round is followed by a rest. */
  usualMs: number
  longestRestMs: number
}

export const API_THROTTLE: Throttle = { usualMs: 300, longestRestMs: 5_000 }

export function restAfter(tookMs: number, { usualMs, longestRestMs }: Throttle): number {
  return Math.min(longestRestMs, REST_PER_OVERRUN * Math.max(0, tookMs - usualMs))
}

/** Returns a function that rests in proportion to how long the round has taken since this call. It never throws. */
export function startRound(throttle: Throttle, signal: AbortSignal): () => Promise<void> {
  const startedAt = performance.now()
  return () => pause(restAfter(performance.now() - startedAt, throttle), signal).catch(() => undefined)
}
