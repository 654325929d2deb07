// The rules for other kinds than pods, and those that join several objects into one finding.
import { describe, expect, test } from '@jest/globals'
import type { Sighting } from '../../../src/model/cluster-state.ts'
import type { WordedFinding as Finding } from '../../../src/model/finding.ts'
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
import { ago, findingsOf, only, type Raw, stamped } from './states.ts'

const queue = (status?: object, fields: object = {}, name = 'orders'): Raw =>
  object('example.io/Queue', name, { status, ...fields })
const having = (...conditions: object[]): Raw => queue({ conditions })
const sighting = (topic: string, subject: string, text: string): Sighting => ({
  ...{ topic, subject, text, count: 3, at: ago(220), lastAt: ago(210) },
  ...{ file: 'api.log', line: 7, node: 'kind-control-plane', component: 'kube-apiserver' },
})

describe('status', () => {
  test.each([
    [having(condition('Ready', 'False', 'NoBroker', 'none is up')), ['NoBroker', 'none is up']],
    [having(condition('Ready', 'True'), condition('Degraded', 'True', 'OneDown')), ['OneDown']],
    [having(condition('Synced', 'False', 'ReconcileError', 'bad key')), ['bad key']],
    [having(condition('Ready', 'Unknown', 'Provisioning')), ['Provisioning', '10:05:47']],
    [having(condition('Ready', 'False', 'ProviderNotConfigured')), ['ProviderNotConfigured']],
    [queue({ phase: 'Failed', message: 'too large' }), ['Failed', 'too large']],
    [queue({ parents: [{ conditions: [condition('Accepted', 'False', 'NoListener')] }] }), ['NoListener']],
    [queue({ observedGeneration: 1 }, { metadata: { generation: 2 } }), ['older than its spec']],
  ])('complains: %#', (raw, facts) => {
    only(findingsOf([raw]), ...facts)
  })

  test.each([
    having(condition('Ready', 'True'), condition('Degraded', 'False'), condition('Progressing', 'False', 'Done')),
    having(condition('Ready', 'False', 'Suspended')),
    having(condition('Ready', 'False', 'Creating', '', 3)),
    having(condition('UpdateAvailable', 'False')),
    having(condition('BackupReady', 'False', 'NotConfigured')),
    queue({ phase: 'Running' }),
    queue(),
    object('apps/Deployment', 'off', { spec: { replicas: 0 }, status: { observedGeneration: 1 } }),
  ])('is ordinary: %#', (raw) => {
    expect(findingsOf([raw])).toEqual([])
  })

  test("a definition's default condition counts from the object's creation", () => {
    const byDefault = { ...condition('Accepted', 'Unknown', 'Pending'), lastTransitionTime: '1970-01-01T00:00:00Z' }
    const made = (seconds: number) =>
      queue({ conditions: [byDefault] }, { metadata: { creationTimestamp: ago(seconds) } })
    expect(findingsOf([made(3)])).toEqual([])
    only(findingsOf([made(300)]), 'for 5 min')
  })

  test('resources that no controller has answered make one finding', () => {
    const version = { subresources: { status: {} }, additionalPrinterColumns: [{ jsonPath: '.status.phase' }] }
    const spec = { group: 'example.io', names: { kind: 'Queue' }, versions: [version] }
    const definition = object('apiextensions.k8s.io/CustomResourceDefinition', 'queues.example.io', { spec })
    const finding = only(findingsOf([definition, queue(), queue(undefined, {}, 'mail')]), 'for a controller')
    expect(finding.affected).toHaveLength(1)
  })

  test('a Job whose pods are gone has their error line', () => {
    const job = object('batch/Job', 'migrate', {
      status: { conditions: [condition('Failed', 'True', 'BackoffLimitExceeded')] },
    })
    const pods = deleted(crashingPod('migrate-x', { metadata: ownedBy('Job', 'migrate') }), 200)
    const finding = only(
      findingsOf([job, ...pods], {}, { 'migrate-x': 'ERROR: no table\nclosing' }),
      'migrate',
      'no table',
    )
    expect(finding).toMatchObject({ problem: 'job-failed', object: 'job shop/migrate' })
    expect(finding.gone).toBeUndefined()
    only(findingsOf([job]), 'BackoffLimitExceeded')
  })
})

