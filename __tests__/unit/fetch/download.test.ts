import { existsSync } from 'node:fs'
import { afterEach, expect, test } from '@jest/globals'
import { downloadFile, downloadText } from '../../../src/fetch/download.ts'
import { executableName, toolPlatform } from '../../../src/fetch/platform.ts'
import { headersFor, redirectTarget } from '../../../src/fetch/request.ts'
import { cloudProviderUrl, kindUrls, kubectlUrls } from '../../../src/fetch/urls.ts'
import { failureOf } from '../plan/planning.ts'
import { captureLog } from './log.ts'
import { type Answer, cutOff, htmlPage, sha256, silence, stall, status, withServer } from '../../support/server.ts'

const QUICK = { firstPauseMs: 1, stallMs: 400, attempts: 2 }
captureLog()
const originalEnv = { ...process.env }
afterEach(() => void (process.env = { ...originalEnv }))

test.each<[string, Answer, RegExp]>([
  ['no answer', silence, /stalled, with no data for 400ms \(2 tries\)/],
  ['a stall', stall, /stalled/],
  ['a cut-off body', cutOff, /cut off after 2 of 1000 bytes/],
  ['an HTML page', htmlPage, /an HTML page/],
  ['an empty body', '', /is empty/],
  ['a 404', status(404), /HTTP 404 Not Found\.$/],
  ['a long Retry-After', status(429, { 'retry-after': '3600' }), /asked to wait 1h\.$/],
  ['a redirect loop', status(302, { location: '/file' }), /more than 10 redirects\.$/],
])('%s is named, with the URL and without its credentials', (_, answer, reason) =>
  withServer({ '/file': answer }, async ({ url }) => {
    const failure = await failureOf(() => downloadText(`${url.replace('//', '//me:hunter2@')}/file`, String, QUICK))
    expect(failure).toMatchObject({ cause: 'download-failed', detail: expect.stringMatching(reason) })
    expect(failure.detail).toContain(`${url}/file: `)
  }),
)

test('a trickle ends at the deadline', () => {
  const trickle: Answer = (response) => {
    const timer = setInterval(() => response.write('x'), 10)
    response.on('close', () => clearInterval(timer))
  }
  return withServer({ '/file': trickle }, async ({ url }) => {
    const { detail } = await failureOf(() => downloadText(`${url}/file`, String, { deadlineMs: 300 }))
    expect(detail).toContain('not done after 300ms')
  })
})

test.each([
  ['a transfer', stall],
  ['a pause', status(503, { 'retry-after': '59' })],
])('an abort ends %s, with its own reason', (_, answer) =>
  withServer({ '/file': answer }, async ({ url, requests }) => {
    const controller = new AbortController()
    setTimeout(() => controller.abort(new Error('cancelled')), 200)
    await expect(downloadText(`${url}/file`, String, { signal: controller.signal })).rejects.toThrow('cancelled')
    expect(requests.length).toBeLessThan(2)
  }),
)

const withFullDevice = existsSync('/dev/full') ? test : test.skip
withFullDevice('a full disk is not retried', () =>
  withServer({ '/file': 'tool' }, async ({ url, requests }) => {
    const failure = await failureOf(() =>
      downloadFile(`${url}/file`, '/dev/full', { sha256: sha256('tool'), source: '' }),
    )
    expect(failure).toMatchObject({ cause: 'disk-full', detail: expect.stringContaining(`${url}/file`) })
    expect(requests).toHaveLength(1)
  }),
)

test("a mirror's credentials follow redirects only within it", () =>
  withServer({ '/c': 'tool' }, (other) =>
    withServer(
      { '/a': status(302, { location: 'b' }), '/b': status(307, { location: `${other.url}/c` }) },
      async (mirror) => {
        expect(await downloadText(`${mirror.url.replace('//', '//me:p%40ss@')}/a`, String)).toBe('tool')
        const basic = `Basic ${btoa('me:p@ss')}`
        expect([...mirror.requests, ...other.requests].map(({ headers }) => headers.authorization)).toEqual([
          basic,
          basic,
          undefined,
        ])
      },
    ),
  ))

test('a redirect may not leave HTTPS', () => {
  expect(() => redirectTarget(new URL('https://a.test/x'), 'http://a.test/x')).toThrow('away from HTTPS')
})

test.each([
  ['https://github.com', 'https://api.github.com/repos', 'Bearer secret'],
  ['https://github.com', 'https://github.com/releases', undefined],
  ['https://github.com', 'http://api.github.com/repos', undefined],
  ['https://github.com', 'https://api.github.com.test/repos', undefined],
  ['https://git.corp.test', 'https://api.github.com/repos', undefined],
])('from %s, the headers for %s have the authorization %s', (server, url, authorization) => {
  process.env.GITHUB_SERVER_URL = server
  expect(headersFor(new URL(url), 'secret').authorization).toBe(authorization)
})

test('each platform has its files', async () => {
  expect(kindUrls('https://m.test', 'v0.31.0', toolPlatform('darwin', 'arm64')).url).toBe(
    'https://m.test/v0.31.0/kind-darwin-arm64',
  )
  expect(kindUrls('https://m.test', 'v0.31.0', toolPlatform('win32', 'x64')).url).toBe(
    'https://m.test/v0.31.0/kind-windows-amd64',
  )
  for (const base of ['https://m.test', 'https://m.test/release']) {
    expect(kubectlUrls(base, 'v1.34.3', 'windows-amd64').checksumUrl).toBe(
      'https://m.test/release/v1.34.3/bin/windows/amd64/kubectl.exe.sha256',
    )
  }
  expect(cloudProviderUrl('https://m.test', 'v0.12.0', 'linux-arm64')).toBe(
    'https://m.test/v0.12.0/cloud-provider-kind_0.12.0_linux_arm64.tar.gz',
  )
  expect(executableName('kind', 'win32')).toBe('kind.exe')
  expect((await failureOf(() => toolPlatform('linux', 's390x'))).cause).toBe('platform-unsupported')
})
