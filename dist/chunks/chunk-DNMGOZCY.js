import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/diagnosis/causes/action.ts
var ACTION_CAUSES = {
  "input-invalid": {
    title: "An input is not valid",
    about: "An input has a value that the action does not accept, or two inputs contradict each other.",
    fix: "Correct the inputs named, in the step's `with:` block.",
    retryable: false
  },
  "platform-unsupported": {
    title: "This runner cannot run a kind cluster",
    about: "A cluster needs Linux on amd64 or arm64. On macOS and Windows the action can only install the tools.",
    fix: "Use a Linux runner such as `ubuntu-latest`, or set `install_only: true`.",
    retryable: false
  },
  "download-failed": {
    title: "A download failed",
    about: "A tool, its checksum or the notes of a release could not be fetched, even after retries.",
    fix: "Check that the version exists and that the runner can reach the URL. `kind_download_url` and `kubectl_download_url` can point to a mirror.",
    retryable: false
  },
  "checksum-mismatch": {
    title: "A download has the wrong checksum",
    about: "The file is not the one that was published, so it was neither cached nor run.",
    fix: "Check `kind_sha256` and `kubectl_sha256` against the version and CPU, and that no mirror or proxy answers with another file.",
    retryable: false
  },
  "engine-unresponsive": {
    title: "The container engine stopped answering",
    about: "A Docker or Podman command did not finish within its deadline.",
    fix: "Look at the engine's own log (`journalctl -u docker`) and at the load on the runner, and restart the engine.",
    retryable: true
  },
  "api-unreachable": {
    title: "The job cannot reach the API server",
    about: "The cluster runs, but its address leads nowhere from the job. That happens when the job and the engine do not share a network.",
    fix: "Run the job on the same machine as the engine, or set `networking.apiServerAddress` to an address of that machine which the job can reach.",
    retryable: false
  },
  "registry-failed": {
    title: "The local registry did not start",
    about: "The registry container could not be started, or not be joined to the cluster.",
    fix: "Check `registry_image`, and that `registry_name` and `registry_port` are free.",
    retryable: false
  },
  "image-load-failed": {
    title: "An image could not be loaded",
    about: "An entry of `load_images` or `kind-setup load` could not be found, pulled or imported into a node.",
    fix: "Build or pull the image before this step, for the nodes' architecture, and check its name or path.",
    retryable: false
  },
  "cloud-provider-failed": {
    title: "cloud-provider-kind did not start",
    about: "The process that serves LoadBalancer services exited.",
    fix: "Read its log in the artifact, or turn `cloud_provider` off.",
    retryable: false
  },
  cancelled: {
    title: "The step was cancelled",
    about: "The run was cancelled, or a `timeout-minutes` ran out, before the cluster was ready.",
    fix: "If nobody cancelled the run, raise `timeout-minutes` on the step or the job.",
    retryable: false,
    signals: [
      {
        phrases: ["kind-setup: attempt ended: cancelled"],
        likely: true,
        says: "the step was stopped before the cluster was ready"
      }
    ]
  }
};

// src/diagnosis/causes/ports.ts
var HOST_PORT = /(?:port (?:for )?(?:TCP |UDP )?|[Bb]ind for |listen (?:tcp|udp)[46]? )(?:[\d.]{7,15}|\[?[\da-f:]{2,39}?\]?)?:([1-9]\d{0,4})(?![\d.\]a-f])|:([1-9]\d{0,4})(?:: bind| failed|(?:\/[a-z]{3,4})?: address)|port ([1-9]\d{0,4})(?![\d.])/;
function isPublishedTwice(command, port) {
  const published = [...command.matchAll(/--publish=([^ ]{0,45}):(\d{1,5}):\d{1,5}\/(\w{3,4})/g)].filter(([, , hostPort]) => hostPort === port).map(([, address = "", , protocol]) => ({ address, protocol }));
  return published.some(
    (one, index) => published.slice(index + 1).some(({ address, protocol }) => {
      const addresses = [address, one.address];
      const covered = addresses.includes("0.0.0.0") && !addresses.join().includes(":");
      return protocol === one.protocol && (address === one.address || covered);
    })
  );
}

// src/diagnosis/causes/when.ts
var FROM_ENGINE = {
  from: ["kind"],
  during: (run) => run.startingNodes
};
var ON_FIRST_CONTACT = {
  from: ["kind"],
  during: (run) => /failed to list (?:clusters|nodes)|(?:error listing|could not list) (?:nodes|clusters)/.test(
    run.error?.message ?? ""
  )
};

// src/diagnosis/causes/cgroups.ts
var NO_POD_CGROUP = ["top level QOS containers", "has some missing paths", "has some missing controllers"];
var ROOTLESS_CGROUP_FIX = "Boot the host with cgroup v2 (the kernel option `systemd.unified_cgroup_hierarchy=1`), or run the engine as root.";
var LOW_PORT_FIX = "Use a `hostPort` of 1024 or more, or lower `net.ipv4.ip_unprivileged_port_start` on the host.";
var neverRegistered = ({ nodes }, line) => !nodes.hasRegistered(line.node);
var CGROUP_CAUSES = {
  "cgroup-v1-unsupported": {
    title: "The host has cgroup v1, and cgroup v2 is needed",
    about: "From Kubernetes 1.35, the kubelet refuses to start on a host with cgroup v1. So does Podman 6.",
    fix: "Use a runner with cgroup v2, or set `kubernetes_version` to 1.34 or lower.",
    retryable: false,
    signals: [
      {
        phrases: ["configured to not run on a host using cgroup v1"],
        hopelessAfter: 1,
        says: "the host uses cgroup v1, on which it refuses to run"
      },
      { phrases: ["cgroups v1 support is deprecated"], from: ["kind"], with: /\[ERROR / },
      {
        phrases: ["Cgroups v1 not supported"],
        ...FROM_ENGINE,
        says: "this Podman does not run on cgroup v1",
        fix: "Use a runner with cgroup v2, or Podman 5."
      }
    ]
  },
  "rootless-misconfigured": {
    title: "The rootless engine is not set up for kind",
    about: "Without root, kind needs cgroup v2, the cpu, memory and pids controllers delegated to the user, and host ports of 1024 or more.",
    fix: "Put `Delegate=yes` in a drop-in for `user@.service` and check that cpu, memory and pids are all delegated (https://kind.sigs.k8s.io/docs/user/rootless/), or run the engine as root.",
    retryable: false,
    signals: [
      {
        phrases: ["requires cgroup v2", "UserNS: cgroup v2 needs to be enabled"],
        with: /provider requires|UserNS/,
        hopelessAfter: 1,
        says: "a rootless engine needs cgroup v2, and the host uses v1",
        fix: ROOTLESS_CGROUP_FIX
      },
      {
        phrases: ["does not work properly in rootless mode"],
        from: ["kind"],
        fix: "Use kind 0.11 or later, or run Podman as root."
      },
      { phrases: ["rootless provider requires", "controller needs to be delegated"], hopelessAfter: 1 },
      {
        phrases: ["Interactive authentication required", "cannot open sd-bus", "sd-bus call: "],
        ...FROM_ENGINE,
        with: /OCI|crun|runc/,
        unless: /sd-bus call: (?!Permission|Access|Interactive|Transport)/,
        says: "the engine's user has no systemd session in which to make cgroups",
        fix: "Run `sudo loginctl enable-linger <user>`, install `dbus-user-session`, and set `XDG_RUNTIME_DIR` to `/run/user/<uid>` for the job."
      },
      {
        phrases: [
          "user namespaces are not enabled",
          "cannot clone: ",
          "cannot set up namespace using",
          "finding newuidmap",
          'exec: "newuidmap"'
        ],
        ...FROM_ENGINE,
        unless: /temporarily|allocate memory/,
        fix: "Install `newuidmap` (the `uidmap` package) and allow user namespaces on the host. If the engine runs in a container, that must be privileged."
      },
      {
        phrases: ["could not find pasta", "could not find slirp4netns"],
        ...FROM_ENGINE,
        fix: "Install the program named, which gives rootless containers their network. pasta is in the `passt` package."
      },
      {
        phrases: ["bind: permission denied"],
        ...FROM_ENGINE,
        with: /rootless/i,
        subject: HOST_PORT,
        says: "a rootless engine may not publish port {}",
        fix: LOW_PORT_FIX
      },
      {
        phrases: ["cannot expose privileged port"],
        subject: /privileged port (\d{1,5})/,
        says: "a rootless engine may not publish port {}",
        fix: LOW_PORT_FIX
      },
      {
        phrases: ["Failed to bind port", "Couldn't listen on requested"],
        from: ["kind"],
        with: /Permission denied/,
        during: (run) => run.startingNodes,
        subject: /port (\d{1,5})/,
        says: "a rootless engine may not publish port {}",
        fix: LOW_PORT_FIX
      },
      {
        phrases: ["insufficient UIDs or GIDs available", "no subuid ranges found"],
        from: ["kind"],
        during: (run) => run.startingNodes,
        fix: "Give the user 65536 ids in `/etc/subuid` and `/etc/subgid`, then run `podman system migrate`."
      },
      {
        phrases: ["mount: /sys: permission denied"],
        from: ["serial"],
        clearedBy: ["UserNS: ignoring mount fail", "making mounts shared"]
      },
      {
        phrases: ["KubeletInUserNamespace"],
        from: ["kubelet"],
        dying: true,
        with: /Hint|running in UserNS/,
        likely: true
      }
    ]
  },
  "cgroup-misconfigured": {
    title: "The host's cgroups do not suit the node",
    about: "systemd and the kubelet in a node need cgroups of their own. Hosts without systemd, such as Alpine and the VMs built on it, and old kernels often cannot give them.",
    fix: "Run on a host that boots with systemd and cgroup v2, or update the VM that runs the engine. Use a current kind release with one of its own images.",
    retryable: false,
    signals: [
      {
        phrases: [
          'error mounting "cgroup"',
          'mounting \\"cgroup\\"',
          "does not support cgroup namespaces",
          "cgroup namespaces aren't enabled",
          "cgroup mountpoint does not exist",
          "unable to apply cgroup configuration",
          "applying cgroup configuration for process",
          "setting cgroup config for procHooks",
          "cannot enter cgroupv2",
          "cannot find cgroup mount destination",
          "cgroups in hybrid mode not supported"
        ],
        from: ["kind"],
        // A busy systemd is late with any container's cgroup.
        unless: /no space left|rpc error|time(?:d |)out|deadline|disconnected|connection (?:closed|reset)/i
      },
      {
        phrases: ["the requested cgroup controller", "is not available under /sys/fs/cgroup"],
        from: ["kind"],
        unless: /rpc error/,
        likely: true,
        fix: "For a rootless engine, delegate that controller to its user (https://kind.sigs.k8s.io/docs/user/rootless/). Otherwise enable it in the host's kernel options, or in the container that runs the engine."
      },
      {
        phrases: ["error adding pid", "/sys/fs/cgroup", "cgroup.subtree_control", "enable controllers `"],
        ...FROM_ENGINE,
        with: /OCI |crun|runc|unable to start container process/,
        unless: /no space left|exec failed|time(?:d |)out|deadline|too many open|allocate memory|temporarily/i
      },
      { phrases: ["missing required cgroups"], from: ["kind"], with: /\[ERROR / },
      {
        phrases: ["expected cgroupsPath to be of format"],
        says: "the kubelet and containerd use different cgroup drivers",
        fix: "Use a node image from the notes of your kind release, and remove `cgroupDriver` and `SystemdCgroup` from the patches.",
        likely: true
      },
      {
        phrases: ["invalid configuration: cgroup"],
        from: ["kubelet"],
        with: /doesn't exist|does not exist|missing/,
        hopelessAfter: 4
      },
      {
        phrases: [
          "Cgroup subsystem not mounted",
          "failed to get cgroup subsystems",
          "failed to find cgroup mounts",
          "mountpoint for cpu not found",
          "mountpoint for memory not found",
          "cgroup mountpoint does not exist",
          "misconfiguration: kubelet cgroup driver"
        ],
        dying: true,
        hopelessAfter: 1
      },
      // A healthy kubelet may die of these once or twice, while systemd is still making its slices.
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, times: 4, hopelessAfter: 4 },
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, likely: true },
      {
        phrases: [
          "Failed to mount cgroup at",
          "init.scope control group",
          "Cannot determine cgroup we are running in",
          "Failed to create root cgroup hierarchy",
          "Detected cgroup v1 hierarchy at"
        ],
        from: ["serial"],
        unless: /Too many open|No space left|allocate memory|ignoring/
      },
      {
        // The entrypoint stops at the first command that fails.
        phrases: ["mount: /sys/fs/cgroup", "cannot create directory '/sys/fs/cgroup"],
        from: ["serial"],
        unless: /umount|No space left/,
        clearedBy: [
          "starting init",
          "setting iptables to detected mode",
          "running in system mode",
          "Multi-User System"
        ],
        holds: neverRegistered,
        likely: true
      },
      {
        phrases: ["compat systemd cgroup"],
        with: /No such file or directory/,
        from: ["system", "serial"],
        holds: neverRegistered,
        likely: true
      },
      {
        phrases: ["Failed to migrate controller cgroups"],
        from: ["system", "serial"],
        unless: /busy/,
        holds: neverRegistered,
        likely: true
      },
      {
        phrases: ["cgroup.procs to be empty", "cgroup.subtree_control"],
        from: ["serial"],
        with: /ERROR|not supported|busy|[Rr]ead-only/,
        likely: true
      },
      {
        phrases: ["unable to apply cgroup configuration", "error setting cgroup config"],
        from: ["kubelet", "containerd"],
        unless: /no space left|busy|timeout|Timeout/,
        times: 2,
        holds: neverRegistered,
        likely: true
      }
    ]
  }
};

