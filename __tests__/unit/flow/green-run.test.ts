// A green job and then a failed one, through the built action, the real cache client and a stand-in cluster.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { type ArtifactService, startArtifactService } from '../../support/artifact-service.ts'
import { DIST, Job, type JobStatus } from '../../support/runner.ts'
import { podOf, standInCluster } from '../../support/stand-in-cluster.ts'
import { foreignText, MARKUP } from '../report/active-markdown.ts'
import { HOSTILE, madeUp } from '../report/samples.ts'

const SECRET = madeUp()
const digest = (digit: string): string => `sha256:${digit.repeat(64)}`

interface Scenario {
  status: JobStatus
  /** What the tags point to. */
  digit: string
  seconds: number
  hasFault?: boolean
  branch?: string
  saveTimeout?: string
  inputs?: Record<string, string>
}

const GREEN: Scenario = { status: 'success', digit: '1', seconds: 2 }
const RED: Scenario = { status: 'failure', digit: '2', seconds: 30, hasFault: true, branch: 'feature' }

let service: ArtifactService
const jobs: Job[] = []
beforeAll(async () => void (service = await startArtifactService()))
afterAll(async () => {
  await service.close()
  for (const job of jobs) job.dispose()
})

function podRunning(name: string, image: string, imageID: string) {
  const pod = podOf('default', name)
  pod.spec.containers[0].image = image
  pod.status.containerStatuses[0].imageID = imageID
  return pod
}

/** What the job's own engine holds. containerd's image store gives a built image a repository digest too. */
function heldImages(digit: string) {
  const held = (repository: string, Created: string) => ({
    Created,
    RepoTags: [`${repository}:ci`],
    RepoDigests: [`${repository}@${digest(digit)}`],
  })
  const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString()
  const built = [held('shop/web', minutesAgo(5)), held('shop/pushed', minutesAgo(5))]
  return [held('redis', minutesAgo(600)), ...built, held('shop/ko', '1970-01-01T00:00:00Z')]
}

async function runJob({ status, digit, seconds, hasFault, branch = 'main', inputs, saveTimeout = '1m' }: Scenario) {
  const job = new Job({ env: { ...service.env, ...service.cache.env, ImageOS: 'ubuntu24', ImageVersion: digit } })
  // The default would make these tests depend on the machine's speed.
  job.env.KIND_SETUP_SAVE_TIMEOUT = saveTimeout
  jobs.push(job)
  job.pushTo(branch)
  const cluster = await standInCluster(job)
  writeFileSync(join(cluster.engine.here, 'images.json'), JSON.stringify(heldImages(digit)))
  const use = job.use({ ...cluster.inputs, redact: SECRET, ...inputs })
  await use.main()
  await cluster.create()

  const clutter = cluster.api.put(podOf('default', 'tangerine', 1))
  const proxy = podRunning('proxy', 'mandarin/proxy:3', `docker.io/mandarin/proxy@${digest(digit)}`)
  const pushed = podRunning('pushed', 'shop/pushed:ci', `docker.io/shop/pushed@${digest(digit)}`)
  const loaded = ['redis', 'shop/web', 'shop/ko'].map((name) =>
    podRunning(name.replace('/', '-'), `${name}:ci`, `docker.io/library/import-2026-01-01@${digest(`${+digit + 2}`)}`),
  )
  for (const pod of [proxy, pushed, ...loaded, ...(hasFault ? [podOf('default', 'fault', 2)] : [])])
    cluster.api.put(pod)
  cluster.writeLog(clutter, 'ERROR the clementine is gone\n')
  const tests = `<testcase name="test_pay" time="${seconds}"/><testcase name="test_${SECRET}" time="1"/>`
  writeFileSync(join(job.workspace, 'junit.xml'), `<testsuite name="shop">${tests}</testsuite>`)

  job.status = status
  const post = await use.post()
  cluster.api.stop()
  const zip = join(job.workspace, 'logs.zip')
  writeFileSync(zip, service.artifacts.at(-1)?.zip ?? '')
  return { job, post, zip }
}

