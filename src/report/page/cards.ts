import { pastnessOf, titleOf } from '../../findings/describe.ts'
import type { Diagnosis, Finding } from '../../model/diagnosis.ts'
import { configPlace, whatFailed } from '../summary/annotation.ts'
import type { Card } from './model.ts'

export function cardOfFinding(finding: Finding): Card {
  const { object, detail, fix, lastLines, until, affected = [], evidence = [] } = finding
  const [ours = '', ...said] = detail.split('\n')
  const quoted = [...said, ...lastLines]
  return {
    title: titleOf(finding),
    object,
    remark: pastnessOf(finding),
    isPast: until !== undefined,
    detail: ours,
    quoted,
    evidence: evidence.map((line) => (quoted.length > 0 ? { file: line.file, line: line.line } : line)),
    fix,
    notes: { heading: 'Also affected', items: affected },
    about: [object, ...affected].map((line) => line.replace(/(?: \(|: ).*/s, '')),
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
