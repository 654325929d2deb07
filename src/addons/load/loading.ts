import type { Engine } from '../../engine/engine.ts'
import type { PullPolicy } from '../../engine/pull.ts'
import { messageOf } from '../../base/log.ts'
import { failure, SetupFailure } from '../../diagnosis/failure.ts'

/** One load, by the input or by the command. The engine's context gives the log and the signal. */
export interface Loading {
  engine: Engine
  /** Its time limit holds for each long step. */
  pullPolicy: PullPolicy
  /** What errors call the list of entries. */
  askedBy: 'load_images' | 'kind-setup load'
  /** Relative paths start here. */
  workspace: string
  /** Holds the layers on their way. */
  scratch: string
  /** An image that the engine has, with a shell, for the courier to run. */
  nodeImage(): Promise<string>
  /** The use whose clean-up removes a courier that was left behind. */
  owner?: string
  /** Leaves the engine's own store alone. */
  mustSave?: boolean
}

export function loadFailure({ askedBy }: Loading, entries: string[], error: unknown, fix?: string): Error {
  if (error instanceof SetupFailure) return error
  const detail = `${askedBy}: ${[...new Set(entries)].join(', ')} could not be loaded: ${messageOf(error)}`
  const cause = /no space left/i.test(detail) ? 'disk-full' : 'image-load-failed'
  return failure(cause, detail, { stage: 'addons', ...(fix && { fix }) })
}
