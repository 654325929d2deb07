// What a node puts before a program's own line: the container runtime's prefix (CRI), or the journal's.
import { MAX_LINE_LENGTH } from './clean.ts'

export interface Envelope {
  prefix: string
  /** The time as written. The journal's usually has no year. */
  stamp: string
  /** Of a container. The API server gives a container's lines with their time alone. */
  stream?: string
  /** The runtime splits a line every 16 KiB. This one goes on in the stream's next. */
  isPartial?: boolean
  /** Of the journal. */
  node?: string
  unit?: string
}

/** The source of a pattern for a container's prefix, with no groups, for those who search many lines at once. */
export const POD_LOG_PREFIX = String.raw`\d{4}-[\dT:.Z+-]{15,32} (?:std(?:out|err) [FP] |(?!std(?:out|err) ))`

const CONTAINER = /^ {0,8}(\d{4}-\d\d-\d\dT[\d:.+Z-]{9,24}) (std(?:out|err)) ([FP])(?: |$)/
const FROM_API = /^(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:\d\d))(?: |$)/
const JOURNAL =
  /^ {0,8}([A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15}|\d{4}-\d\d-\d\dT[\d:.+-]{8,22}) ([^ ]{1,253}) ([\w.@()-]{1,64})(?:\[\d{1,10}\])?:(?: |$)/

function runtimeEnvelope(line: string): Envelope | undefined {
  const [prefix, stamp = '', stream, tag] = CONTAINER.exec(line) ?? []
  return prefix === undefined ? undefined : { prefix, stamp, stream, isPartial: tag === 'P' }
}

function journalEnvelope(line: string): Envelope | undefined {
  const [prefix, stamp = '', node, unit] = JOURNAL.exec(line) ?? []
  return prefix === undefined ? undefined : { prefix, stamp, node, unit }
}

/** Of a line from any of a node's files. */
export function envelopeOf(line: string): Envelope | undefined {
  return runtimeEnvelope(line) ?? journalEnvelope(line)
}

/** Of a line that is known to be a container's, from its file or from the API server with `timestamps=true`. */
export function containerEnvelopeOf(line: string): Envelope | undefined {
  const fromFile = runtimeEnvelope(line)
  if (fromFile) return fromFile
  const [prefix, stamp = ''] = FROM_API.exec(line) ?? []
  return prefix === undefined ? undefined : { prefix, stamp }
}

export interface ContainerLine {
  /** Of the line in the file where it began, from 1. */
  number: number
  at: string | undefined
  /** What the program printed. */
  text: string
}

/** Turns the lines of one container's log into those that the program printed, in flat memory. */
export class ContainerLines {
  private number = 0
  private readonly unfinished = new Map<string | undefined, ContainerLine>()

  constructor(private readonly onLine: (line: ContainerLine) => void) {}

  read(raw: string): void {
    this.number++
    const { prefix = '', stamp, stream, isPartial } = containerEnvelopeOf(raw) ?? {}
    const line = this.unfinished.get(stream) ?? { number: this.number, at: stamp, text: '' }
    line.text += raw.slice(prefix.length, prefix.length + MAX_LINE_LENGTH - line.text.length)
    if (isPartial) return void this.unfinished.set(stream, line)
    this.unfinished.delete(stream)
    this.onLine(line)
  }

  /** Hands on what a program that was killed left unfinished. */
  end(): void {
    for (const line of this.unfinished.values()) this.onLine(line)
    this.unfinished.clear()
  }
}

/**
 * The runtime splits a line also in the middle of a secret or of an audit event. This puts each line together where it
 * began. The other parts keep their prefixes, so that no line moves.
 */
export function withSplitLinesJoined(text: string): string {
  if (!/ std(?:out|err) P /.test(text)) return text
  const lines = text.split('\n')
  const unfinished = new Map<string | undefined, number>()
  for (const [index, line] of lines.entries()) {
    const envelope = runtimeEnvelope(line)
    if (!envelope) continue
    const first = unfinished.get(envelope.stream) ?? index
    if (first !== index) {
      lines[first] += line.slice(envelope.prefix.length)
      lines[index] = envelope.prefix
    }
    if (envelope.isPartial) unfinished.set(envelope.stream, first)
    else unfinished.delete(envelope.stream)
  }
  return lines.join('\n')
}
