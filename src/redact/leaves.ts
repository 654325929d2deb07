import type { NamedValue } from '../model/secrets.ts'
import { secrecyOf } from './names.ts'

export interface Leaf extends NamedValue {
  /** The keys that lead to it, each after a slash. */
  path: string
}

const MAX_DEPTH = 32
const FLAG = /^--?\w[\w.-]*$/

/** A leaf goes by its key. That of `password: { value: ... }` says nothing, so the key above counts. */
export function nameOfLeaf(above: string, key: string): string {
  return key === 'value' && secrecyOf(above) ? above : key
}

function leafAt(path: string, value: string): Leaf {
  const slash = path.lastIndexOf('/')
  const above = path.slice(path.lastIndexOf('/', slash - 1) + 1, slash)
  return { path, name: nameOfLeaf(above, path.slice(slash + 1)), value }
}

/**
 * The strings and numbers in parsed data. The `value` of an env entry or a JSON patch goes by its `name`, `path` or `key`.
 * The recorder calls this for every change of every object, so all leaves go into one list.
 */
export function leavesOf(data: unknown, root = ''): Leaf[] {
  const leaves: Leaf[] = []

  /** An argument goes by the flag before it. A command is also one line, where the program decides what a flag means. */
  function visitWords(words: string[], path: string, depth: number): void {
    for (const [at, word] of words.entries()) {
      const before = words[at - 1] ?? ''
      visit(word, FLAG.test(before) && !word.startsWith('-') ? `${path}/${before}` : path, depth)
    }
    if (words.some((word) => word.startsWith('-'))) visit(words.join(' '), `${path}/`, depth)
  }

  function visitFields(fields: Record<string, unknown>, path: string, depth: number): void {
    const label = fields.name ?? fields.path ?? fields.key
    if (typeof label === 'string' && 'value' in fields) {
      return visit(fields.value, `${path}/${label.replace(/\/(?:-|\d+)$/, '')}`, depth)
    }
    for (const key in fields) visit(fields[key], `${path}/${key}`, depth)
  }

  function visit(value: unknown, path: string, depth: number): void {
    if (typeof value === 'string' || typeof value === 'number') return void leaves.push(leafAt(path, String(value)))
    if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return
    if (!Array.isArray(value)) return visitFields(value as Record<string, unknown>, path, depth + 1)
    if (value.every((item) => typeof item === 'string')) return visitWords(value, path, depth + 1)
    for (const item of value) visit(item, path, depth + 1)
  }

  visit(data, root, 0)
  return leaves
}
