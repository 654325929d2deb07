import type { Cluster } from './cluster.ts'
import { Index } from './index-by.ts'
import { denialIn } from './logs/denial.ts'
import type { ObjectState, PodState } from '../model/cluster-state.ts'

/** Istio's kinds declare a status that is written only on request. */
const STATUS_IS_OPTIONAL = /\.istio\.io$/

/** What is known of the controllers of custom resources. */
export class Controllers {
  private readonly withStatus: Set<string>
  private readonly pods: Index<PodState>

  constructor(cluster: Cluster) {
    const promised = cluster
      .ofKind('CustomResourceDefinition')
      .flatMap(({ traits }) => (traits?.promisesStatus === 'true' ? (traits.defines ?? []) : []))
    this.withStatus = new Set(promised.filter((kind) => !STATUS_IS_OPTIONAL.test(kind)))

    const bindings = [...cluster.ofKind('RoleBinding'), ...cluster.ofKind('ClusterRoleBinding')]
    const grants = new Index(bindings, (binding) =>
      binding.references?.flatMap(({ kind, name, namespace = binding.namespace }) =>
        kind === 'ServiceAccount' ? `${namespace}/${name}` : [],
      ),
    )
    this.pods = new Index(cluster.state.pods, (pod) => {
      const account = pod.references?.find(({ field }) => field === 'spec.serviceAccountName')?.name
      const roles = grants
        .get(`${pod.namespace}/${account}`)
        .flatMap((binding) => cluster.links.from(binding).flatMap(({ targets }) => targets))
      const denials = pod.containers.flatMap(({ runs }) => runs.flatMap(({ log }) => log?.denials ?? []))
      return [
        ...new Set([
          ...roles.flatMap(({ parts = [] }) => parts),
          ...denials.flatMap(({ text }) => denialIn(text)?.group ?? []),
        ]),
      ]
    })
  }

  /** Whether its definition says that a controller will write its status. */
  owesStatus({ kind, group }: ObjectState): boolean {
    return this.withStatus.has(`${kind}.${group}`)
  }

  /** The pods that may write the status of its group, or that were denied something in it. */
  of({ group }: ObjectState): PodState[] {
    return this.pods.get(group)
  }
}
