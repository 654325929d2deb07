// What index.html hands to its own script. It is no format: both sides come from one build. Times are milliseconds.

export interface Span {
  from: number
  to: number
}

/** A place in a log. Only a `line` is marked. Without one the log opens at the time `at`, or else at its end. */
export interface Place {
  file: string
  line?: number
  at?: number
}

/** A line of the repository, as `file:line`. */
export interface Source {
  label: string
  url?: string
}

/** A finding, or the cause of a failed creation. In `detail`, `fix` and `notes`, backticks mark code. */
export interface Card {
  title: string
  object?: string
  /** A few words, such as that it has passed. */
  remark?: string
  /** Why it is probably not the cause. Only a background finding has this. */
  backgroundBecause?: string
  detail: string
  /** What Kubernetes or a program said, beyond what `detail` quotes. */
  quotes: string[]
  /** From the container's log. */
  lastLines: string[]
  /** The lines of logs that prove it. */
  evidence: (Place & { text: string })[]
  /** What events and statuses said about it, which a component may have logged too. */
  reported: string[]
  /** Of several, one is meant. */
  sources: Source[]
  fix: string
  notes: { heading: string; items: string[]; hasQuotes?: boolean }
  /** The objects that it is about, as their rows are named. */
  about: string[]
}

/** A step or a test that failed. */
export interface Failure {
  kind: 'step' | 'test'
  name: string
  source?: Source
  message?: string
  /** The summary has a message that the artifact may not hold. */
  isMessagePrivate?: boolean
  /** The id of its row. */
  row?: string
}

export interface Stage {
  name: string
  outcome: 'done' | 'failed' | 'unfinished'
  place: Place
}

/** One `kind create cluster`. */
export interface Creation {
  name: string
  stages: Stage[]
}

export interface Bar extends Span {
  /** `logging` is for what is known only by its log. */
  tone: 'exists' | 'running' | 'unready' | 'failed' | 'completed' | 'logging'
}

export interface Moment {
  /** Only its second is certain. The rest orders it among the log lines of that second. */
  at?: number
  /** When it was last repeated. */
  until?: number
  tone: 'failure' | 'restart' | 'warning' | 'gone' | 'note'
  /** Absent for a change of state. */
  origin?: 'event' | 'log'
  text: string
  /** The part of `text` that Kubernetes wrote, and that a component may have logged too. */
  reported?: string
  place?: Place
}

export interface Row {
  /** The row's name, numbered if several rows have that name. */
  id: string
  /** Such as `pod default/web-0` or `test TestLogin`. */
  name: string
  kind: 'step' | 'test' | 'runner' | 'node' | 'object'
  /** What controls it. */
  workload?: string
  status: string
  bars: Bar[]
  moments: Moment[]
  logs: string[]
  /** Each share is from 0 to 1. */
  curve?: [at: number, share: number][]
  /** When a step or test ran. */
  span?: Span & { isRough?: boolean }
  /** A pod's uid and the ids of its containers, by which a node's log names it. */
  aliases?: string[]
  /** The indexes of the cards about it. */
  cards?: number[]
  /** The object has only normal events. They are listed, but the timeline has no row for it. */
  isQuiet?: boolean
}

/** Lines that follow each other. `first` counts from 1. */
export interface Stretch {
  first: number
  lines: string[]
}

export interface LogSummary extends Partial<Span> {
  file: string
  /** In the whole file. */
  lines: number
  /** How many of them did not fit in the page. */
  cutLines: number
  /** How many of the others are so long that the page has only their start. */
  longLines: number
}

export interface PageData {
  title: string
  /** A sentence each. */
  checked: string[]
  facts: string[]
  failures: Failure[]
  cards: Card[]
  /** Since the last green run, a sentence each. */
  changes: string[]
  greenRunUrl?: string
  creations: Creation[]
  /** In the timeline's order. */
  rows: Row[]
  /** When the job had the cluster. */
  job: Partial<Span>
  /** A time of the job, for the logs that give no year. */
  near: number
  /** In the order of the page's `script.log` elements, each of which holds a `Stretch[]`. */
  logs: LogSummary[]
  logsLeftOut: number
}

/** Of an object's name. A namespace counts as being in itself. */
export function namespaceOf(object: string): string | undefined {
  const [, around, itself] = /^\S+ ([^\s/]+)\/|^namespace (\S+)$/.exec(object) ?? []
  return around ?? itself
}

export function isOfJob({ kind }: Row): boolean {
  return kind === 'step' || kind === 'test'
}