describe('a green job on the default branch, and then a failed one', () => {
  let green: Awaited<ReturnType<typeof runJob>>
  let red: typeof green

  async function diagnose(...args: string[]) {
    const { stdout, stderr } = await red.job.run(process.execPath, [join(DIST, 'cli.js'), 'diagnose', ...args])
    return stdout || stderr
  }

  beforeAll(async () => {
    green = await runJob({ ...GREEN, inputs: { logs: 'always' } })
    red = await runJob(RED)
  })

  test('the cache holds no name of an object, no text of a log, and no secret', () => {
    expect(green.post.log).toContain('Saved this run')
    expect(service.cache.entries).toHaveLength(1)
    const saved = service.cache.read(service.cache.entries[0])
    expect(JSON.parse(saved)).toMatchObject({ formatVersion: 1, tests: [{ name: 'test_pay' }, { name: 'test_***' }] })
    expect(JSON.parse(saved)).toMatchObject({ isPartial: false, errorPatterns: [expect.any(String)] })
    expect(saved).not.toMatch(/tangerine|clementine|mandarin/)
  })

  test('the summary says what changed, links the green run, and leaves out the images that the job built', () => {
    const [, section] = red.post.summary.split('### Changed since the last green run')
    expect(section.match(/^- .*/gm)?.slice(0, 4)).toEqual([
      '- The tag `redis:ci` moved from `sha256:111111111111` to `sha256:222222222222`.',
      '- The tag `mandarin/proxy:3` moved from `sha256:111111111111` to `sha256:222222222222`.',
      "- The runner's image moved from `ubuntu24 1` to `ubuntu24 2`.",
      '- The test `test_pay` took 30s, up from 2s.',
    ])
    expect(section).toContain(`(https://github.com/example/project/actions/runs/${green.job.env.GITHUB_RUN_ID})`)
  })

  test('`diagnose` says the same, from the artifact alone and against the green artifact', async () => {
    const alone = JSON.parse(await diagnose(red.zip, '--json'))
    expect(alone.findings).toMatchObject([
      { object: 'pod default/fault', relevance: 'likely', isNew: true },
      { object: 'pod default/tangerine', relevance: 'background', isNew: false },
    ])
    expect(alone.changes.map(({ what }) => what)).toEqual(['image', 'image', 'version', 'test'])
    const { findings, changes } = JSON.parse(await diagnose(red.zip, '--against', green.zip, '--json'))
    expect([findings, changes]).toEqual([alone.findings, alone.changes])
    expect(await diagnose(red.zip)).toContain('Changed since the last green run:\n  The tag redis:ci moved')
  })

  test('`--against` takes the place of the stored green run, and must be an artifact of a cluster', async () => {
    expect(JSON.parse(await diagnose(red.zip, '--against', red.zip, '--json')).changes).toEqual([])
    const log = join(red.job.workspace, 'create.log')
    writeFileSync(log, 'Creating cluster "kind" ...\n')
    expect(await diagnose(red.zip, '--against', log)).toMatch(/Cannot read .*create\.log: .*logs: always/)
    expect(await diagnose(log, '--against', green.zip)).toMatch(/Cannot read .*create\.log: .*cannot be compared/)
  })

  test('hostile text in the cache stays text, and its link is not used', async () => {
    const [entry] = service.cache.entries
    const saved = JSON.parse(service.cache.read(entry))
    const versions = { runnerImage: HOSTILE.slice(0, 300) }
    service.cache.write(entry, JSON.stringify({ ...saved, versions, url: 'https://elsewhere.test' }))
    const { post } = await runJob(RED)
    expect(post.summary).toContain("The runner's image moved")
    expect(post.summary).not.toContain('elsewhere.test')
    expect(post.commands.filter(({ message }) => message.startsWith('forged'))).toEqual([])
    expect(foreignText(post.summary.split('[Open that run]')[0])).not.toMatch(MARKUP)
  })
})

test.each<[string, Scenario]>([
  ['a green job on another branch', { ...GREEN, branch: 'feature' }],
  ['`compare: false`', { ...GREEN, inputs: { compare: 'false' } }],
  ['`logs: never`', { ...RED, inputs: { logs: 'never', record: 'true' } }],
])('%s does not ask the cache', async (_, scenario) => {
  const before = service.cache.requests
  const { post } = await runJob(scenario)
  expect([service.cache.requests, post.log]).toEqual([before, expect.not.stringMatching(/compar/i)])
})

test('an outage costs a green job one line, and no warning', async () => {
  service.cache.fault = 'stall'
  const { post } = await runJob({ ...GREEN, saveTimeout: '' })
  expect([post.exitCode, post.warnings, post.errors]).toEqual([0, [], []])
  expect(post.log.match(/.*(compar|cache).*/gi)).toEqual([
    expect.stringMatching(/^Not saving this run for comparison: /),
  ])
})
