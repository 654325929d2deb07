import { printable } from '../../base/text.ts'
import type { Redact } from '../../redact/redact.ts'
import { withSplitLinesJoined } from '../../logs/envelope.ts'
import type { Stretch } from './model.ts'

export interface Redaction {
  redact: Redact
  /** The logs have been through it already. */
  isDone: boolean
}

export const MAX_SHOWN_LENGTH = 4000
/** A browser spends more on a line than on its text. */
const COST_OF_A_LINE = 40
const LEAST_COST_BETWEEN_CUTS = 100_000
const LINES_AROUND_CITED = 20
/** Redacted with the lines beside them, and then dropped: a key that a cut split would not be recognised. */
const MARGIN_LINES = 120

function costOf(line = ''): number {
  return Math.min(line.length, MAX_SHOWN_LENGTH) + COST_OF_A_LINE
}

function around(lines: number[], reach: number): Set<number> {
  return new Set(lines.flatMap((line) => Array.from({ length: 2 * reach + 1 }, (_, step) => line - reach + step)))
}

function stretchesOf(numbered: Iterable<[number, string]>): Stretch[] {
  const stretches: Stretch[] = []
  for (const [number, line] of numbered) {
    const last = stretches.at(-1)
    if (last && last.first + last.lines.length === number) last.lines.push(line)
    else stretches.push({ first: number, lines: [line] })
  }
  return stretches
}

function fitToShow(lines: string[], { redact, isDone }: Redaction): string[] {
  const redacted = isDone ? lines : redact(withSplitLinesJoined(lines.join('\n'))).split('\n')
  const plain = redacted.map((line) => printable(line.replace(/\r$/, '')).replaceAll('\n', ' '))
  // A colour code may have split a secret.
  const safe = plain.some((line, index) => line !== redacted[index]) ? redact(plain.join('\n')).split('\n') : plain
  return safe.map((line) => (line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH)} […]` : line))
}

/** What is kept first when a log does not fit. */
const [DURING_FAILURE, HEAD, TAIL] = [0, 1, 2]

interface HeldLine {
  number: number
  text: string
  rank: number
  /** The line is held only as a margin. Its own margin is gone, so it must not be chosen later. */
  isCut?: boolean
}

export interface Wanted {
  /** In characters. */
  allowance: number
  cited: number[]
  isDuringFailure: (line: string) => boolean
}

/** Of a log of any size: the lines around the cited ones, and within the allowance the failure's, the first and the last. */
export class Excerpt {
  count = 0
  /** What the failure's lines would cost in all. */
  costOfFailure = 0
  hasCutFailure = false
  private held: HeldLine[] = []
  private cost = 0
  private costSinceCut = 0

  constructor(
    private readonly wanted: Wanted,
    private readonly redaction: Redaction,
  ) {}

  read(text: string): void {
    this.cost += costOf(text)
    this.costSinceCut += costOf(text)
    const rank = this.rankOf(text)
    if (rank === DURING_FAILURE) this.costOfFailure += costOf(text)
    this.held.push({ number: ++this.count, text, rank })
    if (this.costSinceCut > Math.max(this.wanted.allowance, LEAST_COST_BETWEEN_CUTS)) this.cut()
  }

  stretches(): Stretch[] {
    const chosen = this.cut()
    const numbered = stretchesOf(this.held.map(({ number, text }) => [number, text])).flatMap(({ first, lines }) =>
      fitToShow(lines, this.redaction).map((line, index): [number, string] => [first + index, line]),
    )
    return stretchesOf(numbered.filter(([number]) => chosen.has(number)))
  }

  private rankOf(text: string): number {
    if (this.wanted.isDuringFailure(text)) return DURING_FAILURE
    return this.cost <= this.wanted.allowance / 4 ? HEAD : TAIL
  }

  private choose(): Set<number> {
    let room = this.wanted.allowance
    const ranked = this.held.filter(({ isCut }) => !isCut)
    ranked.sort((a, b) => a.rank - b.rank || (a.rank === HEAD ? a.number - b.number : b.number - a.number))
    const chosen = around(this.wanted.cited, LINES_AROUND_CITED).add(this.count)
    for (const { number, text, rank } of ranked) {
      room -= costOf(text)
      if (room < 0) {
        this.hasCutFailure ||= rank === DURING_FAILURE
        break
      }
      chosen.add(number)
      // The lines next to the failure's show that none of those is missing.
      if (rank === DURING_FAILURE) chosen.add(number - 1).add(number + 1)
    }
    return chosen
  }

  /** Drops all but the chosen lines and their margins, and returns the numbers of the chosen. */
  private cut(): Set<number> {
    const chosen = this.choose()
    const edges = [...chosen].filter((number) => !chosen.has(number - 1) || !chosen.has(number + 1))
    const margins = around(edges, this.redaction.isDone ? 0 : MARGIN_LINES)
    this.held = this.held.filter(({ number }) => chosen.has(number) || margins.has(number))
    for (const line of this.held) line.isCut = !chosen.has(line.number)
    this.costSinceCut = 0
    return chosen
  }
}
