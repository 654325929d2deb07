import { remarksOn } from '../../findings/describe.ts'
import type { Diagnosis } from '../../model/diagnosis.ts'
import type { WordedFinding } from '../../model/finding.ts'
import { configPlace, whatFailed } from '../summary/annotation.ts'
import { sourceAt } from '../summary/links.ts'
import type { Card } from './model.ts'

export function cardOfFinding(finding: WordedFinding, filesUrl: string | undefined): Card {
  const { title, object, objects, message, quotes, fix, lastLines, backgroundBecause, source } = finding
  const { affected = [], evidence = [], reported = [], possibleSources = [] } = finding
  return {
    title,
    object,
    remark: remarksOn(finding).trim() || undefined,
    backgroundBecause,
    detail: message,
    quotes,
    lastLines,
    evidence,
    reported,
    sources: (source ? [source] : possibleSources).map((place) => sourceAt(place, filesUrl)),
    fix,
    notes: { heading: 'Also affected', items: affected, hasQuotes: true },
    about: objects,
  }
}

export function cardOfDiagnosis(diagnosis: Diagnosis): Card {
  const { cause, confidence, title, detail, fix, evidence, suspects, config } = diagnosis
  const sentences = [detail, whatFailed(diagnosis), config && `It comes from ${configPlace(config)}.`]
  return {
    title,
    object: cause,
    remark: confidence === 'likely' && cause !== 'unknown' ? '(likely, not certain)' : undefined,
    detail: sentences.filter(Boolean).join(' '),
    quotes: evidence.map(({ text }) => text),
    lastLines: [],
    evidence,
    reported: [],
    sources: [],
    fix,
    notes: { heading: 'Also suspect', items: suspects },
    about: [],
  }
}
