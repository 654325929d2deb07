// The built action after a failed job, with a stand-in cluster, and GitHub's jobs API as its docs describe it.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { jobSteps } from '../../../src/action/github-api.ts'
import { diagnoseCommand } from '../../../src/cli/diagnose.ts'
import { startArtifactService } from '../../support/artifact-service.ts'
import { Job } from '../../support/runner.ts'
import { type Answer, serve, status } from '../../support/server.ts'
import { podOf, standInCluster } from '../../support/stand-in-cluster.ts'
import { until } from '../../support/until.ts'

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

const MANIFEST = 'kind: Pod\nmetadata: { name: web }\nspec:\n  containers:\n    - name: app\n      image: app:1\n'
const PULL_REQUEST = { base: { sha: 'a'.repeat(40) }, head: { sha: 'b'.repeat(40) } }
const COMPARISON = `/repos/example/project/compare/${PULL_REQUEST.base.sha}...${PULL_REQUEST.head.sha}?per_page=1`

function unpullablePod() {
  const waiting = { reason: 'ImagePullBackOff', message: 'Back-off pulling image "app:1": not found' }
  const containerStatuses = [{ name: 'app', image: 'app:1', ready: false, restartCount: 0, state: { waiting } }]
  return { ...podOf('default', 'web'), status: { phase: 'Pending', containerStatuses } }
}

/** The pull request changes one of two manifests that are alike, and the checkout has no history. */
async function failedJob(answers: Answer[], inputs = {}) {
  const comparison = JSON.stringify({ files: [{ filename: 'deploy/web #1.yaml' }] })
  const [service, github] = await Promise.all([
    startArtifactService(),
    serve({ [PATH]: answers, [COMPARISON]: comparison }),
  ])
  const job = new Job({ env: { ...service.env, GITHUB_API_URL: github.url } })
  Object.assign(job, { token: TOKEN, checkRunId: '399444496' })
  const cluster = await standInCluster(job)
  endings.push(
    () => cluster.api.stop(),
    () => service.close(),
    github.close,
    () => job.dispose(),
  )
  function write(name: string, text: string): string {
    const file = join(job.workspace, name)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, text)
    return file
  }
  write('tests/test_cart.py', 'def test_add():\n    assert add()\n')
  for (const name of ['deploy/web #1.yaml', 'examples/web.yaml']) write(name, MANIFEST)
  const committing = 'git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm Start'
  const commit = (await job.run('sh', ['-c', `${committing} && git rev-parse HEAD`])).stdout.trim()
  job.env.GITHUB_EVENT_PATH = write('event.json', JSON.stringify({ pull_request: PULL_REQUEST }))
  const use = job.use({ ...cluster.inputs, ...inputs })
  await use.main()
  await cluster.create()
  // A recorder that is late would have the test's message withheld.
  await until(
    'the recorder watches',
    () => ['Pod', 'Secret'].every((kind) => cluster.api.isWatched('v1', kind)),
    30_000,
  )
  write('junit.xml', REPORT)
  cluster.api.put(unpullablePod())
  job.status = 'failure'
  const post = await use.post()
  const files = await service.files(service.artifacts[0])
  expect((await job.run('grep', ['-rlF', TOKEN, job.temp])).stdout).toBe('')
  expect(JSON.stringify(use.state)).not.toContain(TOKEN)
  return { job, commit, service, post, files, github, stored: JSON.parse(files['job.json']) }
}

test('the failure is annotated at its lines, and the artifact has all but the message of a report that was not named', async () => {
  const { job, commit, service, post, files, github, stored } = await failedJob([answer(null), answer('failure')])
  expect(github.requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill(`Bearer ${TOKEN}`))
  expect(stored).toMatchObject({
    steps: [
      { name: 'Set up job', outcome: 'passed' },
      { name: 'Run the tests', outcome: 'failed', start: '2026-01-20T17:42:00.000Z', end: '2026-01-20T17:42:30.000Z' },
    ],
    tests: [{ name: 'test_add', outcome: 'failed', file: 'tests/test_cart.py', line: 2 }],
  })
  expect(Object.keys(files).filter((name) => files[name].includes('tangerine'))).toEqual([])
  expect(post.summary).toContain('the cart said tangerine')
  expect(post.summary + post.log).not.toContain(TOKEN)

  expect(post.warnings.map(({ properties }) => properties)).toEqual([
    { file: 'deploy/web #1.yaml', line: '6' },
    { file: 'tests/test_cart.py', line: '2' },
  ])
  expect(post.warnings[1].message).toMatch(/^Failed test: test_add\nthe cart said tangerine.*\nLikely cause.*app:1/)
  const blob = `https://github.com/example/project/blob/${commit}`
  for (const url of ['deploy/web%20%231.yaml#L6', 'tests/test_cart.py#L2']) {
    expect(post.summary).toContain(`(${blob}/${url})`)
    expect(files['index.html']).toContain(`"${blob}/${url}"`)
  }

  writeFileSync(join(job.temp, 'logs.zip'), service.artifacts[0].zip)
  const { findings } = JSON.parse(await diagnoseCommand(join(job.temp, 'logs.zip'), true))
  expect(findings[0].source).toEqual({ file: 'deploy/web #1.yaml', line: 6 })
})

test('a named report keeps its message, redacted, and a refusal costs only the steps', async () => {
  const { post, stored } = await failedJob([status(403)], { test_reports: '*.xml' })
  expect(stored).toMatchObject({ steps: [], stepsForbidden: true })
  expect(stored.tests[0].message).toMatch(/^the cart said tangerine to (?!the-token)/)
  expect([post.exitCode, post.summary.match(/actions: read/g)]).toEqual([0, ['actions: read']])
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
