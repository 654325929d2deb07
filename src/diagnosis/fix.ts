import type { Signal, Situation } from './causes/cause.ts'
import { CAUSES, type CauseId } from './causes/index.ts'

/** The action's inputs mean nothing to someone who ran kind in another way. */
export function fixFor(cause: CauseId, { facts, run }: Situation, signal?: Signal): string {
  const { fix = '', plainFix } = signal?.fix ? signal : CAUSES[cause]
  return facts.plan || run.isFromAction ? fix : (plainFix ?? fix)
}
