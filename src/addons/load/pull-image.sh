# shellcheck shell=bash
# Usage: pull-image.sh REPOSITORY@MANIFEST PLATFORM ORIGIN NAME..., after ctr-settings.sh
reference=$1 platform=$2 origin=$3 names=("${@:4}")

ctr images pull --hosts-dir=/etc/containerd/certs.d --platform="$platform" "$reference" >/dev/null
for name in "${names[@]}"; do
  [[ $name == "$reference" ]] || ctr images tag --force "$reference" "$name" >/dev/null
done
echo "$origin ${reference#*@}" >>"$ORIGINS_FILE"
