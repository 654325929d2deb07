import {
  type Document,
  type DocumentOptions,
  LineCounter,
  parseAllDocuments,
  type SchemaOptions,
  type YAMLError,
} from 'yaml'

/** Bounds the parsing done to repair indentation, each round of which reads the whole text. */
const MAX_REPARSED_CHARACTERS = 1024 * 1024
const DEEP_INDENT = ' '.repeat(40)

export interface ParsedYaml {
  documents: Document.Parsed[]
  lineAt: (offset: number) => number
}

/**
 * Parses as leniently as Go's YAML library, which kind uses. That one lets `[...]`, `{...}` and quoted text go on at
 * any indentation, so such lines are indented until they parse. Their meaning and their numbers stay the same.
 */
export function parseYaml(text: string, options: DocumentOptions & SchemaOptions): ParsedYaml {
  const original = parse(text, options)
  const lines = text.split('\n')
  let parsed = original
  let size = text.length
  for (let reparsed = size; reparsed <= MAX_REPARSED_CHARACTERS; reparsed += size) {
    const error = parsed.documents[0]?.errors[0]
    if (!error) return parsed
    const index = underIndentedLine(error, parsed, lines)
    if (index === undefined) break
    lines[index] = DEEP_INDENT + lines[index]
    const repaired = lines.join('\n')
    size = repaired.length
    parsed = parse(repaired, options)
  }
  return original
}

function parse(text: string, options: DocumentOptions & SchemaOptions): ParsedYaml {
  const lineCounter = new LineCounter()
  const lenient = { strict: false, uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const
  const documents = parseAllDocuments(text, { ...options, ...lenient, lineCounter })
  return { documents, lineAt: (offset) => lineCounter.linePos(offset).line || 1 }
}

function underIndentedLine(error: YAMLError, { lineAt }: ParsedYaml, lines: string[]): number | undefined {
  const isFlow = error.code === 'BAD_INDENT' && error.message.startsWith('Flow')
  const isQuote = error.code === 'MISSING_CHAR' && error.message.includes('quote')
  if (!isFlow && !isQuote) return undefined
  // What is still open at the end of the text was never closed, however it is indented.
  if (error.pos[0] >= lines.join('\n').trimEnd().length) return undefined
  // A flow error is on the line at fault, and a quote's on the line before.
  const from = lineAt(error.pos[0]) - (isFlow ? 1 : 0)
  const index = lines.findIndex((line, position) => position >= from && line.trim() !== '')
  return index < 0 || lines[index]?.startsWith(DEEP_INDENT) ? undefined : index
}
