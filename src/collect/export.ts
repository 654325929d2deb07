// The nodes' logs, laid out as `kind export logs` does. This needs no kind, copies nothing twice, takes no more than an
// artifact can hold, and includes the logs that the recorder kept.
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileAllowance } from '../artifact/write/limits.ts'
import { type Losses, LOSSES_FILE } from '../artifact/write/losses.ts'
import { messageOf } from '../base/log.ts'
import { outputOf } from '../base/process.ts'
import { isKubernetesNode } from '../cluster/clusters.ts'
import { copyAddonLogs } from '../cluster/evidence.ts'
import { ownerLabel } from '../cluster/ownership.ts'
import { type Container, findContainers, KIND_CLUSTER_LABEL } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { podLogOf } from '../logs/pod-log.ts'
import type { Session } from '../model/session.ts'
import BOTH_ENDS from './node-logs/both-ends.sh'
import { isRunning, readInNode } from './node-logs/in-node.ts'
import { listLogs, type NodeLog } from './node-logs/list.ts'
import PRINT_LOGS from './node-logs/print-logs.sh'

/** Leaves room in the artifact for the other files. */
const MAX_LOGS = 1500
const MAX_JOURNAL_LINES = 20_000
const JOURNALS = ['journal.log', 'kubelet.log', 'containerd.log']
/** Room for the line that marks a cut. */
const MARK_BYTES = 100

export function writeLog(folder: string, name: string, text: string): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), text)
}

/** Hands over each log as soon as it is complete, so that a deadline costs only the rest. */
async function readLogs(
  engine: Engine,
  node: Container,
  logs: NodeLog[],
  allowance: number,
  onLog: (name: string, lines: string[]) => void,
): Promise<void> {
  const boundary = randomUUID()
  let name: string | undefined
  let lines: string[] = []

  function finishLog(): void {
    while (lines.at(-1) === '') lines.pop()
    if (name && lines.length > 0) onLog(name, lines)
  }

  function onLine(line: string): void {
    if (!line.startsWith(boundary)) return void lines.push(line)
    finishLog()
    name = line.slice(boundary.length + 1)
    lines = []
  }

  const endBytes = Math.floor((allowance - MARK_BYTES) / 2)
  const input = logs.map(({ name, size, files }) => `${[name, size > allowance ? endBytes : 0, ...files].join('\t')}\n`)
  const args = [boundary, String(isRunning(node) ? MAX_JOURNAL_LINES : 0)]
  await readInNode(engine, node, BOTH_ENDS + PRINT_LOGS, args, { input: input.join(''), onLine }).finally(finishLog)
}

/** Writes the logs to the node's `folder`, with a list of those that were cut or left out. */
async function copyFromNode(
  engine: Engine,
  node: Container,
  logs: NodeLog[],
  allowance: number,
  folder: string,
): Promise<void> {
  const toCopy = logs.filter(({ omitted }) => !omitted)
  const cut = toCopy.filter(({ isCut, size }) => isCut || size > allowance).map(({ name }) => name)
  const copied = new Set<string>()
  let problem: string | undefined

  function onLog(name: string, lines: string[]): void {
    try {
      writeLog(folder, name, `${lines.join('\n')}\n`)
      copied.add(name)
      if (JOURNALS.includes(name) && lines.length >= MAX_JOURNAL_LINES) cut.push(name)
    } catch (error) {
      problem = messageOf(error)
    }
  }

  await readLogs(engine, node, toCopy, allowance, onLog).catch((error: unknown) => {
    // After the first log, the message would end with that log's lines.
    problem = copied.size === 0 ? messageOf(error) : 'the export was interrupted'
  })
  const reason = `could not be copied: ${problem ?? 'it was deleted meanwhile'}`
  const losses: Losses = {
    cut: cut.filter((name) => copied.has(name)),
    omitted: logs
      .filter(({ name }) => !copied.has(name))
      .map((log) => ({ file: log.name, reason: log.omitted ?? reason })),
  }
  writeLog(folder, LOSSES_FILE, JSON.stringify(losses))
  if (problem) throw new Error(problem)
}

