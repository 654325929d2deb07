// What the job's own clean-up destroys, and clusters that its own scripts create.
import { expect, test } from '@jest/globals'
import { expectSuccess, newJob, type ClusterJob } from '../support/cluster.ts'
import { LAB_INPUTS } from '../support/lab.ts'
import { recorderPid } from '../support/stand-in-cluster.ts'
import { until } from '../support/until.ts'

const SECRET = 'plum-7-orchard-41-lantern'
const CREATE = `kind create cluster ${LAB_INPUTS.node_image ? `--image ${LAB_INPUTS.node_image}` : ''}`

/** As `ct install` does it: a namespace of its own, deleted as soon as a pod in it has failed. */
async function failAndCleanUp(job: ClusterJob, namespace: string, script: string): Promise<void> {
  const env = [{ name: 'LOGIN', valueFrom: { secretKeyRef: { name: 'login', key: 'password' } } }]
  const containers = [{ name: 'app', image: 'busybox', imagePullPolicy: 'Never', command: ['sh', '-c', script], env }]
  const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec: { restartPolicy: 'Never', containers } }
  await job.sh(`kubectl create namespace ${namespace}
    kubectl -n ${namespace} create secret generic login --from-literal=password=${SECRET}
    kubectl -n ${namespace} wait --for=create serviceaccount/default --timeout=90s`)
  await job.must('kubectl', ['-n', namespace, 'create', '-f', '-'], JSON.stringify(pod))
  await job.sh(`kubectl -n ${namespace} wait --for=jsonpath='{.status.phase}'=Failed pod/web --timeout=90s
    kubectl delete namespace ${namespace}`)
}

async function lastArtifact(job: ClusterJob) {
  const files = await job.artifactFiles(job.service.artifacts.length - 1)
  const logOf = (namespace: string) =>
    Object.entries(files).find(([name]) => name.includes(`/pods/${namespace}_web_`))?.[1]
  return { files, logOf, state: JSON.parse(files['cluster/state.json']) }
}

test('pods in namespaces that the tests deleted are reported, also after a restart of the API server', async () => {
  const job = await newJob()
  const collect = { collect_resources: 'deploy', collect_files: '*.xml' }
  const use = job.use({ load_images: 'busybox', cleanup: 'false', ...collect })
  expectSuccess(await use.main())
  try {
    await failAndCleanUp(job, 'first', 'seq 1000; echo "fatal: the database refused $LOGIN"; exit 3')
    await job.sh(`kubectl create namespace fine
      kubectl -n fine create deployment calm --image=busybox --dry-run=client -o json -- sleep 600 |
        jq '.spec.template.spec |= (.terminationGracePeriodSeconds = 1 | .containers[0].imagePullPolicy = "Never")' |
        kubectl create -f -
      kubectl -n fine rollout status deployment/calm --timeout=90s
      kubectl delete namespace fine --wait=false
      kubectl -n fine wait --for=delete deployment/calm --timeout=90s
      docker exec kind-control-plane pkill -KILL -x kube-apiserver`)
    await until(
      'the API server is back',
      async () => (await job.run('kubectl', ['get', '--raw=/readyz'])).exitCode === 0,
    )
    await failAndCleanUp(job, 'second', 'echo "fatal: no such table"; exit 4')
    job.write('junit.xml', '<failure/>')

    job.status = 'failure'
    const post = expectSuccess(await use.post())
    const { files, logOf, state } = await lastArtifact(job)
    for (const words of ['the database refused', 'no such table']) expect(post.summary).toContain(words)
    expect(post.summary).not.toContain('calm')
    expect(state.recording.fate).toBe('complete')
    const gone = state.pods.filter(({ goneAt }: { goneAt?: string }) => goneAt)
    expect(gone.map(({ namespace }: { namespace: string }) => namespace).sort()).toEqual(['fine', 'first', 'second'])
    // From its first line: more than the end that the API server was asked for.
    expect(logOf('first')).toMatch(/^\S+ stdout F 1\n/)
    expect(state.runner.samples.length).toBeGreaterThan(2)
    expect(state.containers[0].images).toContain('docker.io/library/busybox:latest')
    expect(files['kind-control-plane/kubelet.log']).toContain('kubelet')
    expect(files['resources/deployments.apps.json']).toContain('coredns')
    expect(files['files/junit.xml']).toBe('<failure/>')
    expect(Object.values(files).join() + post.summary + post.log).not.toContain(SECRET)

    expect((await job.run('grep', ['-rlF', SECRET, job.temp])).stdout).toBe('')
    expect(await recorderPid(job)).toBeUndefined()
    expect(await job.sh('docker exec kind-control-plane ls /var')).not.toContain('kind-setup')
  } finally {
    await job.sh('kind delete cluster')
  }
})

test('a cluster that the job puts in the place of ours is recorded and reported on, and not deleted', async () => {
  const job = await newJob()
  const use = job.use({ wait: '0' })
  expectSuccess(await use.main())
  try {
    await job.sh(`kind delete cluster; ${CREATE}; kind load docker-image busybox`)
    await failAndCleanUp(job, 'theirs', 'echo "fatal: the database refused $LOGIN"; exit 3')
    job.status = 'failure'
    const post = expectSuccess(await use.post())
    const { files, logOf } = await lastArtifact(job)
    expect(post.summary).toContain('the database refused')
    expect(logOf('theirs')).toContain('the database refused')
    expect(files['kind-control-plane/kubelet.log']).toContain('kubelet')
    expect(Object.values(files).join() + post.summary).not.toContain(SECRET)
    expect(await job.sh('kind get clusters')).toBe('kind')
    expect(await job.sh('docker exec kind-control-plane ls /var')).not.toContain('kind-setup')
  } finally {
    await job.sh('kind delete cluster')
  }
})
