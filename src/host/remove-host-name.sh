# shellcheck shell=sh
# Undoes what add-host-name.sh did under this mark.
set -e
mark=$1

for file in /etc/docker/certs.d/*/hosts.toml; do
  grep -qsxF -- "$mark" "$file" || continue
  sed -i "/^$mark$/d" "$file"
  grep -q '^# kind-setup ' "$file" || rm "$file"
done
for folder in /etc/docker/certs.d/* /etc/docker/certs.d /etc/docker; do
  [ "$(ls -A "$folder" 2>&1)" != .kind-setup ] || { rm "$folder/.kind-setup" && rmdir "$folder"; }
done

# The hosts file is written in place, as it may be a mount, and cut afterwards, so that no reader finds it empty.
kept=$(grep -vF -- "$mark" /etc/hosts || true; echo .)
printf %s "${kept%.}" 1<>/etc/hosts
truncate -s "$(printf %s "${kept%.}" | wc -c)" /etc/hosts
