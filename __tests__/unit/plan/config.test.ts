import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { MAX_CONFIG_BYTES, MAX_NODES } from '../../../src/plan/limits.ts'
import { HEADER, planOf, refusalOf, warningsOf } from './planning.ts'

const SHOP = readFileSync(new URL('../../fixtures/configs/shop.yaml', import.meta.url), 'utf8')
const workspace = mkdtempSync(join(tmpdir(), 'config-'))
afterAll(() => rmSync(workspace, { recursive: true }))

function file(content: string | Buffer): string {
  writeFileSync(join(workspace, 'kind.yaml'), content)
  return './kind.yaml'
}

test('a config means as JSON what it meant as YAML', async () => {
  const plan = await planOf({ config: file(SHOP), node_image: 'team/node' }, workspace)
  const extraMounts = [{ hostPath: join(workspace, 'data'), containerPath: '/data', readOnly: true }]
  const worker = { role: 'worker', image: 'team/node', extraMounts }
  expect(plan.config).toEqual({
    kind: 'Cluster',
    apiVersion: 'kind.x-k8s.io/v1alpha4',
    name: 'shop',
    featureGates: { ImageVolume: true, InPlacePodVerticalScaling: false },
    runtimeConfig: { 'api/alpha': 'false' },
    networking: { apiServerPort: 16443, dnsSearch: [] },
    nodes: [
      {
        role: 'control-plane',
        image: 'team/node',
        extraPortMappings: [{ containerPort: 30053, hostPort: 5353, protocol: 'UDP' }],
        kubeadmConfigPatches: [
          'kind: InitConfiguration\nnodeRegistration:\n  kubeletExtraArgs:\n    node-labels: "edge=true"\n',
        ],
      },
      { ...worker, labels: { release: '1.10', spot: 'true', bare: '' } },
      { ...worker, labels: { zone: '007' } },
    ],
  })
  expect(plan.nodes.map(({ name }) => name)).toEqual(['shop-control-plane', 'shop-worker', 'shop-worker2'])
  expect(plan.configSource?.file).toBe('kind.yaml')
  expect(plan.configSource?.lines).toMatchObject({
    'nodes.0.extraPortMappings.0.hostPort': 18,
    'nodes.2.extraMounts.0.hostPath': 32,
  })
  expect(plan.warnings).toEqual([])
})