// src/model/names.ts
var MAX_HOST_NAME_LENGTH = 63;
var CLUSTER_NAME_RULE = 'lower-case letters, digits, "-" and ".", with a letter or digit first and on both sides of each "."';
function isClusterName(name) {
  return /^[a-z\d][a-z\d.-]*$/.test(name) && !/\.[.-]|-\.|\.$/.test(name);
}
function maxClusterNameLength(nodes) {
  return MAX_HOST_NAME_LENGTH - (hasLoadBalancer(nodes) ? "-external-load-balancer" : "-control-plane").length;
}
function hasLoadBalancer(nodes) {
  return nodes.filter((node) => node.role === "control-plane").length > 1;
}
function nodeName(clusterName, nodes, index) {
  const role = nodes[index]?.role;
  const number = nodes.slice(0, index + 1).filter((node) => node.role === role).length;
  return `${clusterName}-${role}${number > 1 ? number : ""}`;
}
function firstControlPlane(nodes) {
  return nodes.findIndex((node) => node.role === "control-plane");
}
function bootstrapNode({ nodes }) {
  return nodes[firstControlPlane(nodes)]?.name ?? "";
}

// src/diagnosis/lines/line.ts
var CONTROL_PLANE = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];
var NETWORK_PODS = ["kube-proxy", "cni"];
var COMPONENTS = ["containerd", "kubelet", ...CONTROL_PLANE, ...NETWORK_PODS, "coredns", "component"];
var components = new Set(COMPONENTS);
function isComponent(source) {
  return components.has(source);
}

