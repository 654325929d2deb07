import { stringify } from 'yaml'
import type { Api } from '../cluster/api.ts'
import type { Site } from '../cluster/site.ts'
import { removeIfLeftOver } from '../cluster/leftovers.ts'
import { describeOwner, isFromThisJob, ownerOf, ownershipArgs } from '../cluster/ownership.ts'
import { failure } from '../diagnosis/failure.ts'
import { attachToKindNetwork, inspectContainers, type Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { addHostsLine, hasHostsLine } from '../host/hosts-file.ts'
import { obtainImage } from '../engine/images.ts'
import type { Location } from '../engine/location.ts'
import { outputOf } from '../base/process.ts'
import type { PullPolicy } from '../engine/pull.ts'
import type { RegistrySettings } from '../model/plan.ts'
import { info, warn } from '../base/log.ts'
import type { Run } from '../action/run.ts'

/** A registry that an earlier use in this job started serves this cluster too. */
function isShareable(container: Container, { port }: RegistrySettings): boolean {
  return isFromThisJob(container) && Boolean(container.NetworkSettings.Ports?.[`${port}/tcp`])
}

/** Frees the name if a finished job holds it. Returns the registry to share, if there is one. */
export async function claimRegistryName(engine: Engine, registry: RegistrySettings): Promise<Container | undefined> {
  const [existing] = (await inspectContainers(engine, [registry.name])).filter(({ Name }) => Name === registry.name)
  if (!existing || (await removeIfLeftOver(engine, existing))) return undefined
  if (isShareable(existing, registry)) return existing
  throw failure('registry-failed', `A container named "${registry.name}" exists, and ${describeOwner(existing)}.`, {
    fix: 'Set another `registry_name` and `registry_port`, or remove that container if it is not needed.',
  })
}

async function runRegistry(
  run: Run,
  engine: Engine,
  location: Location,
  registry: RegistrySettings,
  policy: PullPolicy,
): Promise<void> {
  const { name, port, enableDelete } = registry
  const image = await obtainImage(engine, registry.image, policy)
  const result = await engine.try([
    ...['run', '--detach', `--name=${name}`, `--publish=127.0.0.1:${port}:${port}`],
    // Rootless Podman's default mode cannot join a second network.
    ...(engine.provider === 'podman' ? ['--network=bridge'] : []),
    ...[`--env=REGISTRY_HTTP_ADDR=:${port}`, `--env=REGISTRY_STORAGE_DELETE_ENABLED=${enableDelete}`],
    ...[...ownershipArgs(run, location), image.name],
  ])
  if (result.ok) return
  if (/address already in use|port is already allocated/.test(result.stderr)) {
    const fix = 'Set another `registry_port`, or stop what listens there.'
    throw failure('port-in-use', `Host port ${port}, the registry's, is already in use.`, { retryable: false, fix })
  }
  throw failure('registry-failed', `The registry did not start: ${outputOf(result).slice(-1000)}`)
}

/** The engine resolves the name in a push, so the line helps only where the engine reads our hosts file. */
async function publishName(run: Run, location: Location, { name, port }: RegistrySettings): Promise<boolean> {
  if (location.engineIsHere) run.save({ hostsLine: true })
  if (location.engineIsHere && (await addHostsLine(name, run.state.id))) return true
  const why = location.engineIsHere ? 'that needs sudo' : "the engine reads its own machine's"
  warn(
    `Could not add ${name} to /etc/hosts: ${why}. Use localhost:${port}, which works for pushes and in pods; LOCAL_REGISTRY gives it.`,
  )
  return false
}

/** Starts the registry unless one is shared, and returns the address that works for pushes and in pods. */
export async function startRegistry(
  run: Run,
  { engine, location, shared }: { engine: Engine; location: Location; shared?: Container },
  registry: RegistrySettings,
  policy: PullPolicy,
): Promise<string> {
  if (!shared) await runRegistry(run, engine, location, registry, policy)
  const named = shared ? hasHostsLine(ownerOf(shared) ?? '') : await publishName(run, location, registry)
  return `${named ? registry.name : 'localhost'}:${registry.port}`
}

/** Podman copies our hosts file into each node, where the registry's name must not mean loopback. */
const FORGET_NAME = `kept=$(awk -v name="$1" '!($1 == "127.0.0.1" && $2 == name)' /etc/hosts) && echo "$kept" >/etc/hosts`

export async function connectRegistry(
  { engine, plan }: Site,
  api: Api,
  registry: RegistrySettings,
  address: string,
): Promise<void> {
  const [container] = await inspectContainers(engine, [registry.name])
  if (container?.State.Status !== 'running') {
    const log = outputOf(await engine.try(['logs', '--tail=5', registry.name]))
    throw failure('registry-failed', `The registry stopped after its start: ${log.slice(-1000)}`)
  }
  await attachToKindNetwork(engine, registry.name)
  if (engine.provider === 'podman')
    await Promise.all(plan.nodes.map(({ name }) => engine.script(name, FORGET_NAME, [registry.name])))
  const hosting = {
    host: address,
    hostFromClusterNetwork: `${registry.name}:${registry.port}`,
    help: 'https://kind.sigs.k8s.io/docs/user/local-registry/',
  }
  const configMap = {
    metadata: { name: 'local-registry-hosting' },
    data: { 'localRegistryHosting.v1': stringify(hosting) },
  }
  await api.send('POST', '/api/v1/namespaces/kube-public/configmaps', configMap)
  info(`The local registry is ${address}`)
}
