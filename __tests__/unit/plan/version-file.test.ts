import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { failureOf, settingsOf } from './planning.ts'

const workspace = mkdtempSync(join(tmpdir(), 'version-file-'))
afterAll(() => rmSync(workspace, { recursive: true }))

function versionFrom(content: string | Buffer): string | undefined {
  writeFileSync(join(workspace, '.tool-versions'), content)
  return settingsOf({ version: 'v0.20.0', version_file: '.tool-versions' }, workspace).version
}

test.each<string | Buffer>([
  'v0.31.0',
  '0.31.0\n',
  '# pinned\r\n\r\n  v0.31.0  # for 1.34\r\n',
  'kind v0.31.0',
  'golang 1.24.1\r\n# kind 0.29.0\r\nkindle 2.0.0\r\n\tkind\t0.31.0#new\r\nkind 0.30.0\r\n',
  'kind 0.31.0 0.30.0 system',
  'aqua:kubernetes-sigs/kind 0.31.0',
  '\uFEFFkind 0.31.0',
  Buffer.from('\uFEFFkind 0.31.0\r\n', 'utf16le'),
])('%j overrides `version`', (content) => {
  expect(versionFrom(content)).toBe('v0.31.0')
})

test.each([
  ['golang 1.24.1\n', 'it has no version of kind'],
  ['', 'it has no version of kind'],
  ['kind ref:main', '"ref:main", is not valid'],
  ['#'.repeat(70_000), 'over the limit'],
])('a bad file is refused: case %#', async (content, reason) => {
  const { cause, detail } = await failureOf(() => versionFrom(content))
  expect([cause, detail]).toEqual(['input-invalid', expect.stringContaining(reason)])
  expect(detail).toContain('version_file: cannot use ".tool-versions"')
})

test.each([
  ['missing', 'actions/checkout'],
  ['.', 'not a file'],
])('the path %j is refused', async (version_file, reason) => {
  expect((await failureOf(() => settingsOf({ version_file }, workspace))).detail).toContain(reason)
})
