# shellcheck shell=bash
# Usage: read-store.sh BLOBS_FOLDER LARGE_BYTES IMAGE_ID...
# Prints a tar of the images' small blobs, and of large.json, which has the size of each large one.
set -eu
cd "$1"
large_bytes=$2
shift 2
queue=("${@#sha256:}")
# The folder may be the store of another containerd.
ls "${queue[@]}" >/dev/null

declare -A is_seen
small=() large=
for ((next = 0; next < ${#queue[@]}; next++)); do
  blob=${queue[next]}
  [[ -f $blob && -z ${is_seen[$blob]-} ]] || continue
  is_seen[$blob]=yes
  size=$(stat -c %s "$blob")
  if ((size >= large_bytes)); then
    large+=",\"sha256:$blob\":$size"
  else
    small+=("$blob")
    mapfile -t -O "${#queue[@]}" queue < <(grep -IoE '"digest" *: *"sha256:[0-9a-f]{64}' "$blob" | cut -d: -f3)
  fi
done

list=$(mktemp -d)
trap 'rm -r "$list"' EXIT
echo "{${large#,}}" >"$list/large.json"
tar -c "${small[@]}" -C "$list" large.json
