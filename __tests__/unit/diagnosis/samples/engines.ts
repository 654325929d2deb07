// What Docker, Docker Desktop, Podman and nerdctl answer when they refuse kind, and what old kind releases print.
import { commandFailed, failedAt, kindError, kubelet, type Logs, NODE, output, type Sample, serial } from '../logs.ts'

const DAEMON = 'docker: Error response from daemon:'
const CONNECTING = `${DAEMON} failed to set up container networking: driver failed programming external connectivity on endpoint ${NODE} (0a1b):`
const RUNC = `${DAEMON} failed to create task for container: OCI runtime create failed: runc create failed: unable to start container process:`

const nodes = (...lines: string[]): Logs => failedAt('nodes', ...lines)
const pull = (...lines: string[]): Logs => failedAt('pull', ...lines)
const failed = (what: string, command: string, ...lines: string[]): Logs =>
  kindError(`${what}command "${command}" failed with error: exit status 1`, `Command Output: ${lines.join('\n')}`)
const listing = (...lines: string[]): Logs => failed('failed to list nodes: ', 'docker ps -a', ...lines)
const network = (...lines: string[]): Logs =>
  failed('failed to ensure docker network: ', 'docker network create kind', ...lines)
const publishing = (ports: string[], error: string): Logs =>
  failed(
    '',
    `docker run --name ${NODE} ${ports.map((port) => `--publish=${port}`).join(' ')} ci/node`,
    `${CONNECTING} ${error}`,
  )
const taint = (name: string): Logs =>
  failed(
    'failed to remove control plane taint: ',
    `docker exec --privileged ${NODE} kubectl taint nodes --all node-role.kubernetes.io/${name}-`,
    `error: taint "node-role.kubernetes.io/${name}" not found`,
  )

/** The logs, words that the detail or the fix must have, and the subject. */
type Case = [Logs, RegExp, string?]

