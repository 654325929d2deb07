import type { Log } from './log.ts'

interface Span {
  name: string
  startMs: number
  endMs: number
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`.padStart(9)
}

/** Where the step's time went. Times count from the start of the process, and phases may overlap. */
export class Timeline {
  private readonly spans: Span[] = [{ name: 'load the action', startMs: 0, endMs: performance.now() }]

  /** Returns the function that ends the phase. */
  start(name: string): () => void {
    const startMs = performance.now()
    return () => this.spans.push({ name, startMs, endMs: performance.now() })
  }

  async measure<T>(name: string, work: () => Promise<T>): Promise<T> {
    const end = this.start(name)
    try {
      return await work()
    } finally {
      end()
    }
  }

  render(): string {
    const rows = this.spans
      .toSorted((a, b) => a.startMs - b.startMs)
      .map(({ name, startMs, endMs }) => `${seconds(startMs)} ${seconds(endMs - startMs)}  ${name}`)
    const total = `${''.padStart(9)} ${seconds(performance.now())}  total`
    return ['     from      took  phase', ...rows, total].join('\n')
  }
}

/** Ends the log's last phase, so that the outcome stands below the timings and is never folded away. */
export function showTimings({ log, timeline }: { log: Log; timeline: Timeline }): void {
  log.phase?.('Where the time went')
  log.info(timeline.render())
  log.phase?.()
}
