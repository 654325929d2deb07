// A container that several uses in one job need, such as the registry. The last of them to end removes it.
import { inspectContainers, removeContainers } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { isMissing } from '../host/machine.ts'
import { savedSessions, type Session } from '../model/session.ts'
import type { Use } from './environment.ts'
import { isFromThisJob } from './ownership.ts'

/** A use that has ended still counts if it left its cluster in place. */
export function isSharedWithOthers(session: Session, container: string): boolean {
  return savedSessions(session.path('..')).some(
    ({ record, marker }) =>
      record.id !== session.record.id &&
      record.engine?.provider === session.record.engine?.provider &&
      record.undo.some((step) => step.what === 'share' && step.container === container) &&
      (!isMissing(marker) || !record.cleanup),
  )
}

export async function leaveShare(use: Use, engine: Engine, name: string): Promise<void> {
  if (isSharedWithOthers(use.session, name)) return
  const [container] = await inspectContainers(engine, [name])
  if (container && isFromThisJob(use, container)) await removeContainers(engine, [container])
}
