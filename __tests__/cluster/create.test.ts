import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { delayKubeProxy, expectSuccess, kindConfig, labTest, LOOK_UP_A_SERVICE, newJob } from '../support/cluster.ts'
import { LAB_INPUTS } from '../support/lab.ts'

const flagsOf = (component: string) => `docker exec kind-control-plane cat /etc/kubernetes/manifests/${component}.yaml`

test('the next step can use the cluster at once, and post leaves nothing', async () => {
  const job = await newJob()
  const own = 'kind: ClusterConfiguration\ncontrollerManager:\n  extraArgs:\n    kube-api-qps: "77"\n'
  const use = job.use({ load_images: 'busybox', config: kindConfig({ kubeadmConfigPatches: [own] }) })
  const main = expectSuccess(await use.main())

  expect(await job.pod('dns', 'busybox', LOOK_UP_A_SERVICE)).toMatch(/^Address: 10\.96\.0\.1$/m)
  expect(await job.sh('kubectl get nodes --no-headers')).toMatch(/^kind-control-plane +Ready /)
  expect(main.outputs).toMatchObject({ cluster_name: 'kind', context: 'kind-kind', attempts: '1' })
  expect(await job.sh('kubectl version')).toContain(`Client Version: ${main.outputs.kubernetes_version}`)
  expect(await job.sh('kind version')).toContain(main.outputs.kind_version)
  expect([...main.warnings, ...main.errors]).toEqual([])
  expect(main.log).toMatch(/Where the time went\n[^]*kind: Starting control-plane[^]*wait until usable/)

  expect(await job.sh(flagsOf('kube-scheduler'))).toContain('--leader-elect=false')
  expect((await job.sh(flagsOf('kube-controller-manager'))).match(/--kube-api-qps=\d+/g)).toEqual(['--kube-api-qps=77'])
  expect(await job.sh('kubectl -n kube-system get deployment coredns -o yaml')).toContain('periodSeconds: 1\n')

  const post = expectSuccess(await use.post())
  expect(await job.containers()).toBe('')
  expect(readFileSync(main.outputs.kubeconfig, 'utf8')).not.toContain('kind-kind')
  expect([post.summary, job.service.artifacts]).toEqual(['', []])
})

labTest(
  "a release newer than the catalogue gets its notes' image, and the early network waits for a late kube-proxy",
  async () => {
    const job = await newJob()
    const image = process.env.LAB_NODE_IMAGE ?? ''
    const [, kubernetes] = image.split(/[:@]/)
    const downloads = '/srv/www/github.com/kubernetes-sigs/kind/releases/download'
    const tags = '/srv/www/api.github.com/repos/kubernetes-sigs/kind/releases/tags'
    mkdirSync(tags, { recursive: true })
    symlinkSync(`${downloads}/${LAB_INPUTS.version}`, `${downloads}/v0.99.0`)
    const body = `Images pre-built for this release:\r\n\r\n* ${kubernetes}: \`${image}\`\r\n`
    writeFileSync(`${tags}/v0.99.0`, JSON.stringify({ tag_name: 'v0.99.0', body }))
    // Another name keeps the layers, so that this pull is quick.
    await job.sh(`docker tag ${image} kept; docker rmi ${image.split('@')[0]} || docker rmi ${image}`)
    const restore = await delayKubeProxy(job)
    const here = job.wrapDocker('[[ $1 != pull ]] || echo "${@: -1}" >>$here/pulls')
    // A folder in the place of its temporary file keeps kindnetd from writing the CNI config.
    const extraMounts = [{ hostPath: job.workspace, containerPath: '/etc/cni/net.d/10-kindnet.conflist.temp' }]
    const config = kindConfig({ nodes: [{ role: 'control-plane', extraMounts }] })

    const main = expectSuccess(await job.use({ version: 'v0.99.0', kind_sha256: '', node_image: '', config }).main())
    await restore()

    expect(main.outputs).toMatchObject({ node_image: image, kind_version: 'v0.99.0', kubernetes_version: kubernetes })
    expect(readFileSync(`${here}/pulls`, 'utf8')).toBe(`${image}\n`)
    expect(await job.sh('kubectl get nodes --no-headers')).toMatch(/ Ready /)
    expect(await job.sh('kubectl -n kube-system logs -l k8s-app=kube-dns --tail=-1')).not.toContain('i/o timeout')
  },
)

test('without a CNI it waits for what is possible, says so, and can run untuned [slow]', async () => {
  const job = await newJob()
  const config = kindConfig({ networking: { disableDefaultCNI: true, kubeProxyMode: 'none' } })
  const main = expectSuccess(await job.use({ config, tune_cluster: 'false' }).main())

  expect(main.log).toMatch(/Not waiting for .*disableDefaultCNI/)
  expect(await job.sh('kubectl get serviceaccount default -o name')).toBe('serviceaccount/default')
  expect(await job.sh(flagsOf('kube-controller-manager'))).not.toContain('kube-api-qps')
  expect(await job.sh(flagsOf('kube-scheduler'))).toContain('--leader-elect=true')
})

test('a slow, healthy cluster on a starved CPU is left to finish [slow]', async () => {
  const job = await newJob()
  job.wrapDocker('[[ $1 != run ]] || set -- run --cpus=0.4 "${@:2}"')
  const main = expectSuccess(await job.use().main())

  expect(await job.sh("docker inspect --format '{{.HostConfig.NanoCpus}}' kind-control-plane")).toBe('400000000')
  expect([main.outputs.attempts, main.warnings]).toEqual(['1', []])
})

test('three control planes and a worker come up in one attempt, and a pod on each reaches DNS [slow]', async () => {
  const job = await newJob()
  const main = expectSuccess(await job.use({ control_planes: '3', workers: '1', load_images: 'busybox' }).main())

  const nodes = ['kind-control-plane', 'kind-control-plane2', 'kind-control-plane3', 'kind-worker']
  const answers = nodes.map((nodeName) => job.pod(nodeName, 'busybox', LOOK_UP_A_SERVICE, { nodeName }))
  for (const answer of await Promise.all(answers)) expect(answer).toMatch(/^Address: 10\.96\.0\.1$/m)
  expect((await job.sh('kubectl get nodes --no-headers')).match(/ Ready /g)).toHaveLength(4)
  expect(await job.sh(flagsOf('kube-scheduler'))).toContain('--leader-elect=true')
  expect(main.outputs.attempts).toBe('1')
})
