import { cataloguedRelease } from '../model/catalogue.ts'
import { hasKindsTag } from '../model/image-reference.ts'
import type { CauseId } from './causes/index.ts'
import type { KnownHost } from './host-info.ts'
import type { Facts } from '../model/diagnosis.ts'

const GIB = 1024 ** 3
const gib = (bytes: number): string => `${(bytes / GIB).toFixed(1)} GiB`

function imageSuspect(setting: KnownHost, { plan, host }: Facts): string | undefined {
  const { kindVersion = '', kubernetesVersion, unpinnedImage } = setting
  // An image that came from a registry has a digest there.
  const builtHere = host?.images.some(({ reference, digest }) => reference === unpinnedImage && !digest)
  if (unpinnedImage && hasKindsTag(unpinnedImage) && !builtHere)
    return `The node image ${unpinnedImage} has no digest. Its tag may have been pushed again for another kind release.`
  if (plan?.imageOrigin === 'other-release')
    return `The node image was published for another kind release than ${kindVersion}.`
  if (plan?.imageOrigin === 'unlisted-digest') return 'No kind release lists the digest of the node image.'
  const images = plan ? undefined : cataloguedRelease(kindVersion)?.images
  if (!images || !kubernetesVersion || kubernetesVersion in images) return undefined
  return `kind ${kindVersion} was published with no image of Kubernetes ${kubernetesVersion}.`
}

interface Suspect {
  /** The causes that it can bring about. Each also counts when the cause is unknown. */
  of: CauseId[]
  find: (setting: KnownHost, facts: Facts) => string | false | undefined
}

const SUSPECTS: Suspect[] = [
  {
    of: ['image-incompatible', 'cgroup-misconfigured', 'arch-mismatch', 'cni-not-ready', 'node-dns-race'],
    find: imageSuspect,
  },
  {
    of: ['arch-mismatch'],
    find: (_, { host }) => {
      const engine = host?.engine?.architecture
      const image = host?.images.find(
        ({ platform }) => engine && platform.includes('/') && platform.split('/')[1] !== engine,
      )
      return image && `The image ${image.reference} is for ${image.platform}, but the engine runs on ${engine}.`
    },
  },
  {
    of: ['cgroup-misconfigured', 'rootless-misconfigured'],
    find: ({ operatingSystem = '' }, { host }) => {
      if (/alpine|rancher desktop/i.test(operatingSystem))
        return `The engine runs on ${operatingSystem}, which has no systemd to set up the cgroups that nodes expect.`
      return host?.systemd === false && 'The host does not run systemd, which sets up the cgroups that nodes expect.'
    },
  },
  {
    of: ['cgroup-misconfigured', 'cgroup-v1-unsupported', 'rootless-misconfigured'],
    find: ({ cgroupVersion }) =>
      cgroupVersion === '1' && 'The host uses cgroup v1, which Kubernetes and kind are phasing out.',
  },
  {
    of: [
      'cgroup-misconfigured',
      'keyring-exhausted',
      'kernel-module-missing',
      'filesystem-unsupported',
      'cni-not-ready',
    ],
    find: ({ rootless }) => rootless && 'The engine is rootless, which needs extra set-up for kind.',
  },
  {
    of: ['filesystem-unsupported'],
    find: ({ filesystem }) =>
      filesystem && `The engine keeps its data on ${filesystem}, which nodes do not always cope with.`,
  },
  {
    of: ['inotify-exhausted'],
    find: (_, { host }) => {
      const instances = host?.sysctls['fs.inotify.max_user_instances'] ?? Infinity
      return instances < 512 && `fs.inotify.max_user_instances is only ${instances}.`
    },
  },
  {
    of: ['inotify-exhausted'],
    find: (_, { host }) => {
      const watches = host?.sysctls['fs.inotify.max_user_watches'] ?? Infinity
      return watches < 65536 && `fs.inotify.max_user_watches is only ${watches}.`
    },
  },
  {
    of: ['out-of-memory', 'etcd-slow'],
    find: (_, { host, plan }) => {
      const [memory, nodes] = [host?.engine?.memoryBytes || Infinity, plan?.nodes.length ?? 1]
      return (
        memory < GIB + (nodes * GIB) / 2 &&
        `The engine has ${gib(memory)} of memory for ${nodes} node${nodes === 1 ? '' : 's'}.`
      )
    },
  },
  {
    of: ['disk-full'],
    find: (_, { host }) => {
      const free = host?.freeDiskBytes ?? Infinity
      return free < 3 * GIB && `The engine's disk had ${gib(free)} free at the start.`
    },
  },
]

export function suspectsOf(cause: string, setting: KnownHost, facts: Facts): string[] {
  return SUSPECTS.filter(({ of }) => cause === 'unknown' || of.includes(cause as CauseId)).flatMap(
    ({ find }) => find(setting, facts) || [],
  )
}
