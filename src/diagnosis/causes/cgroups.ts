import type { Line } from '../../logs/line.ts'
import type { Cause, Situation } from './cause.ts'
import { HOST_PORT } from './ports.ts'
import { FROM_ENGINE, NODE_RUNTIME } from './when.ts'

const NO_POD_CGROUP = ['top level QOS containers', 'has some missing paths', 'has some missing controllers']

/** runc and crun say these, to the engine about a node and to containerd about a pod. */
const RUNTIME_CGROUP_ERRORS = [
  'error mounting "cgroup"',
  'mounting \\"cgroup\\"',
  'does not support cgroup namespaces',
  "cgroup namespaces aren't enabled",
  'cgroup mountpoint does not exist',
  'unable to apply cgroup configuration',
  'applying cgroup configuration for process',
  'setting cgroup config for procHooks',
  'cannot enter cgroupv2',
  'cannot find cgroup mount destination',
  'cgroups in hybrid mode not supported',
]

export const ROOTLESS_CGROUP_FIX =
  'Boot the host with cgroup v2 (the kernel option `systemd.unified_cgroup_hierarchy=1`), or run the engine as root.'

const LOW_PORT_FIX = 'Use a `hostPort` of 1024 or more, or lower `net.ipv4.ip_unprivileged_port_start` on the host.'

const neverRegistered = ({ nodes }: Situation, line: Line): boolean => !nodes.hasRegistered(line.node)

