import { describe, expect, test } from '@jest/globals'
import { describeCluster, findProblems } from '../../../src/inspect/problems.ts'
import { type ClusterState, logsWanted, withLogs } from '../../../src/inspect/state.ts'
import { recorded, RUNNING, stateOf } from './states.ts'

const problemsOf = (state: ClusterState): string[] => findProblems(state).map(({ problem }) => problem)
const ago = (seconds: number): string =>
  new Date(Date.parse(recorded('healthy').collectedAt!) - seconds * 1000).toISOString()

describe('recorded clusters', () => {
  test('a healthy cluster has no problem', () => {
    expect(findProblems(stateOf('healthy'))).toEqual([])
    expect(describeCluster(stateOf('healthy'))).toBe('The cluster is healthy: 2 nodes, 10 pods.')
  })

  test('nor has one that is still starting', () => {
    expect(findProblems(stateOf('starting'))).toEqual([])
    expect(describeCluster(stateOf('starting'))).toContain('6 not ready yet')
  })

  const broken = stateOf('broken')
  test.each([
    ['pod default/never-loaded', 'image-not-loaded', /`my-app:dev` to `load_images`/],
    ['deployment default/web (3 pods)', 'image-not-loaded', /failed to resolve reference[^]*load_images/],
    ['pod default/crasher', 'crash-loop', /code 3 \(3 restarts\)/],
    ['pod default/init-crasher', 'crash-loop', /Init container `migrate`/],
    ['pod default/slow-probe', 'crash-loop', /Liveness probe failed/],
    ['pod default/bad-hook', 'crash-loop', /postStart/],
    ['pod default/hungry', 'oom-killed', /24Mi/],
    ['pod default/too-big', 'unschedulable', /Insufficient cpu[^]*resources.requests/],
    ['pod default/no-secret', 'container-config', /secret "database" not found/],
    ['pod default/no-binary', 'container-start', /no such file/],
    ['pod default/no-volume', 'mount-failed', /configmap "settings" not found/],
    ['pod default/unready', 'not-ready', /connection refused/],
    ['pod default/smoke-wnmkc', 'pod-failed', /code 2/],
    ['deployment default/no-account', 'pods-not-created', /serviceaccount "missing" not found/],
  ])('%s: %s', (object, problem, text) => {
    const findings = findProblems(broken).filter((finding) => finding.object === object)
    expect(findings.map((finding) => finding.problem)).toEqual([problem])
    expect(`${findings[0]?.detail} ${findings[0]?.fix}`).toMatch(text)
  })

  test('nothing else is reported, and symptoms come last', () => {
    expect(describeCluster(broken)).toBe('The cluster has 14 problems.')
    expect(problemsOf(broken).slice(-3)).toEqual(['crash-loop', 'pod-failed', 'not-ready'])
  })

  test('the stored state gives the same findings', () => {
    expect(findProblems(JSON.parse(JSON.stringify(broken)))).toEqual(findProblems(broken))
  })

  test('the logs that are asked for end up in the finding', () => {
    const wanted = logsWanted(broken)
    expect(wanted).toContainEqual({ namespace: 'default', pod: 'crasher', container: 'app', previous: false })
    expect(wanted).toContainEqual({ namespace: 'default', pod: 'slow-probe', container: 'app', previous: true })
    expect(wanted.map(({ pod }) => pod)).not.toContain('never-loaded')

    const logs = wanted.map((log) => ({ ...log, text: `${'noise\n'.repeat(50)}${log.pod} gave up\n` }))
    const finding = findProblems(withLogs(broken, logs)).find(({ object }) => object === 'pod default/crasher')
    expect(finding?.lastLines).toHaveLength(15)
    expect(finding?.lastLines.at(-1)).toBe('crasher gave up')
  })
})

