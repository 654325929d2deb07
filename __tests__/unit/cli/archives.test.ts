import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { diagnoseCommand } from '../../../src/cli/diagnose.ts'
import { DIST } from '../../support/runner.ts'
import { zipOf } from '../artifact/zip-writer.ts'
import { recorded } from '../diagnosis/logs.ts'
import { below, diagnose, fileOf, folderOf } from './inputs.ts'

const GATE = recorded('kubeadm-config-invalid--feature-gate')
const { 'create.log': OUTPUT, ...EXPORT } = GATE
const PASTE = `${OUTPUT}\n${GATE['kind-control-plane/kubelet.log']}`
const FOUND = { cause: 'kubeadm-config-invalid', subject: 'NoSuchGate', stage: 'init' }

const tarOf = (files: Record<string, string | Buffer>) =>
  execFileSync('tar', ['cf', '-', '.'], { cwd: folderOf(files) })
const gzipped = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${path}.gz`, gzipSync(text)]))

test.each([
  ['a tar', () => fileOf(tarOf(GATE))],
  ['a wrapped .tar.gz', () => fileOf(gzipSync(tarOf(below('tmp/logs', GATE))))],
  ['a zip in a zip', () => fileOf(zipOf({ 'logs.zip': zipOf(GATE) }))],
  [
    'a .tgz in a zip, beside a note',
    () => fileOf(zipOf({ 'a/logs.tgz': gzipSync(tarOf(GATE)), 'README.md': 'hello' })),
  ],
  ['a folder that holds the zip', () => folderOf({ 'logs.zip': zipOf(GATE) })],
  ['an export whose files are each gzipped', () => folderOf(gzipped(GATE))],
  ["a tar with macOS's extra files", () => fileOf(tarOf({ ...below('logs', GATE), '._create.log': 'x' }))],
  ['an export that holds a broken archive', () => folderOf({ ...GATE, 'files/case.zip': 'PK\x03\x04' })],
])('reads %s as it reads the folder', async (_, input) => {
  expect(await diagnose(input())).toEqual(await diagnose(folderOf(GATE)))
})

test.each([
  ['a pod', '2026-04-12T08:15:30.123456789Z stderr F '],
  ['a unit', 'Apr 12 08:15:30 runner make[77]: '],
])('reads the output of a kind that ran in %s', async (_, prefix) => {
  expect(await diagnose(fileOf(PASTE.replace(/^/gm, prefix)))).toMatchObject(FOUND)
})

test('reads the only file of a zip, whose name has no ending', async () => {
  expect(await diagnose(fileOf(zipOf({ 'kind-output': PASTE })))).toMatchObject(FOUND)
})

test('reads a gzipped log', async () => {
  expect(await diagnose(fileOf(gzipSync(PASTE)))).toEqual(await diagnose(fileOf(PASTE)))
})

test.each([
  ['a folder', below('artifacts/logs', EXPORT)],
  ['an archive', { 'artifacts/logs.tar.gz': gzipSync(tarOf(EXPORT)) }],
])("joins Prow's build-log.txt to the export in %s below it", async (_, artifacts) => {
  const log = `Cannot connect to the Docker daemon at unix:///var/run/docker.sock.\n+ kind create cluster\n${OUTPUT}`
  const job = { 'build-log.txt': log, 'clone-log.txt': '$ git init', 'finished.json': '{"passed":false}' }
  expect(await diagnose(folderOf({ ...job, ...artifacts }))).toMatchObject(FOUND)
})

test('names an inner archive that it cannot read, and reads the rest', async () => {
  const folder = folderOf({ 'job.log': PASTE, 'more.zip': zipOf(GATE).subarray(0, 500) })
  expect(await diagnose(folder)).toMatchObject({ ...FOUND, unread: [expect.stringMatching(/^more\.zip: /)] })
})

function fromStandardInput(input: string | Buffer) {
  const TMPDIR = folderOf({})
  const options = { input, encoding: 'utf8', env: { ...process.env, TMPDIR } } as const
  const result = spawnSync(process.execPath, [join(DIST, 'cli.js'), 'diagnose', '-', '--json'], options)
  expect(readdirSync(TMPDIR)).toEqual([])
  return result
}

test.each([
  ['a log', () => PASTE],
  ['a zip', () => zipOf(GATE)],
  ['a .tar.gz', () => gzipSync(tarOf(GATE))],
])('reads %s from standard input, and leaves no file behind', (_, input) => {
  expect(JSON.parse(fromStandardInput(input()).stdout)).toMatchObject(FOUND)
})

test('refuses empty standard input', () => {
  expect(fromStandardInput('')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/standard input: it is empty/),
  })
})

function startOfHugeTar(): Buffer {
  return execFileSync('sh', ['-c', 'truncate -s 3G create.log; tar cf - create.log | head -c 512'], {
    cwd: folderOf({}),
  })
}

const nested = (depth: number): Buffer => (depth === 0 ? zipOf(GATE) : zipOf({ 'a.zip': nested(depth - 1) }))

test.each([
  ['a tar that declares too much', startOfHugeTar, /limit of 2 GiB/],
  ['a tar that is cut off', () => tarOf(GATE).subarray(0, 5000), /end of data/],
  ['a .tar.gz that is cut off', () => gzipSync(tarOf(GATE)).subarray(0, 2000), /unexpected end/],
  ['archives nested without end', () => nested(6), /packed more than 4 times/],
  ['a packing that it does not know', () => Buffer.from('\xfd7zXZ\0\0', 'latin1'), /packed with xz; unpack it/],
])('refuses %s', async (_, content, reason) => {
  await expect(diagnoseCommand(fileOf(content()), false)).rejects.toThrow(reason)
})
