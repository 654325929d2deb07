// Tells a test report by its content, and reads it.
import { tellsOfNoAnswer } from '../../logs/no-answer.ts'
import { type ChainsawReport, readChainsaw } from './chainsaw.ts'
import { type GinkgoSuite, readGinkgo } from './ginkgo.ts'
import { readGoTest } from './go-test.ts'
import { readJunit } from './junit.ts'
import { type Attempt, Results } from './results.ts'
import type { Period } from './times.ts'

export const MAX_REPORT_BYTES = 50 * 1024 ** 2
/** How much of a file `formatOf` needs. `go test` may first list the modules that it downloads. */
export const START_BYTES = 32 * 1024

const SIGNS = {
  junit: /^\s*(?:<\?[^>]*>\s*|<!--(?:(?!-->)[^])*-->\s*|<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>\s*)*<testsuites?[\s>/]/,
  go: /^\{(?:"\w+": ?"[^"\n]*", ?)*"Action": ?"(?:start|run|output|build-output)"/m,
  ginkgo: /^\s*\[\s*\{\s*"SuitePath":/,
  chainsaw: /^\s*\{[^{[]*"startTime":[^{[]*"tests":\s*\[\s*\{\s*"(?:basePath|name)":/,
}

export type Format = keyof typeof SIGNS

export function formatOf(start: string): Format | undefined {
  return (Object.keys(SIGNS) as Format[]).find((format) => SIGNS[format].test(start))
}

/** One character beyond ASCII, such as Ginkgo's ↺, would make the whole report's text take twice the memory. */
function asAscii(json: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return Buffer.from(json.replace(/[\u0080-\uffff]/g, escape), 'latin1').toString('latin1')
}

async function wholeJson(chunks: AsyncIterable<string>): Promise<unknown> {
  let text = ''
  for await (const chunk of chunks) text += asAscii(chunk)
  try {
    return JSON.parse(text)
  } catch {
    // The parser's message quotes the report.
    throw new Error('it is cut off, or is not JSON')
  }
}

function hasRightTypes({ name, suite, file, namespace, line }: Attempt): boolean {
  const isText = [suite, file, namespace].every((text) => text === undefined || typeof text === 'string')
  return isText && typeof name === 'string' && (line === undefined || Number.isInteger(line))
}

/** Throws if the report is malformed. */
export async function readReport(format: Format, chunks: AsyncIterable<string>, period: Period): Promise<Attempt[]> {
  const results = new Results()
  if (format === 'junit') await readJunit(chunks, results, period)
  else if (format === 'go') await readGoTest(chunks, results)
  else if (format === 'ginkgo') readGinkgo((await wholeJson(chunks)) as GinkgoSuite[], results)
  else readChainsaw((await wholeJson(chunks)) as ChainsawReport, results)
  if (!results.attempts.every(hasRightTypes)) throw new Error("a test's name or place has the wrong type")
  return results.attempts.map((test) => (tellsOfNoAnswer(test.message ?? '') ? { ...test, gotNoAnswer: true } : test))
}
