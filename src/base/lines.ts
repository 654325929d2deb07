import { pipeline, type Readable } from 'node:stream'
import split from 'split2'

/**
 * Throws the input's error. Not readline, which also ends a line at U+2028, and in early Node 24 throws if the input
 * ends while many lines wait.
 */
export function linesOf(input: Readable): Omit<Readable, typeof Symbol.asyncIterator> & AsyncIterable<string> {
  return pipeline(input, split(), () => undefined)
}
