// Records one cluster, from when its API server answers until it is deleted.
import { setMaxListeners } from 'node:events'
import pLimit from 'p-limit'
import { backoff, pause, retry } from '../../base/retry.ts'
import { inspectContainers, type Container } from '../../engine/containers.ts'
import type { Engine } from '../../engine/engine.ts'
import { logName, logsWanted, type WantedLog } from '../../findings/logs/wanted.ts'
import { isPod } from '../../model/cluster-state.ts'
import { isWorthReading } from '../../findings/state/object.ts'
import { secretsInEnv } from '../../redact/learn.ts'
import { redactorKnowing, redactValues } from '../../redact/redact.ts'
import { Api } from '../../cluster/api.ts'
import { findAccess } from '../../cluster/clusters.ts'
import { discoverKinds, isCore, type ApiKind, type RawObject } from '../discovery.ts'
import { fetchLog } from '../logs.ts'
import { LATE_MS, type RecordedCluster } from './files.ts'
import { follow } from './follow.ts'
import { History, holdsOnlyData } from './history.ts'
import type { Entry, Journal } from './journal.ts'
import { keepLogs, RENEWAL_MS } from './kept-logs.ts'

const MAX_KINDS = 400
const MAX_LOGS_QUEUED = 20
const MAX_RUNNING_LOGS = 20
const RUNNING_LOGS_MS = 10_000
const KINDS_OWN_NAMESPACES = ['kube-system', 'local-path-storage']
const STOP_LIMIT_MS = 2_000
const LOOK_WHILE_LOST_MS = 3_000
/** On cgroup v2, a process that enters a node before its systemd is up keeps it from booting. */
const BOOT_MS = 10_000
/** Each of these announces a group of kinds. */
const ANNOUNCERS = ['CustomResourceDefinition', 'APIService']
/** Only a Normal event tells that a probe had a container killed. */
const EVENTS = ['type=Warning', 'reason=Killing']
const BUILT_IN_GROUP = /^[^.]*$|^[a-z]+(\.(authorization|apiserver))?\.k8s\.io$/

/** Kinds that can be unhealthy or hold a credential. The rest, such as roles, are read once, by post. */
function toFollow(kinds: ApiKind[]): ApiKind[] {
  const chosen = kinds.flatMap((kind) => {
    if (isCore(kind, 'Event')) return EVENTS.map((fieldSelector) => ({ ...kind, fieldSelector }))
    if (holdsOnlyData(kind)) return kind
    return kind.watchable && isWorthReading(kind) && (kind.hasStatus || !BUILT_IN_GROUP.test(kind.group)) ? kind : []
  })
  return chosen.slice(0, MAX_KINDS)
}

function fileOf(run: WantedLog): string {
  return `${run.pod.node}/${logName(run)}`
}

export class ClusterRecorder {
  readonly history = new History({ keep: (entry) => this.pending.push(entry), failed: (run) => this.keepLog(run) })
  private readonly redact = redactorKnowing(this.history.secrets)
  private readonly stopper = new AbortController()
  private readonly engine: Engine
  private readonly followed = new Set<string>()
  private readonly logQueue = pLimit(2)
  private pending: Entry[] = []
  private api?: Api
  private tickedAt = Date.now()
  /** When the process last went on after it had been stopped or starved. */
  private resumedAt = 0
  private kindsChanged = true
  private isLost = false
  private work?: Promise<unknown>
  private reading?: Promise<unknown>
  private lookedAt = 0
  /** The ends of the logs of running containers, by file. They go to the journal if the cluster is deleted. */
  private runningLogs = new Map<string, string>()
  private runningLogsAt = Date.now()

  constructor(
    engine: Engine,
    private readonly journal: Journal,
    readonly record: RecordedCluster,
    private nodes: Container[],
    private readonly owner: string,
  ) {
    setMaxListeners(0, this.stopper.signal)
    this.engine = engine.until(this.stopper.signal)
    this.history.secrets.add({ secrets: secretsInEnv(engine.context.env) })
    this.connect().catch(() => undefined)
  }

  /** Called every second or so. Slow work is left running, and is not started twice. */
  tick(): void {
    this.notePause()
    this.flush()
    if (this.stopper.signal.aborted) return
    this.work ??= Promise.allSettled([this.followNewKinds(), this.pollNodes()]).then(() => (this.work = undefined))
    this.reading ??= this.readRunningLogs().finally(() => (this.reading = undefined))
  }

  /** After a pause, the changes that were made during it are still on their way. */
  async catchUp(): Promise<void> {
    this.notePause()
    await pause(Math.max(0, this.resumedAt + STOP_LIMIT_MS - Date.now()))
  }

  /** Lets a renewal finish first, which would otherwise start its loop after post has ended the last. */
  async stop(): Promise<void> {
    await Promise.race([this.work, pause(STOP_LIMIT_MS)])
    this.stopper.abort()
  }

