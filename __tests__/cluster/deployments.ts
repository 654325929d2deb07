// What a job might deploy, from busybox alone. Each broken deployment has one cause and a namespace of its own.

const resource = (apiVersion: string, kind: string, name: string, fields: object = {}, metadata: object = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...fields,
})

const podSpec = (script: string, container: object = {}, spec: object = {}) => ({
  terminationGracePeriodSeconds: 0,
  containers: [
    { name: 'app', image: 'busybox', imagePullPolicy: 'Never', command: ['sh', '-c', script], ...container },
  ],
  ...spec,
})

const IDLE = 'exec sleep 3600'
const PULLED = { imagePullPolicy: 'IfNotPresent' }

export const pod = (name: string, script: string, container: object = {}, spec: object = {}) =>
  resource('v1', 'Pod', name, { spec: podSpec(script, container, spec) }, { labels: { app: name } })

const deployment = (name: string, script: string, container: object = {}, spec: object = {}, replicas = 1) =>
  resource('apps/v1', 'Deployment', name, {
    spec: {
      replicas,
      selector: { matchLabels: { app: name } },
      template: { metadata: { labels: { app: name } }, spec: podSpec(script, container, spec) },
    },
  })

const job = (name: string, script: string, fields: object = {}) =>
  resource('batch/v1', 'Job', name, {
    spec: { template: { spec: podSpec(script, {}, { restartPolicy: 'OnFailure' }) }, ...fields },
  })

const service = (name: string, app: string, spec: object = {}) =>
  resource('v1', 'Service', name, { spec: { selector: { app }, ports: [{ port: 443, targetPort: 8443 }], ...spec } })

const claim = (name: string, spec: object = {}) =>
  resource('v1', 'PersistentVolumeClaim', name, {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Mi' } }, ...spec },
  })

const queue = (name: string, conditions: object[], metadata: object = {}) =>
  resource('example.io/v1', 'Queue', name, { spec: {}, status: { conditions } }, metadata)

/** Guards only the Queues that have its namespace as the label `guard`. */
const webhook = (name: string, namespace: string) =>
  resource('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', namespace, {
    webhooks: [
      {
        name,
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        timeoutSeconds: 3,
        clientConfig: { service: { namespace, name: 'webhook-service' } },
        objectSelector: { matchLabels: { guard: namespace } },
        rules: [{ apiGroups: ['example.io'], apiVersions: ['*'], operations: ['CREATE'], resources: ['queues'] }],
      },
    ],
  })

