// A Warning event still holds, and no other rule has spoken for its object.
import { type EventState, isLive, isPod, type ObjectState } from '../../model/cluster-state.ts'
import type { Cluster } from '../cluster.ts'
import { saysItIsWell } from '../conventions.ts'
import { objectOfEvent, strayWarnings, warningOf } from '../events.ts'
import { type Finding, findingAbout, quotesOf, type Rule } from '../finding.ts'
import { dependenciesOf, unexplainedObjects } from '../objects.ts'
import { PROBE_TIMEOUT } from '../probes.ts'
import { during, quoted } from '../words.ts'

function signOf(object: ObjectState, { reason, message }: EventState): Finding['signOf'] {
  // The API server's probes ask etcd.
  if (isPod(object) && object.namespace === 'kube-system' && object.name.startsWith('kube-apiserver-'))
    return 'etcd-slow'
  return reason === 'Unhealthy' && PROBE_TIMEOUT.test(message) ? 'cpu' : undefined
}

function warned(object: ObjectState, event: EventState, cluster: Cluster): Finding<EventState> {
  return findingAbout(object, {
    problem: 'warning',
    variant: event.reason,
    since: event.firstSeen,
    facts: event,
    quotes: quotesOf(event.message),
    needs: dependenciesOf(object, cluster),
    // Programs wrap an error as `context: reason`, and an operator may tell of one error on several objects.
    sameAs:
      event.message.length > 100
        ? event.message.slice(event.message.indexOf(': ') + 1)
        : `${event.reason} ${event.message}`,
    minor: saysItIsWell(object) && object.kind !== 'Node',
    signOf: signOf(object, event),
  })
}

export const warnings: Rule<EventState> = {
  find(context) {
    const { cluster, earlier } = context
    const readyPods = earlier.unexplained(cluster.state.pods).filter((pod) => pod.ready && isLive(pod))
    const ofObjects = [...unexplainedObjects(context), ...readyPods].flatMap((object) => {
      const event = warningOf(object, cluster)
      return event && (isLive(object) || event.count > 1) ? warned(object, event, cluster) : []
    })
    return [...ofObjects, ...strayWarnings(cluster).map((event) => warned(objectOfEvent(event), event, cluster))]
  },

  word({ facts: { reason, message, count, firstSeen, lastSeen } }) {
    const times = during({ count, at: firstSeen, lastAt: lastSeen })
    return { message: `It has the Warning ${quoted(reason)}: ${quoted(message)}. That was said ${times}.` }
  },
}
