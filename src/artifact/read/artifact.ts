import { messageOf } from '../../base/log.ts'
import { nothingFailed } from '../../diagnosis/analysis.ts'
import { ACTION_CAUSES } from '../../diagnosis/causes/action.ts'
import { withPlaces } from '../../job/source/stored-places.ts'
import { GREEN_RUN } from '../../findings/compare/schema.ts'
import type { Diagnosis, Facts } from '../../model/diagnosis.ts'
import type { ClusterAnalysis, WordedFinding } from '../../model/finding.ts'
import type { GreenRun } from '../../model/green-run.ts'
import type { HostFacts } from '../../model/host.ts'
import type { Job } from '../../model/job.ts'
import type { Plan } from '../../model/plan.ts'
import {
  DIAGNOSIS_FILE,
  FORMAT_VERSION,
  GREEN_RUN_FILE,
  HOST_FILE,
  IGNORED_FILE,
  INPUTS_FILE,
  JOB_FILE,
  type Manifest,
  MANIFEST_FILE,
  PLAN_FILE,
  STATE_FILE,
} from '../format.ts'
import { diagnoseLogs } from './diagnose.ts'
import type { Entry } from './entries.ts'
import { isNamed } from './job-log.ts'
import type { JobSummary } from './jobs.ts'
import { readJson } from './json.ts'
import { logsOf, NO_LOGS } from './layout.ts'
import * as schemas from './schemas.ts'

export interface Examination extends Diagnosis {
  findings: WordedFinding[]
  failedStep?: ClusterAnalysis['failedStep']
  failedTests?: ClusterAnalysis['failedTests']
  changes?: ClusterAnalysis['changes']
  /** Where the input holds several jobs: the one that this is about, and all of them. */
  job?: string
  jobs?: JobSummary[]
  /** Archives inside the input that could not be read, each with the reason. */
  unread?: string[]
}

/** Beside a plain export, files of these names are somebody else's. */
export async function readFacts(entries: Entry[]): Promise<Facts> {
  if (!entries.some(({ path }) => path === MANIFEST_FILE)) return {}
  return {
    plan: await readJson<Plan>(entries, PLAN_FILE, schemas.PLAN),
    given: await readJson<Required<Facts>['given']>(entries, INPUTS_FILE, schemas.INPUTS),
    host: await readJson<HostFacts>(entries, HOST_FILE, schemas.HOST),
  }
}

export async function readManifest(entries: Entry[]): Promise<Manifest | undefined> {
  const { formatVersion: format = 0 } = (await readJson<Manifest>(entries, MANIFEST_FILE, schemas.FORMAT)) ?? {}
  if (format > FORMAT_VERSION) {
    throw new Error(
      `it has format ${format}, and this kind-setup reads up to format ${FORMAT_VERSION}; use a newer one`,
    )
  }
  return readJson<Manifest>(entries, MANIFEST_FILE, schemas.MANIFEST)
}

/** Analyses what a failed job's artifact holds, as the post step did. */
export async function analyseArtifact(entries: Entry[]): Promise<ClusterAnalysis | undefined> {
  const { readState } = await import('./state.ts')
  const state = await readState(entries)
  if (!state) return undefined
  const { analyse } = await import('../../findings/analyse.ts')
  const { withCollectedReports } = await import('./test-reports.ts')
  const stored = await readJson<Job>(entries, JOB_FILE, schemas.JOB)
  const { job, unread } = await withCollectedReports(stored, entries, state)
  const ignore = await readJson<string[]>(entries, IGNORED_FILE, schemas.IGNORED)
  const green = await readJson<GreenRun>(entries, GREEN_RUN_FILE, GREEN_RUN).catch(
    (error: unknown) => void unread.push(`The last green run was left out: ${messageOf(error)}.`),
  )
  const facts = await readFacts(entries)
  try {
    const analysis = withPlaces(analyse({ state, job, ignore, green }, facts), job.findingPlaces)
    return { ...analysis, checked: [...analysis.checked, ...unread] }
  } catch (error) {
    throw new Error(`its ${STATE_FILE} holds something that cannot be analysed (${messageOf(error)})`, { cause: error })
  }
}

/** What `diagnose` and `collect` print. */
export function examinationOf(analysis: ClusterAnalysis): Examination {
  const { headline, checked, failedStep, failedTests, findings, changes } = analysis
  const title = headline.replace(/\.$/, '')
  return { ...nothingFailed(checked.join(' ') || headline), title, failedStep, failedTests, findings, changes }
}

async function examineCluster(entries: Entry[]): Promise<Examination> {
  const analysis = await analyseArtifact(entries)
  if (!analysis) throw new Error(`its ${STATE_FILE} is missing`)
  return examinationOf(analysis)
}

/** Diagnoses one of the action's artifacts, or a plain `kind export logs`. */
export async function examine(entries: Entry[]): Promise<Examination> {
  const manifest = await readManifest(entries)
  const facts = await readFacts(entries)
  if (manifest?.phase === 'post') return examineCluster(entries)

  const stored = manifest && (await readJson<Diagnosis>(entries, DIAGNOSIS_FILE, schemas.DIAGNOSIS))
  // Bad inputs, downloads and checks fail before there is any log to show it.
  if (stored && Object.hasOwn(ACTION_CAUSES, stored.cause)) return { ...stored, findings: [] }
  const logs = logsOf(entries)
  if (logs.length === 0 && !stored) throw new Error(NO_LOGS)
  const found = await diagnoseLogs(logs, facts)
  // Without evidence, the stored one comes from a check, which knew more than its line in the log tells.
  if (stored?.evidence.length === 0 && stored.cause !== 'unknown') return { ...stored, findings: [] }
  return { ...(isNamed(found) ? found : (stored ?? found)), findings: [] }
}