export const QUEUE_KIND = resource('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'queues.example.io', {
  spec: {
    group: 'example.io',
    scope: 'Namespaced',
    names: { kind: 'Queue', plural: 'queues' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
})

export const GUARDED_QUEUE = queue('early', [], { labels: { guard: 'late-webhook' } })
export const LATE_WEBHOOK_SERVER = deployment('webhook', IDLE)

const DENIED =
  'E0102 03:04:05.000000 1 reflector.go:150] Failed to watch *v1.Lease: leases.coordination.k8s.io is forbidden: ' +
  'User "system:serviceaccount:denied:operator" cannot list resource "leases" in API group "coordination.k8s.io" at the cluster scope'

const GO_PANIC = `echo starting; echo 'panic: assignment to entry in nil map'; echo; echo 'goroutine 1 [running]:'
for i in $(seq 30); do echo "main.step$i(...)"; printf '\\t/src/main.go:%s +0x1d\\n' $i; done; exit 2`

const TRACEBACK = `echo 'Traceback (most recent call last):'; echo '  File "/app/main.py", line 3, in <module>'
echo '    url = os.environ["BROKER"]'; echo "KeyError: 'BROKER'"; echo 'shutting down workers'; exit 1`

const LIMITING_REGISTRY = `printf 'head -n1 >/dev/null; printf "HTTP/1.1 429 Too Many Requests\\\\r\\\\nConnection: close\\\\r\\\\n\\\\r\\\\n"; sleep 1' >/answer
exec nc -ll -p 5429 -e sh /answer`

export interface Broken {
  objects: object[]
  /** What Kubernetes shows, among its pods, Jobs and events, once it has broken. */
  sign?: string
  /** What the finding is about, if that is not in the namespace. */
  object?: string
  /** What the finding's first line must say. */
  says: string[]
  fix?: string
}

export const BROKEN: Record<string, Broken> = {
  'failed-job': {
    objects: [job('migrate', 'echo "ERROR: relation users does not exist"; sleep 1; exit 1', { backoffLimit: 1 })],
    sign: 'BackoffLimitExceeded',
    says: ['relation users does not exist'],
  },
  denied: {
    objects: [
      resource('v1', 'ServiceAccount', 'operator'),
      deployment('operator', `while :; do echo '${DENIED}'; sleep 2; done`, {}, { serviceAccountName: 'operator' }),
    ],
    says: ['list', 'leases', 'operator'],
  },
  'not-ready': {
    objects: [queue('orders', [{ type: 'Ready', status: 'False', reason: 'NoBroker', message: 'amqp-0 is unknown' }])],
    says: ['NoBroker', 'amqp-0 is unknown'],
  },
  'dead-webhook': {
    objects: [service('webhook-service', 'nothing'), webhook('vdead.example.io', 'dead-webhook')],
    says: ['vdead.example.io', 'webhook-service'],
  },
  'late-webhook': {
    objects: [service('webhook-service', 'webhook'), webhook('vqueue.example.io', 'late-webhook')],
    object: 'webhook vqueue.example.io',
    says: ['not serving yet', 'UTC'],
  },
  stuck: {
    objects: [queue('held', [], { finalizers: ['example.io/drain'] })],
    says: ['example.io/drain', 'held'],
  },
  'no-class': {
    objects: [
      claim('data', { storageClassName: 'gp3' }),
      deployment('db', IDLE, {}, { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] }),
    ],
    says: ['gp3', 'standard'],
  },
  'waiting-init': {
    objects: [
      pod(
        'api',
        IDLE,
        {},
        { initContainers: podSpec(`echo waiting for postgres:5432; ${IDLE}`, { name: 'wait-for-db' }).containers },
      ),
    ],
    says: ['wait-for-db', 'waiting for postgres:5432'],
  },
  panic: {
    objects: [
      deployment('manager', GO_PANIC, { args: ['argument-of-mine'], env: [{ name: 'A', value: 'value-of-mine' }] }),
      service('manager', 'manager'),
    ],
    sign: '"exitCode":2',
    says: ['panic: assignment to entry in nil map'],
  },
  'wrong-tag': {
    objects: [deployment('app', IDLE, { image: 'app:latest', ...PULLED })],
    says: ['app:latest', 'app:pr-7'],
  },
  'rate-limit': {
    objects: [
      pod('registry', LIMITING_REGISTRY, {}, { hostNetwork: true }),
      pod('limited', IDLE, { image: 'localhost:5429/tool:1', ...PULLED }),
    ],
    sign: '429 Too Many Requests',
    says: ['limit'],
  },
  'full-disk': {
    objects: [pod('large', IDLE, { image: 'registry:2', ...PULLED })],
    sign: 'no space left on device',
    object: 'runner',
    says: ['disk is full', 'GiB free'],
  },
  withdrawn: {
    objects: [pod('old', IDLE, { image: 'registry:withdrawn', ...PULLED })],
    sign: 'registry:withdrawn: not found',
    says: ['no such tag'],
  },
  balancer: {
    objects: [pod('front', IDLE), service('front', 'front', { type: 'LoadBalancer' })],
    says: ['no address'],
    fix: 'cloud_provider: true',
  },
  traceback: { objects: [pod('worker', TRACEBACK, {}, { restartPolicy: 'Never' })], says: ["KeyError: 'BROKER'"] },
  greedy: {
    objects: [
      pod('greedy', 'exec tail /dev/zero', { resources: { limits: { memory: '24Mi' } } }, { restartPolicy: 'Never' }),
    ],
    sign: 'OOMKilled',
    says: ['24Mi'],
  },
  homeless: { objects: [deployment('ssd', IDLE, {}, { nodeSelector: { disk: 'none' } }, 3)], says: ['selector'] },
  'no-key': {
    objects: [
      resource('v1', 'ConfigMap', 'settings', { data: { host: 'data-of-mine' } }),
      pod('reader', IDLE, { env: [{ name: 'P', valueFrom: { configMapKeyRef: { name: 'settings', key: 'port' } } }] }),
    ],
    sign: 'CreateContainerConfigError',
    says: ['port', 'settings'],
  },
  'no-secret': {
    objects: [
      deployment(
        'tls',
        IDLE,
        { volumeMounts: [{ name: 'v', mountPath: '/v' }] },
        { volumes: [{ name: 'v', secret: { secretName: 'serving-cert' } }] },
      ),
    ],
    says: ['serving-cert'],
    fix: 'Create the Secret',
  },
  'no-account': { objects: [deployment('agent', IDLE, {}, { serviceAccountName: 'absent' })], says: ['absent'] },
  quota: {
    objects: [resource('v1', 'ResourceQuota', 'small', { spec: { hard: { pods: '0' } } }), deployment('many', IDLE)],
    sign: 'exceeded quota',
    says: ['quota', 'small'],
  },
  'no-program': {
    objects: [pod('typo', '', { command: ['/manger'] }, { restartPolicy: 'Never' })],
    sign: 'StartError',
    says: ['/manger'],
  },
  'wrong-probe': {
    objects: [
      deployment('web', IDLE, { readinessProbe: { httpGet: { port: 8081, path: '/readyz' }, periodSeconds: 2 } }),
      service('web', 'web'),
    ],
    sign: '8081/readyz',
    says: ['8081'],
  },
  'no-backend': {
    objects: [
      resource('networking.k8s.io/v1', 'Ingress', 'shop', {
        spec: { defaultBackend: { service: { name: 'storefront', port: { number: 80 } } } },
      }),
    ],
    says: ['storefront'],
  },
  'wrong-selector': { objects: [service('cart', 'crat')], says: ['app=crat'] },
  'no-target': {
    objects: [
      resource('autoscaling/v2', 'HorizontalPodAutoscaler', 'scaler', {
        spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'ghost' } },
      }),
    ],
    says: ['ghost'],
  },
  gated: {
    objects: [pod('held', IDLE, {}, { schedulingGates: [{ name: 'example.io/quota' }] })],
    says: ['example.io/quota'],
  },
}

