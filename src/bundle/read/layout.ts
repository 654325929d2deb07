import { logFile } from '../../diagnosis/lines/log-file.ts'
import { MANIFEST_FILE } from '../format.ts'
import { type Entry, within } from './entries.ts'

const CREATE_LOG = 'create.log'
const TOP_FILE = /^(?:create\.log|kind-version\.txt|(?:docker|podman|nerdctl|finch)-info\.txt)$/
const NODE_FILE = /^(?:serial|journal|kubelet|containerd)\.log$/

/** The top of the export that this file would be a part of. */
function topOf(path: string): string | undefined {
  const parts = path.split('/')
  const name = parts.pop() ?? ''
  if (name === MANIFEST_FILE || TOP_FILE.test(name)) return parts.join('/')
  if (NODE_FILE.test(name)) return parts.slice(0, -1).join('/')
  const podLogs = parts.findLastIndex((part) => part === 'pods' || part === 'containers')
  return podLogs > 0 ? parts.slice(0, podLogs - 1).join('/') : undefined
}

/** Takes off the folders that wrap an export. `name` is the folder's or zip's own, in case it is one node's. */
export function unwrapped(entries: Entry[], name: string): Entry[] {
  if (entries.some(({ path }) => NODE_FILE.test(path)) && !entries.some(({ path }) => path === MANIFEST_FILE)) {
    return entries.map((entry) => (TOP_FILE.test(entry.path) ? entry : { ...entry, path: `${name}/${entry.path}` }))
  }
  const tops = [...new Set(entries.flatMap(({ path }) => topOf(path) ?? []))]
  const depth = (top: string): number => (top ? top.split('/').length : 0)
  const least = tops.reduce((least, top) => Math.min(least, depth(top)), Infinity)
  const outermost = tops.filter((top) => depth(top) === least).sort()
  if (outermost.length > 1) {
    throw new Error(`it holds ${outermost.length} exports; name one of them, such as ${outermost[0]}`)
  }
  if (outermost[0] !== undefined) return within(entries, outermost[0])
  // No export at all, as in the zip of a job's logs: every text file may be kind's output.
  return entries.map((entry) => ({ ...entry, path: entry.path.replaceAll('/', ' > ') }))
}

/** The logs worth reading, kind's output first. Earlier attempts, in `attempts/`, have no place in the layout. */
export function logsOf(entries: Entry[]): Entry[] {
  const paths = new Set(entries.map(({ path }) => path))
  const nodesWithPods = new Set(entries.flatMap(({ path }) => /^([^/]{1,255})\/pods\//.exec(path)?.[1] ?? []))
  const useful = ({ path }: Entry): boolean => {
    const file = logFile(path)
    if (file?.node) return !(nodesWithPods.has(file.node) && path.startsWith(`${file.node}/containers/`))
    if (file?.source !== 'kind' || path === CREATE_LOG) return file !== undefined
    // Beside an export, people save kind's output under any name. In our own artifact we know better.
    return !paths.has(MANIFEST_FILE) && /\.(?:log|txt|out)$/i.test(path)
  }
  const order = ({ path }: Entry): number => (path === CREATE_LOG ? 0 : path.includes('/') ? 2 : 1)
  return entries.filter(useful).sort((a, b) => order(a) - order(b) || (a.path < b.path ? -1 : 1))
}
