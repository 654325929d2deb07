import { expect, test } from '@jest/globals'
import type { Facts } from '../../../src/model/diagnosis.ts'
import type { HostFacts } from '../../../src/model/host.ts'
import type { Plan } from '../../../src/model/plan.ts'
import {
  analyse,
  commandFailed,
  CREATED,
  failedAt,
  klog,
  kubelet,
  KUBELET_RUNS,
  NODE,
  output,
  pod,
  REGISTERED,
  serial,
  TIMED_OUT,
} from './logs.ts'

const CONFIG = `kind: Cluster
# featureGates: {Gone: true}
featureGates:
  GoneForGood: true
  Gone: true
kubeadmConfigPatches:
  - |
    apiServer: {extraArgs: {profiling: "true"}}
    scheduler: {extraArgs: {profiling: maybe}}
nodes:
  - extraPortMappings:
      - containerPort: 80
        hostPort: 80`

const plan: Plan = {
  kindVersion: 'v0.29.0',
  kubernetesVersion: 'v1.33.1',
  nodeImage: 'kindest/node:v1.33.1',
  imageOrigin: 'this-release',
  clusterName: 'ci',
  nodes: [{ name: NODE, role: 'control-plane', image: 'kindest/node:v1.33.1' }],
  config: {
    kind: 'Cluster',
    apiVersion: 'kind.x-k8s.io/v1alpha4',
    nodes: [{ role: 'control-plane', extraPortMappings: [{ hostPort: 80 }] }],
  },
  configSource: {
    file: 'ci/kind.yaml',
    text: CONFIG,
    lines: { 'nodes.0.extraPortMappings.0.containerPort': 12, 'nodes.0.extraPortMappings.0.hostPort': 13 },
  },
  waitMs: 0,
  timeoutMs: 1,
  warnings: [],
}
const host: HostFacts = {
  platform: 'linux',
  architecture: 'x64',
  inContainer: false,
  systemd: false,
  sysctls: {},
  images: [],
}
const taken = (port: number) => failedAt('nodes', `Bind for 0.0.0.0:${port} failed: port is already allocated`)
const GATE = commandFailed('unrecognized feature gate: Gone')

test.each([
  ['a gate', kubelet(GATE), 5],
  [
    "a flag, in its own component's part",
    pod('kube-scheduler', ['Error: invalid argument "maybe" for "--profiling" flag: no']),
    9,
  ],
  ['a host port', taken(80), 13],
  ['a flag that the config does not have', pod('etcd', ['flag provided but not defined: -unsafe-no-fsync']), undefined],
])("finds the config's line for %s", (_, logs, line) => {
  expect(analyse(logs, { plan }).conclude().config).toEqual(line && { file: 'ci/kind.yaml', line })
})

test('retries a port only if the config does not fix it', () => {
  const fixed: Facts = { plan: { ...plan, config: { ...plan.config, networking: { apiServerPort: 41877 } } } }
  expect(analyse(taken(41877), { plan }).conclude().retryable).toBe(true)
  expect(analyse(taken(41877), fixed).conclude().retryable).toBe(false)
  expect(analyse(taken(80), { plan }).conclude().retryable).toBe(false)
})

test('names suspects only for causes that they can bring about', () => {
  const facts: Facts = { plan: { ...plan, imageOrigin: 'unpinned' }, host }
  expect(analyse(TIMED_OUT, facts).conclude().suspects).toEqual([
    expect.stringContaining('has no digest'),
    expect.stringContaining('systemd'),
  ])
  expect(analyse(taken(80), facts).conclude().suspects).toEqual([])
})

test('finds suspects in a bare export', () => {
  const logs = {
    ...output(' ✓ Ensuring node image (kindest/node:v1.30.0) 🖼', 'ERROR: failed to create cluster: exit status 1'),
    'kind-version.txt': 'kind v0.20.0 go1.20.4 linux/amd64',
    'docker-info.txt': ' Operating System: Alpine Linux v3.19',
  }
  expect(analyse(logs).conclude().suspects).toEqual([
    expect.stringContaining('no image of Kubernetes v1.30.0'),
    expect.stringContaining('Alpine'),
  ])
})

