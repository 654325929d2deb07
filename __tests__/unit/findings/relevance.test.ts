// What probably caused the failure, and what was only noticed.
import { describe, expect, test } from '@jest/globals'
import { analyse } from '../../../src/findings/analyse.ts'
import { greenRunOf } from '../../../src/findings/compare/green-run.ts'
import { isIgnoreRule } from '../../../src/findings/ignore.ts'
import type { AnalysisInput } from '../../../src/model/finding.ts'
import type { TestResult } from '../../../src/model/job.ts'
import { renderCluster } from '../../../src/report/summary/cluster.ts'
import { runScript } from '../plan/scripts.ts'
import { condition, crashingPod, deleted, exited, object, ownedBy, pod, readyPod, service, up } from './objects.ts'
import { ago, type Raw, stamped, stateFrom, withLogs } from './states.ts'

const analysed = (raws: Raw[], input: Partial<AnalysisInput> = {}, logs: Record<string, string> = {}) =>
  analyse({ state: withLogs(stateFrom(raws), logs), ...input })
const ran = (outcome: TestResult['outcome'], start: number, end: number, rest: object = {}): TestResult => ({
  ...{ name: `${outcome} test`, outcome, start: ago(start), end: ago(end), ...rest },
})
const withTests = (...tests: TestResult[]) => ({ job: { steps: [], tests } })
const failedStep = (start: number) => ({ name: 'Lint', outcome: 'failed' as const, start: ago(start), end: ago(1) })

/** It crashed 101 s ago. */
const crasher = pod('web', { state: exited(1, 'Error', 100) })
const goneCrasher = deleted(crasher, 90)
const autoscaler = object('autoscaling/HorizontalPodAutoscaler', 'web', {
  status: {
    conditions: [condition('ScalingActive', 'False', 'FailedGetResourceMetric', 'no resource metrics API', 9)],
  },
})
const balancer = [readyPod('front'), service('front', 'front', { type: 'LoadBalancer' })]

describe('a finding is background', () => {
  test.each([
    ['ended before', goneCrasher, withTests(ran('failed', 60, 10))],
    ['ended before', goneCrasher, { job: { steps: [failedStep(60)], tests: [] } }],
    ['during a test that passed', goneCrasher, withTests(ran('failed', 200, 120), ran('passed', 110, 80))],
    [
      'ended before',
      [pod('bad-login', { state: exited(2, 'Error', 100) }, { spec: { restartPolicy: 'Never' } })],
      withTests(ran('failed', 60, 10)),
    ],
    [
      'began after',
      goneCrasher,
      withTests(
        { name: 'first', outcome: 'failed', notBefore: ago(200), durationMs: 10_000 },
        { name: 'second', outcome: 'passed', notBefore: ago(190), durationMs: 180_000 },
      ),
    ],
    ['began after', [crasher], withTests(ran('failed', 200, 150))],
    [
      'namespace',
      [crasher],
      withTests(ran('failed', 200, 10, { namespace: 'a' }), ran('passed', 200, 10, { namespace: 'shop' })),
    ],
    ['every test passed', [crasher], { job: { steps: [failedStep(20)], tests: [ran('passed', 60, 30)] } }],
    ['every test passed', [autoscaler], { job: { steps: [failedStep(20)], tests: [ran('passed', 60, 30)] } }],
    ['no failed test names it', balancer, withTests(ran('passed', 60, 30), ran('failed', 30, 10))],
  ])('on evidence: %s', (because, raws, input) => {
    expect(analysed(raws, input)).toMatchObject({
      headline: 'Nothing in the cluster explains the failure.',
      findings: [{ relevance: 'background', backgroundBecause: expect.stringContaining(because) }],
    })
  })

  test.each([
    ['nothing is known of the job', goneCrasher, {}],
    ['it held during the failed test', goneCrasher, withTests(ran('passed', 110, 80), ran('failed', 95, 10))],
    [
      'a test that passed set it off, but it lasted',
      [crasher],
      withTests(ran('passed', 110, 80), ran('failed', 60, 10)),
    ],
    ['the tests had passed before it began', [crasher], withTests(ran('passed', 200, 150))],
    ["the tests' times are not known", [crasher], withTests({ name: 'unit', outcome: 'passed' })],
    [
      'the failed test names it',
      balancer,
      withTests(ran('passed', 60, 30), ran('failed', 30, 10, { message: 'front has no address' })),
    ],
  ])('not where %s', (_, raws, input) => {
    expect(analysed(raws, input).findings).toMatchObject([{ relevance: 'likely' }])
  })
})

