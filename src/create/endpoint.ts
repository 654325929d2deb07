// kind's kubeconfig names the engine's loopback. From a container job, or with a remote engine, that is another machine.
import { setTimeout as sleep } from 'node:timers/promises'
import { failure } from '../diagnosis/failure.ts'
import { attachToKindNetwork, inspectContainers, kindNetwork, type Container } from '../engine/containers.ts'
import { bootstrapNode, firstControlPlane } from '../model/names.ts'
import type { KindConfig } from '../model/plan.ts'
import { CERTIFIED_NAME, type Access } from '../cluster/api.ts'
import { answers } from '../cluster/clusters.ts'
import type { Environment } from '../cluster/environment.ts'
import { API_PORT } from '../cluster/tunnel.ts'

const PATIENCE_MS = 10_000

/** A remote engine must publish the API server beyond its loopback. -1 lets the engine choose the port. */
export function withReachableApi({ log, location: { remoteHost } }: Environment, config: KindConfig): KindConfig {
  if (!remoteHost) return config
  log.info(`The engine is remote, so the API server is also published on all addresses of ${remoteHost}`)
  const first = config.nodes[firstControlPlane(config.nodes)]
  const published = { containerPort: API_PORT, hostPort: -1, listenAddress: '0.0.0.0' }
  const nodes = config.nodes.map((node) =>
    node === first ? { ...node, extraPortMappings: [...(node.extraPortMappings ?? []), published] } : node,
  )
  return { ...config, nodes }
}

async function otherServers({ session, engine, plan, location }: Environment): Promise<string[]> {
  const names = [`${plan.clusterName}-external-load-balancer`, bootstrapNode(plan)]
  const containers: Container[] = await inspectContainers(engine, names)
  if (location.remoteHost) {
    const published = containers.flatMap(({ NetworkSettings }) => NetworkSettings.Ports?.[`${API_PORT}/tcp`] ?? [])
    const open = published.filter(({ HostIp }) => ['', '0.0.0.0'].includes(HostIp))
    return open.map(({ HostPort }) => `https://${location.remoteHost}:${HostPort}`)
  }
  const ownId = location.ownContainer?.Id
  if (ownId) await attachToKindNetwork(engine, ownId, () => session.willUndo({ what: 'attachment', container: ownId }))
  const front = containers.find(({ Name }) => Name === names[0]) ?? containers[0]
  const { IPAddress, GlobalIPv6Address } = front?.NetworkSettings.Networks?.[kindNetwork(engine)] ?? {}
  const hosts = [IPAddress, GlobalIPv6Address && `[${GlobalIPv6Address}]`].filter(Boolean)
  return hosts.map((host) => `https://${host}:${API_PORT}`)
}

/** Returns credentials with an address that works from this job. */
export async function reachApi(environment: Environment, kindAccess: Access): Promise<Access> {
  const { log, signal, engine, plan, location } = environment
  if (location.sameMachine || (await answers(kindAccess, signal))) return kindAccess
  const servers = await otherServers(environment)
  const candidates = [kindAccess, ...servers.map((server) => ({ ...kindAccess, server, serverName: CERTIFIED_NAME }))]
  const giveUpAt = Date.now() + PATIENCE_MS
  let aliveLastRound = false
  for (;;) {
    for (const access of candidates) {
      if (!(await answers(access, signal))) continue
      if (access !== kindAccess)
        log.info(`${kindAccess.server} is not the cluster from here, so the kubeconfig names ${access.server}`)
      return access
    }
    if (aliveLastRound) {
      const tried = candidates.map(({ server }) => server).join(', ')
      throw failure('api-unreachable', `The API server runs, but this job cannot reach it at ${tried}.`)
    }
    // An API server that is down is another matter, which the watch or the time limit settles.
    const inNode = ['exec', bootstrapNode(plan), 'curl', '-ksm', '5', `https://localhost:${API_PORT}/healthz`]
    aliveLastRound = Date.now() > giveUpAt && (await engine.try(inNode)).ok
    await sleep(500, undefined, { signal })
  }
}
