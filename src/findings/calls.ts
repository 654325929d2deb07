// Works out which Service a container could not reach, from the line in which it says so.
import type { ObjectState, PodState } from '../model/cluster-state.ts'
import type { Cluster } from './cluster.ts'
import { BAD_LOGIN, BAD_SCHEMA } from './logs/error-kinds.ts'
import { type CallFailure, callFailureIn, unresolvedHostIn } from './logs/failed-call.ts'

export interface Call {
  from: PodState
  failure: CallFailure
  /** The name that could not be resolved. */
  host?: string
  service?: ObjectState
  port?: number
}

const HOST = /(?<![\w.-])[a-z\d][a-z\d.-]{0,252}/g
const ADDRESS = /^[\d.]{7,15}$/
const PORT_AFTER_HOST = /^(?:\)?:|\W{0,4}(?:\([\d.]{7,15}\)\W{0,3})?port[ =:]{1,2}| )(\d{2,5})\b/

/** The Service's name and namespace in a host's name. Nothing, for a name that has too many parts to be one. */
export function serviceNameIn(host: string, from: PodState): { name: string; namespace: string } | undefined {
  const parts = host.replace(/\.svc(?:\..*)?$|\.cluster\.local\.?$|\.$/, '').split('.')
  // A StatefulSet's pod has its name below that of its Service.
  const isOfPod = parts.length > 2 || (parts.length === 2 && parts[1] !== from.namespace)
  const [name = '', namespace = from.namespace, ...rest] =
    isOfPod && /-\d+$/.test(parts[0] ?? '') ? parts.slice(1) : parts
  return rest.length === 0 ? { name, namespace } : undefined
}

function serviceNamed(host: string, from: PodState, cluster: Cluster): ObjectState | undefined {
  if (ADDRESS.test(host)) return cluster.serviceAt(host)
  const named = serviceNameIn(host, from)
  return named && cluster.find('service', named.namespace, named.name)
}

export function dnsServiceOf(cluster: Cluster): ObjectState | undefined {
  return cluster.find('service', 'kube-system', 'kube-dns')
}

/** The surest first: a Service's name may also be a plain word of the text. */
function targetsIn(
  text: string,
  from: PodState,
  cluster: Cluster,
): (Pick<Call, 'service' | 'port'> & { sureness: number })[] {
  return [...text.matchAll(HOST)]
    .flatMap(({ 0: word, index }) => {
      const service = serviceNamed(word, from, cluster)
      if (!service || cluster.links.behind(service).includes(from)) return []
      const port = Number(PORT_AFTER_HOST.exec(text.slice(index + word.length))?.[1]) || undefined
      return { service, port, sureness: (ADDRESS.test(word) ? 2 : 0) + (port ? 1 : 0) }
    })
    .sort((a, b) => b.sureness - a.sureness)
}

/** `context` has the lines around, in which wget, or an outer exception, names what was called. */
export function callIn(line: string, from: PodState, cluster: Cluster, context: string[] = []): Call | undefined {
  const failure = callFailureIn(line)
  // A server that refuses a login has been reached.
  if (!failure || BAD_LOGIN.test(line) || BAD_SCHEMA.test(line)) return undefined
  const host = failure === 'unresolved' ? [line, ...context].map(unresolvedHostIn).find(Boolean) : undefined
  if (host) {
    const dns = dnsServiceOf(cluster)
    const isDnsDown = dns && !cluster.links.hasEndpoints(dns)
    return { from, failure, host, service: isDnsDown ? dns : serviceNamed(host, from, cluster) }
  }
  const nearby = failure === 'waiting' ? [] : targetsIn(context.toReversed().join('\n'), from, cluster)
  const [target] = [...targetsIn(line, from, cluster), ...nearby.filter(({ sureness }) => sureness > 0)]
  return { from, failure, service: target?.service, port: target?.port }
}
