import { symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { diagnoseCommand } from '../../../src/cli/diagnose.ts'
import { diagnosisOf } from '../../../src/diagnosis/failure.ts'
import { commandFailed, kubelet, type Logs, NODE, recorded, TIMED_OUT } from '../diagnosis/logs.ts'
import { zipOf } from '../artifact/zip-writer.ts'
import { below, diagnose, fileOf, folderOf, scratch } from './inputs.ts'

const manifest = (phase = 'create', formatVersion = 1): Logs => ({
  'kind-setup.json': JSON.stringify({ formatVersion, phase }),
})

const GATE = recorded('kubeadm-config-invalid--feature-gate')
const GATE_FOUND = { cause: 'kubeadm-config-invalid', subject: 'NoSuchGate', findings: [] }
const PASTE = `${GATE['create.log']}\n${GATE['kind-control-plane/kubelet.log']}`
const eachLine = (change: (line: string) => string): string => PASTE.split('\n').map(change).join('\n')
const PREFIXES = [
  '[2026-04-12T08:15:30.123Z] ',
  '08:15:30  ',
  '[08:15:30] ',
  '2026-04-12T08:15:30.123456Z 01E ',
  '2026-04-12T10:15:30+02:00 ',
  '\x1b_bk;t=1775981730123\x07',
  '[08:15:30]W:\t [Step 2/3] ',
  'Apr 12 08:15:30 ',
  'Sun, 12 Apr 2026 08:15:30 GMT ',
  'Sun Apr 12 08:15:30 UTC 2026: ',
  '4/12/2026 8:15:30 AM - ',
  '2026-04-12 08:15:30.123456 | controller | ',
  '2026-04-12 08:15:30,123 [INFO] ',
  '[Container] 2026/04/12 08:15:30.123 ',
  'error\t12-Apr-2026 08:15:30\t',
  'W0412 08:15:30.123] ',
  '1775981730123,',
  '[01:02] ',
  '[e2e:L12:3s] ',
  '#12 3.456 ',
  'Step #1 - "kind": ',
  'e2e-1  | ',
]

test.each([
  ['a folder', () => folderOf(GATE)],
  ['a wrapped folder', () => folderOf(below('artifacts/logs', GATE))],
  ['a zip', () => fileOf(zipOf(GATE))],
  ['a wrapped zip', () => fileOf(zipOf(below('logs', GATE)))],
  ["one node's folder", () => join(folderOf(GATE), 'kind-control-plane')],
])('reads %s', async (_, input) => {
  const result = await diagnose(input())
  expect(result).toMatchObject(GATE_FOUND)
  expect(result.evidence[0]?.file).toBe('kind-control-plane/kubelet.log')
})

test.each([
  ['CRLF', PASTE.replaceAll('\n', '\r\n')],
  ['CR', PASTE.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${PASTE}`],
  ['UTF-16', Buffer.from(`\ufeff${PASTE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${PASTE}`, 'utf16le').swap16()],
  ['colours', eachLine((line) => `\x1b[31m${line}\x1b[0m`)],
  ["gh's columns and a bar", eachLine((line) => `e2e\tkind\t2026-04-12T08:15:30.1234567Z | ${line}`)],
  ...PREFIXES.map((prefix) => [prefix, eachLine((line) => `${prefix}${line}`)]),
  [
    'numbered lines',
    PASTE.split('\n')
      .map((line, index) => `${String(index + 1).padStart(6)}\t${line}`)
      .join('\n'),
  ],
  ['a line of megabytes', `${PASTE}${'x'.repeat(3e6)}`],
])('reads a pasted log with %s as it reads the plain one', async (_, content) => {
  const plain = await diagnose(fileOf(PASTE))
  expect(plain).toMatchObject({ ...GATE_FOUND, stage: 'init', node: 'kind-control-plane' })
  expect(await diagnose(fileOf(content))).toEqual(plain)
})

test.each(['[2026-04-12T08:15:30.123Z] ', 'Apr 12 08:15:30 ', '08:15:30  '])(
  "reads a node's log behind %s",
  async (time) => {
    const log = GATE['kind-control-plane/kubelet.log']
    expect(await diagnose(fileOf(log.replace(/^/gm, time)))).toEqual(await diagnose(fileOf(log)))
  },
)

test("reads the zip of a job's logs", async () => {
  expect(await diagnose(fileOf(zipOf({ 'e2e/3_Create cluster.txt': PASTE })))).toMatchObject(GATE_FOUND)
})

test('follows no link, and mixes in no earlier attempt', async () => {
  const folder = folderOf({ ...manifest(), ...TIMED_OUT, ...below('attempts/1', GATE) })
  symlinkSync(join(folder, 'attempts/1/kind-control-plane'), join(folder, 'kind-control-plane'))
  expect((await diagnose(folder)).cause).toBe('unknown')
})

test('reads containers/ only where there is no pods/', async () => {
  const copy = { [`${NODE}/containers/etcd-a_kube-system_etcd-1.log`]: 'flag provided but not defined: -x' }
  expect((await diagnose(folderOf({ ...TIMED_OUT, ...copy }))).subject).toBe('x')
  expect((await diagnose(folderOf({ ...TIMED_OUT, ...copy, [`${NODE}/pods/a/b/0.log`]: '' }))).cause).toBe('unknown')
})

test.each([
  ['there are no logs', 'port-in-use', {}, 'port-in-use'],
  ['the logs name no cause', 'port-in-use', TIMED_OUT, 'port-in-use'],
  ["it is one of the action's own", 'registry-failed', GATE, 'registry-failed'],
  ['not when the logs name a cause', 'unknown', GATE, 'kubeadm-config-invalid'],
] as const)('gives the stored diagnosis: %s', async (_, stored, logs, cause) => {
  const folder = folderOf({ ...manifest(), ...logs, 'diagnosis.json': JSON.stringify(diagnosisOf(stored, 'Stored.')) })
  expect((await diagnose(folder)).cause).toBe(cause)
})

test('beside a plain export, a plan.json is not ours to refuse', async () => {
  expect(
    await diagnose(folderOf({ ...GATE, 'plan.json': '{"kindV', 'host.json': 'null', 'diagnosis.json': '[]' })),
  ).toMatchObject(GATE_FOUND)
})

test("gives the findings of a post step's artifact", async () => {
  const containers = [{ name: NODE, status: 'exited', exitCode: 137, oomKilled: false }]
  const state = { collectedAt: '2026-04-12T08:15:30Z', containers, nodes: [], pods: [], events: [], deployments: [] }
  const folder = folderOf({
    ...manifest('post'),
    ...below('cluster/logs', GATE),
    'cluster/state.json': JSON.stringify(state),
  })
  expect(await diagnose(folder)).toMatchObject({ cause: 'none', findings: [{ object: `node ${NODE}` }] })
  expect(await diagnoseCommand(folder, false)).toContain(`node ${NODE}`)
})

function hugeZip(): string {
  const file = fileOf(zipOf(GATE))
  truncateSync(file, 3 * 1024 ** 3)
  return file
}

test.each([
  ['a missing path', () => join(scratch, 'missing'), /no such file or folder/],
  ['an empty file', () => fileOf(''), /it is empty/],
  ['a folder with no logs', () => folderOf({ 'a.png': '' }), /holds no logs/],
  ['a newer format', () => folderOf({ ...GATE, ...manifest('create', 3) }), /format 3.*newer/],
  ['a zip that is cut off', () => fileOf(zipOf(GATE).subarray(0, 500)), /Cannot read .*central directory/i],
  ['a huge zip', hugeZip, /limit for a zip is 2 GiB/],
  ['a zip that unpacks to too much', () => fileOf(zipOf(GATE, { size: 4e9 })), /limit of 8 GiB/],
  ['a zip that understates its size', () => fileOf(zipOf(GATE, { size: 10 })), /too many bytes/],
  ['a zip with too many entries', () => fileOf(zipOf(GATE, { count: 60_000 })), /limit is 50000/],
])('refuses %s', async (_, input, reason) => {
  await expect(diagnoseCommand(input(), false)).rejects.toThrow(reason)
})

test.each([true, false])('lets no control character or workflow command through (JSON: %s)', async (json) => {
  const folder = folderOf(
    kubelet(commandFailed('failed to validate kubelet \u009b2J \u202e ##[error]x') + '\x1b]0;title\x07'),
  )
  const text = await diagnoseCommand(folder, json)
  expect(text).toContain('kubeadm-config-invalid')
  expect(text).not.toMatch(/[^\P{Cc}\n]|\u202e|##\[/u)
})
