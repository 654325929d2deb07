// A snapshot of a starting node: the ends of its logs, and the state of the processes that write them.
import { stateLine } from '../diagnosis/health/state-log.ts'
import type { Engine } from '../engine/engine.ts'
import SCRIPT from './node-snapshot.sh'

const HEADER = /^==> ((?:pods\/[\w.-]+\/[\w-]+\/\d+|journal|kubelet|containerd)\.log) <== (.*)$/
const NO_ROOM = /^.*(?:resource temporarily unavailable|failed to create new OS thread).*$/im

/** A log's recent lines, and what is known of its writer as a line of attempt-state.log. */
export interface LogTail {
  lines: string[]
  state?: string | undefined
}

export interface NodeSnapshot {
  /** The logs, by their paths in the export. */
  logs: Map<string, LogTail>
  /** What the engine or the shell said, if the node could not start a process for the snapshot. */
  noRoom?: string | undefined
}

function stateOf(path: string, writerState: string): string | undefined {
  if (writerState === 'SubState=failed') return stateLine.unit(path, 'failed')
  const [started, finished, status] = ['StartedAt', 'FinishedAt', 'ExitCode'].map((field) =>
    Number(new RegExp(`"${field}":(-?\\d{1,19})`).exec(writerState)?.[1]),
  )
  if (!finished || status === undefined) return undefined
  return stateLine.exit(path, {
    at: new Date(finished / 1e6).toISOString(),
    seconds: started ? Math.max(0, Math.round((finished - started) / 1e9)) : 0,
    status,
    outOfMemory: writerState.includes('"Reason":"OOMKilled"'),
  })
}

export function parseNodeSnapshot(node: string, output: string): Map<string, LogTail> {
  const logs = new Map<string, LogTail>()
  let lines: string[] = []
  for (const line of output.split('\n').filter(Boolean)) {
    const [, file, writerState = ''] = HEADER.exec(line) ?? []
    if (file) logs.set(`${node}/${file}`, { lines: (lines = []), state: stateOf(`${node}/${file}`, writerState) })
    else lines.push(line)
  }
  return logs
}

export async function takeNodeSnapshot(engine: Engine, node: string, booted: boolean): Promise<NodeSnapshot> {
  // On cgroup v2, a process that enters the node before systemd is up keeps it from setting up its cgroups.
  const { stdout = '', stderr = '' } = booted ? await engine.try(['exec', node, 'bash', '-c', SCRIPT]) : {}
  const logs = parseNodeSnapshot(node, stdout)
  // Docker prints its own refusal on stdout.
  const noRoom = NO_ROOM.exec(logs.size > 0 ? stderr : `${stdout}\n${stderr}`)?.[0]
  if (!logs.get(`${node}/journal.log`)?.lines.length) {
    // No journal: systemd has not started, and only the console says why.
    const serial = await engine.try(['logs', '--tail=100', node])
    logs.set(`${node}/serial.log`, { lines: serial.stdout.split('\n') })
  }
  return { logs, noRoom }
}
