import * as core from '@actions/core'
import type { ConfigLocation } from '../model/diagnosis.ts'

/** A line in one of the workspace's files. */
export interface Place {
  file?: string
  line: number
}

/** Its maker sees to it that text stays text, and that secrets are hidden. */
export interface Log {
  info(text: string): void
  warn(text: string, place?: Place): void
  error(text: string, title?: string, place?: Place): void
}

/** Defuses workflow commands: `::` acts at the start of a line (a lone CR starts one), and `##[` anywhere. */
export function inert(text: string): string {
  return text
    .split(/\r\n|[\r\n]/)
    .map((line) => line.replace(/^([\s\u0085]*):(?=:)/, '$1: ').replaceAll('##[', '## ['))
    .join('\n')
}

let redact = (text: string): string => text

/** kind echoes whole commands, with the proxy's password in them. */
export function redactLog(redactor: (text: string) => string): void {
  redact = redactor
}

export function info(text: string): void {
  core.info(inert(redact(text)))
}

export function warn(text: string, config?: ConfigLocation): void {
  core.warning(inert(redact(text)), config?.file ? { file: config.file, startLine: config.line } : {})
}

export function failStep(text: string): void {
  core.setFailed(inert(redact(text)))
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** For reporting and clean-up, whose failure must never hide the original one. */
export async function orWarn<T>(what: string, work: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await work()
  } catch (error) {
    warn(`Could not ${what}: ${messageOf(error)}`)
    return undefined
  }
}
