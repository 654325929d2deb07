import { Analysis } from '../../diagnosis/analysis.ts'
import { CAUSES, type CauseId } from '../../diagnosis/causes/index.ts'
import { diagnosisOf } from '../../diagnosis/failure.ts'
import { cleanLine, GH_COLUMNS } from '../../logs/clean.ts'
import type { Diagnosis, EvidenceLine } from '../../model/diagnosis.ts'

/** act runs jobs side by side, and starts each line with `[workflow/job]` and a bar or a picture. */
const ACT_LABEL = /^\[([^\]/]{1,100}\/[^\]]{1,100}?) {0,200}\] {1,20}(?:\||\p{Extended_Pictographic})/u
const CANCELLED = /operation was cancell?ed|strategy configuration was cancell?ed|run was cancell?ed/
const OWN_LINK = /\/docs\/causes\.md#([a-z\d-]{1,60})$/
const MAX_ANNOTATION_LINES = 30

/** The job that a line names, in a log that holds several. */
export function jobOfLine(line: string): string | undefined {
  if (line.includes('\t')) return GH_COLUMNS.exec(line)?.[1] ?? ACT_LABEL.exec(line)?.[1]
  return line.startsWith('[') ? ACT_LABEL.exec(line)?.[1] : undefined
}

export function isNamed({ cause }: Diagnosis): boolean {
  return cause !== 'unknown' && cause !== 'none'
}

/** The log of one CI job: what it shows of kind, and how the runner says that the job ended. */
export class JobLog {
  /** A runner wrote it. */
  fromRunner = false
  ending: 'failed' | 'cancelled' | undefined
  private readonly analysis = new Analysis()
  private annotation: EvidenceLine[] | undefined
  private ownDiagnosis: Diagnosis | undefined

  /** Returns the sink for the lines of one of its files. */
  file(path: string): (line: string, index: number) => void {
    const analyse = this.analysis.file(path)
    return (line, index) => {
      analyse(line, index)
      if (line.includes('##[')) this.readMarker(line)
      if (this.annotation) this.readAnnotation(this.annotation, { file: path, line: index + 1, text: cleanLine(line) })
    }
  }

  conclude(): Diagnosis {
    const found = this.analysis.conclude()
    if (!isNamed(found)) return this.ownDiagnosis ?? found
    return found.cause === this.ownDiagnosis?.cause ? { ...found, fix: this.ownDiagnosis.fix } : found
  }

  private readMarker(line: string): void {
    this.fromRunner = true
    const isError = line.includes('##[error]')
    this.annotation = isError ? [] : undefined
    if (isError && this.ending !== 'failed') this.ending = CANCELLED.test(line) ? 'cancelled' : 'failed'
  }

  /** The action's own error names causes that kind's output cannot show, such as a check that failed before it ran. */
  private readAnnotation(lines: EvidenceLine[], line: EvidenceLine): void {
    const cause = OWN_LINK.exec(line.text)?.[1]
    if (cause === undefined && lines.length < MAX_ANNOTATION_LINES) return void lines.push(line)
    this.annotation = undefined
    const [, detail] = lines
    if (!detail || !cause || cause === 'unknown' || !Object.hasOwn(CAUSES, cause)) return
    const fix = lines.find(({ text }) => text.startsWith('Fix: '))?.text.slice('Fix: '.length)
    this.ownDiagnosis = diagnosisOf(cause as CauseId, detail.text, { evidence: [detail], ...(fix && { fix }) })
  }
}
