import type { Cause, Situation } from './cause.ts'
import { HOST_PORT } from './ports.ts'
import { FROM_ENGINE } from './when.ts'

/** Only the port that kind chose by chance for the API server is another one on the next attempt. */
function isRandomPort(port: string | undefined, { facts, run }: Situation): boolean {
  if (!port) return false
  const config = facts.plan?.config
  if (config) {
    const mapped = config.nodes.flatMap((node) => node.extraPortMappings ?? []).map(({ hostPort }) => hostPort)
    return ![...mapped, config.networking?.apiServerPort].includes(Number(port))
  }
  // Without the config, a port from the kernel's ephemeral range is taken to be random, unless it leads elsewhere.
  const command = run.error?.text ?? ''
  return Number(port) >= 32768 && (command.includes(`:${port}:6443`) || !command.includes(`:${port}:`))
}

export const NODE_CONTAINER_CAUSES = {
  'port-in-use': {
    title: 'A host port is already in use',
    about:
      "Something else listens on a port that a node publishes. When it is the API server's random port, the action tries again.",
    fix: 'Stop what listens on the port (`sudo ss -ltnp` names it), or change `hostPort` or `apiServerPort` in the config. Only one node can publish each port.',
    retryable: false,
    signals: [
      {
        phrases: ['address already in use'],
        ...FROM_ENGINE,
        with: /aardvark|dnsmasq|(?:udp|tcp) listener on [^ ]{1,50}:53\b/,
        says: "Podman's DNS server cannot listen on port 53, which another one holds on all addresses",
        fix: "Make the host's DNS server listen on its own addresses only, or set `dns_bind_port` in `containers.conf`.",
      },
      {
        phrases: [
          'address already in use',
          'port is already allocated',
          'Only one usage of each socket address',
          'EADDRINUSE',
        ],
        from: ['kind'],
        with: /bind|listen|port/i,
        // A component says so of a port inside its node, and Node.js of a program's own.
        unless: /failed to create listener|listen EADDRINUSE/,
        during: (run) => run.startingNodes,
        subject: HOST_PORT,
        says: 'port {} on the host is taken, so the node cannot publish it',
        retryable: isRandomPort,
      },
      {
        phrases: ['proxy already running'],
        from: ['kind'],
        during: (run) => run.startingNodes,
        likely: true,
        says: "Podman's VM forwards one of the node's ports already",
      },
      {
        phrases: ['forbidden by its access permissions'],
        ...FROM_ENGINE,
        with: /bind: /,
        subject: HOST_PORT,
        says: 'Windows has reserved port {}, or a service holds it',
        fix: 'Choose a port that `netsh interface ipv4 show excludedportrange protocol=tcp` does not list, and that no service uses.',
        retryable: isRandomPort,
      },
      {
        phrases: ['ports are not available'],
        ...FROM_ENGINE,
        unless: /permission denied|not allowed|vmnetd/,
        subject: HOST_PORT,
        likely: true,
        retryable: isRandomPort,
      },
    ],
  },
  'mount-invalid': {
    title: 'An extra mount cannot be made',
    about:
      'A `hostPath` is missing, not shared or of the wrong type, or a `containerPath` is one that kind mounts itself: `/run`, `/tmp` or `/var`.',
    fix: "Correct the entry in `extraMounts`: the `hostPath` must exist on the engine's machine, and the `containerPath` must be free.",
    retryable: false,
    signals: [
      {
        phrases: ['/lib/modules'],
        ...FROM_ENGINE,
        with: /(?:statfs |source path ')\/lib\/modules'?: /,
        unless: /no space left/,
        says: "the engine's machine has no /lib/modules, which kind mounts into every node",
        fix: "Create the folder on the engine's machine: `sudo mkdir -p /lib/modules`. It may stay empty.",
      },
      {
        phrases: ['Duplicate mount point', 'duplicate mount destination'],
        from: ['kind'],
        subject: /point: (\/[^ ]{0,300}?)\.?$|(\/[^ :]{0,300}): duplicate/,
        says: 'the node would have two mounts at {}',
      },
      {
        phrases: [
          'unable to resolve absolute path for hostPath',
          'Mounts denied',
          'is not shared from',
          'not a shared mount',
          'not a shared or slave mount',
          'bind source path does not exist',
          'error while creating mount source path',
          'invalid volume specification',
          'invalid mount config',
          'trying to mount a directory onto a file',
          'mount path must be absolute',
          'invalid container path',
          'empty section between colons',
          'daemon: invalid mode: ',
          'Error: invalid option type',
          'host directory cannot be empty',
          'invalid characters for a local volume name',
          'user declined directory sharing',
          'Drive has not been shared',
        ],
        from: ['kind'],
        // Rootless Podman warns so of `/` at every call.
        unless: /no space left|could cause issues/,
        subject: /(?:hostPath: "|path '?|exist: |mounting ")(\/[^ "':]{1,300})/,
      },
      {
        phrases: ['Error: statfs '],
        from: ['kind'],
        with: /no such file or directory/,
        subject: /statfs ([^:]{1,300}):/,
        says: 'the host has no {}',
      },
      {
        // runc names the source, which is a path only for a bind mount. The engine's own lie in its data folder.
        phrases: ['error mounting "/'],
        ...FROM_ENGINE,
        unless:
          /mounting "[^"]{0,200}\/(?:docker|containers|containerd)\/|mounting "\/(?:sys|proc|dev)\b|no space left/,
        subject: /mounting "([^"]{1,300})"/,
        likely: true,
      },
    ],
  },
  'name-too-long': {
    title: 'The cluster name is too long',
    about:
      "A node's name is the cluster's with `-control-plane` and perhaps a number added, and may have 63 characters.",
    fix: 'Shorten `cluster_name` to 49 characters or fewer; with several control planes, to 40.',
    plainFix: "Shorten the cluster's name to 49 characters or fewer; with several control planes, to 40.",
    retryable: false,
    signals: [
      { phrases: ['sethostname: invalid argument'], says: "the kernel refused the node's name as a host name" },
      {
        phrases: ['404 Not Found', '" not found', 'must be no more than 63'],
        from: ['kind', 'kubelet'],
        with: /[Nn]odes?(?:\/| ")[a-z0-9.-]{64}/,
        subject: /[Nn]odes?(?:\/| ")([a-z0-9.-]{64,253})/,
        says: 'the node {} cannot register, as its name has more than 63 characters',
      },
      {
        phrases: ['must be no more than 63'],
        from: ['kind', 'kubelet'],
        with: /Invalid value: "[a-z0-9.-]{30,240}-(?:control-plane|worker)\d{0,3}"/,
        subject: /Invalid value: "([a-z0-9.-]{64,253})"/,
        says: 'the node name {} has more than 63 characters',
      },
      {
        phrases: ['is probably too long'],
        holds: ({ run }) => run.failed && run.stage !== 'pull' && run.stage !== 'network',
        likely: true,
      },
    ],
  },
  'kubeconfig-unwritable': {
    title: 'The kubeconfig cannot be written',
    about: 'The cluster came up, but kind could not lock or write the file for its credentials.',
    fix: 'Point `kubeconfig` to a file in a folder that the job may write to.',
    plainFix: 'Point `KUBECONFIG` or `--kubeconfig` to a file in a folder that you may write to.',
    retryable: false,
    signals: [
      {
        phrases: ['failed to lock config file'],
        with: /file exists/i,
        unless: /delete cluster|update kubeconfig/,
        subject: /open (.{1,300}?\.lock)/,
        says: 'another process holds {}, or left it behind',
        fix: 'Delete the lock file if nothing uses it, or give each job its own `kubeconfig`.',
        plainFix: 'Delete the lock file if nothing uses it, or give each job its own `KUBECONFIG`.',
        retryable: true,
      },
      {
        phrases: [
          'failed to lock config file',
          'failed to write KUBECONFIG',
          'failed to create directory for KUBECONFIG',
          'failed to get kubeconfig to merge',
          'failed to create kubeconfig output directory',
        ],
        unless: /delete cluster|update kubeconfig/,
        subject: /(?:open|mkdir) ([^:]{1,300}):/,
      },
      {
        // Before 0.6, kind wrote a file of its own for each cluster.
        phrases: ['failed to get kubeconfig from node'],
        with: /from node: (?:open|mkdir) /,
        subject: /(?:open|mkdir) ([^:]{1,300}):/,
      },
    ],
  },
  'cluster-exists': {
    title: 'A cluster of this name exists already',
    about: "The engine has nodes with this cluster's name, from an earlier step or another job.",
    fix: 'Choose another `cluster_name`, or remove the old cluster first with `kind delete cluster --name <name>`.',
    plainFix: 'Choose another `--name`, or remove the old cluster first with `kind delete cluster --name <name>`.',
    retryable: false,
    signals: [
      {
        phrases: [
          'already exist for a cluster with the name',
          'a cluster with the name',
          'is already in use by',
          'is already used by ID',
          'volume already exists',
        ],
        from: ['kind'],
        // A job starts other containers too, such as a registry.
        with: /already exist for|cluster with the name.{1,300}already exists|-(?:control-plane|worker|external-load-balancer)\d{0,3}(?:"| already exists)/,
        // A second try only trips over the nodes that the first one left.
        during: (run) => run.failedCreations < 2,
        subject: /name "\/?([^"]{1,253})"/,
        says: 'the name {} is taken by containers that exist already',
      },
    ],
  },
} satisfies Record<string, Cause>
