import { StringDecoder } from 'node:string_decoder'
import { MAX_LINE_LENGTH } from '../../diagnosis/lines/clean.ts'

type Decode = (chunk: Buffer) => string

/** PowerShell writes UTF-16 when output is redirected. Without a byte order mark, the zero bytes give it away. */
function decoderFor(start: Buffer): Decode {
  const [a, b, c, d] = start
  const little = (a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && d === 0)
  const big = (a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0)
  if (little || big) {
    const decoder = new TextDecoder(big ? 'utf-16be' : 'utf-16le')
    return (chunk) => decoder.decode(chunk, { stream: true })
  }
  const decoder = new StringDecoder('utf8')
  return (chunk) => decoder.write(chunk)
}

/** Hands on each line, cut to a length that bounds the memory needed. */
export async function readLines(chunks: AsyncIterable<Buffer>, sink: (line: string) => void): Promise<void> {
  let decode: Decode | undefined
  let separator: string | undefined
  let pending = ''
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk)
    const text = decode(chunk)
    // A lone CR redraws a line, except in a file that ends its lines no other way.
    separator ??= text.includes('\n') ? '\n' : /\r[^]/.test(text) ? '\r' : undefined
    let start = 0
    for (let end = text.indexOf(separator ?? '\n'); end >= 0; end = text.indexOf(separator ?? '\n', start)) {
      sink(pending + text.slice(start, end))
      pending = ''
      start = end + 1
    }
    if (pending.length < MAX_LINE_LENGTH) pending += text.slice(start, start + MAX_LINE_LENGTH)
  }
  if (pending) sink(pending)
}