describe('Warnings', () => {
  test('one that holds is a finding, with no rule for it', () => {
    only(findingsOf([queue(), event(queue(), 'SyncFailed', 'the broker said no')]), 'SyncFailed', 'the broker said no')
  })

  test.each([
    [
      'progress followed',
      [queue(), event(queue(), 'Odd', '', { seconds: 50 }), event(queue(), 'Done', '', { type: 'Normal' })],
    ],
    ['a node was starting', [readyPod('web'), event(readyPod('web'), 'NodeNotReady', 'Node is not ready')]],
    ['it is old', [queue(), event(queue(), 'Odd', '', { seconds: 250 })]],
    ['a race was lost', [queue(), event(queue(), 'Odd', 'the object has been modified')]],
    ['the pod became ready', [readyPod('web'), event(readyPod('web'), 'Unhealthy', '', { seconds: 201, count: 9 })]],
  ])('none where %s', (_, raws) => {
    expect(findingsOf(raws)).toEqual([])
  })
})

describe('storage', () => {
  const standard = object('storage.k8s.io/StorageClass', 'standard', { volumeBindingMode: 'WaitForFirstConsumer' })
  const claim = (storageClassName: string): Raw =>
    object('PersistentVolumeClaim', 'data', { spec: { storageClassName }, status: { phase: 'Pending' } })
  const user = pod(
    'db',
    {},
    {
      spec: { nodeName: undefined, volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] },
      status: { phase: 'Pending' },
    },
  )

  test('a missing class, those that exist, and the pod beneath it', () => {
    expect(only(findingsOf([standard, claim('gp3'), user]), 'gp3', 'standard').affected).toEqual([
      expect.stringMatching(/^pod shop.db/),
    ])
  })

  test("a mode that kind's class lacks", () => {
    const refusal = event(
      claim('standard'),
      'ProvisioningFailed',
      'failed to provision volume with StorageClass "standard": Only support ReadWriteOnce access mode',
    )
    const finding = only(findingsOf([standard, claim('standard'), refusal, user]), 'Only support ReadWriteOnce')
    expect(finding.fix).toContain('cannot do that mode')
  })

  test('a claim that no pod uses yet is ordinary', () => {
    expect(findingsOf([standard, claim('standard')])).toEqual([])
  })
})

test('a failure from before a deletion that has not ended still counts', () => {
  const metadata = { deletionTimestamp: ago(4), finalizers: ['example.io/drain'] }
  const terminating = (seconds: number): Raw =>
    queue({ conditions: [condition('Ready', 'False', 'ReconcileFailed', '', seconds)] }, { metadata })
  only(findingsOf([terminating(200)]), 'ReconcileFailed')
  expect(findingsOf([terminating(2)])).toEqual([])
})

test('only a later success under the same name excuses a failed pod', () => {
  const run = (phase: string, exitCode: number, age: number): Raw =>
    pod(
      'test-connection',
      { state: exited(exitCode) },
      { metadata: { uid: phase, creationTimestamp: ago(age) }, spec: { restartPolicy: 'Never' }, status: { phase } },
    )
  expect(findingsOf([...deleted(run('Succeeded', 0, 200), 30), run('Failed', 1, 20)])).toHaveLength(1)
  expect(findingsOf([...deleted(run('Failed', 1, 200), 30), run('Succeeded', 0, 20)])).toEqual([])
})

test("Pod Security's refusal is not taken for an image that runs as root", () => {
  const message = 'pods "web-1" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true'
  const status = { conditions: [condition('ReplicaFailure', 'True', 'FailedCreate', message)] }
  expect(only(findingsOf([object('apps/Deployment', 'web', { status })])).fix).toContain('securityContext')
})

