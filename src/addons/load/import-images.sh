# shellcheck shell=bash
# Usage: import-images.sh FOLDER DRAFT_NAME@MANIFEST..., after ctr-settings.sh
# The input is a tar of large/ (layers), two OCI layouts and the new lines of ORIGINS_FILE. drafts/ has the images under
# temporary names, which keep the garbage collector off their layers. names/ moves the real names once they are whole.
#
# Only what ctr 1.5 to 2.x all have is used. Each index lists one manifest for each name and no platform, so ctr has
# nothing to choose, and asks for nothing that is absent.
folder=$1 drafts=("${@:2}")
BLOBS=/var/lib/containerd/io.containerd.content.v1.content/blobs/sha256

# This also runs when the loader is killed, since that ends the input. The rename stops copy-layers.sh adding files.
clean_up() {
  ctr images rm "${drafts[@]%@*}" || true
  mv "$folder" "$folder.old"
  rm -rf "$folder.old"
} &>/dev/null

import_layout() {
  tar -cf layout.tar -C "$1" .
  ctr images import --no-unpack layout.tar >/dev/null
}

trap clean_up EXIT
mkdir -p "$folder/large"
cd "$folder" || exit
tar -x --touch
import_layout drafts

# An import would hash a large layer twice and copy it through a socket. `ingest` reads nothing if the store's folder
# has the file, and reads all of it if the link could not be made.
shopt -s nullglob
for file in large/*; do
  ln "$file" "$BLOBS/" 2>/dev/null || true
  size=$(stat -c %s "$file") reference=$folder/$file
  ctr content ingest --expected-digest="sha256:${file#*/}" --expected-size="$size" "$reference" <"$file"
done

for draft in "${drafts[@]}"; do ctr snapshots unpack "${draft#*@}" >/dev/null; done
import_layout names
cat origins >>"$ORIGINS_FILE"
