import { expect, test } from '@jest/globals'
import type { Api } from '../../../src/cluster/api.ts'
import { KubeProxyCheck } from '../../../src/create/kube-proxy.ts'
import { checkProgress, holdsUp } from '../../../src/create/readiness.ts'
import { HEADER, planOf } from '../plan/planning.ts'

const node = (name: string, status: string, taints: object[] = []) => ({
  metadata: { name },
  spec: { taints },
  status: { conditions: [{ type: 'Ready', status }] },
})
const USABLE = {
  nodes: { items: [node('kind-control-plane', 'True'), node('kind-worker', 'True')] },
  'serviceaccounts/default': {},
  'daemonsets/kube-proxy': { status: { numberReady: 2, desiredNumberScheduled: 2 } },
  'services/kube-dns': {},
  endpointslices: { items: [{ endpoints: [{ conditions: { ready: false } }, { conditions: { ready: true } }] }] },
}
const NO_DNS = { endpointslices: { items: [{ endpoints: null }] } }
const withWorker = (status: string, taints: object[] = []) => ({
  nodes: { items: [node('kind-control-plane', 'True', taints), node('kind-worker', status, taints)] },
})

const proxies = (...ids: (string | undefined)[]) => ({
  pods: {
    items: ids.map((containerID, index) => ({
      metadata: { name: `kube-proxy-${index}` },
      status: { containerStatuses: [{ containerID, state: containerID ? { running: {} } : { waiting: {} } }] },
    })),
  },
})

/** Returns a look at one cluster, at a given second, with what differs from a usable one then. */
async function watching(config: string, proxyLog = 'Caches are synced') {
  let objects: [string, unknown][] = []
  let now = 0
  const get = async (path: string) => objects.find(([name]) => path.split('?')[0].endsWith(`/${name}`))?.[1]
  const api = { get, text: async () => proxyLog } as unknown as Api
  const kubeProxy = new KubeProxyCheck(api, () => now)
  const plan = await planOf({ workers: '1', config })
  return (second: number, changes: object = {}) => {
    now = second * 1000
    objects = Object.entries({ ...USABLE, ...proxies('a', 'b'), ...changes })
    return checkProgress(api, plan, kubeProxy)
  }
}

async function progressOf(changes: object, config = '') {
  const look = await watching(config)
  await look(0, changes)
  return look(2, changes)
}

test.each<[string, object, string[]]>([
  ['a usable cluster', {}, []],
  ['a NotReady worker', withWorker('False'), ['node kind-worker (NotReady)']],
  [
    'an absent worker',
    { nodes: { items: [node('kind-control-plane', 'True')] } },
    ['node kind-worker (not registered)'],
  ],
  ['nodes under other names', { nodes: { items: [node('a', 'True'), node('b', 'True')] } }, []],
  ['no ServiceAccount', { 'serviceaccounts/default': undefined }, ['the default ServiceAccount']],
  ['no ready DNS endpoint', NO_DNS, ['cluster DNS']],
  ['a node without kube-proxy', { 'daemonsets/kube-proxy': { status: { numberReady: 1 } } }, ['kube-proxy']],
  ['Kubernetes 1.20', { endpointslices: undefined, 'endpoints/kube-dns': { subsets: [{ addresses: [{}] }] } }, []],
  ['a starting node', { ...NO_DNS, ...withWorker('True', [{ key: 'node.kubernetes.io/not-ready' }]) }, ['cluster DNS']],
])('%s', async (_, changes, missing) => {
  expect(await progressOf(changes)).toEqual({ missing })
})

test.each<[object, string, RegExp]>([
  [withWorker('False'), `${HEADER}networking: { disableDefaultCNI: true }`, /disableDefaultCNI/],
  [{ 'daemonsets/kube-proxy': undefined }, '', /kubeProxyMode: none/],
  [{ 'services/kube-dns': undefined }, '', /leaves it out/],
  [withWorker('True', [{ key: 'node.cloudprovider.kubernetes.io/uninitialized', effect: 'NoSchedule' }]), '', /taint/],
])('what the config makes impossible is left out: %#', async (changes, config, why) => {
  expect(await progressOf({ ...NO_DNS, ...changes }, config)).toEqual({
    missing: [],
    leftOut: expect.stringMatching(why),
  })
})

const NO_CNI = `${HEADER}networking: { disableDefaultCNI: true }`

test('with no DNS to prove it, a kube-proxy that crashes and restarts is on trial again', async () => {
  const look = await watching(NO_CNI)
  expect((await look(0)).missing).toEqual(['kube-proxy'])
  expect((await look(2, proxies('a', undefined))).missing).toEqual(['kube-proxy'])
  expect((await look(3, proxies('a', 'c'))).missing).toEqual(['kube-proxy'])
  expect((await look(5, proxies('a', 'c'))).missing).toEqual([])
})

test('a kube-proxy that never says it has started must stay up for ten seconds', async () => {
  const look = await watching(NO_CNI, 'Using iptables Proxier')
  await look(0)
  expect((await look(9)).missing).toEqual(['kube-proxy'])
  expect((await look(10)).missing).toEqual([])
})

test('what has passed, or waits for a CNI that the user brings, is not why the cluster is unusable', async () => {
  const findings = [
    { object: 'node kind-worker', detail: 'It is not ready: reason:NetworkPluginNotReady' },
    { object: 'pod kube-system/coredns-a', detail: 'No node takes it.' },
    { object: 'pod kube-system/etcd-a', detail: 'It restarted.', until: '2026-04-12T08:15:30Z' },
    { object: 'pod kube-system/kube-proxy-a', detail: 'It has not started.' },
  ].map((finding) => ({ ...finding, problem: 'any', fix: '', lastLines: [] }))
  const [usual, withoutCni] = await Promise.all([planOf({}), planOf({ config: NO_CNI })])
  expect(findings.map((finding) => holdsUp(finding, usual))).toEqual([true, true, false, true])
  expect(findings.map((finding) => holdsUp(finding, withoutCni))).toEqual([false, false, false, true])
})
