// What the analysis of a cluster gives. `--json` prints it: fields can be added, but never renamed. Times are RFC 3339.
import { type ClusterState, objectName } from './cluster-state.ts'
import type { EvidenceLine } from './diagnosis.ts'
import type { Baseline, Change, GreenRun } from './green-run.ts'
import type { Job, JobStep, SourceLine, TestResult } from './job.ts'

/** What a finding is about. The runner, the engine, the API server and etcd have only a `name`. */
export interface ObjectRef {
  /** Empty for the core group. */
  group: string
  kind: string
  namespace: string
  name: string
  /** What makes the pod, such as `deployment default/web`. */
  workload?: string
  container?: string
}

/** Such as `pod default/web-0` or `runner`. */
export function nameOfRef({ kind, namespace, name }: ObjectRef): string {
  return kind ? objectName(kind, namespace, name) : name
}

/** The field of a manifest that holds a bad value. */
export interface ManifestField {
  /** The object that the user wrote: the Deployment, and not its pod. */
  object: Pick<ObjectRef, 'group' | 'kind' | 'namespace' | 'name'>
  /** Keys from the object's root, without list indexes: `spec`, `template`, `spec`, `containers`, `image`. */
  path: string[]
  /** Which item of `containers` or `initContainers` the path goes through. */
  container?: string
  /** As the API server has it, which may spell a quantity otherwise than the manifest. */
  value: string
}

/** A finding in words, as the summary, the page and the JSON show it. No code reads its sentences. */
export interface WordedFinding {
  /** Stable id, such as `image-not-loaded` or `crash-loop`. */
  problem: string
  /** `background`: there is evidence that it did not cause the failure. */
  relevance: 'likely' | 'background'
  /** The evidence that it is not the cause, in a few words. */
  backgroundBecause?: string
  /** Whether the last green run lacked it. Absent without such a run. */
  isNew?: boolean
  title: string
  /** For people, such as `pod default/web-0` or `deployment default/web (3 pods)`. Code uses `ref`. */
  object: string
  ref: ObjectRef
  /** The same from run to run. It holds no log text, and no value from an object. */
  key: string
  /** What is wrong, in our words. */
  message: string
  /** What Kubernetes or a program said, beyond what `message` quotes. */
  quotes: string[]
  /** `message` and `quotes`, a line each. */
  detail: string
  /** Empty where none is known to fit. */
  fix: string
  /** From its container's log: the lines around the one that explains it, or else the last. */
  lastLines: string[]
  /** The id in the table of causes, if it has one there. */
  cause?: string
  /** When it began, if that is known. */
  since?: string
  /** When it ended, or its object went. Absent if it still held when the job ended. */
  until?: string
  /** The object was deleted before the job ended. */
  gone?: boolean
  /** What it broke, a line each, as `object: what is wrong`. */
  affected?: string[]
  /** The names of the objects that it is about or broke, such as `pod default/web-0` and `deployment default/web`. */
  objects: string[]
  evidence?: EvidenceLine[]
  /** What it rests on beside `evidence`: the words of events and statuses. */
  reported?: string[]
  field?: ManifestField
  /** The log's lines with the stack trace of a crash or an error, in the order in which they were printed. */
  stackTrace?: string[]
  /** Where `field` or `stackTrace` is in the repository, if that is certain. */
  source?: SourceLine
  /** In place of `source`, where several lines fit. */
  possibleSources?: SourceLine[]
}

/** All of it is redacted already. */
export interface AnalysisInput {
  state: ClusterState
  job?: Job
  /** The lines of `ignore_findings`. */
  ignore?: string[]
  /** The last green run. */
  green?: GreenRun
}

export interface ClusterAnalysis extends AnalysisInput {
  /** One sentence. */
  headline: string
  /** What was looked at, and what could not be: a sentence each. */
  checked: string[]
  failedStep?: Pick<JobStep, 'name' | 'start' | 'end'>
  failedTests: Omit<TestResult, 'outcome'>[]
  /** The likely ones first, and the most important of those first. */
  findings: WordedFinding[]
  /** Where GitHub shows the tested commit's files. */
  filesUrl?: string
  /** Of this run. */
  baseline: Baseline
  /** What differs from the last green run, other than the findings. */
  changes: Change[]
}
