// The credentials in a kind config. They are known by their place there, and then removed wherever they turn up: containerd
// logs its config, and kubeadm quotes what it rejects. A patch may be the very thing that is broken, so none has to parse.
import { parseDocument } from 'yaml'
import type { Facts } from '../model/diagnosis.ts'
import { assignmentSpans } from './assignments.ts'
import type { NamedValue } from '../model/secrets.ts'
import { type Leaf, leavesOf } from './leaves.ts'
import { readsAsName } from './value-shapes.ts'
import { isDescriptive, isSecretValue, secrecyOf } from './names.ts'

/** Any header may carry a key, and so may any variable. */
const PRIVATE_PLACE = /[./]["']?(?:headers?|auths?|extraEnvs|env)["']?(?:[./]|$)/i

const TOML_TABLE = /^[ \t#]*\[{1,2}([^\]\n]{1,512})\]{1,2}[ \t]*(?:#.*)?$/
const TOML_KEY = /((?:[\w.-]|"[^"\n]{1,256}"|'[^'\n]{1,256}'){1,256})[ \t]{0,40}=/
const TOML_STRING = /"""([^]{0,8192}?)"""|'''([^]{0,8192}?)'''|"((?:[^"\\\n]|\\.){0,8192})"?|'([^'\n]{0,8192})'?/
const TOML_TOKEN = new RegExp(
  [TOML_TABLE, TOML_KEY, /([{}])/, TOML_STRING, /([\w.+/-]+)/].map(({ source }) => source).join('|'),
  'gm',
)

function tomlLeaves(toml: string): Leaf[] {
  const leaves: Leaf[] = []
  let tables: string[] = []
  let key = ''
  let valueAt = -1
  for (const { 0: token, 1: table, 2: nextKey, 3: brace, 8: bare, index, ...groups } of toml.matchAll(TOML_TOKEN)) {
    const string = groups[4] ?? groups[5] ?? groups[6] ?? groups[7]
    // A value without its quotes is a common mistake.
    const value = string ?? (index - valueAt <= 2 ? bare : undefined)
    if (table) [tables, key] = [[table], '']
    else if (nextKey) [key, valueAt] = [nextKey, index + token.length]
    else if (brace) tables = brace === '{' ? [...tables.slice(-16), key] : tables.slice(0, -1)
    else if (value && key) {
      const name = key.replace(/["']/g, '').split('.').at(-1) ?? ''
      const path = ['', ...tables, key].join('.')
      for (const form of new Set([value.trim(), value.replace(/\\(["\\])/g, '$1').trim()]))
        leaves.push({ path, name, value: form })
    }
  }
  return leaves
}

function yamlLeaves(yaml: string): Leaf[] {
  try {
    return leavesOf(parseDocument(yaml, { logLevel: 'silent' }).toJS())
  } catch {
    // Aliases that lead nowhere, or too many of them. The rules for assignments still read the text.
    return []
  }
}

function isCredential({ path, name, value }: Leaf): boolean {
  if (isSecretValue(name, value)) return true
  if (!PRIVATE_PLACE.test(path) || isDescriptive(name)) return false
  return /headers?/i.test(path) || secrecyOf(name) !== undefined || !readsAsName(value)
}

/** `Bearer abc` and `NAME=abc` may be printed without their first part. */
function withParts({ name, value }: NamedValue): NamedValue[] {
  const parts = [
    /^[\w-]+ (\S+)$/.exec(value)?.[1] ?? [],
    assignmentSpans(value).map((span) => value.slice(...span)),
  ].flat()
  return [value, ...parts].map((part) => ({ name, value: part }))
}

function leavesInPatches(leaves: Leaf[]): Leaf[] {
  return leaves.flatMap((leaf) => {
    if (leaf.name === 'containerdConfigPatches') return tomlLeaves(leaf.value)
    return /Patches/.test(leaf.path) && /patch/i.test(leaf.name) ? yamlLeaves(leaf.value) : [leaf]
  })
}

/** A comment may hold a patch that is switched off, and a config that was refused may be no YAML at all. */
const MAY_BE_TOML = /^\s*(?:[#["']|[\w.-]+ *=)/

export function secretsInConfig({ plan, given }: Facts): NamedValue[] {
  const source = plan?.configSource?.text ?? given?.inputs.config ?? ''
  const parsed = leavesInPatches(plan ? leavesOf(plan.config) : yamlLeaves(source))
  const lines = source.split('\n').filter((line) => (plan ? /^\s*[#[]/ : MAY_BE_TOML).test(line))
  return [...parsed, ...tomlLeaves(lines.join('\n'))].filter(isCredential).flatMap(withParts)
}
