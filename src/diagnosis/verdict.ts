import type { Diagnosis } from '../model/diagnosis.ts'
import type { Situation } from './causes/cause.ts'
import type { CauseId } from './causes/index.ts'
import { explained } from './explained.ts'
import type { Outage } from './health/outage.ts'
import type { Match } from './matches.ts'
import { unexplained } from './unexplained.ts'

/** What can fail a download or `kind load`. The other causes' words mean something else there. */
const CAUSES_OUTSIDE_CREATION: CauseId[] = [
  'download-failed',
  'checksum-mismatch',
  'image-load-failed',
  'image-incompatible',
  'disk-full',
  'runtime-unavailable',
]

/** The matched line ended kind's run or a component. Other lines were only logged along the way. */
function isDecisive({ line }: Match): boolean {
  return line.fatal || line.source === 'kind'
}

function rank(match: Match): number {
  return (match.signal.likely ? 2 : 0) + (isDecisive(match) ? 0 : 1)
}

/** The rule has recognised what this component fails of. */
function explains({ line, lastNumber }: Match, { component, lastWords }: Outage): boolean {
  return (line.fatal && line.source === component) || (line.file === lastWords.file && lastNumber === lastWords.number)
}

/** The matches that the rest of the evidence does not contradict, the strongest first. */
function uncontradicted(matches: Match[], situation: Situation): Match[] {
  const inJournal = ({ line }: Match): number => Number(line.file.endsWith('journal.log'))
  return matches
    .filter(({ cause }) => !situation.run.failedOutside || CAUSES_OUTSIDE_CREATION.includes(cause))
    .filter(({ line, lastNumber }) => !line.fatal || !situation.health.recoveredFrom({ ...line, number: lastNumber }))
    .filter(({ signal, line }) => signal.holds?.(situation, line) ?? true)
    .sort((a, b) => rank(a) - rank(b) || a.order - b.order || inJournal(a) - inJournal(b))
}

/** Whether the cluster that was asked for needs the component that is down. */
function isRequired({ component }: Outage, { facts: { plan } }: Situation): boolean {
  if (!['kube-proxy', 'cni', 'coredns'].includes(component) || !plan) return true
  return plan.waitMs !== 0 && (component === 'kube-proxy' || !plan.config.networking?.disableDefaultCNI)
}

function outagesOf(situation: Situation): Outage[] {
  return situation.health.outages().filter((outage) => isRequired(outage, situation))
}

/** Healthy clusters log errors all through their start, so a failure has to be shown before one is explained. */
function hasFailed(matches: Match[], outages: Outage[], { run, nodes }: Situation): boolean {
  if (run.failed || (run.seen && !run.succeeded) || nodes.any('stopped')) return true
  if (matches.some((match) => isDecisive(match) && !match.signal.likely)) return true
  if (outages.some(({ stuck }) => stuck)) return true
  // Under load, the scheduler and the controller manager lose their lease, exit, and come back.
  const lasting = outages.filter(({ how, lastWords }) => how === 'exited' && !/leader/i.test(lastWords.message))
  if (lasting.some(({ times }) => times > 1 || !run.succeeded)) return true
  if (run.succeeded) return false
  const telling = ({ signal, line }: Match): boolean => signal.alarming ?? !nodes.hasRegistered(line.node)
  return nodes.stalled().length > 0 || matches.some(telling)
}

/** The component that is down says where the failure is. The table adds its name and its fix, where it can. */
function judged(matches: Match[], [outage]: Outage[], situation: Situation): Diagnosis {
  const culprit = outage?.mayPass === false ? outage : undefined
  // A guess that has nothing to do with the component that is down is worth less than that component's own words.
  const [best, ...others] = matches.filter((match) => !culprit || !match.signal.likely || explains(match, culprit))
  if (!best) return unexplained(situation, outage)
  const diagnosis = explained(best, others, situation, culprit)
  const isUnrelated = culprit && !isDecisive(best) && !explains(best, culprit)
  return { ...diagnosis, ...(isUnrelated && { confidence: 'likely' }), ...(culprit?.stuck && { retryable: false }) }
}

/** The cause of the failure, or nothing when nothing failed. */
export function verdict(all: Match[], situation: Situation, presumed: boolean): Diagnosis | undefined {
  const matches = uncontradicted(all, situation)
  const outages = outagesOf(situation)
  return presumed || hasFailed(matches, outages, situation) ? judged(matches, outages, situation) : undefined
}

/** A match counts within one file, and each run of a container has a file of its own. */
function crashesWith({ line, count }: Match, { times }: Outage): number {
  return line.time ? times : count
}

/** The cause, only when waiting longer cannot help. */
export function earlyVerdict(all: Match[], situation: Situation): Diagnosis | undefined {
  const matches = uncontradicted(all, situation)
  const hopeless = matches.find(
    ({ signal, line, count }) => (line.fatal || signal.outlived) && count >= (signal.hopelessAfter ?? Infinity),
  )
  if (hopeless) return explained(hopeless, matches, situation)

  const outages = outagesOf(situation)
  // A rule may know that an error passes after a few more tries.
  const mayYetPass = (outage: Outage): boolean =>
    matches.some((match) => explains(match, outage) && crashesWith(match, outage) < (match.signal.hopelessAfter ?? 0))
  const lost =
    outages.some((outage) => outage.stuck && !mayYetPass(outage)) ||
    situation.nodes.stalled().some(({ problem }) => problem === 'no-room')
  return lost ? judged(matches, outages, situation) : undefined
}
