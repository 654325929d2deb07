import { spawn, type ChildProcessWithoutNullStreams, type StdioOptions } from 'node:child_process'
import { Readable, type Writable } from 'node:stream'
import { killGroup, trackChild } from './children.ts'
import { linesOf } from './lines.ts'

export interface RunOptions {
  timeoutMs: number
  signal?: AbortSignal
  env?: NodeJS.ProcessEnv
  input?: string | Readable
  /** Gets stdout, which is then not kept: a stream, or an open file. */
  output?: Writable | number
  /** Gets each line of stdout and stderr as it comes. */
  onLine?: (line: string) => void
}

export interface RunResult {
  ok: boolean
  timedOut: boolean
  stdout: string
  stderr: string
}

const KEPT_CHARACTERS = 8 * 1024 * 1024
/** A daemon that the command left behind can hold its pipes open for ever. */
const DRAIN_MS = 500

function capture(stream: Readable, onLine?: (line: string) => void): () => string {
  let text = ''
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    text += chunk
    if (text.length > 2 * KEPT_CHARACTERS) text = text.slice(-KEPT_CHARACTERS)
  })
  if (onLine) linesOf(stream).on('data', onLine)
  return () => text
}

/**
 * Runs a command with no shell, in a process group of its own, so that a deadline or an abort kills its children too.
 * An abort rejects with the signal's reason; every other end is a result.
 */
export async function run(command: string, args: string[], options: RunOptions): Promise<RunResult> {
  const { signal, input = '', output } = options
  signal?.throwIfAborted()
  const toFile = typeof output === 'number'
  const stdio: StdioOptions = ['pipe', toFile ? output : 'pipe', 'pipe']
  const child = spawn(command, args, { env: options.env, detached: true, stdio }) as ChildProcessWithoutNullStreams
  const untrack = trackChild(child.pid)
  if (output && !toFile) child.stdout.pipe(output)
  const stdout = output ? (): string => '' : capture(child.stdout, options.onLine)
  const stderr = capture(child.stderr, options.onLine)
  const kill = (): void => killGroup(child.pid)

  let problem = ''
  const source = typeof input === 'string' ? Readable.from([input]) : input
  source.on('error', (error) => {
    problem = error.message
    kill()
  })
  // A command may exit without reading its input; its exit code tells the rest.
  source.pipe(child.stdin).on('error', () => source.destroy())

  let timedOut = false
  const deadline = setTimeout(() => {
    timedOut = true
    kill()
  }, options.timeoutMs)
  signal?.addEventListener('abort', kill)

  const code = await new Promise<number | null>((done) => {
    child.on('close', done)
    child.on('exit', (exitCode) => setTimeout(() => setImmediate(done, exitCode), DRAIN_MS).unref())
    child.on('error', (error) => {
      problem = error.message
      done(null)
    })
  })
  // kind gives up at its first error, without waiting for its calls to other nodes.
  if (code !== 0) kill()
  clearTimeout(deadline)
  signal?.removeEventListener('abort', kill)
  untrack()
  signal?.throwIfAborted()
  return { ok: code === 0, timedOut, stdout: stdout(), stderr: stderr() + problem }
}

export function outputOf(result: RunResult): string {
  return `${result.stdout}\n${result.stderr}`.trim()
}
