// The post step and the recorder at a size that no node here can run, against a stand-in API server on loopback.
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ApiObject, ApiServer } from '../../__tests__/support/api-server.ts'
import { startArtifactService } from '../../__tests__/support/artifact-service.ts'
import { Job } from '../../__tests__/support/runner.ts'
import { definitionOf, podOf, standInCluster } from '../../__tests__/support/stand-in-cluster.ts'
import { until } from '../../__tests__/support/until.ts'
import { recorderUsage } from './usage.ts'

const [PODS, KINDS, CHURNED, CHURN_S] = [5000, 200, 1000, 40]
const LOG = 'level=info msg="served a request" path=/orders status=200 duration=3ms\n'.repeat(100)
const CRASH = `${LOG}panic: the queue is closed\n`

/** Real pods have about 5 KB, most of it bookkeeping. */
function fullPod(namespace: string, n: number, exitCode?: number): ApiObject {
  const pod = podOf(namespace, `app-${n % 250}-${n}`, exitCode)
  const fieldsV1 = Object.fromEntries(Array.from({ length: 150 }, (_, field) => [`f:someField${field}`, { '.': {} }]))
  Object.assign(pod.metadata, { labels: { app: `app-${n % 250}` }, managedFields: [{ manager: 'kubelet', fieldsV1 }] })
  return pod
}

function eventAbout({ metadata: { namespace, name, uid } }: ApiObject, type: string, reason: string): ApiObject {
  const involvedObject = { kind: 'Pod', namespace, name, uid }
  const body = { type, reason, message: `${reason} container app`, lastTimestamp: new Date().toISOString() }
  return {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { namespace, name: `${name}.${reason}` },
    involvedObject,
    ...body,
  }
}

function addKinds(api: ApiServer): void {
  const status = { conditions: [{ type: 'Ready', status: 'True' }] }
  for (let n = 0; n < KINDS; n++) {
    const [apiVersion, kind] = [`group${n % 40}.example.io/v1`, `Thing${n}`]
    api.define(apiVersion, kind)
    api.put(definitionOf(dirname(apiVersion), kind, 'A field. '.repeat(10_000)))
    for (let i = 0; i < 10; i++)
      api.put({ apiVersion, kind, metadata: { namespace: 'load', name: `one-${i}` }, status })
    const data = { password: btoa(`${n}-${Math.sin(n)}`) }
    api.put({ apiVersion: 'v1', kind: 'Secret', metadata: { namespace: 'load', name: `login-${n}` }, data })
  }
}

/** Each pod changes five times before it goes, and every tenth fails. */
async function churn(api: ApiServer): Promise<void> {
  const start = performance.now()
  for (let n = 0; n < CHURNED; n++) {
    const exitCode = n % 10 === 0 ? 2 : 0
    for (let change = 0; change < 4; change++) api.logs.set(api.put(fullPod('churn', n)).metadata.name, `1 ${CRASH}`)
    const pod = api.put(fullPod('churn', n, exitCode))
    if (exitCode) api.put(eventAbout(pod, 'Warning', 'BackOff'))
    api.delete(pod)
    await sleep(Math.max(0, start + ((n + 1) * CHURN_S * 1000) / CHURNED - performance.now()))
  }
}

/** A watch keeps its order, so the recorder has dealt with every pod once it has written down one more. */
async function caughtUp(job: Job, api: ApiServer): Promise<void> {
  const pod = api.put(podOf('marks', String(Date.now())))
  api.delete(pod)
  const isRecorded = async (): Promise<boolean> => {
    await sleep(1000)
    const search = `grep -q ${pod.metadata.uid} ${job.temp}/kind-setup/*/recorder/journal.0`
    return (await job.run('sh', ['-c', search])).exitCode === 0
  }
  await until('the recorder has caught up', isRecorded)
}

function row(name: string, figures: string, met: boolean, budget: string): void {
  if (!met) process.exitCode = 1
  console.log(`${name.padEnd(44)} ${figures}   ${met ? 'within' : 'OVER'} ${budget}`)
}

const service = await startArtifactService()
const job = new Job({ env: service.env })
const cluster = await standInCluster(job)
const { api } = cluster
try {
  const use = job.use(cluster.inputs)
  await use.main()
  await cluster.create()
  await until('the recorder watches', () => api.isWatched('v1', 'Pod'))
  const { cpuSeconds, peakMb } = await recorderUsage(job, () => churn(api).then(() => caughtUp(job, api)))
  // Not by the time that it took, which a busy machine stretches.
  const cpu = (100 * cpuSeconds) / CHURN_S
  const usage = `${cpu.toFixed(1)}% of a core, ${peakMb.toFixed(0)} MB`
  row(`The recorder: ${CHURNED} pods come and go in ${CHURN_S} s`, usage, cpu < 10, '10%')

  addKinds(api)
  await until('the recorder watches the last kind', () => api.isWatched('group39.example.io/v1', `Thing${KINDS - 1}`))
  for (let n = 0; n < PODS; n++) {
    const pod = api.put(fullPod('load', n, n % 50 === 0 ? 2 : undefined))
    cluster.writeLog(pod, n % 50 === 0 ? CRASH : LOG)
    for (const reason of ['Scheduled', 'Created', 'Started']) api.put(eventAbout(pod, 'Normal', reason))
    if (n % 50 === 0) await sleep(50)
  }
  const { peakMb: besideMb } = await recorderUsage(job, () => caughtUp(job, api))

  const [probe, used] = ['probe.cjs', 'used.json'].map((name) => join(job.workspace, name))
  const save = `require('fs').writeFileSync(${JSON.stringify(used)}, JSON.stringify(process.resourceUsage()))`
  writeFileSync(probe, `process.on('exit', () => ${save})`)
  job.env.NODE_OPTIONS = `--require=${probe}`
  job.status = 'failure'
  const post = await use.post()
  const state = JSON.parse((await service.files(service.artifacts[0]))['cluster/state.json']) as { pods: unknown[] }
  if (!post.summary.includes('the queue is closed') || state.pods.length < PODS + CHURNED) throw new Error(post.log)
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(used, 'utf8')) as NodeJS.ResourceUsage
  const [seconds, megabytes] = [post.durationMs / 1000, (maxRSS * 1024) / 1e6]
  const figures = `${seconds.toFixed(1)} s (${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU), ${megabytes.toFixed(0)} MB`
  row(`Post: ${PODS} pods and ${KINDS} custom kinds`, figures, seconds < 60 && megabytes < 400, '60 s and 400 MB')
  console.log(`The recorder beside that cluster had ${besideMb.toFixed(0)} MB`)
} finally {
  api.stop()
  await service.close()
  job.dispose()
}
