import type { LoadedConfig } from './config/load.ts'
import { CLUSTER_NAME_RULE, hasLoadBalancer, isClusterName, maxClusterNameLength } from '../model/names.ts'
import { quoted } from './spelling.ts'
import type { Settings } from '../model/plan.ts'

export const DEFAULT_CLUSTER_NAME = 'kind'

export function chooseClusterName(settings: Settings, { config, objections }: LoadedConfig): string {
  const name = settings.clusterName ?? config.name ?? DEFAULT_CLUSTER_NAME
  const line = settings.clusterName ? undefined : objections.lineOf('name')
  const limit = maxClusterNameLength(config.nodes)
  if (!isClusterName(name)) {
    objections.refuse('config-invalid', `name is ${quoted(name)}. Accepted: ${CLUSTER_NAME_RULE}.`, line)
  } else if (name.length > limit) {
    const why = hasLoadBalancer(config.nodes) ? "the load balancer's" : "the control plane's"
    const subject = settings.clusterName ? 'cluster_name' : 'name'
    objections.refuse(
      'name-too-long',
      `${subject} ${quoted(name)} is too long: ${name.length} characters. At most ${limit} fit into ${why} host name.`,
      line,
    )
  }
  // The variable is not a source of the name, but later kind commands in the job will follow it.
  const fromEnvironment = process.env.KIND_CLUSTER_NAME
  if (fromEnvironment && fromEnvironment !== name && !settings.clusterName) {
    objections.warn(
      `KIND_CLUSTER_NAME is ${quoted(fromEnvironment)}, but this cluster is named "${name}", so kind commands without --name will miss it. Set cluster_name.`,
    )
  }
  return name
}
