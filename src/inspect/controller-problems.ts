import type { Finding } from '../model/diagnosis.ts'
import { type EventState, objectName } from './objects.ts'
import { conditionOf } from './queries.ts'
import type { ClusterState } from './state.ts'

function cannotCreate(object: string, message: string): Finding {
  return {
    problem: 'pods-not-created',
    object,
    detail: `It cannot create its pods.\n${message}`,
    fix: 'Supply what the API server asks for: usually a service account, a quota, a security level or a webhook.',
    lastLines: [],
  }
}

function wasOvercome(failure: EventState, state: ClusterState): boolean {
  const since = ({ object, reason, lastSeen }: EventState): boolean =>
    object === failure.object && reason === 'SuccessfulCreate' && lastSeen >= failure.lastSeen
  return (
    state.events.some(since) ||
    state.pods.some(({ workload, createdAt }) => workload === failure.object && createdAt >= failure.lastSeen)
  )
}

/** A deployment says so in a condition; the other controllers only in events. */
export function controllerProblems(state: ClusterState): Finding[] {
  const deployments = state.deployments.flatMap((deployment) => {
    const failure = conditionOf(deployment, 'ReplicaFailure')
    const object = objectName('deployment', deployment.namespace, deployment.name)
    return failure?.status === 'True' ? [cannotCreate(object, failure.message)] : []
  })
  const failures = state.events.filter(
    ({ reason, object }) => reason === 'FailedCreate' && !object.startsWith('replicaset '),
  )
  const latest = [...new Map(failures.map((event) => [event.object, event])).values()]
  const others = latest.filter((event) => !wasOvercome(event, state))
  return [...deployments, ...others.map(({ object, message }) => cannotCreate(object, message))]
}
