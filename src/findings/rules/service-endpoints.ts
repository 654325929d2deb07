// A Service has no endpoints.
import { isLive, isPod, nameOf, type ObjectState } from '../../model/cluster-state.ts'
import { type BrokenReference, brokenReferences, sentenceFor, wordsFor } from '../broken-references.ts'
import { type Cluster, PATIENCE_SECONDS } from '../cluster.ts'
import { saysItIsWell } from '../conventions.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, type Rule, textsOf } from '../finding.ts'
import { quoted } from '../words.ts'

interface Facts {
  selector?: BrokenReference
  /** The workload that it selects, which has no replicas. */
  scaledDown?: string
}

/** Whether the Service narrows the selector of one that works, as one for a database's replicas does. */
function isForAbsentRole(
  service: ObjectState,
  { reference: { selector = [] } }: BrokenReference,
  cluster: Cluster,
): boolean {
  return cluster.ofKind('Service', '').some((other) => {
    const labels = other.namespace === service.namespace ? other.references?.[0]?.selector : undefined
    return labels?.every((label) => selector.includes(label)) && cluster.links.hasEndpoints(other)
  })
}

function withoutEndpoints(service: ObjectState, callers: Finding[], cluster: Cluster): Finding<Facts> | undefined {
  if (!service.references || cluster.links.hasEndpoints(service)) return undefined
  const problem = 'no-endpoints'
  const isCalled = callers.length > 0
  const quotes = callers[0]?.quotes.slice(0, 1) ?? []
  const [selector] = brokenReferences(service, cluster)
  const owner = cluster.ownerOf(service)
  // An operator makes Services for roles that no pod may have.
  const isSpare = owner !== undefined && saysItIsWell(owner)
  const wasWatched =
    cluster.state.recording.fate === 'complete' && cluster.secondsSince(service.createdAt, service) >= PATIENCE_SECONDS
  if (selector && (isCalled || (!isSpare && (isLive(service) || wasWatched)))) {
    const minor = !isCalled && isForAbsentRole(service, selector, cluster)
    return findingAbout(service, {
      problem,
      facts: { selector },
      quotes,
      field: selector.field,
      sameAs: selector.target,
      minor,
    })
  }
  const behind = cluster.links.behind(service)
  const idle = behind.find(({ kind, replicas }) => kind !== 'ReplicaSet' && replicas?.wanted === 0)
  if (isCalled && idle && !behind.some((one) => isPod(one) && isLive(one))) {
    const field = fieldOf(cluster, idle, ['spec', 'replicas'], '0')
    return findingAbout(service, { problem, facts: { scaledDown: nameOf(idle) }, quotes, field })
  }
  return findingAbout(service, { problem, facts: {}, needs: behind, onlyAsSymptom: true })
}

export const serviceEndpoints: Rule<Facts> = {
  find: ({ cluster, earlier }) =>
    earlier
      .unexplained(cluster.ofKind('Service', ''))
      .flatMap((service) => withoutEndpoints(service, earlier.callersOf(service), cluster) ?? []),

  word(finding) {
    const { selector, scaledDown } = finding.facts
    const quotes = textsOf(finding)
    if (selector)
      return { message: sentenceFor('It', selector, ', so it has no endpoints'), quotes, fix: wordsFor(selector).fix }
    if (!scaledDown) return { message: 'It has no endpoints.' }
    return {
      message: `It has no endpoints, since ${quoted(scaledDown)} is scaled to 0.`,
      quotes,
      fix: 'Give it a replica.',
    }
  },
}
