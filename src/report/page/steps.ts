import { MARKER } from '../../logs/markers.ts'
import { jobOfLine } from '../../artifact/read/job-log.ts'
import type { Step } from './model.ts'

const KINDS_STEPS = [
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
const STEP = new RegExp(`([•✓✗]) (${KINDS_STEPS.join('|')})`)
const OUTCOMES: Record<string, Step['outcome']> = { '✓': 'done', '✗': 'failed' }
const ENDINGS = [MARKER.ended, 'ERROR: failed to create cluster']
const WAITING = 'Waiting until ready'
const MAX_CREATIONS = 5

/** Finds the steps of each creation in kind's output. It keeps none of the log's own words. */
export class StepReader {
  readonly creations: Step[][] = []

  /** `job` is the one that matters, if the log holds several. */
  constructor(
    private readonly file: string,
    private readonly job?: string,
  ) {}

  read(text: string, line: number): void {
    if (this.job !== undefined && (jobOfLine(text) ?? this.job) !== this.job) return
    const [, sign = '', name] = STEP.exec(text) ?? []
    const last = this.creations.at(-1)?.at(-1)
    if (name) this.note(name === 'Waiting' ? WAITING : name, OUTCOMES[sign] ?? 'unfinished', line)
    else if (text.includes(MARKER.waiting)) this.note(WAITING, 'unfinished', line)
    else if (ENDINGS.some((ending) => text.includes(ending)) && last?.outcome === 'unfinished')
      this.note(last.name, 'failed', line)
    else if (last && text.includes('Creating cluster "')) {
      if (this.creations.push([]) > MAX_CREATIONS) this.creations.shift()
    }
  }

  private note(name: string, outcome: Step['outcome'], line: number): void {
    const steps = (this.creations[Math.max(0, this.creations.length - 1)] ??= [])
    const known = steps.findIndex((step) => step.name === name)
    steps[known < 0 ? steps.length : known] = { name, outcome, place: { file: this.file, line } }
  }
}
