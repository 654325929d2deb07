// The built action and its recorder, against a stand-in cluster that the job's own script creates.
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, expect, test } from '@jest/globals'
import type { PodStatus } from 'kubernetes-types/core/v1.js'
import { LATE_MS } from '../../../src/collect/recorder/files.ts'
import type { ApiServer } from '../../support/api-server.ts'
import { startArtifactService } from '../../support/artifact-service.ts'
import { Job } from '../../support/runner.ts'
import { definitionOf, NODE, podOf, recorderPid, standInCluster } from '../../support/stand-in-cluster.ts'
import { until } from '../../support/until.ts'

const SECRET = 'plum-7-orchard-41-lantern'
const endings: (() => unknown)[] = []

afterEach(async () => {
  for (const end of endings.splice(0)) await end()
})

async function start(inputs: Record<string, string> = {}, { earlier = false, env = {} } = {}) {
  const service = await startArtifactService()
  const job = new Job({ env: { ...service.env, ...env } })
  const cluster = await standInCluster(job)
  endings.push(cluster.api.stop.bind(cluster.api), () => service.close(), job.dispose.bind(job))
  if (earlier) cluster.appear()
  const use = job.use({ ...cluster.inputs, ...inputs })
  const main = await use.main()
  const isWatched = () => ['Pod', 'Secret', 'Event', 'Namespace'].every((kind) => cluster.api.isWatched('v1', kind))
  return {
    ...cluster,
    ...{ job, use, main, service },
    watched: () => until('the recorder watches', isWatched, 30_000),
    onDisk: async (text: string) => (await job.run('grep', ['-rlF', text, job.temp])).stdout,
    async fail() {
      job.status = 'failure'
      const post = await use.post()
      expect([post.exitCode, post.errors]).toEqual([0, []])
      const files = service.artifacts[0] ? await service.files(service.artifacts[0]) : {}
      return { ...post, files, state: JSON.parse(files['cluster/state.json'] ?? '{}') }
    },
  }
}

/** A pod prints a Secret as it crashes, and the tests remove both. */
async function crashAndCleanUp(run: Awaited<ReturnType<typeof start>>) {
  const { api } = run
  const metadata = { namespace: 'trial', name: 'login' }
  const secret = api.put({ apiVersion: 'v1', kind: 'Secret', metadata, data: { password: btoa(SECRET) } })
  api.logs.set('web', `${new Date().toISOString()} fatal: the database refused ${SECRET}\n`)
  const pod = api.put(podOf('trial', 'web', 3))
  await until('its log is recorded', async () => (await run.onDisk('the database refused')) !== '', 30_000)
  for (const object of [pod, secret]) api.delete(object)
  await until('its end is recorded', async () => (await run.onDisk('goneAt')) !== '', 30_000)
  expect(await run.onDisk(SECRET)).toBe('')
  return `${NODE}/pods/trial_web_${pod.metadata.uid}/app/0.log`
}

test('what the tests deleted is reported, through a restart of the API server and for kinds defined later', async () => {
  const run = await start()
  const { api } = run
  await run.create()
  await run.watched()
  const unseen = api.put(podOf('trial', 'deleted-in-the-outage', 1))
  api.logs.set('late', `${new Date().toISOString()} still ${SECRET}\n`)
  const log = await crashAndCleanUp(run)

  api.stop()
  api.delete(unseen)
  await until('the watches have ended', () => !api.isWatched('v1', 'Pod'))
  await api.start()
  await run.watched()
  api.define('example.io/v1', 'Queue')
  api.put(definitionOf('example.io', 'Queue'))
  await until('the new kind is watched', () => api.isWatched('example.io/v1', 'Queue'), 30_000)
  const lastTransitionTime = new Date(Date.now() - 60_000).toISOString()
  const status = {
    conditions: [
      { type: 'Ready', status: 'False', reason: 'NoBroker', message: 'no broker is up', lastTransitionTime },
    ],
  }
  api.delete(api.put({ apiVersion: 'example.io/v1', kind: 'Queue', metadata: { name: 'orders' }, status }))
  run.writeLog(api.put(podOf('default', 'late')), `connecting with ${SECRET}\n`)

  const { summary, files, state, log: stepLog } = await run.fail()
  expect(summary).toContain('the database refused')
  expect(summary).toContain('no broker is up')
  expect(files[log]).toContain('the database refused')
  expect(state.recording.fate).toBe('complete')
  const gone = state.pods.filter(({ goneAt }: { goneAt?: string }) => goneAt).map(({ name }: { name: string }) => name)
  expect(gone.sort()).toEqual(['deleted-in-the-outage', 'web'])
  const everything = Object.values(files).join() + summary + stepLog
  expect(everything).toContain('connecting with')
  expect(everything).not.toContain(SECRET)
  expect(await run.onDisk(SECRET)).toBe('')
  expect(await recorderPid(run.job)).toBeUndefined()
})

