// Gives each node the blobs that it lacks, and then the names, as one tar through `exec`.
import { randomBytes } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { pack, type Pack } from 'tar-stream'
import { CHUNK_BYTES, hexOf, type Blobs, type Descriptor } from './blobs.ts'
import { copyFromStore } from './containerd-store.ts'
import type { LoadContext } from './context.ts'
import CTR_SETTINGS from './ctr-settings.sh'
import IMPORT_IMAGES from './import-images.sh'
import { missingLayers, type Inventory } from './inventory.ts'
import { NAME_ANNOTATION, type Build } from './manifests.ts'
import type { Image } from './read.ts'

/** An image, and its build for the nodes' platform. */
export interface NodeImage extends Image {
  build: Build
}

type TextFiles = Record<string, string>

function ociLayout(folder: string, byName: Map<string, Descriptor>): TextFiles {
  const manifests = [...byName].map(([name, manifest]) => ({ ...manifest, annotations: { [NAME_ANNOTATION]: name } }))
  return {
    [`${folder}/oci-layout`]: JSON.stringify({ imageLayoutVersion: '1.0.0' }),
    [`${folder}/index.json`]: JSON.stringify({ schemaVersion: 2, manifests }),
  }
}

/** The indexes come last, so nothing is imported from a tar that is cut short. */
async function fill(tar: Pack, blobs: Blobs, digests: string[], indexes: TextFiles): Promise<void> {
  for (const digest of digests) {
    const name = `${blobs.isLarge(digest) ? 'large' : 'drafts/blobs'}/${hexOf(digest)}`
    const entry = tar.entry({ name, size: blobs.sizeOf(digest) }) as unknown as NodeJS.WritableStream
    await pipeline(createReadStream(blobs.pathOf(digest), { highWaterMark: CHUNK_BYTES }), entry)
  }
  for (const [name, text] of Object.entries(indexes)) tar.entry({ name }, text)
  tar.finalize()
}

/** Returns the most bytes of layers that any node got. Every node's work ends before a failure is thrown. */
export async function sendImages(
  context: LoadContext,
  blobs: Blobs,
  images: NodeImage[],
  nodes: Inventory[],
): Promise<number> {
  const id = `kind-setup-${randomBytes(8).toString('hex')}`
  const builds = images.map(({ build }) => build)
  const drafts = new Map(builds.map(({ manifest }) => [`localhost/${id}:${hexOf(manifest.digest)}`, manifest]))
  const named = new Map(images.flatMap(({ names, build }) => names.map((name) => [name, build.manifest])))
  const origins = images.flatMap(({ origin, build }) => (origin ? `${origin} ${build.manifest.digest}\n` : []))
  const indexes = { ...ociLayout('drafts', drafts), ...ociLayout('names', named), origins: origins.join('') }
  const descriptions = builds.flatMap(({ manifest, config }) => [manifest.digest, config])
  const layersByNode = new Map(nodes.map((inventory) => [inventory.node, missingLayers(inventory, builds)]))

  // The nodes' scripts already run during the copy, so that they can remove its files if this process is killed.
  const copying = copyFromStore(context, blobs, layersByNode, `${id}/large`)
  async function* tarOf(layers: string[]): AsyncGenerator<unknown> {
    await copying
    const tar = pack()
    const digests = new Set([...descriptions, ...layers.filter((digest) => !blobs.inStore.has(digest))])
    fill(tar, blobs, [...digests], indexes).catch((error: Error) => tar.destroy(error))
    yield* tar
  }
  // /var is the node's volume, where containerd's store is too.
  const args = [`/var/${id}`, ...[...drafts].map(([name, { digest }]) => `${name}@${digest}`)]
  const { timeoutMs } = context.pullPolicy
  const imports = [...layersByNode].map(([node, layers]) =>
    context.engine.script(node, CTR_SETTINGS + IMPORT_IMAGES, args, { input: Readable.from(tarOf(layers)), timeoutMs }),
  )
  await Promise.allSettled([copying, ...imports])
  await Promise.all([copying, ...imports])

  const bytesOf = (layers: string[]): number => layers.reduce((sum, digest) => sum + blobs.sizeOf(digest), 0)
  return Math.max(...[...layersByNode.values()].map(bytesOf))
}
