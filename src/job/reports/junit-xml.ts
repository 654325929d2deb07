// The suites and cases of a JUnit report, read as a stream. Its own entities are never expanded.
import { Parser } from 'htmlparser2'
import { appendOutput } from './failure.ts'

const MAX_DEPTH = 100

type Attributes = Partial<Record<string, string>>

export interface Suite {
  attributes: Attributes
  properties: Map<string, string>
  /** The name of the `testsuites` around it. */
  report?: string
  /** The name of the suite around it. */
  parent?: string
}

export interface Child {
  name: string
  attributes: Attributes
  text: string
}

export interface Case {
  attributes: Attributes
  suite: Suite
  /** Such as `failure` and `system-out`. */
  children: Child[]
}

export async function readCases(chunks: AsyncIterable<string>, onCase: (found: Case) => void): Promise<void> {
  const suites: Suite[] = []
  let report: string | undefined
  let current: Case | undefined
  let child: Child | undefined
  let depth = 0
  let caseDepth = 0
  let openedAt = 0

  function onopentag(name: string, attributes: Attributes): void {
    if (++depth > MAX_DEPTH) throw new Error(`its elements are nested more than ${MAX_DEPTH} deep`)
    openedAt = parser.endIndex
    if (current) {
      if (depth === caseDepth + 1) current.children.push((child = { name, attributes, text: '' }))
    } else if (name === 'testsuites') {
      report = attributes.name
    } else if (name === 'testsuite') {
      suites.push({ attributes, properties: new Map(), report, parent: suites.at(-1)?.attributes.name })
    } else if (name === 'property') {
      suites.at(-1)?.properties.set(attributes.name ?? '', attributes.value ?? '')
    } else if (name === 'testcase') {
      const suite = suites.at(-1) ?? { attributes: {}, properties: new Map() }
      current = { attributes, suite, children: [] }
      caseDepth = depth
    }
  }

  function onclosetag(name: string, isImplied: boolean): void {
    // The parser also calls the end of `<empty/>` implied.
    if (isImplied && parser.endIndex !== openedAt) throw new Error(`its <${name}> is never closed`)
    if (current && depth === caseDepth) {
      onCase(current)
      current = undefined
    } else if (!current && name === 'testsuite') {
      suites.pop()
    }
    if (--depth <= caseDepth) child = undefined
  }

  function ontext(text: string): void {
    if (child) child.text = appendOutput(child.text, text)
  }

  const parser: Parser = new Parser({ onopentag, onclosetag, ontext }, { xmlMode: true })
  for await (const chunk of chunks) parser.write(chunk)
  if (depth > 0 || openedAt === 0) throw new Error('it is cut off')
}
