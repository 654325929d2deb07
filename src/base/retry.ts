import { setTimeout as sleep } from 'node:timers/promises'

/** How long to pause before the next try, or nothing to give up. `tries` counts those that have failed. */
export type RetryPolicy = (error: unknown, tries: number) => number | undefined | Promise<number | undefined>

/** Rejects with the signal's own reason, where the timer's would only say that it was aborted. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted())
}

/** Repeats `work` until it succeeds, the policy gives up, or the signal aborts. */
export async function retry<T>(
  work: (attempt: number) => Promise<T> | T,
  policy: RetryPolicy,
  signal?: AbortSignal,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt)
    } catch (error) {
      signal?.throwIfAborted()
      const pauseMs = await policy(error, attempt)
      if (pauseMs === undefined) throw error
      await pause(pauseMs, signal)
    }
  }
}

/** A pause that doubles with each try. */
export function backoff(firstMs: number, tries: number, longestMs: number): number {
  return Math.min(firstMs * 2 ** (tries - 1), longestMs)
}
