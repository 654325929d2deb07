// Failures that no rule knows: the stage, the component and its own words have to do.
import { expect, test } from '@jest/globals'
import { stateLine } from '../../../src/diagnosis/health/state-log.ts'
import { HEADER, planOf } from '../plan/planning.ts'
import {
  analyse,
  commandFailed,
  CREATED,
  failedAt,
  kindError,
  klog,
  kubelet,
  NODE,
  output,
  pod,
  serial,
} from './logs.ts'
import type { Logs } from './logs.ts'

const state = (...lines: string[]): Logs => ({ 'attempt-state.log': lines.join('\n') })
const runs = (name: string, ...logs: string[][]): Logs =>
  Object.assign({}, ...logs.map((lines, run) => pod(name, lines, run)))
const twice = (name: string, ...lines: string[]): Logs => runs(name, lines, lines)
/** With the runtime's record of how each container ended. */
const ended = (logs: Logs, status: number, seconds = 1): Logs => {
  const exit = { at: '2026-04-12T08:15:31.000Z', seconds, status, outOfMemory: false }
  return { ...logs, ...state(...Object.keys(logs).map((log) => stateLine.exit(log, exit))) }
}

test("a mirror's lack of the image is not the registry's", () => {
  const mirrors = '(Mirrors also failed: [mirror.example/node: reading manifest v1 in node: manifest unknown])'
  const logs = failedAt('pull', `Error: ${mirrors}: pinging container registry: dial tcp 192.0.2.1:443: i/o timeout`)
  expect(analyse(logs).conclude()).toMatchObject({ cause: 'image-pull-network', retryable: true })
})

test.each([
  ['kube-apiserver', commandFailed('the key ring has 7 sides'), 'the key ring has 7 sides'],
  ['kube-scheduler', klog('F', 'no such profile'), 'no such profile'],
  ['etcd', '{"level":"fatal","msg":"cannot begin","error":"the ledger is sealed"}', 'the ledger is sealed'],
  ['kube-proxy', klog('E', '"Giving up" err="the tables are made of wood"'), 'the tables are made of wood'],
  ['coredns', 'Corefile:3 - what is a zoen', 'what is a zoen'],
])('%s ends the attempt at its second death of one error, for good', (component, line, words) => {
  expect(analyse(ended(pod(component, [line]), 1)).hopeless()).toBeUndefined()
  const found = analyse(ended(twice(component, line), 1)).hopeless()
  expect(found).toMatchObject({ cause: 'unknown', component, node: NODE, retryable: false })
  expect(found?.detail).toContain(words)
  expect(found?.evidence[0]).toMatchObject({ file: expect.stringMatching(/\/1\.log$/), line: 1 })
})

const LOST_LEASE = [klog('I', 'attempting to acquire leader lease'), klog('E', '"leaderelection lost"')]
const WAITED = [commandFailed('error building controller context: failed to wait for apiserver being healthy')]
const NOISE = klog('E', '"Unhandled Error" err="the widget is odd"')

test.each<[string, Logs]>([
  ['lost leases', ended(runs('kube-controller-manager', LOST_LEASE, LOST_LEASE, LOST_LEASE), 1)],
  ['waiting', ended(runs('kube-controller-manager', WAITED, WAITED, WAITED), 1)],
  ['two different errors', ended(runs('etcd', ['panic: one thing'], ['panic: another thing']), 2)],
  ['a probe that kills', ended(twice('kube-apiserver', NOISE), 137)],
  ['a long life each time', ended(twice('kube-apiserver', NOISE), 1, 240)],
])('restarts for %s are waited out', (_, logs) => {
  expect(analyse(logs).hopeless()).toBeUndefined()
})

test('the component that others wait for is the one that is blamed', () => {
  const logs = {
    ...twice('kube-apiserver', commandFailed('dial tcp 127.0.0.1:2379: connection refused')),
    ...twice('etcd', 'panic: the ledger is sealed'),
  }
  expect(analyse(logs).hopeless()?.component).toBe('etcd')
})

