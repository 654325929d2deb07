// Whose failure it is: which node, which stage, and who will read the fix.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { CAUSES } from '../../../src/diagnosis/causes/index.ts'
import { stateLine } from '../../../src/diagnosis/health/state-log.ts'
import type { Facts } from '../../../src/model/diagnosis.ts'
import { analyse, CREATED, failedAt, journal, klog, kubelet, NODE, output, REGISTERED, unit } from './logs.ts'
import { OTHER_STEPS_PASSED } from './samples/other-steps.ts'

const OURS = { plan: { kindVersion: 'v0.31.0', nodes: [], config: { nodes: [] } } } as unknown as Facts
const EOF_IN_INIT = failedAt('init', 'error execution phase upload-config/kubeadm: unexpected EOF')

describe('an OOM kill', () => {
  const [id, otherId] = ['a', 'b'].map((digit) => digit.repeat(64))
  const inspect = { [`${NODE}/inspect.json`]: `[\n    {\n        "Id": "${id}",` }
  const killedIn = (container: string) => ({
    [`${NODE}/journal.log`]: [
      journal('systemd', 'Startup finished in 1s.'),
      journal('kernel', `oom-kill:constraint=CONSTRAINT_MEMCG,task_memcg=/docker/${container}/kubelet,task=etcd,pid=7`),
      journal('kernel', 'Memory cgroup out of memory: Killed process 7 (etcd) total-vm:1kB'),
    ].join('\n'),
  })

  test.each([
    ["the kernel's log", { ...inspect, ...killedIn(otherId) }],
    ["the kernel's log, when the node could not be inspected", killedIn(otherId)],
    ["the kubelet's copy of it", { ...inspect, ...kubelet(klog('I', 'System OOM encountered, victim process: etcd')) }],
  ])("of another container's, in %s, does not stop a retry", (_, logs) => {
    expect(analyse({ ...EOF_IN_INIT, ...logs }, OURS).conclude()).toMatchObject({ cause: 'unknown', retryable: true })
  })

  test.each([
    ["a kernel line with the node's id", { ...inspect, ...killedIn(id) }],
    ["the node's cgroup", { 'attempt-state.log': stateLine.oomKills(NODE, 2) }],
  ])('is known from %s', (_, logs) => {
    expect(analyse({ ...EOF_IN_INIT, ...logs }, OURS).conclude()).toMatchObject({ cause: 'out-of-memory', node: NODE })
  })
})

test.each([
  ['init', /^kind failed while starting the control plane/],
  ['join', /^Node ci-worker never started its kubelet/],
] as const)('a worker with no kubelet is blamed only once it is due to join: %s', (stage, start) => {
  const worker = { 'ci-worker/serial.log': '[  OK  ] Reached target Multi-User System.', 'ci-worker/kubelet.log': '' }
  const logs = { ...failedAt(stage, 'error execution phase x: unexpected EOF'), ...kubelet(REGISTERED), ...worker }
  expect(analyse(logs).conclude().detail).toMatch(start)
})

test.each(Object.entries(OTHER_STEPS_PASSED))('nothing failed in %s', (_, logs) => {
  expect(analyse(logs).conclude().cause).toBe('none')
})

test('a failure after the nodes were Ready is not blamed on their start', () => {
  const logs = output(CREATED[0], ' • Ready after 28s 💚', 'ERROR: failed to create cluster: something new')
  expect(analyse(logs).conclude()).toMatchObject({
    stage: 'kubeconfig',
    title: expect.stringMatching(/^The cluster came up/),
  })
})

test.each([
  ['security-policy-denied', 'apparmor failed to apply profile: write /proc/self/attr/apparmor/exec: no such file'],
  ['cgroup-misconfigured', 'error during container init: error mounting "cgroup" to rootfs at "/sys/fs/cgroup"'],
  ['filesystem-unsupported', 'failed to convert whiteout file "etc/.wh.a": operation not permitted'],
  ['arch-mismatch', 'fork/exec /usr/local/bin/containerd-shim-runc-v2: exec format error'],
  ['etcd-slow', 'etcdserver: request timed out'],
])('%s is also known from the words that the kubelet passes on', (cause, words) => {
  expect(analyse({ ...EOF_IN_INIT, ...kubelet(klog('E', words)) }).conclude().cause).toBe(cause)
})

test("a pod's trouble on a node that has joined is not the creation's", () => {
  const logs = { ...unit('containerd', 'apparmor failed to apply profile'), ...kubelet(REGISTERED) }
  expect(analyse({ ...EOF_IN_INIT, ...logs }).conclude().cause).toBe('unknown')
})

test.each([
  ['Error: OCI runtime error: crun: chmod `dev/shm`: Operation not supported', /crun to 1\.9\.1/],
  ['Error: OCI runtime error: unknown version specified', /crun to 1\.14\.3/],
  ['Error: unknown flag: --cgroupns', /Upgrade Podman/],
  ['Error: OCI runtime error: runc: unknown capability "CAP_PERFMON"', /Upgrade runc or crun/],
])('the part that is too old is named for %s', (words, fix) => {
  const text = failedAt('nodes', words)['create.log'].replace('"docker ', '"podman ')
  expect(analyse(output(text)).conclude()).toMatchObject({ cause: 'engine-too-old', fix: expect.stringMatching(fix) })
})

test("the fix names the action's inputs only to those who use the action", () => {
  const logs = failedAt('init', 'your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2"')
  expect(analyse(logs, OURS).conclude().fix).toContain('`kubernetes_version`')
  expect(analyse(logs).conclude().fix).toMatch(/^Upgrade kind/)

  const inputs = Object.keys(parse(readFileSync('action.yml', 'utf8')).inputs)
  const namesAnInput = new RegExp(`\`(?:${inputs.join('|')})[\`:]`)
  const fromLogs = Object.values(CAUSES).flatMap((cause) => (cause.signals ? [cause, ...cause.signals] : []))
  expect(fromLogs.map(({ fix = '', plainFix = fix }) => plainFix).filter((fix) => namesAnInput.test(fix))).toEqual([])
})
