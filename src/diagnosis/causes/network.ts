import { NETWORK_PODS } from '../../logs/line.ts'
import type { Cause, Situation } from './cause.ts'
import { NO_NETFILTER_MODULE } from './host.ts'
import { FROM_ENGINE } from './when.ts'

/** What kubeadm logs once a request reaches the API server. */
const ANSWERED = [
  ' 200 OK in ',
  'status="200 OK"',
  '201 Created',
  '404 Not Found',
  '500 Internal Server Error',
  'components are healthy',
  'kube-apiserver is healthy',
  'signature and contents are valid',
  'This node has joined the cluster',
]

const isControlPlaneUp = ({ health, nodes }: Situation): boolean =>
  !health.hasDied('kube-apiserver', 'etcd') && !nodes.any('stopped')

export const NETWORK_CAUSES = {
  'proxy-misconfigured': {
    title: 'A proxy is in the way',
    about:
      "kind hands the host's proxy variables to the nodes. There `localhost` is the node itself, and requests to other nodes must not go through the proxy.",
    fix: "Give `HTTP_PROXY` and `HTTPS_PROXY` an address that containers can reach, and add the nodes' names and subnets to `NO_PROXY`. For a pull, check the proxy settings of the engine itself.",
    retryable: false,
    signals: [
      {
        phrases: ['proxyconnect tcp', 'Proxy Authentication Required'],
        from: ['kind', 'kubelet'],
        unless: /ImagePull|PullImage|pull(?:ing)? and unpack|dl\.k8s\.io|kubernetes-release|version from the internet/,
        clearedBy: ANSWERED,
      },
      {
        // Go reports a refused CONNECT as the bare status text, straight after the URL.
        phrases: [': Forbidden', ': Service Unavailable', ': Bad Gateway', ': Gateway Timeout'],
        from: ['kind', 'kubelet'],
        with: /(?:(?:Get|Post) "?https:\/\/[^ /]{1,260}:6443[^ ]{0,400}|Unable to connect to the server): (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Timeout)(?:"|$)/,
        clearedBy: ANSWERED,
        likely: true,
      },
      { phrases: ['proxyconnect tcp'], from: ['kubelet', 'containerd'], with: /sandbox image/, likely: true },
    ],
  },
  'ipv6-unavailable': {
    title: 'The nodes get no IPv6 address',
    about:
      'The config asks for IPv6 or dual stack, but the host has IPv6 off, or a `kind` network without it exists already.',
    fix: 'Enable IPv6 on the host and run `docker network rm kind`, so that kind makes it anew; or set `networking.ipFamily` to `ipv4`.',
    retryable: false,
    signals: [
      {
        phrases: [
          'failed to get IPv6 address for node',
          'Cannot read IPv6 setup for bridge',
          'IPv6 is disabled and cannot be configured',
          'failed to get IPV6 address; is the docker daemon',
          'Unable to enable IPv6 addresses on bridge',
        ],
        from: ['kind'],
      },
      {
        phrases: ['assign requested address', 'address family not supported'],
        ...FROM_ENGINE,
        with: /(?:listen|bind).{0,30}\[::1?\]/,
      },
      {
        phrases: ['net/ipv6/conf/', 'net.ipv6.conf.'],
        ...FROM_ENGINE,
        with: /(?:Error response from daemon|OCI|netavark).{0,600}(?:no such file|unknown key)/i,
      },
    ],
  },
  'network-setup-failed': {
    title: "The nodes' network does not work",
    about:
      'The engine could not create the `kind` network or connect a node to it, or a firewall keeps the nodes on it apart.',
    fix: "Run `docker network prune`, check the engine's `default-address-pools` and the host's firewall, and use a current kind release.",
    retryable: false,
    signals: [
      {
        phrases: ['networks have overlapping', 'is ambiguous (', 'network with name kind already exists'],
        from: ['kind'],
        with: /network/,
        retryable: true,
        fix: 'Two jobs may have created the `kind` network at once. If it happens again, remove the networks that clash (`docker network ls`).',
      },
      {
        phrases: [
          'non-overlapping IPv4 address pool',
          'non-overlapping IPv6 address pool',
          'have been fully subnetted',
          'Pool overlaps',
          'find a non-overlapping subnet',
          'is already used on the host or by another config',
          'could not find free subnet',
          'no available IPv4 addresses',
          'failed to find free IP in range',
          'overlaps with other one on this address space',
        ],
        from: ['kind'],
      },
      {
        phrases: NO_NETFILTER_MODULE,
        from: ['kind'],
        unless: /Permission denied|must be root/,
        during: (run, line) => run.stage === 'network' || (!run.stage && line.message.includes('Setup IP tables')),
        says: "the host's kernel lacks a netfilter module that the engine needs for the network",
        fix: 'Load the module on the host: `sudo modprobe ip6table_nat` if the error is about ip6tables, else `iptable_nat`. To do without IPv6, use kind 0.31 or later, or run `docker network create kind` first.',
      },
      {
        phrases: [
          'unable to execute nft',
          'unable to execute "nft"',
          'failed to find iptables',
          'failed to locate iptables',
          'iptables not found',
        ],
        ...FROM_ENGINE,
        unless: /WARNING/,
        says: 'the engine cannot run the firewall tool, nft or iptables, with which it sets up networks',
        fix: "Install the `nftables` or `iptables` package, whichever the error names, on the engine's machine.",
      },
      {
        phrases: [
          'needs CNI plugin',
          'failed to find plugin',
          'could not find "netavark"',
          'aardvark-dns binary not found',
        ],
        ...FROM_ENGINE,
        unless: /will not be enabled|level=warn|WARN/,
        fix: "Install the network helper named on the engine's machine: the CNI plugins for nerdctl, `netavark` for Podman.",
      },
      {
        phrases: ['plugin firewall does not support config version'],
        ...FROM_ENGINE,
        likely: true,
        fix: 'Upgrade the CNI plugins to 1.1 or later (`containernetworking-plugins`), or use Podman with netavark.',
      },
      {
        phrases: ['Could not process rule', 'did not return successfully while applying ruleset'],
        ...FROM_ENGINE,
        fix: "The kernel refused an nftables rule, most often for a module that it lacks. Reboot if the kernel was upgraded, update it (on WSL: `wsl --update`), or switch the engine's firewall driver to iptables.",
      },
      {
        phrases: ['ZONE_CONFLICT', 'INVALID_ZONE'],
        ...FROM_ENGINE,
        fix: "Restart firewalld and then the engine, and leave the engine's bridges in firewalld's `docker` zone.",
      },
      {
        phrases: ['already exists in network'],
        ...FROM_ENGINE,
        with: /endpoint with name/,
        fix: 'A node that is gone still holds its place: `docker network disconnect --force kind <node>`.',
      },
      {
        phrases: [
          'Failed to Setup IP tables',
          'Failed to program FILTER chain',
          'Failed to program NAT chain',
          'No chain/target/match by that name',
          'Unable to enable DNAT rule',
          'failed to update nftables',
          'iptables failed: ',
          'failed to set IP forwarding',
        ],
        from: ['kind'],
        during: (run, line) => !line.level && run.startingNodes,
        fix: "Restart the engine, so that it makes its firewall chains again. If that does not help, the host's kernel lacks a netfilter module: reboot after a kernel upgrade. If the error is about ip6tables, use kind 0.31 or later, or run `docker network create kind` first.",
      },
      {
        phrases: ['no route to host'],
        from: ['kind'],
        alsoFrom: ['kubelet'],
        with: /:6443/,
        times: 2,
        clearedBy: ANSWERED,
        holds: ({ nodes }) => !nodes.any('stopped'),
        likely: true,
        says: 'a node keeps finding no route to the API server, as when a firewall on the host drops traffic between containers',
      },
      {
        // kubeadm gives its last error only after minutes of retries.
        phrases: ['no route to host'],
        from: ['kind'],
        with: /error execution phase preflight: .{0,600}:6443/,
        holds: ({ nodes }) => !nodes.any('stopped'),
        likely: true,
      },
      {
        phrases: [
          'network "kind" not found',
          'network kind not found',
          'unable to find network with name or ID kind',
          'no such network: ',
        ],
        from: ['kind'],
        during: (run) => (run.stage ?? 'nodes') === 'nodes' && run.startingNodes,
        likely: true,
      },
      {
        // A container holds its network by id, and another job may prune that.
        phrases: ['Error response from daemon'],
        ...FROM_ENGINE,
        with: /: network [\da-f]{12,64} not found/,
        likely: true,
        retryable: true,
      },
      {
        phrases: ['Error response from daemon', 'Error: netavark', 'could not create network'],
        from: ['kind'],
        during: (run) => run.stage === 'network',
        likely: true,
      },
      {
        // How Docker, Podman and nerdctl begin any error in connecting a container. A known reason after it wins.
        phrases: [
          'failed to set up container networking',
          'failed to create endpoint',
          'netavark: ',
          'netavark (exit code',
          'aardvark-dns failed to start',
          'pasta failed with exit code',
          'slirp4netns failed',
          'configuring network namespace for container',
          'failed to call cni.Setup',
          'failed to verify networking settings',
          'failed to create default network',
          'plugin type="',
        ],
        ...FROM_ENGINE,
        unless: /sandbox|level=(?:debug|info)/,
        likely: true,
        fix: "Restart the engine and run `docker network rm kind`, so that kind makes the network anew. If it fails again, the engine's own log has the reason (`journalctl -u docker`).",
      },
    ],
  },
  'node-dns-race': {
    title: "The control plane's name did not lead to it in time",
    about:
      "Inside a node, the control plane is reached by name, through the engine's DNS. On some hosts that answers late or wrongly for a few seconds.",
    fix: "If kind runs in a container with the host's Docker socket mounted, this can happen every time: run it on the host or with Docker in Docker. Elsewhere, run the job again, and check that containers on the `kind` network can look each other up by name.",
    retryable: true,
    signals: [
      {
        phrases: ['6443 was refused', '6443: connect: connection refused'],
        from: ['kind'],
        during: (run) => /failed to remove (?:control plane|master) /.test(run.error?.message ?? ''),
        holds: isControlPlaneUp,
        likely: true,
        says: "the control plane was set up, but kind's next call to the API server was refused, and no log shows that server dying",
      },
      {
        phrases: ['no such host', 'server misbehaving', 'failure in name resolution'],
        from: ['kind'],
        alsoFrom: ['kubelet'],
        with: /lookup [\w.-]{0,253}-(?:control-plane|external-load-balancer)/,
        clearedBy: [...ANSWERED, '6443: connect: connection refused'],
        holds: ({ nodes }) => !nodes.any('stopped'),
        likely: true,
        subject: /lookup ([\w.-]{1,253})/,
        says: "the engine's DNS did not resolve {}",
      },
    ],
  },
  'cni-not-ready': {
    title: 'The pod network did not come up',
    about:
      'A node is Ready only once a network plugin runs on it. Either none is installed, or it or kube-proxy keeps failing.',
    fix: 'Read the log of the network pod that fails, and use a current kind release.',
    retryable: true,
    signals: [
      {
        phrases: ['nf_conntrack_max: permission denied', 'hashsize: permission denied'],
        from: NETWORK_PODS,
        hopelessAfter: 1,
        retryable: false,
        fix: 'Use kind 0.11.1 or later, and set no `conntrack` limits in a KubeProxyConfiguration patch: a node may not change them.',
      },
      {
        phrases: ['Timed out waiting for Ready'],
        from: ['kind'],
        holds: ({ facts, run }) => facts.plan?.config.networking?.disableDefaultCNI ?? run.skippedCni,
        likely: true,
        retryable: false,
        says: 'the default network plugin is turned off, so no node can become Ready',
        fix: 'Install your network plugin first and wait for the nodes afterwards, or remove `disableDefaultCNI`.',
      },
      {
        phrases: ['command failed', 'maximum retries', 'level=fatal', 'unable to create proxier'],
        from: NETWORK_PODS,
        dying: true,
        during: (_, line) => line.source === 'kube-proxy' || line.source === 'cni',
        holds: isControlPlaneUp,
        likely: true,
      },
    ],
  },
} satisfies Record<string, Cause>
