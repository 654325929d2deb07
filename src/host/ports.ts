import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { connect, createServer, isIPv6 } from 'node:net'

export interface HostPort {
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
export async function isInUse(wanted: HostPort): Promise<boolean> {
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
