// From a symptom to its cause: errors in logs, failed calls, probes, test pods and a starved runner.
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
  service,
  up,
  waiting,
} from './objects.ts'
import { ago, findingsOf, firstSentence, only, type Raw, stamped } from './states.ts'

const OFTEN = [190, 150, 110, 70, 40, 20, 10, 2]
const TRACEBACK = `2026-12-25 10:08:00,155 ERROR django.request Internal Server Error: /orders
Traceback (most recent call last):
  File "/app/shop/views.py", line 11, in orders
    return query("select total from orders")
psycopg2.errors.UndefinedColumn: column "total" does not exist
LINE 1: select total from orders`

const testPod = (seconds: number, name = 'smoke-test'): Raw =>
  pod(name, { state: exited(1, 'Error', seconds) }, { spec: { restartPolicy: 'Never' }, status: { phase: 'Failed' } })

function probeEvent(about: Raw, message: string, fields: object = {}): Raw {
  const involvedObject = { kind: 'Pod', ...(about.metadata as object), fieldPath: 'spec.containers{app}' }
  return event(about, 'Unhealthy', message, { involvedObject, count: 9, ...fields })
}

describe('a container that looks well', () => {
  const logging = (log: string) => findingsOf([readyPod('api')], {}, { api: log })

  test('has the reason of its error, with the stack trace, and not the banner', () => {
    const finding = only(logging(stamped(TRACEBACK, 8)), 'column "total" does not exist', 'once at 10:08:59')
    expect(finding.message).not.toContain('Internal Server Error')
    expect(finding.stackTrace).toContain('  File "/app/shop/views.py", line 11, in orders')
    expect(finding.lastLines.at(-1)).toContain('UndefinedColumn')
    expect(finding.evidence).toMatchObject([{ file: 'api.log', line: 5 }])
    expect(finding.fix).toContain('migration')
  })

  test.each([
    ['a wrong password', '{"level":50,"msg":"redis","err":{"message":"WRONGPASS invalid username-password pair"}}'],
    ['a missing file', '2026/12/25 10:00:00 cannot load /etc/shop.yaml: no such file or directory'],
    ['a warning that it cannot connect', 'level=warn msg="cannot connect to the broker"'],
  ])('is reported for %s, though it has logged that from its start', (_, line) => {
    only(logging(stamped(line, ...OFTEN)), '8 times')
  })

  test.each([
    ['constant noise', stamped('ERROR mailbox 17 is unavailable', ...OFTEN)],
    ['an exporter with no collector', stamped('ERROR failed to export spans: connection refused', ...OFTEN)],
    ['errors before it was ready', stamped('ERROR connection refused', 203, 202) + `\n${stamped('INFO up', 201)}`],
    ['a request that it rightly refused', stamped('ERROR:  duplicate key value violates unique constraint "pk"', 8)],
    ["a database's answer to its probe", stamped('FATAL:  role "root" does not exist', ...OFTEN)],
    ['a complaint of its start script', stamped('chmod: /run/db: Permission denied\nLOG:  ready', 199)],
    ['a lost race', stamped('ERROR Reconciler error: the object has been modified', ...OFTEN)],
  ])('gives no finding for %s', (_, log) => {
    expect(logging(log)).toEqual([])
  })

  test('an error that begins late counts, with every line of its pattern, and has no made-up fix', () => {
    const log = [
      stamped('ERROR mailbox is unavailable', 190, 150),
      stamped('ERROR order 4711 has no price', 9),
      stamped('ERROR order 52 has no price', 4),
    ]
    expect(only(logging(log.join('\n')), 'has no price', '2 times').fix).toBe('')
  })

  test('what it logs once its deletion has begun is left out', () => {
    const api = pod('api', { state: up(100) }, { metadata: { deletionTimestamp: ago(5) } })
    const log = `${stamped('FATAL: password authentication failed', 50, 30, 10)}\n${stamped('FATAL: the database system is shutting down', 4, 3, 2, 1)}`
    expect(JSON.stringify(only(findingsOf([api], {}, { api: log }), 'password authentication failed'))).not.toContain(
      'shutting down',
    )
  })

  test("a database's line goes beneath its client's, and so does the test pod that met it", () => {
    const logs = {
      api: stamped(TRACEBACK, 8),
      db: stamped('2026-12-25 10:08:59.100 GMT [30] ERROR:  column "total" does not exist at character 8', 8),
      'smoke-test': 'FAILED test_orders.py::test_list - assert 500 == 200',
    }
    const finding = only(findingsOf([readyPod('db'), readyPod('api'), testPod(8)], {}, logs), 'UndefinedColumn')
    expect(finding.affected).toEqual([
      expect.stringContaining('assert 500'),
      expect.stringMatching(/^pod shop.db.*: `column/),
    ])
  })

  test('a child that is killed at the limit is named with the limit', () => {
    const api = pod(
      'api',
      { ready: true, state: up(200), containerID: `containerd://${'ab'.repeat(32)}` },
      { image: { resources: { limits: { memory: '96Mi' } } } },
    )
    const logged = only(
      findingsOf([api], {}, { api: stamped('[1] [ERROR] Worker (pid:8) was sent SIGKILL!', 8) }),
      '96Mi',
      'most likely',
    )
    expect(logged).toMatchObject({ problem: 'oom-killed', field: { value: '96Mi' } })
    const sightings = [
      {
        topic: 'oom',
        subject: 'ab'.repeat(6),
        count: 1,
        at: ago(8),
        lastAt: ago(8),
        text: '',
        line: 1,
        file: 'containerd.log',
        node: '',
        component: 'containerd',
      },
    ]
    expect(only(findingsOf([api], { sightings }), '96Mi').message).not.toContain('most likely')
  })
})

describe('a crash', () => {
  const crashing = (log: string) => only(findingsOf([crashingPod('web')], {}, { web: log }))

  test('has the error that repeats, and not the last one', () => {
    const log = `${stamped('ERROR Access denied for user shop', 12, 10, 8)}\n${stamped('FATAL giving up after 3 tries', 6)}`
    expect(firstSentence(crashing(log))).toContain('Access denied')
  })

  test('has the reason below a banner', () => {
    const log =
      "*** FATAL CONFIG FILE ERROR (Redis 8.0.0) ***\nReading the configuration file, at line 2\n>>> 'maxmemry 1mb'\nBad directive or wrong number of arguments"
    expect(firstSentence(crashing(log))).toMatch(/maxmemry.*Bad directive/)
  })

  test.each([
    ['panic: nil map\n\ngoroutine 1 [running]:\nmain.run(...)\n\t/src/main.go:9 +0x1d', '\t/src/main.go:9 +0x1d'],
    ['TypeError: no price\n    at total (/app/cart.js:4:9)\n\nNode.js v22.1.0', '    at total (/app/cart.js:4:9)'],
    ['Exception in thread "main" a.BadException: no\n\tat a.B.c(B.java:7)', '\tat a.B.c(B.java:7)'],
    ['{"level":"fatal","msg":"no","stacktrace":"main.main\\n\\t/src/main.go:3"}', '\t/src/main.go:3'],
  ])('has its stack trace: %#', (log, frame) => {
    expect(crashing(log).stackTrace).toContain(frame)
  })

  test('that the pod has left behind is told in the past', () => {
    const web = pod('web', { ready: true, state: up(30), lastState: exited(128, 'StartError', 32), restartCount: 2 })
    expect(only(findingsOf([web]), 'was started again')).toMatchObject({ problem: 'crashed', until: ago(30) })
  })
})

describe('a call that fails', () => {
  const db = readyPod('db', { image: { ports: [{ containerPort: 5432 }] } })
  const dbService = (spec: object = {}, app = 'db') =>
    service('postgres', app, { clusterIP: '10.96.0.7', ports: [{ port: 5432 }], ...spec })
  const calling = (line: string, raws: Raw[], logs: object = {}) =>
    findingsOf([readyPod('api'), ...raws], {}, { api: stamped(`ERROR ${line}`, 30, 20, 10, 2), ...logs })
  const REFUSED = 'dial tcp 10.96.0.7:5432: connect: connection refused'
  const TIMED_OUT = 'dial tcp 10.96.0.7:5432: i/o timeout'

  test.each([
    'dial tcp: lookup postgress on 10.96.0.10:53: no such host',
    'getaddrinfo ENOTFOUND postgress.shop.svc.cluster.local',
    'could not translate host name "postgress" to address: Name or service not known',
    'java.net.UnknownHostException: postgress',
    'Error -2 connecting to postgress:5432. Name or service not known.',
    "wget: bad address 'postgress:5432'",
  ])('to a near name: %s', (line) => {
    expect(only(calling(line, [db, dbService()]), 'postgress', 'there is `postgres`').problem).toBe('unknown-host')
  })

  test("to a name of the world outside is not called a Service's", () => {
    expect(only(calling('lookup api.example.com: no such host', [db, dbService()])).problem).toBe('logged-error')
  })

  test('to a Service in another namespace', () => {
    const elsewhere = object('Service', 'cache', { metadata: { namespace: 'infra' }, spec: { type: 'ExternalName' } })
    expect(only(calling('lookup cache: no such host', [elsewhere])).fix).toContain('`cache.infra`')
  })

  test.each([
    ['selects nothing', [db, dbService({}, 'dbs')], ['app=dbs', 'app=db`'], ['spec', 'selector', 'app']],
    [
      'has the wrong targetPort',
      [db, dbService({ ports: [{ port: 5432, targetPort: 5433 }] })],
      ['5433', '5432'],
      ['spec', 'ports', 'targetPort'],
    ],
    [
      'lacks the port',
      [db, dbService({ ports: [{ port: 80, targetPort: 5432 }] })],
      ['called on the port `5432`', '80'],
      undefined,
    ],
    [
      'is scaled to zero',
      [
        dbService(),
        object('apps/StatefulSet', 'db', {
          spec: { replicas: 0, template: { metadata: { labels: { app: 'db' } } } },
          status: { replicas: 0 },
        }),
      ],
      ['scaled to 0'],
      ['spec', 'replicas'],
    ],
  ])('to a Service that %s', (_, raws, facts, path) => {
    const finding = only(calling(REFUSED, raws), ...facts)
    expect(finding).toMatchObject({
      object: 'service shop/postgres',
      affected: [expect.stringMatching(/^pod shop.api/)],
    })
    expect(finding.field?.path).toEqual(path)
  })

  test('to a server that listens only for itself', () => {
    only(calling(REFUSED, [db, dbService()], { db: 'INFO Listening at: http://127.0.0.1:5432 (1)' }), '127.0.0.1:5432')
  })

  test("of helm's usual test pod, which names its target on another line", () => {
    const logs = { 'web-test-connection': 'Connecting to postgres:5432 (10.96.0.7:5432)\nwget: download timed out' }
    const finding = only(
      findingsOf([dbService({}, 'dbs'), db, testPod(8, 'web-test-connection')], {}, logs),
      'no endpoints',
    )
    expect(finding.affected).toEqual([expect.stringContaining('download timed out')])
  })

  describe('under NetworkPolicies', () => {
    const policy = (spec: object, name = 'guard') =>
      object('networking.k8s.io/NetworkPolicy', name, {
        spec: { podSelector: { matchLabels: { app: 'db' } }, ...spec },
      })
    const app = (name: string) => ({ podSelector: { matchLabels: { app: name } } })
    const inNamespace = (name: string) => ({
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
    })
    const notIn = (...values: string[]) => ({
      podSelector: { matchExpressions: [{ key: 'app', operator: 'NotIn', values }] },
    })
    const problemsWith = (...policies: Raw[]) =>
      calling(TIMED_OUT, [db, dbService(), ...policies]).map(({ problem }) => problem)

    test.each([
      {},
      { ingress: [{ from: [app('web')] }] },
      { ingress: [{ from: [notIn('api')] }] },
      { ingress: [{ from: [{ ...app('api'), ...inNamespace('other') }] }] },
      { ingress: [{ from: [app('api')], ports: [{ port: 80 }, { port: 5432, protocol: 'UDP' }] }] },
      { ...app('api'), policyTypes: ['Egress'], egress: [{ to: [app('web')] }] },
    ])('that do not admit it: %j', (spec) => {
      expect(problemsWith(policy(spec))).toEqual(['network-policy'])
    })

    test.each([
      { ingress: [{}] },
      { ingress: [{ from: [app('web'), inNamespace('shop')] }] },
      { ingress: [{ from: [notIn('web')], ports: [{ port: 5000, endPort: 6000 }] }] },
      { ingress: [{ from: [{ ipBlock: { cidr: '10.0.0.0/8' } }] }] },
      { policyTypes: ['Egress'] },
    ])('that admit it: %j', (spec) => {
      expect(problemsWith(policy(spec))).toEqual(['logged-error'])
    })

    test('one that admits it is enough', () => {
      expect(problemsWith(policy({ podSelector: {} }, 'deny'), policy({ ingress: [{ from: [app('api')] }] }))).toEqual([
        'logged-error',
      ])
    })

    test('where the client does not say whom it called', () => {
      only(calling('Timeout connecting to server', [db, dbService(), policy({})]), '`guard`', 'shop/api', '`postgres`')
    })

    test('that cut off DNS', () => {
      const system = { namespace: 'kube-system' }
      const dns = [
        readyPod('dns', { metadata: system }),
        object('Service', 'kube-dns', { metadata: system, spec: { selector: { app: 'dns' }, ports: [{ port: 53 }] } }),
      ]
      const egress = policy({ ...app('api'), policyTypes: ['Egress'], egress: [{ to: [app('db')] }] })
      expect(only(calling('getaddrinfo EAI_AGAIN postgres', [db, dbService(), egress, ...dns]), 'DNS').fix).toContain(
        '53',
      )
    })
  })
})

describe('a probe', () => {
  const deployment = object('apps/Deployment', 'web', {
    spec: { replicas: 0, template: { metadata: { labels: { app: 'web' } } } },
  })
  const web = pod(
    'web-1',
    { state: up(100) },
    {
      metadata: { ...ownedBy('ReplicaSet', 'web-abc'), labels: { 'pod-template-hash': 'abc' } },
      image: {
        ports: [{ containerPort: 8000 }],
        readinessProbe: { httpGet: { path: '/health?key=mine', port: 8080 } },
      },
    },
  )

  test.each([
    ['HTTP probe failed with statuscode: 404', 'path', '/health', "probe's path"],
    ['dial tcp 10.244.0.9:8080: connect: connection refused', 'port', '8080', '`8000`'],
  ])('has its path and port, and the field to correct: %s', (answer, key, value, fix) => {
    const finding = only(
      findingsOf([deployment, web, probeEvent(web, `Readiness probe failed: ${answer}`)]),
      '`/health` on port 8080',
    )
    expect(finding.fix).toContain(fix)
    expect(finding.field).toEqual({
      object: { group: 'apps', kind: 'Deployment', namespace: 'shop', name: 'web' },
      path: ['spec', 'template', 'spec', 'containers', 'readinessProbe', 'httpGet', key],
      container: 'app',
      value,
    })
  })

  test('that times out is beneath a starved runner, and only then', () => {
    const slow = pod('slow', { state: up(100) })
    const raws = [
      ...[slow, probeEvent(slow, 'Readiness probe failed: context deadline exceeded')],
      ...[web, probeEvent(web, 'Readiness probe failed: HTTP probe failed with statuscode: 404')],
    ]
    const under = (load: number) =>
      findingsOf(raws, { runner: { cpus: 2, samples: [90, 45, 1].map((seconds) => ({ at: ago(seconds), load })) } })
    expect(under(87)).toMatchObject([
      {
        problem: 'cpu-starved',
        message: expect.stringContaining('87.0 on 2 CPUs'),
        affected: [expect.stringMatching(/^pod shop.slow/)],
      },
      { object: 'pod shop/web-1' },
    ])
    expect(under(12).map(({ problem }) => problem)).toEqual(['not-ready', 'not-ready'])
  })
})

describe('taints', () => {
  const node = (name: string, age: number, taints: object[], ready = 'True') =>
    object('Node', name, {
      metadata: { creationTimestamp: ago(age) },
      spec: { taints },
      status: { conditions: [condition('Ready', ready, '', '', age)] },
    })
  const taint = (key: string, value?: string) => ({ key, value, effect: 'NoSchedule' })
  const controlPlane = node('kind-control-plane', 300, [taint('node-role.kubernetes.io/control-plane')])
  const pending = (tolerations: object[] = []) => {
    const scheduled = condition(
      'PodScheduled',
      'False',
      'Unschedulable',
      '0/2 nodes are available: 2 node(s) had untolerated taint(s).',
    )
    return pod(
      'web',
      {},
      { spec: { nodeName: undefined, tolerations }, status: { phase: 'Pending', conditions: [scheduled] } },
    )
  }
  const problemsWith = (worker: Raw) => findingsOf([controlPlane, worker, pending()]).map(({ problem }) => problem)

  test('a pod that waits for a young worker is not unschedulable', () => {
    expect(problemsWith(node('kind-worker', 9, [taint('node.kubernetes.io/not-ready')], 'False'))).not.toContain(
      'unschedulable',
    )
    expect(problemsWith(node('kind-worker', 9, []))).not.toContain('unschedulable')
  })

  test('it is beneath a worker that stays not ready', () => {
    expect(problemsWith(node('kind-worker', 200, [taint('node.kubernetes.io/not-ready')], 'False'))).toEqual([
      'node-not-ready',
    ])
  })

  test('the one that matters is named', () => {
    const worker = node('kind-worker', 9, [taint('team', 'search'), taint('gpu', 'yes')])
    const { message } = only(
      findingsOf([controlPlane, worker, pending([{ key: 'gpu', operator: 'Exists' }])]),
      '`team=search:NoSchedule`',
    )
    expect(message).not.toMatch(/gpu|control-plane/)
  })
})

test("an image's finding has the field of a pod that is gone", () => {
  const web = pod('web', { state: waiting('ErrImageNeverPull') }, { image: { image: 'web:ci' } })
  expect(only(findingsOf(deleted(web, 3))).field).toMatchObject({
    path: ['spec', 'containers', 'image'],
    value: 'web:ci',
  })
})
