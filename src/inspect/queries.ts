import type { Condition, EventState, PodState } from './objects.ts'
import type { ClusterState } from './state.ts'

/** For this long, a node or pod that is not ready may simply be starting. */
export const STARTING_SECONDS = 30

/** Seconds from `time` until the state was collected; 0 when it is not known. */
export function secondsSince(time: string, state: ClusterState): number {
  return (Date.parse(state.collectedAt) - Date.parse(time)) / 1000 || 0
}

export function conditionOf(object: { conditions: Condition[] }, type: string): Condition | undefined {
  return object.conditions.find((condition) => condition.type === type)
}

/** Matched by uid, because a pod that replaced another may have its name. */
export function eventsOf(pod: PodState, state: ClusterState): EventState[] {
  return state.events.filter((event) => event.uid === pod.uid)
}

/** Such a node's pods keep the status they last reported, and their logs cannot be fetched. */
export function isNodeDown(name: string, state: ClusterState): boolean {
  return (
    state.containers.some((container) => container.name === name && container.status !== 'running') ||
    state.nodes.some((node) => node.name === name && conditionOf(node, 'Ready')?.status === 'Unknown')
  )
}
