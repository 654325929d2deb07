// Parts that change the runner or a node, tried without a cluster.
import { expect } from '@jest/globals'
import { tuneNodes } from '../../src/create/tune-nodes.ts'
import { Engine } from '../../src/engine/engine.ts'
import { addHostName, removeHostName } from '../../src/host/hosts-file.ts'
import { labTest, newJob, registryFilesInEtc } from '../support/cluster.ts'
import { testContext } from '../support/context.ts'

labTest('the last owner to leave takes away what was made in /etc, whoever made it', async () => {
  const before = registryFilesInEtc()
  await Promise.all([addHostName('shared', 'a', 5001), addHostName('shared', 'b', 5001)])
  await addHostName('other', 'c', 5002)

  await removeHostName('a')
  expect(registryFilesInEtc()).toContain('server = "http://shared:5001"')
  await removeHostName('b')
  expect(registryFilesInEtc()).not.toContain('shared')
  expect(registryFilesInEtc()).toContain('server = "http://other:5002"')
  await removeHostName('c')
  expect(registryFilesInEtc()).toBe(before)
})

labTest("the user's own files for the registry's name stay as they are", async () => {
  const job = await newJob()
  await job.sh(`sudo mkdir -p /etc/docker/certs.d/{set,bare}:5000
    echo '# theirs' | sudo tee /etc/docker/certs.d/{set:5000/hosts.toml,bare:5000/ca.crt}`)
  const before = registryFilesInEtc()
  try {
    await addHostName('set', 'a', 5000)
    await addHostName('bare', 'a', 5000)
    expect(await job.sh('cat /etc/docker/certs.d/set:5000/hosts.toml')).toBe('# theirs')
    await removeHostName('a')
    expect(registryFilesInEtc()).toBe(before)
  } finally {
    await job.sh('sudo rm -r /etc/docker/certs.d')
  }
})

labTest('images are unpacked early for the snapshotter that the node uses', async () => {
  const job = await newJob()
  // Only the small pause image is left, since this snapshotter copies whole layers.
  const start = `sed -i 's/"overlayfs"/"native"/' /etc/containerd/config.toml; exec containerd`
  await job.must('docker', [
    ...['run', '--detach', '--name=node', '--privileged', '--volume=/var', '--entrypoint=sh'],
    ...[process.env.LAB_NODE_IMAGE ?? '', '-c', start],
  ])
  const engine = new Engine(testContext(), { provider: 'docker', path: 'docker', deadlineMs: 60_000 })
  const ctr = 'ctr --namespace=k8s.io'
  const snapshots = (snapshotter: string) => engine.script('node', `${ctr} snapshots --snapshotter=${snapshotter} list`)
  try {
    await engine.script(
      'node',
      `until ${ctr} version; do sleep 0.1; done; ${ctr} images rm $(${ctr} images list -q | grep -E "proxy|kindnetd")`,
    )
    await tuneNodes(engine, [{ name: 'node', role: 'worker', image: '' }])
    expect(await snapshots('native')).toContain('Committed')
    expect(await snapshots('overlayfs')).not.toContain('Committed')
  } finally {
    await job.sh('docker rm --force --volumes node')
  }
})
