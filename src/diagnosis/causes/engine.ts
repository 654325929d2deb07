import type { Cause, Situation } from './cause.ts'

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

export const ENGINE_CAUSES = {
  'runtime-unavailable': {
    title: 'No container engine answers',
    about: 'Docker or Podman is not installed, not running, broken, or closed to the user of the job.',
    fix: "Use a Linux runner with Docker or Podman running, and let the job's user reach its socket (the `docker` group, or `DOCKER_HOST`). `docker info` must work.",
    retryable: false,
    signals: [
      {
        phrases: [
          'Cannot connect to the Docker daemon',
          'failed to connect to the docker API',
          'Cannot connect to Podman',
          'unable to connect to Podman',
          'error during connect',
          'Docker Desktop is manually paused',
          'Docker Desktop is unable to start',
          'could not be found in this WSL',
          'cannot access containerd socket',
          'rootless containerd not running',
        ],
        from: ['kind'],
        // Inside a node, kubeadm and the kubelet look for a Docker that is not meant to be there.
        during: (run, line) => !line.level && !line.message.includes('[WARNING') && run.stage !== 'ready',
      },
      {
        // Docker Desktop's socket answers in this way while the engine in its VM is down.
        phrases: ['for API route and version', 'docker.raw.sock'],
        from: ['kind'],
        with: /Internal Server Error|Bad Gateway|Service Unavailable|connect: /,
        likely: true,
      },
      {
        phrases: ['permission denied while trying to connect'],
        from: ['kind'],
        fix: "Add the job's user to the group that owns the engine's socket, usually `docker`, and restart the runner.",
      },
      {
        phrases: ['executable file not found'],
        from: ['kind'],
        with: /exec: "(?:docker|podman|nerdctl|finch)"/,
        unless: /WARNING|CgroupDriver/,
        during: (_, line) => !line.level,
      },
      {
        phrases: ['docker-proxy'],
        from: ['kind'],
        with: /fork\/exec|executable file not found/,
        fix: 'Install Docker again: its `docker-proxy` program is missing or is for another CPU.',
      },
      {
        phrases: ['no matching manifest for windows', 'operating system "linux" cannot be used'],
        from: ['kind'],
        says: 'the engine runs Windows containers, and nodes are Linux containers',
      },
      {
        phrases: ['failed to get docker info', 'failed to get podman info', 'failed to get nerdctl info'],
        from: ['kind'],
        likely: true,
      },
    ],
  },
  'engine-too-old': {
    title: 'The container engine is too old',
    about: 'kind 0.20 and later need Docker 20.10 or Podman 3.0 at least.',
    fix: 'Upgrade Docker or Podman on the runner, the client as well as the daemon.',
    retryable: false,
    signals: [
      { phrases: ['unknown flag: --cgroupns'], from: ['kind'] },
      { phrases: ['is too old'], with: /podman version|client version/, from: ['kind'] },
    ],
  },
  'port-in-use': {
    title: 'A host port is already in use',
    about:
      "Something else listens on a port that a node publishes. When it is the API server's random port, the action tries again.",
    fix: 'Stop what listens on the port (`sudo ss -ltnp` names it), or change `hostPort` or `apiServerPort` in the config.',
    retryable: false,
    signals: [
      {
        phrases: ['address already in use', 'port is already allocated', 'Only one usage of each socket address'],
        from: ['kind'],
        with: /bind|listen|port/i,
        during: (run) => run.startingNodes,
        subject:
          /:(\d{1,5})(?:: bind| failed|:[\d.]{7,15}:\d{1,5}\/|(?:\/[a-z]{3,4})?: address)|port (\d{1,5})(?![\d.])/,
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
        ],
        from: ['kind'],
        unless: /no space left/,
        subject: /(?:hostPath: "|path '?|exist: |mounting ")(\/[^ "':]{1,300})/,
      },
      {
        phrases: ['Error: statfs '],
        from: ['kind'],
        with: /no such file or directory/,
        subject: /statfs ([^:]{1,300}):/,
        says: 'the host has no {}',
      },
    ],
  },
  'name-too-long': {
    title: 'The cluster name is too long',
    about:
      "A node's name is the cluster's with `-control-plane` and perhaps a number added, and may have 63 characters.",
    fix: 'Shorten `cluster_name` to 49 characters or fewer; with several control planes, to 40.',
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
    retryable: false,
    signals: [
      {
        phrases: ['failed to lock config file'],
        with: /file exists/i,
        unless: /delete cluster|update kubeconfig/,
        subject: /open (.{1,300}?\.lock)/,
        says: 'another process holds {}, or left it behind',
        fix: 'Delete the lock file if nothing uses it, or give each job its own `kubeconfig`.',
        retryable: true,
      },
      {
        phrases: [
          'failed to lock config file',
          'failed to write KUBECONFIG',
          'failed to create directory for KUBECONFIG',
          'failed to get kubeconfig to merge',
        ],
        unless: /delete cluster|update kubeconfig/,
        subject: /(?:open|mkdir) ([^:]{1,300}):/,
      },
    ],
  },
  'cluster-exists': {
    title: 'A cluster of this name exists already',
    about: "The engine has nodes with this cluster's name, from an earlier step or another job.",
    fix: 'Choose another `cluster_name`, or remove the old cluster first with `kind delete cluster --name <name>`.',
    retryable: false,
    signals: [
      {
        phrases: [
          'already exist for a cluster with the name',
          'a cluster with the name',
          'is already in use by',
          'is already used by ID',
        ],
        from: ['kind'],
        // A job starts other containers too, such as a registry.
        with: /already exist|-(?:control-plane|worker|external-load-balancer)\d{0,3}"/,
        // A second try only trips over the nodes that the first one left.
        during: (run) => run.failedCreations < 2,
        subject: /name "\/?([^"]{1,253})"/,
        says: 'the name {} is taken by containers that exist already',
      },
    ],
  },
} satisfies Record<string, Cause>
