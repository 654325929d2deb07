import type { Situation } from './causes/cause.ts'
import { configLocation } from './config-location.ts'
import { diagnosisOf } from './failure.ts'
import type { Match } from './matches.ts'
import { evidenceOf, quote, writerOf } from './quote.ts'
import type { Diagnosis } from '../model/diagnosis.ts'

const MAX_EVIDENCE = 4

function detailOf({ signal, line, subject }: Match): string {
  const says = signal.says?.includes('{}') && !subject ? undefined : signal.says?.replace('{}', () => subject ?? '')
  if (line.source === 'kind' && signal.dying) return `A Kubernetes component fails: ${says ?? quote(line)}.`
  if (line.source === 'kind')
    return says ? `${says.charAt(0).toUpperCase()}${says.slice(1)}.` : `kind's output says: ${quote(line)}.`
  return `${writerOf(line)} ${line.fatal ? 'fails' : 'reports'}: ${says ?? quote(line)}.`
}

/** The diagnosis for the first match. The others add to its evidence where they agree with it. */
export function explained(best: Match, others: Match[], situation: Situation): Diagnosis {
  const { cause, signal, line, subject } = best
  const { facts, run } = situation
  // The journal repeats the kubelet's and containerd's logs, and a restart repeats the same error.
  const distinct = new Map<string, Match>()
  for (const match of [best, ...others]) {
    const key = `${match.line.node} ${match.line.source} ${match.order}`
    if (match.cause === cause && !distinct.has(key)) distinct.set(key, match)
  }
  const evidence = evidenceOf([...distinct.values()].map((match) => match.line)).slice(0, MAX_EVIDENCE)
  const retryable = typeof signal.retryable === 'function' ? signal.retryable(subject, situation) : signal.retryable
  const source = facts.plan?.configSource
  const config = source && subject ? configLocation(source, subject, line.source) : undefined
  const node = line.node ?? run.node

  return diagnosisOf(cause, detailOf(best), {
    confidence: signal.likely ? 'likely' : 'certain',
    evidence,
    ...(signal.fix && { fix: signal.fix }),
    ...(retryable !== undefined && { retryable }),
    ...(node && { node }),
    ...(subject && { subject }),
    ...(config && { config }),
  })
}
