import { existsSync, readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { inspectContainers, type Container } from './containers.ts'
import type { Engine } from './engine.ts'
import type { EngineFacts } from '../model/host.ts'

/** Where the job runs, seen from the engine. */
export interface Location {
  inContainer: boolean
  /** The job's own container, when the engine that runs it is the one we talk to (a mounted socket). */
  ownContainer?: Container
  /** The engine's host, when it is reached over the network (a docker-in-docker service). */
  remoteHost?: string
  /** The engine shares our network and host name: its published ports and `/etc/hosts` are ours. */
  engineIsHere: boolean
  /** The engine also sees our files and kernel settings, which a sidecar does not. */
  sameMachine: boolean
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host)
}

export function remoteHostOf(engine: Engine): string | undefined {
  const address = (engine.provider === 'podman' && engine.env.CONTAINER_HOST) || engine.env.DOCKER_HOST || ''
  const url = URL.parse(address.includes('://') ? address : `tcp://${address}`)
  const overNetwork = url && ['tcp:', 'ssh:'].includes(url.protocol) && url.hostname !== ''
  return overNetwork && !isLoopback(url.hostname) ? url.hostname : undefined
}

/** An engine mounts a container's `/etc/hostname` from a folder named after the container. */
function ownContainerId(): string | undefined {
  const mounts = existsSync('/proc/self/mountinfo') ? readFileSync('/proc/self/mountinfo', 'utf8') : ''
  return /\/([0-9a-f]{64})\/(?:userdata\/)?hostname \/etc\/hostname /.exec(mounts)?.[1]
}

export async function locateJob(engine: Engine, facts: EngineFacts): Promise<Location> {
  const id = ownContainerId()
  const marked = ['/.dockerenv', '/run/.containerenv'].some((file) => existsSync(file))
  const inContainer = marked || id !== undefined || Boolean(engine.env.KUBERNETES_SERVICE_HOST)
  const [ownContainer] = await inspectContainers(engine, id ? [id] : [])
  const remoteHost = remoteHostOf(engine)
  const engineIsHere = !ownContainer && !remoteHost && facts.hostname === hostname()
  return { inContainer, ownContainer, remoteHost, engineIsHere, sameMachine: engineIsHere && !inContainer }
}

/** The engine takes a mount's path on its own machine, where a container job's workspace has another name. */
export function pathOnEngine(path: string, { ownContainer }: Location): string {
  const [mount] = (ownContainer?.Mounts ?? [])
    .filter(({ Destination }) => `${path}/`.startsWith(`${Destination}/`))
    .sort((a, b) => b.Destination.length - a.Destination.length)
  return mount ? mount.Source + path.slice(mount.Destination.length) : path
}
