# shellcheck shell=bash
# Usage: write-mirrors.sh HOSTS_FOLDER [REGISTRY HOSTS_TOML]...
# Gives each registry its hosts.toml in a node, unless the user has set that registry up.
set -e
folder=$1 && shift
mkdir -p "$folder"
# Where the folder is the user's mount, an overlay takes our files, so that theirs stay as they are, even read-only.
if [ "$(findmnt -no TARGET --target "$folder" | tail -n 1)" != / ]; then
  layer=$(mktemp -d -p /run) && mkdir "$layer/upper" "$layer/work"
  mount -t overlay overlay -o "lowerdir=$folder,upperdir=$layer/upper,workdir=$layer/work" "$folder"
fi
while [ $# -gt 0 ]; do
  [ -e "$folder/$1/hosts.toml" ] || { mkdir -p "$folder/$1" && printf %s "$2" >"$folder/$1/hosts.toml"; }
  shift 2
done
