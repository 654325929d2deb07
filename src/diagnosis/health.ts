import { BoundedMap } from './bounded-map.ts'
import { isWaitingForKubeadm, mayPass } from './lines/last-words.ts'
import { COMPONENTS, isComponent, type Component, type Line } from './lines/line.ts'
import { PhraseIndex } from './phrase-index.ts'
import { kept } from './quote.ts'

/** One component on one node, as one file shows it. */
interface Life {
  file: string
  node: string | undefined
  component: Component
  lastWords?: Line
  /** Deaths since it last ran properly. */
  deaths: number
  /** How many of those, up to the last, had the same words. */
  alike: number
  /** systemd's count for a unit, or the number in the name of a container's log. */
  restarts: number
  /** The line number, and for a container the time, at which it last ran properly. */
  ranAtLine: number
  ranAtTime?: string
  /** It has said why it exits since systemd last reported an exit. */
  explained?: boolean
  lastLine?: Line
  lastError?: Line
}

export interface Outage {
  lastWords: Line
  deaths: number
  alike: number
  restarts: number
  /** A restart may cure it, or another component's trouble explains it. */
  mayPass: boolean
}

// Each comes only after the point at which a bad setting or host would have stopped its writer.
const RUNNING = new PhraseIndex<readonly Component[]>([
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
])
/** What every kubelet says until the API server and the pod network are up. */
const START_UP_NOISE =
  /connection refused|not found|not ready|not have completed|is forbidden|[Ee]viction manager|CSINode|checkpoint|rlimit|RuntimeConfig|image ?[Ff]s|memory cache/
const CRASH_LOOP = /for \\?"(kube-apiserver|etcd)\\?" with CrashLoopBackOff/
const KUBELET_RESTART = /^kubelet\.service: Scheduled restart job, restart counter is at (\d{1,9})/
const UNIT_EXIT =
  /^(kubelet|containerd)\.service: Main process exited, code=(?:exited, status=[1-9]|dumped|killed, status=(?!15))/

function sameWords(one: Line, other: Line): boolean {
  const shape = (line: Line): string => line.message.slice(0, 300).replace(/\d{1,20}/g, '')
  return one.message === other.message || shape(one) === shape(other)
}

/** Which components have died, of what, and whether they came back. */
export class Health {
  private readonly lives = new BoundedMap<Life>()
  /** Known from the kubelet alone, for when their own logs are not at hand. */
  private readonly crashLooping = new Set<string>()
  private recent: Life | undefined

  read(line: Line): void {
    if (line.source === 'system') return this.readSystemd(line)
    if (!isComponent(line.source)) return
    const life = this.lifeOf(line, line.source)
    // Only a unit's lines are needed later, and a stored line keeps its whole chunk in memory.
    if (!line.time) life.lastLine = line
    if (line.fatal) {
      life.explained = true
      if (!isWaitingForKubeadm(line.message)) this.die(life, line)
    } else if (line.level === 'E') {
      if (line.source !== 'kubelet') return
      if (!START_UP_NOISE.test(line.message)) life.lastError = line
      const looping = CRASH_LOOP.exec(line.message)?.[1]
      if (looping) this.crashLooping.add(structuredClone(looping))
    } else if (
      RUNNING.find(line.message).some((writers) => writers.includes(life.component) || life.component === 'component')
    ) {
      this.run(life, line)
    }
  }

  /** Whether the writer of this fatal line ran properly afterwards. */
  recoveredFrom(line: Line): boolean {
    return [...this.lives.values()].some((life) => {
      if (life.component !== line.source || life.node !== line.node) return false
      if (life.file === line.file) return life.ranAtLine > line.number
      return line.time !== undefined && life.deaths === 0 && (life.ranAtTime ?? '') > line.time
    })
  }

  /** The components that died and did not come back, causes before their symptoms. */
  outages(): Outage[] {
    const outages = new Map<string, Outage>()
    for (const { node, component, lastWords, deaths, alike, restarts } of this.lives.values()) {
      if (!lastWords || deaths === 0 || this.recoveredFrom(lastWords)) continue
      const key = `${node} ${component}`
      const known = outages.get(key)
      // Each run of a container has a file of its own, whereas the journal repeats what a unit's log has.
      const total = lastWords.time ? deaths + (known?.deaths ?? 0) : Math.max(deaths, known?.deaths ?? 0)
      const passing = !lastWords.fatal || mayPass(lastWords.message)
      outages.set(key, {
        lastWords,
        deaths: total,
        alike: Math.max(alike, known?.alike ?? 0),
        restarts: Math.max(restarts, known?.restarts ?? 0),
        mayPass: passing,
      })
    }
    const order = ({ mayPass, lastWords }: Outage): number =>
      (mayPass ? COMPONENTS.length : 0) + COMPONENTS.findIndex((component) => component === lastWords.source)
    return [...outages.values()].sort((one, other) => order(one) - order(other))
  }

  anyRan(): boolean {
    return [...this.lives.values()].some(({ ranAtLine }) => ranAtLine > 0)
  }

  hasDied(...components: Component[]): boolean {
    if (components.some((component) => this.crashLooping.has(component))) return true
    return [...this.lives.values()].some((life) => life.lastWords && components.includes(life.component))
  }

  lastError(node: string | undefined, component: Component): Line | undefined {
    return [...this.lives.values()].findLast((life) => life.node === node && life.component === component)?.lastError
  }

  private die(life: Life, line: Line): void {
    // A container dies once per file, and what follows its first fatal line is fallout.
    if (life.deaths > 0 && line.time && life.component !== 'component') return
    life.alike = life.deaths > 0 && life.lastWords && sameWords(life.lastWords, line) ? life.alike + 1 : 1
    life.deaths++
    if (line.time) life.restarts = Number(/\/(\d{1,9})\.log$/.exec(line.file)?.[1] ?? 0)
    life.lastWords = line.time ? kept(line) : line
  }

  private run(life: Life, line: Line): void {
    // Other goroutines go on logging while a container dies.
    if (life.deaths > 0 && line.time) return
    life.deaths = 0
    life.ranAtLine = line.number
    life.ranAtTime = line.time
  }

  /** A unit that exits without known last words has died all the same. */
  private readSystemd(line: Line): void {
    const restarts = KUBELET_RESTART.exec(line.message)?.[1]
    if (restarts) this.lifeOf(line, 'kubelet').restarts = Number(restarts)
    const unit = UNIT_EXIT.exec(line.message)?.[1] as Component | undefined
    if (!unit) return
    const life = this.lifeOf(line, unit)
    const { lastLine, explained } = life
    life.explained = false
    // With no line of the unit's before it, a log's tail may just have cut the reason off.
    if (explained || !lastLine) return
    if (life.deaths > 0 && life.lastWords?.fatal) life.deaths++
    else
      this.die(
        life,
        lastLine.level === 'E' && line.message.includes('code=exited') ? lastLine : { ...line, source: unit },
      )
  }

  private lifeOf({ file, node }: Line, component: Component): Life {
    const { recent } = this
    if (recent?.component === component && recent.file === file && recent.node === node) return recent
    const create = (): Life => ({ file, node, component, deaths: 0, alike: 0, restarts: 0, ranAtLine: 0 })
    return (this.recent = this.lives.obtain(`${file} ${node} ${component}`, create))
  }
}
