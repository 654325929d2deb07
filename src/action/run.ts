import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import type { Facts } from '../model/diagnosis.ts'
import { recordChildrenIn } from '../base/children.ts'
import type { ReportSettings, Settings } from '../model/plan.ts'
import { redactor } from '../redact/redact.ts'
import type { AttemptRecord, ReportContext } from '../bundle/types.ts'
import { redactLog } from '../base/log.ts'
import { saveState, type State } from './state.ts'
import { Timeline } from '../base/timeline.ts'

/** Shared by every use of the action in a job, and emptied by the runner when the job ends. */
export function jobFolder(): string {
  return join(process.env.RUNNER_TEMP || tmpdir(), 'kind-setup')
}

/** One use of the action, from main to post: its state, its files, and what it has learned. */
export class Run {
  readonly state: State
  readonly timeline = new Timeline()
  readonly attempts: AttemptRecord[] = []
  facts: Facts = {}

  private readonly secrets = [core.getInput('token')].filter(Boolean)

  private constructor(state: State) {
    this.state = state
    redactLog(redactor([...this.secrets, ...state.report.redact]))
  }

  static create(report: ReportSettings, matrix: string | undefined): Run {
    const id = randomBytes(8).toString('hex')
    const folder = join(jobFolder(), id)
    return new Run({ id, folder, phase: 'working', report, matrix, cleanup: true, ignoreFailedClean: true })
  }

  static resume(state: State): Run {
    const run = new Run(state)
    run.facts = run.read<Facts>('facts.json') ?? {}
    return run
  }

  /** While this file exists, the job that owns the cluster may still be using it. */
  get marker(): string {
    return this.path('in-use')
  }

  get children(): string {
    return this.path('children')
  }

  begin({ cleanup, ignoreFailedClean }: Settings): void {
    this.save({ cleanup, ignoreFailedClean })
    mkdirSync(jobFolder(), { recursive: true })
    mkdirSync(this.state.folder, { mode: 0o700 })
    writeFileSync(this.marker, '')
    recordChildrenIn(this.children)
  }

  /** Call before acting, so that post can undo the act even if main is killed during it. */
  save(changes: Partial<State>): void {
    saveState(Object.assign(this.state, changes))
  }

  learn(facts: Facts): void {
    this.write('facts.json', Object.assign(this.facts, facts))
  }

  path(...names: string[]): string {
    return join(this.state.folder, ...names)
  }

  write(name: string, value: unknown): string {
    writeFileSync(this.path(name), JSON.stringify(value, null, 2))
    return this.path(name)
  }

  read<T>(name: string): T | undefined {
    const text = existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8') : ''
    return text.endsWith('}') ? (JSON.parse(text) as T) : undefined
  }

  reportContext(folder: string, deadlineMs?: number): ReportContext {
    const { state, facts, secrets } = this
    return { settings: state.report, matrix: state.matrix, folder, facts, secrets, deadlineMs }
  }
}
