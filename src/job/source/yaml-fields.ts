// YAML as a flat list of fields, each with its path and its line.
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, type YAMLMap, type Document } from 'yaml'

export interface Field {
  /** Keys from the document's root, without list indexes. */
  path: string[]
  /** Absent unless it is a scalar. */
  value?: string
  line: number
  column: number
  /** The scalars of the same map, itself included. */
  siblings: Map<string, string>
  /** The name of the container that it is in. */
  container?: string
}

/** Aliases can repeat without end. */
const MAX_FIELDS = 20_000
const MAX_DEPTH = 30

function scalarsOf({ items }: YAMLMap): Map<string, string> {
  return new Map(items.flatMap(({ key, value }) => (isScalar(value) ? [[String(key), String(value.value)]] : [])))
}

function objectsIn({ contents }: Document): unknown[] {
  const items = isMap(contents) && contents.get('kind') === 'List' && contents.get('items')
  return isSeq(items) ? items.items : [contents]
}

/** A list for each document or item of a `List`, in the order of the text. What cannot be parsed is left out. */
export function documentsOf(text: string, linesBefore = 0): Field[][] {
  const lineCounter = new LineCounter()
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false }
  let count = 0
  return parseAllDocuments(text, options).flatMap((document) => {
    let fields: Field[] = []

    function visit(node: unknown, path: string[], container: string | undefined, depth: number): void {
      if (depth > MAX_DEPTH || ++count > MAX_FIELDS) return
      if (isAlias(node)) visit(node.resolve(document), path, container, depth + 1)
      if (isSeq(node)) {
        for (const item of node.items) {
          if (isScalar(item)) add(item.range?.[0], { path, value: String(item.value), siblings: new Map(), container })
          else visit(item, path, container, depth + 1)
        }
      }
      if (!isMap(node)) return
      const siblings = scalarsOf(node)
      const own = /^(?:initC|c)ontainers$/.test(path.at(-1) ?? '') ? siblings.get('name') : container
      for (const { key, value } of node.items) {
        if (!isScalar(key)) continue
        const inner = key.value === '<<' ? path : [...path, String(key.value)]
        const resolved = isAlias(value) ? value.resolve(document) : value
        const scalar = isScalar(resolved) ? String(resolved.value) : undefined
        add(key.range?.[0], { path: inner, value: scalar, siblings, container: own })
        visit(resolved, inner, own, depth + 1)
      }
    }

    function add(offset = 0, field: Omit<Field, 'line' | 'column'>): void {
      const { line, col } = lineCounter.linePos(offset)
      fields.push({ ...field, line: linesBefore + line, column: col - 1 })
    }

    return objectsIn(document).map((object) => {
      fields = []
      visit(object, [], undefined, 0)
      return fields
    })
  })
}

export function startsWith(path: string[], start: string[]): boolean {
  return start.every((key, index) => key === path[index])
}

export function isAt({ path }: Field, wanted: string[]): boolean {
  return path.length === wanted.length && startsWith(path, wanted)
}

export function valueAt(document: Field[], ...path: string[]): string | undefined {
  return document.find((field) => isAt(field, path))?.value
}
