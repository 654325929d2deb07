import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { build } from 'esbuild'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pageAssets } from '../../../scripts/page-assets.ts'
import { inert } from '../../../src/base/log.ts'
import type { ReportContext } from '../../../src/report/publish.ts'
import { type ArtifactService, startArtifactService } from '../../support/artifact-service.ts'
import { DIST, Job, type StepResult } from '../../support/runner.ts'
import { type Env, startStep, type StepProcess } from '../../support/step.ts'
import { judge, stateOf, withLogs } from '../findings/states.ts'
import { DIAGNOSIS, factsWith, HOSTILE, madeUp } from '../report/samples.ts'

const bundle = mkdtempSync(join(tmpdir(), 'report-'))
const FAILED = { number: 1, durationMs: 9000, diagnosis: DIAGNOSIS }
let service: ArtifactService
let job: Job
let context: Omit<ReportContext, 'log' | 'publisher'> & { matrix?: string }

beforeAll(async () => {
  symlinkSync(join(DIST, 'toolkit'), join(bundle, 'toolkit'))
  await build({
    entryPoints: [fileURLToPath(new URL('driver.ts', import.meta.url))],
    outdir: bundle,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    plugins: [pageAssets],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  })
})
afterAll(() => rmSync(bundle, { recursive: true }))

beforeEach(async () => {
  service = await startArtifactService()
  job = new Job({ env: service.env })
  const settings = { logs: 'on-failure' as const, artifactRetentionDays: 3, redact: [] }
  context = { settings, folder: join(job.temp, 'logs'), facts: factsWith(''), secrets: [] }
  mkdirSync(context.folder)
  writeFileSync(join(context.folder, 'create.log'), 'Creating cluster\n')
})
afterEach(async () => {
  job.dispose()
  await service.close()
})

function start(name: string, args: unknown[], env: Env = {}): StepProcess {
  writeFileSync(join(job.workspace, 'call.json'), JSON.stringify([name, context, ...args]))
  const options = { env: { ...job.env, ...env }, cwd: job.workspace, files: job.stepFiles }
  return startStep(join(bundle, 'driver.mjs'), options)
}

async function call(name: string, ...args: unknown[]): Promise<StepResult> {
  const { result } = await start(name, args).finished
  expect(result.exitCode).toBe(0)
  return result
}

const uploaded = (): Promise<Env> => service.files(service.artifacts[0]!)

test('a failure gives one annotation, a summary and an artifact', async () => {
  context.matrix = JSON.stringify({ kubernetes: '1.34', os: { name: 'ubuntu/arm' } })
  const step = await call('reportFailure', DIAGNOSIS, [FAILED])

  expect(step.errors).toMatchObject([{ properties: { file: 'ci/kind.yaml', line: '4' } }])
  for (const part of [DIAGNOSIS.detail, DIAGNOSIS.fix, '#bad-feature-gate'])
    expect(step.errors[0]?.message).toContain(part)
  expect(step.warnings).toEqual([])
  expect(step.log).not.toContain('Uploaded bytes')

  const artifactUrl = `https://github.com/example/project/actions/runs/${job.env.GITHUB_RUN_ID}/artifacts/1`
  expect(JSON.parse(step.outputs.result!)).toEqual({ isKept: true, artifactUrl })
  expect(step.summary).toContain(`](${artifactUrl})`)
  expect(step.summary).toMatch(/Timeline:.*`upload_page: true`/)
  expect(service.artifacts).toHaveLength(1)

  const { name, expiresAt } = service.artifacts[0]!
  expect(name).toMatch(/^kind-logs-e2e-1\.34-ubuntu-arm-demo-create-[0-9a-f]{8}$/)
  expect((Date.parse(expiresAt!) - Date.now()) / 86_400_000).toBeCloseTo(3, 0)
  const files = await uploaded()
  expect(Object.keys(files).sort()).toEqual([
    'create.log',
    'diagnosis.json',
    'host.json',
    'index.html',
    'kind-setup.json',
    'plan.json',
  ])
  expect(JSON.parse(files['kind-setup.json']!)).toMatchObject({ formatVersion: 2, phase: 'create', outcome: 'failed' })
  expect(JSON.parse(files['diagnosis.json']!)).toEqual(DIAGNOSIS)
  expect(JSON.parse(files['plan.json']!)).toEqual(context.facts.plan)
})