describe('a Service behind a policy, whose client logs nothing,', () => {
  const from = (peer: object) => [{ from: [peer] }]
  const labelled = (app: string) => from({ podSelector: { matchLabels: { app } } })
  const guarded = (ingress: object[], clients = [readyPod('api')]) => [
    ...[...clients, readyPod('cache'), service('cache')],
    object('networking.k8s.io/NetworkPolicy', 'guard', {
      spec: { podSelector: { matchLabels: { app: 'cache' } }, ingress },
    }),
  ]
  const hung = withTests(ran('failed', 20, 10, { gotNoAnswer: true }))

  test.each([
    ['admits a label that no pod has', labelled('backend')],
    ['denies all', []],
  ])('is reported if a test got no answer, and the policy %s', (_, ingress) => {
    expect(analysed(guarded(ingress), hung).findings).toMatchObject([
      { problem: 'isolated-service', relevance: 'likely', message: expect.stringMatching(/`guard`.*`cache`/) },
    ])
  })

  test('has the test pod that got no answer beneath it', () => {
    const smoke = pod('smoke', { state: exited(1) }, { spec: { restartPolicy: 'Never' }, status: { phase: 'Failed' } })
    const logs = { smoke: stamped('FAILED test_cart.py::test_adds - TimeoutError: timed out', 5) }
    expect(analysed([smoke, service('api'), ...guarded(labelled('backend'))], {}, logs).findings).toMatchObject([
      { problem: 'isolated-service', affected: [expect.stringContaining('smoke')] },
    ])
  })

  test.each([
    ['a pod is admitted', guarded(labelled('api')), hung],
    ['a range of addresses is admitted', guarded(from({ ipBlock: { cidr: '172.18.0.0/16' } })), hung],
    ['it is for another namespace', guarded(from({ namespaceSelector: { matchLabels: { metrics: 'on' } } })), hung],
    ['it can only be called from outside', guarded([], []), hung],
    ['a slow test failed otherwise', guarded([]), withTests(ran('failed', 60, 10, { durationMs: 50_000 }))],
    ['only a step failed', guarded([]), { job: { steps: [failedStep(60)], tests: [] } }],
    ['nothing is known of the job', guarded([]), {}],
  ])('is not reported if %s', (_, raws, input) => {
    expect(analysed(raws, input).findings).toEqual([])
  })
})

test.each([
  ['until its database was up', 'dial tcp 10.96.7.7:5432: connect: connection refused', 190, {}, 'background'],
  ['for a call that was cut off', 'read ECONNRESET', 190, {}, 'likely'],
  ['of a bug', 'nil map', 190, {}, 'likely'],
  ['for a refused call, long after its start', 'connection refused', 60, {}, 'likely'],
  ['during the failed test', 'connection refused', 190, withTests(ran('failed', 200, 185)), 'likely'],
])('a container that exited %s, and runs again', (_, reason, seconds, input, relevance) => {
  const api = pod('api', {
    ready: true,
    state: up(seconds - 9),
    lastState: exited(2, 'Error', seconds),
    restartCount: 1,
  })
  const { findings } = analysed([api], input, { api: stamped(`panic: ${reason}\nbye`, seconds) })
  expect(findings.find(({ problem }) => problem === 'crashed')).toMatchObject({ relevance })
})

