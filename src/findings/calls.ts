// Works out which Service a container could not reach, from the line in which it says so.
import type { ObjectState, PodState } from '../model/cluster-state.ts'
import type { Cluster } from './cluster.ts'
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

function serviceNamed(host: string, from: PodState, cluster: Cluster): ObjectState | undefined {
  if (ADDRESS.test(host)) return cluster.serviceAt(host)
  const [first = '', second, third] = host.replace(/\.svc(?:\..*)?$|\.$/, '').split('.')
  const named = (name: string, namespace = from.namespace): ObjectState | undefined =>
    cluster.find('service', namespace, name)
  // A StatefulSet's pod has its name below that of its Service.
  const isOfPod = second !== undefined && /-\d+$/.test(first)
  return (third === undefined ? named(first, second) : undefined) ?? (isOfPod ? named(second, third) : undefined)
}

export function callIn(line: string, from: PodState, cluster: Cluster): Call | undefined {
  const failure = callFailureIn(line)
  if (!failure) return undefined
  const host = failure === 'unresolved' ? unresolvedHostIn(line) : undefined
  if (host) return { from, failure, host, service: serviceNamed(host, from, cluster) }

  const named = [...line.matchAll(HOST)].flatMap(({ 0: word, index }) => {
    const service = serviceNamed(word, from, cluster)
    if (!service || cluster.links.behind(service).includes(from)) return []
    const port = Number(PORT_AFTER_HOST.exec(line.slice(index + word.length))?.[1]) || undefined
    return { service, port, isAddress: ADDRESS.test(word) }
  })
  // A Service's name may also be a plain word of the line.
  const best = named.find(({ isAddress }) => isAddress) ?? named.find(({ port }) => port) ?? named[0]
  return { from, failure, service: best?.service, port: best?.port }
}