test('a pod that is refused for good ends the attempt, unless the cluster can do without it', async () => {
  const refused = (times: number, words: string) => state(stateLine.refusal('coredns', times, words))
  const policy = 'Error creating: pods "coredns-x" is forbidden: no pods on Sundays'
  expect(analyse(refused(1, policy)).hopeless()).toBeUndefined()
  expect(analyse(refused(9, 'serviceaccount "coredns" not found')).hopeless()).toBeUndefined()
  expect(analyse(refused(2, policy)).hopeless()).toMatchObject({ component: 'coredns', retryable: false })
  const plan = await planOf({ config: `${HEADER}networking: { disableDefaultCNI: true }` })
  expect(analyse(refused(2, policy), { plan }).hopeless()).toBeUndefined()
})

const PATCHED = `${HEADER}kubeadmConfigPatches:
  - |
    kind: ClusterConfiguration
    scheduler:
      extraArgs:
        wax-depth: "3"
    apiServer:
      extraArgs:
        wax-depth: "4"
        seal-colour: mauve
        seal-config: /etc/seal.yaml
`

test.each([
  ['a flag, in its own section', 'wax-depth is too shallow', 'wax-depth: "4"'],
  ['a value', 'nobody likes "mauve"', 'mauve'],
  ["a file's content", 'error while parsing file: seals[0] is cracked', 'seal-config'],
])("a complaint about %s points to the config's line", async (_, complaint, setting) => {
  const plan = await planOf({ config: PATCHED })
  const line = PATCHED.split('\n').findIndex((text) => text.includes(setting)) + 1
  const found = analyse(twice('kube-apiserver', commandFailed(complaint)), { plan }).hopeless()
  expect(found).toMatchObject({ config: { line }, suspects: [] })
})

test('a complaint about nothing in the config points to no line', async () => {
  const plan = await planOf({ config: PATCHED })
  const found = analyse(twice('kube-apiserver', commandFailed('the tide is out')), { plan }).hopeless()
  expect([found?.component, found?.config]).toEqual(['kube-apiserver', undefined])
})

const REASON = 'the hatch would not open'
const FAILED_COMMAND = 'command "docker ps -a" failed with error: exit status 125'

test.each<[string, Logs]>([
  ["a command's output", failedAt('nodes', '0123456789ab', `docker: ${REASON}.`, "See 'docker run --help'.")],
  ['output with no heading', output(`ERROR: failed to list clusters: ${FAILED_COMMAND}`, 'A notice.', REASON)],
  ['the line after a colon', kindError('unable to read it:', `  ${REASON}`)],
  ["runc's error alone", output(`OCI runtime create failed: ${REASON}`)],
  ["kubeadm's error alone", output('[certs] Using a folder', `error execution phase addon/all: ${REASON}`)],
  ['the line above a stack', output(REASON, 'Stack Trace:', 'sigs.k8s.io/kind/pkg/errors.New')],
  ['what kubeadm keeps trying', output(klog('I', `[discovery] Failed to ask, will try again: ${REASON}`))],
  ["kind's error, not a later step's", kindError(REASON, 'error: no context exists with that name')],
  ["the command's error, not a later step's", failedAt('nodes', REASON, 'Stack Trace:', 'Error: no release found')],
  ["a console's last complaint", serial('INFO: starting', `Failed to mount: ${REASON}`, 'Mounting Huge Pages...')],
  ["a kubelet's last words", kubelet(commandFailed(`failed to run Kubelet: ${REASON}`))],
])('the reason is taken from %s', (_, logs) => {
  const { cause, detail, evidence } = analyse(logs).conclude()
  expect(cause).toBe('unknown')
  expect(detail).toContain(REASON)
  expect(evidence[0].text).toContain(REASON)
})

test('what kubeadm got past is not the reason', () => {
  const tried = klog('I', `[discovery] Retrying due to error: ${REASON}`)
  const { detail } = analyse(failedAt('join', tried, '[kubelet-start] Starting the kubelet')).conclude()
  expect(detail).toMatch(/`kubeadm join` failed .* These logs do not show why\.$/)
})

test.each<[Parameters<typeof failedAt>[0], string, boolean, RegExp]>([
  ['pull', 'Error: the stream ended early', true, /^No node was started/],
  ['nodes', `docker: ${REASON}`, true, /serial\.log/],
  ['nodes', 'docker: this option is incompatible with that one', false, /serial\.log/],
  ['config', 'exec: "frob": executable file not found in $PATH', false, /patch in the config/],
  ['init', 'error execution phase certs/ca: the seal is cracked', false, /kubelet\.log/],
  ['init', 'error execution phase addon/coredns: context deadline exceeded', true, /kubelet\.log/],
  ['join', 'error: invalid response: connection reset by peer', true, /joining node/],
])('at stage %s, "%s" is retryable: %s', (stage, words, retryable, advice) => {
  const found = analyse(failedAt(stage, words)).conclude()
  expect(found).toMatchObject({ cause: 'unknown', stage, retryable, fix: expect.stringMatching(advice) })
})

