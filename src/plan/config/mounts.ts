import { isAbsolute, posix, resolve } from 'node:path'
import type { Objections } from '../objections.ts'
import { quoted } from '../spelling.ts'
import type { KindMount, KindNode } from '../../model/plan.ts'

/** What kind mounts on every node. The engine refuses a second, different mount at the same place. */
const KINDS_OWN: [string, string][] = [
  ['/tmp', 'tmpfs'],
  ['/run', 'tmpfs'],
  ['/lib/modules', describe({ hostPath: '/lib/modules', containerPath: '/lib/modules', readOnly: true })],
]

/** kind would resolve a relative `hostPath` from its own working directory. */
export function withAbsoluteMounts(node: KindNode, workspace: string): KindNode {
  if (!node.extraMounts) return node
  const extraMounts = node.extraMounts.map(({ hostPath = '', ...mount }) => ({
    hostPath: isAbsolute(hostPath) ? hostPath : resolve(workspace, hostPath),
    ...mount,
  }))
  return { ...node, extraMounts }
}

export function checkMounts(node: KindNode, index: number, objections: Objections): void {
  const mounted = new Map(KINDS_OWN)
  node.extraMounts?.forEach((mount, position) => {
    const path = `nodes.${index}.extraMounts.${position}`
    const { containerPath = '', hostPath } = mount
    const refuse = (field: string, message: string): void =>
      objections.refuse('mount-invalid', `${path}.${field} ${message}`, objections.lineOf(`${path}.${field}`))

    if (hostPath.includes(':', 'C:'.length)) {
      refuse('hostPath', `is ${quoted(hostPath)}, and the engine cannot mount a path with ":" in it.`)
    }
    const target = posix.resolve('/', containerPath)
    if (!containerPath.startsWith('/') || target === '/') {
      return refuse('containerPath', `is ${quoted(containerPath)}. Accepted: an absolute path other than "/".`)
    }
    if ((mounted.get(target) ?? describe(mount)) !== describe(mount)) {
      const by = KINDS_OWN.some(([own]) => own === target) ? 'kind' : 'an earlier entry'
      refuse('containerPath', `is ${quoted(containerPath)}, which ${by} already mounts. Choose another path.`)
    }
    mounted.set(target, describe(mount))
  })
}

function describe({ hostPath, readOnly = false, selinuxRelabel = false, propagation = 'None' }: KindMount): string {
  return JSON.stringify([hostPath, readOnly, selinuxRelabel, propagation])
}
