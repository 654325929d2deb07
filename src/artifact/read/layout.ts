import { logFile } from '../../logs/log-file.ts'
import { copyTest } from '../../logs/pod-log.ts'
import { MANIFEST_FILE } from '../format.ts'
import { type Entry, MAX_JOBS, within } from './entries.ts'

export const NO_LOGS = "it holds no logs: expected kind's output or what `kind export logs` writes"

const CREATE_LOG = 'create.log'
const TOP_FILE = /^(?:create\.log|kind-version\.txt|(?:docker|podman|nerdctl|finch)-info\.txt)$/
const NODE_FILE = /^(?:serial|journal|kubelet|containerd)\.log$/

/** One of the action's artifacts, or what `kind export logs` wrote. */
export interface Export {
  name: string
  entries: Entry[]
  /** Where it lacks kind's output, the logs in the folders above that may hold it. */
  above: Entry[]
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0))
}

export function isText({ path }: Entry): boolean {
  return /\.(?:log|txt|out)$|(?:^|\/| > )(?:consoleText|log|output|stdout|stderr)$/i.test(path)
}

export function holdsNodeLogs(entries: Entry[]): boolean {
  return entries.some(({ path }) => nameOf(path) === MANIFEST_FILE || NODE_FILE.test(nameOf(path)))
}

/** With no folder in its path, a file is read as kind's output with anything pasted into it. */
export function asLoneLog(entry: Entry): Entry {
  return { ...entry, path: entry.path.replaceAll('/', ' > ') }
}

/** The top of the export that this file would be a part of. */
function topOf(path: string): string | undefined {
  const parts = path.split('/')
  const name = parts.pop() ?? ''
  if (name === MANIFEST_FILE || TOP_FILE.test(name)) return parts.join('/')
  if (NODE_FILE.test(name)) return parts.slice(0, -1).join('/')
  const podLogs = parts.findLastIndex((part) => part === 'pods' || part === 'containers')
  return podLogs > 0 ? parts.slice(0, podLogs - 1).join('/') : undefined
}

function isInside(folder: string, outer: string): boolean {
  return folder !== outer && (outer === '' || folder.startsWith(`${outer}/`))
}

/** CI keeps a job's log above the folder that the job exported to. A log above several exports belongs to none. */
function logsAbove(entries: Entry[], top: string, tops: string[]): Entry[] {
  const isOwn = (folder: string): boolean =>
    isInside(top, folder) && !tops.some((other) => other !== top && isInside(other, folder))
  return entries.filter((entry) => isText(entry) && isOwn(folderOf(entry.path)))
}

/** Each export without the folders that wrap it. `name` is the folder's or archive's own, in case it is one node's. */
export function exportsIn(entries: Entry[], name: string): Export[] {
  const paths = new Set(entries.map(({ path }) => path))
  if (entries.some(({ path }) => NODE_FILE.test(path)) && !paths.has(MANIFEST_FILE)) {
    const inNode = (entry: Entry): Entry =>
      TOP_FILE.test(entry.path) ? entry : { ...entry, path: `${name}/${entry.path}` }
    return [{ name, entries: entries.map(inNode), above: [] }]
  }
  const tops = new Set(entries.flatMap(({ path }) => topOf(path) ?? []))
  const isWrapped = (top: string): boolean => top !== '' && (tops.has(folderOf(top)) || isWrapped(folderOf(top)))
  const outermost = [...tops].filter((top) => !isWrapped(top)).sort()
  if (outermost.length > MAX_JOBS) throw new Error(`it holds ${outermost.length} exports, and the limit is ${MAX_JOBS}`)
  return outermost.map((top) => {
    const own = within(entries, top)
    const lacksOutput = !own.some(({ path }) => path === CREATE_LOG || path === MANIFEST_FILE)
    const above = lacksOutput ? logsAbove(entries, top, outermost) : []
    return { name: top || name, entries: own, above }
  })
}

/** The logs worth reading, kind's output first. Earlier attempts, in `attempts/`, have no place in the layout. */
export function logsOf(entries: Entry[]): Entry[] {
  const paths = new Set(entries.map(({ path }) => path))
  const isCopy = copyTest([...paths])
  const useful = (entry: Entry): boolean => {
    const { path } = entry
    const file = logFile(path)
    if (file?.node) return !isCopy(path)
    if (file?.source !== 'kind' || path === CREATE_LOG) return file !== undefined
    // Beside an export, people save kind's output under any name. In our own artifact we know better.
    return !paths.has(MANIFEST_FILE) && isText(entry)
  }
  const order = ({ path }: Entry): number => (path === CREATE_LOG ? 0 : path.includes('/') ? 2 : 1)
  return entries.filter(useful).sort((a, b) => order(a) - order(b) || (a.path < b.path ? -1 : 1))
}
