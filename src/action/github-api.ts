// What GitHub's API knows of the job: its steps, and the files that its pull request changes.
import { setTimeout as sleep } from 'node:timers/promises'
import { HttpClient } from '@actions/http-client'
import type { Context } from '../base/context.ts'
import { parseJson } from '../base/json.ts'
import { messageOf } from '../base/log.ts'
import { pullRequestOf } from '../collect/checkout.ts'
import { timeOf } from '../job/reports/times.ts'
import type { JobStep, JobSteps } from '../model/job.ts'

const LIMIT_MS = 5000
/** The runner sends a step's result in the background, so the API can lag behind it. */
const PAUSES_MS = [0, 1000, 2000]

interface ApiStep {
  name: string
  status: string
  conclusion: string | null
  started_at?: string | null
  completed_at?: string | null
}

interface ApiJob {
  steps?: ApiStep[]
}

type Asker = Pick<Context, 'log' | 'env'>

export interface StepsRequest {
  /** `job.check_run_id`, which is also the job's id. act and older servers have none. */
  jobId?: string
  token?: string
  hasFailed: boolean
}

const OUTCOMES = new Map<string | null, JobStep['outcome']>([
  ['failure', 'failed'],
  ['timed_out', 'failed'],
  ['cancelled', 'cancelled'],
  ['skipped', 'skipped'],
])

function stepOf({ name, status, conclusion, started_at, completed_at }: ApiStep): JobStep {
  const outcome = status === 'completed' ? (OUTCOMES.get(conclusion) ?? 'passed') : 'running'
  return { name: String(name), outcome, start: timeOf(started_at ?? ''), end: timeOf(completed_at ?? '') }
}

function stepsIn(job: ApiJob | undefined): JobSteps {
  if (!job) return { steps: [], stepsForbidden: true }
  if (!Array.isArray(job.steps)) throw new Error('the answer does not describe a job')
  return { steps: job.steps.filter(({ status }) => ['completed', 'in_progress'].includes(status)).map(stepOf) }
}

/** Nothing, if the token lacks the permission. It goes only to the API of the job's own server. */
async function ask(env: NodeJS.ProcessEnv, path: string, token: string): Promise<unknown> {
  // A redirect could lead the token to another host.
  const client = new HttpClient('kind-setup', [], { allowRedirects: false })
  const url = `${env.GITHUB_API_URL}/repos/${env.GITHUB_REPOSITORY}/${path}`
  const response = await client.get(url, { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json' })
  const { statusCode: status, headers } = response.message
  const body = await response.readBody()
  const isRateLimited = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers
  // To a token that may not see it, a private repository's job does not exist.
  if ((status === 403 && !isRateLimited) || status === 404) return undefined
  if (status !== 200) throw new Error(`HTTP ${status}`)
  return parseJson(body) ?? {}
}

/** The report goes on without what GitHub does not tell in time. */
async function orNothing<T>({ log, env }: Asker, what: string, work: () => Promise<T>): Promise<T | undefined> {
  if (!env.GITHUB_API_URL || !env.GITHUB_REPOSITORY) return undefined
  const late = sleep(LIMIT_MS, undefined, { ref: false }).then(() => {
    throw new Error(`no answer in ${LIMIT_MS / 1000} s`)
  })
  try {
    return await Promise.race([late, work()])
  } catch (error) {
    log.info(`Could not ask GitHub for ${what}: ${messageOf(error)}`)
    return undefined
  }
}

export async function jobSteps(asker: Asker, { jobId = '', token, hasFailed }: StepsRequest): Promise<JobSteps> {
  let known: JobSteps = { steps: [] }
  if (!token || !/^\d+$/.test(jobId)) return known
  await orNothing(asker, "the job's steps", async () => {
    for (const pauseMs of PAUSES_MS) {
      await sleep(pauseMs)
      known = stepsIn((await ask(asker.env, `actions/jobs/${jobId}`, token)) as ApiJob | undefined)
      if (!hasFailed || known.stepsForbidden || known.steps.some(({ outcome }) => outcome === 'failed')) return
    }
  })
  return known
}

/** Comparing commits needs only `contents: read`, while a pull request's list of files needs more. */
export async function changedFiles(asker: Asker, token: string | undefined): Promise<string[] | undefined> {
  const { base, head } = pullRequestOf(asker.env) ?? {}
  if (!token || !base?.sha || !head?.sha) return undefined
  return orNothing(asker, "the pull request's files", async () => {
    const answer = await ask(asker.env, `compare/${base.sha}...${head.sha}?per_page=1`, token)
    return (answer as { files?: { filename: string }[] } | undefined)?.files?.map(({ filename }) => filename)
  })
}
