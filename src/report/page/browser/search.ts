// Finds text as a finding or a terminal shows it, however a log has escaped it.
import { namespaceOf, type Row } from '../model.ts'

/** Each level of nesting doubles the backslashes. */
const BACKSLASHES = String.raw`\\{0,15}`
/** Where our quotes of a line join its fields, or leave some of it out. */
const BETWEEN_PARTS = / ?: | ?… ?/
/** A browser refuses to compile a pattern for a much longer text. */
export const MAX_SEARCH_LENGTH = 1000

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

function patternOf(token: string): string {
  if (token.endsWith('"')) return `${BACKSLASHES}"`
  if (token.startsWith('\\')) return String.raw`\\{1,16}`
  if (/\s/.test(token)) return String.raw`(?:\s|\\{1,4}[nt]){1,100}`
  if (/['`]/.test(token)) return `${BACKSLASHES}['\`]`
  // Go's JSON escapes these.
  if (/[<>&]/.test(token)) return String.raw`(?:${token}|\\{1,4}u00${token.charCodeAt(0).toString(16)})`
  return escaped(token)
}

export class Search {
  private readonly patterns: RegExp[]

  /** A text matches if it has all of `phrases`, in any case. */
  constructor(readonly phrases: string[]) {
    this.patterns = phrases
      .map((phrase) => phrase.slice(0, MAX_SEARCH_LENGTH))
      .map((phrase) => new RegExp(phrase.replace(/\\*"|\\+|\s+|[^]/g, patternOf), 'i'))
  }

  static of(text = ''): Search | undefined {
    return text.trim() === '' ? undefined : new Search([text.trim()])
  }

  /** Also finds a line that has the clauses of `text` apart, as a structured log does. */
  static ofParts(text: string): Search {
    const parts = text.trim().split(BETWEEN_PARTS).filter(Boolean)
    return new Search(parts.length > 0 ? parts : [text])
  }

  matches(text: string): boolean {
    return this.patterns.every((pattern) => pattern.test(text))
  }

  /** Every second piece is a match. */
  split(text: string): string[] {
    return text.split(new RegExp(`(${this.patterns.map(({ source }) => source).join('|')})`, 'i'))
  }
}

function anyOf(patterns: string[]): RegExp {
  return new RegExp(String.raw`(?<![a-z\d-])(?:${patterns.join('|')})`)
}

function aliasesOf(rows: Row[]): string[] {
  return rows.flatMap(({ aliases = [] }) => aliases.filter(Boolean).map(escaped))
}

/** How the logs of nodes and of the control plane name a namespace, or one of these `rows` in it. */
export function mentionOfNamespace(namespace: string, rows: Row[]): RegExp {
  const name = escaped(namespace)
  const asField = String.raw`[Nn]amespaces?["\\=:/ ]{1,8}${name}(?![\w-])`
  return anyOf([`${name}/`, String.raw`${name}\(`, asField, ...aliasesOf(rows)])
}

/** How they name an object. What a workload makes has its name and a suffix. */
export function mentionOfObject(object: string, rows: Row[]): RegExp {
  const name = escaped(object.replace(/^\S+ (?:[^/]*\/)?/, ''))
  const namespace = namespaceOf(object)
  const end = object.startsWith('pod ') ? String.raw`(?![\w-])` : String.raw`(?!\w)`
  if (!namespace || object.startsWith('namespace ')) return anyOf([name + end])
  return anyOf([`${escaped(namespace)}/${name}${end}`, `${name}_${escaped(namespace)}`, ...aliasesOf(rows)])
}
