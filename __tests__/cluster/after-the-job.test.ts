import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { PATIENCE_SECONDS } from '../../src/findings/cluster.ts'
import type { WordedFinding as Finding } from '../../src/model/finding.ts'
import { startArtifactService } from '../support/artifact-service.ts'
import { ClusterJob, expectSuccess, newJob } from '../support/cluster.ts'
import { DIST, type Invocation, type StepResult } from '../support/runner.ts'
import { serve, sha256 } from '../support/server.ts'
import { until } from '../support/until.ts'
import {
  BROKEN,
  GUARDED_QUEUE,
  inNamespaces,
  LATE_WEBHOOK_SERVER,
  namespaces,
  ORDINARY,
  pod,
  QUEUE_KIND,
} from './deployments.ts'

const IN_NODE = 'docker exec kind-control-plane'
/** More than the 10 MiB at which the kubelet rotates a log. It checks every 10 s. */
const FILL_A_LOG = "echo first; yes $(seq -s '' 400) | head -n 10000"

async function findingsOf(job: ClusterJob, post: StepResult, name: string): Promise<Finding[]> {
  const args = [join(DIST, 'cli.js'), 'diagnose', job.saveReport(post, name), '--json']
  return JSON.parse(await job.must('node', args)).findings
}

async function starveEtcd(job: ClusterJob): Promise<void> {
  const unanswered = `${IN_NODE} sh -c 'cat /var/log/pods/*apiserver*/*/*.log' | grep -c 'etcd-client.*context deadline exceeded' || true`
  const before = Number(await job.sh(unanswered))
  await job.sh(`${IN_NODE} pkill -STOP -x etcd`)
  await until('the API server misses etcd', async () => Number(await job.sh(unanswered)) >= before + 3)
  await job.sh(`${IN_NODE} pkill -CONT -x etcd`)
}

async function deploy(job: ClusterJob): Promise<void> {
  const create = (groups: Record<string, object[]>) => job.must('kubectl', ['create', '-f', '-'], inNamespaces(groups))
  const groups = {
    ...Object.fromEntries(Object.entries(BROKEN).map(([namespace, { objects }]) => [namespace, objects])),
    ordinary: ORDINARY,
    verbose: [pod('live', `${FILL_A_LOG}; echo last; exec sleep 600`)],
    'chart-test': [
      pod('test', `${FILL_A_LOG}; echo "FATAL: no such table"; sleep 15; exit 3`, {}, { restartPolicy: 'Never' }),
      pod('probed', 'exec sleep 600', {
        livenessProbe: { tcpSocket: { port: 1 }, failureThreshold: 1, periodSeconds: 1 },
      }),
    ],
  }
  await create({ default: [QUEUE_KIND, ...namespaces(Object.keys(groups))] })
  // Only a pull writes to this folder.
  await job.sh(`${IN_NODE} mount -t tmpfs -o size=4k full /var/lib/containerd/io.containerd.content.v1.content/ingest
    kubectl wait --for=condition=Established crd/queues.example.io
    kubectl -n chart-test wait --for=create serviceaccount/default`)
  await create(groups)
  await job.sh('kubectl delete namespace stuck --wait=false')
  // Until then a call leaves the node, and fails in other words.
  await until("kube-proxy refuses calls to the webhook's Service", async () =>
    /late-webhook\/webhook-service\S* has no endpoints/.test(await job.sh(`${IN_NODE} iptables-save`)),
  )
  await expect(create({ default: [GUARDED_QUEUE] })).rejects.toThrow('failed calling webhook')
  await create({ 'late-webhook': [LATE_WEBHOOK_SERVER] })
  await job.sh(`kubectl -n wrong-probe wait --for=jsonpath='{.status.phase}'=Running pods --all --timeout=100s
    kubectl -n waiting-init wait --for=jsonpath='{.status.initContainerStatuses[0].started}'=true pod/api --timeout=100s`)
  const patience = sleep((PATIENCE_SECONDS + 1) * 1000)
  await until('both logs are rotated', async () => {
    const rotated = await job.sh(`${IN_NODE} find /var/log/pods -name '0.log.*'`)
    return ['chart-test_test', 'verbose_live'].every((pod) => rotated.includes(pod))
  })
  await job.sh(`kubectl -n chart-test wait --for=jsonpath='{.status.phase}'=Failed pod/test --timeout=100s
    kubectl -n chart-test wait --for=jsonpath='{.status.containerStatuses[0].lastState.terminated.exitCode}'=137 pod/probed --timeout=100s
    kubectl delete namespace chart-test
    kubectl -n ordinary wait --for=condition=Complete job/done --timeout=100s
    kubectl -n ordinary rollout status deployment/slow-start --timeout=100s
    kubectl -n late-webhook rollout status deployment/webhook --timeout=100s`)
  await until('everything has broken', async () => {
    const shown = await job.sh('kubectl get pods,jobs,events -A -o jsonpath={.items}')
    const isBroken = Object.values(BROKEN).every(({ sign = '' }) => shown.includes(sign))
    if (!isBroken) await sleep(1000)
    return isBroken
  })
  await starveEtcd(job)
  await patience
}