async function copyFromEngine(engine: Engine, node: Container, folder: string): Promise<void> {
  writeLog(folder, 'inspect.json', JSON.stringify([node], null, 2))
  const serial = await engine.try(['logs', `--tail=${MAX_JOURNAL_LINES}`, node.Name])
  writeLog(folder, 'serial.log', `${outputOf(serial)}\n`)
}

/** Of too many logs, the `wanted` are taken first, then the control plane's, then the newest. */
function withinLimit(logs: NodeLog[], wanted: Set<string>): NodeLog[] {
  const rank = ({ name }: NodeLog): number =>
    Number(wanted.has(name)) + Number(podLogOf(name)?.namespace === 'kube-system')
  const ranked = logs.filter(({ omitted }) => !omitted).sort((a, b) => rank(b) - rank(a) || b.changedAt - a.changedAt)
  return [
    ...ranked.slice(0, MAX_LOGS),
    ...ranked.slice(MAX_LOGS).map((log) => ({ ...log, omitted: 'too many logs' })),
    ...logs.filter(({ omitted }) => omitted),
  ]
}

interface LogsToCopy {
  nodes: Container[]
  logs: NodeLog[]
  wanted?: Set<string>
}

/** One copy for each node. */
function copyFromNodes(
  engine: Engine,
  { nodes, logs, wanted = new Set() }: LogsToCopy,
  folder: string,
): Promise<void>[] {
  const ranked = withinLimit(logs, wanted)
  const allowance = fileAllowance(ranked.filter(({ omitted }) => !omitted).map(({ size }) => size))
  return nodes.filter(isKubernetesNode).map((node) => {
    const own = ranked.filter((log) => log.node === node.Name)
    return copyFromNode(engine, node, own, allowance, join(folder, node.Name))
  })
}

export async function exportLogs(engine: Engine, toCopy: LogsToCopy, folder: string): Promise<void> {
  const results = await Promise.allSettled([
    engine.run(['info']).then((text) => writeLog(folder, `${engine.provider}-info.txt`, text)),
    ...toCopy.nodes.map((node) => copyFromEngine(engine, node, join(folder, node.Name))),
    ...copyFromNodes(engine, toCopy, folder),
  ])
  const failed = results.find((result) => result.status === 'rejected')
  if (failed) engine.context.log.info(`Some logs are missing: ${messageOf(failed.reason)}`)
}

/** Only what the nodes hold, without the engine's own account of them. Returns whether every log was copied. */
export async function exportNodeLogs(
  engine: Engine,
  nodes: Container[],
  folder: string,
  kept?: string,
): Promise<boolean> {
  const logs = await listLogs(engine, nodes, kept)
  const results = await Promise.allSettled(copyFromNodes(engine, { nodes, logs }, folder))
  const isListComplete = logs.length <= MAX_LOGS && logs.every(({ omitted }) => !omitted)
  return isListComplete && results.every(({ status }) => status === 'fulfilled')
}

/** Adds the logs of the session's own nodes and add-ons to an attempt's folder. */
export async function exportAttemptLogs(
  session: Session,
  unlimited: Engine,
  folder: string,
  limitMs: number,
): Promise<void> {
  const { plan } = session.facts
  if (!session.state.kindPath || !plan) return
  const { signal } = unlimited.context
  const within = (ms: number): Engine => unlimited.until(AbortSignal.any([signal, AbortSignal.timeout(ms)]))
  const engine = within(limitMs)
  writeLog(folder, 'kind-version.txt', `kind ${plan.kindVersion}\n`)
  copyAddonLogs(session, folder)
  const nodes = await findContainers(engine, [ownerLabel(session.state.id), KIND_CLUSTER_LABEL]).catch(() => [])
  // A node that is short of memory may never answer, which must leave time for the other logs.
  const logs = await listLogs(within(Math.ceil(limitMs / 2)), nodes)
  if (nodes.length > 0) await exportLogs(engine, { nodes, logs }, folder)
  signal.throwIfAborted()
}
