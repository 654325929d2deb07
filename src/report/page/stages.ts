import { MARKER } from '../../logs/markers.ts'
import { jobOfLine } from '../../artifact/read/job-log.ts'
import type { Stage } from './model.ts'

const KINDS_STAGES = [
  'Ensuring node image',
  'Preparing nodes',
  'Configuring the external load balancer',
  'Writing configuration',
  'Creating kubeadm config',
  'Starting control-plane',
  'Installing CNI',
  'Installing StorageClass',
  'Joining more control-plane nodes',
  'Joining worker nodes',
  'Waiting(?= ≤)',
]
const STAGE = new RegExp(`([•✓✗]) (${KINDS_STAGES.join('|')})`)
const OUTCOMES: Record<string, Stage['outcome']> = { '✓': 'done', '✗': 'failed' }
const ENDINGS = [MARKER.ended, 'ERROR: failed to create cluster']
const WAITING = 'Waiting until ready'
const MAX_CREATIONS = 5

/** Finds the stages of each creation in kind's output. It keeps none of the log's own words. */
export class StageReader {
  readonly creations: Stage[][] = []

  /** `job` is the one that matters, if the log holds several. */
  constructor(
    private readonly file: string,
    private readonly job?: string,
  ) {}

  read(text: string, line: number): void {
    if (this.job !== undefined && (jobOfLine(text) ?? this.job) !== this.job) return
    const [, sign = '', name] = STAGE.exec(text) ?? []
    const last = this.creations.at(-1)?.at(-1)
    if (name) this.note(name === 'Waiting' ? WAITING : name, OUTCOMES[sign] ?? 'unfinished', line)
    else if (text.includes(MARKER.waiting)) this.note(WAITING, 'unfinished', line)
    else if (ENDINGS.some((ending) => text.includes(ending)) && last?.outcome === 'unfinished')
      this.note(last.name, 'failed', line)
    else if (last && text.includes('Creating cluster "')) {
      if (this.creations.push([]) > MAX_CREATIONS) this.creations.shift()
    }
  }

  private note(name: string, outcome: Stage['outcome'], line: number): void {
    const stages = (this.creations[Math.max(0, this.creations.length - 1)] ??= [])
    const known = stages.findIndex((stage) => stage.name === name)
    stages[known < 0 ? stages.length : known] = { name, outcome, place: { file: this.file, line } }
  }
}
