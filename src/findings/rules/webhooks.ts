// Nothing serves an admission webhook.
import { isLive, type ObjectState, type Reference, type Sighting } from '../../model/cluster-state.ts'
import { type BrokenReference, brokenReferences, sentenceFor } from '../broken-references.ts'
import type { Cluster } from '../cluster.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, type Rule } from '../finding.ts'
import type { Link } from '../links.ts'
import { during, quoted, sentences } from '../words.ts'

export interface Webhook {
  name: string
  configuration: ObjectState
  link: Link
}

interface Facts {
  reference: Reference
  lacks: 'service' | 'port' | 'endpoints'
  selector?: BrokenReference
  calls?: Sighting
}

export function webhooksOf(cluster: Cluster): Webhook[] {
  return ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration']
    .flatMap((kind) => cluster.ofKind(kind))
    .flatMap((configuration) =>
      cluster.links.from(configuration).map((link) => ({ name: link.reference.field, configuration, link })),
    )
}

/** The API server's failed calls, by the webhook's name. */
export function failedCallsIn({ state }: Cluster): Map<string, Sighting> {
  return new Map(state.sightings.flatMap((seen) => (seen.topic === 'webhook' ? [[seen.subject, seen]] : [])))
}

function unserved({ name, configuration, link }: Webhook, cluster: Cluster): Finding<Facts> | undefined {
  const { links } = cluster
  const { reference } = link
  const service = link.targets.find(isLive)
  const lacksPort = service?.parts?.length && !service.parts.includes(reference.part ?? '')
  if (!isLive(configuration) || link.kind?.error !== undefined || !links.isListed('Pod')) return undefined
  if (service && links.hasEndpoints(service) && !lacksPort) return undefined
  const [selector] = service ? brokenReferences(service, cluster) : []
  const calls = failedCallsIn(cluster).get(name)
  const path = ['webhooks', 'clientConfig', 'service', 'name']
  return findingAbout(configuration, {
    problem: 'webhook-unavailable',
    facts: { reference, lacks: !service ? 'service' : lacksPort ? 'port' : 'endpoints', selector, calls },
    quotes: calls ? [calls] : [],
    field: service ? selector?.field : fieldOf(cluster, configuration, path, reference.name ?? ''),
    covers: service && !reference.optional ? [configuration, service] : [configuration],
    needs: service && links.behind(service),
    sameAs: `${reference.namespace}/${reference.name}`,
    minor: reference.optional,
  })
}

export const unservedWebhooks: Rule<Facts> = {
  find: ({ cluster }) => webhooksOf(cluster).flatMap((webhook) => unserved(webhook, cluster) ?? []),

  word({ facts: { reference, lacks, selector, calls } }) {
    const { field: webhook, namespace, name, part, optional } = reference
    const lack = { service: 'does not exist', port: `has no port ${part}`, endpoints: 'has no endpoints' }[lacks]
    return {
      message: sentences(
        `The webhook ${quoted(webhook)} calls the Service ${quoted(`${namespace}/${name}`)}, which ${lack}.`,
        optional ? 'Requests pass unchecked.' : 'Every request that it covers is refused.',
        selector && sentenceFor('The Service', selector),
        calls && `Calls to it failed ${during(calls)}.`,
      ),
      fix: 'Deploy its server behind that Service and wait until it is ready, or delete the configuration if it is left over.',
    }
  },
}
