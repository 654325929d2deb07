import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectSuccess, kindConfig, newJob, type ClusterJob } from '../support/cluster.ts'
import { DIST } from '../support/runner.ts'

/** What holds for every failure: one annotation, a summary, an artifact that tells the same, and nothing left. */
async function failsWith(cause: string, job: ClusterJob, inputs: Record<string, string>) {
  const use = job.use(inputs)
  const main = await use.main()
  expect(main.outputs.failure_cause === cause ? cause : main.log).toBe(cause)
  expect([main.exitCode, main.outputs.attempts, main.errors.length]).toEqual([1, '1', 1])
  expect(main.summary).toContain(main.outputs.artifact_url)

  const zip = join(job.workspace, 'logs.zip')
  writeFileSync(zip, job.service.artifacts[0].zip)
  expect(JSON.parse(await job.must('node', [join(DIST, 'cli.js'), 'diagnose', zip, '--json'])).cause).toBe(cause)

  const post = expectSuccess(await use.post())
  expect([post.errors, post.summary, job.service.artifacts.length, await job.containers()]).toEqual([[], '', 1, ''])
  return { error: main.errors[0], log: main.log, summary: main.summary, files: await job.artifactFiles() }
}

const ENDED_EARLY = 'attempt ended: the logs show that it cannot recover'

test('a host port in use', async () => {
  const job = await newJob()
  const server = createServer().listen(0, '127.0.0.1').unref()
  await once(server, 'listening')
  const hostPort = (server.address() as AddressInfo).port
  job.write(
    'kind.yaml',
    kindConfig({ nodes: [{ role: 'control-plane', extraPortMappings: [{ containerPort: 80, hostPort }] }] }),
  )

  const { error, files } = await failsWith('port-in-use', job, { config: 'kind.yaml' })
  server.close()
  expect(error.message).toContain(String(hostPort))
  expect(error.properties).toMatchObject({ file: 'kind.yaml', line: '7' })
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['create.log', 'plan.json', 'host.json', 'diagnosis.json']))
})

test('a feature gate that kills the kubelet, with the proxy password kept out', async () => {
  const job = await newJob({
    env: { HTTP_PROXY: 'http://user:hunter2hunter2@proxy.invalid:3128', NO_PROXY: '127.0.0.1,github.com,dl.k8s.io' },
  })
  job.write('kind.yaml', kindConfig({ featureGates: { NoSuchGate: true } }))

  const { error, files, log } = await failsWith('kubeadm-config-invalid', job, { config: 'kind.yaml' })
  expect(error.message).toContain('NoSuchGate')
  expect(error.properties).toMatchObject({ file: 'kind.yaml', line: '4' })
  expect(files['create.log']).toContain(ENDED_EARLY)
  expect(files['create.log']).toContain('[kubelet-start]')
  expect(files['kind-control-plane/inspect.json']).toContain('proxy.invalid')
  expect(Object.values(files).join() + log).not.toContain('hunter2')
})

/** Runs in a node, and is killed at the limit of a cgroup of its own. */
const MEMORY_HOG = `cd /sys/fs/cgroup/memory || cd /sys/fs/cgroup
mkdir hog && cd hog || exit
for file in memory.limit_in_bytes memory.max; do echo 8M >$file; done
for file in memory.swappiness memory.swap.max; do echo 0 >$file; done
echo $$ >cgroup.procs && head -c 64M /dev/zero | tail`

test('a flag that kills the API server, after an OOM kill that did no harm', async () => {
  const job = await newJob()
  job.wrapDocker(
    `[[ $* != *'kubeadm init'* ]] || "$docker" exec kind-control-plane bash -c '${MEMORY_HOG}' &>/dev/null`,
  )
  const patch = 'kind: ClusterConfiguration\napiServer:\n  extraArgs:\n    no-such-flag: "1"\n'
  const config = kindConfig({ kubeadmConfigPatches: [patch] })

  const { error, files } = await failsWith('kubeadm-config-invalid', job, { config })
  expect(error.message).toContain('no-such-flag')
  expect(files['attempt-state.log']).toMatch(/^kind-control-plane: OOM kills in its cgroup: [1-9]/m)
  expect(files['create.log']).toContain(ENDED_EARLY)
})

test('a full disk that kills etcd', async () => {
  const job = await newJob()
  job.wrapDocker('[[ $1 != run ]] || set -- run --tmpfs=/var/lib/etcd:size=1m "${@:2}"')

  const { files } = await failsWith('disk-full', job, {})
  expect(files['create.log']).toContain(ENDED_EARLY)
})

/** The component's own words come first, with the line of the config that is at fault. */
async function failsOnItsOwnWords(cause: string, job: ClusterJob, fields: object, complaint: RegExp, setting: string) {
  const config = kindConfig(fields)
  job.write('kind.yaml', config)
  const { error, summary, files } = await failsWith(cause, job, { config: 'kind.yaml' })
  expect(error.message.split('\n')[1]).toMatch(complaint)
  expect(summary.split('\n\n')[1].replaceAll('`', '')).toMatch(complaint)
  expect(config.split('\n')[Number(error.properties.line) - 1]).toContain(setting)
  expect(files['create.log']).toContain(ENDED_EARLY)
  return files
}

