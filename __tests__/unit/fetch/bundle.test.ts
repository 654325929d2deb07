// Download faults as a job meets them: through the built action.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, test } from '@jest/globals'
import { toolPlatform } from '../../../src/fetch/urls.ts'
import { DIST, Job, type StepResult } from '../../support/runner.ts'
import { type Answer, cutOff, htmlPage, listen, serve, sha256, status } from '../../support/server.ts'

type Env = Record<string, string>

const TOOL = `#!/bin/sh\necho the tool\nexit\n${'#'.repeat(300_000)}`
const KIND = `/v0.99.0/kind-${toolPlatform()}`
const INPUTS = {
  install_only: 'true',
  version: 'v0.99.0',
  kubectl_version: 'none',
  kind_sha256: sha256(TOOL),
  logs: 'never',
}
const NO_PROXIES = { http_proxy: '', HTTP_PROXY: '', https_proxy: '', HTTPS_PROXY: '', no_proxy: '', NO_PROXY: '' }
const QUICK_RETRIES = fileURLToPath(new URL('../../support/quick-retries.cjs', import.meta.url))

const cleanUps: (() => void)[] = []
afterAll(() => cleanUps.forEach((cleanUp) => cleanUp()))

function newJob(env: Env = {}): Job {
  const job = new Job({ env: { ...NO_PROXIES, NODE_OPTIONS: `--require ${JSON.stringify(QUICK_RETRIES)}`, ...env } })
  cleanUps.push(() => job.dispose())
  return job
}

async function closedLater<T extends { close(): void }>(starting: Promise<T>): Promise<T> {
  const server = await starting
  cleanUps.push(() => server.close())
  return server
}

/** Leads every tunnel to one loopback server, whatever host was asked for. Without one, it answers 407. */
async function startProxy(target?: string) {
  const tunnels: string[] = []
  const server = createServer().on('connect', (request, client) => {
    tunnels.push(request.url ?? '')
    if (!target) return void client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    const upstream = connect(Number(new URL(target).port), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      client.pipe(upstream).pipe(client)
    })
    upstream.on('error', () => client.destroy())
  })
  return { ...(await closedLater(listen(server))), tunnels }
}

function cachedFiles(job: Job): string[] {
  const entries = readdirSync(job.env.RUNNER_TOOL_CACHE ?? '', { recursive: true, withFileTypes: true })
  return entries.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort()
}

async function expectInstalled(job: Job, result: StepResult): Promise<void> {
  expect(result).toMatchObject({ exitCode: 0, errors: [], warnings: [] })
  expect((await job.run('kind')).stdout).toBe('the tool\n')
}

function expectFailed(job: Job, result: StepResult, cause: string, ...phrases: string[]): void {
  expect(result).toMatchObject({ exitCode: 1, outputs: { failure_cause: cause } })
  expect(result.errors).toHaveLength(1)
  for (const phrase of phrases) expect(result.errors[0]?.message).toContain(phrase)
  expect(cachedFiles(job)).toEqual([])
}

test.concurrent.each([
  ['v0.31.0', '["1.35","1.34","1.33","1.32","1.31"]'],
  ['v0.99.0', ''],
])('kind %s gives a matrix the Kubernetes versions %j', async (version, minors) => {
  const server = await closedLater(serve({ [`/${version}/kind-${toolPlatform()}`]: TOOL }))
  const job = newJob()
  const result = await job.use({ ...INPUTS, version, kind_download_url: server.url }).main()
  await expectInstalled(job, result)
  expect([result.outputs.kind_version, result.outputs.kubernetes_versions]).toEqual([version, minors])
})

test.concurrent.each<[string, Answer, string]>([
  ['a 429', status(429), 'HTTP response: 429'],
  ['a 502', status(502), 'HTTP response: 502'],
  ['a cut-off body', cutOff, 'aborted'],
  ['an HTML page', htmlPage, 'checksum'],
  ['a damaged transfer', TOOL.slice(1), 'checksum'],
])('it recovers from %s', async (_, fault, logged) => {
  const server = await closedLater(serve({ [KIND]: [fault, TOOL] }))
  const job = newJob()
  const result = await job.use({ ...INPUTS, kind_download_url: server.url }).main()
  await expectInstalled(job, result)
  expect(result.log).toContain(logged)
})

