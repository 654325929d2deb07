import { once } from 'node:events'
import type { Log } from './log.ts'
import type { Timeline } from './timeline.ts'

/** What a caller supplies to any work: the runner for the action, the terminal for the command line. */
export interface Context {
  log: Log
  /** Aborts when the work is to stop. */
  signal: AbortSignal
  env: NodeJS.ProcessEnv
  timeline: Timeline
}

/** Runs tasks at the same time. The first failure stops the others, and is thrown once they have all ended. */
export async function together<T extends unknown[]>(
  outer: AbortSignal,
  tasks: (signal: AbortSignal) => { [K in keyof T]: Promise<T[K]> },
): Promise<T> {
  const controller = new AbortController()
  const running = tasks(AbortSignal.any([outer, controller.signal]))
  await Promise.all(running.map((task) => task.catch((error: unknown) => controller.abort(error))))
  controller.signal.throwIfAborted()
  return Promise.all(running)
}

/** Stops waiting for work that cannot be stopped, and rejects with the signal's reason. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const aborted = signal.aborted ? Promise.resolve() : once(signal, 'abort')
  return Promise.race([work, aborted.then(() => Promise.reject(signal.reason as Error))])
}