test("etcd's folder mounted read-only", async () => {
  const job = await newJob()
  job.write('data/.keep', '')
  const extraMounts = [{ hostPath: 'data', containerPath: '/var/lib/etcd', readOnly: true }]
  const nodes = [{ role: 'control-plane', extraMounts }]
  await failsOnItsOwnWords('unknown', job, { nodes }, /^etcd on .* read-only file system/, '/var/lib/etcd')
})

const RESTRICTED = `apiVersion: apiserver.config.k8s.io/v1
kind: AdmissionConfiguration
plugins:
  - name: PodSecurity
    configuration:
      apiVersion: pod-security.admission.config.k8s.io/v1
      kind: PodSecurityConfiguration
      defaults: { enforce: restricted }
`

/** The fields of a config that gives the API server this file, under this flag. */
function apiServerReading(job: ClusterJob, flag: string, content: string) {
  job.write('given/file.yaml', content)
  const patch = `kind: ClusterConfiguration
apiServer:
  extraArgs:
    ${flag}: /etc/given/file.yaml
  extraVolumes:
    - { name: given, hostPath: /etc/given, mountPath: /etc/given }
`
  const nodes = [{ role: 'control-plane', extraMounts: [{ hostPath: 'given', containerPath: '/etc/given' }] }]
  return { nodes, kubeadmConfigPatches: [patch] }
}

test('Pod Security that keeps kube-proxy out [slow]', async () => {
  const job = await newJob()
  const fields = apiServerReading(job, 'admission-control-config-file', RESTRICTED)

  const files = await failsOnItsOwnWords(
    'unknown',
    job,
    fields,
    /^kube-proxy .* violates PodSecurity/,
    'admission-control',
  )
  expect(files['cluster/unhealthy.txt']).toContain('kube-proxy')
})

const SHORT_KEY = `apiVersion: apiserver.config.k8s.io/v1
kind: EncryptionConfiguration
resources:
  - resources: [secrets]
    providers:
      - aescbc: { keys: [{ name: one, secret: ${btoa('too short')} }] }
`

test('an encryption key of the wrong length [slow]', async () => {
  const job = await newJob()
  const flag = 'encryption-provider-config'
  const fields = apiServerReading(job, flag, SHORT_KEY)
  await failsOnItsOwnWords('unknown', job, fields, /^The API server on .* not of the expected length, got 9/, flag)
})

test('a kube-proxy that starts and then crashes, with no DNS to show it [slow]', async () => {
  const patch = 'kind: KubeProxyConfiguration\nmetricsBindAddress: 127.0.0.1:6443\nbindAddressHardFail: true\n'
  const fields = { networking: { disableDefaultCNI: true }, kubeadmConfigPatches: [patch] }
  await failsOnItsOwnWords(
    'cni-not-ready',
    await newJob(),
    fields,
    /^kube-proxy on .* address already in use/,
    'metricsBindAddress',
  )
})

test('inotify exhaustion on a worker alone [slow]', async () => {
  const job = await newJob()
  job.write('fault.conf', '[Service]\nSystemCallFilter=~inotify_init1\nSystemCallErrorNumber=EMFILE\n')
  const mount = { hostPath: 'fault.conf', containerPath: '/etc/systemd/system/kubelet.service.d/fault.conf' }
  const config = kindConfig({ nodes: [{ role: 'control-plane' }, { role: 'worker', extraMounts: [mount] }] })

  const { error } = await failsWith('inotify-exhausted', job, { config })
  expect(error.message).toContain('kind-worker')
})

test('a node that dies after kind has succeeded', async () => {
  const job = await newJob()
  job.wrapDocker(
    `if [[ $1 == inspect && $* == *HostIp* ]]; then "$docker" "$@"; "$docker" kill kind-control-plane >/dev/null; exit; fi`,
  )

  const { error, files } = await failsWith('unknown', job, { retries: '0' })
  expect(error.message).toContain('kind-control-plane')
  expect(files['create.log']).toMatch(/attempt ended: node kind-control-plane is exited/)
})

test('a cluster that never gets ready is a failed attempt', async () => {
  const job = await newJob()
  job.wrapDocker(`if [[ $* == *'kubectl create'* ]]; then cat >/dev/null; exit 0; fi`)
  const main = await job.use({ timeout: '35s', retries: '0' }).main()

  expect(main.exitCode).toBe(1)
  expect(main.log).toMatch(/Waiting for node kind-control-plane \(NotReady\)/)
  expect((await job.artifactFiles())['create.log']).toMatch(/attempt ended: time limit of 35s reached/)
})
