// What a cluster's inputs take from the machine that runs it, or have it fetch from unusual places.
import { KIND_DOWNLOAD_URL, KUBECTL_DOWNLOAD_URL } from '../fetch/urls.ts'
import { catalogue } from '../model/catalogue.ts'
import { parseImageReference, qualifiedName } from '../model/image-reference.ts'
import type { KindConfig, KindNode, Settings } from '../model/plan.ts'
import { loadConfig } from './config/load.ts'

export interface Reach {
  /** The inputs that ask for it. */
  inputs: string[]
  what: string
}

/** kind pastes gates and `runtimeConfig` into kubeadm's config unescaped, so any other text there can be a patch. */
const PLAIN_SETTING = /^[\w./=-]*$/

/** Three control planes and three workers. */
const LAPTOP_NODES = 6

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

/** The nodes are privileged, and a patch has many ways to make them fetch or run a program. */
function reachOfPatches(config: KindConfig): string[] {
  const patches = [config, ...config.nodes].flatMap((owner) => [
    ...(owner.kubeadmConfigPatches ?? []),
    ...(owner.kubeadmConfigPatchesJSON6902 ?? []).map(({ patch }) => patch ?? ''),
  ])
  const pasted = [...Object.entries(config.featureGates ?? {}), ...Object.entries(config.runtimeConfig ?? {})]
    .map((setting) => setting.join('='))
    .filter((setting) => !PLAIN_SETTING.test(setting))
  return [
    ...patches,
    ...pasted,
    ...(config.containerdConfigPatches ?? []),
    ...(config.containerdConfigPatchesJSON6902 ?? []),
  ].map((patch) => `Apply the patch ${patch.replace(/\s+/g, ' ').trim()}`)
}

export function reachOf(settings: Settings): Reach[] {
  const { config } = loadConfig(settings)
  const { apiServerAddress, apiServerPort } = config.networking ?? {}
  const { registry, nodeImage, dockerHubMirror, kindDownloadUrl, kubectlDownloadUrl, cloudProviderDownloadUrl } =
    settings
  const images = config.nodes.flatMap(({ image }) => (image && !isKindsImage(image) ? image : []))
  const asked: [string | string[], (string | false | undefined)[]][] = [
    [
      ['config', 'control_planes', 'workers'],
      [config.nodes.length > LAPTOP_NODES && `Run ${config.nodes.length} nodes, which may use up its memory`],
    ],
    ['config', [...config.nodes.flatMap(reachOfNode), ...reachOfPatches(config)]],
    [
      'config',
      [
        Boolean(apiServerAddress || apiServerPort) &&
          `Open the API server on ${apiServerAddress || 'loopback'}, port ${apiServerPort || 'of its choice'}`,
      ],
    ],
    [nodeImage ? 'node_image' : 'config', images.map((image) => `Run ${image} as a privileged container`)],
    [
      ['registry', 'registry_name', 'registry_port'],
      [registry && `Open port ${registry.port} on loopback, for a registry named ${registry.name}`],
    ],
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
  return asked.flatMap(([input, list]) =>
    [...new Set(list)].flatMap((what) => (what ? { inputs: [input].flat(), what } : [])),
  )
}