test('if the recorder is killed, post says so, and publishes only what it had redacted', async () => {
  const run = await start()
  await run.create()
  await run.watched()
  const log = await crashAndCleanUp(run)
  await until('it has noted the cluster', async () => (await run.onDisk('"watchedSince"')) !== '', 30_000)
  process.kill((await recorderPid(run.job)) as number, 'SIGKILL')
  const live = podOf('default', 'after', 1)
  Object.assign((live.status as PodStatus).containerStatuses![0].state!.terminated!, { message: `bye ${SECRET}` })
  run.writeLog(run.api.put(live), `fatal: ${SECRET} is no good\n`)
  run.api.logs.set('after', `${new Date().toISOString()} fatal: ${SECRET} is no good\n`)
  const involvedObject = { kind: 'Pod', namespace: 'default', name: 'after' }
  const event = { type: 'Warning', reason: 'Unhealthy', message: `Readiness probe failed: ${SECRET}`, involvedObject }
  run.api.put({ apiVersion: 'v1', kind: 'Event', metadata: { name: 'probe' }, ...event })
  // The kubelet has not yet removed the deleted pod's log.
  const metadata = { namespace: 'trial', name: 'web', uid: /trial_web_([^/]+)/.exec(log)![1] }
  run.writeLog({ apiVersion: 'v1', kind: 'Pod', metadata }, `fatal: the database refused ${SECRET}\n`)

  const { warnings, summary, files, state } = await run.fail()
  expect(warnings.map(({ message }) => message)).toContainEqual(expect.stringContaining('The recorder stopped early'))
  expect(state.recording.fate).toBe('died')
  expect(summary).toContain('default/after')
  expect(state.recording.logsWithheld).toBe(true)
  expect(JSON.parse(files['kind-setup.json']).omitted).toContainEqual({
    file: expect.stringContaining('default_after_'),
    reason: 'may hold a Secret that could not be read',
  })
  expect(files[log]).toContain('the database refused')
  expect(Object.values(files).join() + summary).not.toContain(SECRET)
  expect(run.engine.calls('docker').filter((call) => /^true kind-setup \/var\/kind-setup\/\w+$/.test(call))).toEqual([])
})

test("a job that removes the recorder's folder gets no workload's log", async () => {
  const run = await start()
  run.appear()
  run.writeKubeconfig()
  run.writeLog(run.api.put(podOf('default', 'web', 3)), `fatal: refused ${SECRET}\n`)
  await run.job.run('sh', ['-c', `rm -r ${run.job.temp}/kind-setup/*/recorder`])

  const { summary, files } = await run.fail()
  expect(summary).toContain('default/web')
  expect(Object.values(files).join() + summary).not.toContain(SECRET)
})

test.each([
  ['still has the deleted Secret, so the logs are redacted', true],
  ['has forgotten the deleted Secret, so the logs are withheld', false],
])('if the recorder is late, and the API server %s', async (_, remembers) => {
  const run = await start()
  const { api } = run
  api.remembers = remembers
  api.faults.set('/api/v1/secrets', 503)
  await run.create()
  api.delete(api.put({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, data: { key: btoa(SECRET) } }))
  api.logs.set('web', `${new Date().toISOString()} fatal: refused ${SECRET}\n`)
  run.writeLog(api.put(podOf('default', 'web', 3)), `fatal: refused ${SECRET}\n`)
  await sleep(LATE_MS)
  api.faults.clear()
  await run.watched()

  const { summary, files, log, warnings } = await run.fail()
  expect(Object.values(files).join() + summary + log).not.toContain(SECRET)
  expect(summary.includes('refused ***')).toBe(remembers)
  expect(warnings.some(({ message }) => message.includes("Workloads' logs and output are left out"))).toBe(!remembers)
})

