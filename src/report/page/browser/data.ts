// What the page holds. Logs are parsed at first use, which keeps the page quick to open.
import { isContinuation, ERROR, severityOf } from '../../../findings/logs/severity.ts'
import { type ParsedLine, parseLine } from '../../../logs/parse.ts'
import { type PodLog, podLogOf } from '../../../logs/pod-log.ts'
import type { LogSummary, PageData, Row, Stretch } from '../model.ts'
import { timeOfLogged } from '../times.ts'

export type Level = 'info' | 'warning' | 'error'

export interface Line {
  log: Log
  number: number
  text: string
  at: number | undefined
}

export const page = JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData

const rowsByLog = new Map(page.rows.flatMap((row) => row.logs.map((file) => [file, row])))

/** A line of a stack trace has the level of the line before it. */
function levelsOf(lines: Line[]): Map<Line, Level> {
  let previous: { text: string; level: Level } = { text: '', level: 'info' }
  function levelOf(text: string, stated: ParsedLine['level']): Level {
    if (severityOf(text, stated) >= ERROR || text.startsWith('Traceback (')) return 'error'
    if (stated) return stated === 'warning' ? stated : 'info'
    // Python names the exception after the frames.
    const endsTrace = /^\s/.test(previous.text) && /^[\w.]{1,200}(?::|$)/.test(text)
    return text === '' || endsTrace || isContinuation(text) ? previous.level : 'info'
  }
  return new Map(
    lines.map((line) => {
      const { text, level } = parseLine(line.text)
      previous = { text, level: levelOf(text, level) }
      return [line, previous.level]
    }),
  )
}

export class Log {
  readonly file: string
  readonly pod: PodLog | undefined
  readonly row: Row | undefined
  /** Without the folders that say nothing to a reader: `shop/web-0/app/1.log`. */
  readonly name: string
  private parsed?: Line[]
  private levels?: Map<Line, Level>

  constructor(
    readonly summary: LogSummary,
    private readonly json: Element | undefined,
  ) {
    const pod = podLogOf(summary.file)
    this.file = summary.file
    this.pod = pod?.pod ? pod : undefined
    this.row = rowsByLog.get(this.file)
    const folders = this.pod && [...this.pod.node.split('/').slice(0, -1), this.pod.namespace, this.pod.pod]
    this.name = folders ? [...folders, ...this.file.split('/').slice(-2)].join('/') : this.file
  }

  get lines(): Line[] {
    return (this.parsed ??= (JSON.parse(this.json?.textContent ?? '[]') as Stretch[]).flatMap(({ first, lines }) =>
      lines.map((text, index) => ({ log: this, number: first + index, text, at: timeOfLogged(text, page.near) })),
    ))
  }

  /** A node's or Kubernetes' own log, which speaks of objects in every namespace. */
  get isOfSystem(): boolean {
    return !this.pod || this.pod.namespace === 'kube-system'
  }

  levelOf(line: Line): Level {
    this.levels ??= levelsOf(this.lines)
    return this.levels.get(line) ?? 'info'
  }
}

const elements = document.querySelectorAll('script.log')
export const logs = page.logs.map((summary, index) => new Log(summary, elements[index]))
const logsByFile = new Map(logs.map((log) => [log.file, log]))

export function logNamed(file: string | undefined): Log | undefined {
  return logsByFile.get(file ?? '')
}

export function rowWithId(id: string | undefined): Row | undefined {
  return page.rows.find((row) => row.id === id)
}
