// What the job's own clean-up destroys, and clusters that its own scripts create.
import { expect, test } from '@jest/globals'
import { expectSuccess, newJob, type ClusterJob } from '../support/cluster.ts'
import { LAB_INPUTS } from '../support/lab.ts'
import type { Invocation } from '../support/runner.ts'
import { recorderPid } from '../support/stand-in-cluster.ts'
import { until } from '../support/until.ts'
import { inNamespaces, pod } from './deployments.ts'

const SECRET = 'plum-7-orchard-41-lantern'
const CREATE = `kind create cluster ${LAB_INPUTS.node_image ? `--image ${LAB_INPUTS.node_image}` : ''}`

const GRACE = { terminationGracePeriodSeconds: 1 }
const WITH_LOGIN = { env: [{ name: 'LOGIN', valueFrom: { secretKeyRef: { name: 'login', key: 'password' } } }] }

/** As `ct install` does it: a namespace of its own, deleted as soon as its test pods have failed. */
async function failAndCleanUp(
  job: ClusterJob,
  namespace: string,
  script: string,
  others: object[] = [],
): Promise<void> {
  await job.sh(`kubectl create namespace ${namespace}
    kubectl -n ${namespace} create secret generic login --from-literal=password=${SECRET}
    kubectl -n ${namespace} wait --for=create serviceaccount/default --timeout=90s`)
  const pods = [...others, pod('web', script, WITH_LOGIN, { ...GRACE, restartPolicy: 'Never' })]
  await job.must('kubectl', ['create', '-f', '-'], inNamespaces({ [namespace]: pods }))
  await job.sh(`kubectl -n ${namespace} wait --for=jsonpath='{.status.phase}'=Failed pods -l 'app!=calm' --timeout=90s
    kubectl delete namespace ${namespace} --wait=false
    kubectl -n ${namespace} wait --for=delete pods --all --timeout=90s`)
}

async function reportOf(job: ClusterJob, use: Invocation, name: string) {
  const post = expectSuccess(await use.post())
  job.saveReport(post, name)
  const files = await job.artifactFiles(job.service.artifacts.length - 1)
  const logOf = (namespace: string) =>
    Object.entries(files).find(([name]) => name.includes(`/pods/${namespace}_web_`))?.[1]
  return { ...post, files, logOf, state: JSON.parse(files['cluster/state.json']) }
}

// Two uses watch one cluster: that of a script, which has put it in the place of the first use's.
test("what the tests deleted in a script's cluster is reported, and that cluster is left alone", async () => {
  const job = await newJob()
  const replaced = job.use()
  const toolsOnly = job.use({ install_only: 'true' })
  expectSuccess(await replaced.main())
  const firstRecorder = (await recorderPid(job)) as number
  expectSuccess(await toolsOnly.main())
  try {
    await job.sh(`docker pull --quiet busybox; kind delete cluster; ${CREATE}; kind load docker-image busybox`)
    const livenessProbe = { tcpSocket: { port: 8081 }, periodSeconds: 1, failureThreshold: 1 }
    const others = [
      pod('calm', 'exec sleep 600', {}, GRACE),
      pod('probed', 'exec sleep 600', { livenessProbe }, { ...GRACE, restartPolicy: 'Never' }),
    ]
    await failAndCleanUp(job, 'first', 'seq 1000; echo "fatal: the database refused $LOGIN"; exit 3', others)
    await job.sh('docker exec kind-control-plane pkill -KILL -x kube-apiserver')
    await until(
      'the API server is back',
      async () => (await job.run('kubectl', ['get', '--raw=/readyz'])).exitCode === 0,
    )
    process.kill(firstRecorder, 'SIGKILL')
    await failAndCleanUp(job, 'second', 'echo "fatal: no such table"; exit 4')

    job.status = 'failure'
    const whole = await reportOf(job, toolsOnly, 'recorded')
    // Only the first use to ask reports on a cluster, so make the other ask first too.
    await job.sh(`rm ${job.temp}/kind-setup/reported-*`)
    const partial = await reportOf(job, replaced, 'replaced')

    for (const words of ['the database refused', 'no such table', 'killed by its probe', 'gone, last seen'])
      expect(whole.summary).toContain(words)
    expect(whole.summary).not.toContain('calm')
    expect(whole.state.recording.fate).toBe('complete')
    // From its first line: more than the end that the API server was asked for.
    expect(whole.logOf('first')).toMatch(/^\S+ stdout F 1\n/)
    expect(whole.state.runner.samples.length).toBeGreaterThan(2)

    expect(partial.summary).toContain('The recorder died')
    expect(partial.summary).toContain('first/web')
    expect(partial.summary).not.toContain('no such table')
    for (const { files, summary, log } of [whole, partial]) {
      expect(files['kind-control-plane/kubelet.log']).toContain('kubelet')
      expect(Object.values(files).join() + summary + log).not.toContain(SECRET)
    }

    expect(await job.sh('kubectl get nodes -o name')).toBe('node/kind-control-plane')
    expect((await job.run('grep', ['-rlF', SECRET, job.temp])).stdout).toBe('')
    expect(await recorderPid(job)).toBeUndefined()
    expect(await job.sh('docker exec kind-control-plane ls /var')).not.toContain('kind-setup')
  } finally {
    await job.sh('kind delete cluster')
  }
})
