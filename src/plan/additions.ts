import { withMirrors } from './mirrors.ts'
import { withTuning } from './tuning.ts'
import type { KindConfig, Settings, Versions } from '../model/plan.ts'

/** Merges the action's own patches into the user's config. */
export function withAdditions(config: KindConfig, settings: Settings, versions: Versions): KindConfig {
  const tuned = settings.tuneCluster ? withTuning(config, versions.kubernetesVersion) : config
  return withMirrors(tuned, settings, versions)
}
