import { execFileSync } from 'node:child_process'
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { callToolkit } from '../../../src/base/toolkit/call.ts'
import { catalogue, newestRelease } from '../../../src/model/catalogue.ts'
import { installCloudProvider, installKind, installKubectl } from '../../../src/fetch/install.ts'
import { cloudProviderUrl, toolPlatform } from '../../../src/fetch/urls.ts'
import { failureOf, type Inputs, settingsOf } from '../plan/planning.ts'
import { type Answer, type FileServer, serve, sha256, status } from '../../support/server.ts'
import { testContext } from '../../support/context.ts'

const TOOL = '#!/bin/sh\necho the tool\n'
const KIND = `/v0.99.0/kind-${toolPlatform()}`
const KUBECTL = `/release/v1.99.0/bin/${toolPlatform().replace('-', '/')}/kubectl`
const ARCHIVE = cloudProviderUrl('', catalogue.cloudProvider.version, toolPlatform())
const release = { version: 'v0.99.0', images: {}, binaries: { [toolPlatform()]: sha256(TOOL) } }
const originalEnv = { ...process.env }

let context: ReturnType<typeof testContext>
let root: string
let routes: Record<string, Answer | Answer[]>
let server: FileServer

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'install-'))
  for (const name of ['cache', 'temp', 'bin']) mkdirSync(join(root, name))
  process.env.RUNNER_TOOL_CACHE = join(root, 'cache')
  process.env.RUNNER_TEMP = join(root, 'temp')
  process.env.PATH = join(root, 'bin') + delimiter + originalEnv.PATH
  context = testContext()
  routes = {
    [KIND]: TOOL,
    [`${KIND}.sha256sum`]: `${sha256(TOOL)}  kind\n`,
    [KUBECTL]: TOOL,
    [`${KUBECTL}.sha256`]: sha256(TOOL),
  }
  server = await serve(routes)
})

afterEach(() => {
  server.close()
  rmSync(root, { recursive: true })
  process.env = { ...originalEnv }
})

const settings = (inputs: Inputs = {}) =>
  settingsOf({
    kind_download_url: server.url,
    kubectl_download_url: server.url,
    cloud_provider_download_url: server.url,
    ...inputs,
  })
