import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { LOOK_UP_A_SERVICE, newJob } from '../support/cluster.ts'
import { LAB_INPUTS } from '../support/lab.ts'
import { DIST } from '../support/runner.ts'
import { until } from '../support/until.ts'

const MACHINE = 'cat /etc/hosts /proc/sys/fs/inotify/*; docker ps --all --quiet; docker volume ls --quiet'

test('up, collect, down, and the same cluster again from what was collected', async () => {
  const job = await newJob()
  const cli = (...args: string[]) => job.must(process.execPath, [join(DIST, 'cli.js'), ...args])
  const node = `docker inspect --format '{{.Image}}' mine-control-plane; docker exec mine-control-plane grep -v -e '[0-9]\\.[0-9]*\\.[0-9]*\\.[0-9]' /kind/kubeadm.conf`
  const before = await job.sh(MACHINE)
  const inputs = { ...LAB_INPUTS, cluster_name: 'mine', load_images: 'busybox', registry: 'true' }
  try {
    const made = await cli('up', ...Object.entries(inputs).map((pair) => pair.join('=')))
    expect(made).not.toMatch(/^::/m)
    expect(before).toContain(await job.sh('cat /etc/hosts /proc/sys/fs/inotify/*'))
    job.env.PATH = await job.sh(`${made.match(/^ +export PATH=.*$/gm)?.join('\n')}; echo "$PATH"`)
    expect(await job.pod('dns', 'busybox', LOOK_UP_A_SERVICE)).toMatch(/^Address: 10\.96\.0\.1$/m)
    const first = await job.sh(node)

    await job.sh('kubectl create secret generic db --from-literal=a=correct-horse-4711-staple')
    await job.pod('broken', 'busybox', 'echo "fatal: cannot open correct-horse-4711-staple"; exit 3')
    await job.sh('kubectl run pulled --image registry:2 --restart Never')
    const imageId = "kubectl get pod/pulled -o 'jsonpath={.status.containerStatuses[*].imageID}'"
    await until('the node has pulled it', async () => (await job.sh(imageId)) !== '')
    const mine = job.write('logs/notes.txt', 'mine')
    const collected = await cli('collect', 'logs')
    expect(collected).toMatch(/broken[^]*fatal: cannot open/)
    expect(await cli('diagnose', 'logs')).toMatch(/broken[^]*fatal: cannot open/)
    expect(collected + (await job.run('grep', ['-r', 'correct-horse', 'logs'])).stdout).not.toContain('correct-horse')
    expect(collected.match(/^pod-failed: |^Warning: /gm)).toEqual(['pod-failed: '])
    expect(JSON.parse(await cli('collect', 'logs', '--json'))).toMatchObject({
      folder: expect.stringContaining('kind-logs-'),
      failedTests: [],
      findings: [{ object: 'pod default/broken', relevance: 'likely' }],
    })
    expect(readdirSync(join(job.workspace, 'logs')).filter((name) => name.startsWith('kind-logs-'))).toHaveLength(1)
    expect(readFileSync(mine, 'utf8')).toBe('mine')

    await cli('down')
    expect(await job.sh(MACHINE)).toBe(before)
    const again = await cli('up', '--from', 'logs', '--yes', 'wait=0')
    expect(again).toMatch(/- busybox:latest \(sha256:\w{64}\)\n {2}- registry:2 \(pulled, sha256:\w{64}\)\n/)
    await job.sh(again.match(/^ {2}docker pull .*$/m)![0])
    await cli(...again.match(/^ {2}kind-setup (load busybox:latest registry:2)$/m)![1].split(' '))
    expect(await job.sh('docker exec mine-control-plane ctr -n k8s.io images ls -q')).toContain('library/registry:2')
    expect(await job.sh(node)).toBe(first)
  } finally {
    await cli('down')
  }
  expect(await job.sh(MACHINE)).toBe(before)
})
