import { MAX_LINE_LENGTH } from '../../logs/clean.ts'
import { CONTROL_PLANE } from '../../logs/line.ts'
import { logFile } from '../../logs/log-file.ts'
import { shortageIn } from '../known-causes.ts'
import type { ClusterState, LogLine, Sighting } from '../../model/cluster-state.ts'
import { messageOf } from '../state/text.ts'
import { gistOf } from './gist.ts'
import { Tally } from './tally.ts'

interface Topic {
  topic: string
  subject: string
  /** It takes this many lines to mean something. */
  times: number
}

const COMPONENTS = new Set<string>(['kubelet', 'containerd', ...CONTROL_PLANE])
const MAX_TOPICS = 20

const CONTAINER_PREFIX = /^(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d)) (?:std(?:out|err) [FP] |\S+ \S+: )?/
const JOURNAL_PREFIX = /^([A-Z][a-z]{2} [ \d]?\d) ([\d:.]{8,15}) \S+ \S+: /
/** A webhook that fails open lets the request pass. */
const WEBHOOK = /failing closed ([\w.-]{1,253}): /
/** The API server gives up on etcd after about as long. */
const STALLED_REQUEST = /apply request took too long.{0,20}"took":"(?:[5-9]|\d{2,}|\d+m\d+)(?:\.\d+)?s"/
/** The API server's check of etcd gets no answer in 2 s. A refused connection is worded otherwise. */
const UNANSWERED = /"etcd-client".{0,400}code = DeadlineExceeded desc = context deadline exceeded/

/** `path` is in the layout of `kind export logs`. The files in `containers/` are copies of those in `pods/`. */
export function isSystemLog(path: string): boolean {
  return COMPONENTS.has(logFile(path)?.source ?? '') && !path.includes('/containers/')
}

function topicOf(text: string): Topic | undefined {
  const webhook = WEBHOOK.exec(text)?.[1]
  if (webhook) return { topic: 'webhook', subject: webhook, times: 1 }
  if (STALLED_REQUEST.test(text)) return { topic: 'etcd-slow', subject: '', times: 1 }
  if (UNANSWERED.test(text)) return { topic: 'etcd-slow', subject: '', times: 3 }
  const known = shortageIn(text)
  return known && { topic: known.cause, subject: '', times: known.signal.times ?? 1 }
}

/** Reads the log of a node's service or of the control plane, for trouble since the cluster was handed to the job. */
export class SystemLog {
  private number = 0
  private readonly topics = new Tally<LogLine & Topic>(MAX_TOPICS)

  constructor(
    private readonly path: string,
    private readonly job: Pick<ClusterState, 'startedAt' | 'collectedAt'>,
  ) {}

  read(raw: string): void {
    this.number++
    const whole = raw.slice(0, MAX_LINE_LENGTH)
    const topic = topicOf(whole)
    if (!topic) return
    const { at, text } = this.split(whole)
    if (Date.parse(at ?? '') < Date.parse(this.job.startedAt ?? '')) return
    const line = { ...topic, line: this.number, at, text: messageOf(gistOf(text)) }
    this.topics.add(`${topic.topic} ${topic.subject} ${topic.times}`, structuredClone(line))
  }

  sightings(): Sighting[] {
    const { node = '', source: component = '' } = logFile(this.path) ?? {}
    return this.topics
      .all()
      .flatMap(({ times, ...seen }) => (seen.count >= times ? { ...seen, file: this.path, node, component } : []))
  }

  private split(line: string): { at?: string; text: string } {
    const container = CONTAINER_PREFIX.exec(line)
    if (container) return { at: container[1], text: line.slice(container[0].length) }
    const journal = JOURNAL_PREFIX.exec(line)
    if (!journal) return { text: line }
    // The journal gives no year, and a node's clock is in UTC.
    const now = new Date(this.job.collectedAt)
    const year = now.getUTCFullYear() - (now.getUTCMonth() === 0 && line.startsWith('Dec') ? 1 : 0)
    const at = new Date(`${journal[1]} ${year} ${journal[2]} UTC`).toJSON() ?? undefined
    return { at, text: line.slice(journal[0].length) }
  }
}
