// A failed test's message and place, from the text that its runner printed.
import { CUT } from '../../base/text.ts'
import type { SourceLine, TestResult } from '../../model/job.ts'
import { framesOf, isInDependency, isTestFile } from '../stack-trace.ts'

export type Failure = Pick<TestResult, 'message' | 'file' | 'line'>

const MAX_OUTPUT_LENGTH = 256 * 1024
const MAX_MESSAGE_LINES = 12
const MAX_LINE_LENGTH = 1000

const STACK_LINE = /^\s+(?:at .*(?:\)|:\d+)$|❯ )/
const GO_FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |(?:FAIL|PASS)$|FAIL\t|exit status \d+$)/
const GO_ENTRY = /^\s+(?:Test\S*: )?([\w.-]+\.go):(\d+): ?/
const GO_PANIC = /^(?:panic|fatal error): /
const SOUNDS_FAILED =
  /fail|error|expected|\bwant|\bgot\b|timed out|timeout|unable|not\b|n't|\bno\b|missing|refused|denied|invalid|\b[45]\d\d\b/i

/** Keeps both ends. Redaction drops what is near the cut, so a secret that it splits stays hidden. */
function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length / 2)} ${CUT} ${text.slice(-length / 2)}`
}

/** Gathers a test's output in bounded memory. */
export function appendOutput(output: string, more: string): string {
  const longer = output + more
  return longer.length > 2 * MAX_OUTPUT_LENGTH ? shortened(longer, MAX_OUTPUT_LENGTH) : longer
}

/** The first lines, without the stack trace. */
export function messageFrom(text: string): string | undefined {
  const lines = text
    .split(/\r?\n/)
    .map((line) => shortened(line, MAX_LINE_LENGTH).trimEnd())
    .filter((line) => line !== '' && !STACK_LINE.test(line))
  return lines.slice(0, MAX_MESSAGE_LINES).join('\n').trim() || undefined
}

/** The innermost call in a test's own file, rather than in a helper or the code under test. */
export function placeIn(text: string): SourceLine | undefined {
  const frames = framesOf(text.split(/\r?\n/)).filter((frame) => !isInDependency(frame))
  const own = frames.find(({ file }) => isTestFile(file))
  return own && { file: own.file, line: own.line }
}

export function isGoOutput(output: string): boolean {
  return output.split('\n', 100).some((line) => GO_ENTRY.test(line) || line.startsWith('=== RUN'))
}

/** Go prints what a test logs and why it failed alike, and its clean-up may log after it. In doubt there is no place. */
export function goFailure(output: string): Failure {
  const lines = output.split(/\r?\n/).filter((line) => !GO_FRAMING.test(line))
  const panic = lines.findIndex((line) => GO_PANIC.test(line))
  if (panic >= 0) return { message: messageFrom(lines[panic] ?? ''), ...placeIn(lines.slice(panic).join('\n')) }

  const entries: string[] = []
  for (const line of lines) {
    if (GO_ENTRY.test(line)) entries.push(line)
    else if (entries.length > 0 && /^\s/.test(line)) entries[entries.length - 1] += `\n${line.trim()}`
  }
  const entry =
    entries.find((text) => text.includes('Error Trace:')) ??
    entries.findLast((text) => SOUNDS_FAILED.test(text)) ??
    (entries.length === 1 ? entries[0] : undefined)
  if (!entry) return { message: messageFrom(lines.filter(Boolean).slice(-MAX_MESSAGE_LINES).join('\n')) }
  const [prefix = '', file, line] = GO_ENTRY.exec(entry) ?? []
  // testify repeats the place and the test's name around its message.
  const message = entry.slice(prefix.length).replace(/Error Trace:.*?\nError:\s*|\nTest: .*?(?=\n|$)/gs, '')
  return { message: messageFrom(message), file, line: Number(line) }
}
