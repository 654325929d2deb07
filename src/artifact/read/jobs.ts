// One input can hold several jobs: the log zip of a run, `gh run view --log`, or a download of several artifacts.
// What one job printed must never explain another's failure.
import { posix } from 'node:path'
import { nothingFailed } from '../../diagnosis/analysis.ts'
import type { Diagnosis } from '../../model/diagnosis.ts'
import type { Examination } from './artifact.ts'
import { diagnoseLogs, isDenied, readLines } from './diagnose.ts'
import { type Entry, MAX_JOBS } from './entries.ts'
import { isNamed, JobLog, jobOfLine } from './job-log.ts'
import { asLoneLog, folderOf, nameOf } from './layout.ts'

export interface Job {
  name: string
  entries: Entry[]
  result: Examination
  /** As its runner says. */
  ending?: 'failed' | 'cancelled' | undefined
  fromRunner?: boolean
}

export interface JobSummary extends Pick<Diagnosis, 'cause' | 'title' | 'detail'> {
  name: string
  outcome: 'failed' | 'cancelled' | 'no failure'
}

/** GitHub names a job's log `0_build.txt`, and those of its steps `build/1_Set up job.txt`. */
const NUMBERED = /^-?\d{1,10}_(.{1,4096})\.txt$/
const FIRST_STEP = '1_Set up job.txt'

/** The files of each job, by its name. Steps count only where the job's whole log is missing. */
function groupByJob(logs: Entry[]): Map<string, Entry[]> {
  const paths = new Set(logs.map(({ path }) => path))
  const inOneFolder = new Set(logs.map(({ path }) => folderOf(path))).size === 1
  const isRun = logs.some(({ path }) => NUMBERED.test(nameOf(path)))
  const wholeLogs = new Set(logs.map(({ path }) => `${folderOf(path)}/${NUMBERED.exec(nameOf(path))?.[1]}`))
  const isCovered = (folder: string): boolean => wholeLogs.has(`${folderOf(folder)}/${nameOf(folder)}`)
  const holdsJobs = new Set(logs.map(({ path }) => folderOf(folderOf(path))))

  const jobs = new Map<string, Entry[]>()
  for (const log of logs.toSorted((one, other) => one.path.localeCompare(other.path, 'en', { numeric: true }))) {
    const [folder, file] = [folderOf(log.path), nameOf(log.path)]
    if (isCovered(folder) || (isRun && file === 'system.txt')) continue
    const numbered = NUMBERED.exec(file)?.[1]
    const isStep = paths.has(posix.join(folder, FIRST_STEP)) || (!inOneFolder && !holdsJobs.has(folder))
    let name = numbered === undefined ? log.path : isStep ? nameOf(folder) : numbered
    if (!isStep && jobs.has(name)) name = log.path
    jobs.set(name, [...(jobs.get(name) ?? []), asLoneLog(log)])
  }
  if (jobs.size > MAX_JOBS) throw new Error(`it holds ${jobs.size} logs, and the limit is ${MAX_JOBS}`)
  return jobs
}

function jobOf(name: string, entries: Entry[], log: JobLog): Job {
  return { name, entries, result: { ...log.conclude(), findings: [] }, ending: log.ending, fromRunner: log.fromRunner }
}

/** One file, which is several jobs if its lines name them. */
async function readLog(name: string, entry: Entry): Promise<Job[]> {
  const start = (): { log: JobLog; read: ReturnType<JobLog['file']> } => {
    const log = new JobLog()
    return { log, read: log.file(entry.path) }
  }
  const named = new Map<string, ReturnType<typeof start>>()
  let current = start()
  const read = (line: string, index: number): void => {
    const job = jobOfLine(line)
    if (job !== undefined && !named.has(job)) {
      if (named.size === MAX_JOBS) throw new Error(`it holds more jobs than the limit of ${MAX_JOBS}`)
      named.set(structuredClone(job), named.size === 0 ? current : start())
    }
    if (job !== undefined) current = named.get(job) ?? current
    current.read(line, index)
  }
  // Jobs that say the same as the ones before them are jobs all the same.
  await readLines(entry, read, () => named.size > 1)
  return named.size < 2
    ? [jobOf(name, [entry], current.log)]
    : [...named].map(([job, { log }]) => jobOf(job, [entry], log))
}

