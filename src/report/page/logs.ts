// Chooses the logs that go into the page, and how much of each.
import { isDenied, readLines } from '../../artifact/read/diagnose.ts'
import type { Entry } from '../../artifact/read/entries.ts'
import { isText } from '../../artifact/read/layout.ts'
import { isKnownByName } from '../../artifact/write/node-files.ts'
import { copyTest, type PodLog, podLogOf } from '../../logs/pod-log.ts'
import { Excerpt, MAX_SHOWN_LENGTH, type Redaction, type Wanted } from './excerpt.ts'
import { embedded } from './html.ts'
import type { LogSummary, Place, Span, Stage } from './model.ts'
import { StageReader } from './stages.ts'
import { timeOfLogged } from './times.ts'

export const MAX_LOG_BYTES = 10 * 1024 * 1024
const MAX_CHARACTERS_OF_A_LOG = 1024 * 1024
/** The rest is for the first and last lines of every log, and for what JSON adds. */
const MAX_CHARACTERS_OF_FAILURE = 0.8 * MAX_LOG_BYTES
const MAX_LOGS = 2000
const MAX_CITED_IN_A_LOG = 50
const LINES_SEARCHED_FOR_A_TIME = 10

const NO_LOG = /^(?:cluster|files|resources)\/|\.(?:json|html)$/
const KINDS_OUTPUT = /^(?:attempts\/\d+\/)?[^/]+$/

export interface KeptLog extends LogSummary {
  /** The log's stretches, ready for the page. */
  json: Buffer
  /** The log's first and last few lines. */
  ends: string[]
  /** The cited lines, by number. */
  cited: Map<number, string>
  creations: Stage[][]
  costOfFailure: number
  hasCutFailure: boolean
}

export interface Interest {
  cited: Place[]
  /** The names of the pods that were unhealthy. */
  unhealthy: Set<string>
  /** When the job failed. */
  failedSpans?: Span[]
  job?: string
}

/** Not of an earlier attempt, whose pods have the same names. */
export function currentPodLog(file: string): PodLog | undefined {
  const log = podLogOf(file)
  return log?.pod && !log.node.includes('/') ? log : undefined
}

/** The pod whose log this is, as rows and findings name it. */
export function podOf({ namespace, pod }: PodLog): string {
  return `pod ${namespace}/${pod}`
}

/** As in the artifact, nothing of a node that is not known to be safe. Its `containers/` repeats its `pods/`. */
function logsAmong(entries: Entry[], cited: Map<string, number[]>): Entry[] {
  const isCopy = copyTest(entries.map(({ path }) => path))
  return entries.filter((entry) => {
    const { path } = entry
    if (NO_LOG.test(path)) return cited.has(path) && path.endsWith('/inspect.json')
    if (cited.has(path) || entries.length === 1) return true
    return isKnownByName(path) && (isText(entry) || podLogOf(path)?.isCompressed === false) && !isCopy(path)
  })
}

async function readLog(entry: Entry, wanted: Wanted, redaction: Redaction, job?: string): Promise<KeptLog> {
  const file = redaction.isDone ? entry.path : redaction.redact(entry.path)
  const excerpt = new Excerpt(wanted, redaction)
  const stages = KINDS_OUTPUT.test(file) ? new StageReader(file, job) : undefined
  await readLines(entry, (line, index) => {
    excerpt.read(line)
    stages?.read(line, index + 1)
  })
  const stretches = excerpt.stretches()
  const all = stretches.flatMap(({ lines }) => lines)
  const startOf = (line = ''): string => structuredClone(line.slice(0, 150))
  const lineAt = (number: number): string | undefined =>
    stretches.map(({ first, lines }) => lines[number - first]).find(Boolean)
  return {
    file,
    lines: excerpt.count,
    cutLines: excerpt.count - all.length,
    longLines: all.filter(({ length }) => length > MAX_SHOWN_LENGTH).length,
    json: Buffer.from(embedded(stretches)),
    ends: [...all.slice(0, LINES_SEARCHED_FOR_A_TIME), ...all.slice(-LINES_SEARCHED_FOR_A_TIME)].map(startOf),
    cited: new Map(wanted.cited.map((number) => [number, startOf(lineAt(number))])),
    creations: stages?.creations ?? [],
    costOfFailure: excerpt.costOfFailure,
    hasCutFailure: excerpt.hasCutFailure,
  }
}

