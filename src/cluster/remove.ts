import { KIND_CLUSTER_LABEL, removeContainers } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { ownerLabel } from './ownership.ts'

async function remove(engine: Engine, owner: string, furtherLabels: string[]): Promise<void> {
  await removeContainers(engine, [ownerLabel(owner), ...furtherLabels])
  if (engine.provider !== 'podman') return
  // With Podman, kind gives each node a named volume, which outlives the container.
  const listed = await engine.run(['volume', 'ls', '--quiet', '--filter', `label=${ownerLabel(owner)}`])
  const volumes = listed.split('\n').filter(Boolean)
  if (volumes.length > 0) await engine.run(['volume', 'rm', ...volumes])
}

export function removeNodes(engine: Engine, owner: string): Promise<void> {
  return remove(engine, owner, [KIND_CLUSTER_LABEL])
}

/** The nodes, the registry and the load balancers. */
export function removeOwned(engine: Engine, owner: string): Promise<void> {
  return remove(engine, owner, [])
}
