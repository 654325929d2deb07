import type { Health } from '../health/health.ts'
import type { FindingFact } from '../health/state-log.ts'
import type { KindReason } from '../kind-reason.ts'
import type { KindRun } from '../kind-run.ts'
import type { Line, Source } from '../../logs/line.ts'
import type { Nodes } from '../nodes.ts'
import type { Facts } from '../../model/diagnosis.ts'

/** All that is known once the logs have been read. */
export interface Situation {
  facts: Facts
  run: KindRun
  reason: KindReason
  health: Health
  nodes: Nodes
  /** What was wrong in a cluster that did not become ready, causes first. */
  findings: FindingFact[]
}

/** One way in which a cause shows in a log line. Patterns may use bounded repetition only. */
export interface Signal {
  /** The line has one of these, in any case. Each has ten characters or more. */
  phrases: string[]
  with?: RegExp
  unless?: RegExp
  /** Who may have written it; anyone, if absent. */
  from?: readonly Source[]
  /** Others who print it too. Theirs only points to the cause, and only as last words or on a node that never joined. */
  alsoFrom?: readonly Source[]
  /** Only as the last words of a component. */
  dying?: true
  /** Only at some point of kind's run. */
  during?: (run: KindRun, line: Line) => boolean
  /** Only when one file has it this often. */
  times?: number
  /** Not when one of these phrases comes later in the file. */
  clearedBy?: string[]
  /** Only when the rest of the evidence agrees. */
  holds?: (situation: Situation, line: Line) => boolean

  /** The signal points to the cause without proving it. */
  likely?: true
  /** The signal counts even on a node that has joined the cluster. */
  alarming?: true
  /** After this many crashes with it, the attempt cannot recover. */
  hopelessAfter?: number
  /** The program keeps running after it, so `hopelessAfter` counts lines and not crashes. */
  outlived?: true

  /** The first group that matches is the gate, flag, label, port or path at fault. */
  subject?: RegExp
  /** The config's keys that can be at fault, where the line names none. */
  settings?: string[]
  /** What happened, as a clause, with `{}` for the subject. Without it the line is quoted. */
  says?: string
  /** The fields from here on replace the cause's own. */
  fix?: string
  plainFix?: string
  retryable?: boolean | ((subject: string | undefined, situation: Situation) => boolean)
}

export interface Cause {
  title: string
  /** What it is, for the docs. */
  about: string
  fix: string
  /** For someone who ran kind without the action, where `fix` names the action's inputs. */
  plainFix?: string
  retryable: boolean
  /** Absent when only the action's own checks find it. */
  signals?: Signal[]
}
