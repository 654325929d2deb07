import { MAX_LINE_LENGTH } from '../../logs/clean.ts'
import { CONTROL_PLANE } from '../../logs/line.ts'
import { logFile } from '../../logs/log-file.ts'
import { parseLine } from '../../logs/parse.ts'
import { containerLinkOf } from '../../logs/pod-log.ts'
import { shortageIn } from '../known-causes.ts'
import type { ClusterState, LogLine, Sighting } from '../../model/cluster-state.ts'
import { messageOf } from '../state/text.ts'
import { RUN_ID_LENGTH } from '../state/pod.ts'
import { Tally } from './tally.ts'

interface Topic {
  topic: string
  subject: string
  /** The topic counts only after this many lines. */
  times: number
}

const COMPONENTS = new Set<string>(['kubelet', 'containerd', ...CONTROL_PLANE])
const MAX_TOPICS = 20

/** A webhook that fails open lets the request pass. */
const WEBHOOK = /failing closed ([\w.-]{1,253}): /
/** containerd says so whichever of a container's processes the kernel killed. */
const OOM_KILL = /TaskOOM event.{0,40}?([\da-f]{64})/
/** The API server gives up on etcd after about as long. */
const STALLED_REQUEST = /apply request took too long.{0,20}"took":"(?:[5-9]|\d{2,}|\d+m\d+)(?:\.\d+)?s"/
/** The API server's check of etcd gets no answer in 2 s. A refused connection is worded otherwise. */
const UNANSWERED = /"etcd-client".{0,400}code = DeadlineExceeded desc = context deadline exceeded/

/** `path` is in the layout of `kind export logs`. The files in `containers/` are copies of those in `pods/`. */
export function isSystemLog(path: string): boolean {
  return COMPONENTS.has(logFile(path)?.source ?? '') && !containerLinkOf(path)
}

function topicOf(text: string): Topic | undefined {
  const webhook = WEBHOOK.exec(text)?.[1]
  if (webhook) return { topic: 'webhook', subject: webhook, times: 1 }
  const killed = OOM_KILL.exec(text)?.[1]
  if (killed) return { topic: 'oom', subject: killed.slice(0, RUN_ID_LENGTH), times: 1 }
  if (STALLED_REQUEST.test(text)) return { topic: 'etcd-slow', subject: '', times: 1 }
  if (UNANSWERED.test(text)) return { topic: 'etcd-slow', subject: '', times: 3 }
  const known = shortageIn(text)
  return known && { topic: known.cause, subject: '', times: known.signal.times ?? 1 }
}

/** Reads the log of a node's service or of the control plane, for problems since the cluster was handed to the job. */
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
    const { time = NaN, message } = parseLine(whole, Date.parse(this.job.collectedAt))
    if (time < Date.parse(this.job.startedAt ?? '')) return
    const at = time ? new Date(time).toISOString() : undefined
    const line = { ...topic, line: this.number, at, text: messageOf(message) }
    this.topics.add(`${topic.topic} ${topic.subject} ${topic.times}`, structuredClone(line))
  }

  sightings(): Sighting[] {
    const { node = '', source: component = '' } = logFile(this.path) ?? {}
    return this.topics
      .all()
      .flatMap(({ times, ...seen }) => (seen.count >= times ? { ...seen, file: this.path, node, component } : []))
  }
}
