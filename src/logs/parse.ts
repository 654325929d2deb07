import { GH_COLUMNS } from './clean.ts'
import { containerEnvelopeOf, envelopeOf } from './envelope.ts'
import type { Level } from './level.ts'
import { parseMessage } from './message.ts'
import { timeOfStamp } from './time.ts'

export interface ParsedLine {
  /** In milliseconds: the node's time if it gave one, or else the program's. */
  time: number | undefined
  level: Level | undefined
  /** What the program printed. */
  text: string
  /** `text` without its logger's time, level, process and name. */
  message: string
}

/** Parses a line of any log. `near` is a time of the job, for the lines that give no year. */
export function parseLine(line: string, near?: number): ParsedLine {
  const envelope = envelopeOf(line) ?? containerEnvelopeOf(line)
  const text = line.slice(envelope?.prefix.length)
  const { stamp, level, message } = parseMessage(text)
  return { time: timeOfStamp(envelope?.stamp ?? stamp ?? '', near), level, text, message }
}

/** Also of a line in a job's log. */
export function timeOfLine(line: string, near?: number): number | undefined {
  return parseLine(line.replace(GH_COLUMNS, ''), near).time
}
