// The early pod network beside kindnetd: the lab's stand-in, or a real one from `--programs`.
import { expect, test } from '@jest/globals'
import { delayKubeProxy, expectSuccess, kindConfig, newJob, type ClusterJob } from '../support/cluster.ts'
import { until } from '../support/until.ts'

const NODES = ['kind-control-plane', 'kind-worker', 'kind-worker2']

/** The node holds this image already, so that nothing comes between the step's end and the pods. */
async function expectDnsOnEveryNode(job: ClusterJob, ipFamily = 'ipv4'): Promise<void> {
  // In an IPv6 cluster of any age, a new pod gets no answer for up to 2 s, while its link checks for duplicate addresses.
  const seconds = ipFamily === 'ipv6' ? 4 : 2
  const lookUp = `busybox nslookup -timeout=${seconds} kubernetes.default.svc.cluster.local`
  const answers = NODES.map((nodeName) => job.pod(nodeName, 'docker.io/kindest/kindnetd:lab', lookUp, { nodeName }))
  for (const answer of await Promise.all(answers)) expect(answer).toMatch(/^Name:\s+kubernetes\.default/m)
}

test.each(['ipv4', 'ipv6', 'dual'])('with ipFamily %s, kindnetd finds nothing to change', async (ipFamily) => {
  const job = await newJob()
  const inWorker = (command: string) => job.must('docker', ['exec', 'kind-worker', 'sh', '-c', command])
  const config = 'cat /etc/cni/net.d/10-kindnet.conflist'
  const routes = 'ip route | grep via; ip -6 route | grep via'
  expectSuccess(await job.use({ workers: '2', config: kindConfig({ networking: { ipFamily } }) }).main())
  const [ourConfig, ourRoutes] = await Promise.all([inWorker(config), inWorker(routes)])

  await expectDnsOnEveryNode(job, ipFamily)
  await until('kindnetd writes its config', async () => (await inWorker(config)) !== ourConfig)
  expect(JSON.parse(await inWorker(config))).toEqual(JSON.parse(ourConfig))
  expect(await inWorker(routes)).toBe(ourRoutes)
  const log = await inWorker('cat /var/log/containers/kindnet-*')
  expect(log).toContain('Handling node')
  expect(log).not.toMatch(/(Adding|Removing invalid) route/)
})

test('untuned, with the kindnetd of kind v0.23, the step waits for the routes', async () => {
  const job = await newJob()
  const extraMounts = [{ hostPath: job.write('empty', ''), containerPath: '/etc/cni/net.d/kindnetd-v0.23' }]
  const nodes = ['control-plane', 'worker', 'worker'].map((role) => ({ role, extraMounts }))
  expectSuccess(await job.use({ tune_cluster: 'false', config: kindConfig({ nodes }) }).main())

  expect(await job.sh('docker exec kind-control-plane ip route')).toContain('10.244.1.0/24 via')
  await expectDnsOnEveryNode(job)
})

test('with the kindnetd of kind v0.23, CoreDNS does not wait out a call that kube-proxy missed', async () => {
  const job = await newJob()
  const extraMounts = [{ hostPath: job.write('empty', ''), containerPath: '/etc/cni/net.d/kindnetd-v0.23' }]
  const restore = await delayKubeProxy(job)
  expectSuccess(await job.use({ config: kindConfig({ nodes: [{ role: 'control-plane', extraMounts }] }) }).main())
  await restore()

  expect(await job.sh('kubectl -n kube-system logs -l k8s-app=kube-dns --tail=-1')).not.toContain('i/o timeout')
})
