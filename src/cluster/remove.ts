import { failure } from '../diagnosis/failure.ts'
import { findContainers, KIND_CLUSTER_LABEL, removeContainers, type Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { removeHostsLine } from '../host/hosts-file.ts'
import type { Environment } from './environment.ts'
import { describeOwner, isFromFinishedJob, ownerLabel, ownerOf } from './ownership.ts'

/** Removes all that a finished job left, if this container is provably part of it. Returns whether it was. */
export async function removeIfLeftOver(engine: Engine, container: Container): Promise<boolean> {
  const owner = ownerOf(container)
  if (!owner || !(await isFromFinishedJob(engine, container))) return false
  engine.context.log.info(`Removing ${container.Name} and all else that its finished job left behind`)
  await removeOwned(engine, owner)
  await removeHostsLine(owner)
  return true
}

export async function claimClusterName(environment: Environment, name: string): Promise<void> {
  const { engine } = environment
  const existing = await findContainers(engine, [`${KIND_CLUSTER_LABEL}=${name}`])
  for (const container of new Map(existing.map((node) => [ownerOf(node), node])).values()) {
    if (await removeIfLeftOver(engine, container)) continue
    throw failure('cluster-exists', `A cluster named "${name}" exists, and ${describeOwner(environment, container)}.`, {
      retryable: false,
      stage: 'start',
      fix: `Set another \`cluster_name\`, or if that cluster is not needed run \`kind delete cluster --name ${name}\`.`,
    })
  }
}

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
