import { expect, test } from '@jest/globals'
import { authorizationFor, downloadText } from '../../../src/fetch/download.ts'
import { cloudProviderUrl, executableName, kindUrls, kubectlUrls, toolPlatform } from '../../../src/fetch/urls.ts'
import { testContext } from '../../support/context.ts'
import { type Answer, cutOff, silence, stall, status, withServer } from '../../support/server.ts'
import { failureOf } from '../plan/planning.ts'

const QUICK = { firstPauseMs: 1, attemptMs: 400, attempts: 2 }

test.each<[string, Answer, RegExp]>([
  ['no answer', silence, /not done after 400ms/],
  ['a stall', stall, /not done after 400ms/],
  ['a cut-off body', cutOff, /aborted/],
  ['a 404', status(404), /HTTP 404 Not Found\.$/],
  ['a rate limit', status(403, { 'x-ratelimit-remaining': '0' }), /the rate limit is used up\.$/],
])('%s is named, with the URL and without its credentials', (_, answer, reason) =>
  withServer({ '/file': answer }, async ({ url }) => {
    const failure = await failureOf(() =>
      downloadText(testContext(), `${url.replace('//', '//me:hunter2@')}/file`, String, QUICK),
    )
    expect(failure).toMatchObject({ cause: 'download-failed', detail: expect.stringMatching(reason) })
    expect(failure.detail).toContain(`${url}/file: `)
  }),
)

test('a fault of the server is retried, and a refusal is not', () =>
  withServer({ '/busy': [status(503), 'text'], '/gone': status(404) }, async (server) => {
    expect(await downloadText(testContext(), `${server.url}/busy`, String, { firstPauseMs: 1 })).toBe('text')
    await failureOf(() => downloadText(testContext(), `${server.url}/gone`, String))
    expect(server.paths()).toEqual(['/busy', '/busy', '/gone'])
  }))

test('a text past the limit is refused', () =>
  withServer({ '/file': 'x'.repeat(17 * 1024 ** 2) }, async ({ url }) => {
    const { detail } = await failureOf(() => downloadText(testContext(), `${url}/file`, String, { attempts: 1 }))
    expect(detail).toContain('larger than the limit')
  }))

test.each([
  ['a transfer', stall],
  ['a pause', status(503)],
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
