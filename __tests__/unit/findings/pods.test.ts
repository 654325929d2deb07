import { describe, expect, test } from '@jest/globals'
import {
  condition,
  crashingPod,
  deleted,
  event,
  exited,
  object,
  ownedBy,
  pod,
  readyPod,
  up,
  waiting,
} from './objects.ts'
import { ago, findingsOf, firstSentence, judge, type Raw, recorded, RUNNING, stateOf } from './states.ts'

const problemsOf = (...raws: Raw[]): string[] => findingsOf(raws).map(({ problem }) => problem)

describe('recorded clusters', () => {
  test('an ordinary cluster gives no finding, and is not called healthy', () => {
    const { headline, checked, findings } = judge(stateOf('healthy'))
    expect(findings).toEqual([])
    expect(headline).toBe('Nothing was found in the cluster.')
    expect(checked[0]).toMatch(/^Checked: 2 nodes, 10 pods/)
  })

  test('nor does one that is still starting', () => {
    expect(judge(stateOf('starting'))).toMatchObject({
      findings: [],
      checked: [expect.stringContaining('6 not ready'), expect.anything()],
    })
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
    const findings = judge(broken).findings.filter((finding) => finding.object === object)
    expect(findings.map((finding) => finding.problem)).toEqual([problem])
    expect(`${findings[0]?.detail} ${findings[0]?.fix}`).toMatch(text)
  })

  test('nothing else is reported, and symptoms come last', () => {
    const { headline, findings } = judge(broken)
    expect(headline).toBe('The cluster has 14 problems.')
    expect(findings.at(-1)?.problem).toBe('not-ready')
  })
})

describe('nodes and the API server', () => {
  const node = (...conditions: object[]): Raw => object('Node', 'kind-worker', { status: { conditions } })

  test('a dead node is reported once and first', () => {
    const containers = [RUNNING[0]!, { name: 'kind-worker', status: 'exited', exitCode: 137 }]
    const findings = findingsOf([...recorded('broken'), ...recorded('node-died')], { containers })
    expect(findings[0]).toMatchObject({ problem: 'node-died', detail: expect.stringContaining('137') })
    expect(findings.map(({ problem }) => problem)).not.toContain('node-not-ready')
  })

  test('a node whose kubelet stopped is not ready', () => {
    expect(judge(stateOf('node-died')).findings).toMatchObject([
      { problem: 'node-not-ready', object: 'node kind-worker' },
    ])
  })

  test('a node without a pod network has the pods that wait for it beneath it', () => {
    const pending = pod('web', {}, { spec: { nodeName: undefined }, status: { phase: 'Pending' } })
    expect(findingsOf([node(condition('Ready', 'False', '', 'reason:NetworkPluginNotReady')), pending])).toMatchObject([
      {
        problem: 'node-not-ready',
        fix: expect.stringContaining('disableDefaultCNI'),
        affected: [expect.stringMatching(/^pod shop.web/)],
      },
    ])
  })

  test('pressure has the pods that it evicted beneath it', () => {
    const evicted = pod(
      'web',
      {},
      { status: { phase: 'Failed', reason: 'Evicted', message: 'The node was low on resource' } },
    )
    expect(problemsOf(node(condition('DiskPressure', 'True')), evicted)).toEqual(['node-pressure'])
  })

  test('a node that was not ready for a while', () => {
    const ready = node(condition('Ready', 'True'))
    const findings = findingsOf([ready, event(ready, 'NodeNotReady', '', { type: 'Normal', seconds: 220 })])
    expect(findings).toMatchObject([{ problem: 'node-not-ready', since: ago(220), until: ago(200) }])
  })

  test('a dead API server', () => {
    const containers = [{ name: 'kind-control-plane', status: 'exited', oomKilled: true }]
    const findings = findingsOf([], { containers, apiError: 'connection refused' })
    expect(findings).toMatchObject([
      { problem: 'node-died', detail: expect.stringContaining('lack of memory') },
      { problem: 'api-server-down' },
    ])
  })

  test('a deleted cluster is judged as it was last seen', () => {
    const late = { containers: [], endedAt: ago(290) }
    expect(findingsOf([crashingPod('web'), pod('starting', { state: up(295) })], late)).toMatchObject([
      { object: 'pod shop/web' },
    ])
  })
})

