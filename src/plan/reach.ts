// What a cluster's inputs take from the machine that runs it, or have it fetch from unusual places.
import { KIND_DOWNLOAD_URL, KUBECTL_DOWNLOAD_URL } from '../fetch/urls.ts'
import { catalogue } from '../model/catalogue.ts'
import { parseImageReference, qualifiedName } from '../model/image-reference.ts'
import type { KindConfig, KindNode, Settings } from '../model/plan.ts'
import { loadConfig } from './config/load.ts'

export interface Reach {
  /** The input that asks for it. */
  input: string
  what: string
}

/** An address, an image or a host's path in a patch. The nodes are privileged, and so is what they run. */
const PATCH_REACH = /\w:\/\/|image|registry|hostPath/i

function isKindsImage(image: string): boolean {
  const reference = parseImageReference(image)
  return reference !== undefined && qualifiedName(reference) === 'docker.io/kindest/node'
}

function reachOfNode({ extraMounts = [], extraPortMappings = [] }: KindNode): string[] {
  return [
    ...extraMounts.map(({ hostPath, readOnly }) => `Mount ${hostPath} (${readOnly ? 'read-only' : 'writable'})`),
    ...extraPortMappings.map(
      ({ listenAddress, hostPort }) =>
        `Open port ${hostPort || 'of its choice'} on ${listenAddress || 'every address'}`,
    ),
  ]
}

function reachOfPatches(config: KindConfig): string[] {
  const patches = [config, ...config.nodes].flatMap((owner) => [
    ...(owner.kubeadmConfigPatches ?? []),
    ...(owner.kubeadmConfigPatchesJSON6902 ?? []).map(({ patch }) => patch ?? ''),
  ])
  return [...patches, ...(config.containerdConfigPatches ?? []), ...(config.containerdConfigPatchesJSON6902 ?? [])]
    .filter((patch) => PATCH_REACH.test(patch) || patch.includes('\\'))
    .map((patch) => `Apply the patch ${patch.replace(/\s+/g, ' ').trim()}`)
}

export function reachOf(settings: Settings): Reach[] {
  const { config } = loadConfig(settings)
  const { apiServerAddress, apiServerPort } = config.networking ?? {}
  const { registry, nodeImage, dockerHubMirror, kindDownloadUrl, kubectlDownloadUrl, cloudProviderDownloadUrl } =
    settings
  const images = config.nodes.flatMap(({ image }) => (image && !isKindsImage(image) ? image : []))
  const asked: [string, (string | false | undefined)[]][] = [
    ['config', [...config.nodes.flatMap(reachOfNode), ...reachOfPatches(config)]],
    [
      'config',
      [
        Boolean(apiServerAddress || apiServerPort) &&
          `Open the API server on ${apiServerAddress || 'loopback'}, port ${apiServerPort || 'of its choice'}`,
      ],
    ],
    [nodeImage ? 'node_image' : 'config', images.map((image) => `Run ${image} as a privileged container`)],
    ['registry', [registry && `Open port ${registry.port} on loopback, for the registry`]],
    ['registry_image', [registry && registry.image !== catalogue.registryImage && `Run ${registry.image}`]],
    ['cloud_provider', [settings.cloudProvider && 'Run cloud-provider-kind, which opens ports for services']],
    ['docker_hub_mirror', [dockerHubMirror && `Pull images from ${dockerHubMirror}`]],
    ['kind_download_url', [kindDownloadUrl !== KIND_DOWNLOAD_URL && `Download and run kind from ${kindDownloadUrl}`]],
    [
      'kubectl_download_url',
      [kubectlDownloadUrl !== KUBECTL_DOWNLOAD_URL && `Download kubectl from ${kubectlDownloadUrl}`],
    ],
    [
      'cloud_provider_download_url',
      [cloudProviderDownloadUrl && `Download and run cloud-provider-kind from ${cloudProviderDownloadUrl}`],
    ],
  ]
  return asked.flatMap(([input, list]) => [...new Set(list)].flatMap((what) => (what ? { input, what } : [])))
}
