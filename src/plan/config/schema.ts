// kind's v1alpha4 types, from pkg/apis/config/v1alpha4/types.go.

export type Shape = { since?: string } & (
  | { type: 'string'; choices?: string[]; upperCase?: boolean }
  | { type: 'boolean' | 'integer' | 'any' }
  | { type: 'list' | 'map'; of: Shape }
  | { type: 'struct'; fields: Record<string, Shape> }
)

const string: Shape = { type: 'string' }
const boolean: Shape = { type: 'boolean' }
const integer: Shape = { type: 'integer' }
const list = (of: Shape): Shape => ({ type: 'list', of })
const map = (of: Shape): Shape => ({ type: 'map', of })
const struct = (fields: Record<string, Shape>): Shape => ({ type: 'struct', fields })

const kubeadmPatches = {
  kubeadmConfigPatches: list(string),
  kubeadmConfigPatchesJSON6902: list(struct({ group: string, version: string, kind: string, patch: string })),
}

const node = struct({
  role: { type: 'string', choices: ['control-plane', 'worker'] },
  image: string,
  labels: map(string),
  extraMounts: list(
    struct({
      containerPath: string,
      hostPath: string,
      readOnly: boolean,
      selinuxRelabel: boolean,
      propagation: { type: 'string', choices: ['None', 'HostToContainer', 'Bidirectional'] },
    }),
  ),
  extraPortMappings: list(
    struct({
      containerPort: integer,
      hostPort: integer,
      listenAddress: string,
      protocol: { type: 'string', choices: ['TCP', 'UDP', 'SCTP'], upperCase: true },
    }),
  ),
  ...kubeadmPatches,
})

export const CLUSTER = struct({
  kind: string,
  apiVersion: string,
  name: string,
  nodes: list(node),
  networking: struct({
    ipFamily: string,
    apiServerPort: integer,
    apiServerAddress: string,
    podSubnet: string,
    serviceSubnet: string,
    disableDefaultCNI: boolean,
    kubeProxyMode: { type: 'string', choices: ['iptables', 'ipvs', 'nftables', 'none'] },
    dnsSearch: { ...list(string), since: 'v0.18.0' },
  }),
  featureGates: map(boolean),
  runtimeConfig: map(string),
  ...kubeadmPatches,
  containerdConfigPatches: list(string),
  containerdConfigPatchesJSON6902: list(string),
})

/** Where a field of this name does belong, such as `nodes[].extraMounts`: the usual slip is its indentation. */
export function homeOf(field: string, shape: Shape = CLUSTER, path = ''): string | undefined {
  if (shape.type === 'list') return homeOf(field, shape.of, `${path}[]`)
  if (shape.type !== 'struct') return undefined
  const prefix = path ? `${path}.` : ''
  if (Object.hasOwn(shape.fields, field)) return path || 'the top level'
  return Object.entries(shape.fields)
    .map(([name, child]) => homeOf(field, child, prefix + name))
    .find(Boolean)
}
