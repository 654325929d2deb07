// The API server refuses a workload's pods. A deployment says so in a condition, and other controllers only in events.
import type { EventState, ObjectState } from '../../model/cluster-state.ts'
import type { Cluster } from '../cluster.ts'
import { conditionOf, saysItIsWell } from '../conventions.ts'
import { objectOfEvent } from '../events.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, quotesOf, type Rule } from '../finding.ts'
import { endingIn } from '../words.ts'

const MISSING_ACCOUNT = /serviceaccount "([^"]{1,253})" not found/

function refused(workload: ObjectState, message: string, since: string, cluster: Cluster): Finding<null>[] {
  if (message.includes('because it is being terminated')) return []
  const account = MISSING_ACCOUNT.exec(message)?.[1]
  const field = account
    ? fieldOf(cluster, workload, ['spec', 'template', 'spec', 'serviceAccountName'], account)
    : undefined
  return [findingAbout(workload, { problem: 'pods-not-created', since, facts: null, quotes: quotesOf(message), field })]
}

/** An event outlives the problem that it tells of. */
function wasOvercome({ object, lastSeen }: EventState, workload: ObjectState, cluster: Cluster): boolean {
  return (
    cluster.eventsAbout(object).some((event) => event.reason === 'SuccessfulCreate' && event.lastSeen >= lastSeen) ||
    cluster.podsOf(object).some(({ createdAt }) => createdAt >= lastSeen) ||
    (workload.kind !== 'DaemonSet' && saysItIsWell(workload))
  )
}

export const podCreation: Rule<null> = {
  find({ cluster }) {
    const ofDeployments = cluster.ofKind('Deployment', 'apps').flatMap((deployment) => {
      const failure = conditionOf(deployment, 'ReplicaFailure')
      return failure?.status === 'True' ? refused(deployment, failure.message, failure.since, cluster) : []
    })
    const { events, kinds } = cluster.state
    const failures = events.filter(
      ({ reason, object }) => reason === 'FailedCreate' && !object.startsWith('replicaset '),
    )
    const ofOthers = [...new Map(failures.map((event) => [event.object, event])).values()].flatMap((event) => {
      // An artifact of format 1 lists no kinds, and has such events without their objects.
      const workload = cluster.named(event.object) ?? (kinds.length === 0 ? objectOfEvent(event) : undefined)
      if (!workload || wasOvercome(event, workload, cluster)) return []
      return refused(workload, event.message, event.firstSeen, cluster)
    })
    return [...ofDeployments, ...ofOthers]
  },

  word: ({ quotes: [refusal] }) => ({
    ...endingIn('It cannot create its pods', refusal),
    fix: 'Supply what the API server asks for: usually a service account, a quota, a security level or a webhook.',
  }),
}
