import { expect, test } from '@jest/globals'
import { catalogue, cataloguedRelease, newestRelease } from '../../../src/model/catalogue.ts'
import { kubeadmApi } from '../../../src/model/compatibility.ts'
import { HEADER, planOf, refusalOf, warningsOf } from './planning.ts'

const UNLISTED = `sha256:${'1'.repeat(64)}`
const digest = (kind: string, kubernetes: string): string => cataloguedRelease(kind)?.images[kubernetes] ?? 'missing'
const image = (kind: string, kubernetes: string): string => `kindest/node:${kubernetes}@${digest(kind, kubernetes)}`

test("no inputs give the newest release's default image", async () => {
  expect(await planOf({})).toMatchObject({
    kindVersion: newestRelease.version,
    nodeImage: image(newestRelease.version, newestRelease.defaultKubernetes ?? ''),
    imageOrigin: 'this-release',
    nodes: [{ name: 'kind-control-plane', role: 'control-plane' }],
    waitMs: 120_000,
    timeoutMs: 300_000,
    warnings: [],
  })
})

test('every catalogued image resolves on its own release, without a warning', async () => {
  for (const { version, images, binaries, defaultKubernetes } of catalogue.releases) {
    expect(Object.keys(images)).toContain(defaultKubernetes)
    for (const sum of Object.values(binaries)) expect(sum).toMatch(/^[\da-f]{64}$/)
    for (const kubernetes of Object.keys(images)) {
      const plan = await planOf({ version, kubernetes_version: kubernetes })
      expect(plan).toMatchObject({ nodeImage: image(version, kubernetes), kubernetesVersion: kubernetes, warnings: [] })
    }
  }
})

test.each([
  [{ kubernetes_version: '1.29' }, 'v0.27.0', 'v1.29.14'],
  [{ kubernetes_version: '1.3' }, 'v0.29.0', 'v1.30.13'],
  [{ kubernetes_version: '1.31.4' }, 'v0.26.0', 'v1.31.4'],
  [{ kubernetes_version: '<1.33' }, 'v0.31.0', 'v1.32.11'],
  [{ version: '0.27.0' }, 'v0.27.0', 'v1.32.2'],
  [{ version: '0.27.0', kubernetes_version: 'latest' }, 'v0.27.0', 'v1.33.0'],
  [{ version: '0.24.0', kubernetes_version: '1.29' }, 'v0.24.0', 'v1.29.8'],
  [{ version: '0.28.0', node_image: 'kindest/node:v1.33.1' }, 'v0.28.0', 'v1.33.1'],
])('%j gives kind %s with its own %s', async (inputs, kindVersion, kubernetes) => {
  expect(await planOf(inputs)).toMatchObject({ kindVersion, nodeImage: image(kindVersion, kubernetes), warnings: [] })
})

test.each([
  ['v0.31.0', 'v1.33.1', 'v0.29.0'],
  ['v0.27.0', 'v1.33.1', 'v0.28.0'],
  ['v0.26.0', 'v1.26.15', 'v0.25.0'],
])('kind %s takes the digest of %s from %s', async (version, kubernetes, imageRelease) => {
  const expected = { nodeImage: image(imageRelease, kubernetes), imageOrigin: 'other-release', warnings: [] }
  expect(await planOf({ version, node_image: `kindest/node:${kubernetes}` })).toMatchObject(expected)
  expect(await planOf({ version, kubernetes_version: kubernetes })).toMatchObject(expected)
})

test.each([
  [`kindest/node:v1.34.3@${UNLISTED}`, 'unlisted-digest', 'v1.34.3'],
  [`kindest/node@${UNLISTED}`, 'unlisted-digest', undefined],
  [`mirror.example/node@${digest('v0.30.0', 'v1.33.4')}`, 'other-release', 'v1.33.4'],
  ['registry.example/kindest/node:v1.34.3-arm64', 'unpinned', 'v1.34.3'],
  ['team/node:1.2.3', 'unpinned', undefined],
  ['kindest/node:latest', 'unpinned', undefined],
])('%s is used as given', async (nodeImage, imageOrigin, kubernetesVersion) => {
  const plan = await planOf({ version: 'v0.31.0', node_image: nodeImage })
  expect(plan).toMatchObject({ nodeImage, imageOrigin, kubernetesVersion, warnings: [] })
})

