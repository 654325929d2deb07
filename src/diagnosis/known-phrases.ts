import { RUNNING } from './health/component-runs.ts'
import { KUBELET_REPORTS } from './health/refusals.ts'
import { ERROR_MARKS } from './kind-reason.ts'
import { MARKERS } from './kind-run.ts'
import { KUBELET_EXITS } from './lines/last-words.ts'
import { SIGNALS } from './matches.ts'
import { PROGRESS } from './nodes.ts'

const INDEXES = [SIGNALS, MARKERS, ERROR_MARKS, PROGRESS, RUNNING, KUBELET_REPORTS, KUBELET_EXITS]

/** What marks a failure that no rule has words for. */
const FAILURE_MARKS = [
  'Main process exited',
  '"level":"fatal"',
  '[running]:',
  'Command Output:',
  'Stack Trace:',
  'Z ##[error]',
]

/** Every phrase that can change a diagnosis. In a huge log, the stretches that bring no new one are skipped. */
export const KNOWN_PHRASES = [...INDEXES.flatMap(({ phrases }) => phrases), ...FAILURE_MARKS]
