// Two jobs with a cluster each: a green one with clutter, then a failed one with the same clutter, a fault and a moved tag.
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { type ClusterJob, expectSuccess, labTest, newJob } from '../support/cluster.ts'
import { DIST } from '../support/runner.ts'
import { until } from '../support/until.ts'

const TAG = 'docker.io/example/proxy:latest'

const CLUTTER = `kubectl create deployment proxy --image=${TAG} -- sleep 600
  kubectl create deployment exporter --image=busybox:no-such-tag
  kubectl create deployment migrator --image=${TAG} -- sh -c 'echo "FATAL: lock $RANDOM is held"; exit 1'
  kubectl create deployment metrics --image=${TAG} -- \\
    sh -c 'while sleep 0.5; do echo "ERROR dial tcp 10.96.3.$((RANDOM % 250)):4317: connection refused"; done'`
const FAULT = `kubectl create deployment web --image=${TAG} -- sh -c 'echo "panic: no such column: price"; exit 2'`

/** As the image's owner does it, outside any job. */
async function publish(job: ClusterJob, release: string): Promise<void> {
  await job.sh(`printf 'FROM busybox\\nLABEL release=${release}\\n' | docker build --quiet --tag ${TAG} -
    docker push --quiet ${TAG} && docker image rm ${TAG}`)
}

async function deploy(job: ClusterJob, script: string, crashing: number): Promise<void> {
  await job.sh(`${script}\nkubectl wait --for=condition=Available deployment/proxy deployment/metrics --timeout=120s`)
  await until('the pods crash and fail to pull', async () => {
    const pods = await job.sh('kubectl get pods --no-headers')
    return /ErrImagePull|ImagePullBackOff/.test(pods) && pods.match(/ [1-9]\d* \(/g)?.length === crashing
  })
}

labTest('only the new fault is likely, and the moved tag is listed', async () => {
  const green = await newJob()
  Object.assign(green.env, green.service.cache.env)
  green.pushTo('main')
  await publish(green, '1')
  const first = green.use()
  expectSuccess(await first.main())
  await deploy(green, CLUTTER, 1)
  const saved = expectSuccess(await first.post())
  green.saveReport(saved, 'green')
  expect([saved.log, saved.warnings, saved.summary]).toEqual([expect.stringContaining('Saved this run'), [], ''])
  const [entry] = green.service.cache.entries
  expect(green.service.cache.read(entry)).not.toMatch(/proxy|migrator|lock|refused/)

  await publish(green, '2')
  const red = await newJob()
  Object.assign(red.env, green.service.env, green.service.cache.env)
  red.pushTo('feature')
  const second = red.use()
  expectSuccess(await second.main())
  await deploy(red, `${CLUTTER}\n${FAULT}`, 2)
  red.status = 'failure'
  const post = expectSuccess(await second.post())
  const zip = green.saveReport(post, 'red')

  const { findings, changes } = JSON.parse(
    await red.must(process.execPath, [join(DIST, 'cli.js'), 'diagnose', zip, '--json']),
  )
  const workloads = (wanted: string): string[] =>
    findings.filter(({ relevance }) => relevance === wanted).map(({ ref }) => ref.workload)
  expect(workloads('likely')).toEqual(['deployment default/web'])
  expect(findings[0].isNew).toBe(true)
  expect(workloads('background')).toEqual(
    expect.arrayContaining(['deployment default/exporter', 'deployment default/migrator']),
  )
  expect(changes).toMatchObject([{ what: 'image', name: 'example/proxy:latest' }])
  expect(post.summary).toMatch(/Changed since the last green run\s+- The tag `example\/proxy:latest` moved/)
})
