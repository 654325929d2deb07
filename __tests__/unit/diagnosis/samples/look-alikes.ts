import {
  commandFailed,
  failedAt,
  journal,
  klog,
  kubelet,
  type Logs,
  NODE,
  output,
  pod,
  serial,
  TIMED_OUT,
  unit,
} from '../logs.ts'
import { taintFailed } from './network.ts'

const noisy = (logs: Logs): Logs => ({ ...TIMED_OUT, ...logs })
const LOOKUP = klog('I', `Get "https://${NODE}:6443/healthz": dial tcp: lookup ${NODE} on 172.18.0.1:53: no such host`)
const GATE = commandFailed('unrecognized feature gate: Gone')

/** Failures whose logs have the words of a cause, but not the cause. */
export const LOOK_ALIKES: Record<string, Logs> = {
  'a watch on a cgroup that has gone': noisy(
    kubelet(klog('W', 'inotify_add_watch /sys/fs/cgroup/a: no such file or directory')),
  ),
  'another errno from systemd': noisy(serial('Failed to allocate manager object: No space left on device')),
  'no space in a cgroup': noisy(
    kubelet(klog('E', 'failed to write 12 to /sys/fs/cgroup/cpuset/tasks: no space left on device')),
  ),
  'a quota that is not about keys': failedAt('nodes', 'mkdir /var/lib/docker/a: disk quota exceeded'),
  "a stranger's OOM kill": noisy({
    [`${NODE}/journal.log`]: journal('kernel', 'Out of memory: Killed process 77 (java) total-vm:1kB'),
  }),
  'an OOM kill from before the node booted': noisy({
    [`${NODE}/journal.log`]: [
      journal('kernel', 'Out of memory: Killed process 77 (kubelet)'),
      journal('systemd', 'Startup finished in 1s.'),
    ].join('\n'),
  }),
  'one slow sync': noisy(
    pod('etcd', ['{"level":"warn","msg":"slow fdatasync"}', '{"level":"warn","msg":"apply request took too long"}']),
  ),
  "kubeadm's warnings and advice": failedAt(
    'init',
    klog('W', 'your configuration file uses a deprecated API spec: "kubeadm.k8s.io/v1beta3"'),
    klog('W', 'error unmarshaling configuration: json: cannot unmarshal array'),
    '\t- The kubelet is unhealthy (required cgroups disabled)',
  ),
  "the engine's words at a later stage": failedAt(
    'init',
    'error execution phase addon/coredns: net/http: TLS handshake timeout',
  ),
  "a pod's image": noisy(
    kubelet(klog('E', '"PullImage from image service failed" err="toomanyrequests: pull rate limit"')),
  ),
  "a pod's image in kubeadm's checks": failedAt(
    'init',
    '[WARNING ImagePull]: failed to pull image registry.k8s.io/pause: dial tcp: i/o timeout',
  ),
  'a failed publish with no reason': failedAt(
    'nodes',
    'docker: Error response from daemon: driver failed programming external connectivity on endpoint',
  ),
  'a remount that is ignored': noisy(serial('mount: /sys: permission denied.', 'INFO: UserNS: ignoring mount fail')),
  'an unused iptables backend': noisy(
    serial("iptables-save: can't initialize iptables table `nat'", 'INFO: starting init'),
  ),
  'a skipped snapshotter': noisy(
    unit(
      'containerd',
      'time="2026-04-12T08:15:30Z" level=warning msg="failed to load plugin io.containerd.snapshotter.v1.btrfs" error="must be a btrfs filesystem"',
    ),
  ),
  'a look-up that later works': failedAt(
    'init',
    LOOKUP,
    klog('I', `GET https://${NODE}:6443/healthz 200 OK in 3 milliseconds`),
  ),
  'a refused taint after the API server died': {
    ...taintFailed(`The connection to the server ${NODE}:6443 was refused`),
    ...pod('kube-apiserver', [klog('F', 'Error creating leases: context deadline exceeded')]),
  },
  'a short name that is not found': failedAt(
    'join',
    klog('I', `GET https://${NODE}:6443/api/v1/nodes/ci-worker 404 Not Found in 2 milliseconds`),
  ),
  "the lock in kind's delete": output(
    'ERROR: failed to delete cluster "ci": failed to lock config file: open a.lock: permission denied',
  ),
  'a retry that trips over kept nodes': output(
    TIMED_OUT['create.log'] ?? '',
    'ERROR: failed to create cluster: node(s) already exist for a cluster with the name "ci"',
  ),
  "a mistake in kind's own flags": output('ERROR: unknown flag: --nodes'),
  'a kubelet that waits for kubeadm': noisy(
    kubelet(
      klog(
        'F',
        'failed to load Kubelet config file /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory',
      ),
    ),
  ),
  "a user's pod": noisy(pod('kube-apiserver', [GATE], 0, 'nested-cluster')),
  'a death that was cured': noisy({
    ...pod('kube-scheduler', [GATE]),
    ...pod('kube-scheduler', [klog('I', '"Caches are synced"')], 1),
  }),
  "another tool's flag": output('+ helm install shop --atomik', 'Error: unknown flag: --atomik'),
  "another tool's value for a flag": output(
    'Error: invalid argument "soon" for "--timeout" flag: time: invalid duration',
  ),
  "a flag that kind's own usage text follows": output('Error: unknown flag: --size', '  kind create cluster [flags]'),
  'an API server that only the kubelet shows crashing': {
    ...taintFailed(`The connection to the server ${NODE}:6443 was refused`),
    ...kubelet(klog('E', 'Error syncing pod: failed to "StartContainer" for "kube-apiserver" with CrashLoopBackOff')),
  },
  "kubeadm's look-up of the latest release": failedAt(
    'init',
    klog('W', 'could not fetch a Kubernetes version from the internet: proxyconnect tcp: connection refused'),
  ),
  'a route that came up late': failedAt(
    'join',
    ...Array<string>(3).fill(klog('I', 'dial tcp 172.19.0.4:6443: connect: no route to host')),
    klog('I', '[discovery] Cluster info signature and contents are valid'),
  ),
  'an election that a joining member outlasted': failedAt(
    'join',
    klog('I', 'Failed to add etcd member: etcdserver: leader changed'),
    '[etcd] Announced new etcd member joining to the existing etcd cluster',
  ),
  "the engine's errors in later steps of the job": output(
    'ERROR: failed to create cluster: could not find a log line that matches "Reached target"',
    'Error response from daemon: manifest for shop/web:3 not found: manifest unknown',
    'Error response from daemon: Bind for 0.0.0.0:5000 failed: port is already allocated',
    'Error response from daemon: Conflict. The container name "/registry" is already in use by container "0a1b".',
  ),
  "Helm's error in a later step": failedAt('init', 'Error: UPGRADE FAILED: error converting YAML to JSON'),
  'a full disk and a dead engine in a later step': output(
    TIMED_OUT['create.log'] ?? '',
    '##[error]Process completed with exit code 1.',
    'cp: error writing a.tar: No space left on device',
    'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?',
  ),
  "rootless Podman's warning at every call": failedAt(
    'nodes',
    'WARN[0000] "/" is not a shared mount, this could cause issues or missing mounts with rootless containers',
  ),
  'a call that systemd dropped': failedAt(
    'nodes',
    'runc create failed: unable to apply cgroup configuration: Message recipient disconnected from message bus',
  ),
  'an earlier step of the job': output(
    'cp: error writing a.tar: No space left on device',
    TIMED_OUT['create.log'] ?? '',
  ),
}
