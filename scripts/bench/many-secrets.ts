// The recorder beside thousands of TLS Secrets and one more each second, against a stand-in API server on loopback.
import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ApiObject } from '../../__tests__/support/api-server.ts'
import { startArtifactService } from '../../__tests__/support/artifact-service.ts'
import { Job } from '../../__tests__/support/runner.ts'
import { podOf, standInCluster } from '../../__tests__/support/stand-in-cluster.ts'
import { until } from '../../__tests__/support/until.ts'
import { recorderUsage } from './usage.ts'

const SIZES = [300, 2000, 6000]
const BUDGET = { size: 2000, cpu: 10, megabytes: 150 }
const SECONDS = 15

/** Random, and as long as an RSA key of 2,048 bits and its certificate. */
function tlsSecret(name: string): ApiObject {
  const pem = (label: string, bytes: number): string => {
    const lines = randomBytes(bytes).toString('base64').replace(/.{64}/g, '$&\n')
    return btoa(`-----BEGIN ${label}-----\n${lines}\n-----END ${label}-----\n`)
  }
  const data = { 'tls.key': pem('PRIVATE KEY', 1217), 'tls.crt': pem('CERTIFICATE', 850) }
  return { apiVersion: 'v1', kind: 'Secret', type: 'kubernetes.io/tls', metadata: { namespace: 'load', name }, data }
}

async function measure(size: number): Promise<void> {
  const service = await startArtifactService()
  const job = new Job({ env: service.env })
  const cluster = await standInCluster(job)
  const { api } = cluster
  try {
    const use = job.use(cluster.inputs)
    await use.main()
    await cluster.create()
    await until('the recorder watches', () => ['Pod', 'Secret'].every((kind) => api.isWatched('v1', kind)))
    const learning = await recorderUsage(job, async () => {
      for (let n = 0; n < size; n++) {
        api.put(tlsSecret(`first-${n}`))
        if (n % 100 === 0) await sleep(100)
      }
      const isIdle = async (): Promise<boolean> => (await recorderUsage(job, () => sleep(2000))).cpu < 5
      await until('the recorder has caught up', isIdle)
    })
    // A pod goes too, so that the recorder has something to redact with each new Secret.
    const { cpu, peakMb } = await recorderUsage(job, async () => {
      for (let n = 0; n < SECONDS; n++) {
        api.put(tlsSecret(`later-${n}`))
        api.delete(api.put(podOf('load', `job-${n}`, 0)))
        await sleep(1000)
      }
    })
    job.status = 'failure'
    const post = await use.post()
    const { recording } = JSON.parse((await service.files(service.artifacts[0]))['cluster/state.json'])
    const isOver = size <= BUDGET.size && (cpu >= BUDGET.cpu || peakMb >= BUDGET.megabytes)
    if (isOver || recording.fate !== 'complete') process.exitCode = 1
    console.log(
      `${size} Secrets: ${learning.cpuSeconds.toFixed(1)} s of CPU to learn them, then ${cpu.toFixed(1)}% of a core,`,
      `${peakMb.toFixed(0)} MB${isOver ? ' (OVER the budget)' : ''}.`,
      `Post took ${(post.durationMs / 1000).toFixed(1)} s, and the recording was ${recording.fate}.`,
    )
  } finally {
    api.stop()
    await service.close()
    job.dispose()
  }
}

for (const size of SIZES) await measure(size)
