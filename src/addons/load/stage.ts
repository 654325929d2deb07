// Reads the sources into blobs, once for all nodes.
import { createReadStream } from 'node:fs'
import { PassThrough, type Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { run } from '../../base/process.ts'
import { fullName, referenceOf } from '../../engine/image-names.ts'
import type { LocalImage } from '../../engine/images.ts'
import type { Blobs } from './blobs.ts'
import { loadFailure, type Loading } from './loading.ts'
import { imagesIn, type ArchivedImage, type Build } from './manifests.ts'
import { packingOf } from './packing.ts'
import type { ImageSource, Source } from './sources.ts'

const CHUNK_BYTES = 1024 ** 2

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

/** Where both sides fail, the writer has the reason, and the reader only a tar that is cut short. */
async function read(
  blobs: Blobs,
  trusted: boolean,
  write: (tar: Writable) => Promise<unknown>,
): Promise<ArchivedImage[]> {
  const tar = new PassThrough()
  const reading = blobs.addArchive(tar, trusted).finally(() => tar.unpipe().resume())
  const writing = write(tar)
  await Promise.allSettled([reading, writing.catch((error: Error) => tar.destroy(error))])
  await writing
  return imagesIn(blobs, await reading)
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

async function stageArchive(loading: Loading, blobs: Blobs, entry: string, file: string): Promise<StagedImage[]> {
  const archived = await read(blobs, false, (tar) => unpack(loading, file, tar))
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

async function saveImages(
  { engine, pullPolicy }: Loading,
  blobs: Blobs,
  sources: ImageSource[],
): Promise<StagedImage[]> {
  const saved = [...new Set(sources.map(({ image }) => savedName(image)))]
  const several = engine.provider === 'podman' && saved.length > 1 ? ['--multi-image-archive'] : []
  const archived = await read(blobs, true, (output) =>
    engine.run(['save', ...several, ...saved], { output, timeoutMs: pullPolicy.timeoutMs }),
  )
  return sources.map(({ entry, image }) => {
    const name = fullName(savedName(image))
    const own = saved.length === 1 ? archived : archived.filter((other) => other.name === name)
    return { ...staged(entry, [fullName(entry), name], own), origin: originOf(image) }
  })
}

export async function stage(loading: Loading, blobs: Blobs, sources: Source[]): Promise<StagedImage[]> {
  const images: StagedImage[] = []
  const add = async (group: Source[], work: Promise<StagedImage[]>): Promise<void> => {
    const entries = group.map(({ entry }) => entry)
    images.push(...(await work.catch((error: unknown) => Promise.reject(loadFailure(loading, entries, error)))))
  }
  const tagged: ImageSource[] = []
  for (const source of sources) {
    if ('archive' in source) await add([source], stageArchive(loading, blobs, source.entry, source.archive))
    // An image that is saved by digest has no name in its archive, so it is saved alone.
    else if (referenceOf(source.entry).digest) await add([source], saveImages(loading, blobs, [source]))
    else tagged.push(source)
  }
  // One archive for the rest, so that shared layers are read once.
  if (tagged.length > 0) await add(tagged, saveImages(loading, blobs, tagged))
  return images
}
