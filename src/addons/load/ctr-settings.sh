# shellcheck shell=bash

# ctr assumes overlayfs, but the node's entrypoint may choose another snapshotter.
snapshotter=$(sed -n 's/^ *snapshotter = "\(.*\)"/\1/p' /etc/containerd/config.toml | head -n 1)
export CONTAINERD_SNAPSHOTTER=${snapshotter:-overlayfs}
export CONTAINERD_NAMESPACE=k8s.io CONTAINERD_SUPPRESS_DEPRECATION_WARNINGS=1

# Each line is an engine's image, and the manifest that it became in this node.
export ORIGINS_FILE=/var/lib/kind-setup-origins
set -eu
