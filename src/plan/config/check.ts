import type { NodeImage } from '../releases/node-image.ts'
import { hasContainerd2 } from '../../model/compatibility.ts'
import type { Settings } from '../../model/plan.ts'
import { warnAboutLegacyMirrors } from './containerd.ts'
import { checkFields } from './fields.ts'
import { checkNodeLabels } from './labels.ts'
import type { LoadedConfig } from './load.ts'
import { checkMounts } from './mounts.ts'
import { checkNetworking } from './networking.ts'
import { checkKubeadmPatches } from './patch-checks.ts'
import { checkPorts } from './ports.ts'

/** Judges a config against the kind release and each node's image. The verdicts go to its `objections`. */
export function checkConfig(loaded: LoadedConfig, settings: Settings, kindVersion: string, images: NodeImage[]): void {
  const { config, doubtfulFields, objections } = loaded
  const versions = images.map((image) => image.kubernetesVersion)
  checkFields(doubtfulFields, kindVersion, objections)
  checkNetworking(config.networking ?? {}, kindVersion, objections)
  checkPorts(config, settings.registry, kindVersion, objections)
  config.nodes.forEach((node, index) => {
    checkMounts(node, index, objections)
    for (const [key, value] of Object.entries(node.labels ?? {})) {
      checkNodeLabels(`${key}=${value}`, versions[index], objections, () =>
        objections.lineOf(`nodes.${index}.labels.${key}`),
      )
    }
  })
  checkKubeadmPatches(config, kindVersion, versions, objections)
  if (images.some(hasContainerd2)) warnAboutLegacyMirrors(config, objections)
}
