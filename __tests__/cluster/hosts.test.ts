// Other places for a job to run. .github/ has these on hosted runners; here they need the lab's tools.
import { once } from 'node:events'
import { cpSync, readFileSync, rmSync } from 'node:fs'
import { connect, createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { stringify } from 'yaml'
import { kindConfig, labTest, newJob, type ClusterJob } from '../support/cluster.ts'
import { fakeEngine } from '../support/fake-engine.ts'
import { LAB_INPUTS } from '../support/lab.ts'
import { DIST } from '../support/runner.ts'

/** Shell code that runs main, then the steps, then post, for places that the stand-in runner cannot start. */
function asJob(inputs: Record<string, string>, steps: string): string {
  const env = Object.entries({ ...LAB_INPUTS, ...inputs }).map(
    ([name, value]) => `INPUT_${name.toUpperCase()}='${value}'`,
  )
  return `set -e
    export HOME=$(mktemp -d) RUNNER_TEMP=$(mktemp -d) RUNNER_TOOL_CACHE=$(mktemp -d) GITHUB_STATE=$(mktemp)
    export PATH=$PATH:${process.env.LAB_TOOLS} ${env.join(' ')}
    post() { STATE_run=$(grep '^{' $GITHUB_STATE | tail -n 1) node ${DIST}/post.js; }
    trap post EXIT
    node ${DIST}/main.js
    ${steps}`
}

/** A long-lived container with the runner's programs, as a container job has. */
async function inContainer(job: ClusterJob, flags: string, script: string): Promise<string> {
  const mounts = ['/opt/lab', '/usr', DIST].map((path) => `--volume ${path}:${path}:ro`).join(' ')
  await job.sh(
    `docker run --detach --name job ${mounts} --volume ${job.workspace}:/__w ${flags} --entrypoint sleep registry:2 600`,
  )
  try {
    const output = await job.must('docker', ['exec', '--workdir', '/__w', 'job', 'bash', '-c', script])
    expect(await job.sh("docker inspect --format '{{len .NetworkSettings.Networks}}' job")).toBe('1')
    expect(await job.containers()).toBe('')
    return output
  } finally {
    await job.sh('docker rm --force job')
  }
}

// Inside a container the machine's real limits show, and must be left alone.
const IN_CONTAINER = { tune_sysctls: 'false', kubectl_version: 'none' }

labTest("a container job with the engine's socket gets a kubeconfig and mounts that work", async () => {
  const job = await newJob()
  job.write('data/greeting', 'hello from the workspace')
  job.write(
    'kind.yaml',
    kindConfig({ nodes: [{ role: 'control-plane', extraMounts: [{ hostPath: 'data', containerPath: '/data' }] }] }),
  )
  const steps = `kubectl get nodes; docker exec kind-control-plane cat /data/greeting
    docker exec kind-control-plane ctr --namespace=k8s.io images list --quiet`
  const script = asJob({ ...IN_CONTAINER, config: 'kind.yaml', load_images: 'busybox' }, steps)

  const output = await inContainer(job, '--volume /run/docker.sock:/var/run/docker.sock', script)
  expect(output).toMatch(/kind-control-plane +Ready/)
  expect(output).toContain('hello from the workspace')
  expect(output).toContain('docker.io/library/busybox:latest')
})

labTest('a job that reaches its engine over TCP, as with docker-in-docker, gets a kubeconfig that works', async () => {
  const job = await newJob()
  const gateway = await job.sh("docker network inspect bridge --format '{{(index .IPAM.Config 0).Gateway}}'")
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const engine = connect({ path: '/run/docker.sock', allowHalfOpen: true })
    for (const socket of [client, engine]) socket.on('error', () => undefined)
    client.pipe(engine).pipe(client)
  })
  await once(relay.listen(0, gateway).unref(), 'listening')
  const flags = `--add-host docker:${gateway} --env DOCKER_HOST=tcp://docker:${(relay.address() as AddressInfo).port}`

  // Guides to docker-in-docker add such a patch, which replaces the names that kind certifies.
  const patch = 'kind: ClusterConfiguration\napiServer:\n  certSANs: [docker]\n'
  job.write('kind.yaml', kindConfig({ kubeadmConfigPatches: [patch] }))

  const script = asJob({ ...IN_CONTAINER, config: 'kind.yaml' }, 'kubectl get nodes; kubectl config view')
  const output = await inContainer(job, flags, script)
  relay.close()
  expect(output).toMatch(/kind-control-plane +Ready/)
  expect(output).toMatch(/server: https:\/\/docker:\d+/)
})

