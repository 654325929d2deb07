// The logs in the nodes. A container's run is one log, however often the kubelet has rotated its file.
import { messageOf } from '../../base/log.ts'
import { isKubernetesNode } from '../../cluster/clusters.ts'
import type { Container } from '../../engine/containers.ts'
import type { Engine } from '../../engine/engine.ts'
import { podLogOf } from '../../logs/pod-log.ts'
import { readInNode } from './in-node.ts'
import LIST_LOGS from './list-logs.sh'

export interface NodeLog {
  node: string
  /** In the node's folder of the export. */
  name: string
  /** Paths in the node, oldest first. */
  files: string[]
  /** Unpacked. */
  size: number
  changedAt: number
  /** The recorder has cut out its middle. */
  isCut?: boolean
  /** Why it is not exported. The manifest lists it with this reason. */
  omitted?: string
}

interface NodeFile {
  inode: string
  size: number
  changedAt: number
  path: string
  /** As the kubelet named it, before any compression. */
  name: string
  isCompressed: boolean
  isRotated: boolean
}

/** The name of the log that a file is a part of. */
function logNameOf(file: string): string {
  return podLogOf(file)?.rotatedAt ? file.slice(0, file.lastIndexOf('.log.') + '.log'.length) : file
}

function parseFile([inode = '', size, changedAt, folder, name = '']: string[]): NodeFile {
  const { isCompressed = false, rotatedAt } = podLogOf(name) ?? {}
  return {
    inode,
    size: Number(size),
    changedAt: Number(changedAt),
    path: `${folder}/${name}`,
    name: isCompressed ? name.replace(/\.gz$/, '') : name,
    isCompressed,
    isRotated: rotatedAt !== undefined,
  }
}

/** One file of each name. The recorder's link is listed last and wins a tie, since the pod may be going just now. */
function withoutCopies(files: NodeFile[]): NodeFile[] {
  const rotated = new Set(files.filter(({ isRotated }) => isRotated).map(({ inode }) => inode))
  // Until the recorder notices a rotation, its link to the current file leads to the rotated one.
  const current = files.filter((file) => file.isRotated || !rotated.has(file.inode))
  const bestLast = current.toSorted(
    (a, b) => Number(b.isCompressed) - Number(a.isCompressed) || a.changedAt - b.changedAt,
  )
  return [...new Map(bestLast.map((file) => [file.name, file])).values()]
}

function oldestFirst(a: NodeFile, b: NodeFile): number {
  return Number(b.isRotated) - Number(a.isRotated) || a.name.localeCompare(b.name)
}

function emptyLog(node: string, name: string): NodeLog {
  return { node, name, files: [], size: 0, changedAt: 0 }
}

function parseListing(node: string, listing: string): NodeLog[] {
  const lines = listing.split('\n').map((line) => line.split('\t'))
  const linesOfKind = (kind: string): string[][] =>
    lines.filter(([first]) => first === kind).map((line) => line.slice(1))
  const cut = new Set(linesOfKind('cut').flat())

  const logs = new Map<string, NodeLog>()
  for (const file of withoutCopies(linesOfKind('file').map(parseFile)).sort(oldestFirst)) {
    const name = logNameOf(file.name)
    const log = logs.get(name) ?? emptyLog(node, name)
    log.files.push(file.path)
    log.size += file.size
    log.changedAt = Math.max(log.changedAt, file.changedAt)
    log.isCut ||= cut.has(file.name)
    if (name.endsWith('.gz')) log.omitted = 'compressed'
    logs.set(name, log)
  }
  const dropped = linesOfKind('dropped').map(([name = '']) => ({
    ...emptyLog(node, name),
    omitted: 'the oldest of too many deleted logs',
  }))
  return [...logs.values(), ...dropped].filter(({ name }) => !name.split('/').includes('..'))
}

/** `kept` is the recorder's folder in the nodes. */
export async function listLogs(engine: Engine, nodes: Container[], kept = ''): Promise<NodeLog[]> {
  const listings = nodes.filter(isKubernetesNode).map((node) =>
    readInNode(engine, node, LIST_LOGS, ['/var/log', kept]).then(
      (listing) => parseListing(node.Name, listing),
      (error: unknown) => [{ ...emptyLog(node.Name, 'pods'), omitted: `could not be listed: ${messageOf(error)}` }],
    ),
  )
  return (await Promise.all(listings)).flat()
}
