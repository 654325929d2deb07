// Where the kubelet keeps a container's log: `pods/<namespace>_<pod>_<uid>/<container>/<run>.log` below `/var/log`.

export interface PodLogName {
  namespace: string
  pod: string
  /** A static pod's is its manifest's hash, and not the uid that the API server shows. */
  uid: string
  container: string
  /** The container's restart count. */
  run: number
}

export interface PodLog extends PodLogName {
  /** The folders above `pods/`: a node's name, `attempts/1/<node>`, or nothing. */
  node: string
  /** When the kubelet rotated it, such as `20260102-030405`, which sorts. The current file has none. */
  rotatedAt?: string
  /** The kubelet compresses all rotated files but the newest. */
  isCompressed: boolean
}

// Before Kubernetes 1.14 a pod's folder has only the uid.
const POD_LOG =
  /^(?:(.{0,4096})\/)?pods\/(?:([^/_]{1,255})_([^/_]{1,255})_)?([^/]{1,255})\/([^/]{1,255})\/(\d{1,9})\.log(?:\.([\d-]{1,20})(\.gz)?)?$/
const CONTAINER_LINK = /^(?:(.{0,4096})\/)?containers\/(?:([^/_]{1,255})_([^/_]{1,255})_)?([^/]{1,255})\.log$/

export function podLogOf(path: string): PodLog | undefined {
  const [found, node = '', namespace = '', pod = '', uid = '', container = '', run, rotatedAt, gz] =
    POD_LOG.exec(path) ?? []
  if (!found) return undefined
  return { node, namespace, pod, uid, container, run: Number(run), rotatedAt, isCompressed: gz !== undefined }
}

/** The current file, below a node's folder. */
export function podLogPath({ namespace, pod, uid, container, run }: PodLogName): string {
  return `pods/${namespace}_${pod}_${uid}/${container}/${run}.log`
}

/** The kubelet links `containers/<pod>_<namespace>_<container>-<id>.log` to a file in `pods/`, and kind copies both. */
export function containerLinkOf(path: string): { node: string; pod: string; namespace?: string } | undefined {
  const [found, node = '', pod, namespace, rest = ''] = CONTAINER_LINK.exec(path) ?? []
  return found ? { node, pod: pod ?? rest, namespace } : undefined
}

/** Returns the test for whether a file in `containers/` only repeats one of these paths. */
export function copyTest(paths: string[]): (path: string) => boolean {
  const nodesWithPods = new Set(paths.flatMap((path) => podLogOf(path)?.node ?? []))
  return (path) => {
    const link = containerLinkOf(path)
    return link !== undefined && nodesWithPods.has(link.node)
  }
}
