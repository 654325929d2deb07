import { causeUrl } from '../../diagnosis/docs-link.ts'
import type { ConfigLocation, Diagnosis } from '../../model/diagnosis.ts'
import { DOING } from '../../diagnosis/unexplained.ts'
import { clip } from '../../base/text.ts'

const MAX_EVIDENCE_LINES = 10

export function configPlace({ file, line }: ConfigLocation): string {
  return file ? `\`${file}\`, line ${line}` : `line ${line} of the inline config`
}

/** The stage, the component and the node, as far as they are known. */
export function whatFailed({ stage, component, node }: Diagnosis): string | undefined {
  if (!stage && !component && !node) return undefined
  const who = component ? `\`${component}\`` : 'It'
  return `${who} failed${node ? ` on \`${node}\`` : ''}${stage ? ` ${DOING[stage]}` : ''}.`
}

/** The runner cuts a message at 4096 characters, so each part is clipped and the fix and the link always fit. */
export function annotationText(diagnosis: Diagnosis): string {
  const { cause, title, detail, fix, config, evidence } = diagnosis
  const [first] = evidence
  const lines = [
    clip(title, 150),
    clip(detail, 1400),
    clip(whatFailed(diagnosis) ?? '', 200),
    first && `${clip(first.file, 200)}:${first.line}: ${clip(first.text, 600)}`,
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
