// The toolkit's clients have no deadline, abort or quiet mode. This watches them from outside.
import { AsyncLocalStorage } from 'node:async_hooks'
import { subscribe } from 'node:diagnostics_channel'
import type { ClientRequest } from 'node:http'

export interface Watcher {
  /** Gets what the work prints. It reaches stdout only if this returns true. */
  onPrint?: (text: string) => boolean | void
  onRequest?: (request: ClientRequest) => void
}

const watchers = new AsyncLocalStorage<Watcher>()
let watching = false

/**
 * Without the patch of stdout, each failed download leaves the toolkit asleep for 10 to 20 s before tries of its own,
 * and a terminal gets its `::debug::` lines. The test "the toolkit makes no tries of its own" then fails.
 * It stays for good, because a client that ran out of time cannot be stopped and may print later.
 */
function startWatching(): void {
  watching = true
  const write = process.stdout.write.bind(process.stdout) as (...args: unknown[]) => boolean
  process.stdout.write = (chunk: unknown, ...rest: unknown[]): boolean => {
    const watcher = watchers.getStore()
    return !watcher || watcher.onPrint?.(String(chunk)) ? write(chunk, ...rest) : true
  }
  subscribe('http.client.request.start', (message) => {
    watchers.getStore()?.onRequest?.((message as { request: ClientRequest }).request)
  })
}

/** Runs `work` without its output. Other work that runs meanwhile prints as usual. */
export function watched<T>(work: () => T, watcher: Watcher = {}): T {
  if (!watching) startWatching()
  return watchers.run(watcher, work)
}

/** For the artifact client, which on a read error throws outside its promise. Rejects then too, and when time is up. */
export async function contained<T>(work: () => Promise<T>, deadlineMs: number): Promise<T> {
  let lastFailure = ''
  const onPrint = (text: string): boolean => {
    lastFailure = /failed with error: (.*?)\. Retrying/.exec(text)?.[1] ?? lastFailure
    return text.startsWith('::add-mask::') || (process.env.RUNNER_DEBUG === '1' && text.startsWith('::debug::'))
  }
  let timer: NodeJS.Timeout | undefined
  const interruption = new Promise<never>((_, reject) => {
    const late = (): Error => new Error(`gave up after ${deadlineMs / 1000} s${lastFailure && `: ${lastFailure}`}`)
    timer = setTimeout(() => reject(late()), deadlineMs)
    // Unlike a listener, this also keeps the error from the entry's own handler, which would report it as a failure.
    process.setUncaughtExceptionCaptureCallback(reject)
  })
  try {
    return await Promise.race([interruption, watched(work, { onPrint })])
  } finally {
    clearTimeout(timer)
    process.setUncaughtExceptionCaptureCallback(null)
  }
}