describe('pods at other moments', () => {
  const restarted = (seconds: number, lastState: object, restartCount: number) => ({
    ready: true,
    state: up(seconds),
    lastState,
    restartCount,
  })
  const pending = (spec: object): Raw => pod('web', {}, { spec, status: { phase: 'Pending' } })

  test.each([
    ['caught while briefly running', pod('web', restarted(2, exited(1), 3)), ['crash-loop']],
    ['caught at its first exit', pod('web', { state: exited(1) }), ['crash-loop']],
    [
      'a command that keeps finishing',
      pod('web', { state: exited(0), lastState: exited(0), restartCount: 2 }),
      ['crash-loop'],
    ],
    ['crashed once, and runs', pod('web', restarted(200, exited(1), 1)), ['crashed']],
    ['restarted with its node', pod('web', restarted(200, exited(255, 'Unknown'), 1)), []],
    ['restarted after an OOM kill', pod('web', restarted(200, exited(137, 'OOMKilled'), 1)), ['oom-killed']],
    ['being deleted', pod('web', { state: exited(143, 'Error', 0) }, { metadata: { deletionTimestamp: ago(1) } }), []],
    ['evicted', pod('web', { state: exited(137) }, { status: { phase: 'Failed', reason: 'Evicted' } }), ['evicted']],
    ['a bad image name', pod('web', { state: waiting('InvalidImageName') }), ['image-name-invalid']],
    ['just started', pod('web', { state: up(5) }), []],
    ['never ready, with no word of why', pod('web', { state: up(100) }), ['not-ready']],
    ['never created', pending({}), ['waiting']],
  ])('%s', (_, subject, problems) => {
    expect(problemsOf(subject)).toEqual(problems)
  })

  test('a kill from outside is not blamed on the last error in the log', () => {
    const [finding] = findingsOf([pod('web', restarted(200, exited(137), 1))], {}, { web: 'ERROR stream closed' })
    expect(finding?.detail).toMatch(/SIGKILL(?!.*stream closed)/)
  })

  test('a crash before the job had the cluster does not count', () => {
    expect(findingsOf([pod('web', restarted(200, exited(1, 'Error', 201), 1))], { startedAt: ago(190) })).toEqual([])
  })

  test('a job that passed on its second try', () => {
    const inJob = { spec: { restartPolicy: 'Never' }, metadata: ownedBy('Job', 'smoke') }
    const failed = pod('first', { state: exited(1) }, { ...inJob, status: { phase: 'Failed' } })
    expect(problemsOf(failed)).toEqual(['pod-failed'])
    expect(problemsOf(failed, pod('second', {}, { ...inJob, status: { phase: 'Succeeded' } }))).toEqual([])
    expect(
      problemsOf(failed, object('batch/Job', 'smoke', { status: { conditions: [condition('Complete', 'True')] } })),
    ).toEqual([])
  })

  test('a mount counts once it keeps failing for this very pod', () => {
    const young = (uid: string): Raw =>
      pod('web', {}, { metadata: { uid, creationTimestamp: ago(5) }, status: { phase: 'Pending' } })
    expect(problemsOf(young('new'), event(young('new'), 'FailedMount', ''))).toEqual([])
    expect(problemsOf(young('new'), event(young('old'), 'FailedMount', '', { count: 9 }))).toEqual([])
    expect(problemsOf(young('new'), event(young('new'), 'FailedMount', '', { count: 5 }))).toEqual(['mount-failed'])
  })

  test('a stateful set that cannot create pods, until it can', () => {
    const set = object('apps/StatefulSet', 'db', { metadata: { creationTimestamp: ago(15) } })
    const failure = event(set, 'FailedCreate', 'exceeded quota: small', { seconds: 12 })
    expect(findingsOf([set, failure])).toMatchObject([
      { problem: 'pods-not-created', fix: expect.stringContaining('ResourceQuota') },
    ])
    expect(problemsOf(set, failure, event(set, 'SuccessfulCreate', '', { type: 'Normal' }))).toEqual([])
  })
})

