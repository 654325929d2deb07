import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { expectSuccess, newJob } from '../support/cluster.ts'
import { until } from '../support/until.ts'

const INVENTORY = 'docker ps --all --quiet; docker volume ls --quiet'

/** A line of the log, how long after it the cancel comes, and whether a node has booted by then. */
const PHASES: [string, number, boolean][] = [
  ['Cluster "', 0, false],
  ['Preparing nodes', 400, false],
  ['Writing configuration', 0, false],
  ['Starting control-plane', 0, true],
  ['Waiting for ', 0, true],
]

test('a cancel in any phase: post uploads the evidence, and 20 s later nothing is left [slow]', async () => {
  const job = await newJob()
  const before = await job.sh(INVENTORY)
  for (const [index, [line, delayMs, booted]] of PHASES.entries()) {
    const use = job.use({ cluster_name: `cancelled-${index}`, registry: 'true', workers: delayMs ? '1' : '0' })
    const step = use.start('main')
    await until(line, () => step.output().includes(line))
    await sleep(delayMs)
    const main = await step.cancel()

    expect([line, main.exitCode, main.outputs.failure_cause]).toEqual([line, 1, 'cancelled'])
    expect((await job.run('pgrep', ['-f', `${job.temp}|-control-plane kubeadm`])).stdout).toBe('')
    expect(expectSuccess(await use.post()).log).not.toContain('Could not')
    if (booted) expect(await job.artifactFiles(index)).toHaveProperty([`cancelled-${index}-control-plane/journal.log`])
  }

  await sleep(20_000)
  expect(await job.sh(INVENTORY)).toBe(before)
  expect((await job.run('pgrep', ['-af', `${job.temp}|cancelled-[0-9]`])).stdout).toBe('')
})

test('a container that the job runs from a commit of a node is not ours', async () => {
  const job = await newJob()
  const use = job.use()
  const step = use.start('main')
  await until('the node runs', () => step.output().includes('Writing configuration'))
  await job.sh(`docker commit --pause=false kind-control-plane snapshot:1
    docker run --detach --name theirs --entrypoint sleep snapshot:1 600`)
  try {
    await step.cancel()
    expectSuccess(await use.post())
    expect(await job.containers()).toBe('theirs')
    expect(Object.keys(await job.artifactFiles()).join()).toContain('kind-control-plane/')
  } finally {
    await job.sh('docker rm --force --volumes theirs; docker rmi snapshot:1')
  }
})
