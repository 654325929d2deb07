import { POD_LOG_PREFIX } from '../../redact/spans.ts'

const PREFIX = new RegExp(`^${POD_LOG_PREFIX}`)

/**
 * The container runtime splits a pod's line every 16 KiB, also in the middle of a secret or of an audit event. This puts
 * each line together where it began. The other parts keep their prefixes, so that no line moves.
 */
export function withSplitLinesJoined(text: string): string {
  if (!/ std(?:out|err) P /.test(text)) return text
  const lines = text.split('\n')
  const unfinished = new Map<string, number>()
  for (const [index, line] of lines.entries()) {
    const prefix = PREFIX.exec(line)?.[0]
    if (!prefix) continue
    const [, stream = '', tag] = prefix.split(' ')
    const first = unfinished.get(stream) ?? index
    if (first !== index) {
      lines[first] += line.slice(prefix.length)
      lines[index] = prefix
    }
    if (tag === 'P') unfinished.set(stream, first)
    else unfinished.delete(stream)
  }
  return lines.join('\n')
}
