import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { mergeKubeconfig as merge, unmergeKubeconfig } from '../../../src/cluster/kubeconfig.ts'

const root = mkdtempSync(join(tmpdir(), 'kubeconfig-'))
afterAll(() => rmSync(root, { recursive: true }))

const access = (port: number) => ({ server: `https://127.0.0.1:${port}`, ca: 'Y2E=', certificate: 'Y3J0', key: 'a2V5' })
const mergeKubeconfig = (file: string, context: string, credentials: Parameters<typeof merge>[2]) =>
  merge({ file, perJob: false }, context, credentials)
const read = (file: string) => parse(readFileSync(file, 'utf8'))
const THEIRS = `# mine
apiVersion: v1
clusters:
  - name: production
    cluster: { server: https://example.test }
contexts:
  - name: production
    context: { cluster: production, namespace: "yes" }
current-context: production
users:
  - name: production
    user: { token: "0123" }
`

function fileWith(text?: string): string {
  const file = join(mkdtempSync(join(root, 'case-')), 'config')
  if (text !== undefined) writeFileSync(file, text)
  return file
}

test("the user's entries and current context come back to the letter", async () => {
  const file = fileWith(THEIRS)
  const merged = await mergeKubeconfig(file, 'kind-a', access(1))
  expect(read(file)).toMatchObject({
    'current-context': 'kind-a',
    clusters: [{ name: 'production' }, { name: 'kind-a' }],
  })

  await unmergeKubeconfig(merged)
  expect(readFileSync(file, 'utf8')).toBe(THEIRS)
})

test.each([undefined, '', '# nothing yet\n', 'clusters: null\ncontexts: []\n', '{"kind": "Config"}'])(
  'merges into %j',
  async (text) => {
    const file = fileWith(text)
    await mergeKubeconfig(file, 'kind-a', { ...access(1), serverName: 'localhost' })
    expect(read(file).clusters).toEqual([
      {
        name: 'kind-a',
        cluster: {
          server: 'https://127.0.0.1:1',
          'tls-server-name': 'localhost',
          'certificate-authority-data': 'Y2E=',
        },
      },
    ])
  },
)

test.each([
  [
    'a current context that another file defines',
    THEIRS.replace('current-context: production', 'current-context: eks'),
  ],
  ['an entry that is an alias', THEIRS.replace(/^users:.*/ms, 'ann: &ann { name: ann }\nusers: [*ann]')],
  ['our name as an alias', THEIRS.replace('production', '&name kind-a').replaceAll('production', '*name ')],
])('%s comes back', async (_, text) => {
  const file = fileWith(text)
  await unmergeKubeconfig(await mergeKubeconfig(file, 'kind-a', access(1)))
  expect(read(file)).toEqual(parse(text))
})

test('a new file is private', async () => {
  const file = fileWith()
  await mergeKubeconfig(file, 'kind-1', access(1))
  expect(statSync(file).mode & 0o777).toBe(0o600)
})

test('a cluster that took our name since is left alone', async () => {
  const file = fileWith()
  const ours = await mergeKubeconfig(file, 'kind-a', access(1))
  await mergeKubeconfig(file, 'kind-a', access(2))
  await unmergeKubeconfig(ours)
  expect(read(file).clusters).toMatchObject([{ cluster: { server: 'https://127.0.0.1:2' } }])
})

test('a cluster that took our name and our port since is left alone', async () => {
  const file = fileWith()
  const ours = await mergeKubeconfig(file, 'kind-a', access(1))
  await mergeKubeconfig(file, 'kind-a', { ...access(1), ca: 'b3RoZXI=' })
  await unmergeKubeconfig(ours)
  expect(read(file)).toMatchObject({ 'current-context': 'kind-a', clusters: [{ name: 'kind-a' }] })
})

test.each(['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])(
  "clusters that start at once and end in the order %s leave the user's file as it was",
  async (order) => {
    const file = fileWith(THEIRS)
    const merged = await Promise.all(
      [...'abc'].map((name, port) => mergeKubeconfig(file, `kind-${name}`, access(port))),
    )
    expect(read(file).contexts).toHaveLength(4)
    for (const name of order) await unmergeKubeconfig(merged['abc'.indexOf(name)])
    expect(readFileSync(file, 'utf8')).toBe(THEIRS)
  },
)

describe('entries that have our name', () => {
  const SAME_NAME = THEIRS.replaceAll('production', 'kind-a')
    .replace('namespace: "yes"', 'user: kind-a')
    .replace('current-context', '  - name: staging\n    context: { cluster: kind-a, user: kind-a }\ncurrent-context')

  test('still work under another name meanwhile, and come back to the letter', async () => {
    const file = fileWith(SAME_NAME)
    const merged = await mergeKubeconfig(file, 'kind-a', access(1))
    const { clusters, contexts, users } = read(file)
    const { name } = clusters[0]
    expect(clusters).toMatchObject([{ cluster: { server: 'https://example.test' } }, { name: 'kind-a' }])
    expect(users[0]).toEqual({ name, user: { token: '0123' } })
    expect(contexts[1]).toEqual({ name: 'staging', context: { cluster: name, user: name } })
    expect(JSON.stringify(merged)).not.toContain('0123')

    await unmergeKubeconfig(merged)
    expect(readFileSync(file, 'utf8')).toBe(SAME_NAME)
    await unmergeKubeconfig(merged)
    expect(readFileSync(file, 'utf8')).toBe(SAME_NAME)
  })

  test('come back after `kind delete cluster` has removed ours', async () => {
    const file = fileWith(SAME_NAME)
    const merged = await mergeKubeconfig(file, 'kind-a', access(1))
    const config = read(file)
    for (const list of ['clusters', 'users', 'contexts']) config[list].pop()
    writeFileSync(file, JSON.stringify({ ...config, 'current-context': undefined }))

    await unmergeKubeconfig(merged)
    expect(read(file)).toEqual(parse(SAME_NAME))
  })

  test.each(['01', '10'])('come back after two clusters of that name end in the order %s', async (order) => {
    const file = fileWith(SAME_NAME)
    const merged = [await mergeKubeconfig(file, 'kind-a', access(1)), await mergeKubeconfig(file, 'kind-a', access(2))]
    for (const index of order) await unmergeKubeconfig(merged[Number(index)])
    expect(readFileSync(file, 'utf8')).toBe(SAME_NAME)
  })
})

test('a lock that is held for a moment is waited for, and a stale one is named and kept', async () => {
  const file = fileWith(THEIRS)
  writeFileSync(`${file}.lock`, '')
  await expect(mergeKubeconfig(file, 'kind-a', access(1))).rejects.toThrow(/config\.lock is held/)
  expect(readFileSync(file, 'utf8')).toBe(THEIRS)

  const merging = mergeKubeconfig(file, 'kind-a', access(1))
  rmSync(`${file}.lock`)
  await merging
  expect(read(file)['current-context']).toBe('kind-a')
})
