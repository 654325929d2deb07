import type { Situation } from './causes/cause.ts'
import { configLocation, refusedSetting } from './config-location.ts'
import { diagnosisOf } from './failure.ts'
import { fixFor } from './fix.ts'
import type { Outage } from './health/outage.ts'
import type { Match } from './matches.ts'
import { evidenceOf, quote, writerOf } from './quote.ts'
import { componentOf } from './unexplained.ts'
import type { Diagnosis, Stage } from '../model/diagnosis.ts'

const MAX_EVIDENCE = 4

function detailOf({ signal, line, subject }: Match, stage: Stage | undefined): string {
  const says = signal.says?.includes('{}') && !subject ? undefined : signal.says?.replace('{}', () => subject ?? '')
  if (line.source === 'kind' && signal.dying) return `A Kubernetes component fails: ${says ?? quote(line)}.`
  if (line.source === 'kind')
    return says
      ? `${says.charAt(0).toUpperCase()}${says.slice(1)}.`
      : `${stage === 'download' ? 'The download of a tool ended with' : "kind's output says"}: ${quote(line)}.`
  return `${writerOf(line)} ${line.fatal ? 'fails' : 'reports'}: ${says ?? quote(line)}.`
}

/** The diagnosis for the first match. The others add to its evidence where they agree with it, and so does what is down. */
export function explained(best: Match, others: Match[], situation: Situation, down?: Outage): Diagnosis {
  const { cause, signal, line, subject } = best
  const { facts, run } = situation
  // The journal repeats the kubelet's and containerd's logs, and a restart repeats the same error.
  const distinct = new Map<string, Match>()
  for (const match of [best, ...others]) {
    const key = `${match.line.node} ${match.line.source} ${match.order}`
    if (match.cause === cause && !distinct.has(key)) distinct.set(key, match)
  }
  const lines = [...distinct.values()].map((match) => match.line)
  const unquoted = down && !lines.some(({ source }) => source === down.lastWords.source) ? down.lastWords : undefined
  // A guess from kind's output comes with the words of the program that failed.
  const reason = (signal.likely || run.failedOutside) && line.source === 'kind' ? situation.reason.line : undefined
  const evidence = evidenceOf([line, unquoted, reason, ...lines]).slice(0, MAX_EVIDENCE)
  const component =
    run.stage === 'download'
      ? undefined
      : down?.lastWords.file === line.file
        ? down.component
        : componentOf(line, run.stage)
  const retryable = typeof signal.retryable === 'function' ? signal.retryable(subject, situation) : signal.retryable
  const source = facts.plan?.configSource
  const named = source && subject ? configLocation(source, subject, line.source) : undefined
  const words = [line.message, ...(signal.settings ?? [])].join(' ')
  const refuses = !subject && (line.fatal || cause === 'kubeadm-config-invalid')
  const config = named ?? (source && refuses ? refusedSetting(source, words, component) : undefined)
  const node = line.node ?? run.node

  return diagnosisOf(cause, detailOf(best, run.stage), {
    confidence: signal.likely ? 'likely' : 'certain',
    evidence,
    fix: fixFor(cause, situation, signal),
    ...(retryable !== undefined && { retryable }),
    ...(component && component !== 'component' && { component }),
    ...(node && { node }),
    ...(subject && { subject }),
    ...(config && { config }),
  })
}
