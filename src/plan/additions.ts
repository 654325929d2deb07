import { withMirrors } from './mirrors.ts'
import { withTuning } from './tuning.ts'
import type { KindConfig, Settings } from './types.ts'

export interface Versions {
  kindVersion: string
  kubernetesVersion?: string
}

/** Merges the action's own patches into the user's config. */
export function withAdditions(config: KindConfig, settings: Settings, { kubernetesVersion }: Versions): KindConfig {
  return withMirrors(settings.tuneCluster ? withTuning(config, kubernetesVersion) : config, settings)
}
