import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Analysis } from '../diagnosis/analysis.ts'
import { stateLine } from '../diagnosis/health/state-log.ts'
import { STATE_LOG } from '../logs/log-file.ts'
import type { Container } from '../engine/containers.ts'
import type { Diagnosis, Facts } from '../model/diagnosis.ts'
import type { WordedFinding } from '../model/finding.ts'
import type { NodeSnapshot, LogTail } from './node-snapshot.ts'

/** The logs and states seen during one attempt. They are analysed as files, the same that `diagnose` finds in the artifact. */
export class Observations {
  /** The API server's refusals of required pods, as they stand now. */
  refusals: string[] = []
  oomKills: string[] = []
  findings: WordedFinding[] = []
  private readonly logs = new Map<string, LogTail>()
  private readonly noRoom = new Map<string, { times: number; words: string }>()

  addSnapshot(node: string, { logs, noRoom }: NodeSnapshot): void {
    for (const [path, seen] of logs) this.logs.set(path, seen)
    if (noRoom) this.noRoom.set(node, { times: (this.noRoom.get(node)?.times ?? 0) + 1, words: noRoom })
  }

  /** A diagnosis only if the cluster can never come up. */
  hopeless(nodes: Container[], facts: Facts): Diagnosis | undefined {
    const analysis = new Analysis(facts)
    const read = (path: string, lines: string[]): void => {
      const sink = analysis.file(path)
      for (const line of lines) sink(line)
    }
    read(STATE_LOG, this.stateLines())
    for (const node of nodes) read(`${node.Name}/inspect.json`, JSON.stringify([node], null, 4).split('\n'))
    for (const [path, { lines }] of this.logs) read(path, lines)
    return analysis.hopeless()
  }

  /** Adds the state to an export, and the logs that it lacks: those of removed containers, or of a node that hangs. */
  save(folder: string): void {
    const write = (path: string, lines: string[]): void => {
      const file = join(folder, path)
      if (lines.length === 0 || statSync(file, { throwIfNoEntry: false })?.size) return
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, `${lines.join('\n')}\n`)
    }
    write(STATE_LOG, this.stateLines())
    for (const [path, { lines }] of this.logs) write(path, lines)
  }

  private stateLines(): string[] {
    return [
      ...[...this.logs.values()].flatMap(({ state }) => state ?? []).sort(),
      ...[...this.noRoom].map(([node, { times, words }]) => stateLine.noRoom(node, times, words)),
      ...this.oomKills,
      ...this.refusals,
      ...this.findings.map(({ object, detail }) => stateLine.finding(object, detail)),
    ]
  }
}
