import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startArtifactService } from '../../__tests__/support/artifact-service.ts'
import { LAB_INPUTS } from '../../__tests__/support/lab.ts'
import { Job, type StepResult, type Invocation } from '../../__tests__/support/runner.ts'
import { Api } from '../../src/cluster/api.ts'
import { readAccess } from '../../src/cluster/kubeconfig.ts'
import { hasDnsEndpoint } from '../../src/create/readiness.ts'

/** The baseline has its tools already, where the action downloads them. */
const BASELINE = '"$LAB_TOOLS/kind" create cluster --wait 60s --image "$LAB_NODE_IMAGE" --config kind.json'

export async function newJob(env: Record<string, string> = {}): Promise<Job> {
  const job = new Job({ env: { ...(await startArtifactService()).env, ...env } })
  job.env.KUBECONFIG = join(job.temp, 'kubeconfig')
  return job
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

export async function shell(job: Job, script: string): Promise<string> {
  const { exitCode, stdout, stderr } = await job.run('bash', ['-c', script])
  if (exitCode !== 0) throw new Error(`${script} failed: ${stdout}${stderr}`)
  return stdout
}

function writeConfig(job: Job, fields: object): void {
  writeFileSync(
    join(job.workspace, 'kind.json'),
    JSON.stringify({ kind: 'Cluster', apiVersion: 'kind.x-k8s.io/v1alpha4', ...fields }),
  )
}

/** Runs the main step, which must end in one attempt with this cause, or with a usable cluster. */
export async function action(
  job: Job,
  config: object,
  inputs: Record<string, string> = {},
  cause?: string,
): Promise<StepResult & { use: Invocation }> {
  writeConfig(job, config)
  const use = job.use({ ...LAB_INPUTS, config: 'kind.json', ...inputs })
  const main = await use.main()
  const { failure_cause, attempts, artifact_url } = main.outputs
  if (failure_cause !== cause || attempts !== '1' || Boolean(artifact_url) !== Boolean(cause)) throw new Error(main.log)
  return { ...main, use }
}

export async function baseline(job: Job, config: object): Promise<void> {
  writeConfig(job, config)
  await shell(job, BASELINE)
  const api = new Api(readAccess(job.env.KUBECONFIG), AbortSignal.timeout(300_000))
  while (!(await hasDnsEndpoint(api))) await sleep(100)
}

export async function failingBaseline(job: Job, config: object): Promise<void> {
  writeConfig(job, config)
  const { stderr } = await job.run('bash', ['-c', BASELINE])
  if (!stderr.includes('failed to init node with kubeadm')) throw new Error(stderr)
}
