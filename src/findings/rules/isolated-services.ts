// NetworkPolicies admit no pod to a Service. Its clients hang, so they may log nothing before a test gives up.
import { isLive, isPod, type ObjectState } from '../../model/cluster-state.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, type Rule, type RuleContext } from '../finding.ts'
import { ingressBlockOf } from '../network-policies.ts'
import { quoted } from '../words.ts'

interface Facts {
  service: ObjectState
}

function isolatedService(service: ObjectState, { cluster, earlier, tests }: RuleContext): Finding<Facts> | undefined {
  const servers = cluster.links.behind(service).filter(isPod)
  const [first] = servers
  if (!first || !isLive(service)) return undefined
  const { policies = [], isCertain } = ingressBlockOf(cluster, first, first) ?? {}
  // Beside a policy that denies all, the one with rules was meant to admit a client.
  const policy = policies.find(({ policy }) => policy?.ingress?.length) ?? policies[0]
  if (!policy || !isCertain || policies.some((one) => earlier.about(one).length > 0)) return undefined
  const isClosed = servers.every((server) =>
    cluster.state.pods.every((client) => ingressBlockOf(cluster, client, server)),
  )
  if (!isClosed) return undefined
  return findingAbout(policy, {
    problem: 'isolated-service',
    facts: { service },
    field: fieldOf(cluster, policy, ['metadata', 'name'], policy.name),
    sameAs: policy.uid,
    // Many charts admit only the pods that are given a label for it, and the job may have no need of one.
    minor: !tests.mayHaveHung,
  })
}

export const isolatedServices: Rule<Facts> = {
  find: (context) =>
    context.cluster.ofKind('Service', '').flatMap((service) => isolatedService(service, context) ?? []),

  word: ({ facts: { service }, ref }) => ({
    message: `The NetworkPolicy ${quoted(ref.name)} lets no pod of the cluster reach the Service ${quoted(service.name)}, so a call to it hangs.`,
    fix: "Give the policy a `from` entry that matches the client's labels.",
  }),
}