test('prefers what a component dies of to what was logged along the way', () => {
  const noise = serial('Failed to create inotify object: Too many open files')
  expect(analyse({ ...TIMED_OUT, ...noise, ...kubelet(GATE) }).conclude().cause).toBe('kubeadm-config-invalid')
  expect(analyse({ ...output(...CREATED), ...noise }).conclude().cause).toBe('none')
  expect(analyse({ ...noise, ...kubelet(KUBELET_RUNS, REGISTERED) }).conclude().cause).toBe('none')
})

test('an unknown failure names the stage, the component, its last error and the file', () => {
  const logs = {
    ...TIMED_OUT,
    ...pod('etcd', ['{"level":"fatal","ts":"2026","msg":"discovery failed","error":"member is upside down"}']),
    ...pod('kube-apiserver', [klog('F', 'Error creating leases: context deadline exceeded')]),
  }
  const { cause, stage, node, detail, fix } = analyse(logs).conclude()
  expect({ cause, stage, node }).toEqual({ cause: 'unknown', stage: 'init', node: NODE })
  expect(detail).toContain(`etcd on ${NODE} exited with: discovery failed: member is upside down.`)
  expect(fix).toContain('etcd/0.log')
})

test('an attempt that the action ended has failed, although kind succeeded', () => {
  const waiting = [...CREATED, 'kind-setup: stage: ready']
  expect(analyse(output(...waiting)).conclude().cause).toBe('none')
  const ended = output(
    ...waiting,
    'kind-setup: attempt ended: not ready after 2m: waiting for node ci-worker (NotReady)',
  )
  const state = { 'attempt-state.log': 'finding: node ci-worker: It is not Ready.' }
  expect(analyse(ended).conclude()).toMatchObject({ cause: 'unknown', stage: 'ready' })
  expect(analyse({ ...ended, ...state }).conclude()).toMatchObject({
    cause: 'unknown',
    stage: 'ready',
    node: 'ci-worker',
  })
})

test('a dead kubelet is a failure, although kind succeeded', () => {
  expect(analyse({ ...output(...CREATED), ...kubelet(GATE) }).conclude().cause).toBe('kubeadm-config-invalid')
})

test('a lost lease is no failure', () => {
  const lost = [klog('F', 'leaderelection lost')]
  expect(
    analyse({ ...kubelet(REGISTERED), ...pod('kube-scheduler', lost), ...pod('kube-scheduler', lost, 1) }).conclude()
      .cause,
  ).toBe('none')
})

test("a job's later steps, and a try that a later one made good, are no failure of the cluster", () => {
  const later = ['Error: toomanyrequests: pull rate limit', 'Error: unknown flag: --atomic']
  expect(analyse(output(...CREATED, ...later)).conclude().cause).toBe('none')
  expect(analyse(output(taken(41877)['create.log'] ?? '', ...CREATED)).conclude().cause).toBe('none')
})

test('says that nothing failed only when something is seen to work', () => {
  const started = klog('I', '"Kubelet version" kubeletVersion="v1.33.1"')
  expect(analyse({ 'create.log': '', ...kubelet(started) }).conclude().cause).toBe('unknown')
  expect(analyse({ 'notes.txt': 'hello' }).conclude().cause).toBe('unknown')
  expect(analyse({ 'paste.txt': '[  OK  ] Reached target Multi-User System.' }).conclude().cause).toBe('none')
})

test("takes Podman's refusal to export for a stopped node, not for the kubelet's last words", () => {
  const refusal = 'Error: can only create exec sessions on running containers: container state improper'
  expect(analyse({ [`${NODE}/kubelet.log`]: refusal }).conclude().detail).toBe(`Node ${NODE} is not running.`)
})

test("a failure of kind's image load counts, although the cluster came up", () => {
  const load = [
    'ERROR: failed to load image: exit status 1',
    'Command Output: ctr: failed to copy: no space left on device',
  ]
  expect(analyse(output(...CREATED, ...load)).conclude()).toMatchObject({ cause: 'disk-full', stage: 'addons' })
})

test("quotes an unregistered kubelet's real error, not its noise", () => {
  const real = klog('E', '"Error syncing pod, skipping" err="failed to start etcd with CrashLoopBackOff"')
  const noise = klog('E', '"Unable to register node with API server" err="connect: connection refused"')
  expect(analyse({ ...TIMED_OUT, ...kubelet(real, noise) }).conclude().detail).toContain('CrashLoopBackOff')
})
