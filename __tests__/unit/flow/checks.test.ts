import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import type { FakeEngineOptions } from '../../support/fake-engine.ts'
import { HEADER } from '../plan/planning.ts'
import { standIns } from './stand-ins.ts'

type Inputs = Record<string, string>

const CGROUP_V1 = { info: { CgroupVersion: '1' } }
const kubeletHas = (setting: string) => `${HEADER}kubeadmConfigPatches: ["kind: KubeletConfiguration\\n${setting}"]`
const refuses = (command: string, words: string) => `[ "$1" != ${command} ] || { echo '${words}' >&2; exit 1; }`
/** Reserved for documentation. It is only ever bound to, which fails. */
const FOREIGN = '203.0.113.77'
const imageIs = (architecture: string) => `exec echo '[{"Os": "linux", "Architecture": "${architecture}"}]'`

test.each<[string, FakeEngineOptions, Inputs, string, RegExp]>([
  ['Kubernetes 1.35 on cgroup v1', CGROUP_V1, { kubernetes_version: '1.35' }, 'cgroup-v1-unsupported', /1\.34/],
  ['Docker 19', { info: { ServerVersion: '19.03.15' } }, {}, 'engine-too-old', /19\.03\.15/],
  ['Windows containers', { info: { OSType: 'windows' } }, {}, 'platform-unsupported', /windows/],
  ['too little memory', { info: { MemTotal: 2 ** 30 } }, { control_planes: '3' }, 'out-of-memory', /3 node/],
  [
    'rootless on cgroup v1',
    { info: { CgroupVersion: '1', SecurityOptions: ['name=rootless'] } },
    { kubernetes_version: '1.34' },
    'rootless-misconfigured',
    /Boot the host with cgroup v2/,
  ],
  [
    'failCgroupV1 on cgroup v1',
    CGROUP_V1,
    { kubernetes_version: '1.33', config: kubeletHas('failCgroupV1: true') },
    'cgroup-v1-unsupported',
    /failCgroupV1: false/,
  ],
  [
    "an API server on another machine's address",
    {},
    { config: `${HEADER}networking: { apiServerAddress: ${FOREIGN}, apiServerPort: 6443 }` },
    'config-invalid',
    /apiServerAddress is 203\.0\.113\.77, which is not an address of this machine/,
  ],
  [
    'a free port on the address of an engine that is elsewhere',
    { info: { Name: 'elsewhere' } },
    { config: `${HEADER}nodes: [{ extraPortMappings: [{ containerPort: 80, listenAddress: ${FOREIGN} }] }]` },
    'config-invalid',
    /listenAddress is 203[^]*give a port/,
  ],
  [
    'a client that is too old for its daemon',
    {
      docker: refuses(
        'info',
        'Error response from daemon: client version 1.41 is too old. Minimum supported API version is 1.44',
      ),
    },
    {},
    'kind-too-old-for-engine',
    /client speaks API version 1\.41[^]*Upgrade the `docker` command/,
  ],
  [
    'a daemon that is too old for its client',
    {
      info: {
        ServerVersion: '',
        ServerErrors: ['client version 1.52 is too new. Maximum supported API version is 1.41'],
      },
    },
    {},
    'engine-too-old',
    /daemon is older/,
  ],
  [
    'a docker that is another program',
    { docker: 'echo "tray 1.5: usage: docker [OPTIONS]"; exit 1' },
    { provider: 'docker' },
    'runtime-unavailable',
    /bin\/docker is another program[^]*tray 1\.5/,
  ],
  [
    "nerdctl under Docker's name",
    { docker: '[ "$1" != -v ] || exec echo nerdctl version 2.1.3', info: { ServerVersion: 'v2.1.4' } },
    { provider: 'docker' },
    'runtime-unavailable',
    /another program[^]*nerdctl version/,
  ],
  [
    'a broken credential helper',
    {
      docker: `[ "$1" != image ] || exit 1; ${refuses('pull', 'error getting credentials - err: exec: "docker-credential-pass": executable file not found in $PATH')}`,
    },
    {},
    'registry-credentials-broken',
    /docker-credential-pass[^]*credsStore/,
  ],
  [
    'a registry_image that is denied',
    {
      docker: `[ "$1 $3" != "image ghcr.io/team/registry:9" ] || exit 1; ${refuses('pull', 'Error response from daemon: denied')}`,
    },
    { registry: 'true', registry_image: 'ghcr.io/team/registry:9' },
    'image-not-found',
    /registry_image: ghcr\.io\/team\/registry:9[^]*in `registry_image`/,
  ],
  [
    'an image only for arm64',
    { docker: `[ "$1" != image ] || ${imageIs('arm64')}` },
    {},
    'arch-mismatch',
    /linux\/arm64/,
  ],
  [
    'IPv6 on a network without it',
    { docker: `[ "$1" != network ] || exec echo '[{"EnableIPv6": false}]'` },
    { config: `${HEADER}networking: { ipFamily: dual }` },
    'ipv6-unavailable',
    /network rm kind/,
  ],
  ['an archive that is not there', {}, { load_images: 'build/app.tar' }, 'image-load-failed', /build\/app\.tar/],
  ['a kubeconfig below a file', {}, { kubeconfig: '/dev/null/config' }, 'kubeconfig-unwritable', /dev\/null/],
])('%s is refused before kind runs', async (_, options, inputs, cause, words) => {
  const { use, creations, service } = await standIns(options, inputs)
  const main = await use.main()

  expect([main.outputs.failure_cause, main.errors.length, creations(), service.artifacts.length]).toEqual([
    cause,
    1,
    [],
    1,
  ])
  expect(main.errors[0].message).toMatch(words)
})

