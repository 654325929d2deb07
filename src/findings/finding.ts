// A finding as the rules return it: facts, and no sentence of ours.
import type { CauseId } from '../diagnosis/causes/index.ts'
import { isLive, isPod, type ObjectState, type PodState } from '../model/cluster-state.ts'
import { type ManifestField, nameOfRef, type ObjectRef } from '../model/finding.ts'
import type { Baseline } from '../model/green-run.ts'
import type { Call } from './calls.ts'
import type { Cluster } from './cluster.ts'
import { Index } from './index-by.ts'
import { keyOf } from './keys.ts'
import type { Problem } from './problems.ts'
import type { TestRuns } from './test-runs.ts'

/** What Kubernetes or a program said. A line of a log has its place in the artifact. */
export interface Quote {
  text: string
  file?: string
  line?: number
}

export interface Finding<Facts = unknown> {
  problem: Problem
  ref: ObjectRef
  key: string
  since?: string
  /** When it ended, or its object went. */
  until?: string
  gone?: boolean
  /** What only its rule's wording needs. */
  facts: Facts
  /** The decisive one first. */
  quotes: Quote[]
  lastLines?: string[]
  stackTrace?: string[]
  field?: ManifestField
  cause?: CauseId

  /** The objects that it speaks for. */
  covers: ObjectState[]
  /** A finding about one of these would explain it. */
  needs?: ObjectState[]
  /** Findings of earlier rules that are its symptoms. */
  explains?: Finding[]
  /** Findings of one problem with the same value have one cause. */
  sameAs?: string
  /** The finding means nothing without a cause. */
  onlyAsSymptom?: boolean
  /** The problem is common in clusters whose tests pass. */
  minor?: boolean
  /** The object will not mend, so its cause may lie in the past. */
  final?: boolean
  /** The container waits, and neither its log nor its probe says for what. */
  waitsSilently?: boolean
  /** The finding is a sign that the runner is short of this. */
  signOf?: CauseId | 'cpu'

  /** The failed call that its container logged. */
  call?: Call
  /** The hash of the pattern of errors that it is about. */
  errorPattern?: string
  /** How many of a workload's pods have it. */
  podCount?: number
  /** The pod's Job has given up. */
  failedJob?: { name: string; reason: string }
}

export interface Wording {
  /** The first sentence has the decisive fact. */
  message: string
  /** Absent unless a fix is known to fit. */
  fix?: string
  /** Where the problem's own says too little. */
  title?: string
  /** The quotes that `message` does not hold. */
  quotes?: string[]
}

/** What the rules before this one have found. */
export class EarlierFindings {
  private readonly byObject: Index<Finding, ObjectState>
  private readonly byCalled: Index<Finding, ObjectState>

  constructor(readonly all: Finding[]) {
    this.byObject = new Index(all, ({ covers }) => covers)
    this.byCalled = new Index(all, ({ call }) => call?.service)
  }

  about(object: ObjectState): Finding[] {
    return this.byObject.get(object)
  }

  /** Without the findings that the object has got over. */
  stillAbout(object: ObjectState): Finding[] {
    return this.about(object).filter(({ until }) => until === undefined || until === object.goneAt)
  }

  /** The objects that have no finding, and that are not being deleted. */
  unexplained<T extends ObjectState>(objects: T[]): T[] {
    return objects.filter((object) => this.stillAbout(object).length === 0 && !(object.deletion && isLive(object)))
  }

  /** The findings whose container could not reach the Service. */
  callersOf(service: ObjectState): Finding[] {
    return this.byCalled.get(service)
  }
}

export interface RuleContext {
  cluster: Cluster
  tests: TestRuns
  green?: Baseline
  earlier: EarlierFindings
}

export interface Rule<Facts = unknown> {
  find(context: RuleContext): Finding<Facts>[]
  word(finding: Finding<Facts>): Wording
}

/** `variant` tells apart the findings of one problem about one object. It becomes a part of the key. */
export type FindingFields<Facts> = Pick<Finding<Facts>, 'problem' | 'facts'> &
  Partial<Finding<Facts>> & { variant?: string }

export function refOf(object: ObjectState, container?: string): ObjectRef {
  const { group, kind, namespace, name } = object
  return { group, kind, namespace, name, ...(isPod(object) && { workload: object.workload, container }) }
}

/** For what is not an object of the API, such as the runner. */
export function refNamed(name: string, kind = ''): ObjectRef {
  return { group: '', kind, namespace: '', name }
}

export function findingAt<Facts>(ref: ObjectRef, { variant, ...fields }: FindingFields<Facts>): Finding<Facts> {
  const key = keyOf(fields.problem, ref.workload ?? nameOfRef(ref), ref.container, variant)
  return { ref, key, quotes: [], covers: [], ...fields }
}

export function findingAbout<Facts>(
  object: ObjectState,
  fields: FindingFields<Facts>,
  container?: string,
): Finding<Facts> {
  return findingAt(refOf(object, container), {
    covers: [object],
    gone: object.goneAt ? true : undefined,
    ...fields,
    since: fields.since || (object.changedAt ?? object.createdAt) || undefined,
    until: fields.until ?? object.goneAt,
  })
}

export function quotesOf(...texts: (string | undefined)[]): Quote[] {
  return texts.flatMap((text) => (text ? { text } : []))
}

export function textsOf({ quotes }: Pick<Finding, 'quotes'>): string[] {
  return quotes.map(({ text }) => text)
}

export function podOf({ covers }: Finding): PodState | undefined {
  return covers.find(isPod)
}

/** From its start to its end, in milliseconds. What is not known is open. */
export function spanOf({ since, until }: Finding): { start: number; end: number } {
  return { start: Date.parse(since ?? '') || -Infinity, end: Date.parse(until ?? '') || Infinity }
}
