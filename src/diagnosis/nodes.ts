import { BoundedMap } from './bounded-map.ts'
import { isExecRefusal } from './lines/last-words.ts'
import type { Line } from './lines/line.ts'
import type { LogFile } from './lines/log-file.ts'
import { PhraseIndex } from './phrase-index.ts'

interface NodeState {
  name: string | undefined
  /** The line that shows its container as exited or paused. */
  stopped?: Line
  lastSerial?: Line
  booted?: boolean
  hasKubeletLog?: boolean
  kubeletRan?: boolean
  registering?: Line
  registered?: boolean
}

/** A node that did not get as far as a healthy one does. */
export interface StalledNode {
  name: string | undefined
  problem: 'stopped' | 'not-booted' | 'no-kubelet' | 'not-registered'
  lines: (Line | undefined)[]
}

const PROGRESS = new PhraseIndex<'booted' | 'registering' | 'registered'>([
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

/** How far each node got. */
export class Nodes {
  private readonly states = new BoundedMap<NodeState>()

  open({ path, node, source }: LogFile): void {
    if (!node) return
    const state = this.stateOf(node)
    if (path.endsWith('/kubelet.log')) state.hasKubeletLog = true
    // Only a node that has registered is given such pods.
    if (source === 'kube-proxy' || source === 'cni' || source === 'pod') state.registered = true
  }

  read(line: Line): void {
    const { source, message } = line
    if (source === 'inspect' && STOPPED.test(message)) this.stateOf(line.node).stopped = line
    if (source !== 'serial' && source !== 'kubelet') return
    const state = this.stateOf(line.node)
    if (source === 'serial' && message) state.lastSerial = line
    if (source === 'kubelet' && isExecRefusal(message)) state.stopped ??= line
    if (source === 'kubelet' && (line.level || line.fatal)) state.kubeletRan = true
    if (state.registered) return
    for (const progress of PROGRESS.find(message)) {
      if (progress === 'registering') state.registering = line
      else state[progress] = true
    }
  }

  hasRegistered(node: string | undefined): boolean {
    return this.states.get(node ?? '')?.registered ?? false
  }

  any(progress: 'stopped' | 'booted' | 'registered'): boolean {
    return [...this.states.values()].some((state) => state[progress])
  }

  /** The worst off first. */
  stalled(): StalledNode[] {
    const order = ['stopped', 'not-booted', 'no-kubelet', 'not-registered']
    return [...this.states.values()]
      .flatMap((state) => stall(state) ?? [])
      .sort((one, other) => order.indexOf(one.problem) - order.indexOf(other.problem))
  }

  private stateOf(name: string | undefined): NodeState {
    return this.states.obtain(name ?? '', () => ({ name }))
  }
}

function stall(state: NodeState): StalledNode | undefined {
  const { name, stopped, lastSerial, registering } = state
  if (stopped) return { name, problem: 'stopped', lines: [stopped, lastSerial] }
  if (state.registered) return undefined
  if (registering) return { name, problem: 'not-registered', lines: [registering] }
  if (state.kubeletRan) return undefined
  if (lastSerial && !state.booted) return { name, problem: 'not-booted', lines: [lastSerial] }
  return state.hasKubeletLog && lastSerial ? { name, problem: 'no-kubelet', lines: [] } : undefined
}
