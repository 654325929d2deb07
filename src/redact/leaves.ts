import type { NamedValue } from '../model/secrets.ts'

export interface Leaf extends NamedValue {
  /** The keys that lead to it, each after a slash. */
  path: string
}

const MAX_DEPTH = 32

/** The strings and numbers in parsed data. The `value` of an env entry or a JSON patch goes by its `name` or `path`. */
export function leavesOf(data: unknown, path = '', depth = 0): Leaf[] {
  if (typeof data === 'string' || typeof data === 'number') {
    return [{ path, name: path.slice(path.lastIndexOf('/') + 1), value: String(data) }]
  }
  if (typeof data !== 'object' || data === null || depth > MAX_DEPTH) return []
  if (Array.isArray(data)) return data.flatMap((item) => leavesOf(item, path, depth + 1))
  const { name, path: target, ...fields } = data as Record<string, unknown>
  const label = name ?? target
  if (typeof label === 'string' && 'value' in fields) {
    return leavesOf(fields.value, `${path}/${label.replace(/\/(?:-|\d+)$/, '')}`, depth + 1)
  }
  return Object.entries(data).flatMap(([key, value]) => leavesOf(value, `${path}/${key}`, depth + 1))
}
