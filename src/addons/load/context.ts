import type { Engine } from '../../engine/engine.ts'
import type { PullPolicy } from '../../engine/pull.ts'
import { messageOf } from '../../base/log.ts'
import { failure, SetupFailure } from '../../diagnosis/failure.ts'

/** One load, by the input or by the command. The engine's context gives the log and the signal. */
export interface LoadContext {
  engine: Engine
  /** The policy's time limit holds for each long step. */
  pullPolicy: PullPolicy
  /** What errors call the list of entries. */
  askedBy: 'load_images' | 'kind-setup load'
  /** Relative paths start here. */
  workspace: string
  /** Holds the layers on their way. */
  scratch: string
  /** The id of a node's image, which helper containers run. */
  nodeImage(): Promise<string>
  /** The invocation whose clean-up removes a helper container that was left behind. */
  owner?: string
}

export function loadFailure({ askedBy }: LoadContext, entries: string[], error: unknown, fix?: string): Error {
  if (error instanceof SetupFailure) return error
  const detail = `${askedBy}: ${[...new Set(entries)].join(', ')} could not be loaded: ${messageOf(error)}`
  if (/no space left/i.test(detail)) return failure('disk-full', detail, { stage: 'addons' })
  return failure('image-load-failed', detail, { stage: 'addons', ...(fix && { fix }) })
}

/** Docker's containerd store skips a layer that it has unpacked from another blob, at every pull (moby#49784). */
export function missingLayerFix(name: string): string {
  return (
    "Docker's containerd store can lack a layer that two images share, and pulling again does not bring it back. " +
    `Run \`skopeo copy docker://${name} docker-archive:image.tar:${name}\`, and load image.tar instead. ` +
    'For an image that you build, first remove its base and all images that share layers with that.'
  )
}
