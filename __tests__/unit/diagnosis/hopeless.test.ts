import { readdirSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { Analysis } from '../../../src/diagnosis/analysis.ts'
import { analyse, commandFailed, EXPORTS, klog, kubelet, KUBELET_RUNS, NODE, pod, recorded } from './logs.ts'
import { DEADLY_SETTINGS } from './samples/config.ts'

const EXIT = 'kubelet.service: Main process exited, code=exited, status=1/FAILURE'
const deaths = (times: number, error: string): string[] =>
  Array.from({ length: times }, () => [commandFailed(error), EXIT]).flat()
const nodeLogs = (name: string): [string, string][] =>
  Object.entries(recorded(name)).filter(([path]) => /\/.*\.log$/.test(path))

test.each(readdirSync(EXPORTS).filter((name) => /^(?:none|cni-not-ready)--/.test(name)))(
  'stays silent after every line of %s',
  (name) => {
    // Each file alone, so that no other file can show a recovery.
    const alarms = nodeLogs(name).flatMap(([path, text]) => {
      const analysis = new Analysis()
      const sink = analysis.file(path)
      return text.split('\n').flatMap((line) => {
        sink(line)
        return analysis.hopeless() ?? []
      })
    })
    expect(alarms).toEqual([])
  },
)

test.each(
  readdirSync(EXPORTS).filter((name) =>
    /^(?:inotify|disk-full|host-device|kubeadm-config)(?!.*kubeadm-validation)/.test(name),
  ),
)('gives up on %s from the tails of its logs', (name) => {
  const tails = nodeLogs(name).map(([path, text]) => [path, text.split('\n').slice(-250).join('\n')] as const)
  expect(analyse(Object.fromEntries(tails)).hopeless()).toMatchObject({
    cause: name.split('--')[0],
    confidence: 'certain',
  })
})

test.each(DEADLY_SETTINGS)('gives up at the first death of %s', (_, logs, expected) => {
  expect(analyse(logs).hopeless()).toMatchObject(expected)
})

test('waits for components that die of load', () => {
  const lost = [klog('E', '"Leaderelection lost"'), klog('F', 'leaderelection lost')]
  const logs = {
    ...pod('kube-scheduler', lost),
    ...pod('kube-scheduler', lost, 1),
    ...pod('kube-controller-manager', [
      commandFailed('error building controller context: failed to wait for apiserver being healthy'),
    ]),
    ...pod('kube-apiserver', [
      klog('F', 'Error creating leases: error creating storage factory: context deadline exceeded'),
    ]),
  }
  expect(analyse(logs).hopeless()).toBeUndefined()
})

test.each([
  'failed to load kubelet config file, error: open /var/lib/kubelet/config.yaml: no such file or directory',
  'failed to construct kubelet dependencies: unable to load client CA file: open /etc/kubernetes/pki/ca.crt: no such file or directory',
  'failed to run Kubelet: validate service connection: rpc error: code = Unavailable',
  'failed to run Kubelet: invalid configuration: no configuration has been provided',
])('waits for a kubelet that keeps dying of "%s"', (error) => {
  expect(analyse(kubelet(...deaths(30, error))).hopeless()).toBeUndefined()
})

test('gives up on a kubelet that keeps dying of one unknown error', () => {
  const error = 'failed to run Kubelet: the flux capacitor is upside down'
  expect(analyse(kubelet(...deaths(4, error))).hopeless()).toBeUndefined()
  const stuck = { cause: 'unknown', node: NODE, detail: expect.stringContaining(error) }
  expect(analyse(kubelet(...deaths(5, error))).hopeless()).toMatchObject(stuck)
  const counted = 'kubelet.service: Scheduled restart job, restart counter is at 12.'
  expect(analyse(kubelet(...deaths(2, error), counted)).hopeless()).toMatchObject(stuck)
})

test.each([
  ["can't use the IPVS proxier: Ipvs not supported", 'kernel-module-missing'],
  ['iptables is not available on this host', 'kernel-module-missing'],
  [
    "can't use the IPVS proxier: error getting ipset version, error: executable file not found in $PATH",
    'cni-not-ready',
  ],
])('gives up at the second death of a container that says "%s"', (error, cause) => {
  const run = (number: number) => pod('kube-proxy', [commandFailed(error)], number)
  expect(analyse(run(0)).hopeless()).toBeUndefined()
  expect(analyse({ ...run(0), ...run(1) }).hopeless()).toMatchObject({ cause, retryable: false })
})

test('does not give up on a kubelet that has come back', () => {
  const died = deaths(6, 'failed to run Kubelet: inotify_init: too many open files')
  expect(analyse(kubelet(...died)).hopeless()?.cause).toBe('inotify-exhausted')
  expect(analyse(kubelet(...died, KUBELET_RUNS)).hopeless()).toBeUndefined()
  expect(analyse(kubelet(...died, KUBELET_RUNS, ...died)).hopeless()?.cause).toBe('inotify-exhausted')
})

test("allows a kubelet a few tries at making its pods' cgroup", () => {
  const error = "failed to run Kubelet: failed to initialize top level QOS containers: root container doesn't exist"
  expect(analyse(kubelet(...deaths(3, error))).hopeless()).toBeUndefined()
  expect(analyse(kubelet(...deaths(4, error))).hopeless()?.cause).toBe('cgroup-misconfigured')
})

test('gives up on an API server whose third run returns an error that waiting cannot cure', () => {
  const odd = [commandFailed('the moon is in the wrong phase')]
  expect(analyse(pod('kube-apiserver', odd, 1)).hopeless()).toBeUndefined()
  expect(analyse(pod('kube-apiserver', odd, 2)).hopeless()).toMatchObject({ cause: 'unknown', node: NODE })
  expect(analyse(pod('kube-apiserver', [commandFailed('context deadline exceeded')], 5)).hopeless()).toBeUndefined()
})

test.each([
  'failed to run Kubelet: failed to get rootfs info: unable to find data in memory cache',
  'failed to wait for caches to sync',
  'http: Server closed',
])('waits for components that a starved host makes die of "%s"', (error) => {
  const logs = { ...kubelet(...deaths(8, error)), ...pod('kube-apiserver', [commandFailed(error)], 3) }
  expect(analyse(logs).hopeless()).toBeUndefined()
})

test("allows a kubelet a few tries at finding its own cgroup's controllers", () => {
  const error = 'failed to run Kubelet: invalid configuration: cgroup ["kubelet"] has some missing controllers: cpuset'
  expect(analyse(kubelet(...deaths(3, error))).hopeless()).toBeUndefined()
  expect(analyse(kubelet(...deaths(4, error))).hopeless()?.cause).toBe('cgroup-misconfigured')
})
