import { existsSync, statfsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { EngineFacts, HostFacts } from '../model/host.ts'
import type { Location } from '../engine/location.ts'

/** Asks the nearest folder that we may look at: the engine's own is often closed to us. */
function freeBytesAt(folder: string): number | undefined {
  try {
    const { bavail, bfree, bsize } = statfsSync(folder)
    // The engine runs as root, which may also use the reserved blocks.
    return Math.max(bavail, bfree) * bsize
  } catch {
    return dirname(folder) === folder ? undefined : freeBytesAt(dirname(folder))
  }
}

/** A path that we may not look at is not missing. */
export function isMissing(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined
  } catch {
    return false
  }
}

/** What is known before the engine answers. */
export function runnerFacts(): HostFacts {
  return { platform: process.platform, architecture: process.arch, inContainer: false, sysctls: {}, images: [] }
}

export function machineFacts(engine: EngineFacts, { inContainer, sameMachine }: Location): Partial<HostFacts> {
  return {
    engine,
    inContainer,
    systemd: sameMachine ? existsSync('/run/systemd/system') : undefined,
    freeDiskBytes: sameMachine ? freeBytesAt(engine.dataRoot) : undefined,
  }
}
