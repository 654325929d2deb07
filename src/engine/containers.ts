import { messageOf } from '../base/log.ts'
import { retry } from '../base/retry.ts'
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
  Created: string
  /** The image's id. */
  Image?: string
  State: { Status: string; StartedAt?: string; OOMKilled?: boolean; ExitCode?: number }
  Config: { Labels?: Record<string, string> | null }
  HostConfig?: { PortBindings?: Record<string, unknown> | null }
  Mounts?: { Name?: string; Source: string; Destination: string }[]
  NetworkSettings: {
    Ports?: Record<string, PublishedPort[] | null> | null
    Networks?: Record<string, { IPAddress?: string; GlobalIPv6Address?: string }> | null
  }
}

/** Leaves out the containers that do not exist. */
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

const imageLabels = new Map<string, Record<string, string>>()

async function labelsOfImage(engine: Engine, id: string): Promise<Record<string, string>> {
  if (!imageLabels.has(id)) {
    const { ok, stdout } = await engine.try(['image', 'inspect', id])
    const [image] = ok ? (JSON.parse(stdout) as Partial<Pick<Container, 'Config'>>[]) : []
    if (image) imageLabels.set(id, image.Config?.Labels ?? {})
  }
  return imageLabels.get(id) ?? {}
}

/** The containers that were given these labels. One that runs a `commit` of such a container only inherits them. */
export async function findContainers(engine: Engine, labels: string[]): Promise<Container[]> {
  const names = labels.map((label) => label.split('=')[0] ?? '')
  const found: Container[] = []
  for (const container of await inspectContainers(engine, await containerIds(engine, labels))) {
    const ofImage = container.Image ? await labelsOfImage(engine, container.Image) : {}
    const isInherited = (name: string): boolean => name in ofImage && ofImage[name] === container.Config.Labels?.[name]
    if (!names.every(isInherited)) found.push(container)
  }
  return found
}

export async function removeContainers(engine: Engine, containers: Container[]): Promise<void> {
  const ids = containers.map(({ Id }) => Id)
  // Podman gives a container 10 s to stop, even with --force.
  if (ids.length > 0 && engine.provider === 'podman') await engine.try(['kill', ...ids])
  const remove = async (attempt: number): Promise<void> => {
    const left = attempt === 1 ? ids : (await inspectContainers(engine, ids)).map(({ Id }) => Id)
    if (left.length > 0) await engine.run(['rm', '--force', '--volumes', ...left])
  }
  // A container that was run with `--rm` may be removing itself.
  const isPassing = (error: unknown): boolean => messageOf(error).includes('is already in progress')
  await retry(remove, (error, tries) => (isPassing(error) && tries < 10 ? 500 : undefined), engine.context.signal)
}

/** The network that kind puts the nodes on. */
export function kindNetwork(engine: Engine): string {
  return engine.env[`KIND_EXPERIMENTAL_${engine.provider.toUpperCase()}_NETWORK`] || 'kind'
}

/** Calls `beforeAttaching` unless the container is on that network already. */
export async function attachToKindNetwork(engine: Engine, name: string, beforeAttaching?: () => void): Promise<void> {
  const isAttached = async (): Promise<boolean> => {
    const [container] = await inspectContainers(engine, [name])
    return Boolean(container?.NetworkSettings.Networks?.[kindNetwork(engine)])
  }
  if (await isAttached()) return
  beforeAttaching?.()
  await engine.run(['network', 'connect', kindNetwork(engine), name]).catch(async (error: unknown) => {
    // Another use in this job may have been quicker.
    if (!(await isAttached())) throw error
  })
}
