import type { Objections } from '../objections.ts'
import type { KindConfig } from '../../model/plan.ts'

/** For nodes with containerd 2.x, which reads mirrors from `config_path` and rejects the old table beside it. */
export function warnAboutLegacyMirrors(config: KindConfig, objections: Objections): void {
  config.containerdConfigPatches?.forEach((patch, index) => {
    if (!patch.split('\n').some((line) => !line.trimStart().startsWith('#') && line.includes('registry.mirrors')))
      return
    objections.warn(
      'registry.mirrors is deprecated in containerd 2.x, which this node image has, and can stop it from starting. Mount a hosts.toml under /etc/containerd/certs.d instead, or use the registry or docker_hub_mirror input.',
      objections.lineOf(`containerdConfigPatches.${index}`, 'registry.mirrors'),
    )
  })
}
