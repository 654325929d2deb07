import { isIP, SocketAddress } from 'node:net'
import type { Objections } from '../objections.ts'
import { quoted } from '../spelling.ts'
import type { KindConfig, RegistrySettings } from '../../model/plan.ts'
import { atLeast } from '../../model/versions.ts'

interface Binding {
  /** The path of the port in the config, or the input's name. */
  owner: string
  port?: number
  address: string
  protocol: string
  node?: number
  /** kind counts a wildcard as both IPv4 and IPv6 within one node, where the engine keeps them apart. */
  coversNode?: boolean
}

/** Refuses ports and addresses that are not valid, and a host port that is asked for twice. */
export function checkPorts(
  config: KindConfig,
  registry: RegistrySettings | undefined,
  kindVersion: string,
  objections: Objections,
): void {
  const refuse = (path: string, message: string): void =>
    objections.refuse('config-invalid', `${path} ${message}`, objections.lineOf(path))
  const checkPort = (path: string, port = 0): void => {
    if (port < -1 || port > 65535) refuse(path, `is ${port}. Accepted: a port up to 65535, or 0 or -1 for a free one.`)
  }
  const checkedAddress = (path: string, address: string): string => {
    if (isIP(address) === 6) return new SocketAddress({ address, family: 'ipv6' }).address
    if (!isIP(address)) refuse(path, `is ${quoted(address)}. Accepted: an IP address, such as 127.0.0.1.`)
    return address
  }

  const taken = new Map<string, Binding[]>()
  const bind = (binding: Binding): void => {
    if ((binding.port ?? 0) <= 0) return
    const key = `${binding.port}/${binding.protocol}`
    const others = taken.get(key) ?? []
    const other = others.find((candidate) => clash(candidate, binding))
    if (other) refuse(binding.owner, `asks for host port ${key}, which ${other.owner} already has. Change one of them.`)
    else taken.set(key, [...others, binding])
  }

  const { ipFamily, apiServerPort, apiServerAddress } = config.networking ?? {}
  const [loopback, everywhere] = ipFamily === 'ipv6' ? ['::1', '::'] : ['127.0.0.1', '0.0.0.0']
  if (registry) bind({ owner: 'the registry_port input', port: registry.port, address: '127.0.0.1', protocol: 'TCP' })
  checkPort('networking.apiServerPort', apiServerPort)
  const apiAddress = checkedAddress('networking.apiServerAddress', apiServerAddress ?? loopback)
  bind({ owner: 'networking.apiServerPort', port: apiServerPort, address: apiAddress, protocol: 'TCP' })

  config.nodes.forEach((node, index) => {
    node.extraPortMappings?.forEach(({ containerPort, hostPort, listenAddress, protocol = 'TCP' }, position) => {
      const path = `nodes.${index}.extraPortMappings.${position}`
      checkPort(`${path}.containerPort`, containerPort)
      checkPort(`${path}.hostPort`, hostPort)
      const address = checkedAddress(`${path}.listenAddress`, listenAddress ?? everywhere)
      // kind compares ports from v0.19.0, and those without an address from v0.32.0.
      const coversNode = isWildcard(address) && atLeast(kindVersion, listenAddress ? 'v0.19.0' : 'v0.32.0')
      bind({ owner: `${path}.hostPort`, port: hostPort, address, protocol, node: index, coversNode })
    })
  })
}

function clash(a: Binding, b: Binding): boolean {
  if (a.address === b.address) return true
  if (a.node === b.node && (a.coversNode || b.coversNode)) return true
  return isIP(a.address) === isIP(b.address) && (isWildcard(a.address) || isWildcard(b.address))
}

function isWildcard(address: string): boolean {
  return address === '0.0.0.0' || address === '::'
}
