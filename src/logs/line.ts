import type { Level } from './level.ts'

export const CONTROL_PLANE = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'] as const
export const NETWORK_PODS = ['kube-proxy', 'cni'] as const

/** A process that the cluster needs. `component` is one of them whose log was pasted without its name. */
export const COMPONENTS = ['containerd', 'kubelet', ...CONTROL_PLANE, ...NETWORK_PODS, 'coredns', 'component'] as const
export type Component = (typeof COMPONENTS)[number]

/**
 * Who wrote a line. `kind` is kind's output with all that it quotes (the engine, kubeadm), and whatever else was pasted
 * with it. `system` is the rest of a node's journal, `kernel` the host's kernel, and `pod` any other pod that kind installs. `state` is
 * what the action asked the nodes and the API.
 */
export type Source = Component | 'kind' | 'serial' | 'system' | 'kernel' | 'pod' | 'inspect' | 'info' | 'state'

export interface Line {
  file: string
  number: number
  text: string
  source: Source
  node: string | undefined
  /** Without the journal's, the runtime's and klog's prefixes, and without a command that kind echoes. */
  message: string
  /** From klog's header, which only Kubernetes' own programs print. */
  level: Level | undefined
  /** When a container wrote it, in a form that sorts. */
  time: string | undefined
  /** The program exits after writing this line. */
  fatal: boolean
}

const components = new Set<string>(COMPONENTS)

export function isComponent(source: string): source is Component {
  return components.has(source)
}
