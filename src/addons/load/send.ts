// Gives one node the blobs that it lacks, and then the names.
import { linkSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hexOf, type Blobs, type Descriptor } from './blobs.ts'
import { CTR_SETTINGS, ORIGINS_FILE, type Inventory } from './inventory.ts'
import type { Loading } from './loading.ts'
import { NAME_ANNOTATION, type Build } from './manifests.ts'

export interface Delivery {
  names: string[]
  origin?: string
  build: Build
}

/**
 * Takes the parcel's folder and the drafts, each as name@manifest. It uses only what ctr 1.5 to 2.x all have: the index
 * lists one manifest for each name and no platform, so ctr has nothing to choose and asks for nothing that is absent.
 *
 * The drafts keep the garbage collector off the layers, and a name moves only once its image is whole.
 * An import would hash a large layer twice and copy it through a socket. `ingest` reads nothing if the store's folder
 * has the file, and reads all of it if the link could not be made.
 */
const IMPORT = `${CTR_SETTINGS}
parcel=$1; shift
trap 'ctr images rm "\${@%@*}" >/dev/null 2>&1 || true; rm -rf "$parcel"' EXIT
cd "$parcel"
import() { tar -cf layout.tar -C "$1" . && ctr images import --no-unpack layout.tar >/dev/null; }
import drafts
shopt -s nullglob
for file in large/*; do
  ln "$file" /var/lib/containerd/io.containerd.content.v1.content/blobs/sha256/ 2>/dev/null || true
  ctr content ingest --expected-digest="sha256:\${file#*/}" --expected-size="$(stat -c %s "$file")" "$parcel/$file" <"$file"
done
for draft; do ctr snapshots unpack "\${draft#*@}" >/dev/null; done
import names
cat origins >>${ORIGINS_FILE}`

function writeLayout(folder: string, named: [string, Descriptor][]): void {
  const manifests = named.map(([name, manifest]) => ({ ...manifest, annotations: { [NAME_ANNOTATION]: name } }))
  mkdirSync(join(folder, 'blobs'), { recursive: true })
  writeFileSync(join(folder, 'oci-layout'), JSON.stringify({ imageLayoutVersion: '1.0.0' }))
  writeFileSync(join(folder, 'index.json'), JSON.stringify({ schemaVersion: 2, manifests }))
}

/** The digests of the layers that this node needs. */
export function lacking(deliveries: Delivery[], has: Inventory): string[] {
  const layers = deliveries.flatMap(({ build }) => build.layers)
  const absent = layers.filter(({ digest, chain }) => !has.blobs.has(digest) && !has.chains.has(chain))
  return [...new Set(absent.map(({ digest }) => digest))]
}

export function placeInParcel(blobs: Blobs, digest: string): string {
  return `${blobs.isLarge(digest) ? 'large' : 'drafts/blobs'}/${hexOf(digest)}`
}

/** `id` names the parcel. It gets these layers, besides any that the courier has put there. */
export async function send(
  { engine, pullPolicy: { timeoutMs }, scratch }: Loading,
  blobs: Blobs,
  deliveries: Delivery[],
  { id, node, layers }: { id: string; node: string; layers: string[] },
): Promise<void> {
  const parcel = join(scratch, node, id)
  const builds = [...new Map(deliveries.map(({ build }) => [build.manifest.digest, build])).values()]
  const drafts = builds.map(({ manifest }, index): [string, Descriptor] => [`localhost/${id}:${index}`, manifest])
  const named = deliveries.flatMap(({ names, build }) =>
    names.map((name): [string, Descriptor] => [name, build.manifest]),
  )
  const origins = deliveries.flatMap(({ origin, build }) => (origin ? `${origin} ${build.manifest.digest}\n` : []))
  writeLayout(join(parcel, 'drafts'), drafts)
  writeLayout(join(parcel, 'names'), [...new Map(named)])
  writeFileSync(join(parcel, 'origins'), origins.join(''))
  mkdirSync(join(parcel, 'large'))

  for (const digest of new Set([...builds.flatMap(({ manifest, config }) => [manifest.digest, config]), ...layers])) {
    linkSync(blobs.pathOf(digest), join(parcel, placeInParcel(blobs, digest)))
  }

  // /var is the node's volume, where containerd's store is too. `cp` is quicker than the input of `exec`.
  await engine.run(['cp', parcel, `${node}:/var/`], { timeoutMs })
  const args = [`/var/${id}`, ...drafts.map(([name, { digest }]) => `${name}@${digest}`)]
  await engine.script(node, IMPORT, args, { timeoutMs })
}
