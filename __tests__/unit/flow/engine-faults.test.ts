import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import type { FakeEngineOptions } from '../../support/fake-engine.ts'
import { archiveOf } from '../../support/image-archives.ts'
import { until } from '../../support/until.ts'
import { HANG, kindFails, kindSucceeds, standIns } from './stand-ins.ts'

const unlessHung = (code: string) => `[ -e "$here/hanging" ] || { ${code}; }`
const hangs = (command: string) => `[ "$1" != ${command} ] || ${unlessHung(HANG)}`
const NO_IMAGE = '[ "$1" != image ] || exit 1'
const DAEMON_GONE = 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
const SHORT_LIMITS = { timeout: '2s', pull_timeout: '2s', retries: '0' }

const SAVES = `[ "$1" != save ] || echo ${gzipSync(archiveOf('app:1')).toString('base64')} | base64 -d | gunzip`
const REFUSES_IMPORT = `${SAVES}; case $* in *import*) echo 'no match for platform' >&2; exit 1 ;; esac`

/** `kindSucceeds` gives an API server that answers, and is never ready. */
type Phase = FakeEngineOptions & { kindSucceeds?: true }

const afterKind = (pattern: string): Phase => ({
  kindSucceeds: true,
  docker: `${SAVES}; case $* in ${pattern}) [ ! -e "$here/created" ] || ${unlessHung(HANG)} ;; esac`,
})

async function inPhase(phase: Phase, inputs: Record<string, string>) {
  const create = phase.kindSucceeds ? `${await kindSucceeds()}; touch "$here/created"` : phase.create
  return standIns({ ...phase, create }, inputs)
}

const PHASES: [string, Phase, Record<string, string>, string][] = [
  ['the first contact', { docker: hangs('info') }, {}, 'engine-unresponsive'],
  ['the check for leftovers', { docker: hangs('ps') }, {}, 'engine-unresponsive'],
  ['the pull', { docker: `${NO_IMAGE}; ${hangs('pull')}` }, {}, 'image-pull-network'],
  ["the registry's start", { docker: hangs('run') }, { registry: 'true' }, 'engine-unresponsive'],
  ['creation', { docker: hangs('run'), create: 'docker run node' }, {}, 'unknown'],
  ['kubeadm', { docker: hangs('exec'), create: 'docker exec node kubeadm init' }, {}, 'unknown'],
  ['the wait for readiness', afterKind('ps*'), { timeout: '5s' }, 'unknown'],
  ['setting the mirror', afterKind('*hosts.toml*'), { wait: '0', docker_hub_mirror: 'm.test' }, 'engine-unresponsive'],
  [
    'connecting the registry',
    afterKind('*inspect*kind-registry'),
    { wait: '0', registry: 'true' },
    'engine-unresponsive',
  ],
  ['loading an image', afterKind('*import*'), { wait: '0', load_images: 'app:1' }, 'engine-unresponsive'],
  ['the export of logs', { create: kindFails('no space left on device'), exportLogs: HANG }, {}, 'disk-full'],
  ['the removal before a retry', { docker: hangs('rm') }, { retries: '1' }, 'unknown'],
]

describe.each(PHASES)('%s', (_, options, inputs, cause) => {
  test('a hang ends at a deadline, is reported, and leaves no process', async () => {
    const { use, hung, survivors, service } = await inPhase(options, { ...SHORT_LIMITS, ...inputs })
    const main = await use.main()

    expect([main.exitCode, main.outputs.failure_cause, main.errors.length]).toEqual([1, cause, 1])
    expect([hung().length, survivors(), service.artifacts.length]).toEqual([1, [], 1])
  })

  test('a cancel stops the children, and post uploads the evidence and cleans up', async () => {
    const exportLogs = options.exportLogs && unlessHung(options.exportLogs)
    const { use, hung, survivors, engine, uploaded } = await inPhase({ ...options, exportLogs }, inputs)
    const step = use.start('main')
    await until('it hangs', () => hung().length > 0)
    const main = await step.cancel()
    expect([main.exitCode, main.errors, survivors()]).toEqual([1, [], []])

    const post = await use.post()
    expect([post.exitCode, post.errors]).toEqual([0, []])
    expect(JSON.parse((await uploaded())['kind-setup.json']).outcome).toBe('interrupted')
    expect(engine.hasNode()).toBe(false)
  })
})

test('post stops the children of a main step that was killed outright', async () => {
  const { use, hung, survivors, engine, service } = await standIns({ create: HANG })
  const step = use.start('main')
  await until('kind hangs', () => hung().length > 0)
  step.child.kill('SIGKILL')
  await step.result
  expect(survivors()).toHaveLength(1)

  await use.post()
  expect([survivors(), engine.hasNode(), service.artifacts.length]).toEqual([[], false, 1])
})

test('a call that kind leaves behind when it fails is stopped', async () => {
  const create = `(${HANG}) & until [ -s "$here/hanging" ]; do sleep 0.1; done; ${kindFails('one node failed')}`
  const { use, hung, survivors } = await standIns({ create }, { retries: '0' })
  await use.main()
  expect([hung().length, survivors()]).toEqual([1, []])
})

test('a post step that is itself cancelled still cleans up', async () => {
  const { use, hung, survivors, engine } = await standIns({ create: HANG, exportLogs: HANG })
  const main = use.start('main')
  await until('kind hangs', () => hung().length === 1)
  await main.cancel()
  const post = use.start('post')
  await until('the export hangs', () => hung().length === 2)

  expect((await post.cancel()).exitCode).toBe(0)
  expect([survivors(), engine.hasNode()]).toEqual([[], false])
})