test.each<[string, FakeEngineOptions, Inputs, Inputs, RegExp]>([
  ['little memory', { info: { MemTotal: 2 ** 30 } }, {}, {}, /1\.0 GiB of memory/],
  ['a proxy on localhost', {}, {}, { HTTP_PROXY: 'http://127.0.0.1:9', NO_PROXY: '127.0.0.1' }, /HTTP_PROXY/],
  ['a mirror on localhost', {}, { docker_hub_mirror: 'http://localhost:9' }, {}, /nodes cannot reach/],
  [
    'a missing hostPath',
    {},
    { config: `${HEADER}nodes: [{ role: control-plane, extraMounts: [{ hostPath: absent, containerPath: /a }] }]` },
    {},
    /absent does not exist/,
  ],
])('%s only warns', async (_, options, inputs, env, words) => {
  const { use, creations } = await standIns(options, { retries: '0', ...inputs }, env)

  expect((await use.main()).warnings.map(({ message }) => message)).toContainEqual(expect.stringMatching(words))
  expect(creations()).toHaveLength(1)
})

test.each<[string, FakeEngineOptions, Inputs]>([
  [
    'Kubernetes 1.35 on cgroup v1, when the config allows it,',
    CGROUP_V1,
    { kubernetes_version: '1.35', config: kubeletHas('failCgroupV1: false') },
  ],
  ['failCgroupV1 on cgroup v2', {}, { config: kubeletHas('failCgroupV1: true') }],
  [
    'a fixed port on the address of an engine that is elsewhere',
    { info: { Name: 'elsewhere' } },
    { config: `${HEADER}networking: { apiServerAddress: ${FOREIGN}, apiServerPort: 6443 }` },
  ],
])('%s is tried', async (_, options, inputs) => {
  const { use, creations } = await standIns(options, { retries: '0', ...inputs })
  await use.main()
  expect(creations()).toHaveLength(1)
})

test('a local copy for the wrong platform is pulled again, and DOCKER_DEFAULT_PLATFORM reaches no call', async () => {
  const docker = `echo "[$DOCKER_DEFAULT_PLATFORM]" >>"$here/platforms"
    [ "$1" != pull ] || touch "$here/pulled"
    [ "$1" != image ] || [ -e "$here/pulled" ] || ${imageIs('arm64')}`
  const env = { DOCKER_DEFAULT_PLATFORM: 'linux/arm64' }
  const { use, engine, creations } = await standIns(
    { docker, create: 'docker run node; exit 1' },
    { retries: '0' },
    env,
  )
  await use.main()

  expect(engine.calls('docker')).toContainEqual(expect.stringMatching(/^pull .*--platform=linux\/amd64 kindest/))
  expect(creations()).toHaveLength(1)
  expect(readFileSync(join(engine.here, 'platforms'), 'utf8')).toMatch(/^(\[\]\n)+$/)
})

test('a port that is in use for UDP is refused for UDP alone', async () => {
  const socket = createSocket('udp4').bind(0, '127.0.0.1').unref()
  await once(socket, 'listening')
  const causeFor = async (protocol: string) => {
    const mapping = `{ containerPort: 53, hostPort: ${socket.address().port}, protocol: ${protocol} }`
    const config = `${HEADER}nodes: [{ role: control-plane, extraPortMappings: [${mapping}] }]`
    return (await (await standIns({}, { config, retries: '0' })).use.main()).outputs.failure_cause
  }
  expect([await causeFor('udp'), await causeFor('tcp')]).toEqual(['port-in-use', 'unknown'])
  socket.close()
})

test('a broken kubeconfig is refused, and left as it is', async () => {
  const { use, job } = await standIns({})
  writeFileSync(job.env.KUBECONFIG, 'clusters: [')

  expect((await use.main()).outputs.failure_cause).toBe('kubeconfig-unwritable')
  expect(readFileSync(job.env.KUBECONFIG, 'utf8')).toBe('clusters: [')
})

test('bad inputs are reported together, before the engine or kind is touched', async () => {
  const { use, engine } = await standIns({}, { wait: 'soon', node_image: '--privileged', cluster_name: '$(reboot)' })
  const main = await use.main()

  expect(main.errors).toHaveLength(1)
  expect(main.errors[0].message).toMatch(/node_image[^]*cluster_name[^]*wait/)
  expect([engine.calls('docker'), engine.calls('kind'), main.outputs.attempts]).toEqual([[], [], '0'])
  expect((await use.post()).log).toBe('')
})

test("the shim labels kind's containers, whatever the job's name holds", async () => {
  const GITHUB_JOB = `it's $(touch pwned) "odd"`
  const { use, engine } = await standIns(
    { create: 'docker run --name node; docker ps -a; exit 1' },
    { retries: '0' },
    { GITHUB_JOB },
  )
  await use.main()

  const run = engine.calls('docker').find((call) => call.startsWith('run')) ?? ''
  expect(run).toContain(`job ${GITHUB_JOB} --label=`)
  expect(engine.calls('docker')).toContain(`ps -a --filter label=${/io\.kind-setup\.owner=\w+/.exec(run)}`)
})
