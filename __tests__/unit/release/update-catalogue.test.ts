import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { type Catalogue, catalogue, cataloguedRelease } from '../../../src/model/catalogue.ts'
import { KIND_PLATFORMS } from '../../../src/fetch/urls.ts'
import { type Answer, serve, sha256, status } from '../../support/server.ts'
import { REPOSITORY, runScript } from '../plan/scripts.ts'

const ORIGINAL = join(REPOSITORY, 'src/model/catalogue.json')
const folder = mkdtempSync(join(tmpdir(), 'catalogue-'))
afterAll(() => rmSync(folder, { recursive: true }))

const digest = (version: string): string => `sha256:${sha256(version)}`
const notes = (...versions: string[]): string =>
  versions.map((tag) => `* ${tag}: \`kindest/node:${tag}@${digest(tag)}\``).join('\n')

async function update(routes: Record<string, Answer>) {
  const file = join(folder, 'catalogue.json')
  copyFileSync(ORIGINAL, file)
  const server = await serve(routes)
  const urls = ['releases', 'source', 'kind', 'kubectl'].map((name) => `--${name}-url=${server.url}/${name}`)
  const result = await runScript('update-catalogue.ts', [`--file=${file}`, ...urls]).finally(server.close)
  return { ...result, text: readFileSync(file, 'utf8') }
}

test('new releases and later images are added, and nothing is replaced', async () => {
  const { failed, output, text } = await update({
    '/releases?per_page=100': JSON.stringify([
      { tag_name: 'v0.101.0', body: notes('v1.52.0'), prerelease: true },
      { tag_name: 'v0.100.0', body: notes('v1.51.0') },
      { tag_name: 'v0.31.0', body: notes('v1.35.0', 'v1.35.9') },
      { tag_name: 'v0.99.0', body: notes('v1.50.0', 'v1.49.2') },
      { tag_name: 'v0.10.0', body: notes('v1.20.2') },
    ]),
    ...Object.fromEntries(
      KIND_PLATFORMS.map((name) => [`/kind/v0.99.0/kind-${name}.sha256sum`, `${sha256(name)}  kind-${name}\n`]),
    ),
    '/source/v0.99.0/pkg/apis/config/defaults/image.go': `const Image = "kindest/node:v1.49.2@${digest('v1.49.2')}"\n`,
    '/source/v0.99.0/pkg/cluster/internal/loadbalancer/const.go':
      'package loadbalancer\n\nconst Image = "r.test/proxy:v9"\n',
    '/kubectl/release/v1.50.0/bin/linux/arm64/kubectl.sha256': sha256('kubectl'),
  })
  expect(failed).toBe(false)
  const updated = JSON.parse(text) as Catalogue
  expect(updated.releases).toHaveLength(catalogue.releases.length + 1)
  expect(updated.releases[0]).toEqual({
    version: 'v0.99.0',
    defaultKubernetes: 'v1.49.2',
    loadBalancerImage: 'r.test/proxy:v9',
    images: { 'v1.50.0': digest('v1.50.0'), 'v1.49.2': digest('v1.49.2') },
    binaries: Object.fromEntries(KIND_PLATFORMS.map((name) => [name, sha256(name)])),
  })
  const images = updated.releases.find(({ version }) => version === 'v0.31.0')?.images
  expect(images).toEqual({ ...cataloguedRelease('v0.31.0')?.images, 'v1.35.9': digest('v1.35.9') })
  expect(updated.kubectl).toEqual({ ...catalogue.kubectl, 'v1.50.0': { 'linux-arm64': sha256('kubectl') } })
  expect(output).toContain('Skipped kind v0.100.0')
  expect(output).toMatch(/Check by hand: the notes of kind v0.31.0 now give \S+ for v1.35.0/)
})

test.each([
  ['nothing is new', '[]', false],
  ['GitHub refuses', status(403), true],
])('the file stays the same when %s', async (_, answer, failed) => {
  expect(await update({ '/releases?per_page=100': answer })).toMatchObject({
    failed,
    text: readFileSync(ORIGINAL, 'utf8'),
  })
})
