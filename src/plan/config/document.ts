import { type Alias, isAlias, isMap, isScalar, isSeq, type Node, visit, type YAMLMap } from 'yaml'
import { MAX_ALIASES, MAX_EXPANDED_CHARACTERS } from '../limits.ts'
import type { Objections } from '../objections.ts'
import { quoted } from '../spelling.ts'
import { isNull, textOf } from './scalars.ts'
import { parseYaml } from './yaml.ts'

export interface Entry {
  line: number
  value: unknown
}

/** A config's YAML tree, with aliases and merge keys followed within limits. */
export class ConfigDocument {
  readonly root: unknown
  private readonly lineAt: (offset: number) => number
  private readonly targets = new Map<Alias, Node | undefined>()
  private readonly objections: Objections
  private aliasesFollowed = 0
  private characters = 0

  constructor(text: string, objections: Objections) {
    this.objections = objections
    const { documents, lineAt } = parseYaml(text, { schema: 'failsafe' })
    this.lineAt = lineAt
    const [document, ignored] = documents.filter(({ contents, errors }) => !isNull(contents) || errors.length > 0)
    const error = document?.errors[0]
    if (error) {
      const line = lineAt(error.pos[0])
      const isPasted = text.split('\n')[line - 1]?.includes('\u00A0')
      const hint = isPasted ? ' This line has a no-break space: replace it with a plain one.' : ''
      this.stop(`not valid YAML: ${error.message}.${hint}`, line)
    }
    if (ignored) {
      objections.warn(
        'kind reads only the first YAML document, so this one has no effect.',
        this.lineOf(ignored.contents),
      )
    }
    this.root = document?.contents

    // An alias means the last anchor of that name before it.
    const anchors = new Map<string, Node>()
    visit(document ?? null, {
      Node: (_, node) => {
        if (isAlias(node)) this.targets.set(node, anchors.get(node.source))
        else if (node.anchor) anchors.set(node.anchor, node)
      },
    })
  }

  lineOf(node: unknown): number {
    return this.lineAt((node as Node | null)?.range?.[0] ?? 0)
  }

  /** The node itself, or the one that an alias stands for. */
  follow(node: unknown): unknown {
    const target = isAlias(node) ? this.targets.get(node) : node
    if (isAlias(node)) {
      if (!target) this.stop(`the alias ${quoted(`*${node.source}`)} has no anchor before it.`, this.lineOf(node))
      if (++this.aliasesFollowed > MAX_ALIASES) {
        this.stop(`too many YAML aliases: the limit is ${MAX_ALIASES}, once expanded.`, this.lineOf(node))
      }
    }
    this.characters += 1 + (isScalar(target) ? textOf(target).length : 0)
    if (this.characters > MAX_EXPANDED_CHARACTERS) {
      this.stop(`its aliases expand past the limit of ${MAX_EXPANDED_CHARACTERS} characters.`, this.lineOf(node))
    }
    return target
  }

  /** A mapping's own keys win over merged ones, and an earlier merge wins over a later. */
  entries(map: YAMLMap): Map<string, Entry> {
    const entries = new Map<string, Entry>()
    const merged: [string, Entry][][] = []
    for (const pair of map.items) {
      const line = this.lineOf(pair.key)
      const key = this.follow(pair.key)
      if (!isScalar(key)) this.stop('a key must be plain text. Is there a {{ template }} that was not filled in?', line)
      const name = textOf(key)
      if (name === '<<' && key.type === 'PLAIN') merged.push(...this.mergedEntries(pair.value, line))
      else if (entries.has(name)) this.objections.refuse('config-invalid', `${quoted(name)} is set twice.`, line)
      else entries.set(name, { line, value: pair.value })
    }
    for (const [name, entry] of merged.flat()) if (!entries.has(name)) entries.set(name, entry)
    return entries
  }

  private mergedEntries(value: unknown, line: number): [string, Entry][][] {
    return (isSeq(value) ? value.items : [value]).map((item) => {
      const map = this.follow(item)
      if (!isMap(map)) this.stop('"<<" needs a mapping, or a list of mappings.', line)
      return [...this.entries(map)]
    })
  }

  private stop(message: string, line: number): never {
    throw this.objections.fatal('config-invalid', message, line)
  }
}
