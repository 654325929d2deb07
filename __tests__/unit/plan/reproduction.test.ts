import { expect, test } from '@jest/globals'
import type { Facts } from '../../../src/model/diagnosis.ts'
import { reachOf } from '../../../src/plan/reach.ts'
import { reproduction } from '../../../src/plan/reproduction.ts'
import { HEADER, type Inputs, planOf, settingsOf } from './planning.ts'

async function again(inputs: Inputs, architecture: string = process.arch) {
  const host = { platform: process.platform, architecture, images: [] }
  const facts = { plan: await planOf({ ...inputs, tune_cluster: 'true' }), host, use: { workspace: '/w', inputs } }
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
