// Finds known values in text that encodes them. The text is decoded and searched again, so encodings can be stacked,
// and no writer's choice of what to escape matters. Bytes are decoded to one character each.
import { POD_LOG_PREFIX } from '../logs/envelope.ts'
import { allMatches, endOfLine, matchAt, type Span } from './spans.ts'

/** `isBytes`: the text was a run of bytes, such as base64. */
export type Find = (text: string, isBytes: boolean) => Span[]

interface Encoding<Decoded> {
  pattern: RegExp
  decode: (match: string) => Decoded
}

/** Such as JSON in JSON in JSON. */
const MAX_LAYERS = 3
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' }
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }
const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'

function character(digits: string, radix: number): string {
  return String.fromCodePoint(Math.min(parseInt(digits, radix), 0x10ffff))
}

function afterBackslash(escape: string): string {
  if (escape.length === 1) return CONTROLS[escape] ?? escape
  return /^\d/.test(escape) ? character(escape, 8) : character(escape.replace(/^.\{?/, ''), 16)
}

function entity(name: string): string {
  return ENTITIES[name] ?? (name.startsWith('#x') ? character(name.slice(2), 16) : character(name.slice(1), 10))
}

/** Each match stands for a character or two, in text that is otherwise as it was. */
const ESCAPES: Encoding<string>[] = [
  // JSON, string literals, and the shell's `printf %q`.
  {
    pattern: /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|[0-3][0-7]{2}|.)/g,
    decode: (match) => afterBackslash(match.slice(1)),
  },
  { pattern: /%[\da-f]{2}/gi, decode: (match) => character(match.slice(1), 16) },
  { pattern: /\+(?<=\S\+)(?!\s|\d\d:?00)/g, decode: () => ' ' },
  { pattern: /&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g, decode: (match) => entity(match.slice(1, -1)) },
  // A quote under `set -x`, by bash and by BusyBox.
  { pattern: /'\\''?|'"'{1,8}"'?/g, decode: (match) => /"('+)"/.exec(match)?.[1] ?? "'" },
  // SQL, CSV, YAML and Compose double a character to escape it.
  { pattern: /(['"$])\1/g, decode: (match) => match.charAt(0) },
  // Colours, and the padding of UTF-16.
  { pattern: /\x1b\[[\d;]{0,16}m|\0/g, decode: () => '' }, // eslint-disable-line no-control-regex
]

const PREFIXES = new RegExp(`^${POD_LOG_PREFIX}`, 'gm')
const NEXT_LINE = String.raw`\r?\n[ \t]{0,64}`
const LINE_BREAKS = new RegExp(NEXT_LINE, 'g')
const HEX = '[0-9a-fA-F]'
const BASE64 = '[A-Za-z0-9_+/-]'
/** Base64 nearly always has a capital after its start, and most words and paths have none. */
const HAS_CAPITAL = '(?=.[a-z0-9_+/-]{0,64}[A-Z])'
/** The further lines of a run that filled its line. A word is a line of its own. */
const WRAPPED = `(?:(?=[\\r\\n])(?<=${BASE64}{60})${NEXT_LINE}(?![A-Za-z][a-z]{2,}$)${BASE64}{1,76}(?==*$)){0,999}`
const NUMBER = String.raw`(?:(?:-|0x)?${HEX}{1,3}|[01]{8})\b`
const SEPARATOR = String.raw`(?:[:;-]|,?\s{0,64})`
const DUMP_ROW = String.raw`0(?<=\b0|\\t0)(?:x0)?0${HEX}{2,9}:?(?: {1,2}(?:${HEX}{2}){1,2}\b){1,16}[^\r\n]{0,80}`
/** A logger, a diff or `go test -json` puts its own text before each row. */
const BEFORE_ROW = String.raw`\r?\n.{0,256}?`

/** Where in the run a value begins is not known, so each alignment is decoded. */
function aligned(run: string, encoding: 'base64' | 'hex'): Buffer[] {
  const text = run.replace(LINE_BREAKS, '')
  return (encoding === 'hex' ? [0, 1] : [0, 1, 2, 3]).map((start) => Buffer.from(text.slice(start), encoding))
}

function fromBase32(run: string): Buffer[] {
  const bits = Array.from(run.replace(/=+$/, ''), (digit) => BASE32.indexOf(digit).toString(2).padStart(5, '0')).join(
    '',
  )
  return [Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)))]
}

function fromNumbers(list: string): Buffer[] {
  const numbers = list.match(/(?:(?<!\w)-)?\w+/g) ?? []
  return [2, 8, 10, 16].map((radix) => Buffer.from(numbers.map((number) => parseInt(number, radix))))
}

function fromDump(dump: string): Buffer[] {
  const rows = (dump.match(new RegExp(DUMP_ROW, 'g')) ?? []).map((row) => row.replace(/^\S+| /g, '').slice(0, 32))
  return [Buffer.concat(rows.map((row) => Buffer.from(row, 'hex')))]
}

/**
 * Each match is a run of bytes, which goes whole if it holds a value. A run may be wrapped over lines.
 * Repetitions are bounded, since one of megabytes would overflow the stack.
 */
const BYTE_RUNS: Encoding<Buffer[]>[] = [
  {
    pattern: new RegExp(`(?<!${BASE64})${HAS_CAPITAL}${BASE64}{6,99999}${WRAPPED}=*`, 'gm'),
    decode: (run) => aligned(run, 'base64'),
  },
  { pattern: new RegExp(`${HEX}{8,99999}${WRAPPED}`, 'gm'), decode: (run) => aligned(run, 'hex') },
  { pattern: /\b[A-Z2-7]{10,99999}=*/g, decode: fromBase32 },
  // `[90 120 56]`, `0x5a, 0x78`, `<Buffer 4d 6e>`, `5A:78` and `5A-78`.
  { pattern: new RegExp(String.raw`\b${NUMBER}(?:${SEPARATOR}${NUMBER}){4,9999}`, 'gm'), decode: fromNumbers },
  // xxd, hexdump, od and tcpdump, which put an offset before each row and may put its text after it.
  { pattern: new RegExp(`${DUMP_ROW}(?:${BEFORE_ROW}${DUMP_ROW}){0,999}`, 'gm'), decode: fromDump },
]

/** Where a span of the decoded line is in the line itself. */
function inOriginal(line: string, { pattern, decode }: Encoding<string>, spans: Span[]): Span[] {
  const starts: number[] = []
  let position = 0
  for (const { 0: match, index } of allMatches(pattern, line)) {
    while (position < index) starts.push(position++)
    starts.push(...Array<number>(decode(match).length).fill(index))
    position += match.length
  }
  while (position <= line.length) starts.push(position++)
  return spans.map(([start, end]) => [starts[start] ?? 0, starts[end] ?? line.length])
}

/** `find`, made to see through encodings. Use it for one text: it remembers the runs, since logs repeat their ids. */
export function throughEncodings(find: Find): (text: string) => Span[] {
  const checked = new Map(BYTE_RUNS.map((encoding) => [encoding, new Map<string, boolean>()]))

  function inEscapes(text: string, escape: Encoding<string>, layer: number): Span[] {
    const spans: Span[] = []
    for (let match = matchAt(escape.pattern, text, 0); match;) {
      const [start, end] = [text.lastIndexOf('\n', match.index) + 1, endOfLine(text, match.index, /\n/g)]
      const line = text.slice(start, end)
      const decoded = line.replace(escape.pattern, escape.decode)
      // Most escapes in logs are of quotes. No run holds one, so the line's runs are those that were checked already.
      const hasNewRuns = matchAt(escape.pattern, line.replaceAll('\\"', ' '), 0) !== null
      const found = search(decoded, layer + 1, false, hasNewRuns)
      if (found.length > 0)
        for (const [from, to] of inOriginal(line, escape, found)) spans.push([start + from, start + to])
      match = matchAt(escape.pattern, text, end)
    }
    return spans
  }

  function holdsValue(run: string, encoding: Encoding<Buffer[]>, layer: number): boolean {
    const known = checked.get(encoding)?.get(run)
    if (known !== undefined) return known
    const holds = encoding.decode(run).some((bytes) => {
      const text = bytes.toString('latin1')
      // Most runs are ordinary words, which decode to noise. Only text can hold another layer.
      return search(text, /[ -~\0]{8}/.test(text) ? layer + 1 : MAX_LAYERS, true).length > 0
    })
    checked.get(encoding)?.set(run, holds)
    return holds
  }

  function inRuns(text: string, layer: number): Span[] {
    // A line's time would look like several runs, and would break a run that is wrapped.
    const unprefixed = text.replace(PREFIXES, ({ length }) => ' '.repeat(length))
    return BYTE_RUNS.flatMap((encoding) =>
      allMatches(encoding.pattern, unprefixed)
        .filter(({ 0: run }) => holdsValue(run, encoding, layer))
        .map(({ 0: run, index }): Span => [index, index + run.length]),
    )
  }

  function search(text: string, layer: number, isBytes: boolean, hasNewRuns = true): Span[] {
    if (layer >= MAX_LAYERS) return find(text, isBytes)
    const runs = hasNewRuns ? inRuns(text, layer) : []
    return [find(text, isBytes), runs, ...ESCAPES.map((escape) => inEscapes(text, escape, layer))].flat()
  }

  return (text) => search(text, 0, false)
}