// With `cleanup: false` one cluster serves for each state in turn. The last two tests destroy it.
describe('the cluster of a failed job', () => {
  let job: ClusterJob, neighbour: ClusterJob
  let use: Invocation, toolsOnly: Invocation
  let post: StepResult
  let findings: Finding[]
  let files: Record<string, string>
  const about = (name: string) => findings.filter(({ object }) => new RegExp(`(^| )${name}(/|$)`).test(object))

  beforeAll(async () => {
    job = new ClusterJob(await startArtifactService(), {})
    neighbour = new ClusterJob(await startArtifactService(), {})
    await job.sh('docker pull --quiet busybox && docker tag busybox app:pr-7')
    const collect = { collect_resources: 'deploy\nqueues.example.io', collect_files: 'reports/*.xml' }
    use = job.use({ load_images: 'busybox\napp:pr-7', cleanup: 'false', ...collect })
    expectSuccess(await use.main())
    toolsOnly = neighbour.use({ install_only: 'true' })
    expectSuccess(await toolsOnly.main())
    await deploy(job)
    job.write('reports/junit.xml', '<failure/>')

    job.status = neighbour.status = 'failure'
    post = expectSuccess(await use.post())
    findings = await findingsOf(job, post, 'broken')
    files = await job.artifactFiles()
  })

  afterAll(async () => {
    await job.run('kind', ['delete', 'cluster'])
    await neighbour.end()
    await job.end()
  })

  test.each(Object.entries(BROKEN))('%s has one finding', (namespace, { object = namespace, says, fix = '' }) => {
    const shown = about(object).map(({ detail, fix }) => ({ first: detail.split('\n')[0], fix }))
    for (const words of says) {
      expect(shown).toEqual([{ first: expect.stringContaining(words), fix: expect.stringContaining(fix) }])
    }
  })

  test.each([
    ['chart-test/test', 'no such table'],
    ['chart-test/probed', 'by its probe'],
  ])('the deleted pod %s has one finding', (pod, words) => {
    expect(about(pod)).toMatchObject([{ detail: expect.stringContaining(words), gone: true }])
  })

  test.each([
    ['chart-test_test', 'FATAL: no such table'],
    ['verbose_live', 'last'],
  ])('the rotated log of %s is one file, with its start and its end', (pod, lastLine) => {
    const names = Object.keys(files).filter((name) => name.includes(`/pods/${pod}_`))
    expect(names).toEqual([expect.stringMatching(/\/0\.log$/)])
    const lines = files[names[0]].trimEnd().split('\n')
    expect([lines[0], lines.at(-1)]).toEqual([expect.stringMatching(/ F first$/), expect.stringContaining(lastLine)])
    expect(JSON.parse(files['kind-setup.json']).cut).toContain(names[0])
  })

  test('a starved etcd has one finding', () => {
    expect(about('etcd')).toMatchObject([{ detail: expect.stringContaining('starved') }])
  })

  test('nothing else has a finding', () => {
    expect(findings).toHaveLength(Object.keys(BROKEN).length + 3)
  })

  test('the first finding is the only annotation', () => {
    expect(post.errors).toEqual([])
    expect(post.warnings).toMatchObject([{ message: expect.stringContaining(findings[0].object) }])
  })

  test('the artifact has the resources and files that were asked for', () => {
    expect(files['resources/deployments.apps.json']).toContain('slow-start')
    expect(files['resources/queues.example.io.json']).toContain('NoBroker')
    expect(files['files/reports/junit.xml']).toBe('<failure/>')
  })

  test("the objects' own values are published nowhere else", () => {
    const unasked = Object.entries(files).filter(([name]) => !name.startsWith('resources/'))
    expect(unasked.join() + post.summary + post.log).not.toMatch(/(argument|value|data|secret)-of-mine/)
  })

  test('a job that started after the cluster does not report on it', async () => {
    expect(expectSuccess(await toolsOnly.post()).log).toContain('There is no cluster of this job')
    expect(neighbour.service.artifacts).toEqual([])
  })

  test("a paused node's logs are read from its volume", async () => {
    await job.sh('docker pause kind-control-plane')
    expectSuccess(await use.post().finally(() => job.sh('docker unpause kind-control-plane')))
    const names = Object.keys(await job.artifactFiles(job.service.artifacts.length - 1))
    expect(names).toContainEqual(expect.stringContaining('/pods/kube-system_etcd-'))
  })

  test('a dead node is named, before what its logs show', async () => {
    await job.sh('docker kill kind-control-plane')
    const [first, second, ...fromLogs] = await findingsOf(job, expectSuccess(await use.post()), 'dead-node')
    expect([first, second]).toMatchObject([{ object: 'node kind-control-plane' }, { problem: 'api-server-down' }])
    expect(fromLogs.map(({ problem }) => problem)).toContain('etcd-slow')
  })

  test('a deleted cluster is reported as deleted', async () => {
    await job.sh('kind delete cluster')
    expect(expectSuccess(await use.post()).summary).toMatch(/deleted/)
  })
})

