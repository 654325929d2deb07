// The artifact client has no deadline and no quiet mode, and on a read error it throws outside its promise.
import { AsyncLocalStorage } from 'node:async_hooks'
import * as core from '@actions/core'

type Listener = (line: string) => void

const listeners = new AsyncLocalStorage<Listener>()
let diverting = false

function isWanted(line: string): boolean {
  return line.startsWith('::add-mask::') || (core.isDebug() && line.startsWith('::debug::'))
}

/** Stays for good, because a client that ran out of time cannot be stopped and may print later. */
function divertOutput(): void {
  if (diverting) return
  diverting = true
  const write = process.stdout.write.bind(process.stdout) as (...args: unknown[]) => boolean
  process.stdout.write = (chunk: unknown, ...rest: unknown[]): boolean => {
    const listener = listeners.getStore()
    if (!listener || typeof chunk !== 'string' || isWanted(chunk)) return write(chunk, ...rest)
    listener(chunk.trim())
    return true
  }
}

/** Runs `work` without its output, and rejects if it throws in any way or runs out of time. */
export async function contained<T>(work: () => Promise<T>, deadlineMs: number): Promise<T> {
  divertOutput()
  let lastFailure = ''
  const listener: Listener = (line) => {
    lastFailure = /failed with error: (.*?)\. Retrying/.exec(line)?.[1] ?? lastFailure
  }
  let timer: NodeJS.Timeout | undefined
  const interruption = new Promise<never>((_, reject) => {
    const late = (): Error => new Error(`gave up after ${deadlineMs / 1000} s${lastFailure && `: ${lastFailure}`}`)
    timer = setTimeout(() => reject(late()), deadlineMs)
    // Unlike a listener, this also keeps the error from the entry's own handler, which would report it as a failure.
    process.setUncaughtExceptionCaptureCallback(reject)
  })
  try {
    return await Promise.race([interruption, listeners.run(listener, work)])
  } finally {
    clearTimeout(timer)
    process.setUncaughtExceptionCaptureCallback(null)
  }
}
