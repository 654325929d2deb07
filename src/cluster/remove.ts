import { failure } from '../diagnosis/failure.ts'
import {
  findContainers,
  inspectContainers,
  KIND_CLUSTER_LABEL,
  removeContainers,
  type Container,
} from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { removeHostName } from '../host/hosts-file.ts'
import type { Environment } from './environment.ts'
import { describeOwner, isFromFinishedJob, ownerLabel, ownerOf } from './ownership.ts'
import { pause } from '../base/retry.ts'
import type { KindConfig } from '../model/plan.ts'
import type { Session } from '../model/session.ts'
import { takeUnfinishedCreations } from './shim.ts'

type Keep = (container: string) => boolean

/** Removes all that a finished job left, if this container is provably part of it. Returns whether it was. */
export async function removeIfLeftOver(engine: Engine, container: Container): Promise<boolean> {
  const owner = ownerOf(container)
  if (!owner || !(await isFromFinishedJob(engine, container))) return false
  engine.context.log.info(`Removing ${container.Name} and all else that its finished job left behind`)
  await removeOwned(engine, owner)
  await removeHostName(owner)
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

async function remove(engine: Engine, owner: string, furtherLabels: string[], keep?: Keep): Promise<void> {
  const owned = await findContainers(engine, [ownerLabel(owner), ...furtherLabels])
  await removeContainers(
    engine,
    owned.filter(({ Name }) => !keep?.(Name)),
  )
  if (engine.provider !== 'podman') return
  // With Podman, kind gives each node a named volume, which outlives the container.
  const listed = await engine.run(['volume', 'ls', '--quiet', '--filter', `label=${ownerLabel(owner)}`])
  const volumes = listed.split('\n').filter(Boolean)
  if (volumes.length > 0) await engine.run(['volume', 'rm', ...volumes])
}

/**
 * Waits for the nodes that Docker is still creating for a killed kind. Until a node is complete, Docker does not list
 * it, and only refuses its name to others. So we ask for the name, and what we get is removed with the rest.
 */
export async function awaitCreations(engine: Engine, session: Session): Promise<void> {
  const image = session.read<KindConfig>('config.json')?.nodes[0]?.image
  if (engine.provider !== 'docker' || !image) return
  const labels = [ownerLabel(session.state.id), KIND_CLUSTER_LABEL].map((label) => `--label=${label}`)
  const giveUpAt = Date.now() + engine.command.deadlineMs
  for (const name of takeUnfinishedCreations(session)) {
    while ((await inspectContainers(engine, [name])).length === 0) {
      const { stderr } = await engine.try(['create', '--pull=never', `--name=${name}`, ...labels, image])
      if (!stderr.includes('already in use') || Date.now() > giveUpAt) break
      await pause(250)
    }
  }
}

export async function removeNodes(engine: Engine, session: Session): Promise<void> {
  await awaitCreations(engine, session)
  await remove(engine, session.state.id, [KIND_CLUSTER_LABEL])
}

/** The nodes, the registry and the load balancers. */
export function removeOwned(engine: Engine, owner: string, keep?: Keep): Promise<void> {
  return remove(engine, owner, [], keep)
}
