import type { Context } from '../../src/base/context.ts'
import { Timeline } from '../../src/base/timeline.ts'

/** A caller whose log is kept in `lines`. */
export function testContext(overrides: Partial<Context> = {}): Context & { lines: string[] } {
  const lines: string[] = []
  const log = {
    info: (text: string) => void lines.push(text),
    warn: (text: string) => void lines.push(`Warning: ${text}`),
    error: (text: string) => void lines.push(`Error: ${text}`),
  }
  return { log, lines, signal: new AbortController().signal, env: process.env, timeline: new Timeline(), ...overrides }
}
