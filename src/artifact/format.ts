// The artifact's format. Every release must read the artifacts of all earlier ones: add to it, never rename.

export const FORMAT_VERSION = 2

export const MANIFEST_FILE = 'kind-setup.json'
export const PLAN_FILE = 'plan.json'
export const HOST_FILE = 'host.json'
export const INPUTS_FILE = 'inputs.json'
export const DIAGNOSIS_FILE = 'diagnosis.json'
export const JOB_FILE = 'job.json'
/** The lines of `ignore_findings`. */
export const IGNORED_FILE = 'ignore-findings.json'
export const GREEN_RUN_FILE = 'green-run.json'
export const PAGE_FILE = 'index.html'
export const CLUSTER_FOLDER = 'cluster'
export const STATE_FILE = `${CLUSTER_FOLDER}/state.json`

/** `post` describes a cluster that had come up; `create`, the attempts to bring one up. */
export type Phase = 'create' | 'post'

export type Outcome = 'failed' | 'recovered' | 'interrupted' | 'inspected'

export interface Manifest {
  formatVersion: typeof FORMAT_VERSION
  phase: Phase
  outcome: Outcome
  createdAt: string
  /** `cause` is absent for the attempt that worked. */
  attempts: { number: number; durationMs: number; cause?: string }[]
  /** Files whose middle was cut out. */
  cut: string[]
  omitted: { file: string; reason: string }[]
}
