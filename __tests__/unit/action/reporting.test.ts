// Reporting through the built bundle, with stand-ins for docker and kind.
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ArtifactService, startArtifactService } from '../../support/artifact-service.ts'
import { fakeEngine, NODE } from '../../support/fake-engine.ts'
import { Job, type StepResult } from '../../support/runner.ts'
import type { Env } from '../../support/step.ts'
import { foreignText, MARKUP } from '../report/active-markdown.ts'
import { HOSTILE, madeUp, privateKey } from '../report/samples.ts'

const PORT_IN_USE =
  'docker: Error response from daemon: driver failed programming external connectivity on endpoint kind-control-plane: Bind for 0.0.0.0:8080 failed: port is already allocated.'

let service: ArtifactService
let job: Job

beforeEach(async () => {
  service = await startArtifactService()
  job = new Job({ env: service.env })
})
afterEach(async () => {
  job.dispose()
  await service.close()
})

/** kind prints `output` and fails. The node's logs are made by `exportLogs`, where `$output` is a file with the same text. */
async function failCreating({
  output = PORT_IN_USE,
  exportLogs = '',
  docker = '',
  inputs = {} as Env,
} = {}): Promise<StepResult> {
  const file = join(job.workspace, 'output')
  writeFileSync(file, `ERROR: failed to create cluster: exit status 125\nCommand Output: ${output}\n`)
  const engine = fakeEngine(job, {
    docker,
    create: `cat '${file}' >&2; exit 1`,
    exportLogs: `output='${file}'\n${exportLogs}`,
  })
  const step = await job.use({ ...engine.inputs, retries: '0', ...inputs }).main()
  expect(step.exitCode).toBe(1)
  expect(step.errors).toHaveLength(1)
  return step
}

const uploaded = (): Promise<Env> => service.files(service.artifacts[0]!)

describe('when the upload fails, the failure is still reported, with the path of the logs', () => {
  test.each<[string, () => unknown, RegExp]>([
    ['the service is down', () => service.close(), /ECONNREFUSED/],
    ['the quota is used up', () => (service.fault = 'quota'), /quota/],
    ['act refuses the client', () => (service.fault = 'act'), /mime_type/],
    ['on Enterprise Server', () => (job.env.GITHUB_SERVER_URL = 'https://git.example.test'), /Enterprise Server/],
    ['there is no service', () => delete job.env.ACTIONS_RUNTIME_TOKEN, /no artifact service/],
  ])('%s', async (_, breakIt, reason) => {
    await breakIt()
    const step = await failCreating()

    expect(step.errors[0]?.message).toContain('8080')
    expect(step.outputs.failure_cause).toBe('port-in-use')
    const warnings = step.warnings.filter(({ message }) => /upload/i.test(message))
    expect(warnings).toMatchObject([{ message: expect.stringMatching(reason) }])
    const folder = /redacted, in (.*)$/.exec(warnings[0]!.message)![1]!
    expect(readFileSync(join(folder, 'create.log'), 'utf8')).toContain(PORT_IN_USE)
    expect(step.summary).toContain(folder)
  })
})

test('names never collide, and a given name that is taken gets a suffix', async () => {
  const inputs: Env[] = [{}, {}, { artifact_name: 'logs' }, { artifact_name: 'logs' }]
  const steps = await Promise.all(inputs.map((input) => job.use({ workers: 'many', ...input }).main()))
  expect(steps.flatMap(({ warnings }) => warnings)).toEqual([])
  expect(new Set(steps.map(({ outputs }) => outputs.artifact_url)).size).toBe(4)
  const generated = expect.stringMatching(/^kind-logs-e2e-create-\w{8}$/)
  const names = service.artifacts.map(({ name }) => name).sort()
  expect(names).toEqual([generated, generated, 'logs', expect.stringMatching(/^logs-\w{8}$/)])
})

test('odd, unreadable and linked files do not break the upload, and no link is followed', async () => {
  const outside = madeUp()
  writeFileSync(join(job.workspace, 'outside'), outside)
  const exportLogs = `cd "$logs/kind-control-plane"
    mkdir -p 'pods/a:b?/c'; echo odd >'pods/a:b?/c/0.log'; echo locked >locked.log; chmod 0 locked.log; mkfifo journal.log
    ln -s '${job.workspace}/outside' kubelet.log; ln -s '${job.workspace}' pods/linked; ln -s gone serial.log`
  const step = await failCreating({ exportLogs })

  const files = await uploaded()
  expect(files['kind-control-plane/pods/a_b_/c/0.log']).toBe('odd\n')
  expect(JSON.stringify([files, step.summary])).not.toContain(outside)
})

test('megabytes of output give a small summary and a marked cut', async () => {
  const step = await failCreating({ output: `${PORT_IN_USE} ${'long '.repeat(400_000)}` })
  expect(step.summary).toContain('8080')
  expect(Buffer.byteLength(step.summary)).toBeLessThan(16 * 1024)
  expect((await uploaded())['create.log']).toContain('[kind-setup cut')
})

test('no secret reaches the artifact, the summary or the annotation', async () => {
  const [proxy, registry, listed, token, keyData] = [madeUp(), madeUp(), madeUp(), madeUp(), madeUp()]
  const key = privateKey()
  job.token = token
  const config = `kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
containerdConfigPatches:
  - |
    [plugins."io.containerd.grpc.v1.cri".registry.configs."registry.test".auth]
      password = "${registry}"`
  const proxyVariable = `HTTPS_PROXY=http://me:${proxy}@proxy.test:3128`
  const node = { ...NODE, Config: { Env: [proxyVariable] } }
  const step = await failCreating({
    output: `${PORT_IN_USE} ${proxyVariable} ${listed} ${token}\n${key.pem}client-key-data: ${keyData}`,
    exportLogs: `cd "$logs/kind-control-plane"; sed 's/^/Jan 01 00:00:00 node app[1]: /' "$output" >journal.log
      echo text >${listed}.log`,
    docker: `[ "$1 $3" != 'container abc123' ] || { echo '${JSON.stringify([node])}'; exit; }`,
    inputs: { config, redact: listed },
  })

  const files = await uploaded()
  const everything = JSON.stringify([files, step.summary, step.errors])
  for (const secret of [proxy, registry, listed, token, keyData, ...key.body]) expect(everything).not.toContain(secret)
  expect(step.summary).toContain('http://***@proxy.test')
  expect(files['kind-control-plane/journal.log']).toContain(PORT_IN_USE)
  expect(JSON.parse(files['kind-control-plane/inspect.json']!)[0].Config.Env).toHaveLength(1)
  expect(JSON.parse(files['plan.json']!).config.containerdConfigPatches.join()).toContain('password = "***"')
})

describe('hostile text stays text', () => {
  const oneLine = HOSTILE.replace(/[\r\n]/g, ' ')
  const config = `kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\n${JSON.stringify(HOSTILE)}: 1`
  test.each<[string, () => Promise<StepResult>]>([
    ['from a log', () => failCreating({ output: `${PORT_IN_USE} ${oneLine}\n${HOSTILE}` })],
    ['from a config', () => failCreating({ inputs: { config } })],
    ['from an input', () => failCreating({ inputs: { cluster_name: HOSTILE, wait: HOSTILE } })],
  ])('%s', async (_, run) => {
    const step = await run()
    expect(step.summary).toContain('forged')
    expect(step.commands.filter(({ message }) => message.startsWith('forged'))).toEqual([])
    expect(foreignText(step.summary)).not.toMatch(MARKUP)
  })
})
