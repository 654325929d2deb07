// NetworkPolicies admit no pod to a Service. Its clients hang, so they may log nothing before a test gives up.
// Many charts close a Service that the job never calls, so this needs a test that got no answer, and a possible client.
import { isLive, isPod, type ObjectState, type PolicyRule } from '../../model/cluster-state.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, type Rule, type RuleContext } from '../finding.ts'
import { ingressBlockOf } from '../network-policies.ts'
import { quoted } from '../words.ts'

interface Facts {
  service: ObjectState
}

/** A rule that names other namespaces is for a client that the job need not have, such as Prometheus or an ingress. */
function isForNeighbours({ peers }: PolicyRule): boolean {
  return peers.some(({ namespaces }) => !namespaces)
}

function isolatedService(service: ObjectState, { cluster, earlier, tests }: RuleContext): Finding<Facts> | undefined {
  const servers = cluster.links.behind(service).filter(isPod)
  const [first] = servers
  if (!first || !isLive(service)) return undefined
  const { policies = [], isCertain } = ingressBlockOf(cluster, first, first) ?? {}
  // Beside a policy that denies all, the one with rules was meant to admit a client.
  const policy = policies.find(({ policy }) => policy?.ingress?.length) ?? policies[0]
  if (!policy || !isCertain || policies.some((one) => earlier.about(one).length > 0)) return undefined
  const rules = policies.flatMap(({ policy }) => policy?.ingress ?? [])
  if (rules.length > 0 && !rules.some(isForNeighbours)) return undefined
  // `kubectl port-forward` passes every policy, so only another pod can have been kept out.
  const hasNeighbour = cluster.state.pods.some(
    (pod) => pod.namespace === service.namespace && pod.ready && pod.workload !== first.workload,
  )
  if (!hasNeighbour) return undefined
  const isClosed = servers.every((server) =>
    cluster.state.pods.every((client) => ingressBlockOf(cluster, client, server)),
  )
  if (!isClosed) return undefined
  return findingAbout(policy, {
    problem: 'isolated-service',
    facts: { service },
    field: fieldOf(cluster, policy, ['metadata', 'name'], policy.name),
    explains: tests.failed.flatMap(({ pod }) => (pod ? earlier.about(pod) : [])),
    sameAs: policy.uid,
  })
}

export const isolatedServices: Rule<Facts> = {
  find: (context) =>
    context.tests.gotNoAnswer
      ? context.cluster.ofKind('Service', '').flatMap((service) => isolatedService(service, context) ?? [])
      : [],

  word: ({ facts: { service }, ref }) => ({
    message: `The NetworkPolicy ${quoted(ref.name)} lets no pod of the cluster reach the Service ${quoted(service.name)}, and a failed test's call got no answer.`,
    fix: "Give the policy a `from` entry that matches the client's labels.",
  }),
}
