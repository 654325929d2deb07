import { BoundedMap } from './bounded-map.ts'
import type { Signal } from './causes/cause.ts'
import { CAUSES, type CauseId } from './causes/index.ts'
import type { KindRun } from './kind-run.ts'
import { isWaitingForKubeadm } from './lines/last-words.ts'
import type { Line } from '../logs/line.ts'
import { quotesNodeLog } from '../logs/message.ts'
import { PhraseIndex } from './phrase-index.ts'
import { kept, unescaped } from './quote.ts'

interface Rule {
  cause: CauseId
  signal: Signal
  /** The rule's place in the table, where causes come before their symptoms. */
  order: number
}

/** A signal, as one file shows it. */
export interface Match extends Rule {
  line: Line
  /** The number of the last line that matched. */
  lastNumber: number
  count: number
  subject: string | undefined
}

/** The signal as its `alsoFrom` print it. Healthy nodes log many errors, so there it takes an unhealthy node. */
function fromOthers(signal: Signal): Signal[] {
  if (!signal.alsoFrom) return []
  const holds: Signal['holds'] = (situation, line) =>
    (line.fatal || !situation.nodes.hasRegistered(line.node)) && (signal.holds?.(situation, line) ?? true)
  const during: Signal['during'] = (_, line) => line.source !== 'kind'
  return [{ ...signal, from: signal.alsoFrom, during, holds, likely: true, hopelessAfter: undefined }]
}

const RULES: Rule[] = Object.entries(CAUSES)
  .flatMap(([cause, { signals = [] }]) =>
    [...signals, ...signals.flatMap(fromOthers)].map((signal) => ({ cause: cause as CauseId, signal })),
  )
  .map((rule, order) => ({ ...rule, order }))

export const SIGNALS = new PhraseIndex(
  RULES.flatMap((rule) => {
    const [shows, clears] = [
      { rule, clears: false },
      { rule, clears: true },
    ]
    return [
      ...rule.signal.phrases.map((phrase) => [phrase, shows] as const),
      ...(rule.signal.clearedBy ?? []).map((phrase) => [phrase, clears] as const),
    ]
  }),
)

/** Podman quotes its mirrors' answers before that of the registry, which alone decides. */
const MIRRORS_ANSWERS = /\(Mirrors also failed: .{1,4000}\]\): /

function speaksOfAnything({ from }: Signal): boolean {
  return from?.includes('kind') ?? true
}

function applies(signal: Signal, line: Line, run: KindRun): boolean {
  // kind's output may have any log pasted into it, and an unnamed component may be any of them.
  const anyWriter = line.source === 'kind' || (line.source === 'component' && !signal.from?.includes('kind'))
  if (signal.from && !anyWriter && !signal.from.includes(line.source)) return false
  if (signal.dying && !line.fatal) return false
  // Until a node has booted, "Error: " is the engine's or kind's, and no component's. In a later step it is any tool's.
  if (signal.dying && line.source === 'kind' && ((run.stage && run.beforeBoot) || run.stepEnded)) return false
  // A later step may print a node's log. What else it prints is about its own work.
  if (line.source === 'kind' && run.stepEnded && speaksOfAnything(signal) && !quotesNodeLog(line.text)) return false
  return signal.during?.(run, line) ?? true
}

/** Collects the lines that show a signal from the table of causes. */
export class Matches {
  private readonly found = new BoundedMap<Match>()

  read(line: Line, run: KindRun): void {
    for (const { rule, clears } of SIGNALS.find(line.message.replace(MIRRORS_ANSWERS, ''))) {
      if (clears) for (const fatal of [false, true]) this.found.delete(`${rule.order} ${fatal} ${line.file}`)
      else if (applies(rule.signal, line, run)) this.addMatch(rule, line)
    }
  }

  forget(unwanted: (line: Line) => boolean): void {
    for (const [key, { line }] of this.found) if (unwanted(line)) this.found.delete(key)
  }

  all(): Match[] {
    return [...this.found.values()].filter(({ signal, count }) => count >= (signal.times ?? 1))
  }

  private addMatch(rule: Rule, line: Line): void {
    const { signal } = rule
    const message = unescaped(line.message)
    if (signal.with?.test(message) === false || signal.unless?.test(message)) return
    if (line.fatal && isWaitingForKubeadm(message)) return
    const match = this.found.obtain(`${rule.order} ${line.fatal} ${line.file}`, () => {
      const subject = signal.subject?.exec(message)?.slice(1).find(Boolean)
      return { ...rule, line: kept(line), lastNumber: 0, count: 0, subject: structuredClone(subject) }
    })
    match.count++
    match.lastNumber = line.number
  }
}
