// A call fails, and the rules of the NetworkPolicies do not admit it.
import { isPod, type ObjectState, type PodState } from '../../model/cluster-state.ts'
import { type Call, dnsServiceOf } from '../calls.ts'
import type { Cluster } from '../cluster.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, type Rule, textsOf } from '../finding.ts'
import { type Block, blockOf } from '../network-policies.ts'
import { endingIn, listed, quoted, sentences } from '../words.ts'

interface Facts extends Block {
  client: PodState
  service: ObjectState
  port?: number
  isDns: boolean
}

const DNS_PORT = 53

/** The policies must keep the client from every pod behind the Service. */
function blocked(
  client: PodState,
  service: ObjectState,
  calledPort: number | undefined,
  cluster: Cluster,
): Facts | undefined {
  const isDns = calledPort === DNS_PORT
  const ports = service.ports ?? []
  const target = (ports.length === 1 ? ports[0] : ports.find(({ port }) => port === calledPort))?.target
  const blocks = cluster.links
    .behind(service)
    .filter(isPod)
    .map((server) => {
      const port = Number(target) || server.ports?.find(({ name }) => name && name === target)?.port
      const block = blockOf(cluster, { client, server, port, protocol: isDns ? 'UDP' : 'TCP' })
      return block && { ...block, client, service, port, isDns }
    })
  return blocks.includes(undefined) ? undefined : blocks[0]
}

/** Some clients do not say whom they called, but their library is named after it. Or all that they can call is blocked. */
function blockOfUnnamed(caller: Finding, from: PodState, cluster: Cluster): Facts | undefined {
  const wordsOf = (object: ObjectState): string[] =>
    [object.name, ...(isPod(object) ? object.containers.map(({ image }) => image) : [])].flatMap(
      (name) => name.match(/[a-z]{4,}/g) ?? [],
    )
  const said = [...textsOf(caller), ...(caller.stackTrace ?? [])].join()
  const services = cluster
    .ofKind('Service', '')
    .filter(
      (service) =>
        service.namespace === from.namespace && service.references && !cluster.links.behind(service).includes(from),
    )
  const hinted = services.filter((service) =>
    [service, ...cluster.links.behind(service)]
      .flatMap(wordsOf)
      .some((word) => said.includes(word) && !wordsOf(from).includes(word)),
  )
  const blocks = (hinted.length > 0 ? hinted : services).map((service) => blocked(from, service, undefined, cluster))
  return blocks.includes(undefined) ? undefined : blocks[0]
}

function blockOfCall(caller: Finding, { from, failure, service, port }: Call, cluster: Cluster): Facts | undefined {
  // A policy drops packets, so a call that was refused or cut off got through.
  if (failure === 'refused' || failure === 'dropped') return undefined
  const dns = dnsServiceOf(cluster)
  if (failure === 'unresolved') return dns && blocked(from, dns, DNS_PORT, cluster)
  if (service) return blocked(from, service, port, cluster)
  return failure === 'timeout' ? blockOfUnnamed(caller, from, cluster) : undefined
}

function blockedCall(caller: Finding, cluster: Cluster): Finding<Facts> | undefined {
  const facts = caller.call && blockOfCall(caller, caller.call, cluster)
  // Beside a policy that denies all, the one with rules was meant to admit the call.
  const policy = facts?.policies.find(({ policy }) => policy?.[facts.direction]?.length) ?? facts?.policies[0]
  if (!facts || !policy || (!facts.isCertain && caller.call?.failure !== 'timeout')) return undefined
  const { since, until, quotes } = caller
  return findingAbout(policy, {
    problem: 'network-policy',
    variant: facts.direction,
    ...{ since, until, quotes, facts },
    field: fieldOf(cluster, policy, ['metadata', 'name'], policy.name),
    explains: [caller],
    sameAs: policy.uid,
  })
}

export const blockedCalls: Rule<Facts> = {
  find: ({ cluster, earlier }) => earlier.all.flatMap((caller) => blockedCall(caller, cluster) ?? []),

  word({
    facts: { direction, policies, isOnlyThePort, isCertain, client, service, port, isDns },
    ref,
    quotes: [line],
  }) {
    const server = isDns ? 'DNS' : `the Service ${quoted(service.name)}${port ? ` (port ${port} of its pods)` : ''}`
    const clause = `The NetworkPolicy ${quoted(ref.name)} ${isCertain ? 'has' : 'most likely has'} no ${direction} rule that lets ${quoted(client.workload)} reach ${server}`
    const { message, quotes } = endingIn(clause, line)
    const others = policies.map(({ name }) => name).filter((name) => name !== ref.name)
    const labels = client.labels?.filter((label) => !/-hash=|-uid=|pod-(?:name|index)=/.test(label)) ?? []
    const fixes = {
      ingress: `Add a \`from\` entry that selects the client${labels.length > 0 ? `, whose labels are ${listed(labels)}` : ''}.`,
      egress: isDns
        ? 'Add an egress rule for port 53, UDP and TCP, to `kube-system`.'
        : "Add a `to` entry that selects the Service's pods.",
    }
    return {
      message: sentences(message, others.length > 0 && `Nor has ${listed(others)}.`),
      quotes,
      fix:
        isOnlyThePort && !isDns
          ? `Allow the port ${port}: a policy names the pod's port, and not the Service's.`
          : fixes[direction],
    }
  },
}
