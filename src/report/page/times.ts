import { envelopeOf } from '../../logs/envelope.ts'
import { timeOfLine } from '../../logs/parse.ts'
import { timeOfStamp } from '../../logs/time.ts'

const DAY_MS = 86_400_000
/** From the start of a second to its last millisecond. */
export const REST_OF_SECOND = 999

/** Kubernetes gives the start of 1970 for a container that never started. */
export function timeOf(text: string | undefined): number | undefined {
  const time = Date.parse(text ?? '')
  return time > DAY_MS ? time : undefined
}

export function secondOf(time: number): number {
  return Math.floor(time / 1000) * 1000
}

/** Moves a time that was cut to its second behind an `earlier` moment of that second. */
export function after(time: number | undefined, earlier: number | undefined): number | undefined {
  if (time === undefined || earlier === undefined || secondOf(time) !== secondOf(earlier)) return time
  return Math.max(time, earlier)
}

/** The journal gives whole seconds, so there the program's own time is taken if it agrees. */
export function timeOfLogged(line: string, near: number | undefined): number | undefined {
  const envelope = envelopeOf(line)
  if (!envelope) return timeOfLine(line, near)
  if (envelope.stream) return timeOf(envelope.stamp)
  const [journals, own] = [timeOfStamp(envelope.stamp, near), timeOfLine(line.slice(envelope.prefix.length), near)]
  return journals !== undefined && own !== undefined && Math.abs(own - journals) < 2000 ? own : journals
}
