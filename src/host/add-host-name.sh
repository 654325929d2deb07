# shellcheck shell=sh
# Points a name at loopback. With the last two arguments, also writes Docker's hosts.toml for it, unless the user has one.
mark=$1 name=$2 registry_folder=$3 hosts_toml=$4

[ -z "$(tail -c 1 /etc/hosts)" ] || echo >>/etc/hosts
printf '127.0.0.1 %s %s\n' "$name" "$mark" >>/etc/hosts || exit
[ -n "$registry_folder" ] || exit 0

umask 022
# A file .kind-setup lies in each folder that we made, so that whoever leaves the folder last can remove it.
for folder in /etc/docker /etc/docker/certs.d "$registry_folder"; do
  [ -d "$folder" ] || { mkdir "$folder" && touch "$folder/.kind-setup"; }
done
file=$registry_folder/hosts.toml
if [ ! -e "$file" ]; then
  printf '%s\n' "$hosts_toml" "$mark" >"$file"
elif grep -q '^# kind-setup ' "$file"; then
  echo "$mark" >>"$file"
fi
exit 0
