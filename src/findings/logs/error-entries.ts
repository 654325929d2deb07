// Joins the lines of one error: its banner, its stack trace, and the line that gives its reason.
import type { LogLine } from '../../model/cluster-state.ts'
import { tellsOfFailedRequest } from './requests.ts'
import { isContinuation, isException } from './severity.ts'

export interface ProgramLine extends LogLine {
  /** `text` without its logger's header. */
  message: string
  trace?: string[]
  hasLevel: boolean
  isError: boolean
}

export interface ErrorEntry {
  reason: ProgramLine
  /** The banner, the frames and the reason. */
  lines: string[]
  hasFrames: boolean
  /** A request was answered with a status from 500 up. */
  failsRequest: boolean
}

/** For each exception of a chain. */
const MAX_LINES = 60
const MAX_FRAME_LENGTH = 400
/** An error ends after this many lines that are no part of it. */
const MAX_GAP = 3

const PYTHON_TRACEBACK = /Traceback \(most recent call last\):$/
const PYTHON_CHAIN = /^(?:The above exception was|During handling of the above)/
const FRAME = /\.\w{1,6}:\d|File ".{1,300}", line \d|^\s{1,12}at /
/** How the JVM, JavaScript, .NET and Python's exception groups print the error behind an error. */
const CAUSE = /^\s{0,12}(?:Caused by:|\[cause\]:|--->) |^ {4,12}\| [\w.]{1,200}(?:Error|Exception): /
/** .NET's logger and Rust's panic give their message on the next line. */
const HEADER_ONLY = /^(?:fail|crit): \S{1,200}\]$|^thread '.{0,200}panicked at \S{1,300}:$/

export class ErrorEntries {
  /** The error that the last line belongs to. */
  open: ErrorEntry | undefined
  private gap = 0
  /** How many of its lines came before the frames of its last exception. */
  private earlierLines = 0
  /** Python prints the reason after the frames. */
  private awaitsReason = false
  /** The next exception is still a part of this error. */
  private goesOn = false

  constructor(private readonly onEntry: (entry: ErrorEntry) => void) {}

  read(line: ProgramLine): void {
    const { open } = this
    const { text } = line
    if (PYTHON_TRACEBACK.test(text)) this.startTraceback(line)
    else if (open && this.isReason(line)) this.setReason(open, line)
    else if (open && HEADER_ONLY.test(open.reason.text)) this.setMessage(open, line)
    else if (open && !line.hasLevel && isContinuation(text)) this.addLine(open, text)
    else if (line.isError) this.start(line)
    else if (open) this.pass(open, text)
  }

  end(): void {
    if (this.open) this.onEntry(this.open)
    this.open = undefined
    this.earlierLines = 0
    this.awaitsReason = false
  }

  private isReason({ text, message, hasLevel }: ProgramLine): boolean {
    if (this.awaitsReason) return !/^\s/.test(text) || CAUSE.test(text)
    const isThrown = isException(message.trimStart()) || /^\s+Error: /.test(text)
    return CAUSE.test(text) || (this.goesOn && this.gap === 0 && !hasLevel && isThrown)
  }

  private start(line: ProgramLine): void {
    this.end()
    const failsRequest = tellsOfFailedRequest(line.text)
    this.open = { reason: line, lines: [line.text], hasFrames: false, failsRequest }
    for (const text of line.trace ?? []) this.addLine(this.open, text)
    this.gap = 0
    this.goesOn = !isException(line.text) || line.text.startsWith('AggregateError')
  }

  /** Of chained exceptions, the last has the frames of the program's own code. */
  private startTraceback(line: ProgramLine): void {
    if (!this.open || !this.goesOn) this.start(line)
    else this.open.lines = [this.open.lines[0] ?? '', line.text]
    this.awaitsReason = true
  }

  /** An exception may still follow the message. */
  private setMessage(entry: ErrorEntry, line: ProgramLine): void {
    entry.reason = line
    this.addLine(entry, line.text)
  }

  private setReason(entry: ErrorEntry, line: ProgramLine): void {
    entry.reason = line
    entry.lines.push(line.text)
    // The last causes of a long chain are the nearest to the fault.
    entry.lines.splice(1, entry.lines.length - 2 * MAX_LINES)
    this.earlierLines = entry.lines.length
    this.awaitsReason = this.goesOn = false
    this.gap = 0
  }

  private addLine(entry: ErrorEntry, text: string): void {
    const isFrame = FRAME.test(text)
    entry.hasFrames ||= isFrame
    // Below a frame Python prints its line of code, and then marks that say nothing.
    const isMark = this.awaitsReason && !isFrame && !FRAME.test(entry.lines.at(-1) ?? '')
    if (isMark || text.length > MAX_FRAME_LENGTH) return
    // Python prints the innermost call last, so there the outermost gives way.
    if (this.awaitsReason) entry.lines.splice(1, entry.lines.length + 1 - MAX_LINES)
    if (this.awaitsReason || entry.lines.length < this.earlierLines + MAX_LINES) entry.lines.push(text)
  }

  private pass(entry: ErrorEntry, text: string): void {
    if (PYTHON_CHAIN.test(text)) this.goesOn = true
    else entry.failsRequest ||= tellsOfFailedRequest(text)
    if (++this.gap > MAX_GAP) this.end()
  }
}
