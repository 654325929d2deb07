import { type Line, NETWORK_PODS } from '../lines/line.ts'
import type { Cause, Situation } from './cause.ts'

const NO_POD_CGROUP = ['top level QOS containers', 'has some missing paths', 'has some missing controllers']

const LOW_PORT_FIX = 'Use a `hostPort` of 1024 or more, or lower `net.ipv4.ip_unprivileged_port_start` on the host.'

const neverRegistered = ({ nodes }: Situation, line: Line): boolean => !nodes.hasRegistered(line.node)

export const HOST_CAUSES = {
  'cgroup-v1-unsupported': {
    title: 'This Kubernetes version needs cgroup v2',
    about: 'From Kubernetes 1.35, the kubelet refuses to start on a host with cgroup v1.',
    fix: 'Use a runner with cgroup v2, or set `kubernetes_version` to 1.34 or lower.',
    retryable: false,
    signals: [
      {
        phrases: ['configured to not run on a host using cgroup v1'],
        hopelessAfter: 1,
        says: 'the host uses cgroup v1, on which it refuses to run',
      },
      { phrases: ['cgroups v1 support is deprecated'], from: ['kind'], with: /\[ERROR / },
    ],
  },
  'rootless-misconfigured': {
    title: 'The rootless engine is not set up for kind',
    about:
      'Without root, kind needs cgroup v2, the cpu, memory and pids controllers delegated to the user, and host ports of 1024 or more.',
    fix: 'Put `Delegate=yes` in a drop-in for `user@.service` and check that cpu, memory and pids are all delegated (https://kind.sigs.k8s.io/docs/user/rootless/), or run the engine as root.',
    retryable: false,
    signals: [
      { phrases: ['rootless provider requires', 'controller needs to be delegated'], hopelessAfter: 1 },
      {
        phrases: ['cannot expose privileged port'],
        subject: /privileged port (\d{1,5})/,
        says: 'a rootless engine may not publish port {}',
        fix: LOW_PORT_FIX,
      },
      {
        phrases: ['Failed to bind port', "Couldn't listen on requested"],
        from: ['kind'],
        with: /Permission denied/,
        during: (run) => run.startingNodes,
        subject: /port (\d{1,5})/,
        says: 'a rootless engine may not publish port {}',
        fix: LOW_PORT_FIX,
      },
      {
        phrases: ['insufficient UIDs or GIDs available', 'no subuid ranges found'],
        from: ['kind'],
        during: (run) => run.startingNodes,
        fix: 'Give the user 65536 ids in `/etc/subuid` and `/etc/subgid`, then run `podman system migrate`.',
      },
      {
        phrases: ['mount: /sys: permission denied'],
        from: ['serial'],
        clearedBy: ['UserNS: ignoring mount fail', 'making mounts shared'],
      },
      {
        phrases: ['KubeletInUserNamespace'],
        from: ['kubelet'],
        dying: true,
        with: /Hint|running in UserNS/,
        likely: true,
      },
    ],
  },
  'cgroup-misconfigured': {
    title: "The host's cgroups do not suit the node",
    about:
      'systemd and the kubelet in a node need cgroups of their own. Hosts without systemd, such as Alpine and the VMs built on it, and old kernels often cannot give them.',
    fix: 'Run on a host that boots with systemd and cgroup v2, or update the VM that runs the engine. Use a current kind release with one of its own images.',
    retryable: false,
    signals: [
      {
        phrases: [
          'error mounting "cgroup"',
          'mounting \\"cgroup\\"',
          'does not support cgroup namespaces',
          "cgroup namespaces aren't enabled",
          'cgroup mountpoint does not exist',
          'unable to apply cgroup configuration',
          'the requested cgroup controller',
        ],
        from: ['kind'],
        unless: /no space left|rpc error/,
      },
      {
        phrases: ['invalid configuration: cgroup'],
        from: ['kubelet'],
        with: /doesn't exist|does not exist|missing/,
        hopelessAfter: 4,
      },
      {
        phrases: ['Cgroup subsystem not mounted', 'failed to get cgroup subsystems', 'failed to find cgroup mounts'],
        dying: true,
        hopelessAfter: 1,
      },
      // A healthy kubelet may die of these once or twice, while systemd is still making its slices.
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, times: 4, hopelessAfter: 4 },
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, likely: true },
      {
        phrases: [
          'Failed to mount cgroup at',
          'Failed to create /init.scope control group',
          'Cannot determine cgroup we are running in',
          'Failed to create root cgroup hierarchy',
          'Detected cgroup v1 hierarchy at',
        ],
        from: ['serial'],
        unless: /Too many open|No space left/,
      },
      {
        // The entrypoint stops at the first command that fails.
        phrases: ['mount: /sys/fs/cgroup', "cannot create directory '/sys/fs/cgroup"],
        from: ['serial'],
        unless: /umount|No space left/,
        clearedBy: [
          'starting init',
          'setting iptables to detected mode',
          'running in system mode',
          'Multi-User System',
        ],
        holds: neverRegistered,
        likely: true,
      },
      {
        phrases: ['compat systemd cgroup'],
        with: /No such file or directory/,
        from: ['system', 'serial'],
        holds: neverRegistered,
        likely: true,
      },
      {
        phrases: ['Failed to migrate controller cgroups'],
        from: ['system', 'serial'],
        unless: /busy/,
        holds: neverRegistered,
        likely: true,
      },
      {
        phrases: ['cgroup.procs to be empty', 'cgroup.subtree_control'],
        from: ['serial'],
        with: /ERROR|not supported|busy|[Rr]ead-only/,
        likely: true,
      },
      {
        phrases: ['unable to apply cgroup configuration', 'error setting cgroup config'],
        from: ['kubelet', 'containerd'],
        unless: /no space left|busy|timeout|Timeout/,
        times: 2,
        holds: neverRegistered,
        likely: true,
      },
    ],
  },
  'filesystem-unsupported': {
    title: "The node cannot use the engine's filesystem",
    about:
      'On btrfs, ZFS, an encrypted volume or another overlay, the kubelet may not find its device, or containerd cannot mount images.',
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
    fix: 'Load the module on the host with `sudo modprobe` (usually `veth`, `ip_tables`, `iptable_nat` or `nf_tables`). If the kernel was upgraded, reboot first.',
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
        phrases: ["can't initialize iptables table"],
        from: ['kind'],
        with: /Error response from daemon/,
        during: (run) => run.stage === 'nodes' && run.startingNodes,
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
        ],
        from: ['kind'],
      },
    ],
  },
} satisfies Record<string, Cause>