export const ORDINARY = [
  job('done', 'echo "0 errors"'),
  job('later', IDLE, { suspend: true }),
  deployment('slow-start', `sleep 3; touch /up; ${IDLE}`, {
    readinessProbe: { exec: { command: ['cat', '/up'] }, periodSeconds: 2 },
    envFrom: [{ configMapRef: { name: 'absent', optional: true } }],
  }),
  service('slow-start', 'slow-start', { clusterIP: 'None' }),
  deployment('off', IDLE, {}, {}, 0),
  service('off', 'off'),
  resource('v1', 'Service', 'outside', { spec: { type: 'ExternalName', externalName: 'example.com' } }),
  resource('v1', 'Secret', 'login', { stringData: { password: 'secret-of-mine' } }),
  claim('unused'),
  resource('policy/v1', 'PodDisruptionBudget', 'all', {
    spec: { minAvailable: 1, selector: { matchLabels: { app: 'slow-start' } } },
  }),
  resource('batch/v1', 'CronJob', 'yearly', {
    spec: {
      schedule: '@yearly',
      jobTemplate: { spec: { template: { spec: podSpec('true', {}, { restartPolicy: 'Never' }) } } },
    },
  }),
  queue('fine', [
    { type: 'Ready', status: 'True' },
    { type: 'Degraded', status: 'False' },
    { type: 'Paused', status: 'False' },
  ]),
]

/** As one list for `kubectl create`. */
export function inNamespaces(groups: Record<string, object[]>): string {
  const items = Object.entries(groups).flatMap(([namespace, objects]) =>
    objects.map((object: { metadata?: object }) => ({ ...object, metadata: { ...object.metadata, namespace } })),
  )
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items })
}

export const namespaces = (names: string[]) => names.map((name) => resource('v1', 'Namespace', name))
