// Finds what an object names or selects from the way its fields are spelled, so it serves custom resources too.
import { isMapping } from '../../base/json.ts'
import type { Reference } from '../../model/cluster-state.ts'
import { pairsOf, textOf } from './text.ts'

type Fields = Record<string, unknown>

const MAX_REFERENCES = 50
const MAX_DEPTH = 10

/** These fields hold the user's values, schemas, or preferences that need no match. */
const SKIPPED =
  /^(?:metadata|status|data|args|command|values?|versions|affinity|tolerations|topologySpreadConstraints|lifecycle|\w+Probe|(?:name|object|namespace|node)Selector|nodeName|schedulerName)$/
const NAMING_FIELD = /^(\w+?)(?:Key)?(?:Name|Ref|Reference)s?$/
const NAMED_AFTER_ITS_KIND = /^(service|secret|configMap|imagePullSecret)s?$/
const SELECTING_FIELD = /^(?:selector|(\w+)Selector)$/
const OBJECT_NAME = /^[a-z\d][a-z\d.:-]{0,252}$/

/** Fields whose name is not that of their kind. */
const IMPLIED_KINDS: Record<string, string> = {
  backend: 'Service',
  parent: 'Gateway',
  claim: 'PersistentVolumeClaim',
}

function impliedKind(key: string): string {
  const stem = NAMING_FIELD.exec(key)?.[1] ?? NAMED_AFTER_ITS_KIND.exec(key)?.[1] ?? ''
  return Object.hasOwn(IMPLIED_KINDS, stem) ? (IMPLIED_KINDS[stem] ?? '') : stem
}

function groupIn({ apiGroup, group, apiVersion }: Fields): string | undefined {
  if (typeof apiVersion === 'string') return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')))
  return [apiGroup, group].find((value) => typeof value === 'string')
}

function partIn({ key, port }: Fields): string | undefined {
  const part = isMapping(port) ? (port.number ?? port.name) : (port ?? key)
  return typeof part === 'number' || typeof part === 'string' ? String(part).slice(0, 253) : undefined
}

function named(field: string, key: string, value: Fields): Reference | undefined {
  const kind = textOf(value.kind) || impliedKind(key)
  const name = textOf(value.name)
  if (!kind || !OBJECT_NAME.test(name)) return undefined
  const namespace = textOf(value.namespace) || undefined
  return { field, kind, group: groupIn(value), namespace, name, part: partIn(value) }
}

function selected(field: string, key: string, value: Fields): Reference | undefined {
  const [selects, kind = ''] = SELECTING_FIELD.exec(key) ?? []
  const labels = value.matchLabels ?? value
  if (!selects || !isMapping(labels) || Object.values(labels).some((label) => typeof label !== 'string'))
    return undefined
  const selector = pairsOf(labels)
  return selector.length > 0 ? { field, kind, selector } : undefined
}

function referenceAt(field: string, key: string, value: unknown): Reference | undefined {
  if (isMapping(value)) return named(field, key, value) ?? selected(field, key, value)
  return NAMING_FIELD.test(key) ? named(field, key, { name: value }) : undefined
}

function collect(fields: Fields, path: string[], found: Reference[]): void {
  if (path.length > MAX_DEPTH) return
  for (const [key, content] of Object.entries(fields)) {
    if (SKIPPED.test(key) || (path.at(-1) === 'env' && key !== 'valueFrom')) continue
    const inner = [...path, key]
    for (const value of Array.isArray(content) ? (content as unknown[]) : [content]) {
      if (found.length >= MAX_REFERENCES) return
      const reference = referenceAt(inner.join('.'), key, value)
      const optional = fields.optional === true || (isMapping(value) && value.optional === true)
      if (reference) found.push(optional ? { ...reference, optional } : reference)
      else if (isMapping(value)) collect(value, inner, found)
    }
  }
}

export function referencesIn(fields: object): Reference[] {
  const found: Reference[] = []
  collect(fields as Fields, [], found)
  // Every pod mounts this one.
  return found.filter(({ name }) => name !== 'kube-root-ca.crt')
}
