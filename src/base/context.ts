import type { Log } from './log.ts'
import type { Timeline } from './timeline.ts'

/** What a caller supplies to any work: the runner for the action, the terminal for the command line. */
export interface Context {
  log: Log
  /** Aborts when the work is to stop. */
  signal: AbortSignal
  env: NodeJS.ProcessEnv
  timeline: Timeline
}