describe('pods that are gone', () => {
  const killed = { status: { phase: 'Failed', containerStatuses: [{ name: 'app', state: exited(137, 'Error', 9) }] } }

  test('one that ran well until it was deleted gives nothing', () => {
    expect(findingsOf(deleted(readyPod('web'), 10, killed))).toEqual([])
  })

  test('one that crashed is marked as gone, with its line', () => {
    const [finding] = findingsOf(deleted(crashingPod('web'), 3), {}, { web: 'Error: no database' })
    expect(finding).toMatchObject({
      problem: 'crash-loop',
      gone: true,
      until: ago(3),
      evidence: [{ file: 'web.log', line: 1 }],
    })
    expect(firstSentence(finding!)).toContain('Error: no database')
  })

  test.each(['Always', 'Never'])('one that its probe killed says so, with the restart policy %s', (restartPolicy) => {
    const web = pod('web', { state: exited(137) }, { spec: { restartPolicy } })
    const involvedObject = { kind: 'Pod', ...(web.metadata as object), fieldPath: 'spec.containers{app}' }
    const events = [
      event(web, 'Unhealthy', 'Liveness probe failed: connection refused', { involvedObject, seconds: 9 }),
      event(
        web,
        'Killing',
        restartPolicy === 'Never' ? 'Stopping container app' : 'Container app failed liveness probe',
        { involvedObject, seconds: 9, type: 'Normal' },
      ),
    ]
    const [finding] = findingsOf([...deleted(web, 3), ...events])
    expect(firstSentence(finding!)).toMatch(/killed by its probe.*connection refused/)
  })

  test('a crash in the second of the deletion counts, if it repeats an earlier one', () => {
    const failing = (state: object, restartCount: number) => pod('web', { state, restartCount })
    const last = { status: failing(exited(1, 'Error', 3), 2).status as object }
    const versions = [failing(exited(1, 'Error', 20), 0), ...deleted(failing(exited(128, 'StartError', 9), 1), 3, last)]
    expect(findingsOf(versions, {}, { web: 'FATAL: no queue' }).map(firstSentence)).toEqual([
      expect.stringContaining('`no queue`'),
    ])
  })

  test('what was there at the end comes first, then what went last', () => {
    const findings = findingsOf([
      ...deleted(crashingPod('early'), 200),
      ...deleted(crashingPod('late'), 3),
      pod('slow', { state: up(100) }),
    ])
    expect(findings.map(({ object }) => object)).toEqual(['pod shop/slow', 'pod shop/late', 'pod shop/early'])
  })
})

describe('a pull that fails', () => {
  const holding = (...images: string[]) => ({ containers: [{ ...RUNNING[1]!, images }] })
  const pulling = (image: string, answer: string, imagePullPolicy = 'Always'): Raw =>
    pod(
      'web',
      { state: waiting('ErrImagePull', `failed to pull and unpack image "${image}": ${answer}`) },
      { image: { image, imagePullPolicy } },
    )
  const REFUSED = 'pull access denied, repository does not exist or may require authorization'

  test("Kubernetes' own image of the same last name is not what was meant", () => {
    const withdrawn = pulling('bitnami/etcd:3.5.9', 'rpc error: code = NotFound')
    expect(findingsOf([withdrawn], holding('registry.k8s.io/etcd:3.6.4-0'))).toMatchObject([{ title: 'No such tag' }])
  })

  test.each([
    [
      'HEAD https://registry-1.docker.io/v2/library/busybox/manifests/1.37.0: 429 Too Many Requests',
      /rate limit/,
      /docker_hub_mirror/,
    ],
    [
      'rpc error: code = NotFound desc = failed to resolve reference "busybox:1.37.0": not found',
      /no such tag/,
      /withdrawn/,
    ],
    ['no match for platform in manifest: not found', /CPU/, /architecture/],
    ['dial tcp: lookup registry-1.docker.io: no such host', /cannot be reached/, /DNS/],
    [REFUSED, /refuses/, /load_images.*imagePullSecret/],
    ['something new', /something new/, /load_images/],
  ])('%s', (answer, fact, fix) => {
    const [finding] = findingsOf([pulling('busybox:1.37.0', answer)])
    expect(firstSentence(finding!)).toMatch(fact)
    expect(finding).toMatchObject({ problem: 'image-not-loaded', fix: expect.stringMatching(fix) })
  })

  test("a full disk is the runner's, with its free space", () => {
    const runner = { samples: [{ at: ago(9), diskFree: 300 * 2 ** 20, diskTotal: 72 * 2 ** 30 }] }
    const findings = findingsOf(
      [pulling('big:1', 'failed to extract layer sha256:0a: write /x: no space left on device')],
      { runner },
    )
    expect(findings).toMatchObject([{ problem: 'disk-full', affected: [expect.stringContaining('big:1')] }])
    expect(firstSentence(findings[0]!)).toContain('300 MiB of 72.0 GiB free')
  })

  test.each([
    ['docker.io/library/app:pr-7', /`app:latest`.*`app:pr-7`/],
    ['localhost/app:latest', /`app:latest`.*`localhost.app:latest`/],
    ['docker.io/library/app:latest', /pull policy is Always/],
    ['docker.io/library/webapp:pr-7', /refuses/],
  ])('with %s on the node', (loaded, fact) => {
    expect(firstSentence(findingsOf([pulling('app:latest', REFUSED)], holding(loaded))[0]!)).toMatch(fact)
  })
})
