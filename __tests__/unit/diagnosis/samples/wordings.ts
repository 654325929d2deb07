import { failedAt, kindError, type Logs, pod, type Sample, serial } from '../logs.ts'

const DAEMON = 'docker: Error response from daemon:'
const BY_CAUSE: Record<string, Record<string, Logs>> = {
  'inotify-exhausted': {
    "systemd's directory watch": serial('Failed to allocate directory watch: Too many open files'),
  },
  'runtime-unavailable': {
    'nerdctl without containerd': kindError('failed to list nodes', 'cannot access containerd socket "/run/c.sock"'),
    "Docker Desktop's stopped VM": failedAt(
      'pull',
      'request returned 500 Internal Server Error for API route and version',
    ),
  },
  'rootless-misconfigured': {
    'a low port with pasta': failedAt('nodes', 'Failed to bind port 443 (Permission denied) for option -t'),
    'too few subordinate ids': failedAt('pull', 'potentially insufficient UIDs or GIDs available in user namespace'),
  },
  'cgroup-misconfigured': {
    'a controller that crun lacks': failedAt(
      'nodes',
      'Error: crun: the requested cgroup controller `cpu` is not available',
    ),
    "the entrypoint's cgroup mount": serial('mount: /sys/fs/cgroup/rdma/kubelet: mount point does not exist.'),
  },
  'kernel-module-missing': {
    'the raw table of Docker 28': failedAt('nodes', `${DAEMON} iptables failed: can't initialize iptables table 'raw'`),
  },
  'host-device-missing': {
    'no FUSE': failedAt('nodes', `${DAEMON} while adding custom device "/dev/fuse": no such file or directory`),
  },
  'port-in-use': { "a port of Podman's VM": failedAt('nodes', 'Error: request failed: "proxy already running"') },
  'cluster-exists': { "nerdctl's name store": failedAt('nodes', 'name "ci-worker2" is already used by ID "0a1b"') },
  'name-too-long': {
    "kubeadm's check of the name": failedAt(
      'init',
      `nodeRegistration.name: Invalid value: "${'n'.repeat(52)}-control-plane": must be no more than 63 characters`,
    ),
  },
  'network-setup-failed': {
    'a network that vanished': failedAt('nodes', `${DAEMON} network kind not found.`),
    "a join's last error": failedAt(
      'join',
      'error execution phase preflight: dial tcp 172.19.0.4:6443: connect: no route to host',
    ),
  },
  'arch-mismatch': {
    "a foreign node's kubeadm": failedAt('init', 'OCI runtime exec failed: exec /usr/bin/kubeadm: exec format error'),
    'a foreign etcd': pod('etcd', ['exec /usr/local/bin/etcd: exec format error']),
  },
  'image-incompatible': {
    'an image that is no node': failedAt('config', 'cat: /kind/version: No such file or directory'),
  },
  'image-not-found': { "Harbor's answer": failedAt('pull', `${DAEMON} unknown: artifact ci/node:v9 not found`) },
}

/** The words of other engines, registries and versions. */
export const WORDING_SAMPLES: Sample[] = Object.entries(BY_CAUSE).flatMap(([cause, samples]) =>
  Object.entries(samples).map(([name, logs]): Sample => [name, logs, { cause }]),
)