  private notePause(): void {
    if (Date.now() - this.tickedAt > LATE_MS) this.resumedAt = Date.now()
    this.tickedAt = Date.now()
  }

  /** Writes what is pending to the journal, once the Secrets to redact it with are known. */
  flush(): void {
    if (!this.record.watchedSince) return
    const entries = this.pending.splice(0)
    // Together, so that a text which many of them hold is redacted once.
    const safe = entries.every(({ samples }) => samples) ? entries : redactValues(entries, this.redact)
    for (const entry of safe) this.journal.append(this.record.id, entry)
  }

  private async connect(): Promise<void> {
    const { signal } = this.stopper
    const reach = async (): Promise<Api> => {
      const access = await findAccess(this.engine, this.booted())
      // Through a tunnel, each kind would cost a process.
      if (access.tunnel) throw new Error('No route to the API server')
      return new Api(access, signal)
    }
    // A cluster that a script is creating answers within a minute, and its tests may start at once.
    this.api = await retry(reach, (_, tries) => backoff(1_000, Math.max(1, tries - 60), 60_000), signal)
    this.lookedAt = 0
    this.tick()
  }

  private async followNewKinds(): Promise<void> {
    const { api } = this
    if (!api || !this.kindsChanged) return
    this.kindsChanged = false
    const kinds = await discoverKinds(api).catch(() => void (this.kindsChanged = true))
    for (const kind of toFollow(kinds ?? [])) this.startFollowing(api, kind)
  }

  private startFollowing(api: Api, kind: ApiKind): void {
    const key = [kind.kind, kind.group, kind.fieldSelector].join()
    if (this.followed.has(key)) return
    this.followed.add(key)
    const keeper = this.history.keeperOf(kind)
    const seen = (raw: RawObject): void => {
      this.kindsChanged ||= ANNOUNCERS.includes(kind.kind)
      keeper.seen(raw)
    }
    const listed = (uids: Set<string>): void => {
      // A second list means that the watch could not go on where it was. After a pause, changes may be lost with it.
      const hasGap = !this.record.watchedSince || Date.now() - this.resumedAt < LATE_MS
      if (isCore(kind, 'Secret') && hasGap) this.record.watchedSince = new Date().toISOString()
      keeper.listed(uids)
    }
    void follow(api, kind, { ...keeper, seen, listed, lost: () => (this.isLost = true) }).then(() => {
      // A server that is starting may not have the kind yet, or it is now served in another version.
      this.followed.delete(key)
      this.kindsChanged = true
    })
  }

  /** The hard links in the nodes keep whole logs, but go with the cluster, and cannot be published if the recorder dies. */
  private keepLog(run: WantedLog): void {
    const { api, logQueue } = this
    if (!api || logQueue.pendingCount >= MAX_LOGS_QUEUED) return
    void logQueue(async () => {
      const text = await fetchLog(api, run)
      if (text) this.pending.push({ log: { file: fileOf(run), text } })
    })
  }

  private async readRunningLogs(): Promise<void> {
    const { api } = this
    if (!api || Date.now() - this.runningLogsAt < RUNNING_LOGS_MS) return
    this.runningLogsAt = Date.now()
    const pods = this.history
      .all()
      .filter(isPod)
      .filter(({ namespace }) => !KINDS_OWN_NAMESPACES.includes(namespace))
    const runs = logsWanted({ pods }).filter(({ run }) => run.exitCode === undefined)
    const logs = new Map<string, string>()
    for (const run of runs.slice(0, MAX_RUNNING_LOGS)) {
      const text = (await fetchLog(api, run)) ?? this.runningLogs.get(fileOf(run))
      if (text) logs.set(fileOf(run), text)
    }
    this.runningLogs = logs
  }

  private booted(): Container[] {
    const since = Math.max(Date.parse(this.record.startedAt), Date.now() - BOOT_MS)
    return this.nodes.filter(({ State }) => !(Date.parse(State.StartedAt ?? '') > since))
  }

  private async pollNodes(): Promise<void> {
    // The cluster may be deleted before it has ever answered.
    this.isLost ||= !this.api && Date.now() - Date.parse(this.record.startedAt) < RENEWAL_MS
    if (Date.now() - this.lookedAt < (this.isLost ? LOOK_WHILE_LOST_MS : RENEWAL_MS)) return
    this.lookedAt = Date.now()
    this.isLost = false
    const ids = this.nodes.map(({ Id }) => Id)
    this.nodes = await inspectContainers(this.engine, ids)
    if (this.nodes.length === 0) return this.close()
    if (!this.api) return
    const booted = this.booted()
    this.isLost ||= booted.length < this.nodes.length
    const samples = await keepLogs(this.engine, booted, this.owner)
    if (samples.length > 0) this.pending.push({ samples })
  }

  private close(): void {
    this.stopper.abort()
    this.api?.close()
    for (const [file, text] of this.runningLogs) this.pending.push({ log: { file, text } })
    this.history.close()
    this.flush()
    this.record.deletedAt = new Date().toISOString()
  }
}
