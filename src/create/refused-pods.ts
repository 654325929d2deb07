// Asks the API server why a pod that the cluster needs does not exist, or has no node. No node's log shows that.
import type { EventList, Pod, PodList } from 'kubernetes-types/core/v1.d.ts'
import { pause } from '../base/retry.ts'
import { stateLine } from '../diagnosis/health/state-log.ts'
import type { Component } from '../logs/line.ts'
import type { Api } from '../cluster/api.ts'
import type { Observations } from './observations.ts'
import { API_THROTTLE, startRound } from './throttle.ts'

const PAUSE_MS = 1_500
const SYSTEM = '/api/v1/namespaces/kube-system'
const WORKLOADS: [name: string, Component][] = [
  ['kube-proxy', 'kube-proxy'],
  ['kindnet', 'cni'],
  ['coredns', 'coredns'],
]

/** The scheduler's message, if no node has room. A taint does not count, since a node loses those as it starts. */
function lackOfRoom({ status }: Pod): string | undefined {
  const { reason, message = '' } = status?.conditions?.find(({ type }) => type === 'PodScheduled') ?? {}
  const [reasons = ''] = message.split(/ (?:no new claims|preemption:)/)
  return reason === 'Unschedulable' && /Insufficient|Too many pods/.test(reasons) && !reasons.includes('taint')
    ? reasons
    : undefined
}

/** Lines for attempt-state.log. `unplaced` counts, for each workload, the polls in a row that found no room for it. */
export function refusalsIn(pods: PodList, failures: EventList, unplaced: Map<string, number>): string[] {
  return WORKLOADS.flatMap(([name, component]) => {
    const own = pods.items.filter(({ metadata }) => metadata?.name?.startsWith(`${name}-`))
    const [noRoom] = own.every(lackOfRoom) ? own.map(lackOfRoom) : []
    const polls = noRoom ? (unplaced.get(name) ?? 0) + 1 : 0
    unplaced.set(name, polls)
    if (noRoom) return stateLine.refusal(component, polls, noRoom)

    const events = failures.items
      .filter(({ involvedObject }) => involvedObject.name?.startsWith(name))
      .sort((a, b) => Number(a.metadata.resourceVersion) - Number(b.metadata.resourceVersion))
    const words = events.at(-1)?.message
    if (own.length > 0 || !words) return []
    // Each try names another pod, so only the ends of the messages are alike.
    const alike = events.filter(({ message }) => message?.endsWith(words.slice(-30)))
    const times = alike.reduce((sum, { count = 1 }) => sum + count, 0)
    return stateLine.refusal(component, times, words.replace('(combined from similar events): ', ''))
  })
}

/** Keeps the observations up to date until the signal aborts. */
export async function watchRefusals(api: Api, observations: Observations, signal: AbortSignal): Promise<void> {
  const unplaced = new Map<string, number>()
  while (!signal.aborted) {
    await pause(PAUSE_MS, signal).catch(() => undefined)
    const rest = startRound(API_THROTTLE, signal)
    try {
      const failures = await api.get<EventList>(`${SYSTEM}/events?fieldSelector=reason%3DFailedCreate`)
      // Pods are listed after the events, so that a pod which has been let in meanwhile is seen.
      const pods = await api.get<PodList>(`${SYSTEM}/pods`)
      if (pods && failures) observations.refusals = refusalsIn(pods, failures, unplaced)
    } catch {
      // Readiness reports an API server that does not answer.
    }
    await rest()
  }
}
