// A container calls a name that no Service has.
import { isLive, type ObjectState } from '../../model/cluster-state.ts'
import { isNear, mostAlike } from '../broken-references.ts'
import { serviceNameIn } from '../calls.ts'
import type { Cluster } from '../cluster.ts'
import { type Finding, findingAbout, type Rule } from '../finding.ts'
import { endingIn, listed, quoted } from '../words.ts'

interface Facts {
  host: string
  namespace: string
  /** How the caller can name the Service that was probably meant. */
  meant?: string
  /** The Services of that namespace. */
  present: string[]
}

function unknownHost(caller: Finding, cluster: Cluster): Finding<Facts> | undefined {
  const { host, service, from } = caller.call ?? {}
  if (!host || !from || service || !cluster.links.isListed('Service')) return undefined
  const { name, namespace } = serviceNameIn(host, from) ?? {}
  if (
    !name ||
    !namespace ||
    !(namespace === from.namespace || host.includes('.svc') || cluster.find('namespace', '', namespace))
  )
    return undefined
  const services = cluster.ofKind('Service', '').filter((one) => isLive(one) || !isLive(from))
  const nameFor = (one: ObjectState): string =>
    one.namespace === from.namespace ? one.name : `${one.name}.${one.namespace}`
  const present = mostAlike(
    name,
    services.flatMap((one) => (one.namespace === namespace ? one.name : [])),
  )
  const meant =
    services.find((one) => one.name === name) ??
    services.find((one) => one.namespace === namespace && one.name === present[0] && isNear(name, one.name))

  const { since, until, quotes, lastLines, ref } = caller
  const facts = { host, namespace, present, meant: meant && nameFor(meant) }
  const fields = {
    since,
    until,
    quotes,
    lastLines,
    facts,
    covers: [from],
    explains: [caller],
    sameAs: `${namespace} ${name}`,
  }
  return findingAbout(from, { problem: 'unknown-host', ...fields }, ref.container)
}

export const unknownHosts: Rule<Facts> = {
  find: ({ cluster, earlier }) => earlier.all.flatMap((caller) => unknownHost(caller, cluster) ?? []),

  word({ facts: { host, namespace, meant, present }, quotes: [line] }) {
    const instead = meant ? `, but there is ${quoted(meant)}` : present.length > 0 ? `, only ${listed(present)}` : ''
    return {
      ...endingIn(
        `It calls ${quoted(host)}, and the namespace ${quoted(namespace)} has no Service of that name${instead}`,
        line,
      ),
      fix: meant
        ? `Change the name that it is given to ${quoted(meant)}.`
        : 'Create the Service, or correct the name that it is given.',
    }
  },
}
