// The nodes' logs, laid out as `kind export logs` does. This needs no kind, copies nothing twice, takes no more than an
// artifact can hold, and includes the logs that the recorder kept.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf } from '../base/log.ts'
import { outputOf } from '../base/process.ts'
import { fileAllowance } from '../artifact/write/limits.ts'
import type { Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { runningNodes } from '../cluster/clusters.ts'

/** Leaves room in the artifact for the other files. */
const MAX_LOGS = 1500
const MAX_JOURNAL_LINES = 20_000
const HEADER = /^==> (.+) <==$/

const LIST = `find /var/log \\( -path /var/log/containers -o -path /var/log/journal \\) -prune \\
  -o -type f ! -name '*.gz' -size +0 -printf '%s %T@ %H %P\\n'
[[ -z $1 ]] || find "$1/pods" -type f -size +0 -printf "%s %T@ $1 pods/%P\\n"
true`

const COMMANDS = {
  'journal.log': `journalctl --no-pager -n ${MAX_JOURNAL_LINES}`,
  'kubelet.log': `journalctl --no-pager -n ${MAX_JOURNAL_LINES} -u kubelet.service`,
  'containerd.log': `journalctl --no-pager -n ${MAX_JOURNAL_LINES} -u containerd.service`,
  'images.log': 'timeout 5 crictl images',
  'kubernetes-version.txt': 'cat /kind/version',
}

const PRINT = `exec 2>/dev/null
xargs -0 -r tail -v -c "$1" --
${Object.entries(COMMANDS)
  .map(([name, command]) => `printf '\\n==> %s <==\\n' ${name}; ${command}`)
  .join('\n')}
true`

export interface NodeLog {
  node: string
  /** In the node. */
  path: string
  /** In the node's folder of the export. */
  name: string
  size: number
  changedAt: number
}

export function writeLog(folder: string, name: string, text: string): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), text)
}

/** `kept` is the recorder's folder in the nodes. Its copy is preferred, since a pod may be going at this moment. */
export async function listLogs(engine: Engine, nodes: Container[], kept = ''): Promise<NodeLog[]> {
  const listings = runningNodes(nodes).map(async ({ Name: node }) => {
    const logs = new Map<string, NodeLog>()
    const listing = await engine.script(node, LIST, [kept]).catch(() => '')
    for (const [, size, changedAt, root, name = ''] of listing.matchAll(/^(\d+) ([\d.]+) (\/\S+) (.+)$/gm)) {
      if (name.split('/').includes('..')) continue
      logs.set(name, { node, path: `${root}/${name}`, name, size: Number(size), changedAt: Number(changedAt) })
    }
    return [...logs.values()]
  })
  return (await Promise.all(listings)).flat()
}

async function copyFromNode(
  engine: Engine,
  node: string,
  logs: NodeLog[],
  most: number,
  folder: string,
): Promise<void> {
  const expected = new Map<string, { name: string; size?: number }>(logs.map((log) => [log.path, log]))
  for (const name of Object.keys(COMMANDS)) expected.set(name, { name })
  let file: { name: string; size?: number } | undefined
  let lines: string[] = []
  let problem: unknown

  function finishFile(): void {
    if (!file) return
    const { name, size = 0 } = file
    if (size > most) lines[0] = `[kind-setup cut about ${size - most} bytes here]`
    try {
      writeLog(folder, join(node, name), `${lines.join('\n').trimEnd()}\n`)
    } catch (error) {
      problem = error
    }
  }

  function onLine(line: string): void {
    const next = expected.get(HEADER.exec(line)?.[1] ?? '')
    if (!next) return void lines.push(line)
    finishFile()
    file = next
    lines = []
  }

  const input = logs.map(({ path }) => `${path}\0`).join('')
  await engine.script(node, PRINT, [String(most)], { input, onLine }).finally(finishFile)
  if (problem) throw new Error(messageOf(problem))
}

/** What the engine knows, which is all there is of a dead node. */
async function copyFromEngine(engine: Engine, node: Container, folder: string): Promise<void> {
  writeLog(folder, join(node.Name, 'inspect.json'), JSON.stringify([node], null, 2))
  const serial = await engine.try(['logs', `--tail=${MAX_JOURNAL_LINES}`, node.Name])
  writeLog(folder, join(node.Name, 'serial.log'), `${outputOf(serial)}\n`)
}

/** Of too many logs, the `wanted` are taken first, then the control plane's, then the newest. */
export async function exportLogs(
  engine: Engine,
  { nodes, logs, wanted }: { nodes: Container[]; logs: NodeLog[]; wanted: Set<string> },
  folder: string,
): Promise<void> {
  const rank = (log: NodeLog): number => Number(wanted.has(log.name)) + Number(log.name.startsWith('pods/kube-system_'))
  const chosen = logs.toSorted((a, b) => rank(b) - rank(a) || b.changedAt - a.changedAt).slice(0, MAX_LOGS)
  const most = fileAllowance(chosen.map(({ size }) => size))
  const { log } = engine.context
  if (chosen.length < logs.length) log.info(`The nodes have ${logs.length} logs, of which ${chosen.length} are kept`)

  const results = await Promise.allSettled([
    engine.run(['info']).then((text) => writeLog(folder, `${engine.provider}-info.txt`, text)),
    ...nodes.map((node) => copyFromEngine(engine, node, folder)),
    ...runningNodes(nodes).map(({ Name }) => {
      const own = chosen.filter(({ node }) => node === Name)
      return copyFromNode(engine, Name, own, most, folder)
    }),
  ])
  const failed = results.find((result) => result.status === 'rejected')
  if (failed) log.info(`Some logs are missing: ${messageOf(failed.reason)}`)
}
