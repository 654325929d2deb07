import { BoundedMap } from '../bounded-map.ts'
import { isWaitingForKubeadm } from '../lines/last-words.ts'
import type { Component, Line } from '../../logs/line.ts'
import { PhraseIndex } from '../phrase-index.ts'
import { extended, type Streak } from './outage.ts'
import type { Exit } from './state-log.ts'

/** One component on one node, as one file shows it: one run of a container, or all the runs of a unit. */
export interface ComponentRun {
  file: string
  node: string | undefined
  component: Component
  /** Crashes since the component last ran properly, and the last of them that were alike. */
  crashes: number
  streak?: Streak | undefined
  /** The line number, and for a container the time, at which the component last ran properly. */
  ranAtLine: number
  ranAtTime?: string | undefined
  firstLine?: Line
  lastLine?: Line | undefined
  lastError?: Line
  /** The rest of the file is a usage text or a stack. */
  trailing?: boolean
  /** The file shows the start of the unit's current run, and whether that run has said why it exits. */
  started?: boolean
  explained?: boolean
  /** systemd's count, which goes further back than the end of a log does. */
  restarts?: number
  /** What the runtime and systemd say of the run. */
  ended?: { exit: Exit; line: Line }
  givenUp?: boolean
}

// Each comes only after the point at which a bad setting or host would have stopped its writer.
export const RUNNING = new PhraseIndex<readonly Component[]>([
  ['Starting Kubelet Plugin Manager', ['kubelet']],
  ['VerifyControllerAttachedVolume', ['kubelet']],
  ['Observed pod startup duration', ['kubelet']],
  ['just became ready', ['kubelet']],
  ['Start streaming server', ['containerd']],
  ['returns sandbox id', ['containerd']],
  ['ready to serve client requests', ['etcd']],
  ['Serving securely on', ['kube-apiserver']],
  ['Caches are synced', ['kube-apiserver', 'kube-scheduler', 'kube-controller-manager', 'kube-proxy', 'cni']],
  ['to acquire leader lease', ['kube-scheduler', 'kube-controller-manager']],
  ['Handling node with IPs', ['cni']],
  ['CoreDNS-1.', ['coredns']],
])
/** What every kubelet says until the API server and the pod network are up. */
const START_UP_NOISE =
  /connection refused|not found|not ready|not have completed|is forbidden|[Ee]viction manager|CSINode|checkpoint|rlimit|RuntimeConfig|image ?[Ff]s|memory cache/
const TRAILER = /^(?:Usage:|goroutine \d)/
const UNIT_START = /^(?:Start(?:ing|ed) (kubelet|containerd)\b|(kubelet|containerd)\.service: Scheduled restart job)/
const UNIT_EXIT =
  /^(kubelet|containerd)\.service: (?:Main|Control) process exited, code=(?:exited,? status=[1-9]|dumped|killed, status=(?!15))/
const ROUTINE = /^(?:Flag --|\[INFO\]|\{"level":"(?:info|warn)"|time="[^"]{1,40}" level=(?:info|warning))/

export function isRoutine({ level, message }: Line): boolean {
  return level === 'info' || level === 'warning' || ROUTINE.test(message)
}

/** Follows each component through its log: when it ran properly, and what it said as it died. */
export class ComponentRuns {
  private readonly runs = new BoundedMap<ComponentRun>()
  private recent: ComponentRun | undefined

  all(): ComponentRun[] {
    return [...this.runs.values()]
  }

  of(file: string, node: string | undefined, component: Component): ComponentRun {
    const { recent } = this
    if (recent?.component === component && recent.file === file && recent.node === node) return recent
    const create = (): ComponentRun => ({ file, node, component, crashes: 0, ranAtLine: 0 })
    return (this.recent = this.runs.obtain(`${file} ${node} ${component}`, create))
  }

  read(line: Line, component: Component): void {
    const run = this.of(line.file, line.node, component)
    run.firstLine ??= line
    if (line.time && !line.level) run.trailing ||= TRAILER.test(line.message)
    if (!run.trailing && line.message.charCodeAt(0) > 0x20) run.lastLine = line
    if (line.fatal) {
      run.explained = true
      if (isWaitingForKubeadm(line.message)) run.crashes = 0
      else noteFatalLine(run, line)
    } else if (line.level === 'error') {
      if (component !== 'kubelet' || !START_UP_NOISE.test(line.message)) run.lastError = line
    } else if (RUNNING.find(line.message).some((writers) => writers.includes(component) || component === 'component')) {
      noteRunning(run, line)
    }
  }

  /** A line of the journal that neither the kubelet nor containerd wrote. */
  readSystem(line: Line): void {
    const { file, node, message } = line
    const start = UNIT_START.exec(message)
    const unit = (start ? (start[1] ?? start[2]) : UNIT_EXIT.exec(message)?.[1]) as Component | undefined
    if (unit && !start) return noteUnitExit(this.of(file, node, unit), line)
    if (unit) {
      const run = this.of(file, node, unit)
      run.started = true
      if (!start?.[2]) return
      run.lastLine = undefined
      run.restarts = Number(/counter is at (\d{1,9})/.exec(message)?.[1] ?? 0)
    } else if (!file.endsWith('/journal.log') && !line.text.includes(' systemd[1]: ')) {
      // In a unit's own log, this is a command that systemd runs for it, or systemd's failure to run one.
      const owner = /\/(kubelet|containerd)\.log$/.exec(file)?.[1] as Component | undefined
      if (owner) this.of(file, node, owner).lastLine = line
    }
  }
}

function noteFatalLine(run: ComponentRun, line: Line): void {
  // A container dies once per file, and what follows its first fatal line is fallout.
  if (run.crashes > 0 && line.time && run.component !== 'component') return
  run.streak = extended(run.crashes > 0 ? run.streak : undefined, line)
  run.crashes++
}

function noteRunning(run: ComponentRun, line: Line): void {
  // Other goroutines go on logging while a container dies.
  if (run.crashes > 0 && line.time) return
  run.crashes = 0
  run.ranAtLine = line.number
  run.ranAtTime = line.time
}

/** A unit that exits without known last words has died all the same. */
function noteUnitExit(run: ComponentRun, line: Line): void {
  const { lastLine, explained, started, component } = run
  run.explained = false
  // A log's tail may just have cut the reason off.
  if (explained || !(lastLine ?? started)) return
  if (run.crashes > 0 && run.streak?.last.fatal) return void run.crashes++
  const spoke = lastLine && !isRoutine(lastLine) && line.message.includes('code=exited')
  noteFatalLine(run, { ...(spoke ? lastLine : line), source: component })
}
