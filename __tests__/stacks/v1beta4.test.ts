// Needs kind v0.32.0 or later.
import { expect, test } from '@jest/globals'
import { kindConfig, newJob } from '../support/cluster.ts'
import { expectTunedCluster } from './tuned.ts'

test("every setting takes effect through kubeadm's v1beta4", async () => {
  const job = await newJob()
  // kind writes v1beta4 for a node that claims 1.36, and the patch tells kubeadm the truth.
  const version = await job.sh('docker run --rm --entrypoint cat $LAB_NODE_IMAGE /kind/version')
  const claim = { hostPath: job.write('version', 'v1.36.0'), containerPath: '/kind/version' }
  const config = kindConfig({
    nodes: [{ role: 'control-plane', extraMounts: [claim] }],
    kubeadmConfigPatches: [`kind: ClusterConfiguration\nkubernetesVersion: ${version}\n`],
  })
  await expectTunedCluster(job, { config })

  const kubeadmConfig = await job.sh('docker exec kind-control-plane cat /kind/kubeadm.conf')
  expect(kubeadmConfig).toContain('apiVersion: kubeadm.k8s.io/v1beta4')
})
