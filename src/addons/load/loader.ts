// The loader of `load_images` and `kind-setup load`. docs/speed.md compares it with `kind load`.
import { messageOf } from '../../base/log.ts'
import { fullName, referenceOf } from '../../engine/image-names.ts'
import { qualifiedName } from '../../model/image-reference.ts'
import { Blobs } from './blobs.ts'
import { StoreCopyError } from './containerd-store.ts'
import { loadFailure, missingLayerFix, type LoadContext } from './context.ts'
import CTR_SETTINGS from './ctr-settings.sh'
import { inventoryOf, missingLayers, type Inventory } from './inventory.ts'
import type { Build } from './manifests.ts'
import PULL_IMAGE from './pull-image.sh'
import { originOf, readSources, type Image } from './read.ts'
import { sendImages, type NodeImage } from './send.ts'
import type { Source } from './sources.ts'

/** Images that have been read, and are ready to be sent. */
export interface Batch {
  blobs: Blobs
  images: Image[]
  sources: Source[]
}

const NODE_FIX = 'Check that every node is running, with free disk and a containerd that answers, and load again.'

function entriesOf(list: { entry: string }[]): string[] {
  return [...new Set(list.map(({ entry }) => entry))]
}

export function inspectNodes(context: LoadContext, sources: Source[], nodes: string[]): Promise<Inventory[]> {
  return Promise.all(nodes.map((node) => inventoryOf(context.engine, node))).catch((error: unknown) => {
    throw loadFailure(context, entriesOf(sources), error, NODE_FIX)
  })
}

/** Reads what the nodes lack: everything, if there are none yet. */
export async function readBatch(
  context: LoadContext,
  all: Source[],
  nodes?: Inventory[],
  mustSave = false,
): Promise<Batch> {
  const sources = all.filter((source) => {
    const isThere =
      'image' in source && nodes?.every((node) => node.hasImage(fullName(source.entry), originOf(source.image)))
    if (isThere) context.engine.context.log.info(`${source.entry} is on every node already`)
    return !isThere
  })
  const blobs = new Blobs(context.scratch, (digest) => nodes?.every((node) => node.blobs.has(digest)) ?? false)
  return { blobs, images: await readSources(context, blobs, sources, mustSave), sources }
}

/** Another platform's image is loaded too, since the machine may emulate it. */
function buildFor({ engine }: LoadContext, { names, builds }: Image, platform: string): Build {
  const native =
    builds.find((build) => build.platform === platform) ??
    builds.find((build) => build.platform.startsWith(`${platform}/`))
  const build = native ?? builds[0]
  if (!native) engine.context.log.warn(`${names[0]} is built for ${build.platform}, and the nodes run ${platform}.`)
  return build
}

/** By the manifest's digest, so the nodes get the engine's image even if its tag has moved. */
async function pullInNodes(
  context: LoadContext,
  { entry, names, origin = '', build }: NodeImage,
  nodes: Inventory[],
): Promise<void> {
  const { engine, pullPolicy } = context
  const reference = `${qualifiedName(referenceOf(entry))}@${build.manifest.digest}`
  const args = [reference, build.platform, origin, ...names]
  const pulls = nodes.map(({ node }) =>
    engine.script(node, CTR_SETTINGS + PULL_IMAGE, args, { timeoutMs: pullPolicy.timeoutMs }),
  )
  await Promise.all(pulls).catch((error: unknown) => {
    const reason = `the engine lacks one of its layers, and the nodes could not pull it: ${messageOf(error)}`
    throw loadFailure(context, [entry], reason, missingLayerFix(entry))
  })
  engine.context.log.info(`Every node has pulled ${entry}, since the engine lacks one of its layers`)
}

export async function loadBatch(
  context: LoadContext,
  { blobs, images, sources }: Batch,
  nodes: Inventory[],
): Promise<void> {
  const { log } = context.engine.context
  const toSend: NodeImage[] = []
  for (const image of images) {
    const build = buildFor(context, image, nodes[0]?.platform ?? '')
    const needed = nodes.flatMap((node) => missingLayers(node, [build]))
    if (needed.every((digest) => blobs.has(digest))) toSend.push({ ...image, build })
    else await pullInNodes(context, { ...image, build }, nodes)
  }
  if (toSend.length === 0) return

  const entries = entriesOf(toSend)
  try {
    const bytes = await sendImages(context, blobs, toSend, nodes)
    log.info(`Loaded ${entries.join(', ')} onto every node (${(bytes / 1e6).toFixed(1)} MB of new layers)`)
  } catch (error) {
    if (!(error instanceof StoreCopyError)) throw loadFailure(context, entries, error, NODE_FIX)
    log.info(`Saving the images, since their layers could not be copied from the engine's store: ${error.message}`)
    const unsent = sources.filter(({ entry }) => entries.includes(entry))
    await loadBatch(context, await readBatch(context, unsent, nodes, true), nodes)
  }
}