test('exit status 137 is explained', () => {
  const log = failedAt('init')['create.log'].replace('exit status 1', 'exit status 137')
  const found = analyse(output(log)).conclude()
  expect(found).toMatchObject({ retryable: true, detail: expect.stringMatching(/137 means that it was killed/) })
})

test('a cluster that is not ready in time is explained by its first finding, and may be retried', () => {
  const found = analyse({
    ...output(...CREATED, 'kind-setup: stage: ready', 'kind-setup: attempt ended: not ready after 1m'),
    ...state(stateLine.finding('pod kube-system/coredns-x', 'Its readiness probe fails.')),
  }).conclude()
  expect(found).toMatchObject({ stage: 'ready', component: 'coredns', retryable: true })
  expect(found.evidence[0].text).toContain('readiness probe')
})

test("where a component's words name no setting, the one in the fix is looked for", async () => {
  const config = `${PATCHED}    etcd:\n      local:\n        extraArgs:\n          quota-backend-bytes: "9"`
  const logs = twice('kube-apiserver', klog('F', 'a hook failed: etcdserver: mvcc: database space exceeded'))
  const found = analyse({ ...logs, ...failedAt('init') }, { plan: await planOf({ config }) }).conclude()
  expect(found.config?.line).toBe(config.split('\n').length)
})

test('a component that cannot start a thread is advised more processes', () => {
  const found = analyse(
    twice('etcd', 'runtime/cgo: pthread_create failed: Resource temporarily unavailable'),
  ).hopeless()
  expect(found?.fix).toContain('--pids-limit')
})

test("kind's own refusal is not retried, but an error that gives no reason is", () => {
  expect(analyse(kindError(REASON)).conclude().retryable).toBe(false)
  expect(analyse(kindError('exit status 1')).conclude().retryable).toBe(true)
})

test.each([
  'the server was unable to return a response in the time allotted, but may still be processing the request (post nodes)',
  'stream error: stream ID 7; INTERNAL_ERROR; received from peer',
  'storage is (re)initializing',
  'etcdserver: rpc not supported for learner',
])('a kubelet that a slow API server answers with "%s" is waited for', (answer) => {
  const refused = (words: string) => klog('E', `"Unable to register node with API server" err="${words}"`)
  const after = (words: string) => analyse(kubelet(...Array<string>(6).fill(refused(words)))).hopeless()
  expect([after(answer), after('no nodes on Sundays')?.component]).toEqual([undefined, 'kubelet'])
})

test.each([
  'No API token found for service account "coredns", retry after the token is automatically created',
  'CreateContainerConfigError: host IP unknown; known addresses: []',
])('a pod that is held up by "%s" is waited for', (words) => {
  expect(analyse(state(stateLine.refusal('coredns', 9, words))).hopeless()).toBeUndefined()
})

test("a component's refusal of a flag counts when it is pasted below kind's failure", () => {
  const logs = failedAt('init', 'timed out', '# crictl logs 0a1b', 'Error: unknown flag: --wax')
  expect(analyse(logs).conclude()).toMatchObject({ cause: 'kubeadm-config-invalid', subject: 'wax' })
})

test.each([
  [
    'kubeadmConfigPatches:\n- |\n  kind: KubeletConfiguration\n  systemReserved:\n    memory: 900Gi',
    klog('E', '"Failed to start ContainerManager" err="invalid Node Allocatable configuration. Too much is reserved"'),
  ],
  [
    'nodes:\n- extraMounts:\n  - hostPath: /srv/keys\n    containerPath: /etc/kubernetes/pki',
    klog('E', '"Unable to register node" err="x509: certificate has expired: current time 2026 is after 2021"'),
  ],
])('a complaint that names no setting still points into %j', async (config, complaint) => {
  const plan = await planOf({ config: HEADER + config })
  expect(analyse(kubelet(...Array<string>(6).fill(complaint)), { plan }).hopeless()?.config).toEqual({ line: 6 })
})
