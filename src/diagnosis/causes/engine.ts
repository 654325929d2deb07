import type { KindRun } from '../kind-run.ts'
import type { Cause } from './cause.ts'
import { FROM_ENGINE, ON_FIRST_CONTACT } from './when.ts'

const IS_PODMAN = {
  likely: true,
  says: 'the docker command is Podman, which does not take all that kind passes to Docker',
  fix: 'Use a current kind and Podman, and set `provider: podman`.',
  plainFix: 'Upgrade kind and Podman, and set `KIND_EXPERIMENTAL_PROVIDER=podman`.',
} as const

const ranPodman = (run: KindRun): boolean => run.error?.text.includes('command "podman ') ?? false

export const ENGINE_CAUSES = {
  'engine-too-old': {
    title: 'The container engine is too old',
    about:
      'The engine is older than kind or its own client needs. kind 0.20 and later need Docker 20.10 or Podman 3.0 at least.',
    fix: 'Upgrade Docker or Podman on the runner, the client as well as the daemon.',
    retryable: false,
    signals: [
      {
        phrases: ['unknown flag: --'],
        from: ['kind'],
        during: (run) => run.startingNodes && ranPodman(run),
        subject: /unknown flag: (--[\w-]{1,60})/,
        says: 'this Podman is too old to know the flag {}, which kind passes',
        fix: 'Upgrade Podman.',
      },
      {
        phrases: ['unknown flag: --cgroupns'],
        from: ['kind'],
        says: "the engine's client is older than Docker 20.10, so it lacks the --cgroupns flag that kind passes",
      },
      { phrases: ['is too old'], with: /podman version/, from: ['kind'], fix: 'Upgrade Podman.' },
      {
        phrases: [
          'is too new. Maximum supported API',
          'but the Docker daemon API version is',
          'is not supported by this client: the minimum',
          'client is newer than server',
          'server API version is too old',
        ],
        ...FROM_ENGINE,
        says: "the engine's daemon is older than its client needs",
        fix: 'Upgrade the daemon, or the VM or service container that runs it. If `DOCKER_API_VERSION` is set, unset it.',
      },
      {
        phrases: ['crun: unknown version specified', 'error: unknown version specified'],
        ...FROM_ENGINE,
        says: 'the crun on the host is older than this Podman needs',
        fix: 'Upgrade crun to 1.14.3 or later.',
      },
      {
        // From Linux 6.6 a symbolic link has no mode to change. Only crun quotes a path with backticks.
        phrases: ['Operation not supported'],
        ...FROM_ENGINE,
        with: /chmod `[^`]{1,300}`: /,
        says: "the engine's crun is too old for the host's kernel, which no longer lets it change the mode of a link",
        fix: 'Upgrade crun to 1.9.1 or later.',
      },
      {
        // A privileged container gets every capability and namespace that the engine knows.
        phrases: [
          'unknown capability',
          'unknown cap: ',
          'namespace {"time" ""} does not exist',
          'invalid seccomp action',
        ],
        ...FROM_ENGINE,
        with: /OCI|runc|crun|invalid CapAdd/,
        unless: /ignoring|level=warn|WARN/,
        likely: true,
        says: 'the runc or crun on the host is older than the engine, which asks it for something that it does not know',
        fix: 'Upgrade runc or crun, whichever the engine uses, together with the engine.',
      },
      {
        phrases: ['outdated conmon version', 'conmon version must be at least', 'please update to v2'],
        ...FROM_ENGINE,
        with: /conmon/,
        says: 'the conmon on the host is older than this Podman needs',
        fix: 'Upgrade conmon together with Podman.',
      },
    ],
  },
  'kind-too-old-for-engine': {
    title: 'kind or the Docker client is too old for the engine',
    about:
      'The engine is the newer side. Its daemon no longer serves so old a client, or it answers in a form that this kind release cannot read.',
    fix: 'Use a current kind release: remove `version`, or raise it.',
    plainFix: 'Upgrade kind.',
    retryable: false,
    signals: [
      {
        phrases: ['is too old. Minimum supported API'],
        from: ['kind'],
        subject: /client version ([\d.]{1,8})/,
        says: 'the Docker client speaks API version {}, which is too old for the daemon',
        fix: "Upgrade the `docker` command that the job runs, often the one in the job's container image. If `DOCKER_API_VERSION` is set, unset it.",
      },
      {
        phrases: ['Ignoring custom format, because both'],
        ...FROM_ENGINE,
        with: /invalid output when listing nodes/,
        says: 'this kind release lists nodes with both --format and --quiet, which newer Docker clients do not allow',
      },
      {
        // kind reads the engine's answers with Go templates, which break when a field changes its type.
        phrases: ['cannot index slice/array with type string'],
        ...FROM_ENGINE,
        says: 'the engine lists labels in a newer form than this kind release reads',
        fix: 'Use a current kind release. Podman 6 needs kind v0.33.0 or later.',
      },
      {
        phrases: ['invalid network details: json', 'failed to decode networks list'],
        from: ['kind'],
        with: /cannot unmarshal/,
        likely: true,
      },
      {
        phrases: ['network details should ', 'network port not an integer'],
        from: ['kind'],
        holds: ({ nodes }) => !nodes.any('stopped'),
        likely: true,
        says: "the nodes started, but this kind release cannot read the API server's port from the engine's answer",
      },
    ],
  },
  'registry-credentials-broken': {
    title: "The engine's registry login is broken",
    about:
      'The engine looks up its saved login before every pull, even of a public image. That fails when the credential helper is missing or locked, or the login has expired.',
    fix: 'Remove `credsStore` and `credHelpers` from `~/.docker/config.json`, or install the helper that they name. Setting `DOCKER_CONFIG` to an empty folder pulls without a login.',
    retryable: false,
    signals: [
      {
        phrases: ['docker-credential-'],
        ...FROM_ENGINE,
        with: /executable file not found|not installed or not available|exec format error|no such file/,
        subject: /(docker-credential-[\w.-]{1,60})/,
        says: 'the credential helper {} cannot be run',
      },
      { phrases: ['error getting credentials', 'error listing credentials'], ...FROM_ENGINE },
      {
        phrases: ['getting username and password', 'reading JSON file'],
        ...FROM_ENGINE,
        with: /auth\.json|config\.json/,
        fix: 'Repair or delete the file named, which holds the saved logins, and log in again.',
      },
      {
        phrases: ['incorrect username or password', 'access token is expired', 'authorization token has expired'],
        ...FROM_ENGINE,
        unless: /ImagePull|rpc error/,
        says: 'the registry refuses the login that the engine has saved for it',
        fix: 'Log in again before this step (`docker login`), or run `docker logout` to pull a public image without a login.',
      },
    ],
  },
  'runtime-unavailable': {
    title: 'There is no working container engine',
    about:
      'Docker or Podman is not installed, not running, closed to the user of the job, or missing a part that it needs.',
    fix: "Use a Linux runner with Docker or Podman running, and let the job's user reach its socket (the `docker` group, or `DOCKER_HOST`). `docker info` must work.",
    retryable: false,
    signals: [
      {
        phrases: [
          'Cannot connect to the Docker daemon',
          'failed to connect to the docker API',
          'Cannot connect to Podman',
          'Cannot connect to the Podman',
          'unable to connect to Podman',
          'error during connect',
          'Docker Desktop is manually paused',
          'Docker Desktop is unable to start',
          'could not be found in this WSL',
          'cannot access containerd socket',
          'rootless containerd not running',
          'Is the docker daemon running',
          'Bad response from Docker engine',
          'failed to detect any supported node provider',
        ],
        from: ['kind'],
        unless: /container factory/,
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
        phrases: ['fork/exec /', 'command not found', 'cannot run executable found relative'],
        ...FROM_ENGINE,
        with: /fork\/exec \/[^ ]{0,200}\/(?:docker|podman|nerdctl): |\b(?:docker|podman): command not found|exec: "(?:docker|podman)"/,
        unless: /resource temporarily|allocate memory|too many open|list too long/,
      },
      {
        phrases: [
          'unable to resolve docker endpoint',
          'unable to parse docker host',
          'Failed to initialize: protocol not',
        ],
        ...FROM_ENGINE,
        fix: 'Point the client to an engine that exists: correct or unset `DOCKER_HOST` and `DOCKER_CONTEXT`, or run `docker context use default`.',
      },
      {
        phrases: ['does not exist', 'context not found', 'is not found on the file system'],
        ...ON_FIRST_CONTACT,
        with: /context/,
        says: 'the Docker context that is chosen does not exist',
        fix: 'Run `docker context use default`, and unset `DOCKER_CONTEXT`.',
      },
      {
        phrases: [
          'HTTP request to an HTTPS server',
          'x509: certificate',
          'tls: bad certificate',
          'certificate required',
        ],
        ...ON_FIRST_CONTACT,
        fix: 'Make `DOCKER_TLS_VERIFY` and `DOCKER_CERT_PATH` agree with the daemon, which serves TLS on port 2376 and none on 2375.',
      },
      {
        phrases: ['failed to start shim', 'unable to retrieve OCI runtime error'],
        ...FROM_ENGINE,
        with: /executable file not found|fork\/exec .{1,200}no such file|unsupported protocol|unsupported shim version/,
        fix: 'Install the runtime named, or correct `default-runtime` in `daemon.json`. After an upgrade, run `sudo systemctl restart containerd docker`.',
      },
      {
        phrases: ['container-init binary not found', 'exec: "docker-init"', 'could not find "catatonit"'],
        ...FROM_ENGINE,
        fix: 'Install the init program that the error names: `docker-init` comes with Docker, and `catatonit` is a package.',
      },
      {
        phrases: ['containerd.sock'],
        ...FROM_ENGINE,
        with: /Error response from daemon.{0,400}(?:connection refused|no such file|timeout)/,
        says: 'Docker cannot reach the containerd that runs its containers',
        fix: 'Restart both on the host: `sudo systemctl restart containerd docker`.',
      },
      {
        phrases: ['policy.json'],
        ...FROM_ENGINE,
        with: /no policy\.json file|no such file|invalid policy/,
        says: 'Podman has no usable policy.json, and pulls no image without one',
        fix: 'Install the package that brings `/etc/containers/policy.json` (`containers-common`, or `golang-github-containers-common` on Debian and Ubuntu), or create the Podman machine anew.',
      },
      {
        phrases: [
          'default OCI runtime',
          'requested OCI runtime',
          'unknown or invalid runtime name',
          'could not find a working conmon',
          'binary not installed',
        ],
        ...FROM_ENGINE,
        with: /not found|not available|invalid runtime|conmon|runtime "/,
        fix: "Install the program named, which the engine needs to start containers, or correct the runtime in the engine's settings.",
      },
      {
        phrases: [
          'database configuration mismatch',
          'boot ID differs from cached boot ID',
          'exceeded num_locks',
          'invalid internal status, try resetting',
        ],
        ...FROM_ENGINE,
        fix: "Podman's own state is out of order. Do what its message says, or run `podman system reset`, which deletes all its containers and images.",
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
      {
        phrases: [
          'failed to connect',
          'connection refused',
          'connection reset',
          'connect failed',
          'no such host',
          'i/o timeout',
          'handshake failed',
          'is stopped, run',
          'is not running',
          'no such file or directory',
          'permission denied',
        ],
        ...ON_FIRST_CONTACT,
        unless: /WARN|level=warn|newuidmap/,
        likely: true,
      },
      {
        // Podman's `ps` refuses a mix of flags that Docker's takes.
        phrases: ['error with flags passed'],
        ...ON_FIRST_CONTACT,
        ...IS_PODMAN,
      },
      {
        // The notice comes with every call, so it counts only when kind's first ones fail for no reason that is known.
        phrases: ['Emulate Docker CLI using podman'],
        from: ['kind'],
        holds: ({ run }) => /failed to list (?:clusters|nodes)|could not list clusters/.test(run.error?.message ?? ''),
        ...IS_PODMAN,
      },
      {
        // The first is the usage text of Debian's old `docker` package, a system tray.
        phrases: ['Copyright 2003, Ben Jansens', 'is not a docker command'],
        ...FROM_ENGINE,
        unless: /'(?!(?:ps|info|inspect|network|pull|run)')[\w-]{1,30}' is not/,
        likely: true,
        says: "the docker command on PATH is another program than Docker's client",
        fix: 'Install Docker, and check with `command -v docker` that no other program of that name comes first on PATH.',
      },
    ],
  },
} satisfies Record<string, Cause>
