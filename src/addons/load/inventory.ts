import type { Engine } from '../../engine/engine.ts'
import { imageArchitecture } from '../../model/host.ts'
import CTR_SETTINGS from './ctr-settings.sh'
import INVENTORY from './inventory.sh'
import type { Build } from './manifests.ts'

/** What a node has already. */
export interface Inventory {
  node: string
  platform: string
  blobs: Set<string>
  /** A node drops a pulled layer's blob once it is unpacked, and keeps only a snapshot, named by the layer's chain. */
  chains: Set<string>
  /** Whether this name stands for that image of the engine's. */
  hasImage(name: string, origin: string): boolean
}

export async function inventoryOf(engine: Engine, node: string): Promise<Inventory> {
  const [machine = '', ...tables] = (await engine.script(node, CTR_SETTINGS + INVENTORY)).split(/^--\n/m)
  const [blobs = [], snapshots = [], images = [], origins = []] = tables.map((table) =>
    table.split('\n').map((line) => line.split(/\s+/)),
  )
  const manifests = new Map(images.map(([name, , digest]) => [name, digest]))
  return {
    node,
    platform: `linux/${imageArchitecture(machine.trim())}`,
    blobs: new Set(blobs.map(([digest = '']) => digest)),
    chains: new Set(snapshots.map(([key = '']) => key)),
    hasImage: (name, origin) => origins.some(([from, to]) => from === origin && to === manifests.get(name)),
  }
}

/** The digests of the layers that the node needs for these builds. */
export function missingLayers({ blobs, chains }: Inventory, builds: Build[]): string[] {
  const layers = builds.flatMap((build) => build.layers)
  const missing = layers.filter(({ digest, chain }) => !blobs.has(digest) && !chains.has(chain))
  return [...new Set(missing.map(({ digest }) => digest))]
}
