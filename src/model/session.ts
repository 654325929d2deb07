import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { AttemptResult, Facts } from './diagnosis.ts'
import type { EngineCommand } from './host.ts'
import type { ClusterSecrets } from './secrets.ts'
import type { ReportSettings } from './plan.ts'
import { thisProcess, type ProcessId } from '../base/children.ts'

/** What is needed to take our entries out of a kubeconfig again. */
export interface MergedKubeconfig {
  file: string
  context: string
  server: string
  /** Tells our cluster from a later one with the same name and address. */
  caSha256: string
  /** The contexts that were current before, the latest first. */
  previousContexts: string[]
}

export type Undo =
  | { what: 'containers' }
  /** The job's own container, which we attached to the nodes' network. */
  | { what: 'attachment'; container: string }
  /** A container that other invocations in the job may need too, whichever of them started it. */
  | { what: 'share'; container: string }
  | { what: 'kubeconfig'; merged: MergedKubeconfig }
  | { what: 'addon'; name: string }

/** The clusters that are recorded and reported on. */
export interface Scope {
  /** Where they may be. */
  engines: EngineCommand[]
  /** The session's id. */
  owner: string
  /** The name of the cluster that the session made. Without it, any that the job goes on to create counts. */
  cluster?: string
  kubeconfig?: string
  /** The job's own files or its tests' messages will be published, so its Secrets must be known even after the cluster has gone. */
  outlivesCluster?: boolean
  /** A recorder should be running. Without its folder, which a job may remove, it counts as dead. */
  isRecorded?: boolean
  /** When `up` ended. */
  since: string
}

/** What else the inputs say about a report after the job. */
export interface Extras {
  workspace: string
  files: string[]
  testReports?: string[]
  resources: string[]
  cloudProvider: boolean
  compare: boolean
}

/** All that `down` goes by. Inside a composite action the runner gives post wrong inputs. */
export interface SessionState {
  /** Marks everything that this invocation creates. */
  id: string
  /** This invocation's own folder. */
  folder: string
  madeIn: 'job' | 'terminal'
  /** Counts the saves, to tell the newer of two copies. */
  revision: number
  /** The process that runs `up`. */
  maker: ProcessId
  /** Still `working` afterwards means that `up` was cancelled or killed. */
  phase: 'working' | 'ready' | 'finished'
  clusterName?: string
  report: ReportSettings
  cleanup: boolean
  ignoreFailedClean: boolean
  engine?: EngineCommand
  kindPath?: string
  scope?: Scope
  extras?: Extras
  /** Oldest first. */
  undo: Undo[]
}

/** In a job, a folder that every use shares and that the runner empties. Elsewhere, one that outlasts a reboot. */
export function sessionsFolder(env: NodeJS.ProcessEnv): string {
  return join(env.RUNNER_TEMP || env.XDG_STATE_HOME || join(env.HOME || homedir(), '.local', 'state'), 'kind-setup')
}

export function newSessionState(
  parentFolder: string,
  madeIn: SessionState['madeIn'],
  report: ReportSettings,
): SessionState {
  const id = randomBytes(8).toString('hex')
  const folder = join(parentFolder, id)
  return {
    id,
    folder,
    madeIn,
    revision: 0,
    maker: thisProcess(),
    phase: 'working',
    report,
    cleanup: true,
    ignoreFailedClean: true,
    undo: [],
  }
}

const STATE_FILE = 'session.json'
const FACTS_FILE = 'facts.json'

/** What one invocation has made and learned, from `up` to `down`. */
export class Session {
  readonly attempts: AttemptResult[] = []
  facts: Facts = {}
  /** Of a cluster that did not become usable. They are never saved. */
  clusterSecrets?: ClusterSecrets

  constructor(
    readonly state: SessionState,
    /** Keeps a second copy of the state, which outlasts a full disk or an emptied folder. */
    private readonly store?: (state: SessionState) => void,
  ) {}

  /** Takes up what the process that ran `up` left in the folder. */
  load(): this {
    const saved = this.read<SessionState>(STATE_FILE)
    if (saved && saved.revision > this.state.revision) Object.assign(this.state, saved)
    this.facts = this.read<Facts>(FACTS_FILE) ?? {}
    return this
  }

  /** While this file exists, the job that owns the cluster may still be using it. */
  get marker(): string {
    return this.path('in-use')
  }

  begin(): void {
    mkdirSync(this.state.folder, { recursive: true, mode: 0o700 })
    writeFileSync(this.marker, '')
  }

  save(changes: Partial<SessionState>): void {
    Object.assign(this.state, changes).revision++
    this.store?.(this.state)
    this.write(STATE_FILE, this.state)
  }

  /** Call before acting, so that the act is undone even if we are killed during it. */
  willUndo(undo: Undo): void {
    this.save({ undo: [...this.state.undo, undo] })
  }

  learn(facts: Facts): void {
    this.write(FACTS_FILE, Object.assign(this.facts, facts))
  }

  path(...names: string[]): string {
    return join(this.state.folder, ...names)
  }

  /** A reader sees the old file or the new one, never a part. */
  write(name: string, value: unknown): string {
    writeFileSync(this.path(`${name}.part`), JSON.stringify(value, null, 2))
    renameSync(this.path(`${name}.part`), this.path(name))
    return this.path(name)
  }

  read<T>(name: string): T | undefined {
    return readJson(this.path(name))
  }
}

export function savedSessions(folder: string): Session[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const state = readJson<SessionState>(join(folder, name, STATE_FILE))
    return state ? new Session(state).load() : []
  })
}

/** A missing or damaged file gives `undefined`: clean-up must work from whatever was saved. */
function readJson<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T
  } catch {
    return undefined
  }
}