export const CGROUP_CAUSES = {
  'cgroup-v1-unsupported': {
    title: 'The host has cgroup v1, and cgroup v2 is needed',
    about: 'From Kubernetes 1.35, the kubelet refuses to start on a host with cgroup v1. So does Podman 6.',
    fix: 'Use a runner with cgroup v2, or set `kubernetes_version` to 1.34 or lower.',
    plainFix: 'Use a host with cgroup v2, or a node image of Kubernetes 1.34 or lower.',
    retryable: false,
    signals: [
      {
        phrases: ['configured to not run on a host using cgroup v1'],
        hopelessAfter: 1,
        says: 'the host uses cgroup v1, on which it refuses to run',
      },
      { phrases: ['cgroups v1 support is deprecated'], from: ['kind'], with: /\[ERROR / },
      {
        phrases: ['Cgroups v1 not supported'],
        ...FROM_ENGINE,
        says: 'this Podman does not run on cgroup v1',
        fix: 'Use a runner with cgroup v2, or Podman 5.',
      },
    ],
  },
  'rootless-misconfigured': {
    title: 'The rootless engine is not set up for kind',
    about:
      'Without root, kind needs cgroup v2, the cpu, memory and pids controllers delegated to the user, and host ports of 1024 or more.',
    fix: 'Put `Delegate=yes` in a drop-in for `user@.service` and check that cpu, memory and pids are all delegated (https://kind.sigs.k8s.io/docs/user/rootless/), or run the engine as root.',
    retryable: false,
    signals: [
      {
        phrases: ['requires cgroup v2', 'UserNS: cgroup v2 needs to be enabled'],
        with: /provider requires|UserNS/,
        hopelessAfter: 1,
        says: 'a rootless engine needs cgroup v2, and the host uses v1',
        fix: ROOTLESS_CGROUP_FIX,
      },
      {
        phrases: ['does not work properly in rootless mode'],
        from: ['kind'],
        fix: 'Use kind 0.11 or later, or run Podman as root.',
      },
      { phrases: ['rootless provider requires', 'controller needs to be delegated'], hopelessAfter: 1 },
      {
        phrases: ['Interactive authentication required', 'cannot open sd-bus', 'sd-bus call: '],
        ...FROM_ENGINE,
        with: /OCI|crun|runc/,
        unless: /sd-bus call: (?!Permission|Access|Interactive|Transport)/,
        says: "the engine's user has no systemd session in which to make cgroups",
        fix: 'Run `sudo loginctl enable-linger <user>`, install `dbus-user-session`, and set `XDG_RUNTIME_DIR` to `/run/user/<uid>` for the job.',
      },
      {
        phrases: [
          'user namespaces are not enabled',
          'cannot clone: ',
          'cannot set up namespace using',
          'finding newuidmap',
          'exec: "newuidmap"',
        ],
        ...FROM_ENGINE,
        unless: /temporarily|allocate memory/,
        fix: 'Install `newuidmap` (the `uidmap` package) and allow user namespaces on the host. If the engine runs in a container, that must be privileged.',
      },
      {
        phrases: ['could not find pasta', 'could not find slirp4netns'],
        ...FROM_ENGINE,
        fix: 'Install the program named, which gives rootless containers their network. pasta is in the `passt` package.',
      },
      {
        phrases: ['bind: permission denied'],
        ...FROM_ENGINE,
        with: /rootless/i,
        subject: HOST_PORT,
        says: 'a rootless engine may not publish port {}',
        fix: LOW_PORT_FIX,
      },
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
        phrases: RUNTIME_CGROUP_ERRORS,
        from: ['kind'],
        // A busy systemd is late with any container's cgroup.
        unless: /no space left|rpc error|time(?:d |)out|deadline|disconnected|connection (?:closed|reset)/i,
      },
      {
        phrases: ['the requested cgroup controller', 'is not available under /sys/fs/cgroup'],
        from: ['kind'],
        unless: /rpc error/,
        likely: true,
        fix: "For a rootless engine, delegate that controller to its user (https://kind.sigs.k8s.io/docs/user/rootless/). Otherwise enable it in the host's kernel options, or in the container that runs the engine.",
      },
      {
        phrases: ['error adding pid', '/sys/fs/cgroup', 'cgroup.subtree_control', 'enable controllers `'],
        ...FROM_ENGINE,
        with: /OCI |crun|runc|unable to start container process/,
        unless: /no space left|exec failed|time(?:d |)out|deadline|too many open|allocate memory|temporarily/i,
      },
      { phrases: ['missing required cgroups'], from: ['kind'], with: /\[ERROR / },
      {
        phrases: ['expected cgroupsPath to be of format'],
        says: 'the kubelet and containerd use different cgroup drivers',
        settings: ['cgroupDriver', 'SystemdCgroup'],
        fix: 'Use a node image from the notes of your kind release, and remove `cgroupDriver` and `SystemdCgroup` from the patches.',
        likely: true,
      },
      {
        phrases: ['invalid configuration: cgroup'],
        from: ['kubelet'],
        with: /doesn't exist|does not exist|missing/,
        hopelessAfter: 4,
      },
      {
        phrases: [
          'Cgroup subsystem not mounted',
          'failed to get cgroup subsystems',
          'failed to find cgroup mounts',
          'mountpoint for cpu not found',
          'mountpoint for memory not found',
          'cgroup mountpoint does not exist',
          'misconfiguration: kubelet cgroup driver',
        ],
        dying: true,
        hopelessAfter: 1,
      },
      // A healthy kubelet may die of these once or twice, while systemd is still making its slices.
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, times: 4, hopelessAfter: 4 },
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, likely: true },
      {
        phrases: [
          'Failed to mount cgroup at',
          'init.scope control group',
          'Cannot determine cgroup we are running in',
          'Failed to create root cgroup hierarchy',
          'Detected cgroup v1 hierarchy at',
        ],
        from: ['serial'],
        alsoFrom: ['system'],
        unless: /Too many open|No space left|allocate memory|ignoring/,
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
        phrases: [...RUNTIME_CGROUP_ERRORS, 'error setting cgroup config'],
        from: NODE_RUNTIME,
        unless:
          /no space left|busy|time(?:d |)out|deadline|disconnected|connection (?:closed|reset)|no such process|already exists/i,
        holds: neverRegistered,
        likely: true,
      },
    ],
  },
} satisfies Record<string, Cause>
