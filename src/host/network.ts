import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { connect, createServer, isIPv6 } from 'node:net'
import { failure } from '../diagnosis/failure.ts'
import { lineOf } from '../plan/config/location.ts'
import type { Plan } from '../model/plan.ts'
import { kindNetwork } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import type { Location } from '../engine/location.ts'

interface HostPort {
  address: string
  port: number
  protocol: string
}

async function accepts({ address, port }: HostPort): Promise<boolean> {
  const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address
  const socket = connect({ host, port })
  const connected = await once(socket, 'connect', { signal: AbortSignal.timeout(500) }).then(Boolean, () => false)
  socket.destroy()
  return connected
}

/** True only when the engine would certainly fail to publish this port. */
async function isInUse(wanted: HostPort): Promise<boolean> {
  const { address, port } = wanted
  const protocol = wanted.protocol.toUpperCase()
  if (protocol === 'SCTP') return false
  const listener =
    protocol === 'UDP'
      ? createSocket({ type: isIPv6(address) ? 'udp6' : 'udp4', ipv6Only: isIPv6(address) }).bind(port, address)
      : createServer().listen({ host: address, port, ipv6Only: true })
  try {
    await once(listener, 'listening')
    await once(listener.close(), 'close')
    return false
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    // Below 1024 only the engine may bind, so ask whether something answers there.
    return code === 'EADDRINUSE' || (code === 'EACCES' && protocol === 'TCP' && (await accepts(wanted)))
  }
}

function fixedPorts({ config }: Plan): (HostPort & { path: string })[] {
  const { ipFamily, apiServerAddress, apiServerPort = 0 } = config.networking ?? {}
  const [anywhere, loopback] = ipFamily === 'ipv6' ? ['::', '::1'] : ['0.0.0.0', '127.0.0.1']
  const mapped = config.nodes.flatMap((node, nodeIndex) =>
    (node.extraPortMappings ?? []).map(({ listenAddress, hostPort = 0, protocol }, index) => ({
      address: listenAddress || anywhere,
      port: hostPort,
      protocol: protocol || 'TCP',
      path: `nodes.${nodeIndex}.extraPortMappings.${index}.hostPort`,
    })),
  )
  const api = { address: apiServerAddress || loopback, port: apiServerPort, protocol: 'TCP' }
  return [{ ...api, path: 'networking.apiServerPort' }, ...mapped].filter(({ port }) => port > 0)
}

async function isForeign(address: string): Promise<boolean> {
  const listener = createServer().listen({ host: address, port: 0 })
  try {
    await once(listener, 'listening')
    await once(listener.close(), 'close')
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EADDRNOTAVAIL'
  }
}

/** The engine listens on these addresses. For a port that is left open, kind first listens there itself, from the job. */
export async function checkListenAddresses(plan: Plan, { engineIsHere }: Location): Promise<void> {
  const { networking, nodes } = plan.config
  const wanted = [
    { path: 'networking.apiServerAddress', address: networking?.apiServerAddress, port: networking?.apiServerPort },
    ...nodes.flatMap(({ extraPortMappings = [] }, nodeIndex) =>
      extraPortMappings.map(({ listenAddress, hostPort }, index) => ({
        path: `nodes.${nodeIndex}.extraPortMappings.${index}.listenAddress`,
        address: listenAddress,
        port: hostPort,
      })),
    ),
  ]
  for (const { path, address, port } of wanted) {
    if (!address || (port && !engineIsHere) || !(await isForeign(address))) continue
    const where = { subject: address, config: lineOf(plan, path) }
    if (address === '::1') {
      const fix = 'Enable IPv6 on the host, or listen on `127.0.0.1`.'
      throw failure('ipv6-unavailable', `${path} is ::1, but this machine has IPv6 turned off.`, { ...where, fix })
    }
    const fix = engineIsHere
      ? 'Use `127.0.0.1`, `0.0.0.0` or an address that `ip address` lists on the runner. A public address behind NAT is not one of them.'
      : "If it is the engine's address, give a port with it (`apiServerPort`, or `hostPort`): without one, kind looks for a free port from inside the job."
    throw failure('config-invalid', `${path} is ${address}, which is not an address of this machine.`, {
      ...where,
      fix,
    })
  }
}

export async function checkPorts(plan: Plan): Promise<void> {
  for (const wanted of fixedPorts(plan)) {
    if (!(await isInUse(wanted))) continue
    const detail = `Host port ${wanted.port} (${wanted.protocol.toUpperCase()} on ${wanted.address}) is already in use.`
    throw failure('port-in-use', detail, {
      retryable: false,
      subject: String(wanted.port),
      config: lineOf(plan, wanted.path),
    })
  }
}

/** kind reuses an existing network without looking at it. */
export async function checkIpv6Network(plan: Plan, engine: Engine): Promise<void> {
  const family = plan.config.networking?.ipFamily
  if (family !== 'ipv6' && family !== 'dual') return
  const network = kindNetwork(engine)
  const { stdout } = await engine.try(['network', 'inspect', network])
  if (!/"(EnableIPv6|ipv6_enabled)": false/.test(stdout)) return
  throw failure('ipv6-unavailable', `The config asks for ipFamily ${family}, but the network ${network} has no IPv6.`, {
    fix: `Remove it with \`${engine.provider} network rm ${network}\` so that kind creates it anew, or use \`ipFamily: ipv4\`.`,
    config: lineOf(plan, 'networking.ipFamily'),
  })
}
