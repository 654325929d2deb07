// What the recorder costs: its own process, the commands that it runs, and its loops in the nodes.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Job } from '../../__tests__/support/runner.ts'
import { recorderPid } from '../../__tests__/support/stand-in-cluster.ts'

const TICKS_A_SECOND = 100

interface Usage {
  /** Percent of a core. */
  cpu: number
  cpuSeconds: number
  peakMb: number
}

/** With those of the children that it has waited for. */
function cpuTicks(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0)
  } catch {
    return 0
  }
}

function loopsInNodes(job: Job): number[] {
  const [owner] = readdirSync(join(job.temp, 'kind-setup')).filter((name) => /^[0-9a-f]{16}$/.test(name))
  const { stdout } = spawnSync('pgrep', ['-f', `^bash -c .* /run/kind-setup.${owner}$`], { encoding: 'utf8' })
  return stdout.split('\n').filter(Boolean).map(Number)
}

export async function recorderUsage(job: Job, work: () => Promise<unknown>): Promise<Usage> {
  const pid = await recorderPid(job)
  if (!pid) throw new Error('The recorder is not running')
  const ticks = new Map<number, number>()
  function look(): number {
    for (const one of [pid as number, ...loopsInNodes(job)])
      ticks.set(one, Math.max(cpuTicks(one), ticks.get(one) ?? 0))
    return [...ticks.values()].reduce((sum, count) => sum + count)
  }

  const [before, start] = [look(), performance.now()]
  const working = work().then(() => 'done')
  while ((await Promise.race([working, sleep(1000)])) !== 'done') look()
  const seconds = (performance.now() - start) / 1000
  const peakKib = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1])
  const cpuSeconds = (look() - before) / TICKS_A_SECOND
  return { cpu: (100 * cpuSeconds) / seconds, cpuSeconds, peakMb: (peakKib * 1024) / 1e6 }
}