// src/diagnosis/causes/kubernetes-settings.ts
var asError = (_, line) => !line.level && !line.message.includes("WARNING");
var notWarning = (_, line) => line.level !== "W" && line.level !== "I";
var ofComponent = (run, line) => line.source !== "kind" || run.stage === "init" || run.stage === "join";
var GATES = [
  {
    phrases: ["unrecognized feature gate", "unrecognized key: "],
    subject: /unrecognized (?:feature gate|key): ([\w-]{1,100})/,
    with: /feature.gate/i,
    during: notWarning,
    hopelessAfter: 1,
    says: "this Kubernetes version has no feature gate {}",
    fix: "Remove the gate from the config, or correct its spelling. A gate is dropped a few releases after its feature became stable."
  },
  {
    phrases: ["cannot set feature gate"],
    during: notWarning,
    subject: /feature gate ([\w-]{1,100})/,
    hopelessAfter: 1,
    fix: "Remove the gate from the config: this Kubernetes version does not let it be changed."
  },
  {
    phrases: ["depends on features that are disabled"],
    subject: /(\w{1,100}) is enabled/,
    hopelessAfter: 1,
    fix: "Enable the gates that it depends on as well, or turn it off."
  },
  {
    phrases: ["is not a valid feature name"],
    subject: /(\w{1,100}) is not a valid feature/,
    during: asError,
    fix: "Move the gate to the config's top-level `featureGates`: those in a ClusterConfiguration are kubeadm's own."
  }
];
var FLAGS = [
  {
    phrases: ["labels specified with --node-labels"],
    // Until 1.16 this was a warning.
    during: notWarning,
    subject: /--node-labels: \[([^\] ]{1,320})/,
    hopelessAfter: 1,
    says: "it may not give its own node the label {}",
    fix: "Remove the label from the config, and set it once the cluster is up with `kubectl label node`."
  },
  {
    phrases: ["unknown flag: ", "unknown shorthand flag", "flag provided but not defined"],
    dying: true,
    during: ofComponent,
    unless: /--cgroupns/,
    // The usage text tells that the flag was given to a tool, and not to a component.
    clearedBy: ["kind create cluster [flags]", "kubeadm init [flags]", "kubeadm join [api-server-endpoint]"],
    subject: /(?:unknown flag|not defined): -{1,2}([\w.-]{1,100})/,
    hopelessAfter: 1,
    says: "it has no flag --{} in this version",
    fix: "Remove the flag from `extraArgs` or `kubeletExtraArgs`, or correct its spelling. It is written without leading dashes there."
  },
  {
    phrases: [
      "invalid argument",
      "invalid value",
      "invalid boolean value",
      "bad flag syntax",
      "flag needs an argument"
    ],
    dying: true,
    during: ofComponent,
    with: /" for (?:"(?:-\w, )?--|flag -|-)|bad flag syntax|needs an argument/,
    subject: /(?:" for (?:"(?:-\w, )?--|flag -|-)|(?:syntax|argument): -{1,4})([\w.-]{1,100})/,
    hopelessAfter: 1,
    fix: "Correct the flag's value in `extraArgs` or `kubeletExtraArgs`."
  },
  {
    phrases: ["admission-plugins plugin", "unknown admission plugin"],
    dying: true,
    subject: /((?:en|dis)able-admission-plugins)/,
    hopelessAfter: 1,
    fix: "Remove the admission plugin from the list: this Kubernetes version does not have it."
  },
  {
    phrases: [
      "is not a valid mode",
      "unknown api groups",
      "not in the list of known controllers",
      "runtime-config invalid",
      "invalid runtime-config",
      "that has not been registered",
      "failed to verify flags",
      "error verifying flags"
    ],
    dying: true,
    subject: /(authorization-mode|runtime-config|controllers)|unknown api groups ([\w.-]{1,100})|--([a-z][\w-]{1,100})/,
    hopelessAfter: 1
  },
  {
    phrases: [
      "be specified together",
      "mutually exclusive",
      "unknown tls version",
      "Cipher suite ",
      "is too large; for",
      "must be of the same IP family"
    ],
    from: CONTROL_PLANE,
    dying: true,
    subject: /--([a-z][\w-]{1,100})|\b(oidc-[a-z-]{1,40})/,
    hopelessAfter: 1
  }
];
var FILES = [
  {
    phrases: ["no such file or directory", "is a directory"],
    from: [...CONTROL_PLANE, "kubelet"],
    dying: true,
    // What the system, kubeadm or the runtime provides may just be late.
    with: /(?:open|stat|read) (?!\/(?:sys|proc|dev|run|var\/run|var\/lib\/(?:etcd|containerd|docker|containers))\/)\/[^ :]{1,300}: (?:no such file|is a directory)/,
    during: (_, line) => line.source !== "kind",
    subject: /(?:open|stat|read) (\/[^ :]{1,300}): /,
    hopelessAfter: 1,
    says: "it cannot read the file {}, which its settings name",
    fix: "Mount the file into the node with `extraMounts` and, for a control plane component, on into its pod with `extraVolumes`. A `hostPath` that is missing becomes an empty folder."
  },
  {
    phrases: [
      "loading audit policy file",
      "admission control configuration",
      "failed to read plugin config",
      "encryption provider config",
      "authentication configuration",
      "invalid authentication config",
      "authorization configuration",
      "strict decoding error",
      "is registered for version"
    ],
    from: [...CONTROL_PLANE, "kube-proxy"],
    dying: true,
    unless: /timeout|deadline|refused|forbidden|unauthorized|EOF/i,
    hopelessAfter: 1
  }
];
var SETTINGS = [
  {
    // A new cluster fills a thousandth of the default quota, and etcd takes no more writes until its alarm is cleared.
    phrases: ["database space exceeded"],
    hopelessAfter: 2,
    outlived: true,
    fix: "Raise or remove `quota-backend-bytes` in etcd's `extraArgs`."
  },
  {
    phrases: ["invalid Node Allocatable configuration"],
    dying: true,
    hopelessAfter: 1,
    fix: "Lower `systemReserved` or `kubeReserved`: with the eviction thresholds, they must fit into the machine."
  },
  {
    phrases: [
      "failed to validate kubelet",
      "failed to load kubelet config file",
      "invalid configuration: ",
      "failed validate: ",
      "invalid eviction",
      "unsupported eviction signal",
      "unknown policy: "
    ],
    dying: true,
    unless: /cgroup-root|invalid configuration: cgroup|cgroup v1|no configuration has been|unable to read|no server found|context was not found|no such file|input\/output|too many open/,
    subject: /invalid configuration: (\w{1,100}) \(|KubeletConfiguration\.([\w.]{1,100})|Configuration\.(\w{1,100})[\w.]{0,100}: Invalid/,
    hopelessAfter: 1
  },
  {
    // A component that checks its options names the flag in the complaint.
    phrases: ["command failed", "Error: [--", "is a required flag", "must be specified", "must be set"],
    from: CONTROL_PLANE,
    dying: true,
    with: /(?:^|[ "[])--[a-z][\w-]{1,100}[^"]{0,120}(?:must|should|required|invalid|can ?not|only|mutually)/,
    unless: /timeout|deadline|refused|no such file/,
    subject: /--([a-z][\w-]{1,100})/,
    hopelessAfter: 1
  },
  {
    phrases: ["mask size of cluster CIDR", "subnet size too big"],
    from: ["kube-controller-manager"],
    dying: true,
    hopelessAfter: 1,
    fix: "Widen `networking.podSubnet`, or change the controller manager's `node-cidr-mask-size` to fit it."
  }
];
var KUBEADM = [
  {
    phrases: ['taint "node-role.kubernetes.io/control-plane" not found'],
    from: ["kind"],
    likely: true,
    says: "the control plane lacks the taint that kind removes from the only node of a cluster",
    fix: "Remove `taints` from the kubeadm patches: kind makes a single node schedulable by itself."
  },
  {
    phrases: [
      "failed to parse patches",
      "to apply the patch",
      "failed to apply patch",
      "failed to apply JSON 6902 patch",
      "failed to parse JSON 6902 patches",
      "failed to parse type meta",
      "failed to parse yaml to patch"
    ],
    from: ["kind"]
  },
  {
    phrases: [
      ": Invalid value: ",
      ": Required value",
      ": Unsupported value: ",
      "cannot unmarshal",
      "error unmarshaling JSON",
      "error converting YAML to JSON",
      "error found in #",
      "kind and apiVersion is mandatory"
    ],
    from: ["kind"],
    // The API server words its refusal of an object alike, and so do Helm and kubectl in a job's later steps.
    unless: /is invalid: |(?:INSTALLATION|UPGRADE) FAILED|error (?:parsing|validating) |phase wait-control-plane|Error from server|nodeRegistration\.name.{0,300}no more than 63|yaml: unmarshal errors|line \d{1,6}: cannot/,
    during: (run, line) => (run.stage === "init" || run.stage === "join") && asError(run, line),
    subject: /struct field [\w.]{0,200}\.(\w{1,100}) |(\w{1,100})(?:\[\d{1,3}\])?: (?:Invalid|Required|Unsupported) value/
  },
  // kubeadm keeps this status for a config that fails validation.
  {
    phrases: ["exit status 3"],
    from: ["kind"],
    with: /node with kubeadm.{0,60}exit status 3$/,
    likely: true,
    says: "the patched kubeadm config failed its validation"
  }
];
var CONTAINERD_FIX = "Correct `containerdConfigPatches` for the containerd version in this node image.";
var CONTAINERD = [
  {
    phrases: ["cannot be set when"],
    from: ["containerd"],
    with: /config_path/,
    subject: /`([\w.]{1,40})` cannot be set/,
    hopelessAfter: 1,
    says: "the registry setting `{}` cannot be used together with `config_path`, so it runs no pods",
    fix: "Remove the `registry.mirrors` or `registry.configs` patch and use `hosts.toml` files under `/etc/containerd/certs.d`, or the `registry` and `docker_hub_mirror` inputs."
  },
  {
    phrases: [
      "invalid plugin config",
      "invalid cri image config",
      "failed to load TOML",
      "failed to unmarshal TOML",
      "no corresponding runtime configured",
      "invalid disabled plugin URI",
      "invalid plugin key URI"
    ],
    from: ["containerd"],
    hopelessAfter: 1,
    fix: CONTAINERD_FIX
  },
  {
    phrases: ["failed to patch containerd config", "failed to patch contianerd config"],
    from: ["kind"],
    fix: CONTAINERD_FIX
  },
  {
    phrases: ["Job for containerd.service failed"],
    from: ["kind"],
    during: (run) => run.error?.message.includes("after patching config") ?? false,
    likely: true,
    says: "containerd does not start with the patched config",
    fix: CONTAINERD_FIX
  }
];
var REFUSED_SETTINGS = [...GATES, ...FLAGS, ...FILES, ...CONTAINERD, ...SETTINGS, ...KUBEADM];

// src/diagnosis/causes/config.ts
var NAME_FIX = `Choose a cluster name of ${CLUSTER_NAME_RULE}.`;
var TWICE_FIX = "Give each entry of `extraPortMappings` a `hostPort` of its own, which also differs from `apiServerPort`.";
var CONFIG_CAUSES = {
  "config-invalid": {
    title: "The kind config is not valid",
    about: "The config cannot be read, has a field or value that kind does not know, or describes no possible cluster.",
    fix: "Correct the config at the place named. It starts with `kind: Cluster` and `apiVersion: kind.x-k8s.io/v1alpha4`; a newer field needs a newer kind.",
    retryable: false,
    signals: [
      {
        phrases: ["error reading file", "error loading config"],
        from: ["kind"],
        with: /(?:reading file|loading config): (?:open|read) /,
        during: (run) => run.beforeBoot,
        subject: /: (?:open|read) (.{1,300}?): /,
        fix: "Give the path of the config file itself, relative to the folder that kind runs in. In a workflow, check out the repository first."
      },
      {
        phrases: ["assign requested address", "address is not valid in its context"],
        ...FROM_ENGINE,
        with: /bind|listen/i,
        // A host without ::1 has IPv6 turned off.
        unless: /\[::1?\]|dial (?:tcp|udp)|aardvark/,
        subject: /(\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}):\d|\[([\da-f:]{2,39})\]:\d/,
        says: "the config asks to listen on {}, which is not an address of this machine",
        fix: "Set `apiServerAddress` and each `listenAddress` to an address of the engine's machine, or to `0.0.0.0`. With a remote engine, set `apiServerPort` too."
      },
      {
        phrases: ["failed to get port for API server", "failed to get random host port"],
        with: /lookup |too many colons|no suitable address/,
        fix: "Set `apiServerAddress` and each `listenAddress` to an IP address, without a port."
      },
      {
        phrases: ["address already in use", "port is already allocated"],
        ...FROM_ENGINE,
        holds: ({ run }, { message }) => isPublishedTwice(run.error?.text ?? "", HOST_PORT.exec(message)?.slice(1).find(Boolean) ?? ""),
        subject: HOST_PORT,
        says: "the config publishes host port {} twice",
        fix: TWICE_FIX
      },
      {
        phrases: ["rootlessport conflict with ID"],
        ...FROM_ENGINE,
        says: "the config publishes one host port twice",
        fix: TWICE_FIX
      },
      {
        phrases: [
          "invalid containerPort",
          "invalid hostPort",
          "invalid port specification",
          "port numbers must be between",
          "docker: invalid ip address"
        ],
        ...FROM_ENGINE,
        fix: "Give each entry of `extraPortMappings` a `containerPort` from 1 to 65535, and an IP address as any `listenAddress`."
      },
      { phrases: ["is not a valid cluster name"], from: ["kind"], fix: NAME_FIX },
      {
        phrases: ["Invalid container name", "names must match [a-zA-Z0-9]"],
        ...FROM_ENGINE,
        fix: NAME_FIX
      },
      {
        phrases: ["1123 subdomain", "1123 DNS subdomain"],
        from: ["kind", "kubelet"],
        with: /["'][\w.-]{1,253}-(?:control-plane|worker|external-load-balancer)\d{0,3}["']/,
        subject: /["']([\w.-]{1,253})-(?:control-plane|worker|external-load-balancer)\d{0,3}["']/,
        says: "the cluster's name {} does not make valid host names for its nodes",
        fix: NAME_FIX
      },
      {
        // Older kind releases let such a name through, and kubeadm then refuses it.
        phrases: ["failed to init node with kubeadm"],
        holds: ({ run }) => /_|[a-z][A-Z]/.test(run.node ?? ""),
        likely: true,
        says: "the node's name has an underscore or a capital letter, so it is not a valid host name",
        fix: NAME_FIX
      },
      {
        phrases: ["not found in type v1alpha"],
        from: ["kind"],
        subject: /field ([^ ]{1,100}) not found/,
        says: "this kind release knows no field {} at that place in the config"
      },
      {
        phrases: ["cannot unmarshal !!", "already set in type v1alpha", "already defined at line"],
        from: ["kind"],
        during: (run) => (run.stage ?? "start") === "start"
      },
      {
        phrases: [
          "unable to decode config",
          "unknown apiVersion",
          "unknown kind ",
          "could not determine kind / apiVersion",
          "error loading config",
          "invalid configuration for node",
          "must have at least one control-plane node",
          "invalid pod subnet",
          "invalid service subnet",
          "invalid ipFamily",
          "invalid kubeProxyMode",
          "invalid apiServerPort",
          "is not a valid node role",
          "unknown port mapping protocol",
          "port mapping with same listen address",
          "aborting due to invalid configuration",
          "configuration failed validation",
          "invalid listen address",
          "invalid podSubnet",
          "invalid serviceSubnet",
          "unknown node role",
          "unknown protocol value",
          "unknown propagation value",
          "Unknown MountPropagation",
          "Unknown PortMappingProtocol"
        ],
        from: ["kind"],
        // Docker and kubectl say this of their own files.
        unless: /error loading config file/i,
        during: (run, line) => !line.level && run.beforeBoot,
        subject: /unknown apiVersion: ([^ ]{1,100})|invalid (ipFamily|kubeProxyMode|apiServerPort)|"([^"]{1,60})" is not a valid node role|cidr value:"([^"]{1,60})"/
      }
    ]
  },
  "kubeadm-config-invalid": {
    title: "A Kubernetes setting in the config is not valid",
    about: "kind passes feature gates, labels and patches on unchecked. kubeadm, the kubelet, containerd or a control plane component then refuses them, while kind waits for minutes.",
    fix: "Correct or remove that setting in the config, checking it against this Kubernetes version.",
    retryable: false,
    signals: REFUSED_SETTINGS
  }
};

// src/diagnosis/causes/engine.ts
var PODMAN_FIX = "Use a current kind and Podman, and set `provider: podman` (for kind itself, `KIND_EXPERIMENTAL_PROVIDER=podman`).";
var ENGINE_CAUSES = {
  "engine-too-old": {
    title: "The container engine is too old",
    about: "The engine is older than kind or its own client needs. kind 0.20 and later need Docker 20.10 or Podman 3.0 at least.",
    fix: "Upgrade Docker or Podman on the runner, the client as well as the daemon.",
    retryable: false,
    signals: [
      {
        phrases: ["unknown flag: --cgroupns"],
        from: ["kind"],
        says: "the engine's client is older than Docker 20.10, so it lacks the --cgroupns flag that kind passes"
      },
      { phrases: ["is too old"], with: /podman version/, from: ["kind"] },
      {
        phrases: [
          "is too new. Maximum supported API",
          "but the Docker daemon API version is",
          "is not supported by this client: the minimum",
          "client is newer than server",
          "server API version is too old"
        ],
        ...FROM_ENGINE,
        says: "the engine's daemon is older than its client needs",
        fix: "Upgrade the daemon, or the VM or service container that runs it. If `DOCKER_API_VERSION` is set, unset it."
      },
      {
        phrases: ["crun: unknown version specified"],
        ...FROM_ENGINE,
        says: "crun is older than this Podman needs",
        fix: "Upgrade crun to 1.14.3 or later."
      }
    ]
  },
  "kind-too-old-for-engine": {
    title: "kind or the Docker client is too old for the engine",
    about: "The engine is the newer side. Its daemon no longer serves so old a client, or it answers in a form that this kind release cannot read.",
    fix: "Use a current kind release: remove `version`, or raise it.",
    retryable: false,
    signals: [
      {
        phrases: ["is too old. Minimum supported API"],
        from: ["kind"],
        subject: /client version ([\d.]{1,8})/,
        says: "the Docker client speaks API version {}, which is too old for the daemon",
        fix: "Upgrade the `docker` command that the job runs, often the one in the job's container image. If `DOCKER_API_VERSION` is set, unset it."
      },
      {
        phrases: ["Ignoring custom format, because both"],
        ...FROM_ENGINE,
        with: /invalid output when listing nodes/,
        says: "this kind release lists nodes with both --format and --quiet, which newer Docker clients do not allow"
      },
      {
        // kind reads the engine's answers with Go templates, which break when a field changes its type.
        phrases: ["cannot index slice/array with type string"],
        ...FROM_ENGINE,
        says: "the engine lists labels in a newer form than this kind release reads",
        fix: "Use a current kind release. Podman 6 needs kind v0.33.0 or later."
      },
      {
        phrases: ["invalid network details: json", "failed to decode networks list"],
        from: ["kind"],
        with: /cannot unmarshal/,
        likely: true
      }
    ]
  },
  "registry-credentials-broken": {
    title: "The engine's registry login is broken",
    about: "The engine looks up its saved login before every pull, even of a public image. That fails when the credential helper is missing or locked, or the login has expired.",
    fix: "Remove `credsStore` and `credHelpers` from `~/.docker/config.json`, or install the helper that they name. Setting `DOCKER_CONFIG` to an empty folder pulls without a login.",
    retryable: false,
    signals: [
      {
        phrases: ["docker-credential-"],
        ...FROM_ENGINE,
        with: /executable file not found|not installed or not available|exec format error|no such file/,
        subject: /(docker-credential-[\w.-]{1,60})/,
        says: "the credential helper {} cannot be run"
      },
      { phrases: ["error getting credentials", "error listing credentials"], ...FROM_ENGINE },
      {
        phrases: ["getting username and password", "reading JSON file"],
        ...FROM_ENGINE,
        with: /auth\.json|config\.json/,
        fix: "Repair or delete the file named, which holds the saved logins, and log in again."
      },
      {
        phrases: ["incorrect username or password", "access token is expired", "authorization token has expired"],
        ...FROM_ENGINE,
        unless: /ImagePull|rpc error/,
        says: "the registry refuses the login that the engine has saved for it",
        fix: "Log in again before this step (`docker login`), or run `docker logout` to pull a public image without a login."
      }
    ]
  },
  "runtime-unavailable": {
    title: "There is no working container engine",
    about: "Docker or Podman is not installed, not running, closed to the user of the job, or missing a part that it needs.",
    fix: "Use a Linux runner with Docker or Podman running, and let the job's user reach its socket (the `docker` group, or `DOCKER_HOST`). `docker info` must work.",
    retryable: false,
    signals: [
      {
        phrases: [
          "Cannot connect to the Docker daemon",
          "failed to connect to the docker API",
          "Cannot connect to Podman",
          "Cannot connect to the Podman",
          "unable to connect to Podman",
          "error during connect",
          "Docker Desktop is manually paused",
          "Docker Desktop is unable to start",
          "could not be found in this WSL",
          "cannot access containerd socket",
          "rootless containerd not running",
          "Is the docker daemon running",
          "Bad response from Docker engine",
          "failed to detect any supported node provider"
        ],
        from: ["kind"],
        unless: /container factory/,
        // Inside a node, kubeadm and the kubelet look for a Docker that is not meant to be there.
        during: (run, line) => !line.level && !line.message.includes("[WARNING") && run.stage !== "ready"
      },
      {
        // Docker Desktop's socket answers in this way while the engine in its VM is down.
        phrases: ["for API route and version", "docker.raw.sock"],
        from: ["kind"],
        with: /Internal Server Error|Bad Gateway|Service Unavailable|connect: /,
        likely: true
      },
      {
        phrases: ["permission denied while trying to connect"],
        from: ["kind"],
        fix: "Add the job's user to the group that owns the engine's socket, usually `docker`, and restart the runner."
      },
      {
        phrases: ["executable file not found"],
        from: ["kind"],
        with: /exec: "(?:docker|podman|nerdctl|finch)"/,
        unless: /WARNING|CgroupDriver/,
        during: (_, line) => !line.level
      },
      {
        phrases: ["fork/exec /", "command not found", "cannot run executable found relative"],
        ...FROM_ENGINE,
        with: /fork\/exec \/[^ ]{0,200}\/(?:docker|podman|nerdctl): |\b(?:docker|podman): command not found|exec: "(?:docker|podman)"/,
        unless: /resource temporarily|allocate memory|too many open|list too long/
      },
      {
        phrases: [
          "unable to resolve docker endpoint",
          "unable to parse docker host",
          "Failed to initialize: protocol not"
        ],
        ...FROM_ENGINE,
        fix: "Point the client to an engine that exists: correct or unset `DOCKER_HOST` and `DOCKER_CONTEXT`, or run `docker context use default`."
      },
      {
        phrases: ["does not exist", "context not found", "is not found on the file system"],
        ...ON_FIRST_CONTACT,
        with: /context/,
        says: "the Docker context that is chosen does not exist",
        fix: "Run `docker context use default`, and unset `DOCKER_CONTEXT`."
      },
      {
        phrases: [
          "HTTP request to an HTTPS server",
          "x509: certificate",
          "tls: bad certificate",
          "certificate required"
        ],
        ...ON_FIRST_CONTACT,
        fix: "Make `DOCKER_TLS_VERIFY` and `DOCKER_CERT_PATH` agree with the daemon, which serves TLS on port 2376 and none on 2375."
      },
      {
        phrases: ["failed to start shim", "unable to retrieve OCI runtime error"],
        ...FROM_ENGINE,
        with: /executable file not found|fork\/exec .{1,200}no such file|unsupported protocol|unsupported shim version/,
        fix: "Install the runtime named, or correct `default-runtime` in `daemon.json`. After an upgrade, run `sudo systemctl restart containerd docker`."
      },
      {
        phrases: ["container-init binary not found", 'exec: "docker-init"', 'could not find "catatonit"'],
        ...FROM_ENGINE,
        fix: "Install the init program that the error names: `docker-init` comes with Docker, and `catatonit` is a package."
      },
      {
        phrases: ["containerd.sock"],
        ...FROM_ENGINE,
        with: /Error response from daemon.{0,400}(?:connection refused|no such file|timeout)/,
        says: "Docker cannot reach the containerd that runs its containers",
        fix: "Restart both on the host: `sudo systemctl restart containerd docker`."
      },
      {
        phrases: ["policy.json"],
        ...FROM_ENGINE,
        with: /no policy\.json file|no such file|invalid policy/,
        says: "Podman has no usable policy.json, and pulls no image without one",
        fix: "Install the package that brings `/etc/containers/policy.json` (`containers-common`, or `golang-github-containers-common` on Debian and Ubuntu), or create the Podman machine anew."
      },
      {
        phrases: [
          "default OCI runtime",
          "requested OCI runtime",
          "unknown or invalid runtime name",
          "could not find a working conmon",
          "binary not installed"
        ],
        ...FROM_ENGINE,
        with: /not found|not available|invalid runtime|conmon|runtime "/,
        fix: "Install the program named, which the engine needs to start containers, or correct the runtime in the engine's settings."
      },
      {
        phrases: [
          "database configuration mismatch",
          "boot ID differs from cached boot ID",
          "exceeded num_locks",
          "invalid internal status, try resetting"
        ],
        ...FROM_ENGINE,
        fix: "Podman's own state is out of order. Do what its message says, or run `podman system reset`, which deletes all its containers and images."
      },
      {
        phrases: ["docker-proxy"],
        from: ["kind"],
        with: /fork\/exec|executable file not found/,
        fix: "Install Docker again: its `docker-proxy` program is missing or is for another CPU."
      },
      {
        phrases: ["no matching manifest for windows", 'operating system "linux" cannot be used'],
        from: ["kind"],
        says: "the engine runs Windows containers, and nodes are Linux containers"
      },
      {
        phrases: ["failed to get docker info", "failed to get podman info", "failed to get nerdctl info"],
        from: ["kind"],
        likely: true
      },
      {
        phrases: [
          "failed to connect",
          "connection refused",
          "connection reset",
          "connect failed",
          "no such host",
          "i/o timeout",
          "handshake failed",
          "is stopped, run",
          "is not running",
          "no such file or directory",
          "permission denied"
        ],
        ...ON_FIRST_CONTACT,
        unless: /WARN|level=warn|newuidmap/,
        likely: true
      },
      {
        // Podman's `ps` refuses a mix of flags that Docker's takes.
        phrases: ["error with flags passed"],
        ...ON_FIRST_CONTACT,
        likely: true,
        says: "the docker command is Podman, which does not take all that kind passes to Docker",
        fix: PODMAN_FIX
      },
      {
        // The notice comes with every call, so it counts only when kind's first ones fail for no reason that is known.
        phrases: ["Emulate Docker CLI using podman"],
        from: ["kind"],
        holds: ({ run }) => /failed to list (?:clusters|nodes)|could not list clusters/.test(run.error?.message ?? ""),
        likely: true,
        says: "the docker command is Podman, which does not take all that kind passes to Docker",
        fix: PODMAN_FIX
      },
      {
        // The first is the usage text of Debian's old `docker` package, a system tray.
        phrases: ["Copyright 2003, Ben Jansens", "is not a docker command"],
        ...FROM_ENGINE,
        unless: /'(?!(?:ps|info|inspect|network|pull|run)')[\w-]{1,30}' is not/,
        likely: true,
        says: "the docker command on PATH is another program than Docker's client",
        fix: "Install Docker, and check with `command -v docker` that no other program of that name comes first on PATH."
      }
    ]
  }
};

// src/diagnosis/causes/host.ts
var NO_NETFILTER_MODULE = [
  "can't initialize iptables table",
  "can't initialize ip6tables table",
  "do you need to insmod",
  "missing kernel module",
  "Couldn't load match",
  "FATAL: Module ip",
  "FATAL: Module nf",
  "Failed to initialize nft: Protocol not supported"
];
var STORAGE_FIX = "Put the engine's data folder on ext4 or XFS. An engine in a container needs a volume there (`/var/lib/docker`, or `/var/lib/containers`), as overlay cannot be stacked on overlay.";
var HOST_CAUSES = {
  "filesystem-unsupported": {
    title: "The node cannot use the engine's filesystem",
    about: "On btrfs, ZFS, an encrypted volume or another overlay, the kubelet may not find its device, or the engine or the node cannot mount images.",
    fix: "Move the engine's data folder to ext4 or XFS. Otherwise mount the device that the log names with `extraMounts`, or, for an overlay error, set `KIND_EXPERIMENTAL_CONTAINERD_SNAPSHOTTER` to `native` or `fuse-overlayfs`.",
    retryable: false,
    signals: [
      {
        phrases: ["failed to get rootfs info"],
        from: ["kubelet"],
        with: /could not find device|failed to get device|cannot find filesystem info/,
        hopelessAfter: 2
      },
      {
        phrases: ["failed to mount rootfs component", "failed to mount /var/lib/containerd/tmpmounts"],
        with: /invalid argument|no such device/,
        unless: /no space left/,
        alarming: true
      },
      {
        phrases: [
          "creating overlay mount to",
          "creating aufs mount to",
          "fstype: overlay",
          "failed to mount overlay",
          "failed to convert whiteout file"
        ],
        ...FROM_ENGINE,
        with: /invalid argument|no such device|operation not (?:permitted|supported)/i,
        // The engine tries its drivers in turn as it starts, and logs those that fail.
        unless: /storage-driver=/,
        fix: STORAGE_FIX
      },
      {
        phrases: ["is not supported over", "kernel does not support overlay fs", "graphdriver: driver not supported"],
        ...FROM_ENGINE,
        with: /overlay|graphdriver/,
        fix: STORAGE_FIX
      },
      {
        // A layer has device files and extended attributes, which not every filesystem can hold.
        phrases: ["failed to register layer", "failed to extract layer", "processing tar file"],
        ...FROM_ENGINE,
        with: /operation not supported/,
        likely: true,
        fix: STORAGE_FIX
      },
      { phrases: ["does not support d_type", "not supported as upperdir"], unless: /skip/, likely: true }
    ]
  },
  "host-device-missing": {
    title: "A device that the node needs is missing",
    about: "The kubelet reads the kernel log from `/dev/kmsg`, which is absent when the engine itself runs in a container, such as LXC. Rootless nodes need `/dev/fuse` as well.",
    fix: "Give the container that runs the engine a `/dev/kmsg`, or run the job in a VM.",
    retryable: false,
    signals: [
      {
        phrases: ["open /dev/kmsg: no such"],
        dying: true,
        hopelessAfter: 1,
        subject: /(\/dev\/kmsg)/,
        says: "it cannot open {}, which does not exist"
      },
      {
        phrases: ['adding custom device "/dev/fuse"', "stat /dev/fuse"],
        from: ["kind"],
        with: /no such file/,
        subject: /(\/dev\/fuse)/,
        says: "the host has no {}, which kind passes to the nodes",
        fix: "Run `sudo modprobe fuse` on the host, or pass `/dev/fuse` into the container that runs the engine."
      },
      {
        phrases: ["/dev/net/tun", "adding custom device", "fuse: device not found"],
        ...FROM_ENGINE,
        with: /no such (?:file|device)|device not found/i,
        subject: /(\/dev\/[\w/-]{1,60})/,
        says: "the engine's machine has no {}",
        fix: "Load the device's module on the host (`sudo modprobe tun`, `sudo modprobe fuse`), or pass the device into the container that runs the engine."
      }
    ]
  },
  "swap-enabled": {
    title: "The kubelet refuses a host with swap",
    about: "kind lets the kubelet run with swap on, unless a patch sets `failSwapOn` again.",
    fix: "Remove `failSwapOn` from the kubeadm patches, or run `sudo swapoff -a` before this step.",
    retryable: false,
    signals: [{ phrases: ["running with swap on is not supported"], dying: true, hopelessAfter: 1 }]
  },
  "kernel-module-missing": {
    title: "A kernel module is missing on the host",
    about: "Nodes use the host's kernel, and need its veth, bridge and netfilter modules.",
    fix: "Load the module on the host with `sudo modprobe` (usually `veth`, `ip_tables`, `iptable_nat` or `nf_tables`, and `ip_vs` for IPVS). If the kernel was upgraded, reboot first.",
    retryable: false,
    signals: [
      {
        phrases: [
          "pair interfaces: operation not supported",
          "create veth pair: Netlink error: Not supported",
          "create veth pair: Netlink error: Operation not supported"
        ],
        says: "the kernel cannot create a veth pair, so the veth module is not loaded"
      },
      {
        phrases: ["failed to make veth pair", "create bridge: Netlink error", "failed to create bridge"],
        ...FROM_ENGINE,
        with: /not supported|unknown device type/i
      },
      {
        // For the network itself kind can do without the module, so that is a case of network-setup-failed.
        phrases: NO_NETFILTER_MODULE,
        from: ["kind"],
        unless: /Permission denied|must be root/,
        during: (run, line) => run.stage === "nodes" && run.startingNodes && !line.level
      },
      {
        phrases: NO_NETFILTER_MODULE,
        from: ["kind"],
        with: /Error response from daemon|netavark|plugin type=/,
        unless: /Permission denied|must be root|Failed to Setup IP tables/,
        during: (run) => !run.stage
      },
      // Healthy nodes log these too, about the iptables backend or IP family that they do not use.
      {
        phrases: [
          "can't initialize iptables table",
          "iptables is not available on this host",
          "can't use the IPVS proxier",
          "No iptables support for"
        ],
        dying: true,
        unless: /executable file not found/,
        during: (run) => run.stage !== "network",
        hopelessAfter: 2
      },
      {
        phrases: [
          "could not insert 'ip_tables'",
          "can't initialize iptables table",
          "Could not fetch rule set generation id"
        ],
        from: ["serial"],
        during: (run) => run.stage !== "network",
        clearedBy: ["INFO: starting init", "running in system mode"],
        likely: true
      },
      {
        phrases: ["can't initialize iptables table"],
        from: NETWORK_PODS,
        during: (_, line) => line.source !== "kind",
        likely: true
      },
      {
        phrases: ["failed to setup network for sandbox"],
        with: /can't initialize iptables table|veth.{0,40}not supported/,
        likely: true
      }
    ]
  },
  "security-policy-denied": {
    title: "A security policy forbids the node container",
    about: "Nodes are privileged containers. User namespace remapping, an authorization plugin, SELinux or AppArmor can refuse them.",
    fix: "Allow privileged containers on this engine, or adjust the SELinux or AppArmor policy that refused. If you cannot, use a VM runner.",
    retryable: false,
    signals: [
      {
        phrases: [
          "privileged mode is incompatible with user namespaces",
          "authorization denied by plugin",
          "/dev/dma_heap: permission denied",
          "apparmor failed to apply profile",
          "privileged containers are not allowed",
          "write /proc/self/attr/keycreate",
          "the docker-default profile could not be loaded",
          "unable to apply apparmor profile",
          "docker-default AppArmor profile was loaded",
          "unable to apply caps: operation not permitted"
        ],
        from: ["kind"]
      },
      {
        phrases: ["open sysctl "],
        ...FROM_ENGINE,
        with: /reopen fd \d{1,5}: permission denied/,
        says: "the AppArmor profile of the container that the engine runs in keeps runc from setting a sysctl",
        fix: "Update LXC, Incus or Proxmox, whose older AppArmor profile refuses this, or run the engine in a VM."
      },
      {
        // A privileged container may always mount these, unless the engine itself is confined.
        phrases: [
          'error mounting "sysfs"',
          'error mounting "proc"',
          'mounting \\"sysfs\\"',
          'mounting \\"proc\\"',
          "mount `proc` to",
          "mount `sysfs` to"
        ],
        ...FROM_ENGINE,
        with: /operation not permitted|permission denied/i,
        likely: true,
        fix: "If the engine runs in a container, make that one privileged (for LXC, allow nesting). Otherwise use a VM runner."
      },
      {
        phrases: ["rejected by policy", "Source image rejected"],
        ...FROM_ENGINE,
        fix: "Allow the image's registry in Podman's `/etc/containers/policy.json`, or use a copy in a registry that it allows."
      }
    ]
  }
};

// src/diagnosis/causes/image.ts
var POD_IMAGE = /ImagePull|rpc error|Failed to pull image|PullImage/;
var REGISTRY = /\/v2\/|registry-1\.docker\.io|auth\.docker\.io|cloudflare\.docker\.com/;
var askingRegistry = (run, line) => run.pulling || run.startingNodes && REGISTRY.test(line.message);
var IMAGE_CAUSES = {
  "arch-mismatch": {
    title: "The node image is for another CPU architecture",
    about: "A node cannot run under emulation. This happens with the digest of one platform, an old amd64-only image, or `DOCKER_DEFAULT_PLATFORM`.",
    fix: "Unset `DOCKER_DEFAULT_PLATFORM`, remove the local copy of the image, and leave `node_image` empty or take the digest in kind's release notes, which covers amd64 and arm64.",
    retryable: false,
    signals: [
      {
        phrases: [
          "qemu: uncaught target signal",
          "rosetta error",
          "could not detect clock speed",
          "Cannot initialize: iptables who?"
        ],
        hopelessAfter: 1
      },
      {
        phrases: ["exec format error"],
        from: ["serial"],
        with: /entrypoint|exec user process|\/sbin\/init|exec container process/,
        hopelessAfter: 1
      },
      {
        // These programs come with the image, unlike those of the host and of a user's pods.
        phrases: ["exec format error"],
        from: CONTROL_PLANE,
        with: /^exec \/usr\/local\/bin\/(?:kube-(?:apiserver|scheduler|controller-manager)|etcd): /
      },
      { phrases: ["exec format error"], from: ["kind"], with: /^OCI runtime exec failed/, during: (run) => run.failed },
      {
        phrases: [
          "no matching manifest for",
          "no match for platform in manifest",
          "no image found in manifest list for",
          "no image found in image index for",
          "does not match the specified platform",
          "does not provide the specified platform"
        ],
        from: ["kind"],
        unless: /for windows|ImagePull|rpc error/
      },
      { phrases: ["requested image's platform", "does not match the expected platform"], from: ["kind"], likely: true },
      // What runc says when it meets an emulator's seccomp.
      { phrases: ["seccomp is not supported"], from: ["kubelet", "containerd"], with: /sandbox/i, likely: true }
    ]
  },
  "image-incompatible": {
    title: "This kind release cannot boot this node image",
    about: "kind writes a kubeadm config and starts the node in a way that suits the images of its own time.",
    fix: "Set `kubernetes_version` and leave `version` and `node_image` empty, or take an image from the notes of your kind release.",
    retryable: false,
    signals: [
      {
        phrases: ["uses an old API spec"],
        subject: /API spec: "([^"]{1,80})"/,
        says: "the kubeadm in this image no longer reads {}, which this kind release writes"
      },
      {
        phrases: ["is registered for version"],
        from: ["kind"],
        with: /no kind "(?:Cluster|Init|Join)Configuration" is registered for version "kubeadm\.k8s\.io\/v1(?:alpha|beta)\d"/,
        during: (_, line) => !line.level
      },
      {
        phrases: [
          "only supports deploying clusters with the control plane version",
          "is not compatible with rootless provider"
        ]
      },
      {
        phrases: ["/kind/version: No such file"],
        from: ["kind"],
        says: "the image has no /kind/version, so it is not a node image"
      },
      {
        phrases: ['exec: "kubeadm": executable file not found'],
        from: ["kind"],
        says: "the image has no kubeadm, so it is not a node image"
      },
      { phrases: ["uses an experimental API spec"], from: ["kind"], during: (_, line) => !line.level },
      {
        phrases: ['taint "node-role.kubernetes.io/master" not found'],
        from: ["kind"],
        // A kind that knows both taints misses them only when a patch has taken them away.
        holds: ({ run }) => !run.error?.text.includes("node-role.kubernetes.io/control-plane-"),
        likely: true,
        says: 'this kind release removes the "master" taint, which Kubernetes no longer sets from 1.25'
      },
      {
        phrases: ["no matches for kind"],
        from: ["kind"],
        during: (run) => /failed to (?:apply overlay network|add default storage class)/.test(run.error?.message ?? ""),
        says: "this kind release installs an object whose API this Kubernetes has dropped"
      },
      {
        phrases: ["/kind/manifests/default-cni.yaml: No such file"],
        from: ["kind"],
        says: "the image is older than this kind release, which expects a network plugin in it"
      },
      {
        phrases: ["unknown containerd config version", "failed to detect containerd snapshotter"],
        from: ["kind"],
        with: /config version: \d|snapshotter$/,
        says: "the image's containerd is newer than `kind load` of this release knows"
      }
    ]
  },
  "image-pull-rate-limit": {
    title: "The registry's pull limit is reached",
    about: "Docker Hub limits anonymous pulls by address, and self-hosted runners often share one. The limit lasts for hours.",
    fix: "Log in to the registry before this step, or set `docker_hub_mirror`.",
    retryable: false,
    signals: [
      { phrases: ["toomanyrequests", "pull rate limit"], ...FROM_ENGINE, unless: POD_IMAGE },
      { phrases: ["429 Too Many Requests"], from: ["kind"], unless: POD_IMAGE, during: askingRegistry }
    ]
  },
  "image-not-found": {
    title: "The image does not exist, or needs a login",
    about: "The registry has no such tag or digest, or hides it from this user. `kindest/node` has only full versions, and not all of them.",
    fix: "Set `kubernetes_version` instead of `node_image` to get a published image. For an image of your own, check its name and log in to its registry.",
    retryable: false,
    signals: [
      {
        phrases: [
          "manifest unknown",
          "pull access denied",
          "requested access to the resource is denied",
          "repository does not exist",
          "name unknown",
          "invalid reference format",
          "insufficient_scope"
        ],
        ...FROM_ENGINE,
        unless: POD_IMAGE,
        subject: /manifest for ([^ ]{1,300}) not found|access denied for ([^ ,]{1,300})/,
        says: "the registry has no image {} that this runner may pull"
      },
      {
        phrases: ["manifest for ", "failed to resolve reference", "reading manifest "],
        ...FROM_ENGINE,
        with: /not found/,
        unless: POD_IMAGE,
        subject: /(?:manifest for |reference ")([^ "]{1,300})/,
        says: "the registry has no image {}"
      },
      {
        // Harbor's and Artifactory's words.
        phrases: ["unknown: artifact ", "unknown: repository ", "The named manifest is not known"],
        from: ["kind"],
        with: /not (?:found|known)/,
        during: (run) => run.pulling
      },
      {
        phrases: ["did not resolve to an alias", "short-name resolution enforced"],
        ...FROM_ENGINE,
        says: "Podman does not know in which registry to look for an image whose name has none",
        fix: "Write the image's name in full, with its registry, such as `docker.io/kindest/node`."
      },
      {
        // Registries answer alike for an image that is private and one that does not exist.
        phrases: [
          "Error response from daemon",
          "error from registry",
          "initializing source",
          "failed to authorize",
          "denied: denied"
        ],
        from: ["kind"],
        with: /(?:^|: )(?:denied|unauthorized)(?::|\.?$)|token: .{0,400}403 Forbidden|bearer token: .{0,60}403/,
        unless: POD_IMAGE,
        during: askingRegistry,
        says: "the registry denies the pull: the image does not exist, or it needs a login"
      },
      {
        phrases: ["unauthorized: ", "401 Unauthorized", "no basic auth credentials"],
        from: ["kind"],
        during: (run) => run.pulling,
        likely: true
      }
    ]
  },
  "image-pull-network": {
    title: "The registry could not be reached",
    about: "A pull broke off on the network, or the registry answered with a server error.",
    fix: "Check DNS and the firewall on the runner, and the engine's proxy settings. `docker_hub_mirror` can point to a nearer registry.",
    retryable: true,
    signals: [
      {
        phrases: ["x509: certificate", "failed to verify certificate", "server gave HTTP response to HTTPS client"],
        from: ["kind"],
        during: askingRegistry,
        retryable: false,
        fix: "Make the engine trust the certificate of the registry or of the proxy before it, and check the runner's clock."
      },
      {
        phrases: [
          "TLS handshake timeout",
          "i/o timeout",
          "connection reset by peer",
          "no such host",
          "unexpected EOF",
          "connection refused",
          "connection timed out",
          "network is unreachable",
          "no route to host",
          "server misbehaving",
          "failure in name resolution",
          "Client.Timeout exceeded",
          "context deadline exceeded",
          "request canceled",
          "unexpected HTTP status: 5",
          "500 Internal Server Error",
          "502 Bad Gateway",
          "503 Service Unavailable",
          "504 Gateway Time",
          "stream error: stream ID",
          "timeout awaiting response headers",
          "tls: bad record MAC",
          "tls: handshake failure",
          "first record does not look like a TLS handshake",
          "http2: server sent GOAWAY",
          "use of closed network connection",
          "layer verification failed",
          "unexpected commit digest",
          "short read: expected",
          "connectex: ",
          "dial tcp: lookup"
        ],
        from: ["kind"],
        // The same words about the engine's own socket are not about a registry.
        unless: /\.sock|for API route|error during connect|ImagePull|rpc error/,
        during: askingRegistry
      },
      {
        // A proxy or a gateway has answered in the registry's place.
        phrases: ["error parsing HTTP ", ": Service Unavailable", ": Bad Gateway", ": Gateway Timeout"],
        from: ["kind"],
        unless: /parsing HTTP (?!408|5\d\d)|for API route|ImagePull|rpc error/,
        during: askingRegistry
      },
      {
        phrases: ["Error response from daemon", "error pulling image configuration", "pinging container registry"],
        from: ["kind"],
        with: /: EOF\.?$/,
        during: askingRegistry
      }
    ]
  }
};

