import { decodeStream } from '../../base/decode.ts'
import { nothingFailed } from '../../diagnosis/analysis.ts'
import { ACTION_CAUSES } from '../../diagnosis/causes/action.ts'
import type { Diagnosis, Facts } from '../../model/diagnosis.ts'
import type { ClusterAnalysis, WordedFinding } from '../../model/finding.ts'
import type { ClusterState } from '../../model/cluster-state.ts'
import type { HostFacts } from '../../model/host.ts'
import type { Job } from '../../model/job.ts'
import type { Plan } from '../../model/plan.ts'
import {
  CLUSTER_FOLDER,
  DIAGNOSIS_FILE,
  FORMAT_VERSION,
  HOST_FILE,
  INPUTS_FILE,
  JOB_FILE,
  type Manifest,
  MANIFEST_FILE,
  PLAN_FILE,
} from '../format.ts'
import { diagnoseLogs } from './diagnose.ts'
import { type Entry, formatSize, MAX_JSON_BYTES } from './entries.ts'
import { isNamed } from './job-log.ts'
import type { JobSummary } from './jobs.ts'
import { logsOf, NO_LOGS } from './layout.ts'

export interface Examination extends Diagnosis {
  findings: WordedFinding[]
  /** Where the input holds several jobs: the one that this is about, and all of them. */
  job?: string
  jobs?: JobSummary[]
  /** Archives inside the input that could not be read, each with the reason. */
  unread?: string[]
}

type Shape<T> = Partial<Record<keyof T, 'string' | 'number' | 'boolean' | 'object' | 'array'>>

/** Absent, cut off or of another shape: the logs can still be read without it. */
async function readJson<T>(entries: Entry[], path: string, shape: Shape<T>): Promise<T | undefined> {
  const entry = entries.find((candidate) => candidate.path === path)
  if (!entry) return undefined
  let text = ''
  for await (const chunk of decodeStream(await entry.open())) {
    text += chunk
    if (text.length > MAX_JSON_BYTES) throw new Error(`its ${path} is over the limit of ${formatSize(MAX_JSON_BYTES)}`)
  }
  try {
    const value = JSON.parse(text) as Record<string, unknown>
    const typeOf = (field: unknown): string => (Array.isArray(field) ? 'array' : field === null ? 'null' : typeof field)
    return Object.entries(shape).every(([key, type]) => typeOf(value[key]) === type) ? (value as T) : undefined
  } catch {
    return undefined
  }
}

export async function readFacts(entries: Entry[]): Promise<Facts> {
  return {
    plan: await readJson<Plan>(entries, PLAN_FILE, { kindVersion: 'string', nodes: 'array', config: 'object' }),
    use: await readJson<Required<Facts>['use']>(entries, INPUTS_FILE, { workspace: 'string', inputs: 'object' }),
    host: await readJson<HostFacts>(entries, HOST_FILE, { sysctls: 'object', images: 'array' }),
  }
}

export function readManifest(entries: Entry[]): Promise<Manifest | undefined> {
  return readJson<Manifest>(entries, MANIFEST_FILE, { formatVersion: 'number' })
}

export function readState(entries: Entry[]): Promise<ClusterState | undefined> {
  const shape: Shape<ClusterState> = { containers: 'array', pods: 'array', events: 'array' }
  return readJson<ClusterState>(entries, `${CLUSTER_FOLDER}/state.json`, shape)
}

/** Analyses what a failed job's artifact holds, as the post step did. */
export async function analyseArtifact(entries: Entry[]): Promise<ClusterAnalysis | undefined> {
  const state = await readState(entries)
  if (!state) return undefined
  const { analyse } = await import('../../findings/analyse.ts')
  const { withCollectedReports } = await import('./test-reports.ts')
  const stored = await readJson<Job>(entries, JOB_FILE, { steps: 'array', tests: 'array' })
  const { job, unread } = await withCollectedReports(stored, entries, state)
  const analysis = analyse({ state, job })
  return { ...analysis, checked: [...analysis.checked, ...unread] }
}

async function examineCluster(entries: Entry[]): Promise<Examination> {
  const analysis = await analyseArtifact(entries)
  if (!analysis)
    return { ...nothingFailed("The artifact holds no readable record of the cluster's state."), findings: [] }
  const { headline, checked, findings } = analysis
  return { ...nothingFailed(checked.join(' ') || headline), title: headline.replace(/\.$/, ''), findings }
}

/** Diagnoses one of the action's artifacts, or a plain `kind export logs`. */
export async function examine(entries: Entry[]): Promise<Examination> {
  const manifest = await readManifest(entries)
  const format: number = manifest?.formatVersion ?? FORMAT_VERSION
  if (format > FORMAT_VERSION) {
    throw new Error(
      `it has format ${format}, and this kind-setup reads up to format ${FORMAT_VERSION}; use a newer one`,
    )
  }
  if (manifest?.phase === 'post') return examineCluster(entries)

  const shape: Shape<Diagnosis> = {
    cause: 'string',
    title: 'string',
    detail: 'string',
    fix: 'string',
    evidence: 'array',
    suspects: 'array',
  }
  const stored = await readJson<Diagnosis>(entries, DIAGNOSIS_FILE, shape)
  // Bad inputs, downloads and checks fail before there is any log to show it.
  if (stored && Object.hasOwn(ACTION_CAUSES, stored.cause)) return { ...stored, findings: [] }
  const logs = logsOf(entries)
  if (logs.length === 0 && !stored) throw new Error(NO_LOGS)
  const found = await diagnoseLogs(logs, await readFacts(entries))
  // Without evidence, the stored one comes from a check, which knew more than its line in the log tells.
  if (stored?.evidence.length === 0 && stored.cause !== 'unknown') return { ...stored, findings: [] }
  return { ...(isNamed(found) ? found : (stored ?? found)), findings: [] }
}
