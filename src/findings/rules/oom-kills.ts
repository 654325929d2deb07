// The kernel killed a container for lack of memory.
import type { ContainerState, Run } from '../../model/cluster-state.ts'
import type { Cluster } from '../cluster.ts'
import { containerField } from '../fields.ts'
import { type Finding, findingAbout, type Rule } from '../finding.ts'
import { type ContainerView, isRunning, unexplainedContainers } from '../pods.ts'
import { containerLabel } from '../words.ts'

interface Facts {
  container: ContainerState
  runsAgain: boolean
}

/** The runtime can learn of the kill only after it has reported the exit. */
function wasOomKilled({ id, reason, exitCode, stopped }: Run, cluster: Cluster): boolean {
  if (stopped || !exitCode) return false
  return (
    reason === 'OOMKilled' || cluster.state.sightings.some(({ topic, subject }) => topic === 'oom' && subject === id)
  )
}

function oomKill(view: ContainerView): Finding<Facts> | undefined {
  const { cluster, pod, container, current, previous } = view
  const run = current && !isRunning(current) ? current : previous
  if (!run || !wasOomKilled(run, cluster)) return undefined
  const runsAgain = isRunning(current) && container.ready
  const fields = {
    since: container.runs[0]?.startedAt,
    until: runsAgain ? current?.startedAt : undefined,
    facts: { container, runsAgain },
    lastLines: run.log?.lastLines,
    field: containerField(view, ['resources', 'limits', 'memory'], container.memoryLimit),
    signOf: container.memoryLimit ? undefined : ('out-of-memory' as const),
  }
  return findingAbout(pod, { problem: 'oom-killed', ...fields }, container.name)
}

export function fixForOomKill({ memoryLimit }: ContainerState): string {
  return memoryLimit
    ? 'Raise `resources.limits.memory`, or make it use less.'
    : 'Run fewer pods, or use a larger runner.'
}

export const oomKills: Rule<Facts> = {
  find: ({ cluster, earlier }) => unexplainedContainers(cluster, earlier).flatMap((view) => oomKill(view) ?? []),

  word({ facts: { container, runsAgain } }) {
    const limit = container.memoryLimit ? `, at its limit of ${container.memoryLimit}` : ''
    const message = `${containerLabel(container)} was killed for lack of memory${limit}${runsAgain ? ', and was started again' : ''}.`
    return { message, fix: fixForOomKill(container) }
  },
}
