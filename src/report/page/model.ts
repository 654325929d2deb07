// What index.html hands to its own script. It is no format: both sides come from one build. Times are milliseconds.

/** A place in a log: a line, or else a time, or else its end. */
export interface Place {
  file: string
  line?: number
  at?: number
  /** With a time: a line that holds this is preferred. */
  naming?: string
}

/** A finding, or the cause of a failed creation. In `detail`, `fix` and `notes`, backticks mark code. */
export interface Card {
  title: string
  object?: string
  /** A few words, such as that it has passed. */
  remark?: string
  isPast?: boolean
  detail: string
  /** What Kubernetes or the container said. */
  quoted: string[]
  evidence: (Place & { text?: string })[]
  fix: string
  notes?: { heading: string; items: string[] }
  /** The objects that it is about, as their rows are named. */
  about: string[]
}

export interface Step {
  name: string
  outcome: 'done' | 'failed' | 'unfinished'
  place: Place
}

/** One `kind create cluster`. */
export interface Creation {
  name: string
  steps: Step[]
}

export interface Bar {
  from: number
  to: number
  /** `logging` is for what is known only by its log. */
  tone: 'exists' | 'running' | 'unready' | 'failed' | 'completed' | 'logging'
}

export interface Moment {
  at?: number
  /** When it was last repeated. */
  until?: number
  tone: 'failure' | 'restart' | 'warning' | 'gone' | 'note'
  text: string
  place?: Place
}

export interface Row {
  /** Such as `pod default/web-0`. */
  name: string
  /** The runner or a node. */
  isMachine?: boolean
  /** What controls it. */
  workload?: string
  status: string
  bars: Bar[]
  moments: Moment[]
  logs: string[]
  /** Each share is from 0 to 1. */
  curve?: [at: number, share: number][]
}

/** Lines that follow each other. `first` counts from 1. */
export interface Stretch {
  first: number
  lines: string[]
}

export interface LogSummary {
  file: string
  /** In the whole file. */
  lines: number
  isWhole: boolean
}

export interface PageData {
  title: string
  /** A sentence each. */
  checked: string[]
  facts: string[]
  cards: Card[]
  creations: Creation[]
  rows: Row[]
  /** When the job had the cluster. */
  job: { from?: number; to?: number }
  /** A time of the job, for the logs that give no year. */
  near: number
  /** In the order of the page's `script.log` elements, each of which holds a `Stretch[]`. */
  logs: LogSummary[]
  logsLeftOut: number
}

export function namespaceOf(object: string): string | undefined {
  return /^\S+ ([^\s/]+)\//.exec(object)?.[1]
}
