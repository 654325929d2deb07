// A job in a container, and the limits of the job's machine.
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { kindConfig, labTest, newJob } from '../support/cluster.ts'
import { fakeEngine } from '../support/fake-engine.ts'
import { asJob, IN_CONTAINER, inContainer } from '../support/other-hosts.ts'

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