/** What the steps before kind's printed is not about the cluster. */
async function readSteps(name: string, steps: Entry[]): Promise<Job> {
  const alone = []
  for (const step of steps) alone.push(...(await readLog(name, step)))
  const withKind = alone.find(({ result }) => result.stage)?.entries[0]
  const log = new JobLog()
  for (const step of withKind ? steps.slice(steps.indexOf(withKind)) : steps) await readLines(step, log.file(step.path))
  return jobOf(name, steps, log)
}

/** The jobs in logs that are no part of an export. */
export async function jobsInLogs(logs: Entry[]): Promise<Job[]> {
  const groups = groupByJob(logs)
  const jobs: Job[] = []
  for (const [name, files] of groups) {
    try {
      jobs.push(...(files[0] && files.length === 1 ? await readLog(name, files[0]) : [await readSteps(name, files)]))
    } catch (error) {
      if (!isDenied(error) || groups.size === 1) throw error
    }
  }
  const separate =
    groups.size === 1 ||
    logs.some(({ path }) => NUMBERED.test(nameOf(path))) ||
    jobs.filter(({ fromRunner, result }) => fromRunner || result.stage).length > 1
  if (separate && jobs.length > 0) return jobs
  // Otherwise they are the pieces of one report, such as kind's output and a kubelet's log.
  const entries = logs.map(asLoneLog)
  return [{ name: '', entries, result: { ...(await diagnoseLogs(entries)), findings: [] } }]
}

function showsFailure({ result }: Job): boolean {
  return isNamed(result) || result.evidence.length > 0 || result.findings.length > 0
}

function outcomeOf(job: Job): JobSummary['outcome'] {
  // A runner reports every failure, so where it is silent an error line was of no consequence.
  return job.ending ?? (showsFailure(job) && (!job.fromRunner || job.result.stage) ? 'failed' : 'no failure')
}

/** What makes a job the one to report, the weightiest first. */
function claims(job: Job): boolean[] {
  const { result, ending } = job
  const failed = outcomeOf(job) === 'failed'
  const ranKind = result.stage !== undefined || result.cause === 'none'
  return [
    failed && ranKind && showsFailure(job) && ending === 'failed',
    failed && showsFailure(job),
    failed && ranKind,
    ending === 'failed',
    failed && isNamed(result),
    failed && result.cause !== 'none',
    ranKind,
    result.cause === 'none',
  ]
}

/** A job that never ran kind has no diagnosis of its own, unless it failed of a known cause. */
function resultOf(job: Job): Examination {
  const failed = outcomeOf(job) === 'failed'
  const { stage, cause } = job.result
  if (stage || cause === 'none' || (failed && showsFailure(job))) return job.result
  const detail = failed
    ? 'The job failed, and its log shows no creation of a cluster.'
    : 'The log shows no creation of a cluster.'
  return { ...nothingFailed(detail), title: 'No cluster was created', findings: [] }
}

/** The job that failed, with a line on each of the others. */
export function chooseJob(jobs: Job[]): Job {
  const weight = (job: Job): string => claims(job).map(Number).join('')
  const chosen = jobs.reduce((best, job) => (weight(job) > weight(best) ? job : best))
  if (jobs.length === 1) return chosen
  const summaries = jobs.map((job): JobSummary => {
    const { cause, title, detail } = resultOf(job)
    return { name: job.name, outcome: outcomeOf(job), cause, title, detail }
  })
  return { ...chosen, result: { ...resultOf(chosen), job: chosen.name, jobs: summaries } }
}
