// The toolkit's clients print workflow commands, and have no deadline or abort. So each call runs in a worker process.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Readable } from 'node:stream'
import { bundledFile } from '../bundle.ts'
import { formatDuration } from '../duration.ts'
import { linesOf } from '../lines.ts'
import type { Clients, Reply, Request } from './worker.ts'

export interface ToolkitOptions {
  env: NodeJS.ProcessEnv
  deadlineMs: number
  signal?: AbortSignal
  cwd?: string
  /** Gets what the client prints, except its debug lines. */
  onLine?: (line: string) => void
}

export class DeadlineExceeded extends Error {}

type Method<C extends keyof Clients, M extends keyof Clients[C]> = Extract<Clients[C][M], (...args: never[]) => unknown>

function passOn(line: string, { env, onLine }: ToolkitOptions): void {
  const isDebug = line.startsWith('::debug::')
  // The clients mask the signatures of the URLs that they are given.
  if (line.startsWith('::add-mask::') || (isDebug && env.RUNNER_DEBUG === '1')) process.stdout.write(`${line}\n`)
  else if (!isDebug) onLine?.(line)
}

/** An error of the client keeps its name and message. An abort rejects with the signal's reason. */
export async function callToolkit<C extends keyof Clients, M extends keyof Clients[C] & string>(
  options: ToolkitOptions,
  client: C,
  method: M,
  ...args: Parameters<Method<C, M>>
): Promise<Awaited<ReturnType<Method<C, M>>>> {
  const { env, cwd, signal, deadlineMs } = options
  signal?.throwIfAborted()
  const worker = fork(bundledFile('toolkit/worker.js'), {
    env,
    cwd,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  })
  const stop = (): boolean => worker.kill('SIGKILL')
  const deadline = setTimeout(stop, deadlineMs)
  signal?.addEventListener('abort', stop)
  linesOf(worker.stdout as Readable).on('data', (line: string) => passOn(line, options))

  const replies: Reply[] = []
  worker.on('message', (reply: Reply) => replies.push(reply))
  worker.send({ client, method, args } satisfies Request)
  await once(worker, 'close').finally(() => {
    clearTimeout(deadline)
    signal?.removeEventListener('abort', stop)
  })

  signal?.throwIfAborted()
  const [reply] = replies
  if (!reply && worker.killed) throw new DeadlineExceeded(`gave up after ${formatDuration(deadlineMs)}`)
  if (!reply) throw new Error(`the toolkit's worker ended with ${worker.signalCode ?? `status ${worker.exitCode}`}`)
  if ('error' in reply) throw Object.assign(new Error(), reply.error)
  return reply.result as Awaited<ReturnType<Method<C, M>>>
}
