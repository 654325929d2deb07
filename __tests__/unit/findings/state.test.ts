import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stateFiles } from '../../../src/findings/files.ts'
import { logsWanted } from '../../../src/findings/logs/wanted.ts'
import type { ClusterState } from '../../../src/model/cluster-state.ts'
import { withoutQuotedSpecs } from '../../../src/redact/quoted-specs.ts'
import { crashingPod, object, readyPod } from './objects.ts'
import { ago, fixture, judge, stateFrom, stateOf } from './states.ts'

const filesOf = (state: ClusterState) => stateFiles(judge(state))

// The name of a missing executable stays: it is the diagnosis.
const PRIVATE = /canary-(?!command)/

test('no env value, argument, probe, hook or annotation reaches the files', () => {
  expect(fixture('states/broken.json')).toMatch(/last-applied-configuration.*canary-env/)
  expect(Object.values(filesOf(stateOf('broken'))).join()).not.toMatch(PRIVATE)
})

test('the files for people read like kubectl', () => {
  const files = filesOf(stateOf('broken'))
  expect(files['nodes.txt']).toMatch(/^kind-worker +running +Ready +v1\.34\.3/m)
  expect(files['pods.txt']).toMatch(/^default +init-crasher +0\/1 +Init:Error +3 /m)
  expect(files['events.txt']).toMatch(/Warning +FailedScheduling +\d+ +pod default\/too-big +0\/2 nodes/)
  expect(files['unhealthy.txt']).toMatch(/Run \d: from .*, OOMKilled, exit code 137/)
  expect(files['objects.txt']).toMatch(
    /^Deployment.apps +default +web +0.3 ready; Available=False MinimumReplicasUnavailable/m,
  )
})

test("the kubelet's log loses what it quotes of a spec, and keeps the error", () => {
  const log = fixture('states/broken-kubelet.log')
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

test('of Secrets, ConfigMaps and custom resources, no value is kept', () => {
  const env = [{ name: 'A', value: 'canary-env' }]
  const spec = {
    userName: 'canary-user',
    secret: 'canary-plain',
    env: { secretName: 'canary-map' },
    pods: { env, args: ['canary-argument'] },
  }
  const state = stateFrom([
    object('Secret', 'database', { data: { url: 'canary-data' }, metadata: { annotations: { a: 'canary-note' } } }),
    object('ConfigMap', 'settings', { data: { secretName: 'canary-data' } }),
    object('example.io/Queue', 'orders', { spec, status: { url: 'canary-status' } }),
  ])
  expect(Object.values(filesOf(state)).join()).not.toContain('canary')
  expect(state.objects[0]?.parts).toEqual(['url'])
})

test('a huge cluster is bounded, and keeps its warnings', () => {
  const routine = Array.from({ length: 9000 }, () => ({ kind: 'Event', type: 'Normal', lastTimestamp: ago(1) }))
  const { events } = stateFrom([
    { kind: 'Event', type: 'Warning', lastTimestamp: ago(9), message: 'word '.repeat(9999) },
    ...routine,
  ])
  expect(events).toHaveLength(8000)
  expect(events[0]?.message).toMatch(/^(word ){400,410}\[cut\]$/)
})

test('the logs to read are bounded, and those of crashes come first', () => {
  const wanted = logsWanted(
    stateFrom([...Array.from({ length: 400 }, (_, n) => readyPod(`web-${n}`)), crashingPod('last')]),
  )
  expect(wanted).toHaveLength(300)
  expect(wanted[0]).toMatchObject({ pod: { name: 'last' }, run: { number: 3 } })
})

test('a custom resource of any shape is judged, and the stored state gives the same findings', () => {
  const names =
    'conditions type status reason message phase health name kind secretRef secretName selector matchLabels port observedGeneration'
  const anything = fc.anything({ key: fc.constantFrom(...names.split(' ')), maxDepth: 4 })
  const property = fc.property(anything, anything, (spec, status) => {
    const state = stateFrom([JSON.parse(JSON.stringify({ ...object('example.io/Queue', 'orders'), spec, status }))])
    expect(judge(JSON.parse(filesOf(state)['state.json']!))).toEqual(judge(state))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
