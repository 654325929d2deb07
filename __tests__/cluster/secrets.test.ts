// Everything that leaves the runner or stays on it, from a cluster that writes its Secrets to every log it has.
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { LATE_MS } from '../../src/collect/recorder/files.ts'
import { expectSuccess, kindConfig, newJob } from '../support/cluster.ts'
import { recorderPid } from '../support/stand-in-cluster.ts'

const DELETED = 'plum-7 "orchard" & 41/lantern'
const KEPT = 'quince-3-meadow-88-candle'
const IN_A_SPEC = 'damson-5-harbour-62-ladder'
const IN_A_HEADER = 'medlar-9-valley-17-kettle'
const IN_ENV = 'greengage-2-pasture-53-thimble'
const IN_A_FILE = 'marigold'
const OF_THE_JOB = 'sloe-4-thicket-26-bellows'
const SECRETS = [DELETED, KEPT, IN_A_SPEC, IN_A_HEADER, IN_ENV, IN_A_FILE, OF_THE_JOB]

const POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  rules: [{ level: 'RequestResponse', namespaces: ['default'] }],
}

const AUDITING = `kind: ClusterConfiguration
apiServer:
  extraArgs:
    audit-log-path: /var/log/kubernetes/kube-apiserver-audit.log
    audit-policy-file: /etc/kubernetes/policies/audit.json
  extraVolumes:
    - { name: policies, hostPath: /etc/kubernetes/policies, mountPath: /etc/kubernetes/policies, readOnly: true }
    - { name: audit-logs, hostPath: /var/log/kubernetes, mountPath: /var/log/kubernetes, pathType: DirectoryOrCreate }`

const SCRIPT = `env >/host/env.log
echo "$user"; printf %s "$first" | base64; echo "$user is starting with $second"
(set -x; true "$first"); printf %s "$second" | hexdump -C
echo "checking $PAYMENT_API_KEY, $NOTE and admin:\${settings##* } at $DB_HOST failed"
echo "fatal: the database refused $first"; exit 3`

test('no secret is in the artifact, the summary, the log or what `collect` saves', async () => {
  const job = await newJob()
  const policy = {
    hostPath: job.write('audit.json', JSON.stringify(POLICY)),
    containerPath: '/etc/kubernetes/policies/audit.json',
  }
  const config = kindConfig({
    nodes: [{ role: 'control-plane', kubeadmConfigPatches: [AUDITING], extraMounts: [policy] }],
    containerdConfigPatches: [
      `[plugins."io.containerd.grpc.v1.cri".registry.headers]\n  X-Tenant = ["${IN_A_HEADER}"]`,
    ],
  })
  job.env.DEPLOY_TOKEN = OF_THE_JOB
  const use = job.use({ config, load_images: 'busybox', collect_files: 'junit.xml' })
  const main = expectSuccess(await use.main())
  // The recorder is late: it goes on only once a Secret has been replaced and a ConfigMap deleted.
  const recorder = (await recorderPid(job)) as number
  process.kill(recorder, 'SIGSTOP')
  const lateness = sleep(LATE_MS + 1000)

  await job.sh(`kubectl create configmap app --from-literal='settings=smtp_password: ${IN_A_FILE}'
    kubectl create secret generic deleted --from-literal='first=${DELETED}'
    kubectl create secret generic kept --from-literal=second=${KEPT} --from-literal=user=postgres`)
  const container = {
    name: 'app',
    image: 'busybox',
    imagePullPolicy: 'Never',
    command: ['sh', '-c', SCRIPT],
    env: Object.entries({ THIRD: IN_A_SPEC, PAYMENT_API_KEY: IN_ENV, NOTE: OF_THE_JOB, DB_HOST: 'orders-db' }).map(
      ([name, value]) => ({ name, value }),
    ),
    envFrom: [...['deleted', 'kept'].map((name) => ({ secretRef: { name } })), { configMapRef: { name: 'app' } }],
    volumeMounts: [{ name: 'host', mountPath: '/host' }],
  }
  const volumes = [{ name: 'host', hostPath: { path: '/var/log' } }]
  await job.pod('web', '', '', { containers: [container], volumes })
  await job.sh(`kubectl delete configmap app; kubectl patch secret deleted -p '{"stringData":{"first":"rotated-1"}}'`)
  await lateness
  process.kill(recorder, 'SIGCONT')
  await job.sh('kind-setup collect collected; kubectl delete secret deleted')
  job.write('junit.xml', `<failure>${DELETED.replace('&', '&amp;').replaceAll('"', '&quot;')}</failure>`)
  const onTheNode = await job.sh('docker exec kind-control-plane cat /var/log/kubernetes/kube-apiserver-audit.log')
  for (const text of [btoa(KEPT), IN_A_SPEC]) expect(onTheNode).toContain(text)

  job.status = 'failure'
  const post = expectSuccess(await use.post())
  const files = await job.artifactFiles()
  const needles = SECRETS.flatMap((secret) => [secret.slice(-7), btoa(secret)])
  const published = { ...files, main: main.log, post: post.log, summary: post.summary }
  const leaks = Object.entries(published).filter(([, text]) => needles.some((needle) => text.includes(needle)))
  expect(leaks.map(([name]) => name)).toEqual([])
  const grep = ['-rlF', ...needles.flatMap((needle) => ['-e', needle]), job.temp, 'collected']
  const onDisk = (await job.must('grep', grep)).split('\n').map((file) => basename(file))
  // The two copies of the config, which the runner removes.
  expect(onDisk.sort()).toEqual(['config.json', 'facts.json'])

  expect(post.summary).toContain('the database refused ***')
  expect(post.summary).toContain('checking ***, *** and admin:*** at orders-db failed')
  const log = Object.entries(files).find(([name]) => name.includes('/pods/default_web_'))?.[1]
  expect(log).toContain('postgres is starting with ***')
  expect(log).not.toMatch(/71 75 69 6e|quince|orchard/)
  expect(await job.sh('cat collected/cluster/unhealthy.txt')).toContain('the database refused ***')
  expect(files['index.html']).toContain('the database refused ***')
  expect(files['files/junit.xml']).toBe('<failure>***</failure>')
  expect(files['plan.json']).toContain('X-Tenant')
  const audit = files['kind-control-plane/kubernetes/kube-apiserver-audit.log'].trim().split('\n')
  expect(audit.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      verb: 'create',
      objectRef: expect.objectContaining({ name: 'kept' }),
      requestObject: '***',
    }),
  )
  expect(JSON.parse(files['kind-setup.json']).omitted).toContainEqual({
    file: 'kind-control-plane/env.log',
    reason: 'not known to be safe',
  })
})
