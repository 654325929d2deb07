import { failure } from '../diagnosis/failure.ts'
import { findContainers, KIND_CLUSTER_LABEL, type Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { removeHostsLine } from '../host/hosts-file.ts'
import { info } from '../base/log.ts'
import { describeOwner, isFromFinishedJob, ownerOf } from './ownership.ts'
import { removeOwned } from './remove.ts'

/** Removes all that a finished job left, if this container is provably part of it. Returns whether it was. */
export async function removeIfLeftOver(engine: Engine, container: Container): Promise<boolean> {
  const owner = ownerOf(container)
  if (!owner || !(await isFromFinishedJob(engine, container))) return false
  info(`Removing ${container.Name} and all else that its finished job left behind`)
  await removeOwned(engine, owner)
  await removeHostsLine(owner)
  return true
}

export async function claimClusterName(engine: Engine, name: string): Promise<void> {
  const existing = await findContainers(engine, [`${KIND_CLUSTER_LABEL}=${name}`])
  for (const container of new Map(existing.map((node) => [ownerOf(node), node])).values()) {
    if (await removeIfLeftOver(engine, container)) continue
    throw failure('cluster-exists', `A cluster named "${name}" exists, and ${describeOwner(container)}.`, {
      retryable: false,
      stage: 'start',
      fix: `Set another \`cluster_name\`, or if that cluster is not needed run \`kind delete cluster --name ${name}\`.`,
    })
  }
}