test('a stand-in cloud provider is verified, runs until post, and its log is uploaded', async () => {
  const job = await newJob()
  const program = `#!/bin/sh
docker run --detach --name balancer busybox sleep 600 >/dev/null
echo "pid $$ sees: $(docker ps --format '{{.Names}}' | sort | xargs)"
exec sleep 600`
  job.write('cloud-provider-kind', program)
  const archive = execFileSync('tar', ['-czC', job.workspace, 'cloud-provider-kind'])
  const arch = process.arch === 'x64' ? 'amd64' : process.arch
  const { version } = JSON.parse(readFileSync('src/model/catalogue.json', 'utf8')).cloudProvider
  const server = await serve({ [`/${version}/cloud-provider-kind_${version.slice(1)}_linux_${arch}.tar.gz`]: archive })
  await job.sh('docker run --detach --rm --name bystander busybox sleep 600')
  try {
    const inputs = { cloud_provider_download_url: server.url, cloud_provider_sha256: sha256(archive) }
    const use = job.use({ cloud_provider: 'true', logs: 'always', wait: '0', ...inputs })
    expectSuccess(await use.main())
    await until(
      'it has started',
      async () => (await job.sh(`cat ${job.temp}/kind-setup/*/cloud-provider-kind.log`)) !== '',
    )
    const pid = await job.sh(`cut -d' ' -f2 ${job.temp}/kind-setup/*/cloud-provider-kind.log`)
    expect(await job.sh(`ps -o comm= -p ${pid}`)).toBe('sleep')

    expectSuccess(await use.post())
    expect((await job.artifactFiles())['cloud-provider-kind.log']).toBe(
      `pid ${pid} sees: balancer kind-control-plane\n`,
    )
    expect((await job.run('ps', ['-o', 'stat=', '-p', pid])).stdout).toMatch(/^(Z.*\n)?$/)
    expect(await job.sh("docker ps --all --format '{{.Names}}' --filter name=balancer --filter name=bystander")).toBe(
      'bystander',
    )
  } finally {
    server.close()
    await job.sh('docker rm --force bystander')
  }
})
