// Says where in a manifest a bad value stands.
import { type ContainerState, isPod, type ObjectState, type PodState } from '../model/cluster-state.ts'
import type { ManifestField } from '../model/finding.ts'
import type { Cluster } from './cluster.ts'
import { isBuiltIn } from './kinds.ts'

/** The Deployment, CronJob or the like that the pod comes from, or else the pod. */
function manifestOf(pod: PodState, cluster: Cluster): ObjectState {
  const workload = cluster.named(pod.workload)
  if (workload?.traits?.podLabels === undefined) return pod
  const owner = cluster.ownerOf(workload)
  return owner?.kind === 'CronJob' && isBuiltIn(owner) ? owner : workload
}

function pathToPodTemplate({ kind }: ObjectState): string[] {
  if (kind === 'Pod') return []
  return kind === 'CronJob' ? ['spec', 'jobTemplate', 'spec', 'template'] : ['spec', 'template']
}

/** `path` starts at the object's root. A pod's field is given in the template that the pod was made from. */
export function fieldOf(cluster: Cluster, holder: ObjectState, path: string[], value: string): ManifestField {
  const manifest = isPod(holder) ? manifestOf(holder, cluster) : holder
  const { group, kind, namespace, name } = manifest
  const template = isPod(holder) ? pathToPodTemplate(manifest) : []
  return { object: { group, kind, namespace, name }, path: [...template, ...path], value }
}

/** `path` starts at the container. */
export function containerField(
  { cluster, pod, container }: { cluster: Cluster; pod: PodState; container: ContainerState },
  path: string[],
  value: string | undefined,
): ManifestField | undefined {
  if (!value) return undefined
  const list = container.role === 'main' ? 'containers' : 'initContainers'
  return { ...fieldOf(cluster, pod, ['spec', list, ...path], value), container: container.name }
}
