import type { Situation } from './causes/cause.ts'
import { explained } from './explained.ts'
import type { Outage } from './health.ts'
import type { Match } from './matches.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { unexplained } from './unexplained.ts'

/** It keeps dying of an error that nothing else which is still starting could cure. */
function isStuck({ lastWords, mayPass, alike, restarts }: Outage): boolean {
  if (mayPass) return false
  // A wrong option makes it return an error. A panic or a fatal line may come from a race.
  if (lastWords.source === 'kube-apiserver')
    return restarts >= 2 && /^(?:"command failed"|Error: )/.test(lastWords.message)
  // The tail of a wordy kubelet's log holds few deaths, but systemd has counted them all.
  return lastWords.source === 'kubelet' && (alike >= 5 || (alike >= 2 && restarts >= 10))
}

/** It ended something: kind's run, or a component. Other lines were only logged along the way. */
function isDecisive({ line }: Match): boolean {
  return line.fatal || line.source === 'kind'
}

function rank(match: Match): number {
  return (match.signal.likely ? 2 : 0) + (isDecisive(match) ? 0 : 1)
}

/** The matches that the rest of the evidence does not contradict, the strongest first. */
function standing(matches: Match[], situation: Situation): Match[] {
  const inJournal = ({ line }: Match): number => Number(line.file.endsWith('journal.log'))
  return matches
    .filter(({ line, lastNumber }) => !line.fatal || !situation.health.recoveredFrom({ ...line, number: lastNumber }))
    .filter(({ signal, line }) => signal.holds?.(situation, line) ?? true)
    .sort((a, b) => rank(a) - rank(b) || a.order - b.order || inJournal(a) - inJournal(b))
}

/** Healthy clusters log errors all through their start, so a failure has to be shown before one is explained. */
function hasFailed(matches: Match[], outages: Outage[], { run, nodes }: Situation): boolean {
  if (run.failed || (run.seen && !run.succeeded) || nodes.any('stopped')) return true
  if (matches.some((match) => isDecisive(match) && !match.signal.likely)) return true
  // Under load, the scheduler and the controller manager lose their lease, exit, and come back.
  const lasting = outages.filter(({ lastWords }) => !/leader/i.test(lastWords.message))
  if (lasting.some(({ deaths }) => deaths > 1 || !run.succeeded)) return true
  if (run.succeeded) return false
  const telling = ({ signal, line }: Match): boolean => signal.alarming ?? !nodes.hasRegistered(line.node)
  return nodes.stalled().length > 0 || matches.some(telling)
}

/** The cause of the failure, or nothing when nothing failed. */
export function verdict(all: Match[], situation: Situation, presumed: boolean): Diagnosis | undefined {
  const matches = standing(all, situation)
  const outages = situation.health.outages()
  if (!presumed && !hasFailed(matches, outages, situation)) return undefined

  const [best, ...others] = matches
  const [outage] = outages
  if (!best) return unexplained(situation, outage)
  // A component that dies of something unknown is better evidence than a line that it has nothing to do with.
  const overshadowed = outage !== undefined && !outage.mayPass && !best.line.fatal
  if (overshadowed && best.signal.likely) return unexplained(situation, outage)
  const diagnosis = explained(best, others, situation)
  return overshadowed && !isDecisive(best) ? { ...diagnosis, confidence: 'likely' } : diagnosis
}

/** The cause, only when waiting longer cannot help. */
export function earlyVerdict(all: Match[], situation: Situation): Diagnosis | undefined {
  const matches = standing(all, situation)
  const doom = matches.find(({ signal, line, count }) => line.fatal && count >= (signal.hopelessAfter ?? Infinity))
  if (doom) return explained(doom, matches, situation)

  const stuck = situation.health.outages().find(isStuck)
  if (!stuck) return undefined
  const known = matches.find(
    ({ line }) => line.fatal && line.node === stuck.lastWords.node && line.source === stuck.lastWords.source,
  )
  return known ? explained(known, matches, situation) : unexplained(situation, stuck)
}
