// Reads the sources into blobs, once for all nodes.
import { messageOf } from '../../base/log.ts'
import { fullName, referenceOf } from '../../engine/image-names.ts'
import type { LocalImage } from '../../engine/images.ts'
import { readArchive } from './archives.ts'
import type { Blobs } from './blobs.ts'
import { readFromStore } from './containerd-store.ts'
import { loadFailure, missingLayerFix, type LoadContext } from './context.ts'
import { buildsAt, imagesIn, type Build } from './manifests.ts'
import type { ArchiveSource, ImageSource, Source } from './sources.ts'

export interface Image {
  entry: string
  /** In full, as pods will ask for it. */
  names: string[]
  /** Which of the engine's images this is. */
  origin?: string
  builds: [Build, ...Build[]]
}

/** What `docker save` says of an image that lacks a layer. */
const SAVE_LACKS_LAYER = /content digest \S+ not found|no suitable export target/

export function originOf({ id, platform }: LocalImage): string {
  return `${platform}@${id}`
}

/** Docker saves every tag of a name that has none. Podman files what it builds under localhost. */
function savedName({ name, tags }: LocalImage): string {
  const { tag, digest } = referenceOf(name)
  const tagged = tag || digest ? name : `${name}:latest`
  return tags.find((known) => known === `localhost/${tagged}`) ?? tagged
}

function atLeastOne(context: LoadContext, entry: string, name: string, [first, ...others]: Build[]): Image['builds'] {
  if (first) return [first, ...others]
  throw loadFailure(context, [entry], `${name} is not whole for any platform.`, missingLayerFix(name))
}

async function imagesOfArchive(
  context: LoadContext,
  blobs: Blobs,
  { entry, archive }: ArchiveSource,
): Promise<Image[]> {
  const archived = await readArchive(context, blobs, archive).catch((error: unknown) => {
    throw loadFailure(context, [entry], error)
  })
  const names = [...new Set(archived.flatMap(({ name }) => name ?? []))]
  if (names.length === 0)
    throw loadFailure(context, [entry], 'its image has no name that a pod could ask for. Save it by name and tag.')
  return names.map((name) => {
    const builds = archived.filter((image) => image.name === name).flatMap((image) => image.builds)
    const whole = builds.filter(({ isWhole }) => isWhole)
    return { entry, names: [name], builds: atLeastOne(context, entry, name, whole) }
  })
}

/** The build that the engine itself runs counts even if it lacks a layer, since the nodes can pull that. */
function imageOfEngine(context: LoadContext, { entry, image }: ImageSource, builds: Build[]): Image {
  const usable = builds.filter(({ isWhole, platform }) => isWhole || platform.startsWith(image.platform))
  return {
    entry,
    names: [...new Set([fullName(entry), fullName(savedName(image))])],
    origin: originOf(image),
    builds: atLeastOne(context, entry, entry, usable),
  }
}

async function save(context: LoadContext, blobs: Blobs, sources: ImageSource[]): Promise<Image[]> {
  const { engine, pullPolicy } = context
  const names = [...new Set(sources.map(({ image }) => savedName(image)))]
  const flags = engine.provider === 'podman' && names.length > 1 ? ['--multi-image-archive'] : []
  const archived = await blobs
    .addOutput((output) => engine.run(['save', ...flags, ...names], { output, timeoutMs: pullPolicy.timeoutMs }))
    .then((files) => imagesIn(blobs, files))
    .catch((error: unknown) => {
      const entries = sources.map(({ entry }) => entry)
      const fix = missingLayerFix(names.length === 1 ? names.join() : 'NAME')
      throw loadFailure(context, entries, error, SAVE_LACKS_LAYER.test(messageOf(error)) ? fix : undefined)
    })
  return sources.map((source) => {
    const own = archived.filter(({ name }) => names.length === 1 || name === fullName(savedName(source.image)))
    const builds = own.flatMap((image) => image.builds)
    return imageOfEngine(context, source, builds)
  })
}

/** Of two images with one name, the later wins. Unless `mustSave`, the engine's store is tried before `docker save`. */
export async function readSources(
  context: LoadContext,
  blobs: Blobs,
  sources: Source[],
  mustSave = false,
): Promise<Image[]> {
  const images: Image[] = []
  for (const source of sources.filter((source) => 'archive' in source)) {
    images.push(...(await imagesOfArchive(context, blobs, source)))
  }

  const inEngine = sources.filter((source) => 'image' in source)
  const ids = inEngine.map(({ image }) => image.id)
  if (ids.length > 0 && !mustSave) await readFromStore(context, blobs, ids)
  const tagged: ImageSource[] = []
  for (const source of inEngine) {
    const stored = blobs.storeFolder ? buildsAt(blobs, source.image.id) : []
    if (stored.length > 0) images.push(imageOfEngine(context, source, stored))
    // An image that is saved by digest has no name in its archive, so it is saved alone.
    else if (referenceOf(source.entry).digest) images.push(...(await save(context, blobs, [source])))
    else tagged.push(source)
  }
  // One archive for the rest, so that shared layers are read once.
  if (tagged.length > 0) images.push(...(await save(context, blobs, tagged)))
  return images
}
