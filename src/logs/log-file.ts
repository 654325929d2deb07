import { CONTROL_PLANE, type Source } from './line.ts'
import { containerLinkOf, podLogOf } from './pod-log.ts'

export interface LogFile {
  path: string
  /** Who wrote the lines that do not say so themselves. */
  source: Source
  node?: string
}

export const STATE_LOG = 'attempt-state.log'

const NODE_FILES = new Map<string, Source>([
  ['serial.log', 'serial'],
  ['journal.log', 'system'],
  ['kubelet.log', 'kubelet'],
  ['containerd.log', 'containerd'],
  ['inspect.json', 'inspect'],
  ['kubernetes-version.txt', 'info'],
])
const INFO_FILE = /^(?:kind-version|(?:docker|podman|nerdctl|finch)-info)\.txt$/
const NETWORK_POD = /^(?:kindnet|calico-node|cilium(?!-operator|-envoy)|kube-flannel|weave-net|antrea-agent)/
const SYSTEM_NAMESPACE = /^(?:kube-system|kube-flannel|calico-system|local-path-storage)$/

export function podSource(pod: string, namespace = 'kube-system'): Source | undefined {
  // A user's workload can print anything, and none of it is about the cluster's start.
  if (!SYSTEM_NAMESPACE.test(namespace)) return undefined
  if (NETWORK_POD.test(pod)) return 'cni'
  const component = [...CONTROL_PLANE, 'kube-proxy' as const, 'coredns' as const].find((name) => pod.startsWith(name))
  return component ?? (pod.startsWith('local-path') ? 'pod' : undefined)
}

function sourceInNode(path: string): Source | undefined {
  if (!path.includes('/')) return NODE_FILES.get(path) ?? (path.endsWith('.log') ? podSource(path) : undefined)
  const link = containerLinkOf(path)
  if (link?.node === '') return podSource(link.pod, link.namespace)
  const log = podLogOf(path)
  if (log?.node !== '' || log.isCompressed) return undefined
  // An old kubelet's folder does not name the pod, so the container's name has to do.
  return log.pod ? podSource(log.pod, log.namespace) : podSource(log.container)
}

/** What a path in the layout of `kind export logs` holds; nothing, for a file that is of no use. */
export function logFile(path: string): LogFile | undefined {
  const [top = '', ...below] = path.split('/')
  if (path === STATE_LOG) return { path, source: 'state' }
  if (below.length === 0) {
    // A lone file's name proves little: it may hold anything that someone pasted.
    return { path, source: INFO_FILE.test(top) ? 'info' : top === 'inspect.json' ? 'inspect' : 'kind' }
  }
  const source = top.endsWith('external-load-balancer') ? undefined : sourceInNode(below.join('/'))
  return source && { path, source, node: top }
}
