import type { Engine } from '../engine/engine.ts'
import type { Location } from '../engine/location.ts'
import { firstControlPlane } from '../model/names.ts'
import type { KindConfig, Plan, Settings } from '../model/plan.ts'

/** Everything that an attempt needs, once the host is prepared. */
export interface Site {
  settings: Settings
  plan: Plan
  engine: Engine
  location: Location
  kindPath: string
  /** The plan's config, fitted to this engine. */
  config: KindConfig
}

/** The name of the node that runs `kubeadm init`. */
export function bootstrapNode({ nodes }: Plan): string {
  return nodes[firstControlPlane(nodes)]?.name ?? ''
}
