// The kernel killed a process in a container that runs on, so no status tells of it.
import type { ContainerState } from '../../model/cluster-state.ts'
import { isRecurring } from '../error-patterns.ts'
import { containerField } from '../fields.ts'
import { type Finding, findingAbout, type Rule } from '../finding.ts'
import { CHILD_KILLED, CHILD_OVERRAN } from '../logs/error-kinds.ts'
import { type ContainerView, isRunning, quoteOf, unexplainedContainers } from '../pods.ts'
import { containerLabel, during, endingIn } from '../words.ts'
import { fixForOomKill } from './oom-kills.ts'

interface Facts {
  container: ContainerState
  kills: { count: number; at?: string; lastAt?: string }
  /** The runtime told of the kill. Otherwise only the parent process did, and it cannot know who sent the signal. */
  isCertain: boolean
}

function childKill(view: ContainerView): Finding<Facts> | undefined {
  const { cluster, pod, container, current } = view
  if (!current || !isRunning(current)) return undefined
  const seen = cluster.state.sightings.find(({ topic, subject }) => topic === 'oom' && subject === current.id)
  const logged = current.log?.errors?.findLast(({ text }) => CHILD_KILLED.test(text))
  const isParentsDoing = current.log?.errors?.some(({ text }) => CHILD_OVERRAN.test(text))
  const kills = seen ?? (container.memoryLimit && !isParentsDoing ? logged : undefined)
  if (!kills) return undefined
  const fields = {
    since: kills.at,
    until: container.ready && !isRecurring(kills, pod, cluster) ? kills.lastAt : undefined,
    facts: { container, kills, isCertain: seen !== undefined || current.reason === 'OOMKilled' },
    quotes: logged ? [quoteOf(logged, current.log)] : [],
    field: containerField(view, ['resources', 'limits', 'memory'], container.memoryLimit),
  }
  return findingAbout(pod, { problem: 'oom-killed', variant: 'child', ...fields }, container.name)
}

export const childOomKills: Rule<Facts> = {
  find: ({ cluster, earlier }) => unexplainedContainers(cluster, earlier).flatMap((view) => childKill(view) ?? []),

  word({ facts: { container, kills, isCertain }, quotes: [line] }) {
    const why = container.memoryLimit
      ? `at the container's memory limit of ${container.memoryLimit}`
      : 'for lack of memory'
    const clause = `${containerLabel(container)} runs on, but one of its processes was killed ${during(kills)}, ${isCertain ? '' : 'most likely '}${why}`
    return { ...endingIn(clause, line), fix: fixForOomKill(container) }
  },
}
