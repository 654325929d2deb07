// A Service has endpoints, but its ports lead nowhere.
import { isPod, type ObjectState, type PodState } from '../../model/cluster-state.ts'
import type { Cluster } from '../cluster.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, type Rule, textsOf } from '../finding.ts'
import { listed, quoted, sentences } from '../words.ts'

interface Facts {
  /**
   * `name`: no pod has a port of the target's name. `number`: the pods have other ports than the target. `loopback`:
   * they listen there, but only for themselves. `service`: the caller asks for a port that the Service lacks.
   */
  lacks: 'name' | 'number' | 'loopback' | 'service'
  port: string
  instead: string[]
}

const LOOPBACK = /^(?:127\.|localhost)/

function unique(items: string[]): string[] {
  return [...new Set(items)].filter(Boolean)
}

function addressesLoggedBy(pods: PodState[]): string[] {
  return unique(pods.flatMap(({ containers }) => containers.flatMap(({ runs }) => runs.at(-1)?.log?.listensOn ?? [])))
}

function probedPorts(pods: PodState[]): string[] {
  const probes = pods.flatMap(({ containers }) => containers.flatMap(({ probes = {} }) => Object.values(probes)))
  return unique(probes.map(({ port }) => port))
}

function unknownName(service: ObjectState, pods: PodState[]): Facts | undefined {
  const instead = unique(pods.flatMap(({ parts = [] }) => parts))
  const port = unique(service.traits?.namedTargets?.split(',') ?? []).find((target) => !instead.includes(target))
  return port ? { lacks: 'name', port, instead } : undefined
}

/** A container may listen on a port that it does not declare, so without a refused call this is no more than a hint. */
function undeclaredPort(targets: string[], pods: PodState[]): Facts | undefined {
  const instead = unique(pods.flatMap(({ traits }) => traits?.ports?.split(',') ?? []))
  const mayBeServed = (target: string): boolean => !/^\d+$/.test(target) || instead.includes(target)
  const [port] = targets
  return port && instead.length > 0 && !targets.some(mayBeServed) ? { lacks: 'number', port, instead } : undefined
}

/** What the pods say that they listen on, or else what their probes and specs say. */
function refusedPort(target: string, pods: PodState[]): Facts | undefined {
  const port = String(pods[0]?.ports?.find(({ name }) => name === target)?.port ?? target)
  const addresses = addressesLoggedBy(pods)
  const there = addresses.filter((address) => address.endsWith(`:${port}`))
  if (there.length > 0)
    return there.every((one) => LOOPBACK.test(one)) ? { lacks: 'loopback', port, instead: there } : undefined
  const probed = probedPorts(pods)
  if (probed.includes(port) || probed.includes(target)) return undefined
  const logged = unique(addresses.map((address) => address.split(':')[1] ?? ''))
  if (logged.length > 0) return { lacks: 'number', port, instead: logged }
  const numbers = unique(probed.filter((one) => /^\d+$/.test(one)))
  const isDeclared = pods.some(({ traits }) => traits?.ports)
  return isDeclared || numbers.length === 0 ? undeclaredPort([port], pods) : { lacks: 'number', port, instead: numbers }
}

function flawOf(service: ObjectState, pods: PodState[], caller: Finding | undefined): Facts | undefined {
  const { port: called, failure } = caller?.call ?? {}
  const ports = service.parts?.filter((part) => /^\d+$/.test(part)) ?? []
  // A headless Service only gives the pods' addresses.
  const isHeadless = service.traits?.clusterIP === 'None'
  if (called && !isHeadless && !ports.includes(String(called)))
    return { lacks: 'service', port: String(called), instead: ports }
  const targets = unique(service.traits?.targets?.split(',') ?? [])
  const target = isHeadless
    ? called?.toString()
    : (service.ports?.find(({ port }) => port === called)?.target ?? targets[0])
  const ofCall = failure === 'refused' && target ? refusedPort(target, pods) : undefined
  return unknownName(service, pods) ?? ofCall ?? undeclaredPort(targets, pods)
}

function wrongPort(service: ObjectState, allCallers: Finding[], cluster: Cluster): Finding<Facts> | undefined {
  const pods = cluster.links.behind(service).filter(isPod)
  const callers = allCallers.filter(({ call }) => call?.failure !== 'unresolved' && call?.failure !== 'dropped')
  const facts = pods.length > 0 ? flawOf(service, pods, callers[0]) : undefined
  if (!facts) return undefined
  const { lacks, port, instead } = facts
  // The pods' logs or probes tell where they listen, and not only their specs.
  const isConfirmed =
    lacks === 'number' &&
    (addressesLoggedBy(pods).length > 0 || probedPorts(pods).length > 0) &&
    refusedPort(port, pods) !== undefined
  const servesOtherNames = service.traits?.namedTargets?.split(',').some((target) => instead.includes(target))
  return findingAbout(service, {
    problem: 'missing-reference',
    variant: 'port',
    facts,
    quotes: callers[0]?.quotes.slice(0, 1) ?? [],
    field:
      lacks === 'name' || lacks === 'number'
        ? fieldOf(cluster, service, ['spec', 'ports', 'targetPort'], port)
        : undefined,
    minor: callers.length === 0 && !isConfirmed && (lacks !== 'name' || servesOtherNames),
  })
}

export const servicePorts: Rule<Facts> = {
  find: ({ cluster, earlier }) =>
    earlier
      .unexplained(cluster.ofKind('Service', ''))
      .filter((service) => cluster.links.hasEndpoints(service))
      .flatMap((service) => wrongPort(service, earlier.callersOf(service), cluster) ?? []),

  word(finding) {
    const { lacks, port, instead } = finding.facts
    const common = { title: 'Wrong port', quotes: textsOf(finding) }
    const sends = `The Service's \`targetPort\` is ${quoted(port)}`
    switch (lacks) {
      case 'name': {
        const message = sentences(
          `${sends}, and none of its pods has a port of that name.`,
          instead.length > 0 && `They have ${listed(instead)}.`,
        )
        return { ...common, message, fix: "Correct `targetPort`, or name the container's port." }
      }
      case 'number': {
        const fix = `${finding.minor ? 'If they do not listen there, correct' : 'Correct'} \`targetPort\`, which defaults to \`port\`.`
        return { ...common, message: `${sends}, but its pods have only ${listed(instead)}.`, fix }
      }
      case 'loopback':
        return {
          ...common,
          message: `Its pods listen only on ${listed(instead)}, which no other pod can reach.`,
          fix: 'Make the program listen on `0.0.0.0`.',
        }
      case 'service':
        return {
          ...common,
          message: `It is called on the port ${quoted(port)}, but has only ${listed(instead)}.`,
          fix: "Correct the caller's port, or the Service's.",
        }
    }
  },
}