test('an error that was logged once is not said to have ended', () => {
  const analysis = analysed([readyPod('api')], withTests(ran('failed', 60, 10)), { api: stamped('ERROR no price', 30) })
  expect(renderCluster(analysis, {})).toMatch(/^### Error in the log: `pod shop.api`$/m)
})

describe('the last green run', () => {
  function run(suffix: string, ...more: Raw[]) {
    const owner = { ...ownedBy('ReplicaSet', `worker-${suffix}`), labels: { 'pod-template-hash': suffix } }
    const name = `worker-${suffix}-x2k9p`
    return { raws: [crashingPod(name, { metadata: owner }), readyPod('api'), ...more], name }
  }
  const before = run('5b7bb897c8')
  const passing = analysed(
    before.raws,
    {},
    { [before.name]: 'FATAL job 17 failed', api: stamped('ERROR no mailbox', 190, 100, 5) },
  )
  const green = greenRunOf(passing, {})

  test('has no text of a log', () => {
    expect(JSON.stringify(green)).not.toMatch(/mailbox|failed/)
  })

  test('makes what it had too background, whatever the random names, and the rest new', () => {
    const now = run('77d4f6c9d', crashingPod('db'))
    const logs = { [now.name]: 'FATAL job 52 failed', api: stamped('ERROR no mailbox', 190, 100, 5) }
    expect(analysed(now.raws, { green }, logs).findings).toMatchObject([
      { object: 'pod shop/db', relevance: 'likely', isNew: true },
      { ref: { workload: 'deployment shop/worker' }, backgroundBecause: 'the last green run had it too', isNew: false },
    ])
  })

  test('shows that an error which looks like noise is new, and that a crash has another reason', () => {
    const logs = { [before.name]: 'FATAL no queue', api: stamped('ERROR no price', 190, 100, 5) }
    expect(analysed(before.raws, { green }, logs).findings).toMatchObject([
      { problem: 'crash-loop', isNew: true },
      { problem: 'logged-error', isNew: true },
    ])
  })
})

describe('ignore_findings', () => {
  test.each([
    ['no-load-balancer', ['pod shop/web']],
    ['pod shop/w*', ['service shop/front']],
    ['Service/front', ['pod shop/web']],
    ['shop/*', []],
    ['crash-loop shop/*', ['service shop/front']],
    ['crash-loop pod other/*', ['pod shop/web', 'service shop/front']],
  ])('%s', (line, objects) => {
    const { findings, checked } = analysed([crasher, ...balancer], { ignore: [line] })
    expect(isIgnoreRule(line)).toBe(true)
    expect(findings.map(({ object }) => object)).toEqual(objects)
    expect(checked.join().includes('`ignore_findings` left out')).toBe(objects.length < 2)
  })

  test.each(['no-loadbalancer', 'crash-lop shop/web', 'crash-loop, not-ready'])('%s is refused', (line) => {
    expect(isIgnoreRule(line)).toBe(false)
  })
})

test('the summary opens with what failed, then has the likely causes, and folds the rest', () => {
  const tests = [ran('failed', 60, 10, { message: 'expected 200' })]
  const job = { steps: [failedStep(60)], tests, stepsForbidden: true as const }
  const summary = renderCluster(analysed([crashingPod('db'), ...goneCrasher], { job }), {})
  const parts = [
    '1 problem that may explain',
    '`Lint`',
    'expected 200',
    'pod shop/db',
    '<details>',
    'pod shop/web',
    '</details>',
    '`actions: read`',
  ]
  const positions = parts.map((part) => summary.indexOf(part))
  expect(positions).not.toContain(-1)
  expect(positions).toEqual(positions.toSorted((a, b) => a - b))
})

test("the docs' table of problems is current", async () => {
  expect(await runScript('findings-page.ts', ['--check'])).toEqual({ failed: false, output: '' })
})
