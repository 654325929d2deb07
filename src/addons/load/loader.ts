// The loader of `load_images` and `kind-setup load`. docs/speed.md compares it with `kind load`.
import { randomBytes } from 'node:crypto'
import { fullName } from '../../engine/image-names.ts'
import { Blobs, depotAt, type Depot } from './blobs.ts'
import { carry } from './courier.ts'
import { inventoryOf, type Inventory } from './inventory.ts'
import { loadFailure, type Loading } from './loading.ts'
import type { Build } from './manifests.ts'
import { lacking, placeInParcel, send } from './send.ts'
import type { Source } from './sources.ts'
import { originOf, stage, type StagedImage } from './stage.ts'

export interface Cargo {
  blobs: Blobs
  images: StagedImage[]
  sources: Source[]
}

/** The digests of the layers that each node lacks. */
type Needs = Map<string, string[]>

const DISCARD_LIMIT_MS = 4_000

/** Every node's work ends before a failure is thrown. */
async function onEach<N, T>(
  loading: Loading,
  entries: string[],
  nodes: N[],
  work: (node: N) => Promise<T>,
): Promise<T[]> {
  const running = nodes.map(work)
  await Promise.allSettled(running)
  return Promise.all(running).catch((error: unknown) => Promise.reject(loadFailure(loading, entries, error)))
}

export function lookInto(loading: Loading, sources: Source[], nodes: string[]): Promise<Inventory[]> {
  const entries = sources.map(({ entry }) => entry)
  return onEach(loading, entries, nodes, (node) => inventoryOf(loading.engine, node))
}

/** Reads what the nodes lack: everything, if there are none yet. */
export async function gather(loading: Loading, sources: Source[], nodes?: Inventory[]): Promise<Cargo> {
  const wanted = sources.filter((source) => {
    const isThere =
      'image' in source && nodes?.every((has) => has.hasImage(fullName(source.entry), originOf(source.image)))
    if (isThere) loading.engine.context.log.info(`${source.entry} is on every node already`)
    return !isThere
  })
  const blobs = new Blobs(loading.scratch, (digest) => nodes?.every((has) => has.blobs.has(digest)) ?? false)
  return { blobs, images: await stage(loading, blobs, wanted), sources: wanted }
}

/** Another platform's image is loaded too, since the machine may emulate it. */
function buildFor({ engine }: Loading, { names, builds }: StagedImage, platform: string): Build {
  const native =
    builds.find((build) => build.platform === platform) ??
    builds.find((build) => build.platform.startsWith(`${platform}/`))
  const build = native ?? builds[0]
  if (!native) engine.context.log.warn(`${names[0]} is built for ${build.platform}, and the nodes run ${platform}.`)
  return build
}

/**
 * Has the courier bring the nodes the layers that are large, or still in the engine's store. Returns those that it
 * brought, or why the store is of no use.
 */
async function carryLayers(loading: Loading, blobs: Blobs, id: string, needs: Needs): Promise<Set<string> | string> {
  const own = depotAt(loading.scratch)
  const depotOf = (digest: string): Depot | undefined =>
    blobs.depotOf(digest) ?? (blobs.isLarge(digest) ? own : undefined)
  const needed = [...new Set([...needs.values()].flat())]
  const carried = new Set<string>()
  // Our own folder goes first: a courier that fails takes the whole parcel away.
  for (const depot of new Set([own, ...needed.flatMap((digest) => depotOf(digest) ?? [])])) {
    const here = needed.filter((digest) => depotOf(digest) === depot)
    if (here.length === 0) continue
    const filesOf = (digests: string[]): string[] =>
      digests.filter((digest) => here.includes(digest)).map((digest) => placeInParcel(blobs, digest))
    const orders = [...needs].map(([node, digests]) => [node, filesOf(digests)] as const)
    const refusal = await carry(loading, depot, id, new Map(orders.filter(([, files]) => files.length > 0)))
    if (refusal === undefined) here.forEach((digest) => carried.add(digest))
    // An engine on another machine cannot see our folder, and gets its layers with the parcel.
    else if (depot !== own) return refusal
  }
  return carried
}

/** After a failure or a cancel, so with a signal of its own. */
async function discardParcel({ engine }: Loading, id: string, nodes: string[]): Promise<void> {
  const briefly = engine.until(AbortSignal.timeout(DISCARD_LIMIT_MS))
  await Promise.allSettled([briefly.try(['rm', '--force', id])])
  await Promise.allSettled(nodes.map((node) => briefly.try(['exec', node, 'rm', '-rf', `/var/${id}`])))
}

export async function deliver(loading: Loading, { blobs, images, sources }: Cargo, nodes: Inventory[]): Promise<void> {
  if (images.length === 0) return
  const { log } = loading.engine.context
  const deliveries = images.map((image) => ({ ...image, build: buildFor(loading, image, nodes[0]?.platform ?? '') }))
  const entries = [...new Set(images.map(({ entry }) => entry))]
  const id = `kind-setup-${randomBytes(8).toString('hex')}`
  const needs: Needs = new Map(nodes.map((has) => [has.node, lacking(deliveries, has)]))
  try {
    const carried = await carryLayers(loading, blobs, id, needs)
    if (typeof carried === 'string') {
      log.info(`Saving the images, since their layers could not be copied from the engine's store: ${carried}`)
      await discardParcel(loading, id, [...needs.keys()])
      return await deliver(loading, await gather({ ...loading, mustSave: true }, sources, nodes), nodes)
    }
    await onEach(loading, entries, [...needs], ([node, layers]) =>
      send(loading, blobs, deliveries, { id, node, layers: layers.filter((digest) => !carried.has(digest)) }),
    )
  } catch (error) {
    await discardParcel(loading, id, [...needs.keys()])
    throw loadFailure(loading, entries, error)
  }
  const sent = [...needs.values()].map((layers) => layers.reduce((sum, digest) => sum + (blobs.sizeOf(digest) ?? 0), 0))
  log.info(`Loaded ${entries.join(', ')} onto every node (${(Math.max(...sent) / 1e6).toFixed(1)} MB of new layers)`)
}
