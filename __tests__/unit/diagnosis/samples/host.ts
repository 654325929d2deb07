import {
  commandFailed,
  failedAt,
  journal,
  kindError,
  klog,
  kubelet,
  NODE,
  pod,
  type Sample,
  serial,
  TIMED_OUT,
  unit,
} from '../logs.ts'

const daemon = (error: string): string => `docker: Error response from daemon: ${error}.`
const containerManager = (error: string): string =>
  klog('E', `"Failed to start ContainerManager" err=${JSON.stringify(error)}`)
const SLOW_SYNC = '{"level":"warn","ts":"2026-04-12T08:15:30Z","msg":"slow fdatasync","took":"2.4s"}'

export const HOST_SAMPLES: Sample[] = [
  [
    'systemd without inotify',
    serial('Failed to allocate manager object: Too many open files', 'Exiting PID 1...'),
    { cause: 'inotify-exhausted', node: NODE },
  ],
  [
    'no watch left',
    kubelet(klog('F', 'Failed to start cAdvisor inotify_add_watch /sys/fs/cgroup/pids: no space left on device')),
    { cause: 'inotify-exhausted' },
  ],
  [
    'a bare errno from fsnotify',
    pod('kube-apiserver', [commandFailed('too many open files')]),
    { cause: 'inotify-exhausted', confidence: 'likely' },
  ],
  [
    'no session key',
    failedAt('nodes', daemon('unable to join session keyring: unable to create session key: disk quota exceeded')),
    { cause: 'keyring-exhausted' },
  ],
  [
    'a layer that does not fit',
    failedAt('pull', 'failed to register layer: write /usr/bin/kubelet: no space left on device'),
    { cause: 'disk-full', stage: 'pull' },
  ],
  [
    'an OOM kill in inspect.json',
    { ...TIMED_OUT, [`${NODE}/inspect.json`]: '            "OOMKilled": true,' },
    { cause: 'out-of-memory' },
  ],
  [
    'the API server killed by the kernel',
    {
      ...TIMED_OUT,
      [`${NODE}/journal.log`]: journal(
        'kernel',
        'Memory cgroup out of memory: Killed process 912 (kube-apiserver) total-vm:1kB',
      ),
    },
    { cause: 'out-of-memory', confidence: 'likely' },
  ],
  [
    'an etcd timeout in a join',
    failedAt('join', 'error execution phase control-plane-join/etcd: etcdserver: request timed out'),
    { cause: 'etcd-slow', retryable: true },
  ],
  ['many slow syncs', { ...TIMED_OUT, ...pod('etcd', [SLOW_SYNC, SLOW_SYNC, SLOW_SYNC]) }, { cause: 'etcd-slow' }],
  [
    'cgroup v1 refused',
    kubelet(
      commandFailed(
        'failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1',
      ),
    ),
    { cause: 'cgroup-v1-unsupported' },
  ],
  [
    'a controller not delegated',
    serial('INFO: running in a user namespace (experimental)', 'ERROR: UserNS: cpu controller needs to be delegated'),
    { cause: 'rootless-misconfigured' },
  ],
  [
    'a privileged port',
    failedAt(
      'nodes',
      'Error: rootlessport cannot expose privileged port 80, you can add a sysctl: listen tcp 0.0.0.0:80: bind: permission denied',
    ),
    { cause: 'rootless-misconfigured', subject: '80' },
  ],
  [
    'no cgroup for the kubelet',
    kubelet(
      commandFailed(
        'failed to run Kubelet: invalid configuration: cgroup ["kubelet"] has some missing paths: /sys/fs/cgroup/misc/kubelet.slice',
      ),
    ),
    { cause: 'cgroup-misconfigured' },
  ],
  [
    'no cgroup namespaces',
    failedAt('nodes', daemon("OCI runtime create failed: cgroup namespaces aren't enabled in the kernel")),
    { cause: 'cgroup-misconfigured' },
  ],
  [
    'no device for the root filesystem',
    kubelet(
      containerManager(
        'failed to get rootfs info: could not find device with major: 0, minor: 33 in cached partitions map',
      ),
    ),
    { cause: 'filesystem-unsupported' },
  ],
  [
    'overlay on overlay',
    {
      ...TIMED_OUT,
      ...unit(
        'containerd',
        'time="2026-04-12T08:15:30Z" level=error msg="RunPodSandbox failed" error="failed to mount rootfs component &{overlay overlay []}: invalid argument"',
      ),
    },
    { cause: 'filesystem-unsupported' },
  ],
  [
    'swap refused',
    kubelet(commandFailed('failed to run Kubelet: running with swap on is not supported, please disable swap')),
    { cause: 'swap-enabled' },
  ],
  [
    'no veth',
    failedAt(
      'nodes',
      daemon('failed to add the host (veth1) <=> sandbox (veth2) pair interfaces: operation not supported'),
    ),
    { cause: 'kernel-module-missing' },
  ],
  [
    'kube-proxy without the nat table',
    pod('kube-proxy', [
      commandFailed("iptables is not available on this host : can't initialize iptables table `nat'"),
    ]),
    { cause: 'kernel-module-missing' },
  ],
  [
    'an authorization plugin',
    failedAt('nodes', daemon('authorization denied by plugin opa: request rejected')),
    { cause: 'security-policy-denied' },
  ],
  [
    'Docker 29 with no daemon',
    kindError(
      'failed to get docker info: command "docker info" failed with error: exit status 1',
      'Command Output: failed to connect to the docker API at unix:///run/docker.sock; check if the path is correct',
    ),
    { cause: 'runtime-unavailable', confidence: 'certain' },
  ],
  [
    'no Docker at all',
    kindError(
      'failed to list nodes: command "docker ps -a" failed with error: exec: "docker": executable file not found in $PATH',
    ),
    { cause: 'runtime-unavailable' },
  ],
  [
    'Windows containers',
    failedAt('pull', 'no matching manifest for windows/amd64 10.0.20348 in the manifest list entries'),
    { cause: 'runtime-unavailable' },
  ],
  ['Docker 19', failedAt('nodes', 'unknown flag: --cgroupns'), { cause: 'engine-too-old' }],
  [
    "kind's random port",
    failedAt('nodes', daemon('Bind for 127.0.0.1:41877 failed: port is already allocated')),
    { cause: 'port-in-use', subject: '41877', retryable: true },
  ],
  [
    'a fixed port on Docker 28',
    failedAt('nodes', daemon('failed to bind host port for 0.0.0.0:80:172.18.0.2:80/tcp: address already in use')),
    { cause: 'port-in-use', subject: '80', retryable: false },
  ],
  [
    'a fixed port on Docker 29',
    failedAt('nodes', daemon('failed to bind host port 0.0.0.0:80/tcp: address already in use')),
    { cause: 'port-in-use', subject: '80' },
  ],
  [
    'a missing hostPath on Podman',
    failedAt('nodes', 'Error: statfs /srv/data: no such file or directory'),
    { cause: 'mount-invalid', subject: '/srv/data' },
  ],
  [
    'a mount that is not shared',
    failedAt('nodes', daemon('path /srv/data is mounted on / but it is not a shared mount')),
    { cause: 'mount-invalid', subject: '/srv/data' },
  ],
  [
    'a name that never registers',
    failedAt('init', `nodes "${'a'.repeat(50)}-control-plane" not found`),
    { cause: 'name-too-long' },
  ],
  [
    'a stale lock',
    kindError('failed to lock config file: open /home/ci/.kube/config.lock: file exists'),
    { cause: 'kubeconfig-unwritable', retryable: true, stage: 'kubeconfig' },
  ],
  [
    'a read-only kubeconfig folder',
    kindError('failed to lock config file: open /etc/kube/config.lock: read-only file system'),
    { cause: 'kubeconfig-unwritable', retryable: false },
  ],
  [
    'a name in use on Podman',
    failedAt(
      'nodes',
      `Error: creating container storage: the container name "${NODE}" is already in use by 0a1b. You have to remove that container`,
    ),
    { cause: 'cluster-exists' },
  ],
]
