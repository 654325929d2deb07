import type { LabelSelector } from 'kubernetes-types/meta/v1.js'
import type { NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort } from 'kubernetes-types/networking/v1.js'
import type { LabelRequirement, Policy, PolicyRule } from '../../model/cluster-state.ts'

function requirementsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): LabelRequirement[] {
  return [
    ...Object.entries(matchLabels).map(([key, value]) => ({ key, operator: 'In', values: [value] })),
    ...matchExpressions.map(({ key, operator, values = [] }) => ({ key, operator, values })),
  ]
}

function ruleOf(peers: NetworkPolicyPeer[] = [], ports: NetworkPolicyPort[] = []): PolicyRule {
  return {
    peers: peers.map(({ podSelector, namespaceSelector }) => ({
      pods: podSelector && requirementsOf(podSelector),
      namespaces: namespaceSelector && requirementsOf(namespaceSelector),
    })),
    ports: ports.map(({ port, endPort, protocol = 'TCP' }) => ({ port: port?.toString(), endPort, protocol })),
  }
}

export function keepPolicy({ spec }: NetworkPolicy): Policy {
  const { podSelector = {}, ingress = [], egress = [], policyTypes = ['Ingress'] } = spec ?? {}
  return {
    pods: requirementsOf(podSelector),
    ingress: policyTypes.includes('Ingress') ? ingress.map(({ from, ports }) => ruleOf(from, ports)) : undefined,
    egress: policyTypes.includes('Egress') ? egress.map(({ to, ports }) => ruleOf(to, ports)) : undefined,
  }
}