describe('references', () => {
  const ingress = (name: string, number: number): Raw =>
    object('networking.k8s.io/Ingress', 'front', { spec: { defaultBackend: { service: { name, port: { number } } } } })

  test.each([
    [service('typo', 'wbe'), ['app=wbe', 'no endpoints']],
    [service('named', 'web', { ports: [{ port: 80, targetPort: 'metrics' }] }), ['metrics']],
    [ingress('wbe', 443), ['wbe', 'web']],
    [ingress('web', 80), ['80', '443']],
    [queue(undefined, { spec: { tlsSecretRef: { name: 'absent' } } }), ['Secret', 'absent']],
  ])('lead nowhere: %#', (raw, facts) => {
    only(findingsOf([readyPod('web'), service('web'), raw]), ...facts)
  })

  test('a Service that sends to none of the ports that its pods declare', () => {
    const declaring = (...ports: object[]): Raw => readyPod('web', { image: { ports } })
    only(findingsOf([declaring({ containerPort: 8080 }), service('web')]), '443', '8080')
    expect(findingsOf([declaring({ containerPort: 443 }), service('web')])).toEqual([])
    expect(findingsOf([declaring({ containerPort: 8081, name: 'health' }), service('web')])).toEqual([])
    expect(findingsOf([declaring({ containerPort: 9443 }), service('web-metrics', 'web')])).toEqual([])
  })

  test('an Ingress in a cluster with no controller for it', () => {
    const raws = [readyPod('web'), service('web'), ingress('web', 443)]
    const kinds = [{ kind: 'IngressClass', group: 'networking.k8s.io' }]
    only(findingsOf(raws, { kinds }), 'no IngressClass')
    expect(findingsOf([...raws, object('networking.k8s.io/IngressClass', 'traefik')])).toEqual([])
  })

  test('a LoadBalancer Service without an address', () => {
    const raws = [readyPod('web'), service('web', 'web', { type: 'LoadBalancer' })]
    expect(only(findingsOf(raws), 'no address').fix).toContain('cloud_provider: true')
    expect(only(findingsOf(raws, { cloudProvider: true })).fix).toContain('cloud-provider-kind')
  })

  test('a resource that waits for a broken one is beneath it', () => {
    const broker = object('example.io/Broker', 'main', {
      status: { conditions: [condition('Ready', 'False', 'QuorumLost')] },
    })
    const waiter = queue(
      { conditions: [condition('Ready', 'False', 'NoBroker')] },
      { spec: { brokerRef: { name: 'main' } } },
    )
    expect(only(findingsOf([waiter, broker]), 'QuorumLost').affected).toEqual([expect.stringContaining('NoBroker')])
  })

  test('an init container has its last line, and is beneath what it waits for', () => {
    const api = pod(
      'api',
      { state: waiting('PodInitializing') },
      {
        spec: { initContainers: [{ name: 'wait' }] },
        status: { phase: 'Pending', initContainerStatuses: [{ name: 'wait', state: up(100) }] },
      },
    )
    const logs = { api: 'waiting for db:5432', db: 'FATAL: no data' }
    only(findingsOf([api], {}, logs), '`wait`', 'waiting for db:5432')
    expect(only(findingsOf([api, service('db'), crashingPod('db')], {}, logs), 'no data').affected).toContainEqual(
      expect.stringMatching(/^pod shop.api/),
    )
  })
})

describe('webhooks', () => {
  const configuration = object('admissionregistration.k8s.io/ValidatingWebhookConfiguration', 'queues', {
    webhooks: [{ name: 'vqueue.example.io', clientConfig: { service: { namespace: 'shop', name: 'hooks' } } }],
  })
  const calls = (error: string) => ({
    sightings: [sighting('webhook', 'vqueue.example.io', `failed calling webhook "vqueue.example.io": ${error}`)],
  })

  test('a Service without endpoints', () => {
    only(findingsOf([configuration, service('hooks')]), 'vqueue.example.io', 'shop/hooks', 'no endpoints')
  })

  test('its server crashes, which is the cause', () => {
    const finding = only(
      findingsOf([configuration, service('hooks'), crashingPod('hooks')], calls('connection refused')),
    )
    expect(finding).toMatchObject({
      object: 'pod shop/hooks',
      affected: [expect.stringContaining('vqueue.example.io')],
    })
  })

  test('it was not serving yet, and when', () => {
    const raws = [configuration, service('hooks'), readyPod('hooks')]
    expect(findingsOf(raws)).toEqual([])
    expect(only(findingsOf(raws, calls('connection refused')), 'not serving yet', '10:05:27').until).toBe(ago(210))
    only(findingsOf(raws, calls('connect: network is unreachable')), 'not serving yet')
    expect(only(findingsOf(raws, calls('x509: certificate signed by unknown authority'))).fix).toContain('caBundle')
  })
})

