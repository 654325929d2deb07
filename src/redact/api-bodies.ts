// Objects of the Kubernetes API that go whatever they hold: the bodies in an audit event, and the data of a Secret.
// JSON stays valid, and no line moves.
import { POD_LOG_PREFIX } from '../logs/envelope.ts'
import { allMatches, closingQuote, endOfLine, HIDDEN, hide, matchAt, type Span } from './spans.ts'

/** The annotation holds the patch that a webhook made to the body. */
const AUDIT_BODY =
  /(?:(?:request|response)Object|patch\.webhook\.admission\.k8s\.io\/\w{1,32})(\\{0,7})": ?(?=[{[]|\\{0,7}")/g
const AFTER_AUDIT_BODIES = /"requestReceivedTimestamp"/g
const LINE_PREFIX = new RegExp(`(?:${POD_LOG_PREFIX})?[ \t]*`, 'y')

const UP_TO_PREFIX = new RegExp(`.*${POD_LOG_PREFIX}`, 's')

const KIND = /kind[\\"']{0,8}: ?[\\"']{0,8}(Secret|ConfigMap)(?:List)?\b/g
const DATA = /(?:data|stringData)(?<!\w(?:data|stringData))(?:(\\{0,7})": ?(?=\{)|:(?=[ \t]*\r?\n))/g
const MAX_DISTANCE_TO_KIND = 16 * 1024

/** Where the JSON value at `start` ends. One that is not closed on its line ends there, unless it is laid out in lines. */
function endOfValue(text: string, start: number, escapes: number): number {
  const inLines = matchAt(/[{[]\r?\n/y, text, start) !== null
  let depth = 0
  for (let at = start; at < text.length; at++) {
    const character = text[at]
    if (character === '"') {
      at = closingQuote(text, at + 1, escapes, '"')
      if (at >= text.length || /[\r\n]/.test(text.charAt(at))) return at
      at += escapes
    } else if (character === '{' || character === '[') depth++
    else if (character === '}' || character === ']') depth--
    else if (character === '\n' && !inLines) return at
    else continue
    if (depth === 0) return at + 1
  }
  return text.length
}

function withoutAuditBodies(text: string): string {
  let result = ''
  let position = 0
  for (let body = matchAt(AUDIT_BODY, text, 0); body; body = matchAt(AUDIT_BODY, text, position)) {
    const { 0: key, 1: escapes = '', index } = body
    const end = endOfValue(text, index + key.length, escapes.length)
    const lineBreaks = text.slice(index, end).replace(/[^\n]+/g, '')
    result += `${text.slice(position, index + key.length)}${escapes}"${HIDDEN}${escapes}"${lineBreaks}`
    position = end
  }
  return result + text.slice(position)
}

/** The end of an event whose start was cut off or rotated away. Nothing marks it as a body but what follows it. */
function auditFragments(text: string): Span[] {
  const spans: Span[] = []
  let mark = matchAt(AFTER_AUDIT_BODIES, text, 0)
  while (mark) {
    const line = text.lastIndexOf('\n', mark.index) + 1
    const start = line + (matchAt(LINE_PREFIX, text, line)?.[0].length ?? 0)
    const lineEnd = endOfLine(text, mark.index)
    if (!text.slice(start, lineEnd).includes('"auditID"')) spans.push([start, mark.index])
    mark = matchAt(AFTER_AUDIT_BODIES, text, lineEnd)
  }
  return spans
}

interface Block {
  values: Span[]
  end: number
}

function jsonBlock(text: string, start: number, escapes: number): Block {
  const end = endOfValue(text, start, escapes)
  const block = text.slice(start, end)
  const opening = /": ?\\*"/g
  const values: Span[] = []
  for (let match = matchAt(opening, block, 0); match;) {
    const close = closingQuote(block, opening.lastIndex, escapes, '"')
    values.push([start + opening.lastIndex, start + close])
    match = matchAt(opening, block, close + escapes + 1)
  }
  return { values, end }
}

function yamlBlock(text: string, key: number): Block {
  const indent = /[ -]*$/.exec(text.slice(Math.max(0, key - 80), key).replace(UP_TO_PREFIX, ''))?.[0].length ?? 0
  const line = new RegExp(
    String.raw`\r?\n(?:${POD_LOG_PREFIX})?(?:( {${indent + 1},})([\w.-]+: +)?([^\r\n]*)|(?=\r?\n))`,
    'y',
  )
  const block: Block = { values: [], end: endOfLine(text, key) }
  for (let match = matchAt(line, text, block.end); match; match = matchAt(line, text, block.end)) {
    block.end += match[0].length
    if (!/^(?:[|>][-+]?)?$/.test(match[3] ?? '')) block.values.push([block.end - (match[3] ?? '').length, block.end])
  }
  return block
}

/** kubectl prints `kind` right after `data`. People, and the API server, put it before. */
function secretData(text: string): Span[] {
  const kinds = allMatches(KIND, text)
  if (!kinds.some(({ 1: kind }) => kind === 'Secret')) return []
  const values: Span[][] = []
  let next = 0
  for (let data = matchAt(DATA, text, 0); data;) {
    const { 0: key, 1: escapes, index } = data
    const block = escapes === undefined ? yamlBlock(text, index) : jsonBlock(text, index + key.length, escapes.length)
    while ((kinds[next]?.index ?? Infinity) < block.end) next++
    const [before, after] = [kinds[next - 1], kinds[next]]
    const follows =
      after && after.index - block.end < 160 && !/---|apiVersion|[{}]/.test(text.slice(block.end, after.index))
    const owner = follows ? after : before && index - before.index < MAX_DISTANCE_TO_KIND ? before : undefined
    if (owner?.[1] === 'Secret') values.push(block.values)
    data = matchAt(DATA, text, block.end)
  }
  return values.flat()
}

export function withoutApiBodies(text: string): string {
  const rest = withoutAuditBodies(text)
  return hide(rest, [...auditFragments(rest), ...secretData(rest)])
}
