// Where containerd in the nodes looks for an image: the local registry and the Docker Hub mirror.
import type { KindConfig, Settings } from './types.ts'
import { atLeast } from './versions.ts'

const REGISTRY_TABLE = 'plugins."io.containerd.grpc.v1.cri".registry'
const DEFAULT_HOSTS_FOLDER = '/etc/containerd/certs.d'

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

/** A mirror may keep Docker Hub's images below a project, as Harbor does. */
export function projectOf(pathname: string): string {
  return pathname.replace(/^\/v2(?=\/|$)/, '').replace(/\/$/, '')
}

function containerdPatches(config: KindConfig): string {
  return (config.containerdConfigPatches ?? []).join('\n').replace(/^[ \t]*#.*$/gm, '')
}

function usersHostsFolder(config: KindConfig): string | undefined {
  return [...containerdPatches(config).matchAll(/\bconfig_path[ \t]*=[ \t]*["']([^"':\n]+)/g)].at(-1)?.[1]
}

/** Absent when the config sets registries the older way, beside which containerd refuses a hosts folder. */
export function hostsFolder(config: KindConfig): string | undefined {
  const olderWay = /\bmirrors\b|\.tls\]/.test(containerdPatches(config))
  return usersHostsFolder(config) ?? (olderWay ? undefined : DEFAULT_HOSTS_FOLDER)
}

/** Our patch goes first, so that the user's win. */
export function withMirrors(config: KindConfig, settings: Settings, imageRelease: string): KindConfig {
  const mirrors = mirrorsOf(settings)
  if (mirrors.length === 0 || usersHostsFolder(config)) return config
  // Until then the node image itself sets a mirror the older way.
  const folder = atLeast(imageRelease, 'v0.18.0') ? hostsFolder(config) : undefined
  const tables = folder
    ? [`[${REGISTRY_TABLE}]\n  config_path = "${folder}"`]
    : mirrors.map(
        ({ registry, endpoint }) =>
          `[${REGISTRY_TABLE}.mirrors."${registry}"]\n  endpoint = [${JSON.stringify(endpoint)}]`,
      )
  return { ...config, containerdConfigPatches: [tables.join('\n'), ...(config.containerdConfigPatches ?? [])] }
}