describe('deletions', () => {
  const terminating = (seconds: number, finalizers?: string[]) => ({
    metadata: { deletionTimestamp: ago(seconds), finalizers },
  })
  const both = (seconds: number) => [
    object('Namespace', 'shop', terminating(seconds)),
    queue(undefined, terminating(seconds, ['example.io/drain'])),
  ]

  test('a namespace names the finalizer and what holds it, once it has had time', () => {
    expect(only(findingsOf(both(60)), 'example.io/drain', 'queue shop/orders').object).toBe('namespace shop')
    expect(findingsOf(both(2))).toEqual([])
  })

  test('an object by itself', () => {
    only(findingsOf(both(60).slice(1)), 'example.io/drain')
  })
})

describe('a container that runs', () => {
  const DENIED =
    'E1225 10:00:00.000000 1 reflector.go:1] "Failed to watch" err="queues.example.io is forbidden: User \\"system:serviceaccount:shop:operator\\" cannot list resource \\"queues\\" in API group \\"example.io\\" at the cluster scope"'
  const operator = readyPod('operator')

  test('and keeps being denied', () => {
    const finding = only(
      findingsOf([operator], {}, { operator: stamped(DENIED, 30, 10) }),
      '`list`',
      'queues.example.io',
      'shop/operator',
    )
    expect(finding.fix).toContain('ClusterRole')
  })

  test('and was denied only until its role was bound', () => {
    const binding = object('rbac.authorization.k8s.io/RoleBinding', 'operator', {
      metadata: { creationTimestamp: ago(8) },
      subjects: [{ kind: 'ServiceAccount', name: 'operator' }],
    })
    expect(findingsOf([operator, binding], {}, { operator: stamped(DENIED, 30, 10) })).toEqual([])
  })

  test('and keeps failing to reconcile', () => {
    const line = '{"level":"error","msg":"Reconciler error","error":"no such bucket"}'
    only(findingsOf([operator], {}, { operator: stamped(line, 30, 28, 24, 16, 2) }), 'no such bucket')
  })
})

describe('the runner', () => {
  test('etcd was starved, when, and the controller that lost its lease over it', () => {
    const runner = { cpus: 2, samples: [{ at: ago(215), load: 19 }] }
    const sightings = [sighting('etcd-slow', '', 'etcdserver: request timed out')]
    const operator = pod('operator', {
      ready: true,
      state: up(200),
      lastState: exited(1, 'Error', 205),
      restartCount: 1,
    })
    const finding = only(
      findingsOf([operator], { runner, sightings }, { operator: 'ERROR leader election lost' }),
      'starved',
      '10:05:27',
    )
    expect(finding).toMatchObject({
      detail: expect.stringContaining('19.0 on 2 CPUs'),
      affected: [expect.stringContaining('operator')],
    })
  })

  test("a full disk is one cause, in a pod's log as in a node's", () => {
    const sightings = [sighting('disk-full', '', 'write /var/lib/x: no space left on device')]
    const finding = only(
      findingsOf([crashingPod('db')], { sightings }, { db: 'FATAL: could not write: No space left on device' }),
    )
    expect(finding).toMatchObject({ cause: 'disk-full', affected: [expect.stringMatching(/^pod shop.db/)] })
  })

  test('user namespaces are blamed only where the runner restricts them', () => {
    const on = (restrictsUserNamespaces: boolean): Finding =>
      only(
        findingsOf(
          [crashingPod('build')],
          { runner: { restrictsUserNamespaces, samples: [] } },
          { build: 'open /proc/56/setgroups: permission denied' },
        ),
        'setgroups',
      )
    expect(on(true)).toMatchObject({
      detail: expect.stringContaining('Ubuntu'),
      fix: expect.stringContaining('apparmor_restrict_unprivileged_userns=0'),
    })
    expect(on(false).fix).not.toContain('sysctl')
  })
})
