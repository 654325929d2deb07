import type { Facts } from '../../model/diagnosis.ts'
import { code, inline } from './markdown.ts'

function cluster({ plan }: Facts): string[] {
  if (!plan) return []
  const nodes = `${plan.nodes.length} ${plan.nodes.length === 1 ? 'node' : 'nodes'}`
  const versions = [`kind ${plan.kindVersion}`, plan.kubernetesVersion && `Kubernetes ${plan.kubernetesVersion}`]
  return [
    `**Cluster:** ${code(plan.clusterName)}, ${inline([nodes, ...versions].filter(Boolean).join(', '))}`,
    `**Node image:** ${code(plan.nodeImage)}`,
  ]
}

function host({ host }: Facts): string[] {
  if (!host?.engine) return []
  const { provider, version, rootless, architecture, cgroupVersion, cpus, memoryBytes } = host.engine
  const engine = `${rootless ? 'rootless ' : ''}${provider} ${version}`
  const memory = `${(memoryBytes / 2 ** 30).toFixed(1)} GiB`
  return [`**Host:** ${inline(`${engine}, ${architecture}, cgroup v${cgroupVersion}, ${cpus} CPUs, ${memory}`)}`]
}

export function factItems(facts: Facts): string[] {
  return [...cluster(facts), ...host(facts)]
}
