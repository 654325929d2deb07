import { expect, test } from '@jest/globals'
import { HEADER, refusalOf, warningsOf } from './planning.ts'

const V1BETA3 = { version: 'v0.31.0' }
const V1BETA4 = { version: 'v0.33.0' }

const block = (patch: string, indent: string): string => `${indent}- |\n${patch.replace(/^/gm, `${indent}  `)}\n`
/** The first patch's first line is line 5. */
const patched = (...patches: string[]): string =>
  `${HEADER}kubeadmConfigPatches:\n${patches.map((patch) => block(patch, '')).join('')}`
const node = (role: string, patch: string): string => `- role: ${role}\n  kubeadmConfigPatches:\n${block(patch, '  ')}`
const cluster = (api: string, args = '{v: "2"}'): string =>
  `kind: ClusterConfiguration\n${api && `apiVersion: kubeadm.k8s.io/${api}\n`}apiServer: {extraArgs: ${args}}`
const labelling = (kind: string, labels: string): string =>
  `kind: ${kind}\nnodeRegistration:\n  kubeletExtraArgs:\n    node-labels: "${labels}"`
const LIST = '[{name: v, value: "2"}]'
const KUBELET = 'kind: KubeletConfiguration\nmaxPods: 200'

test.each([
  ['an unversioned map', patched(cluster(''))],
  ['a copy for each API', patched(cluster('v1beta3'), cluster('v1beta4', LIST))],
  ['both copies in one patch', patched(`${cluster('v1beta3')}\n---\n${cluster('v1beta4', LIST)}`)],
  ['the same patch on every node', `${HEADER}nodes:\n${node('control-plane', KUBELET)}${node('worker', KUBELET)}`],
  ['a label in a patch that no node reads', patched(labelling('JoinConfiguration', 'node-role.kubernetes.io/x='))],
  [
    'allowed labels',
    `${HEADER}nodes: [{labels: {topology.kubernetes.io/zone: a, x.node.kubernetes.io/y: b, notk8s.io/z: c}}]`,
  ],
])('%s draws no warning', async (_, config) => {
  expect([await warningsOf({ ...V1BETA3, config }), await warningsOf({ ...V1BETA4, config })]).toEqual([[], []])
})

test.each([
  [V1BETA4, patched(cluster('v1beta3')), /line 6: .* writes kubeadm.k8s.io\/v1beta4/],
  [V1BETA3, patched(cluster('v1beta4', LIST)), /line 6: .* writes kubeadm.k8s.io\/v1beta3/],
  [V1BETA4, patched(cluster('v1beta4')), /line 7: apiServer.extraArgs is ignored/],
  [V1BETA3, patched('kind: KubeletConfig\nmaxPods: 1'), /line 5: .*Did you mean "KubeletConfiguration"/],
  [V1BETA3, patched('maxPods: 1'), /names no "kind"/],
  [V1BETA3, patched(`apiVersion: kubelet.config.k8s.io/v1\n${KUBELET}`), /writes kubelet.config.k8s.io\/v1beta1/],
  [
    V1BETA3,
    `${HEADER}nodes:\n- {}\n${node('worker', labelling('InitConfiguration', 'a=b'))}`,
    /line 8: .*Use JoinConfiguration/,
  ],
  [
    V1BETA3,
    `${HEADER}kubeadmConfigPatchesJSON6902:\n- {group: kubeadm.k8s.io, version: v1beta2, kind: InitConfiguration, patch: "[]"}`,
    /line 4: .*is ignored/,
  ],
])('with %j, %j warns', async (inputs, config, warning) => {
  expect(await warningsOf({ ...inputs, config })).toEqual([expect.stringMatching(warning)])
})

test.each([
  [
    `${HEADER}nodes:\n- labels:\n    a: b\n    node-role.kubernetes.io/worker: ""`,
    6,
    /"node-role.kubernetes.io\/worker" .* may not set/,
  ],
  [`${HEADER}nodes:\n- labels: {team: "a b"}`, 4, /has the value "a b"/],
  [`${HEADER}nodes:\n- labels: {a/b/c: d}`, 4, /not a valid key/],
  [patched(labelling('InitConfiguration', 'a=b,kubernetes.io/role=edge')), 8, /"kubernetes.io\/role"/],
  [patched('kind: InitConfiguration\nx: y: z'), 6, /not valid YAML/],
  [patched('- op: add'), 4, /must be a YAML mapping/],
  [patched(cluster('', LIST)), 6, /is a list, but kind writes kubeadm.k8s.io\/v1beta3/],
  [`${HEADER}kubeadmConfigPatchesJSON6902:\n- kind: InitConfiguration\n  patch: "op: add"`, 5, /list of operations/],
])('%j is refused at line %i', async (config, line, detail) => {
  const refusal = await refusalOf({ ...V1BETA3, config })
  expect(refusal).toMatchObject({
    cause: 'kubeadm-config-invalid',
    detail: expect.stringMatching(detail),
    config: { line },
  })
})

test('legacy registry mirrors warn on containerd 2.x only', async () => {
  const config = `${HEADER}containerdConfigPatches:\n- |\n  [plugins."io.containerd.grpc.v1.cri".registry.mirrors."r.test"]\n  endpoint = []`
  expect(await warningsOf({ config, version: 'v0.27.0' })).toEqual([expect.stringMatching(/line 5: registry.mirrors/)])
  expect(await warningsOf({ config, version: 'v0.26.0' })).toEqual([])
})

const GATE_IN_FLAG = cluster('', '{feature-gates: "SidecarContainers=true, EphemeralContainers=true"}')
const GATE_IN_OPERATION = `${HEADER}kubeadmConfigPatchesJSON6902:
- {group: kubeadm.k8s.io, version: v1beta3, kind: ClusterConfiguration,
  patch: '[{op: add, path: /scheduler/extraArgs/feature-gates, value: EphemeralContainers=true}]'}`

test.each([
  ['the config', `${HEADER}featureGates:\n  SidecarContainers: true\n  EphemeralContainers: false`, 5],
  ['a flag', patched(GATE_IN_FLAG), 6],
  ["the kubelet's settings", patched('kind: KubeletConfiguration\nfeatureGates:\n  EphemeralContainers: true'), 7],
  ['a JSON patch', GATE_IN_OPERATION, 5],
])('a gate in %s draws a warning from the version that dropped it', async (_, config, line) => {
  expect(await warningsOf({ config, kubernetes_version: '1.26' })).toEqual([])
  expect(await warningsOf({ config, kubernetes_version: '1.27' })).toEqual([
    expect.stringContaining(`line ${line}: the feature gate EphemeralContainers was dropped in Kubernetes 1.27`),
  ])
})

test('an unclosed list after a patch is refused, and not taken for a part of it', async () => {
  expect((await refusalOf({ config: `${patched(KUBELET)}nodes: [{` })).cause).toBe('config-invalid')
})
