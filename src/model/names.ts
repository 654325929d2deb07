import type { KindNode, Plan } from './plan.ts'

/** A container's name is also its host name and a label's value, both of which end at 63 characters. */
const MAX_HOST_NAME_LENGTH = 63

export const CLUSTER_NAME_RULE =
  'lower-case letters, digits, "-" and ".", with a letter or digit first and on both sides of each "."'

/** Stricter than kind, which accepts names that Docker or Kubernetes go on to refuse. */
export function isClusterName(name: string): boolean {
  return /^[a-z\d][a-z\d.-]*$/.test(name) && !/\.[.-]|-\.|\.$/.test(name)
}

/** With several control planes, the load balancer's name is the longest. */
export function maxClusterNameLength(nodes: KindNode[]): number {
  return MAX_HOST_NAME_LENGTH - (hasLoadBalancer(nodes) ? '-external-load-balancer' : '-control-plane').length
}

export function hasLoadBalancer(nodes: KindNode[]): boolean {
  return nodes.filter((node) => node.role === 'control-plane').length > 1
}

/** The name that kind gives to the container of `nodes[index]`. */
export function nodeName(clusterName: string, nodes: KindNode[], index: number): string {
  const role = nodes[index]?.role
  const number = nodes.slice(0, index + 1).filter((node) => node.role === role).length
  return `${clusterName}-${role}${number > 1 ? number : ''}`
}

/** The node that runs `kubeadm init`; the others join. */
export function firstControlPlane(nodes: KindNode[]): number {
  return nodes.findIndex((node) => node.role === 'control-plane')
}

export function bootstrapNode({ nodes }: Plan): string {
  return nodes[firstControlPlane(nodes)]?.name ?? ''
}
