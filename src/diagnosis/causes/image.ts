import type { KindRun } from '../kind-run.ts'
import { CONTROL_PLANE, type Line } from '../../logs/line.ts'
import type { Cause } from './cause.ts'
import { UNKNOWN_CONTAINERD } from '../other-steps.ts'
import { FROM_ENGINE, NODE_RUNTIME } from './when.ts'

const POD_IMAGE = /ImagePull|rpc error|Failed to pull image|PullImage/
const REGISTRY = /\/v2\/|registry-1\.docker\.io|auth\.docker\.io|cloudflare\.docker\.com/

const askingRegistry = (run: KindRun, line: Line): boolean =>
  run.pulling || (run.startingNodes && REGISTRY.test(line.message))

export const IMAGE_CAUSES = {
  'arch-mismatch': {
    title: 'The node image is for another CPU architecture',
    about:
      'A node cannot run under emulation. This happens with the digest of one platform, an old amd64-only image, or `DOCKER_DEFAULT_PLATFORM`.',
    fix: "Unset `DOCKER_DEFAULT_PLATFORM`, remove the local copy of the image, and leave `node_image` empty or take the digest in kind's release notes, which covers amd64 and arm64.",
    plainFix:
      "Unset `DOCKER_DEFAULT_PLATFORM`, remove the local copy of the image, and use kind's default image or a digest from its release notes, which covers amd64 and arm64.",
    retryable: false,
    signals: [
      {
        phrases: [
          'qemu: uncaught target signal',
          'rosetta error',
          'could not detect clock speed',
          'Cannot initialize: iptables who?',
        ],
        hopelessAfter: 1,
      },
      {
        phrases: ['exec format error'],
        from: ['serial'],
        with: /entrypoint|exec user process|\/sbin\/init|exec container process/,
        hopelessAfter: 1,
      },
      {
        // These programs come with the image, unlike those of the host and of a user's pods.
        phrases: ['exec format error'],
        from: CONTROL_PLANE,
        with: /^exec \/usr\/local\/bin\/(?:kube-(?:apiserver|scheduler|controller-manager)|etcd): /,
      },
      {
        phrases: ['exec format error'],
        from: [...NODE_RUNTIME, 'system'],
        with: /(?:\/usr\/(?:local\/)?s?bin\/(?:kubelet|containerd[\w-]{0,20}|runc)|\/pause|(?:kubelet|containerd)\.service)\b.{0,80}exec format error/i,
      },
      { phrases: ['exec format error'], from: ['kind'], with: /^OCI runtime exec failed/, during: (run) => run.failed },
      {
        phrases: [
          'no matching manifest for',
          'no match for platform in manifest',
          'no image found in manifest list for',
          'no image found in image index for',
          'does not match the specified platform',
          'does not provide the specified platform',
        ],
        from: ['kind'],
        unless: /for windows|ImagePull|rpc error/,
      },
      { phrases: ["requested image's platform", 'does not match the expected platform'], from: ['kind'], likely: true },
      // What runc says when it meets an emulator's seccomp.
      { phrases: ['seccomp is not supported'], from: ['kubelet', 'containerd'], with: /sandbox/i, likely: true },
    ],
  },
  'image-incompatible': {
    title: 'This kind release cannot boot this node image',
    about: 'kind writes a kubeadm config and starts the node in a way that suits the images of its own time.',
    fix: 'Set `kubernetes_version` and leave `version` and `node_image` empty, or take an image from the notes of your kind release.',
    plainFix: 'Upgrade kind, or take a node image from the release notes of the kind that you use.',
    retryable: false,
    signals: [
      {
        phrases: ['uses an old API spec'],
        subject: /API spec: "([^"]{1,80})"/,
        says: 'the kubeadm in this image no longer reads {}, which this kind release writes',
      },
      {
        phrases: ['is registered for version'],
        from: ['kind'],
        with: /no kind "(?:Cluster|Init|Join)Configuration" is registered for version "kubeadm\.k8s\.io\/v1(?:alpha|beta)\d"/,
        during: (_, line) => !line.level,
      },
      {
        phrases: [
          'only supports deploying clusters with the control plane version',
          'is not compatible with rootless provider',
        ],
      },
      {
        phrases: ['/kind/version: No such file'],
        from: ['kind'],
        says: 'the image has no /kind/version, so it is not a node image',
      },
      {
        phrases: ['exec: "kubeadm": executable file not found'],
        from: ['kind'],
        says: 'the image has no kubeadm, so it is not a node image',
      },
      { phrases: ['uses an experimental API spec'], from: ['kind'], during: (_, line) => !line.level },
      {
        phrases: ['taint "node-role.kubernetes.io/master" not found'],
        from: ['kind'],
        // A kind that knows both taints misses them only when a patch has taken them away.
        holds: ({ run }) => !run.error?.text.includes('node-role.kubernetes.io/control-plane-'),
        likely: true,
        says: 'this kind release removes the "master" taint, which Kubernetes no longer sets from 1.25',
      },
      {
        phrases: ['no matches for kind'],
        from: ['kind'],
        during: (run) => /failed to (?:apply overlay network|add default storage class)/.test(run.error?.message ?? ''),
        says: 'this kind release installs an object whose API this Kubernetes has dropped',
      },
      {
        phrases: ['/kind/manifests/default-cni.yaml: No such file'],
        from: ['kind'],
        says: 'the image is older than this kind release, which expects a network plugin in it',
      },
      {
        phrases: UNKNOWN_CONTAINERD,
        from: ['kind'],
        with: /config version: \d|snapshotter$/,
        says: "the image's containerd is newer than `kind load` of this release knows",
      },
    ],
  },
  'image-pull-rate-limit': {
    title: "The registry's pull limit is reached",
    about:
      'Docker Hub limits anonymous pulls by address, and self-hosted runners often share one. The limit lasts for hours.',
    fix: 'Log in to the registry before this step, or set `docker_hub_mirror`.',
    plainFix: 'Log in to the registry first (`docker login`), or give the engine a registry mirror.',
    retryable: false,
    signals: [
      { phrases: ['toomanyrequests', 'pull rate limit'], ...FROM_ENGINE, unless: POD_IMAGE },
      { phrases: ['429 Too Many Requests'], from: ['kind'], unless: POD_IMAGE, during: askingRegistry },
    ],
  },
  'image-not-found': {
    title: 'The image does not exist, or needs a login',
    about:
      'The registry has no such tag or digest, or hides it from this user. `kindest/node` has only full versions, and not all of them.',
    fix: 'Set `kubernetes_version` instead of `node_image` to get a published image. For an image of your own, check its name and log in to its registry.',
    plainFix:
      'Take a node image from the release notes of your kind: only those tags are published. For an image of your own, check its name and log in to its registry.',
    retryable: false,
    signals: [
      {
        phrases: [
          'manifest unknown',
          'pull access denied',
          'requested access to the resource is denied',
          'repository does not exist',
          'name unknown',
          'invalid reference format',
          'insufficient_scope',
        ],
        ...FROM_ENGINE,
        unless: POD_IMAGE,
        subject: /manifest for ([^ ]{1,300}) not found|access denied for ([^ ,]{1,300})/,
        says: 'the registry has no image {} that this runner may pull',
      },
      {
        phrases: ['manifest for ', 'failed to resolve reference', 'reading manifest '],
        ...FROM_ENGINE,
        with: /not found/,
        unless: POD_IMAGE,
        subject: /(?:manifest for |reference ")([^ "]{1,300})/,
        says: 'the registry has no image {}',
      },
      {
        // Harbor's and Artifactory's words.
        phrases: ['unknown: artifact ', 'unknown: repository ', 'The named manifest is not known'],
        from: ['kind'],
        with: /not (?:found|known)/,
        during: (run) => run.pulling,
      },
      {
        phrases: ['did not resolve to an alias', 'short-name resolution enforced'],
        ...FROM_ENGINE,
        says: 'Podman does not know in which registry to look for an image whose name has none',
        fix: "Write the image's name in full, with its registry, such as `docker.io/kindest/node`.",
      },
      {
        // Registries answer alike for an image that is private and one that does not exist.
        phrases: [
          'Error response from daemon',
          'error from registry',
          'initializing source',
          'failed to authorize',
          'denied: denied',
        ],
        from: ['kind'],
        with: /(?:^|: )(?:denied|unauthorized)(?::|\.?$)|token: .{0,400}403 Forbidden|bearer token: .{0,60}403/,
        unless: POD_IMAGE,
        during: askingRegistry,
        says: 'the registry denies the pull: the image does not exist, or it needs a login',
      },
      {
        phrases: ['unauthorized: ', '401 Unauthorized', 'no basic auth credentials'],
        from: ['kind'],
        during: (run) => run.pulling,
        likely: true,
      },
    ],
  },
  'image-pull-network': {
    title: 'The registry could not be reached',
    about: 'A pull broke off on the network, or the registry answered with a server error.',
    fix: "Check DNS and the firewall on the runner, and the engine's proxy settings. `docker_hub_mirror` can point to a nearer registry.",
    plainFix:
      "Try again. If it keeps failing, check DNS and the firewall on the machine, and the engine's proxy settings.",
    retryable: true,
    signals: [
      {
        phrases: ['x509: certificate', 'failed to verify certificate', 'server gave HTTP response to HTTPS client'],
        from: ['kind'],
        during: askingRegistry,
        retryable: false,
        fix: "Make the engine trust the certificate of the registry or of the proxy before it, and check the runner's clock.",
      },
      {
        phrases: [
          'TLS handshake timeout',
          'i/o timeout',
          'connection reset by peer',
          'no such host',
          'unexpected EOF',
          'connection refused',
          'connection timed out',
          'network is unreachable',
          'no route to host',
          'server misbehaving',
          'failure in name resolution',
          'Client.Timeout exceeded',
          'context deadline exceeded',
          'request canceled',
          'unexpected HTTP status: 5',
          '500 Internal Server Error',
          '502 Bad Gateway',
          '503 Service Unavailable',
          '504 Gateway Time',
          'stream error: stream ID',
          'timeout awaiting response headers',
          'tls: bad record MAC',
          'tls: handshake failure',
          'first record does not look like a TLS handshake',
          'http2: server sent GOAWAY',
          'use of closed network connection',
          'layer verification failed',
          'unexpected commit digest',
          'short read: expected',
          'connectex: ',
          'dial tcp: lookup',
        ],
        from: ['kind'],
        // The same words about the engine's own socket are not about a registry.
        unless: /\.sock|for API route|error during connect|ImagePull|rpc error/,
        during: askingRegistry,
      },
      {
        // A proxy or a gateway has answered in the registry's place.
        phrases: ['error parsing HTTP ', ': Service Unavailable', ': Bad Gateway', ': Gateway Timeout'],
        from: ['kind'],
        unless: /parsing HTTP (?!408|5\d\d)|for API route|ImagePull|rpc error/,
        during: askingRegistry,
      },
      {
        phrases: ['Error response from daemon', 'error pulling image configuration', 'pinging container registry'],
        from: ['kind'],
        with: /: EOF\.?$/,
        during: askingRegistry,
      },
    ],
  },
} satisfies Record<string, Cause>
