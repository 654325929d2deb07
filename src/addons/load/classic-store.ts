// Docker's classic store keeps each layer unpacked, with a recipe for its tar. `docker save` follows the recipes of
// all layers; the courier follows only those that a node needs.
import { createReadStream, createWriteStream, readFileSync } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { linesOf } from '../../base/lines.ts'
import { messageOf } from '../../base/log.ts'
import type { LocalImage } from '../../engine/images.ts'
import { CHUNK_BYTES, hexOf, type Blobs, type Depot, type Descriptor } from './blobs.ts'
import { runErrand } from './courier.ts'
import type { Loading } from './loading.ts'
import { chainsOf, imageOf, type ArchivedImage } from './manifests.ts'
import { readWritten } from './written.ts'

/** A smaller image is saved in the time that a courier takes to start. */
const WORTHWHILE_BYTES = 50e6

const PACK = 'cd "$1" && shift && tar -c "$@"'

/** Reads a list of parts, each ended by a NUL: a file's path, or bytes in hex. A shell would start a process for each. */
const ASSEMBLE = `sum=$(perl -0 -l -n -e '
  m{^/} or syswrite(STDOUT, pack "H*", $_), next;
  open my $file, "<", $_ or die "$_: $!\\n";
  syswrite STDOUT, $bytes while sysread $file, $bytes, ${CHUNK_BYTES}' <"$1.parts" | tee "$2" | sha256sum)
[[ $sum == "$1 "* ]] || { echo "The files of layer $1 have changed." >&2; exit 1; }`

/** A line of a recipe, in tar-split's format: a file, or the tar's own bytes between two files. */
type Piece = { type: 1; name?: string; name_raw?: string; size?: number } | { type: 2; payload: string | null }

const configOf = ({ id }: LocalImage): string => `imagedb/content/sha256/${hexOf(id)}`
const folderNameOf = (chain: string): string => `layerdb/sha256/${hexOf(chain)}/cache-id`
const recipeOf = (chain: string): string => `layerdb/sha256/${hexOf(chain)}/tar-split.json.gz`

/** Writes the recipe as a list of parts. Returns the size of the layer's tar. */
async function translate(recipe: string, folder: string, list: string): Promise<number> {
  const input = createGunzip()
  let size = 0
  async function* parts(): AsyncGenerator<Buffer | string> {
    for await (const line of linesOf(input)) {
      const piece = JSON.parse(line) as Piece
      if (piece.type === 2) {
        const bytes = Buffer.from(piece.payload ?? '', 'base64')
        size += bytes.length
        yield `${bytes.toString('hex')}\0`
      } else if (piece.size) {
        size += piece.size
        const name = piece.name_raw ? Buffer.from(piece.name_raw, 'base64') : Buffer.from(piece.name ?? '')
        yield Buffer.concat([Buffer.from(`${folder}/`), name, Buffer.of(0)])
      }
    }
  }
  const output = createWriteStream(list, { highWaterMark: CHUNK_BYTES })
  await pipeline(createReadStream(recipe), input, parts, output)
  return size
}

async function read(
  loading: Loading,
  blobs: Blobs,
  dataRoot: string,
  images: LocalImage[],
): Promise<Map<string, ArchivedImage>> {
  const [records, unpacked] = [`${dataRoot}/image/overlay2`, `${dataRoot}/overlay2`]
  const depot: Depot = { folders: [loading.scratch, unpacked], fetch: ASSEMBLE }
  const chains = images.flatMap(({ layers }) => chainsOf(layers))
  const paths = new Set([...images.map(configOf), ...chains.map(folderNameOf), ...chains.map(recipeOf)])
  // With the depot's folders, so that an engine which cannot see them is found out now.
  const errand = { script: PACK, args: [records, ...paths], from: [records, ...depot.folders] }
  const files = await readWritten(
    loading,
    blobs,
    async (output) => (await runErrand(loading, { ...errand, output })).ok,
  )
  if (files.size === 0) return new Map()
  const fileAt = (path: string): Descriptor => files.get(path) as Descriptor
  const pathAt = (path: string): string => blobs.pathOf(fileAt(path).digest)

  const sizes = new Map<string, number>()
  for (const { layers } of images) {
    for (const [index, chain] of chainsOf(layers).entries()) {
      const digest = layers[index] ?? ''
      if (sizes.has(digest)) continue
      const folder = `${unpacked}/${readFileSync(pathAt(folderNameOf(chain)), 'utf8')}/diff`
      sizes.set(digest, await translate(pathAt(recipeOf(chain)), folder, `${blobs.pathOf(digest)}.parts`))
    }
  }
  // Only now, since a save after a failure would pass over them.
  for (const [digest, size] of sizes) blobs.addInPlace({ digest, size }, depot)
  const layerOf = (digest: string): Descriptor => ({ digest, size: sizes.get(digest) ?? 0 })
  return new Map(images.map((one) => [one.id, imageOf(blobs, fileAt(configOf(one)), one.layers.map(layerOf))]))
}

/** Those of the images that are worth it, by their ids. Their layers stay where they are. */
export async function readFromClassicStore(
  loading: Loading,
  blobs: Blobs,
  dataRoot: string,
  images: LocalImage[],
): Promise<Map<string, ArchivedImage>> {
  const large = images.filter(({ size }) => size >= WORTHWHILE_BYTES)
  // The input's save is done while the cluster starts, and the courier's work only after it.
  if (large.length === 0 || loading.askedBy === 'load_images') return new Map()
  return read(loading, blobs, dataRoot, large).catch((error: unknown) => {
    const { log, signal } = loading.engine.context
    signal.throwIfAborted()
    log.info(`Saving the images, since they could not be read from the engine's store: ${messageOf(error)}`)
    return new Map<string, ArchivedImage>()
  })
}
