import { expect, test } from '@jest/globals'
import type { Api } from '../../../src/cluster/api.ts'
import { KubeProxyCheck } from '../../../src/create/kube-proxy.ts'
import { PodNetwork } from '../../../src/create/pod-network.ts'
import { checkProgress, holdsUp } from '../../../src/create/readiness.ts'
import type { Engine } from '../../../src/engine/engine.ts'
import type { WordedFinding } from '../../../src/model/finding.ts'
import { HEADER, planOf } from '../plan/planning.ts'

const node = (name: string, status: string, taints: object[] = []) => ({
  metadata: { name },
  spec: { taints, podCIDR: '10.244.0.0/24' },
  status: { conditions: [{ type: 'Ready', status }], addresses: [{ type: 'InternalIP', address: '172.18.0.2' }] },
})
const USABLE = {
  nodes: { items: [node('kind-control-plane', 'True'), node('kind-worker', 'True')] },
  'serviceaccounts/default': {},
  'daemonsets/kube-proxy': { status: { numberReady: 2, desiredNumberScheduled: 2 } },
  'daemonsets/kindnet': { status: { numberReady: 2 } },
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

/** Returns a function that polls one cluster at a given second, with what then differs from a usable one. */
async function watching(config: string, proxyLog = 'Caches are synced') {
  let objects: [string, unknown][] = []
  let now = 0
  const get = async (path: string) => objects.find(([name]) => path.split('?')[0].endsWith(`/${name}`))?.[1]
  const api = { get, text: async () => proxyLog } as unknown as Api
  const kubeProxy = new KubeProxyCheck(api, () => now)
  const plan = await planOf({ workers: '1', config })
  const script = async (name: string) => {
    if (objects.some(([key, value]) => key === 'withoutRoutes' && value === name)) throw new Error('exit status 1')
  }
  const network = new PodNetwork(api, { script } as unknown as Engine, plan, true)
  return (second: number, changes: object = {}) => {
    now = second * 1000
    objects = Object.entries({ ...USABLE, ...proxies('a', 'b'), ...changes })
    return checkProgress(api, plan, kubeProxy, network)
  }
}

async function progressOf(changes: object, config = '') {
  const poll = await watching(config)
  await poll(0, changes)
  return poll(2, changes)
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
  ['a node without kindnetd', { 'daemonsets/kindnet': { status: { numberReady: 1 } } }, ['kindnet']],
  [
    'a node without routes',
    { withoutRoutes: 'kind-worker' },
    ["node kind-worker (no routes to the other nodes' pods)"],
  ],
  ['another CNI, which has routes of its own', { 'daemonsets/kindnet': undefined, withoutRoutes: 'kind-worker' }, []],
  [
    'a pod subnet that is too small for every node',
    { nodes: { items: [node('kind-control-plane', 'True'), { ...node('kind-worker', 'True'), spec: {} }] } },
    ['node kind-worker (no pod subnet)'],
  ],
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

test("with disableDefaultCNI, a kindnet of the user's own is left alone", async () => {
  const theirs = { 'daemonsets/kindnet': { status: { numberReady: 0 } } }
  expect((await progressOf(theirs, NO_CNI)).missing).toEqual([])
})

test('with no DNS to prove it, a kube-proxy that crashes and restarts must prove itself again', async () => {
  const poll = await watching(NO_CNI)
  expect((await poll(0)).missing).toEqual(['kube-proxy'])
  expect((await poll(2, proxies('a', undefined))).missing).toEqual(['kube-proxy'])
  expect((await poll(3, proxies('a', 'c'))).missing).toEqual(['kube-proxy'])
  expect((await poll(5, proxies('a', 'c'))).missing).toEqual([])
})

test('a kube-proxy that never says it has started must stay up for ten seconds', async () => {
  const poll = await watching(NO_CNI, 'Using iptables Proxier')
  await poll(0)
  expect((await poll(9)).missing).toEqual(['kube-proxy'])
  expect((await poll(10)).missing).toEqual([])
})

test('what has passed, or waits for a CNI that the user brings, is not why the cluster is unusable', async () => {
  const findings = [
    { ref: { name: 'kind-worker' }, quotes: ['container runtime network not ready: reason:NetworkPluginNotReady'] },
    { ref: { name: 'coredns-a' }, quotes: [] },
    { ref: { name: 'etcd-a' }, quotes: [], until: '2026-04-12T08:15:30Z' },
    { ref: { name: 'kube-proxy-a' }, quotes: [] },
  ] as unknown as WordedFinding[]
  const [usual, withoutCni] = await Promise.all([planOf({}), planOf({ config: NO_CNI })])
  expect(findings.map((finding) => holdsUp(finding, usual))).toEqual([true, true, false, true])
  expect(findings.map((finding) => holdsUp(finding, withoutCni))).toEqual([false, false, false, true])
})
