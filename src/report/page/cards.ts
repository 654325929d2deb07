import { pastnessOf } from '../../findings/describe.ts'
import type { Diagnosis } from '../../model/diagnosis.ts'
import type { WordedFinding } from '../../model/finding.ts'
import { configPlace, whatFailed } from '../summary/annotation.ts'
import type { Card } from './model.ts'

export function cardOfFinding(finding: WordedFinding): Card {
  const { title, object, objects, message, quotes, fix, lastLines, until, affected = [], evidence = [] } = finding
  const quoted = [...quotes, ...lastLines]
  return {
    title,
    object,
    remark: pastnessOf(finding),
    isPast: until !== undefined,
    detail: message,
    quoted,
    evidence: evidence.map((line) => (quoted.length > 0 ? { file: line.file, line: line.line } : line)),
    fix,
    notes: { heading: 'Also affected', items: affected },
    about: objects,
  }
}

export function cardOfDiagnosis(diagnosis: Diagnosis): Card {
  const { cause, confidence, title, detail, fix, evidence, suspects, config } = diagnosis
  const sentences = [detail, whatFailed(diagnosis), config && `It comes from ${configPlace(config)}.`]
  return {
    title,
    object: cause,
    remark: confidence === 'likely' && cause !== 'unknown' ? 'likely, not certain' : undefined,
    detail: sentences.filter(Boolean).join(' '),
    quoted: [],
    evidence,
    fix,
    notes: { heading: 'Also suspect', items: suspects },
    about: [],
  }
}
