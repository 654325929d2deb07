import { type Cluster, isLive } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import type { Link, Links } from '../links.ts'
import { isPod, type ObjectState, type Sighting } from '../../model/cluster-state.ts'
import { andAlso, clock, during, quoted, type Trouble, troubleOf } from '../trouble.ts'
import { deadEnds } from './references.ts'

interface Webhook {
  configuration: ObjectState
  link: Link
}

const NOT_LISTENING = /connection refused|no endpoints available|no route to host|service "[^"]+" not found/
/** With none since, the calls that failed are taken to have ended. */
const QUIET_SECONDS = 30

function webhooksOf(cluster: Cluster, links: Links): Webhook[] {
  return ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration']
    .flatMap((kind) => cluster.ofKind(kind))
    .flatMap((configuration) => links.from(configuration).map((link) => ({ configuration, link })))
}

/** The configuration of each webhook, by the webhook's name. */
export function webhookConfigurations(cluster: Cluster, links: Links): Map<string, ObjectState> {
  return new Map(webhooksOf(cluster, links).map(({ configuration, link }) => [link.reference.field, configuration]))
}

function unserved({ configuration, link }: Webhook, cluster: Cluster, links: Links): Trouble | undefined {
  const { field: webhook, namespace, name, optional, part = '' } = link.reference
  const service = link.targets.find(isLive)
  const lacksPort = service?.parts?.length && !service.parts.includes(part)
  if (!isLive(configuration) || link.kind?.error !== undefined || !links.isListed('Pod')) return undefined
  if (service && links.hasEndpoints(service) && !lacksPort) return undefined
  const lack = !service ? 'does not exist' : lacksPort ? `has no port ${part}` : 'has no endpoints'
  const effect = optional ? 'Requests pass unchecked.' : 'Every request that it covers is refused.'
  const [deadEnd] = service ? deadEnds(service, cluster, links) : []
  const why = deadEnd && `${deadEnd.says.replace(/^It/, 'The Service')}.`
  return troubleOf(configuration, {
    problem: 'webhook-unavailable',
    detail: andAlso(
      `The webhook ${quoted(webhook)} calls the Service ${quoted(`${namespace}/${name}`)}, which ${lack}. ${effect}`,
      why,
    ),
    fix: 'Deploy its server behind that Service and wait until it is ready, or delete the configuration if it is left over.',
    subjects: service && !optional ? [configuration, service] : [configuration],
    needs: service && links.behind(service),
    sameAs: `${namespace}/${name}`,
    minor: optional,
  })
}

/** When the first of the pods that now serve it became ready. */
function servingSince(webhook: Webhook | undefined, links: Links): string | undefined {
  const pods = (webhook?.link.targets ?? []).flatMap((service) => links.behind(service)).filter(isPod)
  return pods.flatMap((pod) => (pod.ready ? (conditionOf(pod, 'Ready')?.since ?? []) : [])).sort()[0]
}

function failedCalls(sighting: Sighting, webhook: Webhook | undefined, cluster: Cluster, links: Links): Trouble {
  const { subject, text, file, line, lastAt } = sighting
  const readyAt = servingSince(webhook, links)
  const wasEarly = NOT_LISTENING.test(text)
  const calls = `the API server's calls to it failed ${during(sighting)}`
  const isLate = readyAt !== undefined && Date.parse(readyAt) + 1000 > Date.parse(sighting.at ?? '')
  const detail = `The webhook ${quoted(subject)} ${wasEarly ? `was not serving${isLate ? ' yet' : ''}` : 'did not work'}: ${calls}.`
  const hasPassed = (wasEarly && isLate) || !webhook || cluster.secondsSince(lastAt) > QUIET_SECONDS
  return {
    problem: 'webhook-failed',
    object: `webhook ${subject}`,
    detail: `${andAlso(detail, readyAt && `Its pod has been ready since ${clock(readyAt)}.`)}\n${text.slice(Math.max(0, text.indexOf('failed calling')))}`,
    fix: wasEarly
      ? "Before the tests use it, wait until a request that it covers passes `kubectl apply --dry-run=server`. Give its pod a readiness probe on the webhook's port, and check the Service's `targetPort`."
      : "Read the log of the webhook's server, and check its `timeoutSeconds` and path.",
    lastLines: [],
    evidence: [{ file, line, text }],
    until: hasPassed ? lastAt : undefined,
    subjects: webhook ? [webhook.configuration] : [],
    needs: webhook?.link.targets.flatMap((service) => links.behind(service)),
  }
}

export function webhookTroubles(cluster: Cluster, links: Links): Trouble[] {
  const webhooks = webhooksOf(cluster, links)
  const broken = new Map(
    webhooks.flatMap((webhook) => {
      const trouble = unserved(webhook, cluster, links)
      return trouble ? [[webhook.link.reference.field, trouble] as const] : []
    }),
  )
  const called = cluster.state.sightings.filter(({ topic }) => topic === 'webhook')
  const passed = [...new Map(called.map((sighting) => [sighting.subject, sighting])).values()].flatMap((sighting) => {
    const { subject, file, line, text } = sighting
    const trouble = broken.get(subject)
    if (!trouble)
      return failedCalls(
        sighting,
        webhooks.find(({ link }) => link.reference.field === subject),
        cluster,
        links,
      )
    broken.set(subject, {
      ...trouble,
      detail: andAlso(trouble.detail, `Calls to it failed ${during(sighting)}.`),
      evidence: [{ file, line, text }],
    })
    return []
  })
  return [...broken.values(), ...passed]
}
