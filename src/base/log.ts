/** A line in one of the workspace's files. */
export interface Place {
  file?: string
  line: number
}

/** Each implementation must keep text from acting as a command, and hide secrets. */
export interface Log {
  info(text: string): void
  warn(text: string, place?: Place): void
  error(text: string, title?: string, place?: Place): void
  /** Starts a part of the log, which a reader may fold away. With no title it only ends the last one. */
  phase?(title?: string): void
  /** Only a terminal shows progress. */
  progress?(text: string): void
}

/** Defuses workflow commands: `::` acts at the start of a line (a lone CR starts one), and `##[` anywhere. */
export function inert(text: string): string {
  return text
    .split(/\r\n|[\r\n]/)
    .map((line) => line.replace(/^([\s\u0085]*):(?=:)/, '$1: ').replaceAll('##[', '## ['))
    .join('\n')
}

export function messageOf(error: unknown): string {
  // When a host has several addresses, Node reports one error for each, under an empty message.
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join(', ')
  return error instanceof Error ? error.message : String(error)
}

/** For reporting and clean-up, whose failure must never hide the original one. */
export async function orWarn<T>(log: Log, what: string, work: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await work()
  } catch (error) {
    log.warn(`Could not ${what}: ${messageOf(error)}`)
    return undefined
  }
}
