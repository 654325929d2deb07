import { CONTROL_PLANE } from '../../logs/line.ts'
import { OOM_KILLED, OOM_KILLS } from '../health/state-log.ts'
import type { Cause } from './cause.ts'

/** The kernel gives the same errno when one of these tables is full. */
const NOT_A_DISK =
  /inotify|fsnotify|watch|cgroup|control group|manager object|cpuset|keyring|session key|\bbpf|namespace:|unshare|\/dev\/(?:full|pts)/i

export const RESOURCE_CAUSES = {
  'inotify-exhausted': {
    title: 'The host has run out of inotify instances or watches',
    about:
      'All nodes draw on the inotify limits of the one kernel that they share. The error reads like a limit on open files or a full disk, and often hits only the last worker.',
    fix: 'On the machine that runs the containers: `sudo sysctl -w fs.inotify.max_user_instances=1024 fs.inotify.max_user_watches=524288`, or higher if it has those already.',
    retryable: false,
    signals: [
      {
        phrases: ['too many open files'],
        with: /inotify|fsnotify|failed complete|manager object|watcher|directory watch|change event source|conf monitor|cAdvisor/i,
        hopelessAfter: 1,
        says: 'no inotify instance is left (fs.inotify.max_user_instances), which shows as "too many open files"',
      },
      // fsnotify passes the bare errno on, whereas a real shortage of descriptors names its call.
      { phrases: ['too many open files'], dying: true, unless: /open \/|accept|socket|dial|pipe|fork/, likely: true },
      {
        phrases: ['no space left on device', 'inotify watch limit reached'],
        with: /inotify|fsnotify|failed complete|directory watch|to watch |add(?:ing)? (?:a )?watch/i,
        hopelessAfter: 1,
        says: 'no inotify watch is left (fs.inotify.max_user_watches); the disk is not at fault',
      },
    ],
  },
  'keyring-exhausted': {
    title: "The kernel's keyring quota is used up",
    about: 'Every container takes a session key, and a user other than root may hold only 200 by default.',
    fix: 'On the host: `sudo sysctl -w kernel.keys.maxkeys=20000 kernel.keys.maxbytes=500000`.',
    retryable: false,
    signals: [{ phrases: ['disk quota exceeded'], with: /session key|keyring/i }],
  },
  'disk-full': {
    title: 'The disk is full',
    about: "The node image takes about 1 GB, and each node more again, under the container engine's data folder.",
    fix: "Free space on the disk that holds the engine's data (`docker system prune --all`, or remove the runner's unused toolchains), or use a runner with a larger one.",
    retryable: false,
    signals: [
      {
        phrases: ['no space left on device'],
        with: /writ|copy|layer|mkdir|open |creat|extract|alloc|sav|sync|renam|link|unpack|snapshot|\bWAL\b|(?:cp|tar|touch|sed): /i,
        unless: NOT_A_DISK,
        alarming: true,
        hopelessAfter: 1,
      },
      { phrases: ['not enough space on the disk', 'free data blocks which is less than minimum'], from: ['kind'] },
      {
        phrases: ['must evict pod(s) to reclaim'],
        with: /ephemeral-storage|nodefs|imagefs/,
        from: ['kubelet'],
        alarming: true,
        says: 'so little disk is left that pods are being evicted',
      },
      { phrases: ['no space left on device'], unless: NOT_A_DISK, during: (_, line) => !line.fatal, likely: true },
    ],
  },
  'out-of-memory': {
    title: 'The nodes ran out of memory',
    about: 'The kernel killed a process in a node, or refused it memory. A control plane needs about 1 GB.',
    fix: 'Give the runner, its VM or its container more memory, or ask for fewer nodes.',
    retryable: false,
    signals: [
      {
        phrases: ['"OOMKilled": true'],
        from: ['inspect'],
        says: 'the kernel killed one of its processes for lack of memory',
      },
      {
        // Below 300 MB a control plane only thrashes, for minutes, before anything is killed.
        phrases: ['"Memory": '],
        from: ['inspect'],
        with: /^ {0,16}"Memory": (?:[12]\d{8}|\d{7,8}),/,
        during: (_, line) => /-control-plane\d{0,3}$/.test(line.node ?? ''),
        hopelessAfter: 1,
        outlived: true,
        says: 'the engine allows it less than 300 MB of memory, too little for a control plane',
        fix: "Raise or remove the engine's memory limit on the node: a control plane needs about 1 GB.",
      },
      {
        phrases: ['container init was OOM-killed', 'runtime: out of memory', OOM_KILLED, "result 'oom-kill'"],
      },
      {
        phrases: ['cannot allocate memory'],
        // The kernel also says so when a table of cgroups, BPF programs or netfilter rules is full.
        unless: /cgroup|bpf|seccomp|tables|netlink|sysctl/i,
        likely: true,
      },
      {
        phrases: [
          'out of memory: Killed process',
          'out of memory: Kill process',
          'oom-kill:constraint',
          'System OOM encountered',
        ],
        // The kernel's log is the whole host's, so the victim may be a stranger.
        with: /(?:\(|task=|victim process: )(?:kube|etcd|containerd|systemd|runc)/,
        // The kubelet's "System OOM" repeats that log too.
        holds: ({ nodes, facts }, line) => nodes.mayBeAbout(line, facts),
        likely: true,
      },
      {
        phrases: [OOM_KILLS],
        from: ['system'],
        likely: true,
        says: 'the kernel killed one of its processes for lack of memory',
      },
      { phrases: ['TaskOOM event'], from: ['containerd'], likely: true },
    ],
  },
  'etcd-slow': {
    title: 'etcd is too slow',
    about: 'etcd waits for the disk on every write. On a slow or busy one, requests time out and leaders are lost.',
    fix: "Run fewer control planes or fewer jobs at once, use a faster disk, or set etcd's `dataDir` to `/tmp/etcd`, which is in memory, with a kubeadm patch.",
    retryable: true,
    signals: [
      {
        phrases: ['etcdserver: request timed out', 'etcdserver: leader changed'],
        from: ['kind'],
        alsoFrom: [...CONTROL_PLANE, 'kubelet'],
        // kubeadm retries these while a member joins, and then moves on.
        clearedBy: ['Announced new etcd member', 'was promoted as a voting member', 'This node has joined the cluster'],
        holds: ({ nodes }) => !nodes.any('stopped'),
        likely: true,
      },
      {
        phrases: ['slow fdatasync', 'wal: sync duration of'],
        from: ['etcd'],
        times: 3,
        holds: ({ nodes }) => !nodes.any('stopped'),
        likely: true,
        says: 'writes to the disk keep taking more than a second',
      },
    ],
  },
} satisfies Record<string, Cause>
