/** Shell code that sets `$snapshotter` in a node. ctr assumes overlayfs, but the node's entrypoint may choose another. */
export const SNAPSHOTTER = `snapshotter=$(sed -n 's/^ *snapshotter = "\\(.*\\)"/\\1/p' /etc/containerd/config.toml | head -n 1)
snapshotter=\${snapshotter:-overlayfs}`
