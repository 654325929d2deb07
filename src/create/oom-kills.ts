// Official images keep no kernel lines, and the kernel's log is the whole host's. A node's cgroup is as old as the
// attempt, and counts only the node's own processes.
import { stateLine } from '../diagnosis/health/state-log.ts'
import type { Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import SCRIPT from './oom-kills.sh'

/** A node that is short of memory may never answer. */
const LIMIT_MS = 5_000

/** Returns a line of attempt-state.log for each node in which the kernel has killed a process. */
export async function findOomKills(engine: Engine, nodes: Container[]): Promise<string[]> {
  const running = nodes.filter(({ State }) => State.Status === 'running')
  const lines = running.map(async ({ Name }) => {
    const counts = await engine.script(Name, SCRIPT, [], { timeoutMs: LIMIT_MS }).catch(() => '')
    const total = counts.split('\n').reduce((sum, count) => sum + Number(count), 0)
    return total > 0 ? [stateLine.oomKills(Name, total)] : []
  })
  return (await Promise.all(lines)).flat()
}
