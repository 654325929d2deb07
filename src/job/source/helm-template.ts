// Reads a chart's template without running it: its fields, and the values that each one takes.
import { documentsOf, type Field } from './yaml-fields.ts'

/** What stands between `{{` and `}}` and prints something. */
export interface Action {
  text: string
  /** Paths below `.Values`. `*` is any key of a map that the template ranges over. */
  values: string[][]
  /** The named templates that it includes. */
  includes: string[]
}

export interface TemplateField extends Field {
  /** The actions in its value, and those on lines of their own beneath it. */
  actions: Action[]
}

interface Parsed {
  /** The template as YAML, line for line, with a placeholder for each action that is part of a line. */
  yaml: string
  actions: Action[]
  /** The actions that have a line to themselves. */
  blocks: { action: Action; line: number; indent: number }[]
  defined: Map<string, Action[]>
}

const ACTION = /\{\{-?\s*(\/\*[^]*?\*\/|[^]*?)\s*-?\}\}/g
const CONTROL = /^(?:(if|with|range|define|block|else|end)\b)?\s*(?:(?:\$\w+\s*,\s*)?(\$\w+)\s*:?=)?/
const REFERENCE = /(?<![\w)])(\$\w*|(?=\.))((?:\.[\w-]+)*)/g
/** `index .Values "my-app"` is the only way to write a key with a hyphen. */
const INDEX = /\bindex (\$?[\w.]*)((?: "[\w-]+")+)/g
const PLACEHOLDER = /__action(\d+)__/g

/** What `.` and the variables stand for, as paths from the chart's root context. */
class Scopes {
  private readonly dots: string[][][] = [[[]]]
  private readonly variables = new Map<string, string[][]>([['$', [[]]]])

  get depth(): number {
    return this.dots.length - 1
  }

  resolve(expression: string): string[][] {
    const dotted = expression.replace(
      INDEX,
      (_, start: string, keys: string) => start + keys.replace(/ "(.+?)"/g, '.$1'),
    )
    return [...dotted.replace(/"[^"]*"/g, '').matchAll(REFERENCE)].flatMap(([, variable, keys = '']) => {
      const starts = (variable ? this.variables.get(variable) : this.dots.at(-1)) ?? []
      return starts.slice(0, 20).map((start) => [...start, ...keys.split('.').slice(1)])
    })
  }

  follow(keyword: string | undefined, variable: string | undefined, expression: string): void {
    const paths = this.resolve(expression)
    const bound = keyword === 'range' ? paths.flatMap((path) => [path, [...path, '*']]) : paths
    if (variable) this.variables.set(variable, bound)
    if (keyword === 'with' || keyword === 'range') this.dots.push(bound)
    else if (keyword === 'end') this.dots.splice(Math.max(1, this.depth))
    else if (keyword && keyword !== 'else') this.dots.push(this.dots.at(-1) ?? [])
  }
}

function actionOf(text: string, scopes: Scopes): Action {
  const values = scopes.resolve(text).flatMap(([root, ...path]) => (root === 'Values' && path[0] ? [path] : []))
  return { text, values, includes: [...text.matchAll(/\b(?:include|template) "(.+?)"/g)].map(([, name = '']) => name) }
}

export function parseTemplate(template: string): Parsed {
  const scopes = new Scopes()
  const actions: Action[] = []
  const defined = new Map<string, Action[]>()
  let definition: Action[] | undefined
  const marked = template.replace(ACTION, (whole, text: string) => {
    const lineBreaks = whole.replace(/[^\n]/g, '')
    if (text.startsWith('/*')) return lineBreaks
    const [start = '', keyword, variable] = CONTROL.exec(text) ?? []
    if (keyword === 'define') defined.set(/"(.*?)"/.exec(text)?.[1] ?? '', (definition = []))
    if (keyword || variable) {
      scopes.follow(keyword, variable, text.slice(start.length))
      if (scopes.depth === 0) definition = undefined
      return lineBreaks
    }
    const action = actionOf(text, scopes)
    definition?.push(action)
    return `__action${actions.push(action) - 1}__${lineBreaks}`
  })

  const blocks: Parsed['blocks'] = []
  const lines = marked.split('\n').map((text, index) => {
    if (text.replace(PLACEHOLDER, '').trim() !== '') return text
    for (const action of actionsIn(text, actions)) {
      const indent = Number(/\bn?indent (\d+)/.exec(action.text)?.[1] ?? text.search(/\S/))
      blocks.push({ action, line: index + 1, indent })
    }
    return ''
  })
  return { yaml: lines.join('\n'), actions, blocks, defined }
}

function actionsIn(text: string, actions: Action[]): Action[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, index]) => actions[Number(index)] ?? [])
}

export function templateDocuments(template: string): TemplateField[][] {
  const { yaml, actions, blocks } = parseTemplate(template)
  const documents = documentsOf(yaml).map((fields) =>
    fields.map((field) => ({ ...field, actions: actionsIn(field.value ?? '', actions) })),
  )
  const fields = documents.flat()
  for (const { action, line, indent } of blocks) {
    // A list may be indented no further than its key.
    const isParent = ({ column, value }: Field): boolean => column < indent || (column === indent && value === '')
    fields.findLast((field) => field.line < line && isParent(field))?.actions.push(action)
  }
  return documents
}

/** Whether the template's text can give this value, whatever its actions print. */
export function canPrint(text: string | undefined, value: string): boolean {
  const [first = '', ...rest] = (text ?? '').split(/__action\d+__/)
  const last = rest.pop()
  if (last === undefined) return first === value
  return value.startsWith(first) && value.endsWith(last) && rest.every((part) => value.includes(part))
}

/** The text with its actions as they were written. */
export function asWritten({ value = '', actions }: TemplateField): string {
  return [value.replace(PLACEHOLDER, ' '), ...actions.map(({ text }) => text)].join(' ')
}