test.concurrent.each<[string, Answer, string, string]>([
  ['503s', status(503), 'download-failed', 'HTTP response: 503'],
  ['cut-off bodies', cutOff, 'download-failed', 'aborted'],
  ['another file', 'not the tool', 'checksum-mismatch', sha256('not the tool')],
])('on %s it fails, naming the URL and the cause', async (_, fault, cause, reason) => {
  const server = await closedLater(serve({ [KIND]: fault }))
  const job = newJob()
  const result = await job.use({ ...INPUTS, kind_download_url: server.url.replace('//', '//me:hunter2@') }).main()
  expectFailed(job, result, cause, server.url + KIND, reason)
  expect(result.log + result.summary).not.toContain('hunter2')
})

test.concurrent('a proxy that refuses is named, without its credentials', async () => {
  const proxy = await startProxy()
  const job = newJob({ https_proxy: proxy.url.replace('//', '//me:hunter2@') })
  const result = await job.use({ ...INPUTS, kind_download_url: 'https://files.test' }).main()
  expectFailed(job, result, 'download-failed', `https://files.test${KIND} through the proxy ${proxy.url}`, '407')
  expect(result.log + result.summary).not.toContain('hunter2')
})

test.concurrent('through a proxy, the token reaches the API of github.com and nothing else', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tls-'))
  cleanUps.push(() => rmSync(folder, { recursive: true }))
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')]
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=DNS:api.github.com,DNS:files.test'
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' })

  const seen: string[] = []
  const site = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ headers, url }, response) => {
    seen.push(`${headers.host} ${headers.authorization ?? 'anonymous'}`)
    if (headers.host === 'api.github.com') response.writeHead(301, { location: 'https://files.test/moved' }).end()
    else response.end(url === KIND ? TOOL : '{"tag_name": "v0.99.0"}')
  })
  const proxy = await startProxy((await closedLater(listen(site))).url)

  for (const [GITHUB_SERVER_URL, sent] of Object.entries({
    'https://github.com': 'Bearer secret',
    'https://git.corp.test': 'anonymous',
  })) {
    const job = newJob({ https_proxy: proxy.url, NODE_EXTRA_CA_CERTS: cert, GITHUB_SERVER_URL })
    job.token = 'secret'
    await expectInstalled(
      job,
      await job.use({ ...INPUTS, version: 'latest', kind_download_url: 'https://files.test' }).main(),
    )
    expect(seen.splice(0)).toEqual([`api.github.com ${sent}`, 'files.test anonymous', 'files.test anonymous'])
  }
  expect(proxy.tunnels).toContain('files.test:443')
})

test.concurrent('a disk with no room for the file is named', async () => {
  const server = await closedLater(serve({ [KIND]: TOOL }))
  const inputs = Object.entries({ ...INPUTS, kind_download_url: server.url })
  const job = newJob(Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])))
  // A limit on file size fails the write as a full disk does, and needs no privilege.
  const { exitCode, stdout } = await job.run('sh', [
    '-c',
    'ulimit -f 100; exec "$0" "$1"',
    process.execPath,
    join(DIST, 'main.js'),
  ])
  expect(exitCode).toBe(1)
  expect(stdout).toContain('name=failure_cause::disk-full')
  expect(stdout).toContain(`could not save ${server.url}${KIND}`)
  expect(cachedFiles(job)).toEqual([])
})

test.concurrent('jobs that fill one cache at the same moment all get the tool', async () => {
  const first = newJob()
  const jobs = [first, ...[1, 2].map(() => newJob({ RUNNER_TOOL_CACHE: first.env.RUNNER_TOOL_CACHE ?? '' }))]
  const waiting: (() => void)[] = []
  const together: Answer = (response) => {
    if (waiting.push(() => response.end(TOOL)) >= jobs.length) waiting.splice(0).forEach((answer) => answer())
  }
  const server = await closedLater(serve({ [KIND]: together }))
  await Promise.all(
    jobs.map(async (job) => expectInstalled(job, await job.use({ ...INPUTS, kind_download_url: server.url }).main())),
  )
  expect(cachedFiles(first)).toEqual(['kind', `${process.arch}.complete`, `${process.arch}.receipt`])
})

test.concurrent('a cancel ends a download that hangs in the proxy, without being killed', async () => {
  const server = createServer()
  const asked = new Promise((resolve) => server.on('connect', resolve))
  const job = newJob({ https_proxy: (await closedLater(listen(server))).url })
  const step = job.use({ ...INPUTS, kind_download_url: 'https://files.test' }).start('main')
  await asked
  const result = await step.cancel()
  expect(step.child.signalCode).toBeNull()
  expect(result.outputs.failure_cause).toBe('cancelled')
  expect(cachedFiles(job)).toEqual([])
})
