// A LoadBalancer Service has no address.
import { isLive } from '../../model/cluster-state.ts'
import { PATIENCE_SECONDS, type Wait } from '../cluster.ts'
import { warningOf } from '../events.ts'
import { fieldOf } from '../fields.ts'
import { findingAbout, quotesOf, type Rule, textsOf } from '../finding.ts'
import { lasting } from '../words.ts'

export const loadBalancers: Rule<{ wait: Wait; hasProvider: boolean }> = {
  find: ({ cluster }) =>
    cluster.ofKind('Service', '').flatMap((service) => {
      const { traits, createdAt, deletion } = service
      if (traits?.type !== 'LoadBalancer' || traits.address || (deletion && isLive(service))) return []
      const hasProvider = cluster.state.cloudProvider === true
      const wait = cluster.waitSince(createdAt, service)
      if ((hasProvider || !isLive(service)) && wait.seconds < PATIENCE_SECONDS) return []
      return findingAbout(service, {
        problem: 'no-load-balancer',
        facts: { wait, hasProvider },
        quotes: quotesOf(warningOf(service, cluster)?.message),
        field: hasProvider ? undefined : fieldOf(cluster, service, ['spec', 'type'], 'LoadBalancer'),
        sameAs: 'address',
      })
    }),

  word: (finding) => ({
    message: `This LoadBalancer Service has had no address ${lasting(finding.facts.wait)}.`,
    quotes: textsOf(finding),
    fix: finding.facts.hasProvider
      ? 'Read the log of cloud-provider-kind, which is to give it one.'
      : 'Set `cloud_provider: true`: by itself, kind has no load balancer. Or use a NodePort or `kubectl port-forward`.',
  }),
}
