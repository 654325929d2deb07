import { isMap, isScalar, isSeq, type Scalar, type YAMLMap } from 'yaml'
import type { Objections } from '../objections.ts'
import { didYouMean, quoted } from '../spelling.ts'
import type { ConfigSource, KindConfig, KindNode } from '../../model/plan.ts'
import { ConfigDocument } from './document.ts'
import { booleanOf, guessedValueOf, integerOf, isNull, textOf } from './scalars.ts'
import { CLUSTER, homeOf, type Shape } from './schema.ts'

export const API_VERSION = 'kind.x-k8s.io/v1alpha4'

/** A field that not every kind release has. It is judged once the release is chosen. */
export interface DoubtfulField {
  path: string
  /** The first release that has it; absent when no catalogued release does. */
  since?: string
  description: string
}

export interface DecodedConfig {
  /** `nodes` is empty when the config lists none. */
  config: KindConfig
  doubtfulFields: DoubtfulField[]
}

const ANY: Shape = { type: 'any' }
const EXPECTED = {
  string: 'text',
  boolean: 'true or false, without quotes',
  integer: 'a whole number, without quotes',
  list: 'a list',
  map: 'a mapping',
  struct: 'a mapping',
  any: 'a value',
}

/** Reads a config by kind's types, so that it means the same as JSON. Notes each value's line in `source.lines`. */
export function decodeConfig(source: ConfigSource, objections: Objections): DecodedConfig {
  try {
    return new Decoder(source, objections).decodeCluster()
  } catch (error) {
    throw error instanceof RangeError ? objections.fatal('config-invalid', 'the YAML is nested too deeply.', 1) : error
  }
}

class Decoder {
  private readonly doubtfulFields: DoubtfulField[] = []
  private readonly document: ConfigDocument
  private readonly lines: Record<string, number>
  private readonly objections: Objections

  constructor(source: ConfigSource, objections: Objections) {
    this.document = new ConfigDocument(source.text, objections)
    this.lines = source.lines
    this.objections = objections
  }

  decodeCluster(): DecodedConfig {
    const { root } = this.document
    if (!isMap(root)) {
      const message = `this is not a kind config, which starts with "kind: Cluster" and "apiVersion: ${API_VERSION}".`
      throw this.objections.fatal('config-invalid', message, this.document.lineOf(root))
    }
    this.checkHeader(root)
    const config = this.decode(root, CLUSTER, '') as Omit<KindConfig, 'nodes'> & { nodes?: Partial<KindNode>[] }
    const nodes = (config.nodes ?? []).map((node) => ({ role: 'control-plane' as const, ...node }))
    return { config: { ...config, nodes }, doubtfulFields: this.doubtfulFields }
  }

  /** Under another header the fields are another type's, and objecting to each would bury the cause. */
  private checkHeader(root: YAMLMap): void {
    const entries = this.document.entries(root)
    for (const [field, expected] of Object.entries({ apiVersion: API_VERSION, kind: 'Cluster' })) {
      const entry = entries.get(field)
      const value = this.document.follow(entry?.value)
      const text = isScalar(value) ? textOf(value) : ''
      if (text === expected) continue
      const problem = text ? `kind does not read ${field} ${quoted(text)}` : `${field} is missing`
      this.objections.refuse(
        'config-invalid',
        `${problem}. Write "${field}: ${expected}".`,
        entry?.line ?? this.document.lineOf(root),
      )
    }
    this.objections.throwIfRefused()
  }

  /** `undefined` for a null, and for a value that was refused. */
  private decode(written: unknown, shape: Shape, path: string): unknown {
    const node = this.document.follow(written)
    if (isNull(node)) return undefined
    const value = isScalar(node) ? this.decodeScalar(node, shape, path) : this.decodeCollection(node, shape, path)
    if (value === undefined) {
      const found = isScalar(node) ? quoted(textOf(node)) : isSeq(node) ? 'a list' : 'a mapping'
      const hint = /Patches\.\d+$/.test(path) ? ' Start a patch with "- |".' : ''
      this.refuse(path, `${path} must be ${EXPECTED[shape.type]}, but is ${found}.${hint}`)
    }
    return value
  }

  private decodeScalar(node: Scalar, shape: Shape, path: string): unknown {
    if (shape.type === 'any') return guessedValueOf(node)
    if (shape.type === 'boolean') return booleanOf(node)
    if (shape.type === 'integer') return integerOf(node)
    if (shape.type !== 'string') return undefined
    const text = shape.upperCase ? textOf(node).toUpperCase() : textOf(node)
    if (text.includes('\uFFFD')) this.refuse(path, `${path} is not valid UTF-8. Save the file as UTF-8.`)
    if (shape.choices && text !== '' && !shape.choices.includes(text)) {
      this.refuse(path, `${path} is ${quoted(textOf(node))}. Accepted: ${shape.choices.join(', ')}.`)
    }
    return text
  }

  private decodeCollection(node: unknown, shape: Shape, path: string): unknown {
    const of = 'of' in shape ? shape.of : ANY
    if (isSeq(node) && (shape.type === 'list' || shape.type === 'any')) {
      const items: unknown[] = []
      for (const item of node.items) {
        // kind drops a null item, so the index is that of the decoded list.
        this.lines[`${path}.${items.length}`] = this.document.lineOf(item)
        const value = this.decode(item, of, `${path}.${items.length}`)
        if (value !== undefined) items.push(value)
      }
      return items
    }
    if (!isMap(node) || !['map', 'struct', 'any'].includes(shape.type)) return undefined
    const entries = [...this.document.entries(node)].flatMap(([name, { line, value }]): [string, unknown][] => {
      const childPath = path ? `${path}.${name}` : name
      this.lines[childPath] = line
      if (shape.type !== 'struct') {
        // In a map, a null is the zero value: a label with no value is still a label.
        return [[name, this.decode(value, of, childPath) ?? (of.type === 'any' ? null : of.type === 'string' && '')]]
      }
      const decoded = this.decode(value, this.fieldShape(shape.fields, name, childPath), childPath)
      // To kind, an empty string is a field left unset.
      return decoded === undefined || decoded === '' ? [] : [[name, decoded]]
    })
    return Object.fromEntries(entries)
  }

  private fieldShape(fields: Record<string, Shape>, name: string, path: string): Shape {
    const shape = Object.hasOwn(fields, name) ? fields[name] : undefined
    if (shape?.since) this.doubtfulFields.push({ path, since: shape.since, description: path })
    if (shape) return shape
    const home = homeOf(name)
    const hint = home ? ` It belongs in ${home}: check its indentation.` : didYouMean(name, Object.keys(fields))
    this.doubtfulFields.push({ path, description: `unknown field ${quoted(path)}.${hint}` })
    return ANY
  }

  private refuse(path: string, message: string): void {
    this.objections.refuse('config-invalid', message, this.lines[path])
  }
}
