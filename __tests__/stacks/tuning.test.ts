import { test } from '@jest/globals'
import semver from 'semver'
import { kindConfig, newJob } from '../support/cluster.ts'
import { expectTunedCluster } from './tuned.ts'

const [IMAGE] = (process.env.LAB_NODE_IMAGE ?? '').split('@')

/** An old kubelet takes the last mount of a cgroup hierarchy for its root, and the lab's nodes add two. */
const UNMOUNT_CGROUPS = `[Service]
ExecStartPre=sh -c 'for root in /sys/fs/cgroup/*/; do cd $$root; umount kubelet kubelet.slice; mkdir -p kubelet; done'
`

test(`every setting takes effect on ${IMAGE}`, async () => {
  const job = await newJob()
  const dropIn = {
    hostPath: job.write('cgroups.conf', UNMOUNT_CGROUPS),
    containerPath: '/etc/systemd/system/kubelet.service.d/cgroups.conf',
  }
  const extraMounts = semver.lt(IMAGE.split(':')[1], '1.21.0') ? [dropIn] : []
  await expectTunedCluster(job, { config: kindConfig({ nodes: [{ role: 'control-plane', extraMounts }] }) })
})
