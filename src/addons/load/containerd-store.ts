// Docker's containerd store keeps each blob as a file, so an image can be read there without a `docker save`.
import type { LocalImage } from '../../engine/images.ts'
import { depotAt, LARGE_BYTES, type Blobs } from './blobs.ts'
import { runErrand } from './courier.ts'
import type { Loading } from './loading.ts'
import { imageAt, type ArchivedImage } from './manifests.ts'
import { readWritten } from './written.ts'

const BLOBS = 'io.containerd.content.v1.content/blobs/sha256'
const LARGE_LIST = 'large.json'

/** Takes the store's folder and the images' ids. Prints a tar of their small blobs, and of a list of the large ones. */
const LIST = `set -eu
cd "$1"; shift
set -- "\${@#sha256:}"
for root; do [ -f "$root" ]; done
declare -A seen
small=() large=
while (($#)); do
  blob=$1; shift
  [[ -f $blob && -z \${seen[$blob]-} ]] || continue
  seen[$blob]=1
  size=$(stat -c %s "$blob")
  if ((size >= ${LARGE_BYTES})); then large+=",\\"sha256:$blob\\":$size"; continue; fi
  small+=("$blob")
  set -- "$@" $(grep -IoE '"digest" *: *"sha256:[0-9a-f]{64}' "$blob" | cut -d: -f3)
done
list=$(mktemp -d)
trap 'rm -r "$list"' EXIT
echo "{\${large#,}}" >"$list/${LARGE_LIST}"
tar -c "\${small[@]}" -C "$list" ${LARGE_LIST}`

/** Those of the images that are whole in the store, by their ids. Their large layers stay where they are. */
export async function readFromContainerdStore(
  loading: Loading,
  blobs: Blobs,
  dataRoot: string,
  images: LocalImage[],
): Promise<Map<string, ArchivedImage>> {
  const ids = images.map(({ id }) => id)
  // The engine does not tell where its containerd keeps files: below its own folder, or in the system's.
  for (const from of [`${dataRoot}/containerd/daemon/${BLOBS}`, `/var/lib/containerd/${BLOBS}`]) {
    const files = await readWritten(
      loading,
      blobs,
      async (output) => (await runErrand(loading, { script: LIST, args: [from, ...ids], from: [from], output })).ok,
    )
    const list = files.get(LARGE_LIST)
    if (!list) continue
    const depot = depotAt(from)
    for (const [digest, size] of Object.entries(blobs.json<Record<string, number>>(list) ?? {})) {
      blobs.addInPlace({ digest, size }, depot)
    }
    const found = ids.map((id) => [id, imageAt(blobs, id)] as const)
    return new Map(found.filter(([, { builds }]) => builds.length > 0))
  }
  return new Map()
}