const BY_CAUSE: Record<string, Record<string, Case>> = {
  'engine-too-old': {
    'a daemon behind its client': [
      listing('Error response from daemon: client version 1.51 is too new. Maximum supported API version is 1.41'),
      /daemon is older/,
    ],
    "Podman's old machine": [
      listing(
        'Cannot connect to Podman.',
        'Error: unable to connect to Podman socket: server API version is too old. Client "4.0.0" server "3.4.4"',
      ),
      /daemon is older/,
    ],
    'an old crun': [nodes('Error: OCI runtime error: crun: unknown version specified'), /Upgrade crun/],
  },
  'kind-too-old-for-engine': {
    'a client behind its daemon': [
      listing(
        'Error response from daemon: client version 1.41 is too old. Minimum supported API version is 1.44, please upgrade your client',
      ),
      /client speaks API version 1.41/,
    ],
    'a listing with a warning in it': [
      output(
        'Error: failed to list nodes: invalid output when listing nodes: WARNING: Ignoring custom format, because both --format and --quiet are set.',
      ),
      /current kind|Upgrade kind/,
    ],
    "Podman 6's labels": [
      listing(
        'Error: template: ps:1:13: executing "ps" at <index .Labels "a">: error calling index: cannot index slice/array with type string',
      ),
      /v0.33.0/,
    ],
    'ports in a new form': [
      kindError(
        'failed to get api server port: invalid network details: json: cannot unmarshal object into Go value of type []podman.portMapping',
      ),
      /current kind|Upgrade kind/,
    ],
  },
  'registry-credentials-broken': {
    'a missing helper': [
      pull(
        'error getting credentials - err: exec: "docker-credential-desktop.exe": executable file not found in $PATH, out: ``',
      ),
      /credsStore/,
      'docker-credential-desktop.exe',
    ],
    'a locked keyring': [
      pull('error getting credentials - err: exit status 1, out: `no usernames for hub`'),
      /credsStore/,
    ],
    'a cut auth.json': [
      pull(
        'Error: getting username and password: reading JSON file "/run/user/9/containers/auth.json": unexpected end of JSON input',
      ),
      /Repair or delete/,
    ],
    'an old password': [
      pull(
        `${DAEMON} Head "https://registry-1.docker.io/v2/kindest/node/manifests/v1": unauthorized: incorrect username or password`,
      ),
      /docker logout/,
    ],
  },
  'runtime-unavailable': {
    "an old Podman's ps under Docker's name": [
      listing('error with flags passed: quiet conflicts with format'),
      /PROVIDER=podman/,
    ],
    "an old Podman's socket": [
      listing('Error: Cannot connect to the Podman socket, is the service running?'),
      /must work/,
    ],
    'a context that is gone': [listing('context "laptop" does not exist'), /docker context use default/],
    'plain HTTP to a daemon with TLS': [
      listing('Error response from daemon: Client sent an HTTP request to an HTTPS server.'),
      /DOCKER_TLS_VERIFY/,
    ],
    "a machine's tunnel that is down": [
      listing('Error: failed to connect: dial tcp 127.0.0.1:50111: connect: connection refused'),
      /must work/,
    ],
    'a default runtime that is not installed': [
      nodes(
        `${DAEMON} OCI runtime create failed: unable to retrieve OCI runtime error: exec: "gpu-runtime": executable file not found in $PATH`,
      ),
      /default-runtime/,
    ],
    'a missing init program': [
      nodes(
        'Error: container-init binary not found on the host: stat /usr/libexec/podman/catatonit: no such file or directory',
      ),
      /catatonit/,
    ],
    'no engine for the library': [output('Error: failed to detect any supported node provider'), /docker info/],
    'a client for another CPU': [listing('fork/exec /usr/local/bin/docker: exec format error'), /docker info/],
    'a context that the client cannot resolve': [
      listing('Failed to initialize: unable to resolve docker endpoint: context "vm": context not found'),
      /DOCKER_CONTEXT/,
    ],
    'Docker without its containerd': [
      nodes(
        `${DAEMON} connection error: desc = "transport: dial unix /run/containerd/containerd.sock: connect: connection refused"`,
      ),
      /restart containerd/,
    ],
    'no policy.json': [pull('Error: open /etc/containers/policy.json: no such file or directory'), /containers-common/],
    'no crun': [listing('Error: default OCI runtime "crun" not found: invalid argument'), /Install the program/],
    "Podman's state from before a reboot": [
      listing('Error: current system boot ID differs from cached boot ID'),
      /system reset/,
    ],
    'Podman under the name of Docker': [
      listing('Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.', 'Error: bad template'),
      /PROVIDER=podman/,
    ],
    'a docker without ps': [listing("docker: 'ps' is not a docker command."), /another program/],
  },
  'cgroup-v1-unsupported': {
    'Podman 6': [listing('time="2026-07-01T10:00:00Z" level=fatal msg="Cgroups v1 not supported"'), /Podman 5/],
  },
  'rootless-misconfigured': {
    'a kind from before rootless Podman': [
      kindError('podman provider does not work properly in rootless mode'),
      /kind 0\.11/,
    ],
    'cgroup v1': [
      kindError('running kind with rootless provider requires cgroup v2, see the guide'),
      /^(?!.*Delegate).*unified_cgroup/,
    ],
    'no session': [
      nodes('Error: crun: sd-bus call: Interactive authentication required.: Permission denied: OCI permission denied'),
      /enable-linger/,
    ],
    'no user namespaces': [listing('cannot clone: Operation not permitted', 'Error: cannot re-exec process'), /uidmap/],
    'no pasta': [nodes("Error: could not find pasta, the network namespace can't be configured"), /passt/],
    'a low port': [nodes('Error: rootlessport listen tcp 0.0.0.0:443: bind: permission denied'), /1024/, '443'],
  },
  'cgroup-misconfigured': {
    'a controller that is not there': [
      nodes('Error: OCI runtime error: crun: the requested cgroup controller `pids` is not available'),
      /delegate that controller/,
    ],
    "crun's write to a cgroup": [
      nodes('Error: OCI runtime error: crun: writing file `/sys/fs/cgroup/a/cgroup.procs`: Operation not supported'),
      /cgroup v2/,
    ],
    'a controller that the kubelet misses': [
      kubelet(commandFailed('failed to run Kubelet: mountpoint for cpu not found')),
      /cgroup v2/,
    ],
    "systemd's first cgroup, below the engine's": [
      serial('Failed to create /docker/0a1b/init.scope control group: Operation not permitted'),
      /cgroup v2/,
    ],
    "WSL's mixed cgroups": [
      nodes(`${RUNC} error adding pid 4410 to cgroups: failed to write 4410: no such file or directory`),
      /cgroup v2/,
    ],
    'a threaded cgroup': [
      nodes(
        `${DAEMON} cannot enter cgroupv2 "/sys/fs/cgroup/docker" with domain controllers -- it is in threaded mode`,
      ),
      /cgroup v2/,
    ],
    "kubeadm's check": [failedAt('init', '[ERROR SystemVerification]: missing required cgroups: memory'), /cgroup v2/],
    'two drivers': [
      failedAt('init', 'runc create failed: expected cgroupsPath to be of format "slice:prefix:name"'),
      /SystemdCgroup/,
    ],
  },
  'filesystem-unsupported': {
    'a layer that the filesystem cannot hold': [
      pull('failed to register layer: lsetxattr security.capability /bin/a: operation not supported'),
      /ext4/,
    ],
    "overlay on overlay with containerd's store": [
      nodes(
        `${DAEMON} failed to mount /tmp/containerd-mount7: mount source: "overlay", target: "/tmp/containerd-mount7", fstype: overlay, flags: 0, err: invalid argument`,
      ),
      /needs a volume/,
    ],
    'a whiteout that cannot be made': [
      pull('failed to extract layer: failed to convert whiteout file "etc/.wh.a": operation not permitted'),
      /needs a volume/,
    ],
    'Podman on overlay': [
      listing("Error: 'overlay' is not supported over overlayfs, a mount_program is required"),
      /needs a volume/,
    ],
  },
  'host-device-missing': {
    'no tun': [
      nodes('Error: pasta failed with exit code 1:', 'Failed to open() /dev/net/tun: No such file or directory'),
      /modprobe tun/,
      '/dev/net/tun',
    ],
  },
  'kernel-module-missing': {
    "modprobe's refusal, behind netavark": [
      nodes('Error: netavark: code: 1, msg: modprobe: FATAL: Module ip_tables not found'),
      /modprobe/,
    ],
    'no bridge': [
      nodes('Error: netavark: create bridge: Netlink error: Operation not supported (os error 95)'),
      /modprobe/,
    ],
    'no DNAT': [
      nodes(
        `${CONNECTING} Unable to enable DNAT rule: Warning: Extension DNAT revision 0 not supported, missing kernel module?`,
      ),
      /modprobe/,
    ],
    'no table for netavark, in an excerpt': [
      output("Error: netavark: code: 3, msg: ip6tables v1.8.9 (legacy): can't initialize ip6tables table `nat'"),
      /modprobe/,
    ],
  },
  'security-policy-denied': {
    'an engine that may not mount sysfs': [
      nodes(`${RUNC} error mounting "sysfs" to rootfs at "/sys": operation not permitted`),
      /make that one privileged/,
    ],
    'runc in LXC': [
      nodes(`${RUNC} open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied`),
      /LXC/,
    ],
    'a signature policy': [
      pull('Error: Source image rejected: Running image docker://ci/node is rejected by policy.'),
      /policy\.json/,
    ],
  },
  'config-invalid': {
    'a port mapping without a containerPort': [
      nodes('Error: parsing container port: port numbers must be between 1 and 65535 (inclusive), got 0'),
      /containerPort/,
    ],
    'a missing file': [
      kindError('error reading file: open ci/kind.yaml: no such file or directory'),
      /path of the config/,
      'ci/kind.yaml',
    ],
    'a folder': [output('Error: error loading config: read ci: is a directory'), /path of the config/, 'ci'],
    'a foreign API address': [
      kindError('failed to get port for API server: listen tcp 198.51.100.7:0: bind: cannot assign requested address'),
      /apiServerAddress/,
      '198.51.100.7',
    ],
    'a foreign address at Docker Desktop': [
      nodes(
        `${DAEMON} Ports are not available: exposing port TCP 198.51.100.7:6443 -> 0.0.0.0:0: listen tcp 198.51.100.7:6443: bind: can't assign requested address`,
      ),
      /listenAddress/,
      '198.51.100.7',
    ],
    'a name for an address': [
      kindError('failed to get port for API server: listen tcp: lookup ci.test: no such host'),
      /IP address/,
    ],
    'a port published twice': [
      publishing(
        ['0.0.0.0:8080:80/TCP', '127.0.0.1:8080:81/TCP'],
        'Bind for 0.0.0.0:8080 failed: port is already allocated',
      ),
      /8080 twice/,
    ],
    'a port published twice with Podman': [nodes('Error: rootlessport conflict with ID 2'), /twice/],
    'a name that the engine refuses': [
      nodes(`${DAEMON} Invalid container name (a b-control-plane), only [a-zA-Z0-9][a-zA-Z0-9_.-] are allowed.`),
      /cluster name/,
    ],
    'a name that kubeadm refuses': [
      failedAt(
        'init',
        'nodeRegistration.name: Invalid value: "ci.-control-plane": a lowercase RFC 1123 subdomain must consist of',
      ),
      /valid host names/,
      'ci.',
    ],
    'an underscore in the name': [
      failed('failed to init node with kubeadm: ', 'docker exec --privileged e2e_1-control-plane kubeadm init'),
      /underscore/,
    ],
    "an old kind's validation": [output('Error: aborting due to invalid configuration'), /Correct the config/],
  },
  'kubeadm-config-invalid': {
    'a patch that containerd does not survive': [
      failed(
        'failed to restart containerd after patching config: ',
        `docker exec ${NODE} bash`,
        'Job for containerd.service failed because the control process exited',
      ),
      /containerdConfigPatches/,
    ],
    'a patch that removes the taint': [taint('control-plane'), /Remove `taints`/],
  },
  'port-in-use': {
    "an old Docker Desktop's words": [
      nodes(`${CONNECTING} Bind for 0.0.0.0:8443: unexpected error (Failure EADDRINUSE)`),
      /taken/,
      '8443',
    ],
    "Docker 28's words": [
      nodes(`${CONNECTING} failed to bind host port for 0.0.0.0:443:172.18.0.2:443/tcp: address already in use`),
      /taken/,
      '443',
    ],
    "Docker 29's words, for IPv6": [
      nodes(`${CONNECTING} failed to bind host port [::]:8443/tcp: address already in use`),
      /taken/,
      '8443',
    ],
    "Docker Desktop's port 0": [
      nodes(
        `${DAEMON} Ports are not available: exposing port TCP 0.0.0.0:80 -> 127.0.0.1:0: bind: address already in use`,
      ),
      /taken/,
      '80',
    ],
    'no port but 0': [nodes(`${CONNECTING} listen tcp4 127.0.0.1:0: bind: address already in use`), /^(?!.*[Pp]ort 0)/],
    'one number for two protocols': [
      publishing(['0.0.0.0:53:53/TCP', '0.0.0.0:53:53/UDP'], 'Bind for 0.0.0.0:53 failed: port is already allocated'),
      /taken/,
      '53',
    ],
    'one port on two addresses': [
      publishing(
        ['127.0.0.1:80:80/TCP', '127.0.0.2:80:81/TCP'],
        'Bind for 127.0.0.1:80 failed: port is already allocated',
      ),
      /taken/,
      '80',
    ],
    'a port that Windows reserves': [
      nodes(
        `${DAEMON} Ports are not available: listen tcp 127.0.0.1:50012: bind: An attempt was made to access a socket in a way forbidden by its access permissions.`,
      ),
      /netsh/,
      '50012',
    ],
    "Docker Desktop's forwarder": [
      nodes(
        `${DAEMON} ports are not available: exposing port TCP 0.0.0.0:80 -> 127.0.0.1:0: /forwards/expose returned unexpected status: 500`,
      ),
      /Stop what listens/,
      '80',
    ],
    "aardvark's port": [
      nodes(
        'Error: netavark: aardvark-dns failed to start: failed to bind udp listener on 10.89.0.1:53: Address already in use',
      ),
      /dns_bind_port/,
    ],
  },
  'mount-invalid': {
    'a mount without a hostPath': [nodes('docker: invalid spec: :/data: empty section between colons.'), /extraMounts/],
    'no /lib/modules': [nodes('Error: statfs /lib/modules: no such file or directory'), /mkdir -p \/lib\/modules/],
    'a relative containerPath': [
      nodes('Error: invalid container path "data", must be an absolute path'),
      /extraMounts/,
    ],
    'a bind that runc cannot make': [
      nodes(`${RUNC} error mounting "/srv/a.yaml" to rootfs at "/etc/a": read-only file system`),
      /extraMounts/,
      '/srv/a.yaml',
    ],
  },
  'kubeconfig-unwritable': {
    "an old kind's own file": [
      output(
        'Error: failed to create cluster: failed to get kubeconfig from node: open /ci/.kube/kind-config-ci: read-only file system',
      ),
      /kubeconfig/,
      '/ci/.kube/kind-config-ci',
    ],
  },
  'ipv6-unavailable': {
    'no ::1': [
      kindError('failed to get port for API server: listen tcp [::1]:0: bind: cannot assign requested address'),
      /Enable IPv6/,
    ],
    'no IPv6 sysctls': [
      nodes(`${RUNC} open /proc/sys/net/ipv6/conf/all/forwarding: no such file or directory`),
      /Enable IPv6/,
    ],
  },
  'network-setup-failed': {
    'a network that was pruned meanwhile': [nodes(`${DAEMON} network 0a1b2c3d4e5f not found.`), /network/],
    "Podman's full subnet": [
      nodes('Error: IPAM error: failed to find free IP in range: 10.89.0.1 - 10.89.0.2'),
      /prune/,
    ],
    'no IPv6 NAT for the network': [
      network("Error response from daemon: Failed to Setup IP tables: can't initialize ip6tables table `nat'"),
      /^(?!.*Restart).*modprobe ip6table_nat/,
    ],
    'no nft': [
      nodes('Error: netavark: nftables error: unable to execute "nft": No such file or directory'),
      /`nftables`/,
    ],
    'no CNI plugins': [
      network('level=fatal msg="needs CNI plugin \\"bridge\\" to be installed in CNI_PATH"'),
      /CNI plugins/,
    ],
    'old CNI plugins': [
      nodes(
        'Error validating CNI config file kind.conflist: [plugin firewall does not support config version \\"1.0.0\\"]',
      ),
      /Upgrade the CNI/,
    ],
    'a refused nftables rule': [
      nodes('internal:0:0-0: Error: Could not process rule: No such file or directory'),
      /nftables rule/,
    ],
    "firewalld's zones": [
      network("Error response from daemon: ZONE_CONFLICT: 'br-0a1b' already bound to a zone"),
      /firewalld/,
    ],
    'a stale endpoint': [
      nodes(`${DAEMON} endpoint with name ${NODE} already exists in network kind.`),
      /network disconnect/,
    ],
    "nerdctl's subnet": [
      network('level=fatal msg="subnet 10.4.1.0/24 overlaps with other one on this address space"'),
      /prune/,
    ],
    'any other error of netavark': [
      nodes('Error: netavark: setns: IO error: Invalid argument (os error 22)'),
      /network rm kind/,
    ],
    "any other error of nerdctl's plugins": [
      nodes('failed to call cni.Setup: plugin type=\\"portmap\\" failed (add): exit status 4'),
      /network rm kind/,
    ],
  },
  'image-incompatible': {
    'an image without kubeadm': [
      failedAt('init', 'OCI runtime exec failed: exec: "kubeadm": executable file not found in $PATH'),
      /not a node image/,
    ],
    'a taint that Kubernetes dropped': [taint('master'), /"master" taint/],
    'an API that kubeadm does not have yet': [
      failedAt('init', 'your configuration file uses an experimental API spec: "kubeadm.k8s.io/v1beta4"'),
      /Upgrade kind/,
    ],
    'a dropped API in a manifest of kind': [
      failed(
        'failed to apply overlay network: ',
        `docker exec --privileged ${NODE} kubectl create -f -`,
        'error: no matches for kind "DaemonSet" in version "extensions/v1beta1"',
      ),
      /has dropped/,
    ],
    'an image without a network plugin': [
      failedAt('init', 'cat: /kind/manifests/default-cni.yaml: No such file or directory'),
      /older than this kind/,
    ],
    'a containerd that kind load does not know': [
      output('ERROR: unknown containerd config version: 4 (supported versions: 2 and 3)'),
      /kind load/,
    ],
  },
  'image-not-found': {
    'a bare denial': [pull('Error response from daemon: denied'), /needs a login/],
    "Docker 29's denial": [pull('Error response from daemon: error from registry: denied', 'denied'), /needs a login/],
    "Podman's denial": [
      pull(
        'Error: initializing source docker://reg.test/ci/node:1: Requesting bearer token: invalid status code from registry 403 (Forbidden)',
      ),
      /needs a login/,
    ],
    'a short name': [pull('Error: short-name "ci/node" did not resolve to an alias'), /in full/],
  },
  'image-pull-network': {
    "a gateway's page": [
      pull('Error response from daemon: error parsing HTTP 408 response body: invalid character'),
      /DNS/,
    ],
    'a damaged layer': [pull('filesystem layer verification failed for digest sha256:0a1b'), /DNS/],
  },
  'cluster-exists': {
    "the volume of Podman's old node": [
      nodes(`Error: volume with name ${NODE} already exists: volume already exists`),
      /kind delete cluster/,
    ],
  },
  'disk-full': { "Windows' words": [pull('write layer: There is not enough space on the disk.'), /Free space/] },
}

