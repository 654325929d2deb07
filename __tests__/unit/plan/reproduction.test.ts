import { expect, test } from '@jest/globals'
import type { Facts } from '../../../src/model/diagnosis.ts'
import { commandsToLoad, jobImages } from '../../../src/model/job-images.ts'
import { reachOf } from '../../../src/plan/reach.ts'
import { reproduction } from '../../../src/plan/reproduction.ts'
import { HEADER, type Inputs, planOf, settingsOf } from './planning.ts'

async function again(inputs: Inputs, architecture: string = process.arch) {
  const host = { platform: process.platform, architecture, images: [] }
  const facts = { plan: await planOf({ ...inputs, tune_cluster: 'true' }), host, given: { workspace: '/w', inputs } }
  const made = reproduction(facts as unknown as Facts, '/workspace')
  return { ...made, asked: reachOf(settingsOf(made.inputs)) }
}

test('a plain cluster from a machine like this one needs no question, and differs in nothing', async () => {
  const config = `${HEADER}featureGates: { AllAlpha: true }\nruntimeConfig: { api/all: "true" }`
  expect(await again({ config, workers: '1' })).toMatchObject({
    asked: [],
    gaps: [],
    machine: expect.stringContaining(process.arch),
  })
  expect((await again({}, 's390x')).gaps).toEqual([expect.stringContaining(process.arch)])
})

test.each([
  ['containerdConfigPatches: ["[stream_processors.a]\\npath = \'/bin/true\'"]', '/bin/true'],
  ['kubeadmConfigPatches: ["kind: KubeletConfiguration\\nstaticPodPath: /kind"]', 'staticPodPath'],
  ['runtimeConfig: { api/all: "true\\"\\n    profiling: \\"false" }', 'profiling'],
])('%s is shown before it is used', async (setting, shown) => {
  const { asked } = await again({ config: HEADER + setting })
  expect(asked).toEqual([{ inputs: ['config'], what: expect.stringContaining(shown) }])
})

test("the registry's name and port count as the artifact's, whoever turns the registry on", () => {
  expect(reachOf(settingsOf({ registry: 'true', registry_name: 'shop.test', registry_port: '8443' }))).toEqual([
    { inputs: ['registry', 'registry_name', 'registry_port'], what: expect.stringMatching(/8443.*shop\.test/) },
  ])
})

test('more nodes than a laptop holds need a question', async () => {
  expect((await again({ control_planes: '3', workers: '3' })).asked).toEqual([])
  expect((await again({ workers: '40' })).asked).toMatchObject([{ what: expect.stringContaining('41 nodes') }])
})

test("the job's images come with their digests, and a pulled one is fetched by its digest", () => {
  const digest = (digit: string) => `sha256:${digit.repeat(64)}`
  const images = [
    'docker.io/shop/api:ci',
    'docker.io/shop/idle:ci',
    'registry.k8s.io/etcd:3.6.5-0',
    'docker.io/kindest/kindnetd:v1',
  ]
  const containers = [
    { image: 'shop/api:ci', imageId: `docker.io/library/import-2026-01-01@${digest('a')}` },
    { image: 'postgres', imageId: `docker.io/library/postgres@${digest('b')}` },
    { image: 'localhost:5000/web:1', imageId: `localhost:5000/web@${digest('c')}` },
    { image: 'never/pulled:1' },
    { image: '$(reboot)', imageId: digest('e') },
  ]
  const found = jobImages({ containers: [{ images }], pods: [{ containers }] } as never, [
    `docker.io/shop/idle:ci type ${digest('d')}`,
  ])
  expect(found.map((image) => image.digest)).toEqual(['b', 'a', 'd', 'c'].map(digest))
  const pinned = `docker.io/library/postgres@${digest('b')}`
  expect(commandsToLoad(found, 'docker')).toEqual([
    `docker pull ${pinned} && docker tag ${pinned} docker.io/library/postgres:latest`,
    'kind-setup load postgres:latest shop/api:ci shop/idle:ci localhost:5000/web:1',
  ])
})
