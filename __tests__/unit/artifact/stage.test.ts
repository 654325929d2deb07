import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Manifest } from '../../../src/artifact/format.ts'
import { fileAllowance, MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_TOTAL_BYTES } from '../../../src/artifact/write/limits.ts'
import { redactor } from '../../../src/redact/redact.ts'
import { stageArtifact } from '../../../src/artifact/write/stage.ts'
import { madeUp } from '../report/samples.ts'

const secret = madeUp()
let root: string
let logs: string

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'stage-'))
  logs = join(root, 'logs')
})
afterEach(() => rmSync(root, { recursive: true }))

function put(name: string, content: string | Buffer = 'text', mode?: number): void {
  mkdirSync(dirname(join(logs, name)), { recursive: true })
  writeFileSync(join(logs, name), content, { mode })
}

async function stage(): Promise<{ files: Record<string, string>; manifest: Manifest }> {
  const manifest = { formatVersion: 1, phase: 'create', outcome: 'failed', createdAt: '', attempts: [] } as const
  const contents = { manifest: { ...manifest, attempts: [] }, ownFiles: {} }
  const staged = await stageArtifact(logs, contents, redactor([secret]))
  const entries = staged.files.map((file) => [relative(staged.folder, file), readFileSync(file, 'utf8')])
  const { 'kind-setup.json': json, ...files } = Object.fromEntries(entries)
  return { files, manifest: JSON.parse(json) }
}

test('a missing folder gives an artifact with only the manifest', async () => {
  expect(await stage()).toMatchObject({ files: {}, manifest: { formatVersion: 1, omitted: [] } })
})

test('contents and names are redacted, and the original is left alone', async () => {
  put(`files/${secret}.log`, `one\r\n${secret}\nthree`)
  expect((await stage()).files).toEqual({ 'files/___.log': 'one\r\n***\nthree' })
  expect(readFileSync(join(logs, `files/${secret}.log`), 'utf8')).toContain(secret)
})

test('links, FIFOs and binary files are left out and listed', async () => {
  put('create.log')
  put('files/0.log.gz', gzipSync(secret))
  writeFileSync(join(root, 'outside'), 'private')
  symlinkSync(join(root, 'outside'), join(logs, 'file-link.log'))
  symlinkSync(root, join(logs, 'folder-link'))
  symlinkSync(join(root, 'gone'), join(logs, 'dangling'))
  execFileSync('mkfifo', [join(logs, 'fifo')])
  const { files, manifest } = await stage()
  expect(Object.keys(files)).toEqual(['create.log'])
  const omitted = manifest.omitted.map(({ file }) => file)
  expect(omitted).toEqual(['dangling', 'fifo', 'file-link.log', 'folder-link', 'files/0.log.gz'])
})

test('an unreadable file costs only itself', async () => {
  put('a.log', 'text', 0)
  put('b.log')
  const { files, manifest } = await stage()
  const isRoot = process.getuid?.() === 0
  expect(Object.keys(files)).toEqual(isRoot ? ['a.log', 'b.log'] : ['b.log'])
  expect(manifest.omitted).toEqual(isRoot ? [] : [{ file: 'a.log', reason: 'could not be copied (EACCES)' }])
})

test('odd names are made acceptable, and stay distinct', async () => {
  put('a:b.log', 'colon')
  put('a?b.log', 'question')
  put('files/new\nline/"*<>|\\.log')
  // Only Linux allows a name that is not UTF-8.
  const notUtf8 = process.platform === 'linux' ? Buffer.from([0xff]) : Buffer.from('_')
  writeFileSync(Buffer.concat([Buffer.from(`${logs}/x`), notUtf8]), 'bytes')
  expect((await stage()).files).toEqual({
    'a_b.log': 'colon',
    'a_b.log~2': 'question',
    'files/new_line/______.log': 'text',
    x_: 'bytes',
  })
})

test('a long line is cut in the middle, after redaction', async () => {
  put('a.log', `start ${`${secret} `.repeat(20_000)}end\nnext`)
  const [line = '', next] = (await stage()).files['a.log']!.split('\n')
  expect(line).toMatch(/^start [* ]+\[kind-setup cut \d+ characters here\][* ]+end$/)
  expect(line.length).toBeLessThanOrEqual(MAX_LINE_LENGTH)
  expect(next).toBe('next')
})

test('a large file is cut in the middle, between lines', async () => {
  put('a.log', `first\n${'an ordinary line of a log\n'.repeat(400_000)}last\n`)
  const { files, manifest } = await stage()
  const lines = [...new Set(files['a.log']!.split('\n'))]
  expect(lines).toEqual(['first', 'an ordinary line of a log', expect.stringMatching(/^\[kind-setup cut/), 'last', ''])
  expect(files['a.log']!.length).toBeLessThanOrEqual(MAX_FILE_BYTES)
  expect(manifest.cut).toEqual(['a.log'])
})

test('no part of a secret is left at a cut, and cut JSON is renamed', async () => {
  put('a.json', JSON.stringify(`${secret} `.repeat(400_000)))
  expect((await stage()).files['a.json.txt']?.replace(/\[kind-setup .*?\]/g, '')).toMatch(/^["*\s]+$/)
})

test('the middle of a huge file is never read', async () => {
  put('a.log', 'first\n')
  truncateSync(join(logs, 'a.log'), 2 ** 33)
  expect((await stage()).files['a.log']).toMatch(/^first\n\[kind-setup cut about 85\d{8} bytes/)
})

test('large files share what small ones leave of the total', () => {
  expect(fileAllowance([10, 2 ** 40])).toBe(MAX_FILE_BYTES)
  expect(fileAllowance([1000, ...Array<number>(50).fill(2 ** 30)])).toBe(Math.floor((MAX_TOTAL_BYTES - 1000) / 50))
})
