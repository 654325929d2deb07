import type { Api } from '../cluster/api.ts'
import type { Environment } from '../cluster/environment.ts'
import type { KindConfig, Settings } from '../model/plan.ts'

/** Something that a cluster can have besides. A file `<name>.log` in the session's folder goes into the artifact. */
export interface Addon {
  name: string
  isWanted(settings: Settings): boolean
  /** Frees the names that it needs, before the host's ports are checked. */
  claim?(environment: Environment): Promise<unknown>
  /** Runs while the node image is pulled, so that a mistake fails the step before a cluster is created. */
  prepare(environment: Environment): Promise<PreparedAddon> | PreparedAddon
  /** Called in `down`, if the add-on gave its name to `session.willUndo`. Its containers go by themselves. */
  undo?(owner: string): Promise<void>
}

export interface PreparedAddon {
  changeConfig?(config: KindConfig): KindConfig
  /** Runs while the cluster is created. */
  beside?(environment: Environment): Promise<void>
  /** Runs on the usable cluster. */
  finish(environment: Environment, api: Api): Promise<void>
}