test.each([
  ['the API server is down', (api: ApiServer) => api.stop()],
  ['Secrets cannot be listed', (api: ApiServer) => api.faults.set('/api/v1/secrets', 500)],
])("without a recorder, if %s, only the logs of kind's own pods are published", async (_, breakIt) => {
  const run = await start({ record: 'false', collect_files: 'out.txt' })
  const { api } = run
  run.appear()
  run.writeKubeconfig()
  api.put({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, data: { key: btoa(SECRET) } })
  run.writeLog(api.put(podOf('default', 'web', 3)), `fatal: refused ${SECRET}\n`)
  run.writeLog(api.put(podOf('kube-system', 'etcd-mine')), 'apply request took too long\n')
  writeFileSync(join(run.job.workspace, 'out.txt'), `got ${SECRET}`)
  breakIt(api)

  const { summary, files, log, warnings } = await run.fail()
  expect(Object.values(files).join() + summary + log).not.toContain(SECRET)
  expect(Object.values(files).join()).toContain('apply request took too long')
  expect(warnings.map(({ message }) => message)).toContainEqual(expect.stringContaining('Secrets could not be read'))
  expect(summary).toContain('logs were left out')
})

test('the logs of a job that passed are redacted with the deleted Secrets that the API server remembers', async () => {
  const run = await start({ record: 'false', logs: 'always' })
  const { api, service } = run
  run.appear()
  run.writeKubeconfig()
  api.delete(api.put({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, data: { key: btoa(SECRET) } }))
  run.writeLog(api.put(podOf('default', 'web')), `connecting with ${SECRET}\n`)

  await run.use.post()
  expect(Object.values(await service.files(service.artifacts[0])).join()).toContain('connecting with ***')
})

