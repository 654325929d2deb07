// kind waits four minutes for a kubelet that died in its first second. Snapshots of the nodes show that sooner.
import { pause } from '../base/retry.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { findContainers, KIND_CLUSTER_LABEL, type Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { takeNodeSnapshot } from './node-snapshot.ts'
import type { Observations } from './observations.ts'
import { ownerLabel } from '../cluster/ownership.ts'
import { type Throttle, startRound } from './throttle.ts'
import type { Session } from '../model/session.ts'
import type { Environment } from '../cluster/environment.ts'

/** node-snapshot.sh runs for this long. */
const ROUND_MS = 2_000
const THROTTLE: Throttle = { usualMs: 4_000, longestRestMs: 20_000 }

/** Why the attempt cannot succeed. */
export interface AbortReason {
  reason: string
  diagnosis?: Diagnosis
}

export function findNodes(session: Session, engine: Engine): Promise<Container[]> {
  return findContainers(engine, [ownerLabel(session.state.id), KIND_CLUSTER_LABEL])
}

/** A paused node may be resumed, so it does not count as dead. */
function deadNodes(seen: Set<string>, containers: Container[]): string[] {
  return [...seen].flatMap((name) => {
    const status = containers.find(({ Name }) => Name === name)?.State.Status ?? 'removed'
    return ['exited', 'dead', 'removed'].includes(status) ? [`node ${name} is ${status}`] : []
  })
}

/** Resolves when the attempt is certainly lost, or with nothing once the signal aborts. */
export async function watchNodes(
  { signal, session, engine, plan }: Environment,
  observations: Observations,
  booted: () => boolean,
): Promise<AbortReason | undefined> {
  const seen = new Set<string>()
  let deadBefore: string[] = []
  let running: Container[] = []
  const snapshot = async ({ Name }: Container): Promise<void> =>
    observations.addSnapshot(Name, await takeNodeSnapshot(engine, Name, booted()))
  while (!signal.aborted) {
    const rest = startRound(THROTTLE, signal)
    try {
      await Promise.allSettled([pause(ROUND_MS, signal), ...running.map(snapshot)])
      const containers = await findNodes(session, engine)
      for (const { Name } of containers) seen.add(Name)
      // The engine restarts a failed node once, so it must be dead in two rounds in a row.
      const dead = deadNodes(seen, containers)
      const reason = dead.find((node) => deadBefore.includes(node))
      if (reason) return { reason }
      deadBefore = dead

      const nodes = containers.filter(({ Name }) => plan.nodes.some(({ name }) => name === Name))
      running = nodes.filter(({ State }) => State.Status === 'running')
      const diagnosis = observations.hopeless(running, session.facts)
      if (diagnosis) return { reason: 'the logs show that it cannot recover', diagnosis }
    } catch {
      // A round that fails proves nothing. The attempt's time limit covers an engine that stays silent.
    }
    await rest()
  }
  return undefined
}
