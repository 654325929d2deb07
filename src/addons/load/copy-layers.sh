# shellcheck shell=bash
# Usage: copy-layers.sh BLOBS_FOLDER TARGET...
# Each target is a path that ends in a blob's name. A blob is copied once, and linked to its other targets.
set -eu
blobs=$1
shift

declare -A first_copy
waits=0
for target; do
  # import-images.sh, which starts at the same time, makes the folder and removes it.
  while [[ ! -d ${target%/*} ]] && ((waits++ < 200)); do sleep 0.05; done
  blob=${target##*/}
  ln "${first_copy[$blob]-}" "$target" 2>/dev/null || cp "$blobs/$blob" "$target"
  first_copy[$blob]=$target
done