// src/diagnosis/causes/network.ts
var ANSWERED = [
  " 200 OK in ",
  'status="200 OK"',
  "201 Created",
  "404 Not Found",
  "500 Internal Server Error",
  "components are healthy",
  "kube-apiserver is healthy",
  "signature and contents are valid",
  "This node has joined the cluster"
];
var controlPlaneLives = ({ health, nodes }) => !health.hasDied("kube-apiserver", "etcd") && !nodes.any("stopped");
var NETWORK_CAUSES = {
  "proxy-misconfigured": {
    title: "A proxy is in the way",
    about: "kind hands the host's proxy variables to the nodes. There `localhost` is the node itself, and requests to other nodes must not go through the proxy.",
    fix: "Give `HTTP_PROXY` and `HTTPS_PROXY` an address that containers can reach, and add the nodes' names and subnets to `NO_PROXY`. For a pull, check the proxy settings of the engine itself.",
    retryable: false,
    signals: [
      {
        phrases: ["proxyconnect tcp", "Proxy Authentication Required"],
        from: ["kind", "kubelet"],
        unless: /ImagePull|PullImage|pull(?:ing)? and unpack|dl\.k8s\.io|kubernetes-release|version from the internet/,
        clearedBy: ANSWERED
      },
      {
        // Go reports a refused CONNECT as the bare status text, straight after the URL.
        phrases: [": Forbidden", ": Service Unavailable", ": Bad Gateway", ": Gateway Timeout"],
        from: ["kind", "kubelet"],
        with: /(?:(?:Get|Post) "?https:\/\/[^ /]{1,260}:6443[^ ]{0,400}|Unable to connect to the server): (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Timeout)(?:"|$)/,
        clearedBy: ANSWERED,
        likely: true
      },
      { phrases: ["proxyconnect tcp"], from: ["kubelet", "containerd"], with: /sandbox image/, likely: true }
    ]
  },
  "ipv6-unavailable": {
    title: "The nodes get no IPv6 address",
    about: "The config asks for IPv6 or dual stack, but the host has IPv6 off, or a `kind` network without it exists already.",
    fix: "Enable IPv6 on the host and run `docker network rm kind`, so that kind makes it anew; or set `networking.ipFamily` to `ipv4`.",
    retryable: false,
    signals: [
      {
        phrases: [
          "failed to get IPv6 address for node",
          "Cannot read IPv6 setup for bridge",
          "IPv6 is disabled and cannot be configured",
          "failed to get IPV6 address; is the docker daemon",
          "Unable to enable IPv6 addresses on bridge"
        ],
        from: ["kind"]
      },
      {
        phrases: ["assign requested address", "address family not supported"],
        ...FROM_ENGINE,
        with: /(?:listen|bind).{0,30}\[::1?\]/
      },
      {
        phrases: ["net/ipv6/conf/", "net.ipv6.conf."],
        ...FROM_ENGINE,
        with: /(?:Error response from daemon|OCI|netavark).{0,600}(?:no such file|unknown key)/i
      }
    ]
  },
  "network-setup-failed": {
    title: "The nodes' network does not work",
    about: "The engine could not create the `kind` network or connect a node to it, or a firewall keeps the nodes on it apart.",
    fix: "Run `docker network prune`, check the engine's `default-address-pools` and the host's firewall, and use a current kind release.",
    retryable: false,
    signals: [
      {
        phrases: ["networks have overlapping", "is ambiguous (", "network with name kind already exists"],
        from: ["kind"],
        with: /network/,
        retryable: true,
        fix: "Two jobs may have created the `kind` network at once. If it happens again, remove the networks that clash (`docker network ls`)."
      },
      {
        phrases: [
          "non-overlapping IPv4 address pool",
          "non-overlapping IPv6 address pool",
          "have been fully subnetted",
          "Pool overlaps",
          "find a non-overlapping subnet",
          "is already used on the host or by another config",
          "could not find free subnet",
          "no available IPv4 addresses",
          "failed to find free IP in range",
          "overlaps with other one on this address space"
        ],
        from: ["kind"]
      },
      {
        phrases: NO_NETFILTER_MODULE,
        from: ["kind"],
        unless: /Permission denied|must be root/,
        during: (run, line) => run.stage === "network" || !run.stage && line.message.includes("Setup IP tables"),
        says: "the host's kernel lacks a netfilter module that the engine needs for the network",
        fix: "Load the module on the host: `sudo modprobe ip6table_nat` if the error is about ip6tables, else `iptable_nat`. To do without IPv6, use kind 0.31 or later, or run `docker network create kind` first."
      },
      {
        phrases: [
          "unable to execute nft",
          'unable to execute "nft"',
          "failed to find iptables",
          "failed to locate iptables",
          "iptables not found"
        ],
        ...FROM_ENGINE,
        unless: /WARNING/,
        says: "the engine cannot run the firewall tool, nft or iptables, with which it sets up networks",
        fix: "Install the `nftables` or `iptables` package, whichever the error names, on the engine's machine."
      },
      {
        phrases: [
          "needs CNI plugin",
          "failed to find plugin",
          'could not find "netavark"',
          "aardvark-dns binary not found"
        ],
        ...FROM_ENGINE,
        unless: /will not be enabled|level=warn|WARN/,
        fix: "Install the network helper named on the engine's machine: the CNI plugins for nerdctl, `netavark` for Podman."
      },
      {
        phrases: ["plugin firewall does not support config version"],
        ...FROM_ENGINE,
        likely: true,
        fix: "Upgrade the CNI plugins to 1.1 or later (`containernetworking-plugins`), or use Podman with netavark."
      },
      {
        phrases: ["Could not process rule", "did not return successfully while applying ruleset"],
        ...FROM_ENGINE,
        fix: "The kernel refused an nftables rule, most often for a module that it lacks. Reboot if the kernel was upgraded, update it (on WSL: `wsl --update`), or switch the engine's firewall driver to iptables."
      },
      {
        phrases: ["ZONE_CONFLICT", "INVALID_ZONE"],
        ...FROM_ENGINE,
        fix: "Restart firewalld and then the engine, and leave the engine's bridges in firewalld's `docker` zone."
      },
      {
        phrases: ["already exists in network"],
        ...FROM_ENGINE,
        with: /endpoint with name/,
        fix: "A node that is gone still holds its place: `docker network disconnect --force kind <node>`."
      },
      {
        phrases: [
          "Failed to Setup IP tables",
          "Failed to program FILTER chain",
          "Failed to program NAT chain",
          "No chain/target/match by that name",
          "Unable to enable DNAT rule",
          "failed to update nftables",
          "iptables failed: ",
          "failed to set IP forwarding"
        ],
        from: ["kind"],
        during: (run, line) => !line.level && run.startingNodes,
        fix: "Restart the engine, so that it makes its firewall chains again. If that does not help, the host's kernel lacks a netfilter module: reboot after a kernel upgrade. If the error is about ip6tables, use kind 0.31 or later, or run `docker network create kind` first."
      },
      {
        phrases: ["no route to host"],
        from: ["kind"],
        with: /:6443/,
        times: 2,
        clearedBy: ANSWERED,
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true,
        says: "a node keeps finding no route to the API server, as when a firewall on the host drops traffic between containers"
      },
      {
        // kubeadm gives its last error only after minutes of retries.
        phrases: ["no route to host"],
        from: ["kind"],
        with: /error execution phase preflight: .{0,600}:6443/,
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true
      },
      {
        phrases: [
          'network "kind" not found',
          "network kind not found",
          "unable to find network with name or ID kind",
          "no such network: "
        ],
        from: ["kind"],
        during: (run) => (run.stage ?? "nodes") === "nodes" && run.startingNodes,
        likely: true
      },
      {
        // A container holds its network by id, and another job may prune that.
        phrases: ["Error response from daemon"],
        ...FROM_ENGINE,
        with: /: network [\da-f]{12,64} not found/,
        likely: true,
        retryable: true
      },
      {
        phrases: ["Error response from daemon", "Error: netavark", "could not create network"],
        from: ["kind"],
        during: (run) => run.stage === "network",
        likely: true
      },
      {
        // How Docker, Podman and nerdctl begin any error in connecting a container. A known reason after it wins.
        phrases: [
          "failed to set up container networking",
          "failed to create endpoint",
          "netavark: ",
          "netavark (exit code",
          "aardvark-dns failed to start",
          "pasta failed with exit code",
          "slirp4netns failed",
          "configuring network namespace for container",
          "failed to call cni.Setup",
          "failed to verify networking settings",
          "failed to create default network",
          'plugin type="'
        ],
        ...FROM_ENGINE,
        unless: /sandbox|level=(?:debug|info)/,
        likely: true,
        fix: "Restart the engine and run `docker network rm kind`, so that kind makes the network anew. If it fails again, the engine's own log has the reason (`journalctl -u docker`)."
      }
    ]
  },
  "node-dns-race": {
    title: "The control plane's name did not lead to it in time",
    about: "Inside a node, the control plane is reached by name, through the engine's DNS. On some hosts that answers late or wrongly for a few seconds.",
    fix: "If kind runs in a container with the host's Docker socket mounted, this can happen every time: run it on the host or with Docker in Docker. Elsewhere, run the job again, and check that containers on the `kind` network can look each other up by name.",
    retryable: true,
    signals: [
      {
        phrases: ["6443 was refused", "6443: connect: connection refused"],
        from: ["kind"],
        during: (run) => /failed to remove (?:control plane|master) /.test(run.error?.message ?? ""),
        holds: controlPlaneLives,
        likely: true,
        says: "the control plane was set up, but kind's next call to the API server was refused, and no log shows that server dying"
      },
      {
        phrases: ["no such host", "server misbehaving", "failure in name resolution"],
        from: ["kind"],
        with: /lookup [\w.-]{0,253}-(?:control-plane|external-load-balancer)/,
        clearedBy: [...ANSWERED, "6443: connect: connection refused"],
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true,
        subject: /lookup ([\w.-]{1,253})/,
        says: "the engine's DNS did not resolve {}"
      }
    ]
  },
  "cni-not-ready": {
    title: "The pod network did not come up",
    about: "A node is Ready only once a network plugin runs on it. Either none is installed, or it or kube-proxy keeps failing.",
    fix: "Read the log of the network pod that fails, and use a current kind release.",
    retryable: true,
    signals: [
      {
        phrases: ["nf_conntrack_max: permission denied", "hashsize: permission denied"],
        from: NETWORK_PODS,
        hopelessAfter: 1,
        retryable: false,
        fix: "Use kind 0.11.1 or later, and set no `conntrack` limits in a KubeProxyConfiguration patch: a node may not change them."
      },
      {
        phrases: ["Timed out waiting for Ready", "(NotReady)"],
        from: ["kind"],
        holds: ({ facts, run }) => facts.plan?.config.networking?.disableDefaultCNI ?? run.skippedCni,
        likely: true,
        retryable: false,
        says: "the default network plugin is turned off, so no node can become Ready",
        fix: "Install your network plugin first and wait for the nodes afterwards, or remove `disableDefaultCNI`."
      },
      {
        phrases: ["command failed", "maximum retries", "level=fatal", "unable to create proxier"],
        from: NETWORK_PODS,
        dying: true,
        during: (_, line) => line.source === "kube-proxy" || line.source === "cni",
        holds: controlPlaneLives,
        likely: true
      }
    ]
  }
};