test('an engine that hangs for good during creation is named, and post only warns', async () => {
  const { use, survivors } = await standIns(
    { docker: `[ ! -e "$here/node" ] || { ${HANG}; }`, create: 'docker run node' },
    SHORT_LIMITS,
  )
  expect((await use.main()).outputs.failure_cause).toBe('engine-unresponsive')

  const post = await use.post()
  expect([post.exitCode, post.warnings.length, survivors()]).toEqual([0, 1, []])
})

test.each([
  ['before the first contact', 'true'],
  ['after the first contact', '[ "$1" != info ]'],
  ['during creation', '[ -e "$here/node" ]'],
])('an engine that dies %s is named', async (_, when) => {
  const { use } = await standIns({ docker: `if ${when}; then echo '${DAEMON_GONE}' >&2; exit 1; fi` }, SHORT_LIMITS)
  const main = await use.main()

  expect([main.outputs.failure_cause, main.errors.length]).toEqual(['runtime-unavailable', 1])
  expect((await use.post()).exitCode).toBe(0)
})

test('an engine that is still starting is waited for', async () => {
  const docker = `[ "$(grep -c ^info "$here/docker.calls")" -gt 2 ] || { echo '${DAEMON_GONE}' >&2; exit 1; }`
  const { use, creations } = await standIns({ docker }, { retries: '0' })

  expect((await use.main()).log).toContain('Waiting for docker to answer')
  expect(creations()).toHaveLength(1)
})

test('a mirror that stalls gives way to Docker Hub', async () => {
  const docker = `${hangs('pull')}; [ "$1" != image ] || [ -e "$here/hanging" ] || exit 1`
  const { use, creations } = await standIns({ docker }, { ...SHORT_LIMITS, docker_hub_mirror: 'mirror.test' })

  expect((await use.main()).warnings[0].message).toMatch(/Docker Hub is asked.*pull_timeout/)
  expect(creations()).toHaveLength(1)
})

test('the watch enters no node before it has booted, and takes no failed look for a dead node', async () => {
  const docker = `[ "$1" != container ] || [ "$(grep -c ^container "$here/docker.calls")" -lt 2 ] || exit 1`
  const create = `until [ "$(grep -c ^container "$here/docker.calls")" -gt 3 ]; do sleep 0.1; done; ${kindFails('its own end')}`
  const { use, engine, uploaded } = await standIns({ docker, create }, { retries: '0' })
  await use.main()

  expect((await uploaded())['create.log']).toMatch(/its own end\n$/)
  expect(engine.calls('docker')).toContain('logs --tail=100 kind-control-plane')
  expect(engine.calls('docker').filter((call) => call.startsWith('exec'))).toEqual([])
})

test('a cancel during the upload of a failure leaves the upload to post', async () => {
  const { use, service, uploaded } = await standIns({ create: kindFails('write /x: no space left on device') })
  service.fault = 'stall'
  const step = use.start('main')
  await until('the failure is reported', () => step.output().includes('::error'))
  const main = await step.cancel()
  expect([main.exitCode, main.errors.length]).toEqual([1, 1])

  service.fault = undefined
  expect((await use.post()).errors).toEqual([])
  expect(JSON.parse((await uploaded())['diagnosis.json']).cause).toBe('disk-full')
})

test('a cancel while the logs of a late failure are collected leaves its report to post', async () => {
  const phase: Phase = { kindSucceeds: true, docker: REFUSES_IMPORT, exportLogs: unlessHung(HANG) }
  const { use, hung, service, uploaded } = await inPhase(phase, { wait: '0', load_images: 'app:1' })
  const step = use.start('main')
  await until('the export hangs', () => hung().length > 0)
  const main = await step.cancel()
  expect([main.exitCode, main.outputs.failure_cause, service.artifacts]).toEqual([1, 'image-load-failed', []])

  expect((await use.post()).summary).toContain('no match for platform')
  expect(JSON.parse((await uploaded())['diagnosis.json']).cause).toBe('image-load-failed')
})

test.each([
  ['hangs', `[ "$1" != save ] || { ${HANG}; }`, 'engine-unresponsive'],
  ['fails', REFUSES_IMPORT, 'image-load-failed'],
])("when loading an image %s, the artifact has the nodes' logs", async (_, docker, cause) => {
  const options = {
    docker,
    create: await kindSucceeds(),
    exportLogs: 'echo booted >"$logs/kind-control-plane/serial.log"',
  }
  const { use, uploaded, survivors, engine } = await standIns(options, {
    pull_timeout: cause === 'engine-unresponsive' ? '2s' : '',
    wait: '0',
    load_images: 'app:1',
  })

  expect((await use.main()).outputs.failure_cause).toBe(cause)
  expect(await uploaded()).toHaveProperty(['kind-control-plane/serial.log'])
  await use.post()
  expect([survivors(), engine.hasNode()]).toEqual([[], false])
})

test('post reports on a failed job whose engine has died', async () => {
  const docker = `[ ! -e "$here/dead" ] || { echo '${DAEMON_GONE}' >&2; exit 1; }`
  const { use, job, engine, uploaded } = await standIns({ docker, create: await kindSucceeds() }, { wait: '0' })
  expect((await use.main()).exitCode).toBe(0)
  writeFileSync(join(engine.here, 'dead'), '')
  job.status = 'failure'

  const post = await use.post()
  expect([post.exitCode, post.errors]).toEqual([0, []])
  expect(post.summary).toContain('container engine')
  expect(await uploaded()).toHaveProperty(['cluster/state.json'])
})
