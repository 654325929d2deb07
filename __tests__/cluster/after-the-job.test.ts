import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectSuccess, newJob, type ClusterJob } from '../support/cluster.ts'
import { DIST } from '../support/runner.ts'
import { serve, sha256 } from '../support/server.ts'
import { until } from '../support/until.ts'

const pod = (name: string, container: object, spec: object = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name },
  spec: { containers: [{ name, image: 'busybox', imagePullPolicy: 'Never', ...container }], ...spec },
})

const BROKEN_PODS = [
  pod('never-loaded', { image: 'my-app:dev' }),
  pod('crashing', {
    command: ['sh', '-c', 'echo cannot open the database; exit 3', 'argument-of-mine'],
    env: [{ name: 'SETTING', value: 'value-of-mine' }],
  }),
  pod('greedy', { command: ['tail', '/dev/zero'], resources: { limits: { memory: '24Mi' } } }),
  pod('homeless', {}, { nodeSelector: { disk: 'none' } }),
]

async function findingsOfLastArtifact(job: ClusterJob): Promise<string[]> {
  const zip = join(job.workspace, 'logs.zip')
  writeFileSync(zip, job.service.artifacts.at(-1)?.zip ?? '')
  const { findings } = JSON.parse(await job.must('node', [join(DIST, 'cli.js'), 'diagnose', zip, '--json']))
  return findings.map(({ object }: { object: string }) => object)
}

// With `cleanup: false` one cluster serves for each state in turn.
test('post tells what is wrong in the cluster of a failed job', async () => {
  const job = await newJob()
  const use = job.use({ load_images: 'busybox', cleanup: 'false' })
  expectSuccess(await use.main())
  job.status = 'failure'
  try {
    await job.sh('kubectl wait --for=condition=Ready pods --all --all-namespaces --timeout=60s')
    expect(expectSuccess(await use.post()).summary).toMatch(/Nothing was found/)
    expect(await findingsOfLastArtifact(job)).toEqual([])

    await job.sh('kubectl create secret generic mine --from-literal=key=secret-of-mine')
    await job.must(
      'kubectl',
      ['apply', '-f', '-'],
      JSON.stringify({ apiVersion: 'v1', kind: 'List', items: BROKEN_PODS }),
    )
    await until('the pods have failed', async () => {
      const pods = await job.sh('kubectl get pods -o json')
      return ['ErrImageNeverPull', 'OOMKilled', '"exitCode": 3', 'Unschedulable'].every((sign) => pods.includes(sign))
    })
    const post = expectSuccess(await use.post())
    for (const words of ['my-app:dev', 'cannot open the database', 'greedy', 'homeless'])
      expect(post.summary).toContain(words)
    expect(post.errors).toEqual([])
    expect((await findingsOfLastArtifact(job)).sort()).toEqual(
      BROKEN_PODS.map(({ metadata }) => `pod default/${metadata.name}`).sort(),
    )
    const everything = Object.values(await job.artifactFiles(1)).join() + post.summary + post.log
    expect(everything).not.toMatch(/(argument|value|secret)-of-mine/)

    await job.sh('docker kill kind-control-plane')
    expect(expectSuccess(await use.post()).summary).toContain('kind-control-plane')
    expect(await findingsOfLastArtifact(job)).toContain('node kind-control-plane')
  } finally {
    await job.sh('kind delete cluster')
  }
  expect(expectSuccess(await use.post()).summary).toMatch(/deleted/)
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
