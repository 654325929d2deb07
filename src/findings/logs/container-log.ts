import { printable } from '../../base/text.ts'
import { type ContainerLine, ContainerLines } from '../../logs/envelope.ts'
import { type Message, parseMessage } from '../../logs/message.ts'
import type { LogDigest, LoggedError, LogLine } from '../../model/cluster-state.ts'
import { patternOf } from '../keys.ts'
import { bounded, unlessEmpty } from '../state/text.ts'
import { denialIn } from './denial.ts'
import { type ErrorEntry, ErrorEntries } from './error-entries.ts'
import { blocksWork, CHILD_KILLED, NEVER_A_FAULT } from './error-kinds.ts'
import { ExitReason } from './exit-reason.ts'
import { isFailedRequest } from './requests.ts'
import { ERROR, FATAL, saysItFailed, severityOf, SUSPECT } from './severity.ts'
import { Tally } from './tally.ts'

/** Raise it when a digest gains something that older artifacts should have too. */
export const DIGEST_VERSION = 4

const LAST_LINES = 15
const MAX_ERRORS = 20
const MAX_STACK_TRACES = 5
const MAX_ADDRESSES = 6

/** The kubelet answers so, with status 200, when the log is gone. */
const NO_LOG = 'unable to retrieve container logs'
const LISTENING =
  /\b(?:listening|serving|running|started|listen)\b(?: \w{1,12}){0,3}? (?:on|at)\b\D{0,40}?((?:(?:\d{1,3}\.){3}\d{1,3}|localhost)(?=:))?(?::|port(?:\(s\))?:? |(?<=on ))(\d{2,5})(?![\d.:]\d)/i

/** A logger without levels, such as Go's own, tells of errors in words alone. */
function isErrorLine({ level, message }: Message, severity: number): boolean {
  if (severity >= ERROR || CHILD_KILLED.test(message)) return true
  if (severity === SUSPECT) return saysItFailed(message) || blocksWork(message)
  return level === 'warning' && blocksWork(message)
}

/** Reads the log of one run of a container, in flat memory. */
export class ContainerLog {
  private firstAt: string | undefined
  private lastAt: string | undefined
  private readonly last: string[] = []
  private readonly addresses = new Set<string>()
  private readonly denials = new Tally(8)
  private readonly errors = new Tally<LogLine & Pick<LoggedError, 'stackTrace' | 'failsRequest'>>(MAX_ERRORS)
  private readonly failedRequests = new Tally(3)
  private readonly exitReason = new ExitReason()
  private readonly entries = new ErrorEntries((entry) => this.count(entry))
  private readonly lines = new ContainerLines((line) => this.take(line))

  /** `stoppedAt` is when the pod's deletion began. What a program logs after that is about its shutdown. */
  constructor(private readonly stoppedAt?: string) {}

  read(raw: string): void {
    this.lines.read(raw)
  }

  /** `file` is the log's path in the artifact. */
  digest(file?: string): LogDigest {
    this.lines.end()
    this.entries.end()
    const errors = this.errors.all()
    for (const error of errors.filter(({ stackTrace }) => stackTrace).slice(0, -MAX_STACK_TRACES))
      delete error.stackTrace
    // Copied, because a slice of a string keeps the whole chunk that it came from in memory.
    return structuredClone({
      file,
      lastLines: this.last.map(bounded),
      firstAt: this.firstAt,
      lastAt: this.lastAt,
      explanation: this.exitReason.explanation(this.last, this.lastAt),
      denials: unlessEmpty(this.denials.all()),
      errors: unlessEmpty(errors),
      failedRequests: unlessEmpty(this.failedRequests.all()),
      listensOn: unlessEmpty([...this.addresses]),
    })
  }

  private take({ number, at, text: whole }: ContainerLine): void {
    const text = printable(whole).trimEnd()
    if (text === '' || text.startsWith(NO_LOG)) return
    if (this.stoppedAt && Date.parse(at ?? '') >= Date.parse(this.stoppedAt)) return
    const { level, message, trace } = parseMessage(text)
    const severity = severityOf(level ? text : message, level)
    const denial = denialIn(text)
    const isError = !denial && isErrorLine({ level, message }, severity)
    const line = { line: number, at, text, message, trace, hasLevel: level !== undefined, isError }

    if (denial) this.denials.add(`${denial.verb} ${denial.resource}`, { line: number, at, text: denial.text })
    if (!isError) this.noteAddress(message)
    if (!isError && isFailedRequest(text))
      this.failedRequests.add(patternOf(text), { line: number, at, text: bounded(text) })
    this.entries.read(line)
    const entry = this.entries.open
    const endsTrace = entry?.reason === line && entry.hasFrames && !line.hasLevel
    this.exitReason.weigh(line, endsTrace ? FATAL : severity, this.last, entry)
    this.firstAt ??= at
    this.lastAt = at
    if (this.last.push(text) > LAST_LINES) this.last.shift()
  }

  private noteAddress(message: string): void {
    if (this.addresses.size >= MAX_ADDRESSES) return
    const [, host = '', port] = LISTENING.exec(message) ?? []
    if (port) this.addresses.add(`${host}:${port}`)
  }

  private count({ reason: { line, at, message }, lines, hasFrames, failsRequest }: ErrorEntry): void {
    if (NEVER_A_FAULT.test(message) || denialIn(message)) return
    const text = bounded(message.trim())
    const stackTrace = hasFrames ? lines.map(bounded) : undefined
    this.errors.add(patternOf(text), { line, at, text, stackTrace, failsRequest: failsRequest || undefined })
  }
}
