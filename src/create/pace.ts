// On a machine that can barely start the cluster, watching it must not take the processor that it needs.
import { pause } from '../base/retry.ts'

const REST_PER_OVERRUN = 3

export interface Pace {
  /** A round that takes no longer is followed by no rest. */
  usualMs: number
  longestRestMs: number
}

export const API_PACE: Pace = { usualMs: 300, longestRestMs: 5_000 }

export function restAfter(tookMs: number, { usualMs, longestRestMs }: Pace): number {
  return Math.min(longestRestMs, REST_PER_OVERRUN * Math.max(0, tookMs - usualMs))
}

/** Returns a function that rests in proportion to how long the round has taken since this call. It never throws. */
export function startRound(pace: Pace, signal: AbortSignal): () => Promise<void> {
  const startedAt = performance.now()
  return () => pause(restAfter(performance.now() - startedAt, pace), signal).catch(() => undefined)
}
