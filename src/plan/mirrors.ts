// Where containerd in the nodes looks for an image: the local registry and the Docker Hub mirror.
import { hasContainerd2 } from '../model/compatibility.ts'
import type { KindConfig, Settings, Versions } from '../model/plan.ts'
import { atLeast } from '../model/versions.ts'
import { projectOf } from '../model/image-reference.ts'

const REGISTRY_TABLE = 'plugins."io.containerd.grpc.v1.cri".registry'
const HOSTS_FOLDER = '/etc/containerd/certs.d'

export interface Mirror {
  /** The registry as an image's name spells it. */
  registry: string
  /** The URL to ask instead, down to `/v2`'s place. */
  endpoint: string
}

export function mirrorsOf({ registry, dockerHubMirror }: Settings): Mirror[] {
  const local = (registry ? [registry.name, 'localhost'] : []).map((host) => ({
    registry: `${host}:${registry?.port}`,
    endpoint: `http://${registry?.name}:${registry?.port}/v2`,
  }))
  if (!dockerHubMirror) return local
  const { origin, pathname } = new URL(dockerHubMirror)
  return [...local, { registry: 'docker.io', endpoint: `${origin}/v2${projectOf(pathname)}` }]
}

/** Without their comments. */
function containerdPatches(config: KindConfig): string[] {
  return (config.containerdConfigPatches ?? []).map((patch) => patch.replace(/^[ \t]*#.*$/gm, ''))
}

/** Each patch that sets containerd's `mirrors` table, by its index and the first line that does. */
export function oldStyleMirrors(config: KindConfig): { patch: number; line: string }[] {
  return containerdPatches(config).flatMap((text, patch) => {
    const line = text.split('\n').find((candidate) => /(?<![\w/-])mirrors["']?\s*[.\]=]/.test(candidate))
    return line ? [{ patch, line: line.trim() }] : []
  })
}

/** The folder in which containerd looks for each registry's hosts.toml, if the config sets one. */
export function hostsFolder(config: KindConfig): string | undefined {
  const patches = containerdPatches(config).join('\n')
  return [...patches.matchAll(/\bconfig_path[ \t]*=[ \t]*["']([^"':\n]+)/g)].at(-1)?.[1]
}

/**
 * containerd refuses a hosts folder beside mirrors that are set the older way, and before 2.0 beside such TLS too.
 * Beside the user's mirrors ours do no harm: 2.2.0 and 2.2.1 refuse theirs alone, and the others take both.
 */
function refusesHostsFolder(config: KindConfig, { kindVersion, kubernetesVersion, imageRelease }: Versions): boolean {
  if (oldStyleMirrors(config).length > 0) return true
  if (hasContainerd2({ publishedBy: imageRelease, kubernetesVersion })) return false
  // Until then the node image itself sets a mirror the older way.
  if (!atLeast(imageRelease ?? kindVersion, 'v0.18.0')) return true
  return containerdPatches(config).some((patch) => patch.includes('.tls]'))
}

/** Our patch goes first, so that the user's win. */
export function withMirrors(config: KindConfig, settings: Settings, versions: Versions): KindConfig {
  const mirrors = mirrorsOf(settings)
  if (mirrors.length === 0 || hostsFolder(config)) return config
  const tables = refusesHostsFolder(config, versions)
    ? mirrors.map(
        ({ registry, endpoint }) =>
          `[${REGISTRY_TABLE}.mirrors."${registry}"]\n  endpoint = [${JSON.stringify(endpoint)}]`,
      )
    : [`[${REGISTRY_TABLE}]\n  config_path = "${HOSTS_FOLDER}"`]
  return { ...config, containerdConfigPatches: [tables.join('\n'), ...(config.containerdConfigPatches ?? [])] }
}
