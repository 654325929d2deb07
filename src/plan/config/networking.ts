import { isIP } from 'node:net'
import type { Objections } from '../objections.ts'
import { quoted } from '../spelling.ts'
import type { KindNetworking } from '../../model/plan.ts'
import { atLeast } from '../../model/versions.ts'

/** The IP versions that a family's subnets may have, in any order. */
const SUBNETS: Record<string, { allowed: string[]; expected: string }> = {
  ipv4: { allowed: ['4'], expected: 'one IPv4 range, such as 10.244.0.0/16' },
  ipv6: { allowed: ['6'], expected: 'one IPv6 range, such as fd00:10:244::/56' },
  dual: {
    allowed: ['4', '6', '4,6', '6,4'],
    expected: 'one range, or an IPv4 and an IPv6 range with only a comma between',
  },
}

export function checkNetworking(networking: KindNetworking, kindVersion: string, objections: Objections): void {
  const refuse = (field: string, message: string): void =>
    objections.refuse('config-invalid', `networking.${field} ${message}`, objections.lineOf(`networking.${field}`))

  const { ipFamily = 'ipv4', kubeProxyMode } = networking
  if (kubeProxyMode === 'nftables' && !atLeast(kindVersion, 'v0.23.0')) {
    refuse('kubeProxyMode', `is nftables, which needs kind v0.23.0 or later, and this is ${kindVersion}.`)
  }
  const rule = Object.hasOwn(SUBNETS, ipFamily) ? SUBNETS[ipFamily] : undefined
  if (!rule) return refuse('ipFamily', `is ${quoted(ipFamily)}. Accepted: ipv4, ipv6, dual.`)
  for (const field of ['podSubnet', 'serviceSubnet'] as const) {
    const subnets = networking[field]
    if (subnets !== undefined && !rule.allowed.includes(subnets.split(',').map(ipVersionOfRange).join())) {
      refuse(field, `is ${quoted(subnets)}. Accepted with ipFamily ${ipFamily}: ${rule.expected}.`)
    }
  }
}

/** 4 or 6, and 0 for what is not a CIDR range. */
function ipVersionOfRange(range: string): number {
  const [, address = '', bits] = /^([\da-f.:]{2,45})\/(\d{1,3})$/i.exec(range) ?? []
  const version = isIP(address)
  return Number(bits) <= (version === 4 ? 32 : 128) ? version : 0
}