test.each<[string, () => string]>([
  ['inline', () => SHOP],
  ['inline and indented', () => SHOP.replace('---\n', '').replace(/^/gm, '  ')],
  ['with CRLF and a BOM', () => file(`\uFEFF${SHOP.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16LE', () => file(Buffer.from(`\uFEFF${SHOP}`, 'utf16le'))],
  ['in UTF-16BE', () => file(Buffer.from(`\uFEFF${SHOP}`, 'utf16le').swap16())],
  ['with a closing marker', () => file(`${SHOP}---\n`)],
  ['named by a block scalar', () => `${file(SHOP)}\n`],
])('it reads the same %s', async (_, config) => {
  const { config: expected } = await planOf({ config: SHOP }, workspace)
  const plan = await planOf({ config: config() }, workspace)
  expect([plan.config, plan.warnings]).toEqual([expected, []])
})

test.each([
  ['{kind: Cluster, apiVersion: kind.x-k8s.io/v1alpha4, name: flow}', { name: 'flow' }],
  [
    `${HEADER}networking:\n  dnsSearch: [\n  a.test,\n\nb.test\n]\nname: x`,
    { networking: { dnsSearch: ['a.test', 'b.test'] }, name: 'x' },
  ],
  [`${HEADER}runtimeConfig:\n  a: "b\n  c"`, { runtimeConfig: { a: 'b c' } }],
  [`${HEADER}networking: {apiServerPort: 0x1F90}`, { networking: { apiServerPort: 8080 } }],
  [`${HEADER}networking: {apiServerPort: 0777}`, { networking: { apiServerPort: 511 } }],
  [`${HEADER}nodes: [~, {}]`, { nodes: [{ role: 'control-plane' }] }],
  [`${HEADER}runtimeConfig: {a: "null", b: !!str ~, c: 1e3}`, { runtimeConfig: { a: 'null', b: '~', c: '1e3' } }],
])('%j is read as kind reads it', async (config, expected) => {
  expect((await planOf({ config })).config).toMatchObject(expected)
})

test.each([
  [
    'kind: Cluster\napiVersion: kind.sigs.k8s.io/v1alpha3\nold: 1',
    2,
    /^[^\n]*Write "apiVersion: kind.x-k8s.io\/v1alpha4".$/,
  ],
  ['apiVersion: kind.x-k8s.io/v1alpha4\nnodes: []', 1, /kind is missing/],
  ['# nothing here\n# at all', 1, /not a kind config/],
  [`${HEADER}nodes:\n\t- role: worker`, 4, /not valid YAML/],
  [`${HEADER}nodes: [{role: worker}\nname: x`, 4, /not valid YAML/],
  [`${HEADER}name:\u00A0a\nnodes: []`, 3, /no-break space/],
  [`${HEADER}name: a\nname: b`, 4, /"name" is set twice/],
  [`${HEADER}name: {{ cluster }}`, 3, /name must be text/],
  [`${HEADER}nodes: *all`, 3, /no anchor/],
  [`${HEADER}nodes:\n- extraPortMapping: []`, 4, /Did you mean "extraPortMappings"/],
  [`${HEADER}extraMounts: []`, 3, /belongs in nodes\[\]/],
  [`${HEADER}constructor: 1`, 3, /unknown field "constructor"/],
  [`${HEADER}nodes:\n- role: master`, 4, /Accepted: control-plane, worker/],
  [`${HEADER}nodes:\n- role: worker`, 3, /at least one node/],
  [`${HEADER}nodes:\n- image: --privileged`, 4, /not an image reference/],
  [`${HEADER}name: Shop`, 3, /lower-case/],
  [`${HEADER}featureGates:\n  A: "true"`, 4, /true or false, without quotes/],
  [`${HEADER}kubeadmConfigPatches:\n- kind: InitConfiguration`, 4, /Start a patch with "- \|"/],
  [`${HEADER}networking:\n  apiServerPort: "6443"`, 4, /whole number/],
  [`${HEADER}networking:\n  apiServerPort: 70000`, 4, /up to 65535/],
  [`${HEADER}networking:\n  apiServerAddress: localhost`, 4, /an IP address/],
  [`${HEADER}networking:\n  ipFamily: both`, 4, /ipv4, ipv6, dual/],
  [`${HEADER}networking:\n  podSubnet: 10.0.0.0/33`, 4, /one IPv4 range/],
  [`${HEADER}networking:\n  ipFamily: ipv6\n  serviceSubnet: 10.0.0.0/16`, 5, /one IPv6 range/],
  [`${HEADER}networking:\n  ipFamily: dual\n  podSubnet: 10.0.0.0/16,10.1.0.0/16`, 5, /an IPv4 and an IPv6/],
  [
    `${HEADER}nodes:\n- extraPortMappings: [{hostPort: 80}]\n- extraPortMappings: [{hostPort: 80, listenAddress: 127.0.0.1}]`,
    5,
    /80\/TCP/,
  ],
  [
    `${HEADER}nodes:\n- extraPortMappings: [{hostPort: 6443}]\nnetworking: {apiServerPort: 6443}`,
    4,
    /apiServerPort already has/,
  ],
])('%j is refused at line %i', async (text, line, detail) => {
  expect(await refusalOf({ config: file(text) }, workspace)).toMatchObject({
    cause: 'config-invalid',
    detail: expect.stringMatching(detail),
    config: { file: 'kind.yaml', line },
  })
})

test('one host port may serve two protocols or addresses, and free ports never clash', async () => {
  const mappings =
    '{hostPort: 53, protocol: UDP}, {hostPort: 53, listenAddress: 127.0.0.1}, {hostPort: 53, listenAddress: 127.0.0.2}, {}, {}'
  expect(await warningsOf({ config: `${HEADER}nodes: [{extraPortMappings: [${mappings}]}]` })).toEqual([])
})

test('IPv4 and IPv6 share a host port only on different nodes', async () => {
  const [v4, v6] = ['{hostPort: 80}', '{hostPort: 80, listenAddress: "::"}']
  expect(
    await warningsOf({ config: `${HEADER}nodes: [{extraPortMappings: [${v4}]}, {extraPortMappings: [${v6}]}]` }),
  ).toEqual([])
  expect((await refusalOf({ config: `${HEADER}nodes: [{extraPortMappings: [${v4}, ${v6}]}]` })).detail).toContain(
    '80/TCP',
  )
})

test("the registry's port is taken too", async () => {
  const config = `${HEADER}nodes: [{extraPortMappings: [{hostPort: 5000}]}]`
  expect((await refusalOf({ config, registry: 'true' })).detail).toContain('registry_port')
})

test.each([
  ['dnsSearch: []', 'v0.17.0', 'v0.18.0'],
  ['kubeProxyMode: nftables', 'v0.22.0', 'v0.23.0'],
])('%s is refused by kind %s, and taken by %s', async (field, old, first) => {
  const config = `${HEADER}networking: {${field}}`
  expect((await refusalOf({ config, version: old })).detail).toContain(`needs kind ${first}`)
  expect(await warningsOf({ config, version: first })).toEqual([])
})

test.each([
  ['{hostPath: a, containerPath: data}', /absolute path/],
  ['{hostPath: a}', /absolute path/],
  ['{hostPath: a, containerPath: /tmp/}', /kind already mounts/],
  ['{hostPath: a, containerPath: /d}, {hostPath: b, containerPath: /d}', /earlier entry/],
  ['{hostPath: "/a:b", containerPath: /d}', /with ":"/],
])('the mount %s is refused', async (mounts, detail) => {
  const refusal = await refusalOf({ config: `${HEADER}nodes:\n- extraMounts: [${mounts}]` })
  expect(refusal).toMatchObject({ cause: 'mount-invalid', detail: expect.stringMatching(detail), config: { line: 4 } })
})

test('several mistakes are reported together', async () => {
  const { detail } = await refusalOf({ config: `${HEADER}nmae: a\nnetworking: {podSubnet: x}` })
  expect(detail.split('\n')).toEqual([expect.stringContaining('line 3'), expect.stringContaining('line 4')])
})

test.each([
  ['absent.yaml', /does not exist/],
  ['.', /is not a file/],
  ['https://files.example/kind.yaml', /is a URL/],
])('the path %s is refused', async (config, detail) => {
  expect(await refusalOf({ config }, workspace)).toMatchObject({
    cause: 'config-invalid',
    detail: expect.stringMatching(detail),
  })
})

const doubling = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')
test.each([
  ['size', `#${'x'.repeat(MAX_CONFIG_BYTES)}`, /too large/],
  ['aliases', `a0: &a0 x\n${doubling}`, /too many YAML aliases/],
  ['aliases, in a loop', 'networking: &n {<<: *n}', /too many YAML aliases|nested too deeply/],
  ['expanded size', `containerdConfigPatches: [&a ${'x'.repeat(100_000)}${', *a'.repeat(50)}]`, /expand past/],
  ['depth', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, /not valid YAML|nested too deeply/],
  ['nodes', `nodes: [${'{},'.repeat(MAX_NODES + 1)}]`, /101 nodes/],
])('a config past the limit on %s is refused', async (_, text, detail) => {
  expect(await refusalOf({ config: HEADER + text })).toMatchObject({
    cause: 'config-invalid',
    detail: expect.stringMatching(detail),
  })
})

test('node counts apply when the config lists no nodes, and scale the time limits', async () => {
  const plan = await planOf({ config: `${HEADER}name: a`, cluster_name: 'b', control_planes: '2', workers: '1' })
  expect(plan.nodes.map(({ name }) => name)).toEqual(['b-control-plane', 'b-control-plane2', 'b-worker'])
  expect(plan).toMatchObject({ config: { name: 'b' }, waitMs: 180_000, timeoutMs: 420_000, warnings: [] })
  expect(await planOf({ wait: '10m' })).toMatchObject({ waitMs: 600_000, timeoutMs: 780_000 })
  expect(await planOf({ wait: '0', timeout: '45s' })).toMatchObject({ waitMs: 0, timeoutMs: 45_000 })
})

test.each([
  [{ config: `${HEADER}nodes: [{}]`, workers: '2' }, /workers inputs are ignored/],
  [{ config: `${HEADER}---\nname: second` }, /line 4: kind reads only the first/],
])('%j warns', async (inputs, warning) => {
  expect(await warningsOf(inputs)).toEqual([expect.stringMatching(warning)])
})

test.each([
  ['1', 49],
  ['3', 40],
])('with %s control planes a name has at most %i characters', async (count, limit) => {
  const inputs = (length: number) => ({ control_planes: count, cluster_name: 'n'.repeat(length) })
  expect((await planOf(inputs(limit))).clusterName).toHaveLength(limit)
  expect((await refusalOf(inputs(limit + 1))).cause).toBe('name-too-long')
})

test('KIND_CLUSTER_NAME does not name the cluster, and is pointed out', async () => {
  process.env.KIND_CLUSTER_NAME = 'other'
  const plan = await planOf({}).finally(() => delete process.env.KIND_CLUSTER_NAME)
  expect(plan).toMatchObject({ clusterName: 'kind', warnings: [{ message: expect.stringContaining('"other"') }] })
})