interface Candidate {
  entry: Entry
  weight: number
  cited: number[]
  /** Room that is set aside for its lines from the time of the failure. */
  reserved: number
  kept?: KeptLog
}

/** The most important first. */
function candidatesAmong(entries: Entry[], { cited: places, unhealthy }: Interest): Candidate[] {
  const cited = new Map<string, number[]>()
  for (const { file, line } of places) {
    const lines = cited.get(file) ?? []
    if (line !== undefined && lines.length < MAX_CITED_IN_A_LOG) cited.set(file, [...lines, line])
  }
  const weightOf = (path: string): number => {
    const log = currentPodLog(path)
    if (!log) return path.startsWith('attempts/') && !cited.has(path) ? 10 : 50
    return cited.has(path) ? 20 : unhealthy.has(podOf(log)) || log.namespace === 'kube-system' ? 10 : 1
  }
  return logsAmong(entries, cited)
    .map((entry) => ({ entry, weight: weightOf(entry.path), cited: cited.get(entry.path) ?? [], reserved: 0 }))
    .sort((a, b) => Math.sign(b.cited.length) - Math.sign(a.cited.length) || b.weight - a.weight)
}

/** The logs share the room that is not reserved by weight, and what one does not need goes to those after it. */
async function readAll(candidates: Candidate[], interest: Interest, redaction: Redaction): Promise<void> {
  const { failedSpans = [], job } = interest
  const isDuringFailure = (line: string): boolean => {
    const time = failedSpans[0] && timeOfLogged(line, failedSpans[0].from)
    return time !== undefined && failedSpans.some(({ from, to }) => time >= from && time <= to)
  }
  let room = MAX_LOG_BYTES
  let weights = candidates.reduce((sum, { weight }) => sum + weight, 0)
  let reservations = candidates.reduce((sum, { reserved }) => sum + reserved, 0)
  for (const candidate of candidates) {
    const { entry, weight, cited, reserved } = candidate
    const share = Math.min(MAX_CHARACTERS_OF_A_LOG, (Math.max(0, room - reservations) * weight) / weights)
    weights -= weight
    reservations -= reserved
    try {
      const log = await readLog(entry, { allowance: reserved + share, cited, isDuringFailure }, redaction, job)
      candidate.kept = log.json.length <= room ? log : undefined
      room -= candidate.kept?.json.length ?? 0
    } catch (error) {
      if (!isDenied(error)) throw error
    }
  }
}

/** Each log gets what its lines of the failure need. If that is too much, the longest get equal parts. */
function reserveForFailure(candidates: Candidate[]): void {
  const needOf = ({ kept }: Candidate): number => kept?.costOfFailure ?? 0
  let room = MAX_CHARACTERS_OF_FAILURE
  for (const [index, candidate] of candidates.toSorted((a, b) => needOf(a) - needOf(b)).entries()) {
    candidate.reserved = Math.min(needOf(candidate), room / (candidates.length - index))
    room -= candidate.reserved
  }
}

export async function keepLogs(
  entries: Entry[],
  interest: Interest,
  redaction: Redaction,
): Promise<{ logs: KeptLog[]; leftOut: number }> {
  const all = candidatesAmong(entries, interest)
  const candidates = all.slice(0, MAX_LOGS)
  await readAll(candidates, interest, redaction)
  // Only reading a log tells how much of it is from the failure.
  if (candidates.some(({ kept }) => kept?.hasCutFailure)) {
    reserveForFailure(candidates)
    await readAll(candidates, interest, redaction)
  }
  const logs = candidates.flatMap(({ kept }) => kept ?? [])
  return { logs: logs.sort((a, b) => (a.file < b.file ? -1 : 1)), leftOut: all.length - logs.length }
}
