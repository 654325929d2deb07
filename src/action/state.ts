// Post works from this alone: inside a composite action the runner gives it wrong inputs.
import * as core from '@actions/core'
import type { MergedKubeconfig } from '../cluster/kubeconfig.ts'
import type { EngineCommand } from '../engine/engine.ts'
import type { ReportSettings } from '../model/plan.ts'

export interface State {
  /** Marks everything that this use of the action creates. */
  id: string
  /** This use's own folder under RUNNER_TEMP. */
  folder: string
  /** Still `working` in post means that main was cancelled or killed. */
  phase: 'working' | 'ready' | 'finished'
  report: ReportSettings
  matrix?: string
  cleanup: boolean
  ignoreFailedClean: boolean
  engine?: EngineCommand
  kindPath?: string
  kubeconfig?: MergedKubeconfig
  /** The job's own container, if we attached it to the nodes' network. */
  attachedContainer?: string
  hostsLine?: boolean
}

export function saveState(state: State): void {
  core.saveState('run', JSON.stringify(state))
}

export function loadState(): State | undefined {
  const saved = core.getState('run')
  return saved ? (JSON.parse(saved) as State) : undefined
}
