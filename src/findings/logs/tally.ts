import type { LogLine, Repeated } from '../../model/cluster-state.ts'

/** Counts lines that say the same. It keeps the kinds that were seen last, so its memory is flat. */
export class Tally<T extends LogLine = LogLine> {
  private readonly seen = new Map<string, T & Repeated>()

  constructor(private readonly limit: number) {}

  add(key: string, line: T): void {
    const known = this.seen.get(key)
    this.seen.delete(key)
    this.seen.set(key, { ...(known ?? line), count: (known?.count ?? 0) + 1, lastAt: line.at })
    if (this.seen.size > this.limit) this.seen.delete(this.seen.keys().next().value as string)
  }

  /** The one seen last comes last. */
  all(): (T & Repeated)[] {
    return [...this.seen.values()]
  }
}