describe('nodes and the API server', () => {
  const killed = [RUNNING[0]!, { name: 'kind-worker', status: 'exited', exitCode: 137 }]

  test('a dead node is reported once and first, and no log is asked of it', () => {
    const state = stateOf('broken', { ...recorded('node-died'), containers: killed })
    expect(findProblems(state)[0]).toMatchObject({ problem: 'node-died', detail: expect.stringContaining('137') })
    expect(problemsOf(state)).not.toContain('node-not-ready')
    expect(logsWanted(state)).toEqual([])
  })

  test('a node whose kubelet stopped is not ready', () => {
    expect(findProblems(stateOf('node-died'))).toMatchObject([
      { problem: 'node-not-ready', object: 'node kind-worker' },
    ])
  })

  test('a node that stays without a pod network is named, and not the pods that wait for it', () => {
    const message = 'container runtime network not ready: reason:NetworkPluginNotReady'
    const node = { metadata: { name: 'a', creationTimestamp: ago(90) } }
    const nodes = { items: [{ ...node, status: { conditions: [{ type: 'Ready', status: 'False', message }] } }] }
    const findings = findProblems(stateOf('starting', { nodes, collectedAt: ago(0) }))
    expect(findings).toMatchObject([{ problem: 'node-not-ready', fix: expect.stringContaining('disableDefaultCNI') }])
  })

  test('disk pressure', () => {
    const nodes = { items: [{ status: { conditions: [{ type: 'DiskPressure', status: 'True' }] } }] }
    expect(problemsOf(stateOf('healthy', { nodes }))).toEqual(['node-pressure'])
  })

  test('a dead API server', () => {
    const containers = [{ name: 'kind-control-plane', status: 'exited', oomKilled: true }]
    const state = stateOf('node-died', { containers, nodes: undefined, apiError: 'connection refused' })
    expect(problemsOf(state)).toEqual(['node-died', 'api-server-down'])
    expect(findProblems(state)[0]?.detail).toContain('lack of memory')
    expect(describeCluster(state)).toContain('not answering')
  })

  test('a deleted cluster', () => {
    const state = stateOf('node-died', { containers: [], nodes: undefined, apiError: 'connection refused' })
    expect(findProblems(state)).toEqual([])
    expect(describeCluster(state)).toContain('already deleted')
  })
})

describe('pods at other moments', () => {
  function pod(status: object, { metadata = {}, restartPolicy = 'Always' } = {}): object {
    return {
      metadata: { namespace: 'default', name: 'web', uid: 'new', creationTimestamp: ago(5), ...metadata },
      spec: { restartPolicy, containers: [{ name: 'app', image: 'web' }] },
      status: { phase: 'Running', ...status },
    }
  }
  const container = (state: object, lastState: object = {}, restartCount = 0): object => ({
    containerStatuses: [{ name: 'app', state, lastState, restartCount }],
  })
  const exited = (exitCode: number, reason = 'Error'): object => ({ terminated: { exitCode, reason } })
  const up = (seconds: number): object => ({ running: { startedAt: ago(seconds) } })
  const among = (pods: object[], events: object[] = []): string[] =>
    problemsOf(stateOf('healthy', { pods: { items: pods }, events: { items: events } }))

  test.each([
    ['caught while briefly running', pod(container(up(2), exited(1), 3)), ['crash-loop']],
    ['caught at its first exit', pod(container(exited(1))), ['crash-loop']],
    ['a command that keeps finishing', pod(container(exited(0), exited(0), 2)), ['crash-loop']],
    ['restarted once', pod(container(up(2), exited(1), 1)), []],
    ['recovered long ago', pod(container(up(600), exited(1), 3)), []],
    ['restarted after an OOM kill', pod(container(up(600), exited(137, 'OOMKilled'), 1)), ['oom-killed']],
    ['being deleted', pod(container(exited(143)), { metadata: { deletionTimestamp: ago(1) } }), []],
    ['evicted', pod({ phase: 'Failed', reason: 'Evicted', ...container(exited(137)) }), ['evicted']],
    ['a bad image name', pod(container({ waiting: { reason: 'InvalidImageName' } })), ['image-name-invalid']],
  ])('%s', (_, subject, problems) => {
    expect(among([subject])).toEqual(problems)
  })

  test('a job that passed on its second try', () => {
    const ownerReferences = [{ kind: 'Job', name: 'smoke', controller: true }]
    const job = { restartPolicy: 'Never', metadata: { ownerReferences } }
    const failed = pod({ phase: 'Failed', ...container(exited(1)) }, job)
    expect(among([failed])).toEqual(['pod-failed'])
    expect(among([failed, pod({ phase: 'Succeeded' }, job)])).toEqual([])
  })

  test('a mount counts once it keeps failing for this very pod', () => {
    const pending = pod({ phase: 'Pending' })
    const failure = (uid: string, count: number): object => ({ reason: 'FailedMount', count, involvedObject: { uid } })
    expect(among([pending], [failure('new', 1)])).toEqual([])
    expect(among([pending], [failure('old', 9)])).toEqual([])
    expect(among([pending], [failure('new', 5)])).toEqual(['mount-failed'])
  })

  test('a stateful set that cannot create pods, until it can', () => {
    const involvedObject = { kind: 'StatefulSet', namespace: 'default', name: 'db' }
    const failure = { reason: 'FailedCreate', involvedObject, lastTimestamp: ago(20) }
    expect(among([], [failure])).toEqual(['pods-not-created'])
    expect(among([], [failure, { reason: 'SuccessfulCreate', involvedObject, lastTimestamp: ago(10) }])).toEqual([])
  })

  test('the number of logs to fetch is bounded', () => {
    const items = Array.from({ length: 50 }, (_, n) => pod(container(exited(1)), { metadata: { name: `web-${n}` } }))
    expect(logsWanted(stateOf('healthy', { pods: { items } }))).toHaveLength(10)
  })
})
