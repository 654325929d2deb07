import { BoundedMap } from './bounded-map.ts'
import { isExecRefusal } from './lines/last-words.ts'
import type { Line } from '../logs/line.ts'
import type { LogFile } from '../logs/log-file.ts'
import type { Facts } from '../model/diagnosis.ts'
import { PhraseIndex } from './phrase-index.ts'

interface NodeState {
  name: string | undefined
  /** The line that shows its container as exited or paused. */
  stopped?: Line
  exitCode?: number
  containerId?: string
  /** What the engine allows it. */
  memory?: number
  processes?: number
  noRoom?: Line
  lastSerial?: Line
  serialComplaint?: Line
  booted?: boolean
  hasKubeletLog?: boolean
  kubeletRan?: boolean
  registering?: Line
  registered?: boolean
}

/** A node that did not get as far as a healthy one does. */
export interface StalledNode {
  name: string | undefined
  problem: 'stopped' | 'no-room' | 'not-booted' | 'no-kubelet' | 'not-registered'
  /** What it said last, and the lines that show the rest. */
  words?: Line | undefined
  lines: (Line | undefined)[]
  status?: number | undefined
}

export const PROGRESS = new PhraseIndex<'booted' | 'registering' | 'registered'>([
  ['Multi-User System', 'booted'],
  ['Attempting to register node', 'registering'],
  ['Unable to register node', 'registering'],
  ['6443: connect: connection refused', 'registering'],
  ['Successfully registered node', 'registered'],
  ['was previously registered', 'registered'],
  ['just became ready', 'registered'],
  ['Observed pod startup duration', 'registered'],
])
const STOPPED = /^ {0,16}"Status": "(?:exited|paused|dead|stopped|restarting|created)"/
const CONTAINER_ID = /^ {0,8}"Id": "([\da-f]{64})"/
const NUMBER = /^ {0,16}"(ExitCode|Memory|PidsLimit)": ([1-9]\d{0,15})/
const FIELDS = { ExitCode: 'exitCode', Memory: 'memory', PidsLimit: 'processes' } as const
const COMPLAINT = /error|fail|cannot|can't|unable|denied|no such|not (?:found|permitted|supported)/i
/** A healthy boot complains too, so only a complaint this near the console's end is taken for the reason. */
const NEAR_THE_END = 5
/** Limits above these have not been seen to stop a node. Podman's default for processes is 2048. */
const TIGHT = { memory: 2 * 1024 ** 3, processes: 2048 }

/** How far each node got. */
export class Nodes {
  private readonly states = new BoundedMap<NodeState>()

  open({ path, node, source }: LogFile): void {
    if (!node) return
    const state = this.stateOf(node)
    if (path.endsWith('/kubelet.log')) state.hasKubeletLog = true
    // Only a node that has registered is given such pods.
    if (['kube-proxy', 'cni', 'coredns', 'pod'].includes(source)) state.registered = true
  }

  read(line: Line): void {
    const { source, message } = line
    if (source === 'inspect') this.inspect(line)
    if (source !== 'serial' && source !== 'kubelet') return
    const state = this.stateOf(line.node)
    if (source === 'serial') state.lastSerial = line
    if (source === 'serial' && COMPLAINT.test(message)) state.serialComplaint = line
    if (source === 'kubelet' && isExecRefusal(message)) state.stopped ??= line
    if (source === 'kubelet' && (line.level || line.fatal)) state.kubeletRan = true
    if (state.registered) return
    for (const progress of PROGRESS.find(message)) {
      if (progress === 'registering') state.registering = line
      else state[progress] = true
    }
  }

  /** Once may be a burst of short-lived processes. */
  lackRoom(line: Line, times: number): void {
    if (times > 1) this.stateOf(line.node).noRoom = line
  }

  /** The engine's limits that may be too tight, a sentence each. */
  limits(): string[] {
    return [...this.states.values()].flatMap(({ name = 'the node', memory = Infinity, processes = Infinity }) => [
      ...(memory < TIGHT.memory
        ? [`The engine limits ${name} to ${Math.round(memory / 1024 ** 2)} MiB of memory.`]
        : []),
      ...(processes < TIGHT.processes ? [`The engine limits ${name} to ${processes} processes and threads.`] : []),
    ])
  }

  /**
   * The kernel's log is the whole host's, with other jobs and earlier attempts in it. Its line is about this node only
   * if it names the node's container. An excerpt gives no id, and there its author has chosen the line.
   */
  mayBeAbout({ node, text }: Line, { plan }: Facts): boolean {
    const id = this.states.get(node ?? '')?.containerId
    return id ? text.includes(id) : plan === undefined
  }

  hasRegistered(node: string | undefined): boolean {
    return this.states.get(node ?? '')?.registered ?? false
  }

  any(progress: 'stopped' | 'booted' | 'registered'): boolean {
    return [...this.states.values()].some((state) => state[progress])
  }

  /** The worst off first. */
  stalled(): StalledNode[] {
    const order = ['stopped', 'no-room', 'not-booted', 'no-kubelet', 'not-registered']
    return [...this.states.values()]
      .flatMap((state) => stall(state) ?? [])
      .sort((one, other) => order.indexOf(one.problem) - order.indexOf(other.problem))
  }

  private inspect(line: Line): void {
    if (STOPPED.test(line.message)) this.stateOf(line.node).stopped = line
    const id = CONTAINER_ID.exec(line.message)?.[1]
    if (id) this.stateOf(line.node).containerId ??= id
    const [, field, value] = NUMBER.exec(line.message) ?? []
    if (field) this.stateOf(line.node)[FIELDS[field as keyof typeof FIELDS]] = Number(value)
  }

  private stateOf(name: string | undefined): NodeState {
    return this.states.obtain(name ?? '', () => ({ name }))
  }
}

function consoleWords({ lastSerial, serialComplaint }: NodeState): Line | undefined {
  const near = lastSerial && serialComplaint && lastSerial.number - serialComplaint.number <= NEAR_THE_END
  return near ? serialComplaint : lastSerial
}

function stall(state: NodeState): StalledNode | undefined {
  const { name, stopped, exitCode, noRoom, lastSerial, registering } = state
  if (stopped) {
    // A node that ends before it has booted says why on its console.
    const words = state.booted || exitCode === 137 ? undefined : consoleWords(state)
    return { name, problem: 'stopped', words, lines: [stopped, lastSerial], status: exitCode }
  }
  if (noRoom) return { name, problem: 'no-room', words: noRoom, lines: [] }
  if (state.registered) return undefined
  if (registering) return { name, problem: 'not-registered', words: registering, lines: [registering] }
  if (state.kubeletRan) return undefined
  if (lastSerial && !state.booted) return { name, problem: 'not-booted', words: consoleWords(state), lines: [] }
  return state.hasKubeletLog && lastSerial ? { name, problem: 'no-kubelet', lines: [] } : undefined
}
