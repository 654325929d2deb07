import { NETWORK_PODS } from '../lines/line.ts'
import type { Cause, Situation } from './cause.ts'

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

const controlPlaneLives = ({ health, nodes }: Situation): boolean =>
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
        ],
        from: ['kind'],
      },
    ],
  },
  'network-setup-failed': {
    title: "The nodes' network does not work",
    about: 'The engine could not create the `kind` network, or a firewall keeps the nodes on it apart.',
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
        ],
        from: ['kind'],
      },
      {
        phrases: [
          'Failed to Setup IP tables',
          'Failed to program FILTER chain',
          'Failed to program NAT chain',
          'No chain/target/match by that name',
          'Unable to enable DNAT rule',
        ],
        from: ['kind'],
        during: (run, line) => !line.level && run.startingNodes,
        fix: 'Restart the engine, so that it makes its firewall chains again. If the error is about ip6tables, use kind 0.31 or later, or create an IPv4 network first: `docker network create kind`.',
      },
      {
        phrases: ['no route to host'],
        from: ['kind'],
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
        phrases: ['network "kind" not found', 'network kind not found', 'unable to find network with name or ID kind'],
        from: ['kind'],
        during: (run) => run.stage === 'nodes' && run.startingNodes,
        likely: true,
      },
      {
        phrases: ['Error response from daemon', 'Error: netavark', 'could not create network'],
        from: ['kind'],
        during: (run) => run.stage === 'network',
        likely: true,
      },
    ],
  },
  'node-dns-race': {
    title: "The control plane's name did not lead to it in time",
    about:
      "Inside a node, the control plane is reached by name, through the engine's DNS. On some hosts that answers late or wrongly for a few seconds.",
    fix: 'Run the job again. If it keeps happening, check that containers on the `kind` network can look each other up by name.',
    retryable: true,
    signals: [
      {
        phrases: ['6443 was refused', '6443: connect: connection refused'],
        from: ['kind'],
        during: (run) => /failed to remove (?:control plane|master) /.test(run.error?.message ?? ''),
        holds: controlPlaneLives,
        likely: true,
        says: "the control plane was set up, but kind's next call to the API server was refused, and no log shows that server dying",
      },
      {
        phrases: ['no such host', 'server misbehaving', 'failure in name resolution'],
        from: ['kind'],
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
        phrases: ['Timed out waiting for Ready', '(NotReady)'],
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
        holds: controlPlaneLives,
        likely: true,
      },
    ],
  },
} satisfies Record<string, Cause>
