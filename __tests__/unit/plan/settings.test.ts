import { homedir } from 'node:os'
import { expect, test } from '@jest/globals'
import { INPUT_NAMES, readReportSettings, readSettings } from '../../../src/plan/settings.ts'
import { failureOf, settingsOf } from './planning.ts'

test('empty inputs give the defaults', () => {
  expect(settingsOf({ wait: ' ', config: '\n' })).toEqual({
    workspace: '/workspace',
    pullTimeoutMs: 900_000,
    retries: 2,
    record: true,
    compare: true,
    collectFiles: [],
    collectResources: [],
    verbosity: 0,
    installOnly: false,
    cleanup: true,
    ignoreFailedClean: true,
    cloudProvider: false,
    tuneSysctls: true,
    tuneCluster: true,
    loadImages: [],
    kindDownloadUrl: 'https://github.com/kubernetes-sigs/kind/releases/download',
    kubectlDownloadUrl: 'https://dl.k8s.io',
    report: { logs: 'on-failure', artifactRetentionDays: 7, ignoreFindings: [], redact: [] },
  })
})

test('exactly the declared inputs are read', () => {
  const read = new Set<string>()
  readSettings((name) => (read.add(name), ''), '/workspace')
  expect([...read].sort()).toEqual([...INPUT_NAMES].sort())
})

test.each<[string, string, object]>([
  ['version', '0.31.0', { version: 'v0.31.0' }],
  ['version', 'Latest', { version: 'latest' }],
  ['kubernetes_version', '1.3', { kubernetesVersion: '1.30' }],
  ['kubernetes_version', 'v1.34', { kubernetesVersion: '1.34' }],
  ['kubernetes_version', '1.34.3', { kubernetesVersion: 'v1.34.3' }],
  ['kubernetes_version', '>=1.30 <1.33', { kubernetesVersion: '>=1.30 <1.33' }],
  ['kubectl_version', 'none', { kubectlVersion: 'none' }],
  ['wait', '0', { waitMs: 0 }],
  ['timeout', '1m30s', { timeoutMs: 90_000 }],
  ['install_only', 'TRUE', { installOnly: true }],
  ['tune_sysctls', 'privileged', { tuneSysctls: 'privileged' }],
  ['kubeconfig', './kube config', { kubeconfig: '/workspace/kube config' }],
  ['kubeconfig', '~/.kube/ci', { kubeconfig: `${homedir()}/.kube/ci` }],
  ['load_images', 'app:1\r\n\n# built above\n out/my app.tar \napp:1', { loadImages: ['app:1', 'out/my app.tar'] }],
  ['docker_hub_mirror', 'mirror.example/hub/', { dockerHubMirror: 'https://mirror.example/hub' }],
  ['kind_download_url', 'http://me:pw@files.example/kind//', { kindDownloadUrl: 'http://me:pw@files.example/kind' }],
  ['kind_sha256', `sha256:${'AB'.repeat(32)}`, { kindSha256: 'ab'.repeat(32) }],
  ['redact', 'one\n#two\n', { report: { redact: ['one', '#two'] } }],
  [
    'registry',
    'true',
    { registry: { image: expect.stringMatching(/^registry:2@sha256:/), name: 'kind-registry', port: 5000 } },
  ],
])('%s: %j is read', (name, value, expected) => {
  expect(settingsOf({ [name]: value })).toMatchObject(expected)
})

test.each([
  ['version', '0.31'],
  ['version', 'v0.31.0/../x'],
  ['kubernetes_version', 'stable'],
  ['kubectl_version', '1.30'],
  ['node_image', '--privileged'],
  ['node_image', 'kindest/node:v1.34.3 --retain'],
  ['node_image', 'kindest/node@sha256:abc'],
  ['cluster_name', 'My_Cluster'],
  ['cluster_name', '-n'],
  ['cluster_name', 'a..b'],
  ['registry_name', '$(id)'],
  ['registry_port', '65536'],
  ['load_images', '-o.tar'],
  ['load_images', 'app:1 db:2'],
  ['kubeconfig', '--name'],
  ['wait', '60'],
  ['wait', '-5s'],
  ['timeout', '0'],
  ['timeout', '9999h'],
  ['workers', '1.5'],
  ['control_planes', '0'],
  ['cleanup', 'yes'],
  ['provider', 'nerdctl'],
  ['artifact_name', 'a/b'],
  ['kubectl_download_url', 'file:///tmp'],
  ['docker_hub_mirror', '-mirror'],
])('%s: %j is refused, with its name, its value and what is accepted', async (name, value) => {
  const { cause, detail } = await failureOf(() => settingsOf({ [name]: value }))
  expect(cause).toBe('input-invalid')
  expect(detail).toContain(`${name}: "${value}" is not valid. Accepted: `)
})

test('all bad inputs are reported together', async () => {
  const { detail } = await failureOf(() => settingsOf({ wait: 'soon', logs: 'some', retries: '-1' }))
  expect(detail.split('\n').map((line) => line.split(':')[0])).toEqual(['logs', 'wait', 'retries'])
})

test.each([
  ['token', 'hunter2 x'],
  ['kind_download_url', 'ftp://me:hunter2@files.example'],
  ['kind_download_url', 'me:hunter2@files.example'],
  ['kubectl_download_url', 'https://files.example/?key=hunter2'],
  ['docker_hub_mirror', 'https://me:hunter2@mirror.example'],
  ['node_image', 'https://me:hunter2@registry.example/node'],
  ['kubeconfig', 'users:\n- user: {token: hunter2}'],
])('a secret in a bad %s is not repeated', async (name, value) => {
  const { detail } = await failureOf(() => settingsOf({ [name]: value }))
  expect(detail).toContain(`${name}: `)
  expect(detail).not.toContain('hunter2')
})

test('report settings fall back to the defaults, and keep what is good', () => {
  const inputs: Record<string, string> = {
    logs: 'some',
    artifact_name: 'a:b',
    artifact_retention_days: 'x',
    redact: 's3',
  }
  expect(readReportSettings((name) => inputs[name] ?? '')).toEqual({
    logs: 'on-failure',
    artifactRetentionDays: 7,
    ignoreFindings: [],
    redact: ['s3'],
  })
})
