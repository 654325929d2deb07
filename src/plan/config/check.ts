import { newestRelease } from '../../model/catalogue.ts'
import { hasContainerd2 } from '../../model/compatibility.ts'
import type { KindConfig, Settings } from '../../model/plan.ts'
import { atLeast, newestFirst } from '../../model/versions.ts'
import { oldStyleMirrors } from '../mirrors.ts'
import type { Objections } from '../objections.ts'
import type { NodeImage } from '../releases/node-image.ts'
import type { DoubtfulField } from './decode.ts'
import { checkFeatureGates } from './feature-gates.ts'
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
  // kind gives these to every node.
  const [newest] = newestFirst(versions.filter((version) => version !== undefined))
  checkFeatureGates(Object.keys(config.featureGates ?? {}), newest, objections, (gate) =>
    objections.lineOf(`featureGates.${gate}`),
  )
  checkKubeadmPatches(config, kindVersion, versions, objections)
  if (images.some(hasContainerd2)) warnAboutOldStyleMirrors(config, objections)
}

/** Refuses the fields that this kind lacks. One newer than the catalogue may have fields that we do not know. */
function checkFields(fields: DoubtfulField[], kindVersion: string, objections: Objections): void {
  const isNewer = newestFirst([newestRelease.version, kindVersion])[0] !== newestRelease.version
  for (const { path, since, description } of fields) {
    const line = objections.lineOf(path)
    if (since === undefined && isNewer) {
      objections.warn(`${description} It is passed on, as kind ${kindVersion} may have it.`, line)
    } else if (since === undefined) {
      objections.refuse('config-invalid', description, line)
    } else if (!atLeast(kindVersion, since)) {
      const message = `${description} needs kind ${since} or later, and this is ${kindVersion}.`
      objections.refuse('config-invalid', message, line)
    }
  }
}

function warnAboutOldStyleMirrors(config: KindConfig, objections: Objections): void {
  for (const { patch, line } of oldStyleMirrors(config)) {
    objections.warn(
      'registry.mirrors is deprecated in containerd 2.x, which this node image has, and can stop it from starting. Mount a hosts.toml under /etc/containerd/certs.d instead, or use the registry or docker_hub_mirror input.',
      objections.lineOf(`containerdConfigPatches.${patch}`, line),
    )
  }
}
