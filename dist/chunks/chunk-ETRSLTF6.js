import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/cluster/node-shell.ts
var SNAPSHOTTER = `snapshotter=$(sed -n 's/^ *snapshotter = "\\(.*\\)"/\\1/p' /etc/containerd/config.toml | head -n 1)
snapshotter=\${snapshotter:-overlayfs}`;

export {
  SNAPSHOTTER
};
