// The recorder's and the exporter's own scripts, on a folder that stands for a node. The tests play the kubelet.
import { execFileSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { MAX_FILE_BYTES } from '../../../src/artifact/write/limits.ts'
import { stageArtifact } from '../../../src/artifact/write/stage.ts'
import { exportLogs } from '../../../src/collect/export.ts'
import { listLogs } from '../../../src/collect/node-logs/list.ts'
import { keepLogs, keptFolder, releaseLogs } from '../../../src/collect/recorder/kept-logs.ts'
import { Engine } from '../../../src/engine/engine.ts'
import { until } from '../../support/until.ts'

const OWNER = 'owner'
const NODES = [{ Id: 'node', Name: 'node', State: { Status: 'running' }, Config: {} }]
const MARK = '[kind-setup cut the middle of this log here]'
const MIB = 1024 ** 2
const DOCKER = `#!/bin/bash
[[ $1 == exec ]] || exit 0
until [[ $1 == -c ]]; do shift; done
script=$2 root=\${0%/*}; shift 2
exec bash -c "journalctl() { :; }; crictl() { :; }; $script" "\${@/#\\//$root/}"`

let root: string
let engine: Engine

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'node-'))
  for (const folder of ['run', 'var/log/pods']) mkdirSync(join(root, folder), { recursive: true })
  writeFileSync(join(root, 'docker'), DOCKER, { mode: 0o755 })
  const context = { env: process.env, signal: new AbortController().signal, log: console }
  engine = new Engine(context, { provider: 'docker', path: join(root, 'docker'), deadlineMs: 60_000 })
})
afterEach(async () => {
  await releaseLogs(engine, NODES, OWNER)
  rmSync(root, { recursive: true, maxRetries: 3 })
})

const logOf = (pod: string) => `pods/shop_${pod}_uid/app/0.log`
const live = (pod: string, suffix = '') => join(root, 'var/log', logOf(pod) + suffix)
const kept = (pod: string, suffix = '') => join(root, keptFolder(OWNER), logOf(pod) + suffix)
const line = (text: string, tag = 'F') => `2026-01-02T03:04:05.000000000Z stdout ${tag} ${text}\n`
const noise = (bytes: number) => line('n'.repeat(1024 - line('').length)).repeat(bytes / 1024)
const distinctLines = (text: string) => [
  ...new Set(
    text
      .trimEnd()
      .replace(/^\S+ stdout F /gm, '')
      .replace(/^n+$/gm, 'noise')
      .split('\n'),
  ),
]

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}

function rotate(pod: string, second: number, next: string): void {
  if (second > 1) execFileSync('gzip', ['--force', live(pod, `.20260102-03040${second - 1}`)])
  renameSync(live(pod), live(pod, `.20260102-03040${second}`))
  write(live(pod), next)
}

function isLinked(file: string, link: string): boolean {
  return existsSync(link) && statSync(link).ino === statSync(file).ino
}

async function artifact() {
  const folder = join(root, 'export')
  await exportLogs(engine, { nodes: NODES, logs: await listLogs(engine, NODES, keptFolder(OWNER)) }, folder)
  const staged = await stageArtifact(folder, { manifest: {}, ownFiles: {} }, (text) => text)
  const read = (name: string) => readFileSync(join(staged.folder, name), 'utf8')
  return {
    podLogs: staged.files
      .map((file) => relative(join(staged.folder, 'node'), file))
      .filter((name) => name.startsWith('pods/')),
    log: (pod: string) => read(`node/${logOf(pod)}`),
    manifest: JSON.parse(read('kind-setup.json')),
  }
}

test.each([
  ['a live pod', false, false],
  ['a live pod that is recorded', true, false],
  ['a deleted pod', true, true],
])('the rotated files of %s become one log, in order', async (_, isRecorded, isDeleted) => {
  write(live('web'), line('0'))
  if (isRecorded) await keepLogs(engine, NODES, OWNER)
  for (const [index, next] of [line('1'), line('2'), ''].entries()) {
    rotate('web', index + 1, next)
    const suffixes = isRecorded ? ['', `.20260102-03040${index + 1}`] : []
    await until('both files are linked', () => suffixes.every((one) => isLinked(live('web', one), kept('web', one))))
  }
  if (isDeleted) rmSync(dirname(live('web')), { recursive: true })

  const { podLogs, log, manifest } = await artifact()
  expect([podLogs, log('web')]).toEqual([[logOf('web')], line('0') + line('1') + line('2')])
  expect(manifest).toEqual({ cut: [], omitted: [] })
})

test('a rotation that the recorder has not noticed repeats nothing', async () => {
  write(live('web'), line('old'))
  execFileSync('install', ['-d', dirname(kept('web'))])
  execFileSync('ln', [live('web'), kept('web')])
  rotate('web', 1, '')
  expect((await artifact()).log('web')).toBe(line('old'))
})

test('a log that is too large once it is unpacked keeps its start and its end', async () => {
  write(live('web'), line('first') + noise(10 * MIB))
  rotate('web', 1, line('fatal'))
  rotate('web', 2, line('last'))

  const { log, manifest } = await artifact()
  expect(distinctLines(log('web'))).toEqual(['first', 'noise', MARK, 'fatal', 'last'])
  expect(log('web').length).toBeLessThanOrEqual(MAX_FILE_BYTES)
  expect(manifest.cut).toEqual([`node/${logOf('web')}`])
})

test('no piece of a long line is left at a cut', async () => {
  const long = line('piece'.repeat(3000), 'P').repeat(700) + line('piece')
  write(live('web'), line('first') + long + line('last'))
  expect(distinctLines((await artifact()).log('web'))).toEqual(['first', MARK, 'last'])
})

test('a deleted log beyond the limit loses its middle, and costs no other log anything', async () => {
  write(kept('small'), line('fatal'))
  write(kept('large'), line('first') + noise(150 * MIB) + line('last'))
  await keepLogs(engine, NODES, OWNER)
  expect(statSync(kept('large')).size).toBeLessThan(9 * MIB)

  const { log, manifest } = await artifact()
  expect([log('small'), distinctLines(log('large'))]).toEqual([line('fatal'), ['first', 'noise', MARK, 'last']])
  expect(manifest).toEqual({ cut: [`node/${logOf('large')}`], omitted: [] })
})

test('of too many logs the newest stay, and the manifest lists all others', async () => {
  for (let run = 0; run <= 5000; run++) {
    const file = join(dirname(kept('web')), `${run}.log`)
    write(file, line('text'))
    utimesSync(file, run + 1, run + 1)
  }
  await keepLogs(engine, NODES, OWNER)

  const { podLogs, manifest } = await artifact()
  expect([podLogs.length, manifest.omitted.length]).toEqual([1500, 3501])
  expect(podLogs).toContain('pods/shop_web_uid/app/5000.log')
  expect(manifest.omitted).toContainEqual({
    file: `node/${logOf('web')}`,
    reason: 'the oldest of too many deleted logs',
  })
}, 120_000)
