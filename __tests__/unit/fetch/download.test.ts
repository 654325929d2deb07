import { expect, test } from '@jest/globals'
import { authorizationFor, downloadText } from '../../../src/fetch/download.ts'
import { redirectTarget } from '../../../src/fetch/transfer.ts'
import { cloudProviderUrl, executableName, kindUrls, kubectlUrls, toolPlatform } from '../../../src/fetch/urls.ts'
import { testContext } from '../../support/context.ts'
import { type Answer, cutOff, htmlPage, silence, stall, status, withServer } from '../../support/server.ts'
import { failureOf } from '../plan/planning.ts'

const QUICK = { firstPauseMs: 1, stallMs: 400, attempts: 2 }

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
    const failure = await failureOf(() =>
      downloadText(testContext(), `${url.replace('//', '//me:hunter2@')}/file`, String, QUICK),
    )
    expect(failure).toMatchObject({ cause: 'download-failed', detail: expect.stringMatching(reason) })
    expect(failure.detail).toContain(`${url}/file: `)
  }),
)

test('the toolkit makes no tries of its own', () =>
  withServer({ '/status': status(503), '/cut': cutOff, '/reset': (response) => response.destroy() }, async (server) => {
    for (const path of ['/status', '/cut', '/reset']) {
      await failureOf(() => downloadText(testContext(), server.url + path, String, QUICK))
    }
    expect(server.paths()).toEqual(['/status', '/status', '/cut', '/cut', '/reset', '/reset'])
  }))

test('a trickle ends at the deadline', () => {
  const trickle: Answer = (response) => {
    const timer = setInterval(() => response.write('x'), 10)
    response.on('close', () => clearInterval(timer))
  }
  return withServer({ '/file': trickle }, async ({ url }) => {
    const { detail } = await failureOf(() => downloadText(testContext(), `${url}/file`, String, { deadlineMs: 300 }))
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
    await expect(downloadText(testContext({ signal: controller.signal }), `${url}/file`, String)).rejects.toThrow(
      'cancelled',
    )
    expect(requests.length).toBeLessThan(2)
  }),
)

test("a mirror's credentials follow redirects only within it", () =>
  withServer({ '/c': 'tool' }, (other) =>
    withServer(
      { '/a': status(302, { location: 'b' }), '/b': status(307, { location: `${other.url}/c` }) },
      async (mirror) => {
        expect(await downloadText(testContext(), `${mirror.url.replace('//', '//me:p%40ss@')}/a`, String)).toBe('tool')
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
  expect(authorizationFor(url, 'secret', { GITHUB_SERVER_URL: server })).toBe(authorization)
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
