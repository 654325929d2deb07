import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stateFiles } from '../../../src/inspect/describe.ts'
import { withoutQuotedSpecs } from '../../../src/redact/quoted-specs.ts'
import { buildClusterState } from '../../../src/inspect/state.ts'
import { fixture, RUNNING, stateOf } from './states.ts'

// The name of a missing executable stays: it is the diagnosis.
const PRIVATE = /canary-(?!command)/

test('no env value, argument, probe, hook or annotation reaches the files', () => {
  expect(fixture('broken.json')).toMatch(/last-applied-configuration.*canary-env/)
  expect(Object.values(stateFiles(stateOf('broken'))).join()).not.toMatch(PRIVATE)
})

test('the files for people read like kubectl', () => {
  const files = stateFiles(stateOf('broken'))
  expect(files['nodes.txt']).toMatch(/^kind-worker +running +Ready +v1\.34\.3/m)
  expect(files['pods.txt']).toMatch(/^default +init-crasher +0\/1 +Init:Error +3 /m)
  expect(files['events.txt']).toMatch(/Warning +FailedScheduling +\d+ +pod default\/too-big +0\/2 nodes/)
  expect(files['unhealthy.txt']).toContain('Last state: terminated, OOMKilled, exit code 137')
})

test("the kubelet's log loses what it quotes of a spec, and keeps the error", () => {
  const log = fixture('broken-kubelet.log')
  expect(log).toMatch(PRIVATE)
  expect(withoutQuotedSpecs(log)).not.toMatch(PRIVATE)
  expect(withoutQuotedSpecs(log)).toContain('timeout 1s exceeded')
})

test.each([
  [
    'container &Container{Name:app,Image:web:1,Command:[sh -c a\n\tb],Args:[x],Env:[]EnvVar{EnvVar{Name:A,Value:b,},},TerminationMessagePath:/dev/termination-log,} start failed in pod web: ErrImagePull',
    'container &Container{Name:app,Image:web:1,***\n***,TerminationMessagePath:/dev/termination-log,} start failed in pod web: ErrImagePull',
  ],
  ['&Container{Name:app,Image:web,Command:[cut short\nnext line', '&Container{Name:app,Image:web,***\nnext line'],
  ['Liveness probe failed: command "check -p x" timed out', 'Liveness probe failed: command "***" timed out'],
  [
    'ExecSync for "id" with command [check -p x] and timeout 1 (s)',
    'ExecSync for "id" with command [***] and timeout 1 (s)',
  ],
  [
    'containers[0].env[1].value: Invalid value: "x y": must not',
    'containers[0].env[1].value: Invalid value: "***": must not',
  ],
  ["command 'jq' not found\nnext line", "command 'jq' not found\nnext line"],
  ['ERROR: command "docker run x" failed with error', 'ERROR: command "docker run x" failed with error'],
])('other wordings: %j', (text, expected) => {
  expect(withoutQuotedSpecs(text)).toBe(expected)
})

test('a huge cluster is bounded, and keeps its warnings', () => {
  const routine = Array.from({ length: 5000 }, () => ({ type: 'Normal', lastTimestamp: '2026' }))
  const items = [{ type: 'Warning', lastTimestamp: '2025', message: 'word '.repeat(9999) }, ...routine]
  const { events } = buildClusterState({ containers: RUNNING, events: { items } })
  expect(events).toHaveLength(2000)
  expect(events[0]?.message).toMatch(/^(word ){800,820}\[cut\]$/)
})

test('answers of any shape give a state', () => {
  const key = fc.constantFrom('metadata', 'spec', 'status', 'conditions', 'containers', 'name', 'message', 'state')
  const list = fc.oneof(fc.jsonValue(), fc.record({ items: fc.array(fc.anything({ key, maxDepth: 3 })) }))
  const property = fc.property(list, (answer) => {
    const raw = { containers: RUNNING, nodes: answer, pods: answer, events: answer, deployments: answer }
    expect(JSON.parse(stateFiles(buildClusterState(raw))['state.json']!).containers).toEqual(RUNNING)
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
