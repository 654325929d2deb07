import { type Cluster, isLive, PATIENCE_SECONDS } from '../cluster.ts'
import { saysItIsWell } from '../conventions.ts'
import type { Links } from '../links.ts'
import { isPod, type ObjectState, type PodState } from '../../model/cluster-state.ts'
import { andAlso, lasting, listed, quoted, type Trouble, troubleOf } from '../trouble.ts'
import { deadEnds } from './references.ts'
import { warningOf } from './warnings.ts'

const REACHING_OUT = /connect|dial|wait|refused|reach|time.?out|timed out|resolve|lookup|no response|ECONN|ENOTFOUND/i
const HOST = /[a-z\d][a-z\d.-]{0,252}/g

/** The Services without endpoints that a line of a pod's log says it is trying to reach. */
export function servicesAwaitedIn(line: string, pod: PodState, cluster: Cluster, links: Links): ObjectState[] {
  if (!REACHING_OUT.test(line)) return []
  const hosts = [...new Set(line.match(HOST))]
  const named = hosts.flatMap((host) => {
    if (/^[\d.]{7,15}$/.test(host)) return cluster.serviceAt(host) ?? []
    const [name = '', namespace] = host.split('.')
    return cluster.find('service', namespace || pod.namespace, name) ?? []
  })
  return named.filter((service) => !links.hasEndpoints(service) && !links.behind(service).includes(pod))
}

function unknownPort(service: ObjectState, links: Links): Trouble | undefined {
  const pods = links.behind(service).filter(isPod)
  const ports = [...new Set(pods.flatMap(({ parts = [] }) => parts))]
  const targets = service.traits?.namedTargets?.split(',').filter(Boolean) ?? []
  const unknown = targets.find((target) => !ports.includes(target))
  if (!unknown || pods.length === 0) return undefined
  const detail = `It sends to the port ${quoted(unknown)}, and none of its pods has a port of that name.`
  return troubleOf(service, {
    problem: 'missing-reference',
    detail: andAlso(detail, ports.length > 0 ? `They have ${listed(ports)}.` : undefined),
    fix: "Correct `targetPort`, or name the container's port.",
    minor: targets.some((target) => ports.includes(target)),
  })
}

/** A container may listen on a port that it does not declare, so this is no more than a hint. */
function undeclaredPort(service: ObjectState, links: Links): Trouble | undefined {
  const pods = links.behind(service).filter(isPod)
  const ports = [...new Set(pods.flatMap(({ traits }) => traits?.ports?.split(',') ?? []))]
  const targets = service.traits?.targets?.split(',').filter(Boolean) ?? []
  const mayBeServed = (target: string): boolean => !/^\d+$/.test(target) || ports.includes(target)
  if (ports.length === 0 || targets.length === 0 || targets.some(mayBeServed)) return undefined
  return troubleOf(service, {
    problem: 'missing-reference',
    detail: `It sends to the port ${listed(targets)}, but its pods declare only ${listed(ports)}.`,
    fix: 'If they do not listen there, correct `targetPort`, which defaults to `port`.',
    minor: true,
  })
}

function withoutAddress(service: ObjectState, cluster: Cluster): Trouble | undefined {
  const { traits, createdAt } = service
  if (traits?.type !== 'LoadBalancer' || traits.address) return undefined
  const { cloudProvider } = cluster.state
  if ((cloudProvider || !isLive(service)) && cluster.secondsSince(createdAt, service) < PATIENCE_SECONDS)
    return undefined
  const warning = warningOf(service, cluster)?.message ?? ''
  return troubleOf(service, {
    problem: 'no-load-balancer',
    detail: `This LoadBalancer Service has had no address ${lasting(createdAt, service, cluster)}.\n${warning}`.trim(),
    fix: cloudProvider
      ? 'Read the log of cloud-provider-kind, which is to give it one.'
      : 'Set `cloud_provider: true`: by itself, kind has no load balancer. Or use a NodePort or `kubectl port-forward`.',
    sameAs: 'address',
  })
}

function withoutEndpoints(service: ObjectState, cluster: Cluster, links: Links): Trouble | undefined {
  if (!service.references || links.hasEndpoints(service)) return undefined
  const [deadEnd] = deadEnds(service, cluster, links)
  const owner = cluster.ownerOf(service)
  // An operator makes Services for roles that no pod may have, such as a replica's.
  const isSpare = owner !== undefined && saysItIsWell(owner)
  const wasWatched =
    cluster.state.recording.fate === 'complete' && cluster.secondsSince(service.createdAt, service) >= PATIENCE_SECONDS
  if (deadEnd && !isSpare && (isLive(service) || wasWatched)) {
    const detail = andAlso(`${deadEnd.says}, so it has no endpoints.`, deadEnd.instead)
    return troubleOf(service, { problem: 'no-endpoints', detail, fix: deadEnd.fix, sameAs: deadEnd.key })
  }
  const detail = 'It has no endpoints.'
  return troubleOf(service, {
    problem: 'no-endpoints',
    detail,
    fix: '',
    needs: links.behind(service),
    onlyAsSymptom: true,
  })
}

export function serviceTroubles(service: ObjectState, cluster: Cluster, links: Links): Trouble[] {
  const reach =
    withoutEndpoints(service, cluster, links) ?? unknownPort(service, links) ?? undeclaredPort(service, links)
  return [reach, withoutAddress(service, cluster)].filter((trouble) => trouble !== undefined)
}
