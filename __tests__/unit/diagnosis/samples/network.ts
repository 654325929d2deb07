import { failedAt, kindError, klog, NODE, output, pod, type Sample, serial } from '../logs.ts'

const HUB = 'Error response from daemon: Get "https://registry-1.docker.io/v2/"'
const NO_ROUTE = klog(
  'I',
  `[discovery] Failed to request cluster-info: Get "https://${NODE}:6443/api": dial tcp 172.18.0.3:6443: connect: no route to host`,
)
const noNetwork = (error: string) =>
  kindError(
    'failed to ensure docker network: command "docker network create --ipv6 kind" failed with error: exit status 1',
    `Command Output: Error response from daemon: ${error}`,
  )

export const taintFailed = (error: string) =>
  kindError(
    `failed to remove control plane taint: command "docker exec --privileged ${NODE} kubectl taint nodes --all" failed with error: exit status 1`,
    `Command Output: ${error}`,
  )

export const NETWORK_SAMPLES: Sample[] = [
  [
    'an entrypoint for another CPU',
    serial('exec /usr/local/bin/entrypoint: exec format error'),
    { cause: 'arch-mismatch' },
  ],
  [
    'no image for this CPU',
    failedAt('pull', 'no matching manifest for linux/arm64/v8 in the manifest list entries'),
    { cause: 'arch-mismatch' },
  ],
  [
    'a dropped kubeadm API',
    failedAt(
      'init',
      'your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2". Please use kubeadm v1.22 instead',
    ),
    { cause: 'image-incompatible' },
  ],
  [
    'versions that cannot work together',
    {
      ...failedAt('init', 'timed out waiting for the condition'),
      'kind-version.txt': 'kind v0.12.0 go1.17.8 linux/amd64',
      [`${NODE}/kubernetes-version.txt`]: 'v1.25.3',
    },
    { cause: 'image-incompatible', confidence: 'likely' },
  ],
  [
    'the pull limit',
    failedAt('pull', 'Error response from daemon: toomanyrequests: too many requests'),
    { cause: 'image-pull-rate-limit', retryable: false },
  ],
  [
    "the load balancer's pull",
    failedAt(
      'nodes',
      "Unable to find image 'kindest/haproxy:v1' locally",
      'docker: unexpected status from HEAD request: 429 Too Many Requests',
    ),
    { cause: 'image-pull-rate-limit' },
  ],
  [
    "no such tag, with containerd's image store",
    failedAt(
      'pull',
      'Error response from daemon: failed to resolve reference "docker.io/kindest/node:v1.33": docker.io/kindest/node:v1.33: not found',
    ),
    { cause: 'image-not-found', subject: 'docker.io/kindest/node:v1.33' },
  ],
  [
    'no such tag on Podman',
    failedAt(
      'pull',
      'Error: initializing source docker://kindest/node:v1.33: reading manifest v1.33 in docker.io/kindest/node: manifest unknown',
    ),
    { cause: 'image-not-found' },
  ],
  [
    "the action's own pull",
    output('ERROR: failed to pull image "kindest/node:v1.33.1"', `${HUB}: net/http: TLS handshake timeout`),
    { cause: 'image-pull-network', stage: 'pull', retryable: true },
  ],
  [
    'an untrusted certificate',
    failedAt('pull', `${HUB}: x509: certificate signed by unknown authority`),
    { cause: 'image-pull-network', retryable: false },
  ],
  [
    "the engine's proxy",
    failedAt('pull', `${HUB}: proxyconnect tcp: dial tcp 127.0.0.1:3128: connect: connection refused`),
    { cause: 'proxy-misconfigured' },
  ],
  [
    'a proxy between nodes',
    failedAt(
      'join',
      `couldn't validate the identity of the API Server: Get "https://${NODE}:6443/api/v1?timeout=10s": Forbidden`,
    ),
    { cause: 'proxy-misconfigured' },
  ],
  [
    'no subnet left',
    noNetwork('all predefined address pools have been fully subnetted'),
    { cause: 'network-setup-failed', stage: 'network', retryable: false },
  ],
  [
    'a race for the network',
    failedAt('nodes', 'docker: Error response from daemon: network kind is ambiguous (2 matches found on name).'),
    { cause: 'network-setup-failed', retryable: true },
  ],
  [
    'no ip6tables',
    noNetwork("Failed to Setup IP tables: ip6tables v1.8.9: can't initialize ip6tables table `nat'"),
    { cause: 'network-setup-failed' },
  ],
  ['a firewall between nodes', failedAt('join', NO_ROUTE, NO_ROUTE), { cause: 'network-setup-failed' }],
  [
    'IPv6 off',
    noNetwork('Cannot read IPv6 setup for bridge br-1: no such file or directory'),
    { cause: 'ipv6-unavailable' },
  ],
  [
    'a refused taint',
    taintFailed(`The connection to the server ${NODE}:6443 was refused - did you specify the right host or port?`),
    { cause: 'node-dns-race', confidence: 'likely', retryable: true },
  ],
  [
    'a name that does not resolve',
    failedAt('join', `error execution phase preflight: dial tcp: lookup ${NODE} on 172.18.0.1:53: server misbehaving`),
    { cause: 'node-dns-race', subject: NODE },
  ],
  [
    'conntrack limits',
    pod('kube-proxy', [klog('F', 'open /proc/sys/net/netfilter/nf_conntrack_max: permission denied')]),
    { cause: 'cni-not-ready', retryable: false },
  ],
  [
    'a cancelled attempt',
    output('Creating cluster "ci" ...', 'kind-setup: attempt ended: cancelled'),
    { cause: 'cancelled' },
  ],
]
