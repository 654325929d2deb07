// Reads the sources into blobs, once for all nodes.
import { createReadStream } from 'node:fs'
import { PassThrough, type Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { run } from '../../base/process.ts'
import { factsOf } from '../../engine/find-engine.ts'
import { fullName, referenceOf } from '../../engine/image-names.ts'
import type { LocalImage } from '../../engine/images.ts'
import { CHUNK_BYTES, type Blobs } from './blobs.ts'
import { readFromClassicStore } from './classic-store.ts'
import { readFromContainerdStore } from './containerd-store.ts'
import { loadFailure, type Loading } from './loading.ts'
import { imagesIn, type ArchivedImage, type Build } from './manifests.ts'
import { packingOf } from './packing.ts'
import type { ImageSource, Source } from './sources.ts'
import { readWritten } from './written.ts'

export interface StagedImage {
  entry: string
  /** In full, as pods will ask for it. */
  names: string[]
  /** Which of the engine's images this is. */
  origin?: string
  builds: [Build, ...Build[]]
}

export function originOf({ id, platform }: LocalImage): string {
  return `${platform}@${id}`
}

async function unpack({ engine, pullPolicy }: Loading, file: string, output: Writable): Promise<void> {
  const { signal, env } = engine.context
  const packing = (await packingOf(file)) ?? 'tar'
  if (packing === 'tar' || packing === 'gzip') {
    const bytes = createReadStream(file, { highWaterMark: CHUNK_BYTES })
    const plain = packing === 'gzip' ? createGunzip({ chunkSize: CHUNK_BYTES }) : new PassThrough()
    return pipeline(bytes, plain, output, { signal })
  }
  // Node's own zstd ends after the first frame, and Node 20 has none.
  const args = ['-dc', ...(packing === 'zstd' ? ['--long=31'] : [])]
  const input = createReadStream(file)
  const { ok, timedOut, stderr } = await run(packing, args, {
    signal,
    env,
    input,
    output,
    timeoutMs: pullPolicy.timeoutMs,
  })
  if (stderr.endsWith('ENOENT')) throw new Error(`it is packed with ${packing}. Install ${packing}, or use gzip.`)
  if (!ok) throw new Error(timedOut ? `${packing} did not finish in time.` : stderr.trim())
}

function staged(entry: string, names: string[], archived: ArchivedImage[]): StagedImage {
  const [first, ...others] = archived.flatMap((image) => image.builds)
  if (first) return { entry, names: [...new Set(names)], builds: [first, ...others] }
  throw new Error(`${names[0]} is not whole for any platform. Pull or build it again.`)
}

/** Where both sides fail, the unpacker has the reason, and the reader only a tar that is cut short. */
async function readArchive(loading: Loading, blobs: Blobs, file: string): Promise<ArchivedImage[]> {
  const tar = new PassThrough()
  const reading = blobs.addArchive(tar, false).finally(() => tar.unpipe().resume())
  const unpacking = unpack(loading, file, tar)
  await Promise.allSettled([reading, unpacking.catch((error: Error) => tar.destroy(error))])
  await unpacking
  return imagesIn(blobs, await reading)
}

async function stageArchive(loading: Loading, blobs: Blobs, entry: string, file: string): Promise<StagedImage[]> {
  const archived = await readArchive(loading, blobs, file)
  const names = [...new Set(archived.flatMap(({ name }) => name ?? []))]
  if (names.length === 0) throw new Error('its image has no name that a pod could ask for. Save it by name and tag.')
  return names.map((name) =>
    staged(
      entry,
      [name],
      archived.filter((image) => image.name === name),
    ),
  )
}

/** Docker saves every tag of a name that has none. Podman files what it builds under localhost. */
function savedName({ name, tags }: LocalImage): string {
  const { tag, digest } = referenceOf(name)
  const tagged = tag || digest ? name : `${name}:latest`
  return tags.find((known) => known === `localhost/${tagged}`) ?? tagged
}

function stagedImage({ entry, image }: ImageSource, archived: ArchivedImage[]): StagedImage {
  return { ...staged(entry, [fullName(entry), fullName(savedName(image))], archived), origin: originOf(image) }
}

async function saveImages(loading: Loading, blobs: Blobs, sources: ImageSource[]): Promise<StagedImage[]> {
  const { engine, pullPolicy } = loading
  const saved = [...new Set(sources.map(({ image }) => savedName(image)))]
  const several = engine.provider === 'podman' && saved.length > 1 ? ['--multi-image-archive'] : []
  const files = await readWritten(loading, blobs, (output) =>
    engine.run(['save', ...several, ...saved], { output, timeoutMs: pullPolicy.timeoutMs }).then(() => true),
  )
  const archived = imagesIn(blobs, files)
  return sources.map((source) => {
    const name = fullName(savedName(source.image))
    return stagedImage(source, saved.length === 1 ? archived : archived.filter((other) => other.name === name))
  })
}

/** Those of the images that need no `docker save`, by their ids. */
async function readFromStore(
  loading: Loading,
  blobs: Blobs,
  sources: ImageSource[],
): Promise<Map<string, ArchivedImage>> {
  if (sources.length === 0 || loading.mustSave) return new Map()
  const facts = await factsOf(loading.engine)
  if (typeof facts === 'string') return new Map()
  const images = sources.map(({ image }) => image)
  if (facts.containerdImageStore) return readFromContainerdStore(loading, blobs, facts.dataRoot, images)
  return facts.storageDriver === 'overlay2' ? readFromClassicStore(loading, blobs, facts.dataRoot, images) : new Map()
}

export async function stage(loading: Loading, blobs: Blobs, sources: Source[]): Promise<StagedImage[]> {
  const named = <T>(group: Source[], work: Promise<T>): Promise<T> => {
    const entries = group.map(({ entry }) => entry)
    return work.catch((error: unknown) => Promise.reject(loadFailure(loading, entries, error)))
  }
  const inEngine = sources.filter((source) => 'image' in source)
  const inStore = await named(inEngine, readFromStore(loading, blobs, inEngine))
  const images: StagedImage[] = []
  const tagged: ImageSource[] = []
  const local: StagedImage[] = []
  for (const source of sources) {
    if ('archive' in source) {
      images.push(...(await named([source], stageArchive(loading, blobs, source.entry, source.archive))))
      continue
    }
    const found = inStore.get(source.image.id)
    if (found) local.push(stagedImage(source, [found]))
    // An image that is saved by digest has no name in its archive, so it is saved alone.
    else if (referenceOf(source.entry).digest)
      images.push(...(await named([source], saveImages(loading, blobs, [source]))))
    else tagged.push(source)
  }
  // One archive for the rest, so that shared layers are read once.
  if (tagged.length > 0) local.push(...(await named(tagged, saveImages(loading, blobs, tagged))))
  return [...images, ...local]
}
