import { expect } from '@jest/globals'
import semver from 'semver'
import { expectSuccess, LOOK_UP_A_SERVICE, type ClusterJob } from '../support/cluster.ts'

/** The flags of the running process, so that one which never reached it shows. */
async function flagsOf(job: ClusterJob, program: string): Promise<string[]> {
  return (await job.sh(`docker exec kind-control-plane pgrep --list-full --exact ${program.slice(0, 15)}`)).split(' ')
}

/** Creates a cluster, and checks that it works with exactly the settings that docs/speed.md gives for its version. */
export async function expectTunedCluster(job: ClusterJob, inputs: Record<string, string> = {}): Promise<void> {
  const main = expectSuccess(await job.use({ load_images: 'busybox', retries: '0', ...inputs }).main())
  const since = (first: string) => semver.gte(main.outputs.kubernetes_version, first)

  expect([main.outputs.attempts, main.warnings]).toEqual(['1', []])
  expect(await job.sh('kubectl get --raw /version')).toContain(main.outputs.kubernetes_version)
  expect(await job.pod('dns', 'busybox', LOOK_UP_A_SERVICE)).toMatch(/^Address: 10\.96\.0\.1$/m)

  const controllers = await flagsOf(job, 'kube-controller-manager')
  // The last is kind's own, from the same list as ours.
  expect(controllers).toEqual(
    expect.arrayContaining(['--kube-api-qps=500', '--kube-api-burst=1000', '--enable-hostpath-provisioner=true']),
  )
  for (const flags of [controllers, await flagsOf(job, 'kube-scheduler')]) {
    expect(flags.filter((flag) => flag.startsWith('--leader-elect='))).toEqual(['--leader-elect=false'])
  }

  const probe = '{.spec.template.spec.containers[0].readinessProbe.periodSeconds}'
  const period = await job.sh(`kubectl -n kube-system get deployment coredns -o 'jsonpath=${probe}'`)
  expect(period).toBe(since('1.32.0') ? '1' : '10')
}
