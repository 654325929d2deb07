import { CONTROL_PLANE, type Source } from './line.ts'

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

function sourceInNode([first = '', second = '', ...rest]: string[]): Source | undefined {
  if (!second) return NODE_FILES.get(first) ?? (first.endsWith('.log') ? podSource(first) : undefined)
  if (!/\.log(?:\.[\d-]{1,20})?$/.test(rest.at(-1) ?? second)) return undefined
  const [one = '', two] = second.split('_')
  if (first === 'containers') return podSource(one, two)
  if (first !== 'pods') return undefined
  // Before Kubernetes 1.14 the folder has only the pod's uid, so the container's name has to do.
  return two === undefined ? podSource(rest[0] ?? one) : podSource(two, one)
}

/** What a path in the layout of `kind export logs` holds; nothing, for a file that is of no use. */
export function logFile(path: string): LogFile | undefined {
  const [top = '', ...below] = path.split('/')
  if (path === STATE_LOG) return { path, source: 'state' }
  if (below.length === 0) {
    // A lone file's name proves little: it may hold anything that someone pasted.
    return { path, source: INFO_FILE.test(top) ? 'info' : top === 'inspect.json' ? 'inspect' : 'kind' }
  }
  const source = top.endsWith('external-load-balancer') ? undefined : sourceInNode(below)
  return source && { path, source, node: top }
}
