// A container that several uses in one job need, such as the registry. The last of them to end removes it.
import { inspectContainers, removeContainers } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { isMissing } from '../host/machine.ts'
import { savedSessions, type Session } from '../model/session.ts'
import type { Invocation } from './environment.ts'
import { isFromThisJob } from './ownership.ts'

/** An invocation that has ended still counts if it left its cluster in place. */
export function isSharedWithOthers(session: Session, container: string): boolean {
  return savedSessions(session.path('..')).some(
    ({ state, marker }) =>
      state.id !== session.state.id &&
      state.engine?.provider === session.state.engine?.provider &&
      state.undo.some((step) => step.what === 'share' && step.container === container) &&
      (!isMissing(marker) || !state.cleanup),
  )
}

export async function leaveShare(invocation: Invocation, engine: Engine, name: string): Promise<void> {
  if (isSharedWithOthers(invocation.session, name)) return
  const [container] = await inspectContainers(engine, [name])
  if (container && isFromThisJob(invocation, container)) await removeContainers(engine, [container])
}
