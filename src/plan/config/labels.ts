import type { Objections } from '../objections.ts'
import { quoted } from '../spelling.ts'
import { atLeast } from '../../model/versions.ts'

// What a kubelet may put on its own node, from k8s.io/kubelet/pkg/apis/well_known_labels.go.
const RESERVED_PREFIX = /(?:^|\.)(?:kubernetes|k8s)\.io$/
const ALLOWED_PREFIX = /(?:^|\.)(?:kubelet|node)\.kubernetes\.io$/
const ALLOWED_LABELS = [
  'kubernetes.io/hostname',
  'kubernetes.io/os',
  'kubernetes.io/arch',
  'beta.kubernetes.io/os',
  'beta.kubernetes.io/arch',
  'beta.kubernetes.io/instance-type',
  'topology.kubernetes.io/zone',
  'topology.kubernetes.io/region',
  'failure-domain.beta.kubernetes.io/zone',
  'failure-domain.beta.kubernetes.io/region',
]

const NAME = /^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i
const PREFIX = /^[a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?$/

/** Checks labels in the form of the kubelet's `--node-labels`, which is how kind passes them all: `a=b,c=d`. */
export function checkNodeLabels(
  labels: string,
  kubernetesVersion: string | undefined,
  objections: Objections,
  lineOf: (key: string) => number | undefined,
): void {
  for (const label of labels.split(',').filter((part) => part.trim() !== '')) {
    const [key = '', ...values] = label.split('=').map((part) => part.trim())
    const problem = problemWith(key, values.join('='), kubernetesVersion)
    if (problem) objections.refuse('kubeadm-config-invalid', `the node label ${quoted(key)} ${problem}`, lineOf(key))
  }
}

function problemWith(key: string, value: string, kubernetesVersion: string | undefined): string | undefined {
  const slash = key.indexOf('/')
  const prefix = slash < 0 ? undefined : key.slice(0, slash)
  const rule = 'at most 63 letters, digits, "-", "_" and ".", starting and ending with a letter or digit'
  if (!NAME.test(key.slice(slash + 1)) || (prefix !== undefined && !PREFIX.test(prefix))) {
    return `is not a valid key. Accepted: an optional domain and "/", then ${rule}.`
  }
  if (value !== '' && !NAME.test(value)) return `has the value ${quoted(value)}. Accepted: ${rule}.`

  const reserved =
    RESERVED_PREFIX.test(prefix ?? '') && !ALLOWED_PREFIX.test(prefix ?? '') && !ALLOWED_LABELS.includes(key)
  if (!reserved || (kubernetesVersion !== undefined && !atLeast(kubernetesVersion, 'v1.16.0'))) return undefined
  return 'is one that a kubelet may not set, so the kubelet would not start. Remove it, and add it with "kubectl label node" once the cluster is up.'
}
