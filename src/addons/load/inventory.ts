import { SNAPSHOTTER } from '../../cluster/node-shell.ts'
import type { Engine } from '../../engine/engine.ts'

/** Each line is an engine's image, and the manifest that it became in this node. */
export const ORIGINS_FILE = '/var/lib/kind-setup-origins'

export const CTR_SETTINGS = `${SNAPSHOTTER}
export CONTAINERD_NAMESPACE=k8s.io CONTAINERD_SNAPSHOTTER=$snapshotter CONTAINERD_SUPPRESS_DEPRECATION_WARNINGS=1
set -eu`

const LIST = `${CTR_SETTINGS}
uname -m
echo --; ctr content ls --quiet
echo --; ctr snapshots ls
echo --; ctr images ls
echo --; cat ${ORIGINS_FILE} 2>/dev/null || true`

const ARCHITECTURES: Record<string, string> = { x86_64: 'amd64', aarch64: 'arm64' }

/** What a node has already. */
export interface Inventory {
  node: string
  platform: string
  blobs: Set<string>
  /** A node drops a pulled layer's blob once it is unpacked, and keeps only this. */
  chains: Set<string>
  /** Whether this name stands for that image of the engine's. */
  hasImage(name: string, origin: string): boolean
}

export async function inventoryOf(engine: Engine, node: string): Promise<Inventory> {
  const [machine = '', ...tables] = (await engine.script(node, LIST)).split(/^--\n/m)
  const [blobs = [], snapshots = [], images = [], origins = []] = tables.map((table) =>
    table.split('\n').map((line) => line.split(/\s+/)),
  )
  const manifests = new Map(images.map(([name, , digest]) => [name, digest]))
  return {
    node,
    platform: `linux/${ARCHITECTURES[machine.trim()] ?? machine.trim()}`,
    blobs: new Set(blobs.map(([digest = '']) => digest)),
    chains: new Set(snapshots.map(([key = '']) => key)),
    hasImage: (name, origin) => origins.some(([from, to]) => from === origin && to === manifests.get(name)),
  }
}
