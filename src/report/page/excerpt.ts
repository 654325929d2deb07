import { printable } from '../../base/text.ts'
import type { Redact } from '../../redact/redact.ts'
import { withSplitLinesJoined } from '../../logs/envelope.ts'
import type { Stretch } from './model.ts'

export interface Redaction {
  redact: Redact
  /** The logs have been through it already. */
  isDone: boolean
}

const MAX_SHOWN_LENGTH = 4000
/** A browser spends more on a line than on its text. */
const COST_OF_A_LINE = 40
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

/** Of a log of any size: its start and its end, within `allowance` characters, and the lines around the cited ones. */
export class Excerpt {
  count = 0
  private readonly held = new Map<number, string>()
  private readonly margin: number
  private readonly nearCited: Set<number>
  private lastOfHead = 0
  private firstOfTail = 1
  private cost = 0

  constructor(
    private readonly allowance: number,
    private readonly cited: number[],
    private readonly redaction: Redaction,
  ) {
    this.margin = redaction.isDone ? 0 : MARGIN_LINES
    this.nearCited = around(cited, LINES_AROUND_CITED + this.margin)
  }

  read(line: string): void {
    this.held.set(++this.count, line)
    this.cost += costOf(line)
    if (this.firstOfTail === this.count && this.cost <= this.allowance / 4) this.lastOfHead = this.firstOfTail++
    while (this.cost > this.allowance && this.firstOfTail < this.count) {
      this.cost -= costOf(this.held.get(this.firstOfTail))
      const passed = this.firstOfTail++ - this.margin
      if (passed > this.lastOfHead + this.margin && !this.nearCited.has(passed)) this.held.delete(passed)
    }
  }

  stretches(): Stretch[] {
    const cited = around(this.cited, LINES_AROUND_CITED)
    const numbered = stretchesOf(this.held).flatMap(({ first, lines }) =>
      fitToShow(lines, this.redaction).map((line, index): [number, string] => [first + index, line]),
    )
    return stretchesOf(numbered.filter(([at]) => at <= this.lastOfHead || at >= this.firstOfTail || cited.has(at)))
  }
}
