import { stringify } from 'yaml'
import type { Api } from '../cluster/api.ts'
import { removeIfLeftOver } from '../cluster/remove.ts'
import { describeOwner, isFromThisJob, ownershipArgs } from '../cluster/ownership.ts'
import { isSharedWithOthers } from '../cluster/sharing.ts'
import { failure } from '../diagnosis/failure.ts'
import { attachToKindNetwork, inspectContainers, type Container } from '../engine/containers.ts'
import { addHostName, removeHostName } from '../host/hosts-file.ts'
import { obtainForInput } from '../engine/images.ts'
import { outputOf } from '../base/process.ts'
import { pause } from '../base/retry.ts'
import type { RegistrySettings } from '../model/plan.ts'
import type { Environment } from '../cluster/environment.ts'
import type { Addon } from './addon.ts'
import FORGET_NAME from './forget-registry-name.sh'

const PROBE_MS = 15_000

function settingsOf({ settings }: Environment): RegistrySettings {
  return settings.registry as RegistrySettings
}

/** Frees the name if a finished job holds it. Returns the registry that another invocation in this job started, if any. */
async function claimName(environment: Environment): Promise<Container | undefined> {
  const { engine, session } = environment
  const { name, port } = settingsOf(environment)
  const [existing] = (await inspectContainers(engine, [name])).filter(({ Name }) => Name === name)
  if (!existing) return undefined
  const isOurs = isFromThisJob(environment, existing)
  const outlivesItsMaker = isOurs && isSharedWithOthers(session, name)
  if (!outlivesItsMaker && (await removeIfLeftOver(engine, existing))) return undefined
  if (isOurs && existing.HostConfig?.PortBindings?.[`${port}/tcp`]) return existing
  throw failure('registry-failed', `A container named "${name}" exists, and ${describeOwner(environment, existing)}.`, {
    fix: 'Set another `registry_name` and `registry_port`, or remove that container if it is not needed.',
  })
}

/** Starts the registry, unless another invocation in this job has. */
async function runRegistry(environment: Environment, giveUpAt?: number): Promise<void> {
  if (await claimName(environment)) return
  const { engine, location, pullPolicy, signal } = environment
  const { name, port, enableDelete, image: reference } = settingsOf(environment)
  const image = await obtainForInput(engine, reference, pullPolicy, 'registry_image')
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
  giveUpAt ??= Date.now() + engine.command.deadlineMs
  if (/name .* is already in use/.test(result.stderr) && Date.now() < giveUpAt) {
    // Someone was quicker. The engine shows whose container it is only once that is complete.
    await pause(250, signal)
    return runRegistry(environment, giveUpAt)
  }
  throw failure('registry-failed', `The registry did not start: ${outputOf(result).slice(-1000)}`)
}

function warnOfLocalhost(environment: Environment, problem: string): false {
  const { port } = settingsOf(environment)
  environment.log.warn(`${problem} Use localhost:${port}, which works for pushes and in pods; LOCAL_REGISTRY gives it.`)
  return false
}

/** The engine resolves the name in a push, so this helps only where the engine reads our `/etc`. */
async function publishName(environment: Environment): Promise<boolean> {
  const { log, session, location, engine } = environment
  const { name, port } = settingsOf(environment)
  if (!environment.mayEditHosts) {
    log.info(`The registry is localhost:${port}. With --edit-hosts it would also be ${name}:${port}.`)
    return false
  }
  const refuse = (why: string): false => warnOfLocalhost(environment, `Could not add ${name} to /etc/hosts: ${why}.`)
  if (!location.engineIsHere) return refuse("the engine reads its own machine's")
  session.willUndo({ what: 'addon', name: registry.name })
  const dockerPort = engine.provider === 'docker' ? port : undefined
  return (await addHostName(name, session.state.id, dockerPort)) || refuse('that needs sudo')
}

/**
 * A daemon in a sidecar, a rootless one, or one behind a proxy may not go by our `/etc`. So we ask it for an image
 * that the registry lacks: "not found" can only come from the registry.
 */
async function engineReachesName(environment: Environment): Promise<boolean> {
  const { engine, signal } = environment
  const { name, port } = settingsOf(environment)
  if (engine.provider !== 'docker') return true
  const probe = ['pull', '--quiet', `${name}:${port}/kind-setup-probe`]
  const result = await engine.try(probe, { timeoutMs: PROBE_MS }).catch(() => signal.throwIfAborted())
  if (result && (result.ok || /not found|manifest unknown|name unknown/i.test(result.stderr))) return true
  const answer = result ? outputOf(result).slice(-300) : 'no answer'
  return warnOfLocalhost(environment, `Docker cannot reach the registry as ${name}:${port} (${answer}).`)
}

async function connectRegistry(environment: Environment, api: Api, isPublished: boolean): Promise<void> {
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
  const address = `${isPublished && (await engineReachesName(environment)) ? host : 'localhost'}:${port}`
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
    environment.session.willUndo({ what: 'share', container: settingsOf(environment).name })
    await runRegistry(environment)
    const isPublished = await publishName(environment)
    return { finish: (usable, api) => connectRegistry(usable, api, isPublished) }
  },
  undo: removeHostName,
}
