import { MAX_LINE_LENGTH } from '../../logs/clean.ts'
import { printable } from '../../base/text.ts'
import type { LogDigest, LogLine } from '../../model/cluster-state.ts'
import { bounded, unlessEmpty } from '../state/text.ts'
import { denialIn } from './denial.ts'
import { gistOf } from './gist.ts'
import { ERROR, FATAL, isContinuation, isHeading, ORDINARY, severityOf } from './severity.ts'
import { Tally } from './tally.ts'

interface Candidate extends LogLine {
  severity: number
  excerpt: string[]
  /** The lines after the excerpt. */
  beyond: number
  /** The lines since, stack traces apart. */
  age: number
}

const LAST_LINES = 15
const LINES_BEFORE = 3
const EXCERPT_LINES = 11
const CLOSING_LINES = 3
/** With this many lines after it, a line weighs as much as one of the next lower severity. */
const LINES_PER_SEVERITY = 10
/** A program that lived this long after a line did not die of it. */
const SURVIVED_MS = 35_000

/** The time that the runtime or the API puts first. The runtime adds the stream, and P if the line goes on. */
const STAMP = /^(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:\d\d))(?: std(?:out|err) ([FP]))?(?: |$)/
/** The kubelet answers so, with status 200, when the log is gone. */
const NO_LOG = 'unable to retrieve container logs'

/** Reads the log of one run of a container, in flat memory. */
export class ContainerLog {
  private number = 0
  private partial = ''
  private lastAt: string | undefined
  private readonly last: string[] = []
  private best: Candidate | undefined
  private readonly denials = new Tally(8)
  private readonly errors = new Tally(3)

  read(raw: string): void {
    this.number++
    const [stamp = '', at, flag] = STAMP.exec(raw) ?? []
    const whole = this.partial.length < MAX_LINE_LENGTH ? this.partial + raw.slice(stamp.length) : this.partial
    this.partial = flag === 'P' ? whole : ''
    if (flag !== 'P') this.take(whole, at)
  }

  /** `file` is the log's path in the artifact. */
  digest(file?: string): LogDigest {
    if (this.partial) this.take(this.partial, this.lastAt)
    this.partial = ''
    const best = this.weightOfBest(this.lastAt) > ORDINARY ? this.best : undefined
    // Copied, because a slice of a string keeps the whole chunk that it came from in memory.
    return structuredClone({
      file,
      lastLines: this.last.map(bounded),
      lastAt: this.lastAt,
      explanation: best && {
        line: best.line,
        at: best.at,
        text: gistOf(best.text),
        excerpt: this.excerptOf(best).map(bounded),
      },
      denials: unlessEmpty(this.denials.all()),
      errors: unlessEmpty(this.errors.all()),
    })
  }

  /** It ends with the log's own last lines, in case the wrong one was picked. */
  private excerptOf({ excerpt, beyond }: Candidate): string[] {
    if (beyond === 0) return excerpt
    return [
      ...excerpt,
      ...(beyond > CLOSING_LINES ? ['[…]'] : []),
      ...this.last.slice(-Math.min(beyond, CLOSING_LINES)),
    ]
  }

  private take(whole: string, at: string | undefined): void {
    const text = printable(whole.slice(0, MAX_LINE_LENGTH)).trimEnd()
    if (text === '' || text.startsWith(NO_LOG)) return
    const line = { line: this.number, text, at }
    const severity = severityOf(text)
    this.weigh(line, severity)
    this.count(line, severity)
    this.lastAt = at
    if (this.last.push(text) > LAST_LINES) this.last.shift()
  }

  private weightOfBest(now: string | undefined): number {
    const { best } = this
    if (!best || Date.parse(now ?? '') - Date.parse(best.at ?? '') > SURVIVED_MS) return ORDINARY
    return (
      best.severity - Math.floor(best.age / (best.severity === FATAL ? 5 * LINES_PER_SEVERITY : LINES_PER_SEVERITY))
    )
  }

  private weigh(line: LogLine, severity: number): void {
    const { best } = this
    const completes = best && best.age === 0 && isHeading(best.text) && best.excerpt.length < EXCERPT_LINES
    if (!completes && severity > ORDINARY && severity >= this.weightOfBest(line.at)) {
      this.best = { ...line, severity, age: 0, beyond: 0, excerpt: [...this.last.slice(-LINES_BEFORE), line.text] }
      return
    }
    if (!best) return
    if (best.excerpt.length < EXCERPT_LINES) best.excerpt.push(line.text)
    else best.beyond++
    if (completes) best.text += /\w/.test(line.text) ? ` ${line.text.trim()}` : ''
    else if (!isContinuation(line.text)) best.age++
  }

  private count(line: LogLine, severity: number): void {
    const denial = denialIn(line.text)
    if (denial) this.denials.add(`${denial.verb} ${denial.resource}`, { ...line, text: denial.text })
    else if (severity >= ERROR) {
      const text = gistOf(line.text)
      this.errors.add(text.replace(/[\da-f-]*\d[\da-f-]*/g, '').slice(0, 200), { ...line, text })
    }
  }
}
