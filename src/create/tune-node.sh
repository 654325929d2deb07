# shellcheck shell=bash
# Runs in a node that has just booted: tune-node.sh PATCH_FOLDER COREDNS_PATCH IMAGE_NAME...
patch=$1/corednsdeployment.json
printf %s "$2" >"$patch.part" && mv "$patch.part" "$patch"
shift 2

# A node holds its images packed, and the kubelet would unpack each at first use, while everything waits.
# ctr assumes overlayfs, but the node's entrypoint may choose another snapshotter.
snapshotter=$(sed -n 's/^ *snapshotter = "\(.*\)"/\1/p' /etc/containerd/config.toml | head -n 1)
for _ in {1..50}; do
  [[ -S /run/containerd/containerd.sock ]] && break
  sleep 0.1
done
images=$(ctr --namespace=k8s.io images list)
for name; do
  digest=$(awk -v name="/$name(-[a-z0-9]+)?:" '$1 ~ name { print $3; exit }' <<<"$images")
  [[ -z $digest ]] || ctr --namespace=k8s.io snapshots unpack --snapshotter="${snapshotter:-overlayfs}" "$digest"
done
