// The last pass: turns a cause and its symptoms into what people read.
import { isPod, nameOf, type Runner } from '../model/cluster-state.ts'
import { nameOfRef, type WordedFinding } from '../model/finding.ts'
import { advised } from './advice.ts'
import type { Finding, Wording } from './finding.ts'
import { PROBLEMS } from './problems.ts'
import type { Demotion, RankedGroup } from './rank.ts'
import { quoted } from './words.ts'

const MAX_AFFECTED = 20
const MAX_OBJECTS = 100

const DEMOTIONS: Record<Demotion, string> = {
  'in-green-run': 'the last green run had it too',
  provoked: 'it came and went during a test that passed',
  'ended-before': 'it ended before the failure began',
  'began-after': 'it began after the last failed test',
  'other-namespace': 'it is in the namespace of a test that passed',
  'tests-passed': 'every test passed in spite of it',
  'start-up': 'it only waited for another program to start, and has run since',
  unused: 'it is common in clusters whose tests pass, and no failed test names it',
}

function objectOf({ ref, podCount = 1 }: Finding): string {
  return podCount > 1 ? `${ref.workload} (${podCount} pods)` : nameOfRef(ref)
}

function withFailedJob(message: string, { failedJob }: Finding): string {
  if (!failedJob) return message
  const end = failedJob.reason === 'BackoffLimitExceeded' ? 'ran out of tries' : 'failed'
  const how = message.charAt(0).toLowerCase() + message.slice(1)
  return `Job ${quoted(failedJob.name)} ${end} (${failedJob.reason}): ${how}`
}

function affectedBy({ cause, symptoms }: RankedGroup, wordingOf: (finding: Finding) => Wording): string[] | undefined {
  // A finding about several pods is already named after their workload.
  const workload = (cause.podCount ?? 1) > 1 ? cause.ref.workload : undefined
  const repeatsCause = ({ onlyAsSymptom, ref, quotes: [quote] }: Finding): boolean =>
    onlyAsSymptom
      ? nameOfRef(ref) === workload
      : ref.name === cause.ref.name &&
        !!ref.workload &&
        quote?.text === cause.quotes[0]?.text &&
        ref.container === cause.ref.container
  const others = symptoms.filter((symptom) => !repeatsCause(symptom))
  const lines = others.slice(0, MAX_AFFECTED).map((other) => {
    const message = withFailedJob(wordingOf(other).message, other)
    return `${objectOf(other)}${other.gone && !cause.gone ? ' (gone)' : ''}: ${message}`
  })
  if (others.length > MAX_AFFECTED) lines.push(`and ${others.length - MAX_AFFECTED} more`)
  return lines.length > 0 ? lines : undefined
}

function objectsOf({ cause, symptoms }: RankedGroup): string[] {
  const names = [cause, ...symptoms].flatMap(({ ref, covers }) => [
    nameOfRef(ref),
    ...covers.flatMap((object) => (isPod(object) ? [nameOf(object), object.workload] : nameOf(object))),
  ])
  return [...new Set(names)].slice(0, MAX_OBJECTS)
}

/** `wordingOf` asks the rule that found it. */
export function worded(group: RankedGroup, wordingOf: (finding: Finding) => Wording, runner: Runner): WordedFinding {
  const { cause: finding, demotion, isNew } = group
  const { problem, ref, key, since, until, gone, cause, field, stackTrace, lastLines = [] } = finding
  const wording = advised(wordingOf(finding), finding, runner)
  const { title = PROBLEMS[problem].title, fix = '', quotes = [] } = wording
  const message = withFailedJob(wording.message, finding)
  const evidence = finding.quotes.flatMap(({ text, file, line }) => (file && line ? { file, line, text } : []))
  const reported = finding.quotes.flatMap(({ text, file, line }) => (file && line ? [] : text))
  return {
    problem,
    relevance: demotion ? 'background' : 'likely',
    backgroundBecause: demotion && DEMOTIONS[demotion],
    isNew,
    title,
    object: objectOf(finding),
    detail: [message, ...quotes].join('\n'),
    fix,
    message,
    quotes,
    lastLines,
    affected: affectedBy(group, wordingOf),
    evidence: evidence.length > 0 ? evidence : undefined,
    reported: reported.length > 0 ? reported : undefined,
    ...{ cause, since, until, gone, ref, key, field, stackTrace },
    objects: objectsOf(group),
  }
}
