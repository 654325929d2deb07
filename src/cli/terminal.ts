// The terminal, as the caller of the flows.
import { existsSync } from 'node:fs'
import { cp, mkdtemp, readdir } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '../base/context.ts'
import { inert, type Log } from '../base/log.ts'
import { printable, shellWord } from '../base/text.ts'
import { Timeline } from '../base/timeline.ts'
import type { Caller, Invocation } from '../cluster/environment.ts'
import { cancellation } from '../flow/cancellation.ts'
import type { Session } from '../model/session.ts'
import { type Learned, redactorOf } from '../redact/of-invocation.ts'

/** A job's step may be our terminal, so workflow commands are defused here too. */
export function terminalLog(secrets: string[], learned: Learned = { facts: {} }, print = console.log): Log {
  const redact = redactorOf(secrets, learned)
  const shown = (text: string): string => inert(printable(redact(text)))
  return {
    info: (text) => print(shown(text)),
    warn: (text) => console.error(shown(`Warning: ${text}`)),
    error: (text) => console.error(shown(`\nError: ${text}`)),
    phase: (title) => void (title && print(shown(`\n== ${title}`))),
    progress: (text) => print(shown(`  ${text}`)),
  }
}

export function terminalContext(secrets: string[] = [], learned?: Learned): Context {
  return { log: terminalLog(secrets, learned), signal: cancellation(), env: process.env, timeline: new Timeline() }
}

/** A program cannot change the shell that started it, so this caller lists the commands that would. */
export class TerminalCaller implements Caller {
  readonly exports: string[] = []
  /** Where the logs went. */
  folder?: string

  /** `destination` is where the logs go, if not into a new temporary folder. */
  constructor(private readonly destination?: string) {}

  setOutputs(): void {}

  exportVariable(name: string, value: string): void {
    this.exports.push(`export ${name}=${shellWord(value)}`)
  }

  addPath(folder: string): void {
    this.exports.push(`export PATH=${shellWord(folder)}:"$PATH"`)
  }

  keep: Caller['keep'] = async (staged) => {
    const { destination } = this
    // Nothing that is there is overwritten.
    const isFree = destination && !(await readdir(staged.folder)).some((name) => existsSync(join(destination, name)))
    const folder = isFree ? destination : await mkdtemp(join(destination || tmpdir(), 'kind-logs-'))
    await cp(staged.folder, folder, { recursive: true })
    this.folder = folder
    return { name: folder, isFolder: true }
  }
}

export function invocationInTerminal(session: Session, caller: Caller, secrets: string[] = []): Invocation {
  const context = terminalContext([...secrets, ...session.state.report.redact], session)
  return { ...context, session, caller, secrets, mayEditHosts: false }
}