// src/diagnosis/causes/node-container.ts
function isRandomPort(port, { facts, run }) {
  if (!port) return false;
  const config = facts.plan?.config;
  if (config) {
    const mapped = config.nodes.flatMap((node) => node.extraPortMappings ?? []).map(({ hostPort }) => hostPort);
    return ![...mapped, config.networking?.apiServerPort].includes(Number(port));
  }
  const command = run.error?.text ?? "";
  return Number(port) >= 32768 && (command.includes(`:${port}:6443`) || !command.includes(`:${port}:`));
}
var NODE_CONTAINER_CAUSES = {
  "port-in-use": {
    title: "A host port is already in use",
    about: "Something else listens on a port that a node publishes. When it is the API server's random port, the action tries again.",
    fix: "Stop what listens on the port (`sudo ss -ltnp` names it), or change `hostPort` or `apiServerPort` in the config. Only one node can publish each port.",
    retryable: false,
    signals: [
      {
        phrases: ["address already in use"],
        ...FROM_ENGINE,
        with: /aardvark|dnsmasq|(?:udp|tcp) listener on [^ ]{1,50}:53\b/,
        says: "Podman's DNS server cannot listen on port 53, which another one holds on all addresses",
        fix: "Make the host's DNS server listen on its own addresses only, or set `dns_bind_port` in `containers.conf`."
      },
      {
        phrases: [
          "address already in use",
          "port is already allocated",
          "Only one usage of each socket address",
          "EADDRINUSE"
        ],
        from: ["kind"],
        with: /bind|listen|port/i,
        // A component says so of a port inside its node, and Node.js of a program's own.
        unless: /failed to create listener|listen EADDRINUSE/,
        during: (run) => run.startingNodes,
        subject: HOST_PORT,
        says: "port {} on the host is taken, so the node cannot publish it",
        retryable: isRandomPort
      },
      {
        phrases: ["proxy already running"],
        from: ["kind"],
        during: (run) => run.startingNodes,
        likely: true,
        says: "Podman's VM forwards one of the node's ports already"
      },
      {
        phrases: ["forbidden by its access permissions"],
        ...FROM_ENGINE,
        with: /bind: /,
        subject: HOST_PORT,
        says: "Windows has reserved port {}, or a service holds it",
        fix: "Choose a port that `netsh interface ipv4 show excludedportrange protocol=tcp` does not list, and that no service uses.",
        retryable: isRandomPort
      },
      {
        phrases: ["ports are not available"],
        ...FROM_ENGINE,
        unless: /permission denied|not allowed|vmnetd/,
        subject: HOST_PORT,
        likely: true,
        retryable: isRandomPort
      }
    ]
  },
  "mount-invalid": {
    title: "An extra mount cannot be made",
    about: "A `hostPath` is missing, not shared or of the wrong type, or a `containerPath` is one that kind mounts itself: `/run`, `/tmp` or `/var`.",
    fix: "Correct the entry in `extraMounts`: the `hostPath` must exist on the engine's machine, and the `containerPath` must be free.",
    retryable: false,
    signals: [
      {
        phrases: ["/lib/modules"],
        ...FROM_ENGINE,
        with: /(?:statfs |source path ')\/lib\/modules'?: /,
        unless: /no space left/,
        says: "the engine's machine has no /lib/modules, which kind mounts into every node",
        fix: "Create the folder on the engine's machine: `sudo mkdir -p /lib/modules`. It may stay empty."
      },
      {
        phrases: ["Duplicate mount point", "duplicate mount destination"],
        from: ["kind"],
        subject: /point: (\/[^ ]{0,300}?)\.?$|(\/[^ :]{0,300}): duplicate/,
        says: "the node would have two mounts at {}"
      },
      {
        phrases: [
          "unable to resolve absolute path for hostPath",
          "Mounts denied",
          "is not shared from",
          "not a shared mount",
          "not a shared or slave mount",
          "bind source path does not exist",
          "error while creating mount source path",
          "invalid volume specification",
          "invalid mount config",
          "trying to mount a directory onto a file",
          "mount path must be absolute",
          "invalid container path",
          "empty section between colons",
          "daemon: invalid mode: ",
          "Error: invalid option type",
          "host directory cannot be empty",
          "invalid characters for a local volume name",
          "user declined directory sharing",
          "Drive has not been shared"
        ],
        from: ["kind"],
        // Rootless Podman warns so of `/` at every call.
        unless: /no space left|could cause issues/,
        subject: /(?:hostPath: "|path '?|exist: |mounting ")(\/[^ "':]{1,300})/
      },
      {
        phrases: ["Error: statfs "],
        from: ["kind"],
        with: /no such file or directory/,
        subject: /statfs ([^:]{1,300}):/,
        says: "the host has no {}"
      },
      {
        // runc names the source, which is a path only for a bind mount. The engine's own lie in its data folder.
        phrases: ['error mounting "/'],
        ...FROM_ENGINE,
        unless: /mounting "[^"]{0,200}\/(?:docker|containers|containerd)\/|mounting "\/(?:sys|proc|dev)\b|no space left/,
        subject: /mounting "([^"]{1,300})"/,
        likely: true
      }
    ]
  },
  "name-too-long": {
    title: "The cluster name is too long",
    about: "A node's name is the cluster's with `-control-plane` and perhaps a number added, and may have 63 characters.",
    fix: "Shorten `cluster_name` to 49 characters or fewer; with several control planes, to 40.",
    retryable: false,
    signals: [
      { phrases: ["sethostname: invalid argument"], says: "the kernel refused the node's name as a host name" },
      {
        phrases: ["404 Not Found", '" not found', "must be no more than 63"],
        from: ["kind", "kubelet"],
        with: /[Nn]odes?(?:\/| ")[a-z0-9.-]{64}/,
        subject: /[Nn]odes?(?:\/| ")([a-z0-9.-]{64,253})/,
        says: "the node {} cannot register, as its name has more than 63 characters"
      },
      {
        phrases: ["must be no more than 63"],
        from: ["kind", "kubelet"],
        with: /Invalid value: "[a-z0-9.-]{30,240}-(?:control-plane|worker)\d{0,3}"/,
        subject: /Invalid value: "([a-z0-9.-]{64,253})"/,
        says: "the node name {} has more than 63 characters"
      },
      {
        phrases: ["is probably too long"],
        holds: ({ run }) => run.failed && run.stage !== "pull" && run.stage !== "network",
        likely: true
      }
    ]
  },
  "kubeconfig-unwritable": {
    title: "The kubeconfig cannot be written",
    about: "The cluster came up, but kind could not lock or write the file for its credentials.",
    fix: "Point `kubeconfig` to a file in a folder that the job may write to.",
    retryable: false,
    signals: [
      {
        phrases: ["failed to lock config file"],
        with: /file exists/i,
        unless: /delete cluster|update kubeconfig/,
        subject: /open (.{1,300}?\.lock)/,
        says: "another process holds {}, or left it behind",
        fix: "Delete the lock file if nothing uses it, or give each job its own `kubeconfig`.",
        retryable: true
      },
      {
        phrases: [
          "failed to lock config file",
          "failed to write KUBECONFIG",
          "failed to create directory for KUBECONFIG",
          "failed to get kubeconfig to merge",
          "failed to create kubeconfig output directory"
        ],
        unless: /delete cluster|update kubeconfig/,
        subject: /(?:open|mkdir) ([^:]{1,300}):/
      },
      {
        // Before 0.6, kind wrote a file of its own for each cluster.
        phrases: ["failed to get kubeconfig from node"],
        with: /from node: (?:open|mkdir) /,
        subject: /(?:open|mkdir) ([^:]{1,300}):/
      }
    ]
  },
  "cluster-exists": {
    title: "A cluster of this name exists already",
    about: "The engine has nodes with this cluster's name, from an earlier step or another job.",
    fix: "Choose another `cluster_name`, or remove the old cluster first with `kind delete cluster --name <name>`.",
    retryable: false,
    signals: [
      {
        phrases: [
          "already exist for a cluster with the name",
          "a cluster with the name",
          "is already in use by",
          "is already used by ID",
          "volume already exists"
        ],
        from: ["kind"],
        // A job starts other containers too, such as a registry.
        with: /already exist for|cluster with the name.{1,300}already exists|-(?:control-plane|worker|external-load-balancer)\d{0,3}(?:"| already exists)/,
        // A second try only trips over the nodes that the first one left.
        during: (run) => run.failedCreations < 2,
        subject: /name "\/?([^"]{1,253})"/,
        says: "the name {} is taken by containers that exist already"
      }
    ]
  }
};

// src/diagnosis/causes/resources.ts
var NOT_A_DISK = /inotify|fsnotify|watch|cgroup|control group|manager object|cpuset|keyring|session key|\bbpf|namespace:|unshare|\/dev\/(?:full|pts)/i;
var RESOURCE_CAUSES = {
  "inotify-exhausted": {
    title: "The host has run out of inotify instances or watches",
    about: "All nodes draw on the inotify limits of the one kernel that they share. The error reads like a limit on open files or a full disk, and often hits only the last worker.",
    fix: "On the machine that runs the containers: `sudo sysctl -w fs.inotify.max_user_instances=1024 fs.inotify.max_user_watches=524288`, or higher if it has those already.",
    retryable: false,
    signals: [
      {
        phrases: ["too many open files"],
        with: /inotify|fsnotify|failed complete|manager object|watcher|directory watch|change event source|conf monitor|cAdvisor/i,
        hopelessAfter: 1,
        says: 'no inotify instance is left (fs.inotify.max_user_instances), which shows as "too many open files"'
      },
      // fsnotify passes the bare errno on, whereas a real shortage of descriptors names its call.
      { phrases: ["too many open files"], dying: true, unless: /open \/|accept|socket|dial|pipe|fork/, likely: true },
      {
        phrases: ["no space left on device", "inotify watch limit reached"],
        with: /inotify|fsnotify|failed complete|directory watch|to watch |add(?:ing)? (?:a )?watch/i,
        hopelessAfter: 1,
        says: "no inotify watch is left (fs.inotify.max_user_watches); the disk is not at fault"
      }
    ]
  },
  "keyring-exhausted": {
    title: "The kernel's keyring quota is used up",
    about: "Every container takes a session key, and a user other than root may hold only 200 by default.",
    fix: "On the host: `sudo sysctl -w kernel.keys.maxkeys=20000 kernel.keys.maxbytes=500000`.",
    retryable: false,
    signals: [{ phrases: ["disk quota exceeded"], with: /session key|keyring/i }]
  },
  "disk-full": {
    title: "The disk is full",
    about: "The node image takes about 1 GB, and each node more again, under the container engine's data folder.",
    fix: "Free space on the disk that holds the engine's data (`docker system prune --all`, or remove the runner's unused toolchains), or use a runner with a larger one.",
    retryable: false,
    signals: [
      {
        phrases: ["no space left on device"],
        with: /writ|copy|layer|mkdir|open |creat|extract|alloc|sav|sync|renam|link|unpack|snapshot|\bWAL\b|(?:cp|tar|touch|sed): /i,
        unless: NOT_A_DISK,
        alarming: true,
        hopelessAfter: 1
      },
      { phrases: ["not enough space on the disk", "free data blocks which is less than minimum"], from: ["kind"] },
      {
        phrases: ["must evict pod(s) to reclaim"],
        with: /ephemeral-storage|nodefs|imagefs/,
        from: ["kubelet"],
        alarming: true,
        says: "so little disk is left that pods are being evicted"
      },
      { phrases: ["no space left on device"], unless: NOT_A_DISK, during: (_, line) => !line.fatal, likely: true }
    ]
  },
  "out-of-memory": {
    title: "The nodes ran out of memory",
    about: "The kernel killed a process in a node, or refused it memory. A control plane needs about 1 GB.",
    fix: "Give the runner, its VM or its container more memory, or ask for fewer nodes.",
    retryable: false,
    signals: [
      {
        phrases: ['"OOMKilled": true'],
        from: ["inspect"],
        says: "the kernel killed one of its processes for lack of memory"
      },
      {
        // Below 300 MB a control plane only thrashes, for minutes, before anything is killed.
        phrases: ['"Memory": '],
        from: ["inspect"],
        with: /^ {0,16}"Memory": (?:[12]\d{8}|\d{7,8}),/,
        during: (_, line) => /-control-plane\d{0,3}$/.test(line.node ?? ""),
        hopelessAfter: 1,
        outlived: true,
        says: "the engine allows it less than 300 MB of memory, too little for a control plane",
        fix: "Raise or remove the engine's memory limit on the node: a control plane needs about 1 GB."
      },
      {
        phrases: [
          "container init was OOM-killed",
          "runtime: out of memory",
          "killed by the OOM killer",
          "result 'oom-kill'"
        ]
      },
      {
        phrases: ["cannot allocate memory"],
        // The kernel also says so when a table of cgroups, BPF programs or netfilter rules is full.
        unless: /cgroup|bpf|seccomp|tables|netlink|sysctl/i,
        likely: true
      },
      {
        phrases: [
          "out of memory: Killed process",
          "out of memory: Kill process",
          "oom-kill:constraint",
          "System OOM encountered"
        ],
        // The kernel's log is the whole host's, so the victim may be a stranger.
        with: /(?:\(|task=|victim process: )(?:kube|etcd|containerd|systemd|runc)/,
        likely: true
      },
      { phrases: ["TaskOOM event"], from: ["containerd"], likely: true }
    ]
  },
  "etcd-slow": {
    title: "etcd is too slow",
    about: "etcd waits for the disk on every write. On a slow or busy one, requests time out and leaders are lost.",
    fix: "Leave `tune_cluster` on, run fewer control planes or fewer jobs at once, or use a runner with a faster disk.",
    retryable: true,
    signals: [
      {
        phrases: ["etcdserver: request timed out", "etcdserver: leader changed"],
        from: ["kind"],
        // kubeadm retries these while a member joins, and then moves on.
        clearedBy: ["Announced new etcd member", "was promoted as a voting member", "This node has joined the cluster"],
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true
      },
      {
        phrases: ["slow fdatasync", "wal: sync duration of"],
        from: ["etcd"],
        times: 3,
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true,
        says: "writes to the disk keep taking more than a second"
      }
    ]
  }
};

// src/diagnosis/causes/index.ts
var UNEXPLAINED = {
  unknown: {
    title: "The cluster did not come up",
    about: "The logs show a failure but no known cause. The report names the stage, the component that is down and its last error. The action tries once more, unless that error would come again.",
    fix: "Start from the error that the report quotes. Its advice depends on the stage that failed.",
    retryable: true
  }
};
var TABLE = {
  ...RESOURCE_CAUSES,
  ...CGROUP_CAUSES,
  ...HOST_CAUSES,
  ...CONFIG_CAUSES,
  ...ENGINE_CAUSES,
  ...NODE_CONTAINER_CAUSES,
  ...NETWORK_CAUSES,
  ...IMAGE_CAUSES,
  ...ACTION_CAUSES,
  ...UNEXPLAINED
};
var CAUSES = TABLE;

// src/diagnosis/failure.ts
var SetupFailure = class extends Error {
  name = "SetupFailure";
  diagnosis;
  constructor(diagnosis) {
    super(diagnosis.detail);
    this.diagnosis = diagnosis;
  }
};
function diagnosisOf(cause, detail, extra = {}) {
  const { title, fix, retryable } = CAUSES[cause];
  return { cause, confidence: "certain", retryable, title, detail, fix, evidence: [], suspects: [], ...extra };
}
function failure(cause, detail, extra) {
  return new SetupFailure(diagnosisOf(cause, detail, extra));
}

export {
  ACTION_CAUSES,
  ROOTLESS_CGROUP_FIX,
  CLUSTER_NAME_RULE,
  isClusterName,
  maxClusterNameLength,
  hasLoadBalancer,
  nodeName,
  firstControlPlane,
  bootstrapNode,
  CONTROL_PLANE,
  COMPONENTS,
  isComponent,
  CAUSES,
  SetupFailure,
  diagnosisOf,
  failure
};
