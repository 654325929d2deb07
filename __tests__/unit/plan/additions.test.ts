import { expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { diagnosisOf } from '../../../src/diagnosis/failure.ts'
import { hostsFolder } from '../../../src/plan/mirrors.ts'
import { blamedSetting, withoutTuning } from '../../../src/plan/tuning.ts'
import { HEADER, planOf, type Inputs } from './planning.ts'

const tuned = async (inputs: Inputs) => (await planOf({ tune_cluster: 'true', ...inputs })).config
const patchesOf = async (inputs: Inputs) =>
  (await tuned(inputs)).kubeadmConfigPatches?.map((patch) => parse(patch)) ?? []
const withPatch = (patch: string, field = 'kubeadmConfigPatches') => ({
  config: HEADER + stringify({ [field]: [patch] }),
})

test.each(['1.15', '1.22', '1.34', '1.37'])(
  'for Kubernetes %s the patches name no API version',
  async (kubernetes_version) => {
    const patches = await patchesOf({ kubernetes_version })
    expect(patches[0].controllerManager.extraArgs).toMatchObject({ 'kube-api-qps': '500', 'leader-elect': 'false' })
    expect(patches.filter((patch) => 'apiVersion' in patch)).toEqual([])
  },
)

test('a setting is used only from the version that has it', async () => {
  const textFor = async (kubernetes_version: string) => JSON.stringify(await patchesOf({ kubernetes_version }))
  expect(await textFor('1.31')).not.toContain('directory')
  expect(await textFor('1.32')).toContain('directory')
})

test('several control planes keep their elections', async () => {
  expect(JSON.stringify(await patchesOf({ control_planes: '3' }))).not.toMatch(/elect/)
})

test.each([
  ['scheduler: { extraArgs: { leader-elect-lease-duration: 60s } }', /leader-elect/],
  ['controllerManager: { extraArgs: { kube-api-burst: "5" } }', /kube-api/],
  ['patches: { directory: /mine }', /directory/],
])("the user's %s comes last, and nothing of ours contradicts it", async (line, dropped) => {
  const theirs = `kind: ClusterConfiguration\n${line}\n`
  const config = await tuned(withPatch(theirs))
  expect(config.kubeadmConfigPatches?.at(-1)).toBe(theirs)
  expect(config.kubeadmConfigPatches?.slice(0, -1).join()).not.toMatch(dropped)
  expect(withoutTuning(config).kubeadmConfigPatches).toEqual([theirs])
})

test('only a failure that names a setting of ours is blamed on the tuning', async () => {
  const blamed = async (text: string, inputs: Inputs = {}) =>
    blamedSetting(
      await tuned(inputs),
      diagnosisOf('unknown', '', { evidence: [{ file: 'create.log', line: 1, text }] }),
    )
  const complaint = 'unknown flag: --kube-api-qps'
  expect(await blamed(complaint)).toBe('kube-api-qps')
  expect(await blamed('could not apply patches to corednsdeployment')).toBe('corednsdeployment')
  expect(await blamed('unknown flag: --leader-elect-everyone')).toBeUndefined()
  expect(await blamed(complaint, { tune_cluster: 'false' })).toBeUndefined()
  expect(
    await blamed(
      complaint,
      withPatch('kind: ClusterConfiguration\ncontrollerManager: { extraArgs: { kube-api-qps: x } }'),
    ),
  ).toBeUndefined()
})

const TABLE = '[plugins."io.containerd.grpc.v1.cri".registry'

test.each([
  ['no patch', '# none', '/etc/containerd/certs.d', /config_path/],
  ['a folder of their own', `${TABLE}]\nconfig_path = "/mine:/more"`, '/mine', /^$/],
  [
    'mirrors set the older way',
    `${TABLE}.mirrors."a.test"]\nendpoint = []`,
    undefined,
    /mirrors\."docker\.io"\]\n.*"https:\/\/m\.test\/v2\/hub"/,
  ],
  ['TLS set the older way', `${TABLE}.configs."a.test".tls]\nca_file = "x"`, '/etc/containerd/certs.d', /config_path/],
])('registry and mirror fit a config with %s', async (_, patch, folder, ours) => {
  const inputs = { registry: 'true', docker_hub_mirror: 'm.test/hub', ...withPatch(patch, 'containerdConfigPatches') }
  const { config } = await planOf(inputs)
  expect(hostsFolder(config)).toBe(folder)
  expect(config.containerdConfigPatches?.at(-1)).toBe(patch)
  expect(config.containerdConfigPatches?.slice(0, -1).join()).toMatch(ours)
})

test('before containerd 2.0, TLS set the older way rules a hosts folder out', async () => {
  const tls = withPatch(`${TABLE}.configs."a.test".tls]\nca_file = "x"`, 'containerdConfigPatches')
  const { config } = await planOf({ version: 'v0.26.0', registry: 'true', ...tls })
  expect(hostsFolder(config)).toBeUndefined()
  expect(config.containerdConfigPatches?.[0]).toContain('mirrors."kind-registry:5000"')
})

test('an image that sets a mirror the older way itself gets ours that way too', async () => {
  const folderFor = async (version: string) => hostsFolder((await planOf({ version, registry: 'true' })).config)
  expect([await folderFor('v0.17.0'), await folderFor('v0.18.0')]).toEqual([undefined, '/etc/containerd/certs.d'])
})

test('an image with containerd 2 gets a hosts folder, however old kind is', async () => {
  const { config } = await planOf({ version: 'v0.17.0', node_image: 'example.test/node:v1.35.0', registry: 'true' })
  expect(config.containerdConfigPatches).toEqual([expect.stringContaining('config_path')])
})
