// What is stored as `job.json`: the job's steps and tests. Fields can be added, but never renamed. Times are RFC 3339.

export interface JobStep {
  name: string
  outcome: 'passed' | 'failed' | 'cancelled' | 'skipped' | 'running'
  /** GitHub gives whole seconds, rounded down. */
  start?: string
  end?: string
}

export interface TestResult {
  name: string
  /** The package, class, suite or folder that tells it from other tests of its name. */
  suite?: string
  /** `flaky`: it failed, and then passed on a retry. */
  outcome: 'passed' | 'failed' | 'flaky' | 'skipped'
  /** Why it failed, in a few lines. */
  message?: string
  /** The user did not name its report, so the artifact must not hold its message. */
  isMessagePrivate?: true
  /** Its message says that a call got no answer. The artifact keeps this where it may not keep the message. */
  gotNoAnswer?: boolean
  /** Absent unless the report gives the test's real start. */
  start?: string
  end?: string
  /** Where `start` is not known: the earliest that it can be. */
  notBefore?: string
  durationMs?: number
  /** Where it failed: relative to the repository if that is certain, and otherwise as the report spells it. */
  file?: string
  line?: number
  /** `file` and `line`, if they are certainly the repository's. */
  source?: SourceLine
  /** The namespace that it ran in, if the report has a field for that. */
  namespace?: string
}

export interface Job {
  /** In order. Empty if GitHub was not asked, or did not answer. */
  steps: JobStep[]
  /** The token lacks `actions: read`. */
  stepsForbidden?: true
  tests: TestResult[]
  /** `diagnose` has no checkout to find them in. */
  findingPlaces?: FindingPlaces[]
}

/** The repository's lines that fit a finding. */
export interface FindingPlaces {
  /** What was searched for: the finding's field, or its stack trace's frames. */
  searched: string
  places: SourceLine[]
}

export type JobSteps = Pick<Job, 'steps' | 'stepsForbidden'>

/** A line of a tracked file. `file` is relative to the repository, and `line` counts from 1. */
export interface SourceLine {
  file: string
  line: number
}

/** The job as the artifact may keep it. GitHub masks secrets in a summary, but not in an artifact. */
export function withoutPrivateMessages(job: Job): Job {
  return { ...job, tests: job.tests.map((test) => (test.isMessagePrivate ? { ...test, message: undefined } : test)) }
}
