import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import type { EventList, PodList } from 'kubernetes-types/core/v1.d.ts'
import { diagnoseFolder } from '../../../src/artifact/read/diagnose.ts'
import { parseNodeSnapshot } from '../../../src/create/node-snapshot.ts'
import { Observations } from '../../../src/create/observations.ts'
import { refusalsIn } from '../../../src/create/refused-pods.ts'

const NODE = 'ci-control-plane'
const logOf = (run: number) => `pods/kube-system_etcd-ci_0a/etcd/${run}.log`
const RECORD = '{"Version":"v1","StartedAt":1776000000000000000,"FinishedAt":1776000001000000000,"ExitCode":3}'
const snapshotOf = (run: number) => ({
  logs: parseNodeSnapshot(
    NODE,
    `==> ${logOf(run)} <== ${RECORD}\n2026-04-12T13:20:0${run}.5Z stderr F the ledger is sealed\n`,
  ),
})

test('deaths seen in separate snapshots add up, and the saved files tell the same', async () => {
  const observations = new Observations()
  observations.addSnapshot(NODE, snapshotOf(0))
  expect(observations.hopeless([], {})).toBeUndefined()
  observations.addSnapshot(NODE, snapshotOf(1))
  const verdict = { component: 'etcd', retryable: false, detail: expect.stringContaining('the ledger is sealed') }
  expect(observations.hopeless([], {})).toMatchObject(verdict)

  const folder = mkdtempSync(join(tmpdir(), 'attempt-'))
  const exported = join(folder, NODE, logOf(0))
  const whole = `2026-04-12T13:20:00.1Z stderr F hello\n2026-04-12T13:20:00.5Z stderr F the ledger is sealed\n`
  mkdirSync(dirname(exported), { recursive: true })
  writeFileSync(exported, whole)
  observations.save(folder)
  expect(await diagnoseFolder(folder)).toMatchObject(verdict)
  expect(readFileSync(exported, 'utf8')).toBe(whole)
  rmSync(folder, { recursive: true })
})

const list = <T>(...items: object[]) => ({ items }) as T
const refusal = (pod: string, resourceVersion: string) => ({
  metadata: { resourceVersion },
  involvedObject: { name: 'kube-proxy' },
  message: `pods "${pod}" is forbidden: this cluster takes no pods on a Sunday`,
})
const unplaced = (message: string) => ({
  metadata: { name: 'coredns-a' },
  status: { conditions: [{ type: 'PodScheduled', reason: 'Unschedulable', message }] },
})

test("refusals of a workload's pods are counted until one is let in", () => {
  const events = list<EventList>(refusal('kube-proxy-b', '10'), refusal('kube-proxy-a', '9'))
  expect(refusalsIn(list(), events, new Map())).toEqual([
    expect.stringContaining('kube-proxy: refused 2 times: pods "kube-proxy-b"'),
  ])
  expect(refusalsIn(list({ metadata: { name: 'kube-proxy-c' } }), events, new Map())).toEqual([])
})

test("a lack of room is a refusal, but a starting node's taint is not", () => {
  const polls = new Map<string, number>()
  const poll = (message: string) => refusalsIn(list<PodList>(unplaced(message)), list(), polls)
  expect(poll('0/1 nodes are available: 1 Insufficient cpu.')).toEqual([expect.stringContaining('refused 1 times')])
  expect(poll('0/1 nodes are available: 1 Insufficient cpu.')).toEqual([expect.stringContaining('refused 2 times')])
  expect(poll('0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint.')).toEqual([])
})
