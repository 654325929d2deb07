// An object of any kind waits for its controller.
import { isLive, isPod, type ObjectState } from '../../model/cluster-state.ts'
import { type Cluster, PATIENCE_SECONDS, type Wait } from '../cluster.ts'
import { Controllers } from '../controllers.ts'
import type { Complaint } from '../conventions.ts'
import { type Finding, findingAbout, quotesOf, type Rule } from '../finding.ts'
import { dependenciesOf, lastingComplaints, unexplainedObjects } from '../objects.ts'
import { endingIn, lasting, quoted } from '../words.ts'

type Facts = { wait: Wait } & (
  | { awaits: 'progress'; state: string; isPlainWords: boolean }
  | { awaits: 'pods'; state: string }
  | { awaits: 'status' | 'ingress' }
)

const CHECK_THE_CONTROLLER =
  'Check that its controller is installed, runs and watches this namespace, and read its log.'

/** A claim of kind's own class is bound only when a pod that uses it has a node to go to. */
function waitsForAPod(claim: ObjectState, cluster: Cluster): boolean {
  const last = cluster.eventsOf(claim).at(-1)
  if (last) return /^WaitFor(?:FirstConsumer|PodScheduled)$/.test(last.reason)
  return cluster.links
    .from(claim)
    .some(({ targets }) => targets.some(({ traits }) => traits?.binding === 'WaitForFirstConsumer'))
}

function inProgress(
  object: ObjectState,
  { state, message, since }: Complaint,
  cluster: Cluster,
  controllers: Controllers,
): Finding<Facts> | undefined {
  if (object.kind === 'PersistentVolumeClaim' && waitsForAPod(object, cluster)) return undefined
  const said = message || cluster.eventsOf(object).at(-1)?.message
  const wait = cluster.waitSince(since, object)
  const isWorkload = object.replicas !== undefined
  // A workload's pods speak for themselves, and it does not say since when it has lacked them.
  const hasUnreadyPods = cluster.childrenOf(object).some((child) => isPod(child) && !child.ready && isLive(child))
  const awaitsPods = isWorkload && (hasUnreadyPods || !isLive(object))
  const isPlainWords = isWorkload || object.unobserved === 'spec'
  return findingAbout<Facts>(object, {
    problem: 'waiting',
    since,
    facts: awaitsPods ? { awaits: 'pods', wait, state } : { awaits: 'progress', wait, state, isPlainWords },
    quotes: awaitsPods ? [] : quotesOf(said),
    needs: [...dependenciesOf(object, cluster), ...controllers.of(object)],
    onlyAsSymptom: awaitsPods || wait.seconds < PATIENCE_SECONDS,
    sameAs: isWorkload ? undefined : `${object.kind} ${state} ${said}`,
  })
}

function withoutStatus(object: ObjectState, cluster: Cluster, controllers: Controllers): Finding<Facts> | undefined {
  if (object.unobserved !== 'ever' || object.traits?.paused || !controllers.owesStatus(object)) return undefined
  const wait = cluster.waitSince(object.createdAt, object)
  return findingAbout<Facts>(object, {
    problem: 'waiting',
    facts: { awaits: 'status', wait },
    needs: controllers.of(object),
    onlyAsSymptom: wait.seconds < PATIENCE_SECONDS,
    sameAs: object.group,
  })
}

/** Many charts ship an Ingress that their tests never use. */
function unservedIngress(object: ObjectState, cluster: Cluster): Finding<Facts> | undefined {
  if (object.kind !== 'Ingress' || object.traits?.addresses !== '0' || !isLive(object)) return undefined
  if (!cluster.links.isListed('IngressClass') || cluster.ofKind('IngressClass').length > 0) return undefined
  const wait = cluster.waitSince(object.createdAt, object)
  if (wait.seconds < PATIENCE_SECONDS) return undefined
  return findingAbout<Facts>(object, {
    problem: 'waiting',
    facts: { awaits: 'ingress', wait },
    sameAs: 'IngressClass',
    minor: true,
  })
}

export const waitingObjects: Rule<Facts> = {
  find(context) {
    const { cluster } = context
    const controllers = new Controllers(cluster)
    return unexplainedObjects(context).flatMap((object) => {
      const [complaint] = lastingComplaints(object, cluster)
      if (complaint) return inProgress(object, complaint, cluster, controllers) ?? []
      return withoutStatus(object, cluster, controllers) ?? unservedIngress(object, cluster) ?? []
    })
  },

  word({ facts, quotes: [said] }) {
    const time = lasting(facts.wait)
    switch (facts.awaits) {
      case 'pods':
        return { message: `It has ${facts.state}.` }
      case 'progress':
        return {
          ...endingIn(`It has had ${facts.isPlainWords ? facts.state : quoted(facts.state)} ${time}`, said),
          fix: CHECK_THE_CONTROLLER,
        }
      case 'status':
        return {
          title: 'No controller has answered',
          message: `It has waited ${time} for a controller to write its status.`,
          fix: CHECK_THE_CONTROLLER,
        }
      case 'ingress':
        return {
          title: 'No ingress controller',
          message: `It has had no address ${time}, and the cluster has no IngressClass.`,
          fix: 'kind has no ingress controller. If the tests need one, install it.',
        }
    }
  },
}
