import { failure } from '../diagnosis/failure.ts'
import type { ConfigLocation } from '../model/diagnosis.ts'
import type { ConfigSource, Warning } from '../model/plan.ts'

const MAX_LISTED = 10

type Cause = 'input-invalid' | 'config-invalid' | 'kubeadm-config-invalid' | 'mount-invalid' | 'name-too-long'

/** What planning has against a run. Refusals are collected, so that one run shows them all. */
export class Objections {
  readonly warnings: Warning[] = []
  private readonly refusals: (Warning & { cause: Cause })[] = []
  private readonly seen = new Set<string>()
  private readonly source?: ConfigSource
  private textLines?: string[]

  constructor(source?: ConfigSource) {
    this.source = source
  }

  /**
   * The line of a dotted path, or of its nearest parent that the user wrote.
   * With `text`, the first line from there that holds it: a place inside a patch.
   */
  lineOf(path: string, text?: string): number | undefined {
    const line = this.source?.lines[path]
    if (line === undefined) return path.includes('.') ? this.lineOf(path.slice(0, path.lastIndexOf('.'))) : undefined
    if (text === undefined) return line
    this.textLines ??= this.source?.text.split('\n') ?? []
    for (let index = line - 1; index < this.textLines.length; index++) {
      if (this.textLines[index]?.includes(text)) return index + 1
    }
    return line
  }

  locate(line: number | undefined): ConfigLocation | undefined {
    return line === undefined ? undefined : { ...(this.source?.file && { file: this.source.file }), line }
  }

  warn(message: string, line?: number): void {
    const warning = this.ifNew(message, line)
    if (warning && this.warnings.length < MAX_LISTED) this.warnings.push(warning)
  }

  refuse(cause: Cause, message: string, line?: number): void {
    const refusal = this.ifNew(message, line)
    if (refusal) this.refusals.push({ ...refusal, cause })
  }

  /** The failure to throw for a refusal after which nothing more can be checked. */
  fatal(cause: Cause, message: string, line?: number): Error {
    this.refuse(cause, message, line)
    return this.failure()
  }

  throwIfRefused(): void {
    if (this.refusals.length > 0) throw this.failure()
  }

  /** Has the first refusal's cause and line, and lists the others too. */
  private failure(): Error {
    const { cause = 'config-invalid', config } = this.refusals[0] ?? {}
    const messages = this.refusals.slice(0, MAX_LISTED).map((refusal) => refusal.message)
    if (this.refusals.length > MAX_LISTED) messages.push(`And ${this.refusals.length - MAX_LISTED} more.`)
    return failure(cause, messages.join('\n'), config && { config })
  }

  /** An anchor, or a patch for the whole cluster, brings the same line up once for each node. */
  private ifNew(text: string, line: number | undefined): Warning | undefined {
    const config = this.locate(line)
    const message = config ? `${config.file ?? 'The inline config'}, line ${config.line}: ${text}` : text
    if (this.seen.has(message)) return undefined
    this.seen.add(message)
    return config ? { message, config } : { message }
  }
}