const found = () => callToolkit({ env: process.env, deadlineMs: 60_000 }, 'toolCache', 'find', 'kind', '0.99.0')
const filesIn = (name: string): string[] =>
  readdirSync(join(root, name), { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? entry.name : [],
  )

test('a tool is downloaded once, into a folder of its own that the toolkit finds', async () => {
  const path = await installKind(context, settings(), release)
  expect(execFileSync(path, { encoding: 'utf8' })).toBe('the tool\n')
  expect(await found()).toBe(dirname(path))
  expect(readdirSync(dirname(path))).toEqual(['kind'])
  expect(await installKind(context, settings(), release)).toBe(path)
  expect(server.paths()).toEqual([KIND])
  expect(readdirSync(join(root, 'temp'))).toEqual([])
})

test('a published checksum is fetched once', async () => {
  for (let run = 0; run < 2; run++) {
    await installKind(context, settings(), { ...release, binaries: {} })
    await installKubectl(context, settings(), 'v1.99.0')
  }
  expect(server.paths()).toEqual([`${KIND}.sha256sum`, KIND, `${KUBECTL}.sha256`, KUBECTL])
})

test("a mirror's credentials go to the mirror, and not to the host that it redirects to", async () => {
  const elsewhere = server.url.replace('127.0.0.1', 'localhost')
  for (const path of [KUBECTL, `${KUBECTL}.sha256`])
    routes[`/mirror${path}`] = status(302, { location: elsewhere + path })
  const kubectl_download_url = `${server.url.replace('//', '//me:p%40ss@')}/mirror`
  await installKubectl(context, settings({ kubectl_download_url }), 'v1.99.0')
  const basic = `Basic ${btoa('me:p@ss')}`
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([basic, undefined, basic, undefined])
})

test("another job's own build is not taken for the published one", async () => {
  routes[KUBECTL] = ['a patched build', TOOL]
  await installKubectl(context, settings({ kubectl_sha256: sha256('a patched build') }), 'v1.99.0')
  expect(readFileSync(await installKubectl(context, settings(), 'v1.99.0'), 'utf8')).toBe(TOOL)
})

test.each<[string, (path: string) => void]>([
  ['changed', (path) => writeFileSync(path, 'damaged')],
  ['missing', (path) => rmSync(path)],
  ['not executable', (path) => chmodSync(path, 0o644)],
])('a cached copy that is %s is replaced', async (_, damage) => {
  damage(await installKubectl(context, settings(), 'v1.99.0'))
  expect(execFileSync(await installKubectl(context, settings(), 'v1.99.0'), { encoding: 'utf8' })).toBe('the tool\n')
})

test('a damaged copy goes even when no good one can be had', async () => {
  writeFileSync(await installKind(context, settings(), release), 'damaged')
  delete routes[KIND]
  expect((await failureOf(() => installKind(context, settings(), release))).cause).toBe('download-failed')
  expect(filesIn('cache')).toEqual([])
})

test("a job with a wrong checksum leaves another job's good copy", async () => {
  const path = await installKind(context, settings(), release)
  const { cause, detail } = await failureOf(() => installKind(context, settings({ kind_sha256: sha256('x') }), release))
  expect(cause).toBe('checksum-mismatch')
  expect(detail).toContain(`is ${sha256(TOOL)}, but ${sha256('x')} is expected from kind_sha256`)
  expect(readFileSync(path, 'utf8')).toBe(TOOL)
})

test("a mirror's own checksum does not overrule the catalogue", async () => {
  const path = `/${newestRelease.version}/kind-${toolPlatform()}`
  Object.assign(routes, { [path]: TOOL, [`${path}.sha256sum`]: sha256(TOOL) })
  expect((await failureOf(() => installKind(context, settings(), newestRelease))).cause).toBe('checksum-mismatch')
  expect([...filesIn('cache'), ...filesIn('temp')]).toEqual([])
})

test.each([
  [TOOL, []],
  ['another version', [KIND]],
])('with %j on PATH, the downloads are %j', async (content, downloads) => {
  writeFileSync(join(root, 'bin/kind'), content)
  const path = await installKind(context, settings(), release)
  expect([dirname(path), readFileSync(path, 'utf8')]).toEqual([await found(), TOOL])
  expect(server.paths()).toEqual(downloads)
})

test('when the cache cannot be written, the tool is kept for the job', async () => {
  writeFileSync(join(root, 'cache/kind'), 'in the way')
  const path = await installKind(context, settings(), release)
  expect(path).toContain(join(root, 'temp'))
  expect(context.lines.join()).toContain('Warning: Could not put kind into the tool cache')
  expect(readFileSync(path, 'utf8')).toBe(TOOL)
})

test("outside a runner, the cache is the user's own", async () => {
  const laptop = testContext({ env: { HOME: root } })
  const path = await installKind(laptop, settings(), release)
  expect(path).toBe(join(root, '.cache/kind-setup/tools/kind/0.99.0', process.arch, 'kind'))
  expect(await installKind(laptop, settings(), release)).toBe(path)
  expect(server.paths()).toEqual([KIND])
})

function serveArchive(member: string): Inputs {
  for (const name of [member, 'LICENSE']) writeFileSync(join(root, name), TOOL)
  const archive = execFileSync('tar', ['-czf', '-', '-C', root, member, 'LICENSE'])
  routes[ARCHIVE] = archive
  return { cloud_provider_sha256: sha256(archive) }
}

test('cloud-provider-kind comes out of a verified archive, and is verified in the cache', async () => {
  const inputs = serveArchive('cloud-provider-kind')
  const path = await installCloudProvider(context, settings(inputs))
  expect(readdirSync(dirname(path))).toEqual(['cloud-provider-kind'])
  await installCloudProvider(context, settings(inputs))
  expect(server.paths()).toEqual([ARCHIVE])
  writeFileSync(path, 'damaged')
  expect(execFileSync(await installCloudProvider(context, settings(inputs)), { encoding: 'utf8' })).toBe('the tool\n')
})

test('an archive with another checksum, or without the program, is refused', async () => {
  const inputs = serveArchive('something-else')
  const wrongSum = await failureOf(() =>
    installCloudProvider(context, settings({ cloud_provider_sha256: sha256('x') })),
  )
  expect(wrongSum.cause).toBe('checksum-mismatch')
  expect((await failureOf(() => installCloudProvider(context, settings(inputs)))).detail).toContain(
    'Could not unpack cloud-provider-kind',
  )
  expect(filesIn('cache')).toEqual([])
})
