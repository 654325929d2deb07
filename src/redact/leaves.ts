import type { NamedValue } from '../model/secrets.ts'

export interface Leaf extends NamedValue {
  /** The keys that lead to it, each after a slash. */
  path: string
}

const MAX_DEPTH = 32

/** An argument goes by the flag before it. A command is also one line, where the program decides what a flag means. */
function leavesOfList(items: unknown[], path: string, depth: number): Leaf[] {
  if (!items.every((item) => typeof item === 'string')) return items.flatMap((item) => leavesOf(item, path, depth + 1))
  const isFlag = (item = ''): boolean => /^--?\w[\w.-]*$/.test(item)
  const leaves = items.flatMap((item, at) => {
    const before = items[at - 1]
    return leavesOf(item, isFlag(before) && !item.startsWith('-') ? `${path}/${before}` : path, depth + 1)
  })
  return items.some((item) => item.startsWith('-')) ? [...leaves, ...leavesOf(items.join(' '), `${path}/`)] : leaves
}

/** The strings and numbers in parsed data. The `value` of an env entry or a JSON patch goes by its `name`, `path` or `key`. */
export function leavesOf(data: unknown, path = '', depth = 0): Leaf[] {
  if (typeof data === 'string' || typeof data === 'number') {
    return [{ path, name: path.slice(path.lastIndexOf('/') + 1), value: String(data) }]
  }
  if (typeof data !== 'object' || data === null || depth > MAX_DEPTH) return []
  if (Array.isArray(data)) return leavesOfList(data, path, depth)
  const fields = data as Record<string, unknown>
  const label = fields.name ?? fields.path ?? fields.key
  if (typeof label === 'string' && 'value' in fields) {
    return leavesOf(fields.value, `${path}/${label.replace(/\/(?:-|\d+)$/, '')}`, depth + 1)
  }
  return Object.entries(data).flatMap(([key, value]) => leavesOf(value, `${path}/${key}`, depth + 1))
}
