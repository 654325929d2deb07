import { expect, test } from '@jest/globals'
import { cataloguedRelease, newestRelease } from '../../../src/model/catalogue.ts'
import { makePlan } from '../../../src/plan/plan.ts'
import { parseReleaseNotes } from '../../../src/plan/releases/github.ts'
import { testContext } from '../../support/context.ts'
import { type FileServer, silence, status, withServer } from '../../support/server.ts'
import { failureOf, HEADER, type Inputs, settingsOf } from './planning.ts'

const digest = (digit: string): string => `sha256:${digit.repeat(64)}`
const image = (version: string, digit: string): string => `kindest/node:${version}@${digest(digit)}`
const NOTES = `- v1.50.1: \`${image('v1.50.1', 'a')}\`\n- v1.49.4: \`${image('v1.49.4', 'b')}\``
const RELEASE = JSON.stringify({ tag_name: 'v0.99.0', body: NOTES })

function resolve(server: FileServer, inputs: Inputs, signal?: AbortSignal) {
  return makePlan(testContext(signal && { signal }), {
    ...settingsOf({ version: 'v0.99.0', ...inputs }),
    releasesUrl: server.url,
  })
}

test('only list items count, in each style that the notes have had', () => {
  const notes = [
    `Pin images like \`${image('v1.21.1', '0')}\`.`,
    `- Fixed a bug in \`${image('v1.19.0', '0')}\``,
    `<!--\n- 1.18: \`${image('v1.18.0', '0')}\`\n-->`,
    ` - 1.21: \`${image('v1.21.1', '1')} \` `,
    `* v1.20.7: \`${image('v1.20.7', '2')}\``,
    'Additional images:',
    `  - 1.22: \`${image('v1.22.0', '3')}\``,
  ].join('\r\n')
  const { images, defaultKubernetes } = parseReleaseNotes(notes)
  expect(Object.entries(images)).toEqual([
    ['v1.22.0', digest('3')],
    ['v1.21.1', digest('1')],
    ['v1.20.7', digest('2')],
  ])
  expect(defaultKubernetes).toBe('v1.21.1')
})

test('an announced default counts only if it is listed', () => {
  const announcing = (reference: string) => parseReleaseNotes(`- The default node image is \`${reference}\`\n${NOTES}`)
  expect(announcing(image('v1.49.4', 'b')).defaultKubernetes).toBe('v1.49.4')
  expect(announcing(image('v1.48.0', 'c')).defaultKubernetes).toBe('v1.50.1')
})

test('a release newer than the catalogue gets its images from its notes', () =>
  withServer({ '/tags/v0.99.0': RELEASE, '/latest': RELEASE }, async (server) => {
    const { plan, release } = await resolve(server, { token: 'secret' })
    expect(plan).toMatchObject({ nodeImage: image('v1.50.1', 'a'), imageOrigin: 'this-release', warnings: [] })
    expect(release.binaries).toEqual({})
    expect(server.requests[0]?.headers.authorization).toBeUndefined()
    const latest = await resolve(server, { version: 'latest', kubernetes_version: '1.49' })
    expect(latest.plan).toMatchObject({ kindVersion: 'v0.99.0', nodeImage: image('v1.49.4', 'b') })
  }))

test('it may have fields that we do not know', () =>
  withServer({ '/tags/v0.99.0': RELEASE }, async (server) => {
    const { plan } = await resolve(server, { config: `${HEADER}gpus: {count: 2, shared: true, driver: 1.10}` })
    expect(plan.config).toMatchObject({ gpus: { count: 2, shared: true, driver: '1.10' } })
    expect(plan.warnings).toEqual([{ message: expect.stringContaining('passed on'), config: { line: 3 } }])
  }))

test('latest uses the catalogue for a release that is in it', () =>
  withServer({ '/latest': JSON.stringify({ tag_name: 'v0.31.0', body: NOTES }) }, async (server) => {
    expect((await resolve(server, { version: 'latest' })).release).toBe(cataloguedRelease('v0.31.0'))
  }))

test('latest falls back on the catalogue, with a warning', () =>
  withServer({ '/latest': status(403, { 'x-ratelimit-remaining': '0' }) }, async (server) => {
    const { plan } = await resolve(server, { version: 'latest' })
    expect(plan).toMatchObject({
      kindVersion: newestRelease.version,
      warnings: [{ message: expect.stringContaining('rate limit') }],
    })
  }))

test('a rejected token is dropped', () =>
  withServer({ '/tags/v0.99.0': [status(401), RELEASE] }, async (server) => {
    expect((await resolve(server, { token: 'expired' })).plan.kubernetesVersion).toBe('v1.50.1')
  }))

test.each([
  ['v0.98.0', 'input-invalid', /is not a release/],
  ['v0.10.0', 'input-invalid', /is too old/],
  ['v0.97.0', 'image-not-found', /list no node image/],
  ['v0.96.0', 'download-failed', /tags\/v0.96.0: HTTP 403/],
])('%s fails as %s', (version, cause, detail) =>
  withServer({ '/tags/v0.97.0': '{"body": null}', '/tags/v0.96.0': status(403) }, async (server) => {
    expect(await failureOf(() => resolve(server, { version }))).toMatchObject({
      cause,
      detail: expect.stringMatching(detail),
    })
  }),
)

test('an image with a digest does without the notes, after one try', () =>
  withServer({ '/tags/v0.99.0': status(503) }, async (server) => {
    const { plan } = await resolve(server, { node_image: image('v1.50.1', 'a') })
    expect(plan).toMatchObject({ kubernetesVersion: 'v1.50.1', warnings: [] })
    expect(server.requests).toHaveLength(1)
  }))

test('a tag does without them too, with a warning', () =>
  withServer({}, async (server) => {
    const { plan } = await resolve(server, { node_image: 'kindest/node:v1.50.1' })
    expect(plan.imageOrigin).toBe('unpinned')
    expect(plan.warnings[0]?.message).toMatch(/without the release notes .* HTTP 404/)
  }))

test.each<[Inputs, number]>([
  [{ kubectl_version: 'none', kind_download_url: 'https://mirror.test' }, 0],
  [{ kubernetes_version: 'v1.50.1', kind_download_url: 'https://mirror.test' }, 0],
  [{ node_image: 'kindest/node:v1.50.1', kind_download_url: 'https://mirror.test' }, 0],
  [{ kubectl_version: 'none' }, 1],
  [{}, 1],
])('install_only with %j asks for the notes %i times', (inputs, count) =>
  withServer({ '/tags/v0.99.0': RELEASE }, async (server) => {
    expect((await resolve(server, { install_only: 'true', ...inputs })).plan.warnings).toEqual([])
    expect(server.requests).toHaveLength(count)
  }),
)

test('an abort ends the look-up, with no fallback', () =>
  withServer({ '/latest': silence }, async (server) => {
    const controller = new AbortController()
    const planning = resolve(server, { version: 'latest' }, controller.signal)
    controller.abort(new Error('cancelled'))
    await expect(planning).rejects.toThrow('cancelled')
  }))
