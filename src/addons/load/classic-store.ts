// Docker's classic store keeps each layer unpacked, with a recipe for its tar. `docker save` follows the recipes of
// all layers; the courier follows only those that a node needs.
import { createReadStream, createWriteStream, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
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
  const input = createGunzip({ chunkSize: CHUNK_BYTES })
  let size = 0
  async function* parts(): AsyncGenerator<Buffer | string> {
    for await (const line of createInterface({ input })) {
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

/** The large ones of the images, by their ids. Their layers stay where they are. */
export async function readFromClassicStore(
  loading: Loading,
  blobs: Blobs,
  dataRoot: string,
  all: LocalImage[],
): Promise<Map<string, ArchivedImage>> {
  const images = all.filter(({ size }) => size >= WORTHWHILE_BYTES)
  const found = new Map<string, ArchivedImage>()
  if (images.length === 0) return found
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
  if (files.size === 0) return found
  const fileAt = (path: string): Descriptor => files.get(path) as Descriptor

  async function layerAt(digest: string, chain: string): Promise<Descriptor> {
    const known = blobs.sizeOf(digest)
    if (known !== undefined) return { digest, size: known }
    const folder = `${unpacked}/${readFileSync(blobs.pathOf(fileAt(folderNameOf(chain)).digest), 'utf8')}/diff`
    const size = await translate(blobs.pathOf(fileAt(recipeOf(chain)).digest), folder, `${blobs.pathOf(digest)}.parts`)
    blobs.addInPlace({ digest, size }, depot)
    return { digest, size }
  }

  for (const image of images) {
    const layers: Descriptor[] = []
    for (const [index, chain] of chainsOf(image.layers).entries())
      layers.push(await layerAt(image.layers[index] ?? '', chain))
    found.set(image.id, imageOf(blobs, fileAt(configOf(image)), layers))
  }
  return found
}
