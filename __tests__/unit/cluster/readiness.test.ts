import { expect, test } from '@jest/globals'
import type { Api } from '../../../src/cluster/api.ts'
import { checkProgress } from '../../../src/cluster/readiness.ts'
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

async function progressOf(changes: object, config = '') {
  const objects = Object.entries({ ...USABLE, ...changes })
  const get = async (path: string) => objects.find(([name]) => path.split('?')[0].endsWith(`/${name}`))?.[1]
  return checkProgress({ get } as Api, await planOf({ workers: '1', config }))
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