test('upload_page also uploads the page unzipped, and the summary starts with its link', async () => {
  context.settings.uploadPage = true
  const step = await call('reportFailure', DIAGNOSIS, [FAILED])
  const [logs, page] = service.artifacts
  expect(page.name).toBe(`${logs.name}.html`)
  expect(page.zip.toString()).toBe((await uploaded())['index.html'])
  expect(step.summary).toMatch(/^\*\*\[Open this report.*\/artifacts\/2\)\*\*\n\n## /)
  expect(JSON.parse(step.outputs.result!).artifactUrl).toMatch(/\/artifacts\/1$/)
  expect(step.warnings).toEqual([])
})

test('logs: never uploads nothing, and still says why', async () => {
  context.settings.logs = 'never'
  const step = await call('reportFailure', DIAGNOSIS, [FAILED])
  expect([step.errors.length, step.warnings.length, service.artifacts.length]).toEqual([1, 0, 0])
  expect(step.summary).toContain(DIAGNOSIS.fix)
})

test('a recovery is one warning', async () => {
  const step = await call('reportRecovery', [FAILED, { number: 2, durationMs: 20_000 }])
  expect(step.errors).toEqual([])
  expect(step.warnings).toMatchObject([{ message: expect.stringContaining('needed 2 attempts') }])
  expect(step.summary).toContain('**Attempt 2:** worked in 20 s')
  expect(JSON.parse((await uploaded())['kind-setup.json']!).attempts).toEqual([
    { number: 1, durationMs: 9000, cause: 'bad-feature-gate' },
    { number: 2, durationMs: 20_000 },
  ])
})

test('an interruption is one warning, also with no folder and no facts', async () => {
  context = { ...context, folder: join(job.temp, 'missing'), facts: {} }
  const step = await call('reportInterrupted', DIAGNOSIS)
  expect([step.errors.length, step.warnings.length]).toEqual([0, 1])
  expect(step.summary).toContain('stopped before the cluster was ready')
  expect(Object.keys(await uploaded()).sort()).toEqual(['diagnosis.json', 'index.html', 'kind-setup.json'])
})

test("a cluster's findings are in the log, the summary and the artifact, and its logs stay text", async () => {
  const secret = madeUp()
  context.secrets = [secret]
  const text = `${HOSTILE}\ncannot log in with ${secret}`
  const state = withLogs(stateOf('broken'), { crasher: text })
  const step = await call('analyseAndReport', { state })

  expect(step.commands.map(({ name }) => name).filter((name) => name !== 'add-mask')).toEqual(['warning'])
  const files = await uploaded()
  for (const place of [step.log, step.summary, files['cluster/unhealthy.txt']]) {
    expect(place).toContain('The cluster has 14 problems')
    expect(place).toContain('cannot log in with ***')
  }
  expect(JSON.parse(files['kind-setup.json']!).phase).toBe('post')
  const { findings } = judge(JSON.parse(files['cluster/state.json']!))
  expect(step.warnings[0]?.message).toContain(findings[0]!.detail)
  for (const { detail } of findings) expect(step.log).toContain(inert(detail.split('\n')[0]))
})

test('secrets reach neither the log, the summary, the artifact nor its name', async () => {
  const [given, own, password] = [madeUp(), madeUp(), madeUp()]
  context = { ...context, secrets: [own], facts: factsWith(`password = "${password}"`), matrix: `["${given}"]` }
  context.settings.redact = [given]
  const text = `${given} ${own.slice(0, 5)}\u001b[0m${own.slice(5)} http://me:${password}@proxy.test`
  writeFileSync(join(context.folder, 'create.log'), text)
  const step = await call(
    'reportFailure',
    { ...DIAGNOSIS, detail: text, evidence: [{ file: given, line: 1, text }] },
    [],
  )

  const files = await uploaded()
  const everything = JSON.stringify([step.log, step.summary, service.artifacts[0]?.name, files])
  for (const secret of [given, own, password]) expect(everything).not.toContain(secret)
  expect(JSON.parse(files['plan.json']!).config.containerdConfigPatches).toEqual(['password = "***"'])
})

test('no half of a secret is shown from a line that the diagnosis shortened', async () => {
  const [head, tail] = [madeUp(), madeUp()]
  const evidence = [{ file: 'create.log', line: 1, text: `run -e PROXY=http://me:${head} … ${tail}@proxy.test failed` }]
  const step = await call('reportFailure', { ...DIAGNOSIS, evidence }, [])
  for (const place of [step.log, step.summary, (await uploaded())['diagnosis.json']]) {
    expect(place).toContain('run -e … failed')
  }
})

describe('when reporting fails', () => {
  test.each([
    ['5xx', 7000, /gave up after 7s: .*503/],
    ['stall-blob', 1500, /gave up after 1.5s/],
  ] as const)('%s ends at the deadline', async (fault, deadlineMs, reason) => {
    service.fault = fault
    context.deadlineMs = deadlineMs
    const step = await call('reportFailure', DIAGNOSIS, [FAILED])
    expect(step.errors).toHaveLength(1)
    expect(step.warnings).toMatchObject([{ message: expect.stringMatching(reason) }])
    expect(step.warnings[0]?.message).toContain(`${context.folder}-redacted`)
    expect(readFileSync(`${context.folder}-redacted/create.log`, 'utf8')).toBe('Creating cluster\n')
  })

  test("a page that cannot be uploaded by itself is one warning, and the logs' link stays", async () => {
    Object.defineProperty(service, 'fault', { get: () => (service.artifacts.length > 0 ? 'quota' : undefined) })
    context.settings.uploadPage = true
    const step = await call('reportFailure', DIAGNOSIS, [FAILED])
    expect(step.errors).toMatchObject([{ message: expect.stringContaining(DIAGNOSIS.detail) }])
    expect(step.warnings).toMatchObject([{ message: expect.stringMatching(/upload the page by itself.*quota/) }])
    expect(Object.keys(await uploaded())).toContain('index.html')
    expect(JSON.parse(step.outputs.result!).artifactUrl).toMatch(/\/artifacts\/1$/)
    expect(step.summary).toMatch(/^## [^]*Logs:.*\/artifacts\/1\)\n.*Timeline:.* open `index.html` in the logs\n/)
  })

  test('a folder that cannot be staged is named, and said not to be redacted', async () => {
    context.folder = join(context.folder, 'create.log', 'below-a-file')
    const step = await call('reportFailure', DIAGNOSIS, [FAILED])
    expect(step.errors).toHaveLength(1)
    expect(step.warnings).toMatchObject([{ message: expect.stringContaining(`not redacted, in ${context.folder}`) }])
  })

  test('a step that is killed while it uploads has its annotation and summary', async () => {
    service.fault = 'stall-blob'
    const step = start('reportFailure', [DIAGNOSIS, [FAILED]], { RUNNER_DEBUG: '1' })
    step.child.stdout?.on('data', (chunk) => String(chunk).includes('CreateArtifact') && step.child.kill('SIGKILL'))
    const { result } = await step.finished
    expect(result.errors).toHaveLength(1)
    expect(result.summary).toContain(DIAGNOSIS.fix)
  })
})
