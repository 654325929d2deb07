// The cluster's state from an artifact of any release, in today's form.
import { linesOf } from '../../base/lines.ts'
import { type OldState, upgraded } from '../../findings/format-1.ts'
import { ContainerLog, DIGEST_VERSION } from '../../findings/logs/container-log.ts'
import { logFinder, logsWanted, stopTimeOf } from '../../findings/logs/wanted.ts'
import type { ClusterState } from '../../model/cluster-state.ts'
import { STATE_FILE } from '../format.ts'
import type { Entry } from './entries.ts'
import { readJson } from './json.ts'
import { STATE } from './schemas.ts'

/** A run whose log the artifact lacks keeps the digest that it has. */
async function readLogsAgain(state: ClusterState, entries: Entry[]): Promise<void> {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]))
  const findLog = logFinder([...byPath.keys()])
  for (const wanted of logsWanted(state)) {
    const entry = byPath.get(findLog(wanted) ?? '')
    if (!entry) continue
    const log = new ContainerLog(stopTimeOf(wanted))
    for await (const line of linesOf(await entry.open())) log.read(line)
    wanted.run.log = log.digest(entry.path)
  }
}

export async function readState(entries: Entry[]): Promise<ClusterState | undefined> {
  const stored = await readJson<ClusterState | OldState>(entries, STATE_FILE, STATE)
  if (!stored) return undefined
  const state = 'objects' in stored ? stored : upgraded(stored)
  if ((state.digestVersion ?? 0) < DIGEST_VERSION) await readLogsAgain(state, entries)
  return state
}
