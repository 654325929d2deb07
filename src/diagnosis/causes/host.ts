import { NETWORK_PODS } from '../../logs/line.ts'
import type { Cause } from './cause.ts'
import { FROM_ENGINE, NODE_RUNTIME } from './when.ts'

/** How iptables says that the kernel lacks a table or an extension. */
export const NO_NETFILTER_MODULE = [
  "can't initialize iptables table",
  "can't initialize ip6tables table",
  'do you need to insmod',
  'missing kernel module',
  "Couldn't load match",
  'FATAL: Module ip',
  'FATAL: Module nf',
  'Failed to initialize nft: Protocol not supported',
]

const STORAGE_FIX =
  "Put the engine's data folder on ext4 or XFS. An engine in a container needs a volume there (`/var/lib/docker`, or `/var/lib/containers`), as overlay cannot be stacked on overlay."

export const HOST_CAUSES = {
  'filesystem-unsupported': {
    title: "The node cannot use the engine's filesystem",
    about:
      'On btrfs, ZFS, an encrypted volume or another overlay, the kubelet may not find its device, or the engine or the node cannot mount images.',
    fix: "Move the engine's data folder to ext4 or XFS. Otherwise mount the device that the log names with `extraMounts`, or, for an overlay error, set `KIND_EXPERIMENTAL_CONTAINERD_SNAPSHOTTER` to `native` or `fuse-overlayfs`.",
    retryable: false,
    signals: [
      {
        phrases: ['failed to get rootfs info'],
        from: ['kubelet'],
        with: /could not find device|failed to get device|cannot find filesystem info/,
        hopelessAfter: 2,
      },
      {
        phrases: ['failed to mount rootfs component', 'failed to mount /var/lib/containerd/tmpmounts'],
        with: /invalid argument|no such device/,
        unless: /no space left/,
        alarming: true,
      },
      {
        phrases: [
          'creating overlay mount to',
          'creating aufs mount to',
          'fstype: overlay',
          'failed to mount overlay',
          'failed to convert whiteout file',
        ],
        ...FROM_ENGINE,
        alsoFrom: NODE_RUNTIME,
        with: /invalid argument|no such device|operation not (?:permitted|supported)/i,
        // The engine tries its drivers in turn as it starts, and logs those that fail.
        unless: /storage-driver=|skip/,
        fix: STORAGE_FIX,
      },
      {
        phrases: ['is not supported over', 'kernel does not support overlay fs', 'graphdriver: driver not supported'],
        ...FROM_ENGINE,
        with: /overlay|graphdriver/,
        fix: STORAGE_FIX,
      },
      {
        // A layer has device files and extended attributes, which not every filesystem can hold.
        phrases: ['failed to register layer', 'failed to extract layer', 'processing tar file'],
        ...FROM_ENGINE,
        alsoFrom: NODE_RUNTIME,
        with: /operation not supported/,
        likely: true,
        fix: STORAGE_FIX,
      },
      { phrases: ['does not support d_type', 'not supported as upperdir'], unless: /skip/, likely: true },
    ],
  },
  'host-device-missing': {
    title: 'A device that the node needs is missing',
    about:
      'The kubelet reads the kernel log from `/dev/kmsg`, which is absent when the engine itself runs in a container, such as LXC. Rootless nodes need `/dev/fuse` as well.',
    fix: 'Give the container that runs the engine a `/dev/kmsg`, or run the job in a VM.',
    retryable: false,
    signals: [
      {
        phrases: ['open /dev/kmsg: no such'],
        dying: true,
        hopelessAfter: 1,
        subject: /(\/dev\/kmsg)/,
        says: 'it cannot open {}, which does not exist',
      },
      {
        phrases: ['adding custom device "/dev/fuse"', 'stat /dev/fuse'],
        from: ['kind'],
        with: /no such file/,
        subject: /(\/dev\/fuse)/,
        says: 'the host has no {}, which kind passes to the nodes',
        fix: 'Run `sudo modprobe fuse` on the host, or pass `/dev/fuse` into the container that runs the engine.',
      },
      {
        phrases: ['/dev/net/tun', 'adding custom device', 'fuse: device not found'],
        ...FROM_ENGINE,
        alsoFrom: [...NODE_RUNTIME, 'system'],
        with: /no such (?:file|device)|device not found/i,
        subject: /(\/dev\/[\w/-]{1,60})/,
        says: "the engine's machine has no {}",
        fix: "Load the device's module on the host (`sudo modprobe tun`, `sudo modprobe fuse`), or pass the device into the container that runs the engine.",
      },
    ],
  },
  'swap-enabled': {
    title: 'The kubelet refuses a host with swap',
    about: 'kind lets the kubelet run with swap on, unless a patch sets `failSwapOn` again.',
    fix: 'Remove `failSwapOn` from the kubeadm patches, or run `sudo swapoff -a` before this step.',
    retryable: false,
    signals: [{ phrases: ['running with swap on is not supported'], dying: true, hopelessAfter: 1 }],
  },
  'kernel-module-missing': {
    title: 'A kernel module is missing on the host',
    about: "Nodes use the host's kernel, and need its veth, bridge and netfilter modules.",
    fix: 'Load the module on the host with `sudo modprobe` (usually `veth`, `ip_tables`, `iptable_nat` or `nf_tables`, and `ip_vs` for IPVS). If the kernel was upgraded, reboot first.',
    retryable: false,
    signals: [
      {
        phrases: [
          'pair interfaces: operation not supported',
          'create veth pair: Netlink error: Not supported',
          'create veth pair: Netlink error: Operation not supported',
        ],
        says: 'the kernel cannot create a veth pair, so the veth module is not loaded',
      },
      {
        phrases: ['failed to make veth pair', 'create bridge: Netlink error', 'failed to create bridge'],
        ...FROM_ENGINE,
        alsoFrom: NODE_RUNTIME,
        with: /not supported|unknown device type/i,
      },
      {
        // For the network itself kind can do without the module, so that is a case of network-setup-failed.
        phrases: NO_NETFILTER_MODULE,
        from: ['kind'],
        unless: /Permission denied|must be root/,
        during: (run, line) => run.stage === 'nodes' && run.startingNodes && !line.level,
      },
      {
        phrases: NO_NETFILTER_MODULE,
        from: ['kind'],
        with: /Error response from daemon|netavark|plugin type=/,
        unless: /Permission denied|must be root|Failed to Setup IP tables/,
        during: (run) => !run.stage,
      },
      // Healthy nodes log these too, about the iptables backend or IP family that they do not use.
      {
        phrases: [
          "can't initialize iptables table",
          'iptables is not available on this host',
          "can't use the IPVS proxier",
          'No iptables support for',
        ],
        dying: true,
        unless: /executable file not found/,
        during: (run) => run.stage !== 'network',
        hopelessAfter: 2,
      },
      {
        phrases: [
          "could not insert 'ip_tables'",
          "can't initialize iptables table",
          'Could not fetch rule set generation id',
        ],
        from: ['serial'],
        during: (run) => run.stage !== 'network',
        clearedBy: ['INFO: starting init', 'running in system mode'],
        likely: true,
      },
      {
        phrases: ["can't initialize iptables table"],
        from: NETWORK_PODS,
        during: (_, line) => line.source !== 'kind',
        likely: true,
      },
      {
        phrases: ['failed to setup network for sandbox'],
        with: /can't initialize iptables table|veth.{0,40}not supported/,
        likely: true,
      },
    ],
  },
  'security-policy-denied': {
    title: 'A security policy forbids the node container',
    about:
      'Nodes are privileged containers. User namespace remapping, an authorization plugin, SELinux or AppArmor can refuse them.',
    fix: 'Allow privileged containers on this engine, or adjust the SELinux or AppArmor policy that refused. If you cannot, use a VM runner.',
    retryable: false,
    signals: [
      {
        phrases: [
          'privileged mode is incompatible with user namespaces',
          'authorization denied by plugin',
          '/dev/dma_heap: permission denied',
          'apparmor failed to apply profile',
          'privileged containers are not allowed',
          'write /proc/self/attr/keycreate',
          'the docker-default profile could not be loaded',
          'unable to apply apparmor profile',
          'docker-default AppArmor profile was loaded',
          'unable to apply caps: operation not permitted',
        ],
        from: ['kind'],
        alsoFrom: NODE_RUNTIME,
      },
      {
        phrases: ['open sysctl '],
        ...FROM_ENGINE,
        alsoFrom: NODE_RUNTIME,
        with: /reopen fd \d{1,5}: permission denied/,
        says: 'the AppArmor profile of the container that the engine runs in keeps runc from setting a sysctl',
        fix: 'Update LXC, Incus or Proxmox, whose older AppArmor profile refuses this, or run the engine in a VM.',
      },
      {
        // A privileged container may always mount these, unless the engine itself is confined.
        phrases: [
          'error mounting "sysfs"',
          'error mounting "proc"',
          'mounting \\"sysfs\\"',
          'mounting \\"proc\\"',
          'mount `proc` to',
          'mount `sysfs` to',
        ],
        ...FROM_ENGINE,
        alsoFrom: NODE_RUNTIME,
        with: /operation not permitted|permission denied/i,
        likely: true,
        fix: 'If the engine runs in a container, make that one privileged (for LXC, allow nesting). Otherwise use a VM runner.',
      },
      {
        phrases: ['rejected by policy', 'Source image rejected'],
        ...FROM_ENGINE,
        fix: "Allow the image's registry in Podman's `/etc/containers/policy.json`, or use a copy in a registry that it allows.",
      },
    ],
  },
} satisfies Record<string, Cause>
