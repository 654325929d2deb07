// The job's own steps, from GitHub's jobs API.
import { setTimeout as sleep } from 'node:timers/promises'
import { HttpClient } from '@actions/http-client'
import type { Context } from '../base/context.ts'
import { parseJson } from '../base/json.ts'
import { messageOf } from '../base/log.ts'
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

async function ask(url: string, token: string): Promise<JobSteps> {
  // A redirect could lead the token to another host.
  const client = new HttpClient('kind-setup', [], { allowRedirects: false, socketTimeout: LIMIT_MS })
  const response = await client.get(url, { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json' })
  const { statusCode: status, headers } = response.message
  const body = await response.readBody()
  const isRateLimited = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers
  // To a token that may not see it, a private repository's job does not exist.
  if ((status === 403 && !isRateLimited) || status === 404) return { steps: [], stepsForbidden: true }
  if (status !== 200) throw new Error(`HTTP ${status}`)
  const { steps } = (parseJson(body) ?? {}) as { steps?: ApiStep[] }
  if (!Array.isArray(steps)) throw new Error('the answer does not describe a job')
  return { steps: steps.filter((step) => ['completed', 'in_progress'].includes(step.status)).map(stepOf) }
}

/** Never throws: the report goes on without the steps. The token goes only to the API of the job's own server. */
export async function jobSteps(
  { log, env }: Pick<Context, 'log' | 'env'>,
  { jobId, token, hasFailed }: StepsRequest,
): Promise<JobSteps> {
  const { GITHUB_API_URL: api, GITHUB_REPOSITORY: repository } = env
  let answer: JobSteps = { steps: [] }
  if (!api || !repository || !token || !/^\d+$/.test(jobId ?? '')) return answer
  const late = sleep(LIMIT_MS, undefined, { ref: false })
  try {
    for (const pauseMs of PAUSES_MS) {
      await sleep(pauseMs)
      const latest = await Promise.race([late, ask(`${api}/repos/${repository}/actions/jobs/${jobId}`, token)])
      if (!latest) throw new Error(`no answer in ${LIMIT_MS / 1000} s`)
      answer = latest
      if (!hasFailed || answer.stepsForbidden || answer.steps.some(({ outcome }) => outcome === 'failed')) break
    }
  } catch (error) {
    log.info(`Could not ask GitHub for the job's steps: ${messageOf(error)}`)
  }
  return answer
}
