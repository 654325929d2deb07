import type { Engine } from './engine.ts'

export const KIND_CLUSTER_LABEL = 'io.x-k8s.kind.cluster'

export interface PublishedPort {
  HostIp: string
  HostPort: string
}

/** The fields of `inspect` that Docker and Podman share. */
export interface Container {
  Id: string
  Name: string
  State: { Status: string; OOMKilled?: boolean; ExitCode?: number }
  Config: { Labels?: Record<string, string> | null }
  Mounts?: { Source: string; Destination: string }[]
  NetworkSettings: {
    Ports?: Record<string, PublishedPort[] | null> | null
    Networks?: Record<string, { IPAddress?: string; GlobalIPv6Address?: string }> | null
  }
}

/** Those of the named containers that exist. */
export async function inspectContainers(engine: Engine, names: string[]): Promise<Container[]> {
  if (names.length === 0) return []
  const { ok, stdout, stderr } = await engine.try(['container', 'inspect', ...names])
  if (!ok && !/no such (container|object)/i.test(stderr))
    throw new Error(`Could not inspect containers: ${stderr.trim()}`)
  const containers = JSON.parse(stdout.trim() || '[]') as Container[]
  return containers.map((container) => ({ ...container, Name: container.Name.replace(/^\//, '') }))
}

/** Ids of the containers, stopped ones too, that have all these labels. */
export async function containerIds(engine: Engine, labels: string[]): Promise<string[]> {
  const filters = labels.flatMap((label) => ['--filter', `label=${label}`])
  return (await engine.run(['ps', '--all', '--quiet', ...filters])).split('\n').filter(Boolean)
}

export async function findContainers(engine: Engine, labels: string[]): Promise<Container[]> {
  return inspectContainers(engine, await containerIds(engine, labels))
}

export async function removeContainers(engine: Engine, labels: string[]): Promise<void> {
  const ids = await containerIds(engine, labels)
  // Podman gives a container 10 s to stop, even with --force.
  if (ids.length > 0 && engine.provider === 'podman') await engine.try(['kill', ...ids])
  if (ids.length > 0) await engine.run(['rm', '--force', '--volumes', ...ids])
}

/** The network that kind puts the nodes on. */
export function kindNetwork(engine: Engine): string {
  return engine.env[`KIND_EXPERIMENTAL_${engine.provider.toUpperCase()}_NETWORK`] || 'kind'
}

/** Calls `beforeAttaching` unless the container is on that network already. */
export async function attachToKindNetwork(engine: Engine, name: string, beforeAttaching?: () => void): Promise<void> {
  const [container] = await inspectContainers(engine, [name])
  if (container?.NetworkSettings.Networks?.[kindNetwork(engine)]) return
  beforeAttaching?.()
  await engine.run(['network', 'connect', kindNetwork(engine), name])
}
