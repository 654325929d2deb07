import { causeUrl } from '../../diagnosis/docs-link.ts'
import type { ConfigLocation, Diagnosis } from '../../model/diagnosis.ts'
import { clip } from '../../base/text.ts'

const MAX_EVIDENCE_LINES = 10

export function configPlace({ file, line }: ConfigLocation): string {
  return file ? `\`${file}\`, line ${line}` : `line ${line} of the inline config`
}

/** The runner cuts a message at 4096 characters, so each part is clipped and the fix and the link always fit. */
export function annotationText({ cause, title, detail, fix, config }: Diagnosis): string {
  const lines = [
    clip(title, 150),
    clip(detail, 2400),
    config && clip(`It comes from ${configPlace(config)}.`, 200),
    fix && `Fix: ${clip(fix, 1000)}`,
    causeUrl(cause),
  ]
  return lines.filter(Boolean).join('\n')
}

/** For the step's log, above the annotation. */
export function evidenceLines({ evidence, suspects }: Diagnosis): string[] {
  return [
    ...evidence.slice(0, MAX_EVIDENCE_LINES).map(({ file, line, text }) => clip(`${file}:${line}: ${text}`, 1000)),
    ...suspects.map((suspect) => clip(`Suspect: ${suspect}`, 1000)),
  ]
}
