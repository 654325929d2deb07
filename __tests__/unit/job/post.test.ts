// The built action after a failed job, with a stand-in cluster, and GitHub's jobs API as its docs describe it.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { jobSteps } from '../../../src/action/github-api.ts'
import { startArtifactService } from '../../support/artifact-service.ts'
import { Job } from '../../support/runner.ts'
import { type Answer, serve, status } from '../../support/server.ts'
import { standInCluster } from '../../support/stand-in-cluster.ts'

const TOKEN = 'the-token-of-this-job'
const PATH = '/repos/example/project/actions/jobs/399444496'
const REPORT = `<testsuite name="pytest"><testcase classname="tests.test_cart" name="test_add">
  <failure message="the cart said tangerine to ${TOKEN}">tests/test_cart.py:2: AssertionError</failure></testcase></testsuite>`

const endings: (() => unknown)[] = []
afterEach(async () => {
  for (const end of endings.splice(0)) await end()
})

function answer(conclusion: string | null): string {
  const step = (number: number, name: string, status: string, conclusion: string | null) => ({
    ...{ name, status, conclusion, number },
    started_at: status === 'queued' ? null : `2026-01-20T09:4${number}:00.000-08:00`,
    completed_at: conclusion && `2026-01-20T09:4${number}:30.000-08:00`,
  })
  const steps = [
    step(1, 'Set up job', 'completed', 'success'),
    step(2, 'Run the tests', conclusion ? 'completed' : 'in_progress', conclusion),
    step(3, 'Complete job', 'queued', null),
  ]
  return JSON.stringify({ id: 399444496, status: 'in_progress', conclusion: null, steps })
}

async function failedJob(answers: Answer[], inputs = {}) {
  const [service, github] = await Promise.all([startArtifactService(), serve({ [PATH]: answers })])
  const job = new Job({ env: { ...service.env, GITHUB_API_URL: github.url } })
  Object.assign(job, { token: TOKEN, checkRunId: '399444496' })
  const cluster = await standInCluster(job)
  endings.push(
    () => cluster.api.stop(),
    () => service.close(),
    github.close,
    () => job.dispose(),
  )
  const use = job.use({ ...cluster.inputs, ...inputs })
  await use.main()
  await cluster.create()
  writeFileSync(join(job.workspace, 'junit.xml'), REPORT)
  job.status = 'failure'
  const post = await use.post()
  const files = await service.files(service.artifacts[0])
  expect((await job.run('grep', ['-rlF', TOKEN, job.temp])).stdout).toBe('')
  expect(JSON.stringify(use.state)).not.toContain(TOKEN)
  return { post, files, github, stored: JSON.parse(files['job.json']) }
}

test('the artifact has the steps and tests, but the message of a report that was not named is only in the summary', async () => {
  const { post, files, github, stored } = await failedJob([answer(null), answer('failure')])
  expect(github.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${TOKEN}`, `Bearer ${TOKEN}`])
  expect(stored).toMatchObject({
    steps: [
      { name: 'Set up job', outcome: 'passed' },
      { name: 'Run the tests', outcome: 'failed', start: '2026-01-20T17:42:00.000Z', end: '2026-01-20T17:42:30.000Z' },
    ],
    tests: [{ name: 'test_add', outcome: 'failed', file: 'tests/test_cart.py', line: 2 }],
  })
  expect(Object.keys(files).filter((name) => files[name].includes('tangerine'))).toEqual([])
  expect(post.summary + post.log).not.toContain(TOKEN)
})

test('a named report keeps its message, redacted, and a refusal costs only the steps', async () => {
  const { post, stored } = await failedJob([status(403)], { test_reports: '*.xml' })
  expect(stored).toMatchObject({ steps: [], stepsForbidden: true })
  expect(stored.tests[0].message).toMatch(/^the cart said tangerine to (?!the-token)/)
  expect(post.exitCode).toBe(0)
})

test('no failure of the API is taken for a missing permission, and a redirect is not followed', async () => {
  const elsewhere = await serve({})
  const answers = [
    status(302, { location: elsewhere.url }),
    status(403, { 'x-ratelimit-remaining': '0' }),
    status(500),
    '<html>',
  ]
  const github = await serve({ [PATH]: answers })
  endings.push(elsewhere.close, github.close)
  const lines: string[] = []
  const env = { GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'example/project' }
  const context = { env, log: { info: (line: string) => lines.push(line) } } as never
  while (github.requests.length < answers.length)
    expect(await jobSteps(context, { jobId: '399444496', token: TOKEN, hasFailed: true })).toEqual({ steps: [] })
  expect(lines.map((line) => line.split(': ')[1])).toEqual([
    'HTTP 302',
    'HTTP 403',
    'HTTP 500',
    'the answer does not describe a job',
  ])
  expect(elsewhere.requests).toEqual([])
})