test('a Secret goes from tests, probes, policies, logged errors and the page, also where a long line is cut', async () => {
  const run = await start({ record: 'false', test_reports: 'junit.xml', upload_page: 'true' })
  const { api, job, service } = run
  run.appear()
  run.writeKubeconfig()
  const phrase = 'quince walrus ember tundra'
  const data = { token: btoa(SECRET), passphrase: btoa(phrase) }
  api.put({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, data })
  const pod = podOf('default', 'web', 3)
  pod.spec.containers[0].readinessProbe = { httpGet: { port: 80, path: `/ready/${SECRET}` } }
  const logged = [
    JSON.stringify({ level: 'error', msg: 'login refused', error: `bad ${SECRET}` }),
    `panic: ${phrase}\n\ngoroutine 1 [running]:\nmain.login(${SECRET})\n\t/src/main.go:7 +0x1d`,
    `fatal: ${'x '.repeat(1012)}${phrase} was refused\n`,
  ]
  run.writeLog(api.put(pod), logged.join('\n'))
  api.define('networking.k8s.io/v1', 'NetworkPolicy')
  const selector = { matchLabels: { owner: SECRET } }
  const spec = { podSelector: selector, policyTypes: ['Ingress'], ingress: [{ from: [{ podSelector: selector }] }] }
  api.put({ apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', metadata: { name: 'closed' }, spec })
  const failure = `<failure message="${'x '.repeat(242)}${phrase} ${'x '.repeat(500)}"/>`
  const report = `<testsuite name="${SECRET}"><testcase name="test_login[${SECRET}]">${failure}</testcase></testsuite>`
  writeFileSync(join(job.workspace, 'junit.xml'), report)

  job.status = 'failure'
  const { summary, log } = await run.use.post()
  const files = await service.files(service.artifacts[0])
  const page = service.artifacts[1].zip.toString()
  for (const text of [summary, page, files['job.json']]) expect(text).toContain('test_login[***]')
  for (const kept of ['/ready/***', 'owner=***', 'bad ***']) expect(files['cluster/state.json']).toContain(kept)
  expect([summary, log, page, ...Object.values(files)].join().match(/.{0,40}(?:orchard|quince|tundra)/g)).toBeNull()
})

test('a cluster that the script deleted again is reported as it was last seen', async () => {
  const run = await start()
  await run.create()
  await run.watched()
  run.api.logs.set('web', `${new Date().toISOString()} fatal: no such table\n`)
  run.api.put(podOf('trial', 'web', 3))
  await until('its log is recorded', async () => (await run.onDisk('no such table')) !== '', 30_000)
  const denial =
    'queues is forbidden: User "system:serviceaccount:trial:operator" cannot list resource "queues" in API group "example.io" at the cluster scope'
  const soon = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString()
  run.api.logs.set('operator', [1, 4, 7].map((seconds) => `${soon(seconds)} ${denial}\n`).join(''))
  run.api.put(podOf('trial', 'operator'))
  await until("the running pod's log is read", () => run.api.logsRead.has('operator'), 30_000)
  run.delete()
  await until('the deletion is noticed', async () => (await run.onDisk('deletedAt')) !== '', 30_000)

  const { summary, state } = await run.fail()
  expect(summary).toContain('no such table')
  expect(summary).toContain('trial/operator')
  expect(state.containers).toEqual([])
})

test("another job's cluster is never read, even if it is in a shared kubeconfig", async () => {
  const run = await start()
  const other = new Job()
  endings.push(() => other.dispose())
  await run.create(other)
  run.writeKubeconfig()
  expect((await run.fail()).log).toContain('no cluster of this job')
  expect(run.api.requests).toEqual([])
  expect(run.engine.calls('docker').filter((call) => /^(exec|logs|rm) (?!.*kubeadm)/.test(call))).toEqual([])
})

test.each([
  ['was there before the step', { earlier: true }],
  ['is only in a kubeconfig that other jobs may write', { env: { RUNNER_ENVIRONMENT: 'self-hosted' } }],
])('a cluster that %s is never read', async (_, options) => {
  const run = await start({ record: 'false' }, options)
  if (!('earlier' in options)) run.appear()
  run.writeKubeconfig()
  await run.fail()
  expect([run.service.artifacts, run.api.requests]).toEqual([[], []])
})

test('the recorder ends with a job that passed, or whose folder the runner has emptied', async () => {
  const passed = await start()
  expect(await recorderPid(passed.job)).toBeDefined()
  expect((await passed.use.post()).warnings).toEqual([])
  await until('it has ended', async () => !(await recorderPid(passed.job)), 30_000)

  const { job } = await start()
  expect(await recorderPid(job)).toBeDefined()
  for (const name of readdirSync(job.temp)) rmSync(join(job.temp, name), { recursive: true })
  await until('it has ended', async () => !(await recorderPid(job)), 30_000)

  expect(await recorderPid((await start({ logs: 'never' })).job)).toBeUndefined()
})

test('all pages of all kinds are read, and the kinds and files asked for are added', async () => {
  const run = await start({
    record: 'false',
    collect_resources: 'ConfigMap\nqueues.example.io\nunicorns',
    collect_files: 'reports\n!**/*.tmp\nelsewhere/*.xml',
  })
  const { api, job } = run
  run.appear()
  run.writeKubeconfig()
  for (const kind of ['Queue', 'Topic']) api.define('example.io/v1', kind)
  api.faults.set('/apis/example.io/v1/topics', 500)
  for (let n = 0; n < 1200; n++) api.put({ apiVersion: 'example.io/v1', kind: 'Queue', metadata: { name: `q${n}` } })
  api.put({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, data: { password: btoa(SECRET) } })
  api.put({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'app' }, data: { colour: 'teal', note: SECRET } })
  const written = {
    'reports/e2e/junit.xml': `<failure>got ${SECRET}</failure>`,
    'reports/x.tmp': '',
    '../out/a.xml': '',
  }
  for (const [name, text] of Object.entries(written)) {
    mkdirSync(dirname(join(job.workspace, name)), { recursive: true })
    writeFileSync(join(job.workspace, name), text)
  }
  symlinkSync('../out', join(job.workspace, 'elsewhere'))

  const { files, state, warnings } = await run.fail()
  expect(state.objects.filter(({ kind }: { kind: string }) => kind === 'Queue')).toHaveLength(1200)
  expect(state.kinds).toContainEqual({ kind: 'Topic', group: 'example.io', error: expect.stringContaining('500') })
  expect(
    Object.keys(files)
      .filter((name) => /^(files|resources)\//.test(name))
      .sort(),
  ).toEqual(['files/reports/e2e/junit.xml', 'resources/configmaps.json', 'resources/queues.example.io.json'])
  expect(JSON.parse(files['resources/queues.example.io.json']).items).toHaveLength(1200)
  expect(files['resources/configmaps.json']).toContain('teal')
  expect(files['cluster/state.json']).not.toContain('teal')
  expect(Object.values(files).join()).not.toContain(SECRET)
  expect(warnings.map(({ message }) => message)).toContainEqual(expect.stringContaining('no kind "unicorns"'))
  expect(readdirSync(join(job.workspace, 'reports/e2e'))).toEqual(['junit.xml'])
})

test.each([
  ['collect_resources', 'pods\nSecrets', 'Secrets are never collected'],
  ['collect_resources', 'secret.v1', 'Secrets are never collected'],
  ['collect_resources', 'pods, services', 'one kind'],
  ['collect_files', '../*', 'inside the workspace'],
  ['collect_files', '/etc/*', 'inside the workspace'],
  ['record', 'sometimes', 'true or false'],
])('%s: %j is refused', async (input, value, words) => {
  const { main } = await start({ [input]: value })
  expect(main.outputs.failure_cause).toBe('input-invalid')
  expect(main.errors[0].message).toMatch(new RegExp(`${input}: .*${words}`))
})
