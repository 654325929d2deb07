// Docker's containerd store keeps each blob as a file, so a helper container can read an image there without a
// `docker save`, and copy its large layers into the nodes' volumes at the speed of the disk.
import { messageOf } from '../../base/log.ts'
import { ownerLabel } from '../../cluster/ownership.ts'
import { inspectContainers } from '../../engine/containers.ts'
import { factsOf } from '../../engine/find-engine.ts'
import { type Mount, runInHelper } from '../../engine/helper-container.ts'
import { hexOf, LARGE_BYTES, type Blobs } from './blobs.ts'
import type { LoadContext } from './context.ts'
import COPY_LAYERS from './copy-layers.sh'
import READ_STORE from './read-store.sh'

const BLOBS = 'io.containerd.content.v1.content/blobs/sha256'

/** The engine's volumes are mounted as one, since a link cannot cross mounts. The nodes then share one copy. */
const VOLUME_IN_ITS_FOLDER = /\/[^/]+\/_data$/

/** The images can still be saved. */
export class StoreCopyError extends Error {}

function bind(folder: string, isWritable = false): Mount {
  return { type: 'bind', source: folder, target: folder, isWritable }
}

async function runScript(
  context: LoadContext,
  mounts: Mount[],
  script: string,
  args: string[],
  output?: number,
): Promise<void> {
  const { engine, owner, pullPolicy } = context
  const helper = { image: await context.nodeImage(), mounts, labels: owner ? [ownerLabel(owner)] : [] }
  await runInHelper(engine, helper, script, args, { output, timeoutMs: pullPolicy.timeoutMs })
}

/** Adds these images' blobs, if the engine has such a store and it can be read. Large layers stay where they are. */
export async function readFromStore(context: LoadContext, blobs: Blobs, ids: string[]): Promise<void> {
  const facts = await factsOf(context.engine)
  if (typeof facts === 'string' || !facts.containerdImageStore) return
  // The engine does not tell where its containerd keeps files: below its own folder, or in the system's.
  for (const folder of [`${facts.dataRoot}/containerd/daemon/${BLOBS}`, `/var/lib/containerd/${BLOBS}`]) {
    const args = [folder, String(LARGE_BYTES), ...ids]
    const files = await blobs
      .addOutput((output) => runScript(context, [bind(folder)], READ_STORE, args, output))
      .catch(() => context.engine.context.signal.throwIfAborted())
    const list = files?.get('large.json')
    if (!list) continue
    const sizes = blobs.json<Record<string, number>>(list) ?? {}
    for (const [digest, size] of Object.entries(sizes)) blobs.addInStore({ digest, size })
    blobs.storeFolder = folder
    return
  }
}

/** Copies those of each node's layers that were left in the store to `/var/<folder>` in that node. */
export async function copyFromStore(
  context: LoadContext,
  { inStore, storeFolder }: Blobs,
  layersByNode: Map<string, string[]>,
  folder: string,
): Promise<void> {
  if (![...layersByNode.values()].flat().some((digest) => inStore.has(digest))) return
  const volumeFolders = new Set<string>()
  const targets: string[] = []
  for (const { Name, Mounts } of await inspectContainers(context.engine, [...layersByNode.keys()])) {
    const layers = layersByNode.get(Name)?.filter((digest) => inStore.has(digest)) ?? []
    const volume = Mounts?.find(({ Destination }) => Destination === '/var')?.Source
    if (!volume) throw new StoreCopyError(`${Name} has no volume at /var.`)
    volumeFolders.add(volume.replace(VOLUME_IN_ITS_FOLDER, ''))
    targets.push(...layers.map((digest) => `${volume}/${folder}/${hexOf(digest)}`))
  }
  const mounts = [bind(storeFolder), ...[...volumeFolders].map((volumes) => bind(volumes, true))]
  await runScript(context, mounts, COPY_LAYERS, [storeFolder, ...targets]).catch((error: unknown) => {
    context.engine.context.signal.throwIfAborted()
    throw new StoreCopyError(messageOf(error))
  })
}