export const ENGINE_SAMPLES: Sample[] = Object.entries(BY_CAUSE).flatMap(([cause, cases]) =>
  Object.entries(cases).map(([name, [logs, , subject]]): Sample => [
    name,
    logs,
    { cause, ...(subject && { subject }) },
  ]),
)

export const ADVICE = Object.values(BY_CAUSE).flatMap((cases) =>
  Object.entries(cases).map(([name, [logs, words]]) => [name, logs, words] as const),
)

/** Words of these causes where they are not the cause. */
export const ENGINE_LOOK_ALIKES: Record<string, Logs> = {
  "Docker's warning about its own config": listing(
    'WARNING: Error loading config file: /ci/.docker/config.json: permission denied',
  ),
  "Podman's notice before a later failure": failedAt(
    'init',
    'Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.',
  ),
  'a plugin of Docker that another step lacks': output("docker: 'buildx' is not a docker command."),
  'a template that meets a stopped node': kindError(
    'failed to get api server port',
    'error calling index: index of untyped nil',
  ),
  'a client that is out of processes': listing('fork/exec /usr/bin/docker: resource temporarily unavailable'),
  'an address for an outgoing call': nodes(
    'listener: dial tcp 198.51.100.7:2375: connect: cannot assign requested address',
  ),
  "the engine's own bind mount": nodes(
    `${RUNC} error mounting "/var/lib/docker/containers/0a1b/hosts" to rootfs at "/etc/hosts": input/output error`,
  ),
  'a storage driver that the daemon passed over': nodes(
    'level=error msg="failed to mount overlay: no such device" storage-driver=overlay2',
  ),
  "a pod's network": failedAt('init', 'failed to setup network for sandbox: plugin type="ptp" failed (add)'),
  "a later step's login": output(
    'ERROR: failed to create cluster: could not find a log line that matches "Reached target"',
    'error getting credentials - err: exit status 1',
    'Error response from daemon: denied',
  ),
  'an object that is denied in the cluster': failedAt('init', 'Error from server: admission webhook "a.test": denied'),
  'a snapshotter that a stopped node cannot tell': output(
    'ERROR: failed to detect containerd snapshotter: command failed',
  ),
  "an old kind's dead node": output(
    'Error: failed to create cluster: failed to get kubeconfig from node: exit status 1',
  ),
  "a user's object of an unknown kind": failedAt('init', 'error: no matches for kind "Widget" in version "a.test/v1"'),
  "a later step's flag": failedAt(
    'init',
    'timed out',
    'Error: Process completed with exit code 1.',
    'Error: unknown flag: --purge',
  ),
  'a timeout after the pull has ended': nodes(
    "Unable to find image 'ci/node' locally",
    'Status: Downloaded newer image for ci/node',
    `${DAEMON} context deadline exceeded.`,
  ),
  'a systemd that is late with a cgroup': nodes(
    `${RUNC} unable to apply cgroup configuration: Timeout waiting for systemd to create a.scope`,
  ),
  "cAdvisor's search for Docker": failedAt(
    'init',
    'Registration of the docker container factory failed: Cannot connect to the Docker daemon',
  ),
  "the API server's own port": output(
    'Error: failed to create listener: listen tcp 0.0.0.0:6443: bind: address already in use',
  ),
  'an answer that kubeadm cannot read': failedAt(
    'init',
    'error execution phase wait-control-plane: json: cannot unmarshal string into Go value',
  ),
}
