// Decides which clusters to record, and when there is nothing left to do.
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../base/context.ts'
import { Engine } from '../../engine/engine.ts'
import type { Scope } from '../../model/session.ts'
import { findClusters, type KindCluster } from '../../cluster/clusters.ts'
import { creationsUnderWay, isNewIn, type Creation } from '../../cluster/creators.ts'
import { ownerOf } from '../../cluster/ownership.ts'
import { ClusterRecorder } from './cluster-recorder.ts'
import { STATUS_FILE, type Command, type Handover, type Status } from './files.ts'
import { Journal } from './journal.ts'

/** How long after its cluster's deletion the recorder waits for the job to begin another of that name. */
const SUCCESSOR_MS = 10_000

export class Recorder {
  private readonly journal: Journal
  private readonly clusters: ClusterRecorder[] = []
  private readonly foreign = new Set<string>()
  private creationsSeen: string[] = []
  private isStopping = false
  private neededAt = Date.now()

  constructor(
    private readonly context: Context,
    private readonly scope: Scope,
    private readonly folder: string,
  ) {
    this.journal = new Journal(folder)
  }

  /** Returns whether there is more to do. */
  async tick(): Promise<boolean> {
    if (this.isStopping) return true
    for (const cluster of this.clusters) cluster.tick()
    const { cluster: name, outlivesCluster = false } = this.scope
    if (name && this.clusters.some(({ record }) => !record.deletedAt)) this.neededAt = Date.now()
    else await this.lookForClusters()
    return !name || outlivesCluster || Date.now() - this.neededAt < SUCCESSOR_MS
  }

  save(changes: Partial<Status> = {}): void {
    const status: Status = {
      until: new Date().toISOString(),
      full: this.journal.hasDropped || undefined,
      clusters: this.clusters.map(({ record }) => record),
      foreign: [...this.foreign],
      ...changes,
    }
    const file = join(this.folder, STATUS_FILE)
    try {
      writeFileSync(`${file}.part`, JSON.stringify(status))
      renameSync(`${file}.part`, file)
    } catch {
      // On a full disk, the last one stands.
    }
  }

  async handOver(command: Command): Promise<Handover> {
    this.isStopping ||= command === 'stop'
    await Promise.all(this.clusters.map((cluster) => cluster.catchUp()))
    if (this.isStopping) await Promise.all(this.clusters.map((cluster) => cluster.stop()))
    for (const cluster of this.clusters) cluster.flush()
    this.save()
    return Object.fromEntries(this.clusters.map(({ record, history }) => [record.id, history.present()]))
  }

  /** Unless its own cluster has just gone, the recorder asks the engine only when it sees a new creation. */
  private async lookForClusters(): Promise<void> {
    const creations = creationsUnderWay(this.context.env)
    const isNews = creations.some(({ node }) => !this.creationsSeen.includes(node))
    this.creationsSeen = creations.map(({ node }) => node)
    if (!isNews && !(this.scope.cluster && Date.now() - this.neededAt < SUCCESSOR_MS)) return
    for (const engine of this.scope.engines.map((command) => new Engine(this.context, command))) {
      const clusters = await findClusters(engine, this.scope.cluster).catch(() => {
        // An engine that does not answer proves no deletion, and is asked again while a creation lasts.
        this.neededAt = Date.now()
        this.creationsSeen = []
      })
      for (const cluster of clusters ?? []) this.consider(engine, cluster, creations)
    }
  }

  private consider(engine: Engine, { name, nodes }: KindCluster, creations: Creation[]): void {
    const [first] = nodes
    if (!first || this.isStopping) return
    if (this.foreign.has(first.Id) || this.clusters.some(({ record }) => record.id === first.Id)) return
    const isOwn = ownerOf(first) === this.scope.owner
    if (!isOwn && !isNewIn(this.scope, first)) return
    const creation = creations.find(({ node }) => node === first.Name)
    if (isOwn || creation?.ours) {
      const record = { name, id: first.Id, isOwn, startedAt: new Date().toISOString() }
      this.clusters.push(new ClusterRecorder(engine, this.journal, record, nodes, this.scope.owner))
      this.save()
    } else if (creation) {
      this.foreign.add(first.Id)
    } else {
      // The cluster's nodes are still booting.
      this.neededAt = Date.now()
    }
  }
}
