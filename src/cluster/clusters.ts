// The kind clusters on an engine, whoever made them, and the way to their API servers.
import { findContainers, KIND_CLUSTER_LABEL, type Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { remoteHostOf } from '../engine/location.ts'
import { Api, ApiError, type Access } from './api.ts'
import { API_PORT } from './tunnel.ts'

const ROLE_LABEL = 'io.x-k8s.kind.role'
const PROBE_LIMIT_MS = 2_000
const ALL_ADDRESSES = ['', '0.0.0.0', '::']

export interface KindCluster {
  name: string
  /** By name, so the first control plane leads. The load balancer is among them. */
  nodes: Container[]
}

function roleOf(node: Container): string | undefined {
  return node.Config.Labels?.[ROLE_LABEL]
}

export async function findClusters(engine: Engine, name?: string): Promise<KindCluster[]> {
  const containers = await findContainers(engine, [name ? `${KIND_CLUSTER_LABEL}=${name}` : KIND_CLUSTER_LABEL])
  const clusters = new Map<string, Container[]>()
  for (const node of containers.toSorted((a, b) => a.Name.localeCompare(b.Name))) {
    const cluster = node.Config.Labels?.[KIND_CLUSTER_LABEL] ?? ''
    // A container from a `docker commit` of a node has the labels, but not the name.
    if (node.Name.replace(/\d*$/, '') !== `${cluster}-${roleOf(node)}`) continue
    clusters.set(cluster, [...(clusters.get(cluster) ?? []), node])
  }
  return [...clusters].map(([name, nodes]) => ({ name, nodes }))
}

/** kind counts its load balancer among the nodes. */
export function isKubernetesNode(node: Container): boolean {
  return roleOf(node) !== 'external-load-balancer'
}

/** The nodes that can run a script. */
export function runningNodes(nodes: Container[]): Container[] {
  return nodes.filter((node) => node.State.Status === 'running' && isKubernetesNode(node))
}

export function apiPorts(nodes: Container[]): { HostIp: string; HostPort: string }[] {
  return nodes.flatMap(({ NetworkSettings }) => NetworkSettings.Ports?.[`${API_PORT}/tcp`] ?? [])
}

/** The certificate check proves that it is this cluster, so any answer will do. */
export async function answers(access: Access, signal: AbortSignal): Promise<boolean> {
  const api = new Api(access, signal)
  try {
    await api.text('/healthz', PROBE_LIMIT_MS)
    return true
  } catch (error) {
    return error instanceof ApiError
  } finally {
    api.close()
  }
}

function urlOf(host: string, port: string | number): string {
  return `https://${/^[^[].*:|^:/.test(host) ? `[${host}]` : host}:${port}`
}

function possibleServers(engine: Engine, nodes: Container[]): string[] {
  const fronts = nodes.filter((node) => roleOf(node) !== 'worker')
  const remoteHost = remoteHostOf(engine)
  const published = apiPorts(fronts).flatMap(({ HostIp, HostPort }) => {
    if (ALL_ADDRESSES.includes(HostIp)) return urlOf(remoteHost ?? 'localhost', HostPort)
    return remoteHost ? [] : urlOf(HostIp, HostPort)
  })
  const networks = remoteHost ? [] : fronts.flatMap((node) => Object.values(node.NetworkSettings.Networks ?? {}))
  const addresses = networks.flatMap(({ IPAddress, GlobalIPv6Address }) => IPAddress || GlobalIPv6Address || [])
  return [...published, ...addresses.map((address) => urlOf(address, API_PORT))]
}

/** The administrator's credentials, from the node. If no address answers from here, the way leads through a tunnel. */
export async function findAccess(engine: Engine, nodes: Container[]): Promise<Access> {
  const node = runningNodes(nodes).find((node) => roleOf(node) === 'control-plane')?.Name
  if (!node) throw new Error('No control plane is running')
  const config = await engine.run(['exec', node, 'cat', '/etc/kubernetes/admin.conf'])
  // kubeadm writes each on a line of its own. The recorder is spared a YAML parser.
  const field = (name: string): string => new RegExp(`${name}-data: (\\S+)`).exec(config)?.[1] ?? ''
  const credentials = {
    ca: field('certificate-authority'),
    certificate: field('client-certificate'),
    key: field('client-key'),
  }
  const direct = possibleServers(engine, nodes).map(async (server) => {
    if (await answers({ ...credentials, server }, engine.context.signal)) return { ...credentials, server }
    throw new Error(`No answer from ${server}`)
  })
  return Promise.any(direct).catch(() => ({ ...credentials, server: urlOf(node, API_PORT), tunnel: { engine, node } }))
}
