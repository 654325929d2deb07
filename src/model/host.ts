export type Provider = 'docker' | 'podman'

/** Plain data, so that it passes from `up` to `down`. */
export interface EngineCommand {
  provider: Provider
  path: string
  deadlineMs: number
  /** The variables that lead to the daemon that first answered, wherever the client points later. */
  daemon?: Record<string, string | undefined>
}

/** What the container engine says of itself and of the machine it runs on. */
export interface EngineFacts {
  provider: Provider
  version: string
  hostname?: string
  /** The name of Docker's context. */
  context?: string
  /** As in image platforms: `amd64`, `arm64`. */
  architecture: string
  /** `linux` or `windows`. */
  osType: string
  operatingSystem: string
  kernel: string
  cgroupVersion: 1 | 2
  cgroupDriver: string
  rootless: boolean
  storageDriver: string
  containerdImageStore: boolean
  dataRoot: string
  cpus: number
  memoryBytes: number
}

/** Stored in the artifact as `host.json`. */
export interface HostFacts {
  platform: string
  architecture: string
  inContainer: boolean
  /** Absent where the engine's machine is not ours to see. */
  systemd?: boolean
  freeDiskBytes?: number
  sysctls: Record<string, number>
  engine?: EngineFacts
  /** The node images as the engine holds them. */
  images: { reference: string; platform: string; digest?: string }[]
}

const GO_ARCHITECTURES: Record<string, string> = { x86_64: 'amd64', aarch64: 'arm64' }

/** An architecture as images name it, from its name in `uname -m`. */
export function imageArchitecture(machine: string): string {
  return GO_ARCHITECTURES[machine] ?? machine
}
