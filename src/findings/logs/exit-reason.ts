import { parseMessage } from '../../logs/message.ts'
import type { LogDigest } from '../../model/cluster-state.ts'
import { bounded } from '../state/text.ts'
import type { ErrorEntry, ProgramLine } from './error-entries.ts'
import { FATAL, isContinuation, linesAnnouncedBy, ORDINARY } from './severity.ts'

interface Candidate extends ProgramLine {
  severity: number
  entry: ErrorEntry | undefined
  excerpt: string[]
  /** How many more lines belong to its message. */
  announced: number
  /** The lines after the excerpt. */
  beyond: number
  /** The lines since, stack traces apart. */
  age: number
}

const LINES_BEFORE = 3
const EXCERPT_LINES = 11
const CLOSING_LINES = 3
/** With this many lines after it, a line weighs as much as one of the next lower severity. */
const LINES_PER_SEVERITY = 10
/** A program that lived this long after a line did not die of it. */
const SURVIVED_MS = 35_000
/** The line before has the reason, often at a lower level. */
const REFERS_BACK = /(?:contains errors|errors? above|previous errors?)\W*$/

/** Finds the line of a log that best explains why its program exited. */
export class ExitReason {
  private best: Candidate | undefined

  /** `before` has the lines before this one, and `entry` is the error that it is a part of. */
  weigh(line: ProgramLine, severity: number, before: string[], entry: ErrorEntry | undefined): void {
    const { best } = this
    if (best?.announced && best.excerpt.length < EXCERPT_LINES) return this.complete(best, line)
    if (severity > ORDINARY && severity >= this.weightOfBest(line.at)) {
      const excerpt = [...before.slice(-LINES_BEFORE), line.text]
      const referred = REFERS_BACK.test(line.message) && parseMessage(before.at(-1) ?? '').message
      const message = referred ? `${line.message}: ${referred}` : line.message
      this.best = {
        ...line,
        message,
        severity,
        entry,
        excerpt,
        announced: linesAnnouncedBy(line.text),
        age: 0,
        beyond: 0,
      }
      return
    }
    if (!best) return
    if (best.excerpt.length < EXCERPT_LINES) best.excerpt.push(line.text)
    else best.beyond++
    if (!isContinuation(line.text)) best.age++
  }

  /** The excerpt ends with the log's own last lines, in case the wrong line was picked. */
  explanation(last: string[], lastAt: string | undefined): LogDigest['explanation'] {
    const { best } = this
    if (!best || this.weightOfBest(lastAt) <= ORDINARY) return undefined
    const { line, at, message, excerpt, beyond, entry } = best
    const closing = beyond === 0 ? [] : last.slice(-Math.min(beyond, CLOSING_LINES))
    return {
      line,
      at,
      text: bounded(message.trim()),
      excerpt: [...excerpt, ...(beyond > CLOSING_LINES ? ['[…]'] : []), ...closing].map(bounded),
      stackTrace: entry?.hasFrames ? entry.lines.map(bounded) : undefined,
    }
  }

  private complete(best: Candidate, { text, message }: ProgramLine): void {
    best.excerpt.push(text)
    if (!/\w/.test(text)) return
    best.message += ` ${message.trim()}`
    best.announced = Math.max(best.announced - 1, linesAnnouncedBy(text))
  }

  private weightOfBest(now: string | undefined): number {
    const { best } = this
    if (!best || Date.parse(now ?? '') - Date.parse(best.at ?? '') > SURVIVED_MS) return ORDINARY
    const linesPerStep = best.severity === FATAL ? 5 * LINES_PER_SEVERITY : LINES_PER_SEVERITY
    return best.severity - Math.floor(best.age / linesPerStep)
  }
}
