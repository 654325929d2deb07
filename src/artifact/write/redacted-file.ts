import { constants, type FileHandle, open } from 'node:fs/promises'
import { parseJson } from '../../base/json.ts'
import { MAX_LINE_LENGTH } from './limits.ts'
import type { LogFile } from './log-files.ts'
import { type Redact, redactJson } from '../../redact/redact.ts'
import { withSplitLinesJoined } from '../../logs/envelope.ts'

export interface RedactedFile {
  text: string
  cut: boolean
}

/** Dropped on each side of a cut, after redaction: a secret that the cut split would not have been recognised. */
const CUT_MARGIN = 8 * 1024
const START_BYTES = 512
/** The byte order mark of UTF-16, read as UTF-8, and a first character. No rule would match in such a file. */
const UTF_16 = /^\uFFFD{2}.?\0/s

/** The file may have been replaced by a link or a FIFO since it was listed. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK

async function read(handle: FileHandle, position: number, length: number): Promise<string> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position)
  return buffer.toString('utf8', 0, bytesRead)
}

export async function startOf(file: LogFile): Promise<string> {
  const handle = await open(file.path, OPEN_FLAGS)
  return read(handle, 0, START_BYTES).finally(() => handle.close())
}

function cutLine(line: string): string {
  if (line.length <= MAX_LINE_LENGTH) return line
  const half = MAX_LINE_LENGTH / 2 - 32
  return `${line.slice(0, half)} [kind-setup cut ${line.length - 2 * half} characters here] ${line.slice(-half)}`
}

function cutLongLines(text: string): string {
  return text.split('\n').map(cutLine).join('\n')
}

async function bothEnds(handle: FileHandle, size: number, allowance: number, redact: Redact): Promise<string> {
  const half = Math.floor(allowance / 2)
  const head = redact(withSplitLinesJoined(await read(handle, 0, half))).slice(0, -CUT_MARGIN)
  const tail = redact(withSplitLinesJoined(await read(handle, size - half, half))).slice(CUT_MARGIN)
  const wholeLinesOfHead = head.includes('\n') ? head.slice(0, head.lastIndexOf('\n')) : head
  const wholeLinesOfTail = tail.slice(tail.trimEnd().indexOf('\n') + 1)
  const mark = `[kind-setup cut about ${size - 2 * (half - CUT_MARGIN)} bytes here]`
  return [cutLongLines(wholeLinesOfHead), mark, cutLongLines(wholeLinesOfTail)].join('\n')
}

/** Reads at most `allowance` bytes, however large the file. A binary file cannot be redacted, and gives nothing. */
export async function readRedacted(
  file: LogFile,
  allowance: number,
  redact: Redact,
): Promise<RedactedFile | undefined> {
  const handle = await open(file.path, OPEN_FLAGS)
  try {
    const namedAsText = /\.(log|txt|json)$/.test(file.name)
    const start = await read(handle, 0, START_BYTES)
    if (namedAsText ? UTF_16.test(start) : start.includes('\0')) return undefined
    if (file.size > allowance) return { text: await bothEnds(handle, file.size, allowance, redact), cut: true }
    const text = await read(handle, 0, file.size)
    const json = file.name.endsWith('.json') && parseJson(text) !== undefined
    return { text: json ? redactJson(text, redact) : cutLongLines(redact(withSplitLinesJoined(text))), cut: false }
  } finally {
    await handle.close()
  }
}