test.each([
  [{ node_image: 'kindest/node:v1.31.1' }, /pushed again/],
  [{ node_image: 'kindest/node:v1.20.2' }, /^No kind release from v0\.11\.0 to v[\d.]+ lists/],
  [{ version: 'v0.26.0', kubernetes_version: 'v1.32.2' }, /"kind load" .* needs kind v0.27.0/],
  [{ version: 'v0.26.0', node_image: `kindest/node:v1.32.1@${UNLISTED}` }, /"kind load" .* needs kind v0.27.0/],
  [{ version: 'v0.31.0', node_image: 'kindest/node:v1.35.5' }, /"kind load" .* needs kind v0.32.0/],
  [{ version: 'v0.31.0', kubernetes_version: '1.29' }, /no image for Kubernetes 1.29, so the one of kind v0.27.0/],
  [{ node_image: 'kindest/node:v1.15.12' }, /Using kind v0.12.0/],
  [{ node_image: 'kindest/node:v1.31.4', kubernetes_version: '1.30' }, /wins, and is v1.31.4/],
  [{ node_image: `kindest/node:v1.32.2@${digest('v0.28.0', 'v1.32.5')}` }, /is Kubernetes v1.32.5/],
  [{ version: 'v0.31.0', node_image: 'team/node:v1.37.0' }, /Going by the image's tag/],
  [{ config: `${HEADER}nodes: [{image: "kindest/node:v1.31.4"}, {role: worker}]` }, /newer than the control plane's/],
])('%j warns', async (inputs, warning) => {
  expect(await warningsOf(inputs)).toEqual([expect.stringMatching(warning)])
})

test.each([
  [{ version: 'v0.31.0', kubernetes_version: 'v1.37.0' }, 'with Kubernetes v1.37.0, or'],
  [{ version: 'v0.12.0', node_image: 'kindest/node:v1.24.0' }, 'kind v0.14.0 with Kubernetes v1.24.0'],
  [{ version: 'v0.16.0', kubernetes_version: '1.15' }, 'kind v0.12.0 with Kubernetes v1.15.12'],
  [{ version: 'v0.31.0', node_image: 'kindest/node:v1.37.0-rc.1' }, 'kind v0.31.0 with Kubernetes v1.35.0'],
])('%j is refused, naming a pair that boots', async (inputs, pair) => {
  expect(await refusalOf(inputs)).toMatchObject({ cause: 'image-incompatible', fix: expect.stringContaining(pair) })
})

test('a version without any image is refused, with those that there are', async () => {
  const refusal = await refusalOf({ kubernetes_version: '1.99' })
  expect(refusal).toMatchObject({ cause: 'image-not-found', fix: expect.stringContaining('from 1.14 to') })
})

test('nodes keep their own images, unless node_image is set', async () => {
  const config = `${HEADER}nodes: [{role: worker, image: "kindest/node:v1.33.7"}, {role: control-plane}]`
  const plan = await planOf({ version: 'v0.31.0', config })
  expect(plan.config.nodes.map((node) => node.image)).toEqual([
    image('v0.31.0', 'v1.33.7'),
    image('v0.31.0', 'v1.35.0'),
  ])
  expect(plan.kubernetesVersion).toBe('v1.35.0')
  const overridden = await planOf({ config, node_image: 'team/node' })
  expect(overridden.config.nodes.map((node) => node.image)).toEqual(['team/node', 'team/node'])
})

test('install_only is refused for nothing about the cluster', async () => {
  const inputs = { install_only: 'true', version: 'v0.31.0', config: 'absent.yaml', cluster_name: 'x'.repeat(60) }
  expect(await planOf({ ...inputs, kubernetes_version: 'v1.37.0' })).toMatchObject({
    kubernetesVersion: 'v1.37.0',
    warnings: [],
  })
  expect(await warningsOf({ ...inputs, kubernetes_version: '1.99' })).toEqual([
    expect.stringContaining('kubectl is v1.35.0'),
  ])
})

test.each([
  ['v0.11.1', 'v1.23.0', 'v1beta2'],
  ['v0.20.0', 'v1.22.17', 'v1beta2'],
  ['v0.31.0', 'v1.36.1', 'v1beta3'],
  ['v0.32.0', 'v1.35.5', 'v1beta3'],
  ['v0.32.0', 'v1.36.1', 'v1beta4'],
])('kind %s with Kubernetes %s writes %s', (kind, kubernetes, api) => {
  expect(kubeadmApi(kind, kubernetes)).toBe(`kubeadm.k8s.io/${api}`)
})
