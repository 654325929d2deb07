import * as core from '@actions/core'

export type OutputName =
  | 'cluster_name'
  | 'context'
  | 'kubeconfig'
  | 'kind_version'
  | 'kubernetes_version'
  | 'node_image'
  | 'attempts'
  | 'failure_cause'
  | 'artifact_url'
  | 'LOCAL_REGISTRY'

/** Called as soon as a value is known, so that a failed step has its outputs too. */
export function setOutputs(outputs: Partial<Record<OutputName, string | number>>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
}
