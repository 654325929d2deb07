// Chooses the logs that go into the page, and how much of each.
import { isDenied, readLines } from '../../artifact/read/diagnose.ts'
import type { Entry } from '../../artifact/read/entries.ts'
import { isText } from '../../artifact/read/layout.ts'
import { isKnownByName } from '../../artifact/write/node-files.ts'
import { copyTest, type PodLog, podLogOf } from '../../logs/pod-log.ts'
import { Excerpt, type Redaction } from './excerpt.ts'
import { embedded } from './html.ts'
import type { LogSummary, Place, Step } from './model.ts'
import { StepReader } from './steps.ts'

export const MAX_LOG_BYTES = 10 * 1024 * 1024
const MAX_CHARACTERS_OF_A_LOG = 1024 * 1024
const MAX_LOGS = 2000
const MAX_CITED_IN_A_LOG = 50
const LINES_SEARCHED_FOR_A_TIME = 10

const NO_LOG = /^(?:cluster|files|resources)\/|\.(?:json|html)$/
const KINDS_OUTPUT = /^(?:attempts\/\d+\/)?[^/]+$/

export interface KeptLog extends LogSummary {
  /** Its stretches, ready for the page. */
  json: Buffer
  /** Its first and last few lines. */
  ends: string[]
  /** The cited lines, by number. */
  cited: Map<number, string>
  creations: Step[][]
}

export interface Interest {
  cited: Place[]
  /** The names of the pods that had trouble. */
  troubled: Set<string>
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
    if (NO_LOG.test(path)) return false
    if (cited.has(path) || entries.length === 1) return true
    return isKnownByName(path) && (isText(entry) || podLogOf(path)?.isCompressed === false) && !isCopy(path)
  })
}

async function readLog(
  entry: Entry,
  allowance: number,
  cited: number[],
  redaction: Redaction,
  job?: string,
): Promise<KeptLog> {
  const file = redaction.isDone ? entry.path : redaction.redact(entry.path)
  const excerpt = new Excerpt(allowance, cited, redaction)
  const steps = KINDS_OUTPUT.test(file) ? new StepReader(file, job) : undefined
  await readLines(entry, (line, index) => {
    excerpt.read(line)
    steps?.read(line, index + 1)
  })
  const stretches = excerpt.stretches()
  const all = stretches.flatMap(({ lines }) => lines)
  const startOf = (line = ''): string => structuredClone(line.slice(0, 100))
  const lineAt = (number: number): string | undefined =>
    stretches.map(({ first, lines }) => lines[number - first]).find(Boolean)
  return {
    file,
    lines: excerpt.count,
    isWhole: all.length === excerpt.count,
    json: Buffer.from(embedded(stretches)),
    ends: [...all.slice(0, LINES_SEARCHED_FOR_A_TIME), ...all.slice(-LINES_SEARCHED_FOR_A_TIME)].map(startOf),
    cited: new Map(cited.map((number) => [number, startOf(lineAt(number))])),
    creations: steps?.creations ?? [],
  }
}

/** The logs share the room by weight, and what one does not need goes to those after it. */
export async function keepLogs(
  entries: Entry[],
  { cited: places, troubled, job }: Interest,
  redaction: Redaction,
): Promise<{ logs: KeptLog[]; leftOut: number }> {
  const cited = new Map<string, number[]>()
  for (const { file, line } of places) {
    const lines = cited.get(file) ?? []
    if (line !== undefined && lines.length < MAX_CITED_IN_A_LOG) cited.set(file, [...lines, line])
  }
  const weightOf = (path: string): number => {
    const log = currentPodLog(path)
    if (!log) return path.startsWith('attempts/') && !cited.has(path) ? 10 : 50
    return cited.has(path) ? 20 : troubled.has(podOf(log)) || log.namespace === 'kube-system' ? 10 : 1
  }
  const all = logsAmong(entries, cited)
    .map((entry) => ({ entry, weight: weightOf(entry.path), isCited: Number(cited.has(entry.path)) }))
    .sort((a, b) => b.isCited - a.isCited || b.weight - a.weight)
  const chosen = all.slice(0, MAX_LOGS)

  const logs: KeptLog[] = []
  let room = MAX_LOG_BYTES
  let weights = chosen.reduce((sum, { weight }) => sum + weight, 0)
  for (const { entry, weight } of chosen) {
    const allowance = Math.min(MAX_CHARACTERS_OF_A_LOG, (room * weight) / weights)
    weights -= weight
    try {
      const log = await readLog(entry, allowance, cited.get(entry.path) ?? [], redaction, job)
      if (log.json.length > room) continue
      room -= log.json.length
      logs.push(log)
    } catch (error) {
      if (!isDenied(error)) throw error
    }
  }
  return { logs: logs.sort((a, b) => (a.file < b.file ? -1 : 1)), leftOut: all.length - logs.length }
}
