import type { HostFacts } from './host.ts'
import type { Inputs, Plan } from './plan.ts'

export type Stage =
  'download' | 'start' | 'network' | 'pull' | 'nodes' | 'config' | 'init' | 'join' | 'ready' | 'kubeconfig' | 'addons'

/** `file` is relative to the log folder, with forward slashes; `line` counts from 1. */
export interface EvidenceLine {
  file: string
  line: number
  text: string
}

/** `file` is relative to the workspace, and absent for an inline config. */
export interface ConfigLocation {
  file?: string
  line: number
}

export interface Diagnosis {
  /** An id from the table of causes, `unknown`, or `none` when nothing failed. */
  cause: string
  confidence: 'certain' | 'likely'
  retryable: boolean
  /** The cause in a few words. */
  title: string
  /** What happened here: which gate, flag, label, port or node. */
  detail: string
  fix: string
  evidence: EvidenceLine[]
  /** Facts about the host or image that may be behind it, a sentence each. */
  suspects: string[]
  stage?: Stage
  /** What failed: `etcd`, `kubelet`, `kube-proxy` and so on, or `engine`, `node`, `kubeadm` or `kind`. */
  component?: string
  node?: string
  /** The gate, flag, label, port or path at fault, as the logs spell it. */
  subject?: string
  config?: ConfigLocation
}

export interface AttemptResult {
  number: number
  durationMs: number
  /** Absent when the attempt worked. */
  diagnosis?: Diagnosis
}

/** What is known beside the logs. A bare `kind export logs` folder has none of it. */
export interface Facts {
  plan?: Plan
  host?: HostFacts
  /** What the action was given, for `kind-setup up --from`. */
  given?: { workspace: string; inputs: Inputs }
}
