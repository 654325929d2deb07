import { stringify } from 'yaml'
import type { Api } from '../cluster/api.ts'
import { removeIfLeftOver } from '../cluster/remove.ts'
import { describeOwner, isFromThisJob, ownerOf, ownershipArgs } from '../cluster/ownership.ts'
import { failure } from '../diagnosis/failure.ts'
import { attachToKindNetwork, inspectContainers, type Container } from '../engine/containers.ts'
import { addHostsLine, hasHostsLine, removeHostsLine } from '../host/hosts-file.ts'
import { obtainImage } from '../engine/images.ts'
import { outputOf } from '../base/process.ts'
import type { RegistrySettings } from '../model/plan.ts'
import type { Environment } from '../cluster/environment.ts'
import type { Addon } from './addon.ts'

function settingsOf({ settings }: Environment): RegistrySettings {
  return settings.registry as RegistrySettings
}

/** Frees the name if a finished job holds it. Returns the registry that an earlier use in this job started, if any. */
async function claimName(environment: Environment): Promise<Container | undefined> {
  const { engine } = environment
  const { name, port } = settingsOf(environment)
  const [existing] = (await inspectContainers(engine, [name])).filter(({ Name }) => Name === name)
  if (!existing || (await removeIfLeftOver(engine, existing))) return undefined
  if (isFromThisJob(environment, existing) && existing.NetworkSettings.Ports?.[`${port}/tcp`]) return existing
  throw failure('registry-failed', `A container named "${name}" exists, and ${describeOwner(environment, existing)}.`, {
    fix: 'Set another `registry_name` and `registry_port`, or remove that container if it is not needed.',
  })
}

async function runRegistry(environment: Environment): Promise<void> {
  const { engine, location, pullPolicy } = environment
  const { name, port, enableDelete, image: reference } = settingsOf(environment)
  const image = await obtainImage(engine, reference, pullPolicy)
  const result = await engine.try([
    ...['run', '--detach', `--name=${name}`, `--publish=127.0.0.1:${port}:${port}`],
    // Rootless Podman's default mode cannot join a second network.
    ...(engine.provider === 'podman' ? ['--network=bridge'] : []),
    ...[`--env=REGISTRY_HTTP_ADDR=:${port}`, `--env=REGISTRY_STORAGE_DELETE_ENABLED=${enableDelete}`],
    ...[...ownershipArgs(environment, location), image.name],
  ])
  if (result.ok) return
  if (/address already in use|port is already allocated/.test(result.stderr)) {
    const fix = 'Set another `registry_port`, or stop what listens there.'
    throw failure('port-in-use', `Host port ${port}, the registry's, is already in use.`, { retryable: false, fix })
  }
  throw failure('registry-failed', `The registry did not start: ${outputOf(result).slice(-1000)}`)
}

/** The engine resolves the name in a push, so the line helps only where the engine reads our hosts file. */
async function publishName(environment: Environment): Promise<boolean> {
  const { log, session, location } = environment
  const { name, port } = settingsOf(environment)
  if (!environment.mayEditHosts) {
    log.info(`The registry is localhost:${port}. With --edit-hosts it would also be ${name}:${port}.`)
    return false
  }
  if (location.engineIsHere) session.willUndo({ what: 'addon', name: registry.name })
  if (location.engineIsHere && (await addHostsLine(name, session.record.id))) return true
  const why = location.engineIsHere ? 'that needs sudo' : "the engine reads its own machine's"
  log.warn(
    `Could not add ${name} to /etc/hosts: ${why}. Use localhost:${port}, which works for pushes and in pods; LOCAL_REGISTRY gives it.`,
  )
  return false
}

/** Starts the registry unless one is shared, and returns the address that works for pushes and in pods. */
async function startRegistry(environment: Environment): Promise<string> {
  const { name, port } = settingsOf(environment)
  const shared = await claimName(environment)
  if (!shared) await runRegistry(environment)
  const named = shared ? hasHostsLine(ownerOf(shared) ?? '') : await publishName(environment)
  return `${named ? name : 'localhost'}:${port}`
}

/** Podman copies our hosts file into each node, where the registry's name must not mean loopback. */
const FORGET_NAME = `kept=$(awk -v name="$1" '!($1 == "127.0.0.1" && $2 == name)' /etc/hosts) && echo "$kept" >/etc/hosts`

async function connectRegistry(environment: Environment, api: Api, address: string): Promise<void> {
  const { log, caller, engine, plan } = environment
  const { name: host, port } = settingsOf(environment)
  const [container] = await inspectContainers(engine, [host])
  if (container?.State.Status !== 'running') {
    const lastWords = outputOf(await engine.try(['logs', '--tail=5', host]))
    throw failure('registry-failed', `The registry stopped after its start: ${lastWords.slice(-1000)}`)
  }
  await attachToKindNetwork(engine, host)
  if (engine.provider === 'podman')
    await Promise.all(plan.nodes.map(({ name }) => engine.script(name, FORGET_NAME, [host])))
  const hosting = {
    host: address,
    hostFromClusterNetwork: `${host}:${port}`,
    help: 'https://kind.sigs.k8s.io/docs/user/local-registry/',
  }
  const configMap = {
    metadata: { name: 'local-registry-hosting' },
    data: { 'localRegistryHosting.v1': stringify(hosting) },
  }
  await api.send('POST', '/api/v1/namespaces/kube-public/configmaps', configMap)
  caller.setOutputs({ LOCAL_REGISTRY: address })
  log.info(`The local registry is ${address}`)
}

export const registry: Addon = {
  name: 'registry',
  isWanted: (settings) => settings.registry !== undefined,
  claim: claimName,
  async prepare(environment) {
    const address = await startRegistry(environment)
    return { finish: (usable, api) => connectRegistry(usable, api, address) }
  },
  undo: removeHostsLine,
}
