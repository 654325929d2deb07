// What the built action publishes, with stand-ins for the engine and the cluster.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { type ArtifactService, startArtifactService } from '../../support/artifact-service.ts'
import { fakeEngine } from '../../support/fake-engine.ts'
import { DIST, Job, type StepResult } from '../../support/runner.ts'
import { NODE, podOf, standInCluster } from '../../support/stand-in-cluster.ts'
import { until } from '../../support/until.ts'

/** No rule knows these by their look. */
const HEADER = 'medlar-9-valley-17-kettle'
const IN_A_BODY = 'damson-5-harbour-62-ladder'
const DELETED = 'plum "7" & orchard/41<lantern>'
const KEPT = 'quince-3-meadow-88-candle'

const CONFIG = `kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
containerdConfigPatches:
  - |
    [plugins."io.containerd.grpc.v1.cri".registry.headers]
      X-Tenant = ["${HEADER}"]
`
const AUDIT_EVENT = JSON.stringify({
  kind: 'Event',
  apiVersion: 'audit.k8s.io/v1',
  auditID: '1',
  verb: 'create',
  requestObject: { spec: { env: [{ name: 'THIRD', value: IN_A_BODY }] } },
  requestReceivedTimestamp: '2026-01-02T03:04:05Z',
})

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

/** The artifact's files, after checking that none of them, nor the step, shows one of these. */
async function publishedWithout(needles: string[], step: StepResult): Promise<Record<string, string>> {
  const files = await service.files(service.artifacts[0])
  const places = Object.entries({ ...files, log: step.log, summary: step.summary })
  expect(places.filter(([, text]) => needles.some((one) => text.includes(one))).map(([name]) => name)).toEqual([])
  return files
}

test("a failed creation publishes no registry header, no audit body and no node's unknown file", async () => {
  const engine = fakeEngine(job, {
    create: `echo 'ERROR: failed to create cluster: containerd rejects ${HEADER}' >&2; exit 1`,
    exportLogs: `cd "$logs/kind-control-plane"; mkdir kubernetes
      echo '${AUDIT_EVENT}' >kubernetes/trail; echo ${IN_A_BODY} >app.log; echo 'sent ${HEADER}' >containerd.log`,
  })
  const step = await job.use({ ...engine.inputs, retries: '0', config: CONFIG }).main()

  const files = await publishedWithout([HEADER, IN_A_BODY], step)
  for (const text of [step.log, step.summary, files['index.html']]) expect(text).toContain('containerd rejects')
  for (const name of ['plan.json', 'inputs.json']) expect(files[name]).toContain('X-Tenant = [\\"***\\"]')
  expect(JSON.parse(files['kind-control-plane/kubernetes/trail'])).toMatchObject({
    verb: 'create',
    requestObject: '***',
  })
  expect(JSON.parse(files['kind-setup.json']).omitted).toEqual([
    { file: 'kind-control-plane/app.log', reason: 'not known to be safe' },
  ])
})

test.each([
  ['is refused', `${CONFIG}nodes: [{ role: boss }]`],
  ['is no YAML', `${CONFIG}nodes: "unclosed`],
])('a config that %s publishes no registry header', async (_, config) => {
  const step = await job.use({ ...fakeEngine(job).inputs, config }).main()
  expect(step.outputs.failure_cause).toBe('config-invalid')
  expect((await publishedWithout([HEADER], step))['inputs.json']).toContain('X-Tenant')
})

test("Secrets' values, also of one that was deleted, are in no report and on no disk, in any encoding", async () => {
  const { api, inputs, create, writeLog } = await standInCluster(job)
  try {
    const use = job.use({ ...inputs, collect_files: 'junit.xml' })
    await use.main()
    await create()
    await until('the recorder watches', () => ['Pod', 'Secret'].every((kind) => api.isWatched('v1', kind)), 60_000)
    const put = (name: string, data: object) => api.put({ apiVersion: 'v1', kind: 'Secret', metadata: { name }, data })
    put('kept', { second: btoa(KEPT), password: btoa('postgres') })
    writeLog(api.put(podOf('default', 'postgres', 1)), `fatal: role "postgres" cannot use ${KEPT}\n`)
    // Only the recorder still knows the first value.
    put('kept', { second: btoa('rotated-1'), password: btoa('postgres') })
    api.remembers = false
    await job.run(process.execPath, [join(DIST, 'cli.js'), 'collect', 'collected'])
    const collected = await job.run('cat', ['collected/cluster/unhealthy.txt'])
    expect(collected.stdout).toContain('role "postgres" cannot use ***')

    api.delete(put('deleted', { first: btoa(DELETED) }))
    const forms = [DELETED, JSON.stringify(DELETED).slice(1, -1), encodeURIComponent(DELETED), btoa(DELETED)]
    const pod = api.put(podOf('default', 'web', 3))
    writeLog(pod, `${AUDIT_EVENT}\nfatal: refused ${forms.join(' or ')}\n`)
    const asXml = 'plum &quot;7&quot; &amp; orchard/41&lt;lantern&gt;'
    writeFileSync(join(job.workspace, 'junit.xml'), `<failure>${asXml}</failure>`)
    job.status = 'failure'
    const post = await use.post()

    const needles = ['orchard', btoa(DELETED), KEPT, btoa(KEPT), IN_A_BODY]
    const files = await publishedWithout(needles, post)
    const log = files[`${NODE}/pods/default_web_${pod.metadata.uid}/app/0.log`]
    for (const text of [log, post.log, post.summary, files['index.html']])
      expect(text).toContain('refused *** or *** or *** or ***')
    expect(post.summary).toContain('role "postgres" cannot use ***')
    expect(files['files/junit.xml']).toBe('<failure>***</failure>')
    const onDisk = await job.run('grep', ['-rlF', ...needles.flatMap((one) => ['-e', one]), job.temp, 'collected'])
    expect(onDisk).toMatchObject({ exitCode: 1, stdout: '' })
  } finally {
    api.stop()
  }
})