labTest('Podman pulls tag@digest without a registry, and gets a registry and images', async () => {
  const job = await newJob()
  // Docker's firewall would drop the traffic between Podman's containers.
  await job.sh('for tables in iptables ip6tables; do sudo $tables --policy FORWARD ACCEPT; done')
  const steps = `kubectl get nodes
    podman push --quiet --tls-verify=false docker.io/library/busybox kind-registry:5000/app:1
    kubectl run pushed --image=kind-registry:5000/app:1 -- sleep 600
    kubectl run loaded --image=busybox --image-pull-policy=Never -- sleep 600
    kubectl wait --for=condition=Ready pods --all --timeout=40s`
  const inputs = {
    provider: 'podman',
    registry: 'true',
    load_images: 'busybox',
    kubectl_version: 'none',
    tune_sysctls: 'false',
  }

  const output = await job.must('sudo', ['bash', '-c', asJob(inputs, steps)])
  expect(output).toMatch(/kind-control-plane +Ready/)
  expect(output.match(/condition met/g)).toHaveLength(2)
  expect(await job.sh('sudo podman ps --all --quiet; sudo podman volume ls --quiet')).toBe('')
})

labTest('a workflow runs under act, whose artifact server only draws a warning', async () => {
  const job = await newJob()
  cpSync(DIST, join(job.workspace, 'dist'), { recursive: true })
  cpSync('action.yml', join(job.workspace, 'action.yml'))
  const steps = [
    { uses: 'actions/checkout@v4' },
    { uses: './', with: { ...LAB_INPUTS, logs: 'always' } },
    { run: 'kubectl get nodes' },
  ]
  job.write(
    '.github/workflows/e2e.yml',
    stringify({ on: 'push', jobs: { e2e: { 'runs-on': 'ubuntu-latest', steps } } }),
  )

  const output = await job.sh(`git init --quiet; unset \${!ACTIONS_@} \${!GITHUB_@}
    act push -P ubuntu-latest=-self-hosted --no-cache-server --artifact-server-addr 127.0.0.1 --artifact-server-path ${job.temp}/artifacts 2>&1`)
  expect(output).toMatch(/kind-control-plane +Ready/)
  expect(output).toMatch(/::warning::.*upload/)
  expect(output).toContain('Job succeeded')
  expect(await job.containers()).toBe('')
})

const LIMITS = ['max_user_watches', 'max_user_instances'].map((name) => `/proc/sys/fs/inotify/${name}`)
const limits = () => LIMITS.map((file) => Number(readFileSync(file, 'utf8')))

/** The lab's limits are copies. The sysctls come before the cluster, so a stand-in engine will do. */
async function tuneFrom(start: number[], inputs: Record<string, string>, { sudo = true, docker = '' } = {}) {
  const job = await newJob()
  await job.sh(LIMITS.map((file, index) => `echo ${start[index]} | sudo tee ${file}`).join('\n'))
  const engine = fakeEngine(job, { docker })
  // The stand-in comes with a sudo that refuses.
  if (sudo) rmSync(join(engine.here, 'bin', 'sudo'))
  const main = await job.use({ ...engine.inputs, retries: '0', tune_sysctls: 'true', ...inputs }).main()
  return { warnings: main.warnings.map(({ message }) => message), calls: engine.calls('docker') }
}

labTest('sysctls are scaled to the nodes, and only ever raised', async () => {
  expect((await tuneFrom([8192, 1280], { workers: '2' })).warnings).toEqual([])
  expect(limits()).toEqual([589_824, 1280])
})

labTest('without sudo the warning has the command to run', async () => {
  const { warnings } = await tuneFrom([655_360, 128], {}, { sudo: false })
  expect(warnings).toEqual([expect.stringContaining('sudo sysctl -w fs.inotify.max_user_instances=512\n')])
  expect(limits()).toEqual([655_360, 128])
})

labTest('tune_sysctls: privileged raises them through a container', async () => {
  // A real container would change the machine's limits, so its script runs on the lab's copies.
  const docker = 'if [ "$1" = run ]; then while [ "$1" != -c ]; do shift; done; exec /usr/bin/sudo sh "$@"; fi'
  const { warnings, calls } = await tuneFrom([655_360, 128], { tune_sysctls: 'privileged' }, { sudo: false, docker })
  expect(calls).toContainEqual(expect.stringMatching(/^run --rm --privileged /))
  expect([warnings, limits()]).toEqual([[], [655_360, 512]])
})
