import type { KindOfObject, Reference } from '../model/cluster-state.ts'

const ADD_ONS = /^(?:gateway|policy)\.networking\.|^\w*snapshot\.storage\.|^autoscaling\./

/** Whether Kubernetes itself serves the group. */
export function isBuiltIn({ group }: Pick<KindOfObject, 'group'>): boolean {
  return !group.includes('.') || (group.endsWith('.k8s.io') && !ADD_ONS.test(group))
}

/** The kinds that a reference may mean, in lower case and the likeliest first: `tlsSecret` gives `tlssecret` and `secret`. */
export function spellingsOf({ kind }: Reference): string[] {
  if (/^[A-Z]/.test(kind)) return [kind.toLowerCase()]
  const words = kind.split(/(?=[A-Z])/)
  return words.map((_, first) => words.slice(first).join('').toLowerCase())
}
