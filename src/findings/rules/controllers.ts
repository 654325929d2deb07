// These rules also judge artifacts of format 1, whose findings must not change.
import type { Finding } from '../../model/diagnosis.ts'
import type { Cluster } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import { type EventState, nameOf } from '../../model/cluster-state.ts'

function cannotCreate(object: string, message: string): Finding {
  return {
    problem: 'pods-not-created',
    object,
    detail: `It cannot create its pods.\n${message}`,
    fix: 'Supply what the API server asks for: usually a service account, a quota, a security level or a webhook.',
    lastLines: [],
  }
}

function wasOvercome({ object, lastSeen }: EventState, cluster: Cluster): boolean {
  return (
    cluster.eventsAbout(object).some((event) => event.reason === 'SuccessfulCreate' && event.lastSeen >= lastSeen) ||
    cluster.podsOf(object).some(({ createdAt }) => createdAt >= lastSeen)
  )
}

/** A deployment says so in a condition; the other controllers only in events. */
export function controllerProblems(cluster: Cluster): Finding[] {
  const deployments = cluster.ofKind('Deployment', 'apps').flatMap((deployment) => {
    const failure = conditionOf(deployment, 'ReplicaFailure')
    return failure?.status === 'True' ? [cannotCreate(nameOf(deployment), failure.message)] : []
  })
  const failures = cluster.state.events.filter(
    ({ reason, object }) => reason === 'FailedCreate' && !object.startsWith('replicaset '),
  )
  const latest = [...new Map(failures.map((event) => [event.object, event])).values()]
  const others = latest.filter((event) => !wasOvercome(event, cluster))
  return [...deployments, ...others.map(({ object, message }) => cannotCreate(object, message))]
}
