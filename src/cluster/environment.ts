import type { Context } from '../base/context.ts'
import type { Publisher } from '../report/publish.ts'
import type { Engine } from '../engine/engine.ts'
import type { Location } from '../engine/location.ts'
import type { PullPolicy } from '../engine/pull.ts'
import type { GreenRunStore } from '../model/green-run.ts'
import type { HostFacts } from '../model/host.ts'
import type { JobSteps } from '../model/job.ts'
import type { Plan, Settings } from '../model/plan.ts'
import type { Session } from '../model/session.ts'

export type OutputName =
  | 'cluster_name'
  | 'context'
  | 'kubeconfig'
  | 'kind_version'
  | 'kubernetes_version'
  | 'kubernetes_versions'
  | 'node_image'
  | 'attempts'
  | 'failure_cause'
  | 'artifact_url'
  | 'LOCAL_REGISTRY'

/** Where results go: to the job's later steps, or to the person at the terminal. */
export interface Caller extends Publisher {
  /** Called as soon as a value is known, so that a failed step has its outputs too. */
  setOutputs(outputs: Partial<Record<OutputName, string | number>>): void
  exportVariable(name: string, value: string): void
  addPath(folder: string): void
  /** Only in a job. */
  steps?(): Promise<JobSteps>
  greenRuns?: GreenRunStore
  /** Only in a job. The pull request's files, if the job tests one. */
  changedFiles?: () => Promise<string[] | undefined>
}

/** One invocation of the action, or one `kind-setup up` with its `down`. */
export interface Invocation extends Context {
  session: Session
  caller: Caller
  /** Values to redact, beside those of the `redact` input. */
  secrets: string[]
  /** Whether `/etc` may be changed for the registry's name. On a person's machine, only when they ask. */
  mayEditHosts: boolean
}

/** An invocation with its plan, and with what was found on the host. */
export interface Environment extends Invocation {
  settings: Settings
  plan: Plan
  engine: Engine
  location: Location
  host: HostFacts
  /** With the engine's own platform, such as `linux/amd64`. */
  pullPolicy: PullPolicy & { platform: string }
}

/** The same environment, with work that ends when this signal aborts. */
export function until(environment: Environment, signal: AbortSignal): Environment {
  return { ...environment, signal, engine: environment.engine.until(signal) }
}
