// The files of an artifact for a made-up job of any size: for the page's tests and its benchmark.
import type { ClusterState, PodState, Run } from '../../src/model/cluster-state.ts'
import type { Job } from '../../src/model/job.ts'

/** The job runs across midnight, and into a new year, at 300 s. */
const START = Date.parse('2026-12-31T23:55:00Z')
const NODE = 'kind-worker'

export const second = (n: number): string => new Date(START + n * 1000).toISOString()
export const podLog = ({ namespace, name, uid }: PodState, run: number): string =>
  `${NODE}/pods/${namespace}_${name}_${uid}/app/${run}.log`

function podOf(namespace: string, name: string, runs: Run[]): PodState {
  const ready = runs.at(-1)?.exitCode === undefined
  const waiting = ready ? undefined : { reason: 'CrashLoopBackOff', message: 'back-off 10s' }
  return {
    ...{ kind: 'Pod', group: '', namespace, name, uid: `uid-${name}`, createdAt: runs[0].startedAt, conditions: [] },
    ...{ phase: 'Running', workload: `pod ${namespace}/${name}`, node: NODE, restartPolicy: 'Always', ready },
    containers: [
      { name: 'app', image: 'app:1', pullPolicy: '', role: 'main', ready, restarts: runs.length - 1, waiting, runs },
    ],
  }
}

/** Its step `e2e` fails in the test `TestCheckout`, from 295 s to 325 s. `TestLogin` passes on a retry. */
function stepsAndTests(): Job {
  const during = (from: number, to: number): { start: string; end: string } => ({
    start: second(from),
    end: second(to),
  })
  return {
    steps: [
      { name: 'deploy', outcome: 'passed', ...during(0, 90) },
      { name: 'e2e', outcome: 'failed', ...during(90, 590) },
    ],
    tests: [
      ...[0, 1, 2, 3].map((n) => ({ name: `TestBrowse${n}`, outcome: 'passed' as const, ...during(130 + n, 131 + n) })),
      { name: 'TestLogin', outcome: 'flaky', ...during(140, 200) },
      { name: 'TestCheckout', outcome: 'failed', message: 'got 502, want 200', ...during(295, 325) },
    ],
  }
}

/**
 * It lasts 600 s. The first of every 20 pods is `shop/api-N`, which dies with `panic` at 120 s, restarts at 300 s and dies
 * again. The node has a Warning at 300 s. Each log has `lines` lines, and the panic is in the middle.
 */
export function busyJob({ pods: count = 3, lines = 9, panic = 'panic: the queue is closed' }): Record<string, string> {
  const files: Record<string, string> = {}
  const logOf = (from: number, middle?: string): string =>
    Array.from({ length: lines }, (_, n) => {
      const text = (n === lines >> 1 && middle) || `level=info msg="served request ${n}" path=/orders status=200`
      return `${second(from + (n * 20) / lines)} stdout F ${text}\n`
    }).join('')

  const pods = Array.from({ length: count }, (_, n) => {
    if (n % 20 > 0) {
      const pod = podOf(`team-${n % 10}`, `web-${n}`, [{ number: 0, startedAt: second(n % 500) }])
      files[podLog(pod, 0)] = logOf(n % 500)
      return pod
    }
    const crashes = [100, 300].map((from, number): Run => {
      return { number, startedAt: second(from), finishedAt: second(from + 20), exitCode: 2, reason: 'Error' }
    })
    const pod = podOf('shop', `api-${n}`, crashes)
    for (const run of crashes) {
      const file = podLog(pod, run.number)
      files[file] = logOf(run.number * 200 + 100, panic)
      run.log = { file, lastLines: [panic], explanation: { line: (lines >> 1) + 1, text: panic, excerpt: [panic] } }
    }
    return pod
  })
  const warning = { type: 'Warning', count: 1, firstSeen: second(300), lastSeen: second(300), container: '' }
  const ready = { type: 'Ready', status: 'True', reason: '', message: '', since: second(0) }
  const state: ClusterState = {
    collectedAt: second(600),
    containers: [{ name: NODE, status: 'running' }],
    recording: { fate: 'complete' },
    kinds: [],
    objects: [
      { kind: 'Node', group: '', namespace: '', name: NODE, uid: 'node', createdAt: second(0), conditions: [ready] },
    ],
    pods,
    events: [
      {
        ...warning,
        id: 'oom',
        reason: 'SystemOOM',
        message: 'victim: app',
        object: `node ${NODE}`,
        namespace: '',
        uid: '',
      },
      {
        ...warning,
        id: 'stop',
        type: 'Normal',
        reason: 'Killing',
        message: 'Stopping container app',
        object: 'pod team-1/web-1',
        namespace: 'team-1',
        uid: 'uid-web-1',
      },
      ...pods
        .filter((pod) => !pod.ready)
        .map(({ uid, namespace, workload: object }) => {
          return { ...warning, id: uid, reason: 'BackOff', message: panic, object, namespace, uid }
        }),
    ],
    sightings: [],
    runner: { samples: [] },
  }
  const kubelet = [
    ['Dec 31 23:59:58', 'starting'],
    ['Dec 31 23:59:59', 'syncing pod="shop/api-0"'],
    ['Jan  1 00:00:00', 'out of memory'],
    ['Jan  1 00:00:02', 'syncing pod="team-1/web-1"'],
  ]
  return {
    ...files,
    [`${NODE}/kubelet.log`]: kubelet.map(([at, text]) => `${at} ${NODE} kubelet[1]: ${text}\n`).join(''),
    'job.json': JSON.stringify(stepsAndTests()),
    'kind-setup.json': JSON.stringify({ formatVersion: 2, phase: 'post', outcome: 'inspected' }),
    'cluster/state.json': JSON.stringify(state),
  }
}
