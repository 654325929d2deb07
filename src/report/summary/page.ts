import { type Block, blocks, list } from './markdown.ts'

/** A quarter of what GitHub accepts. Only text made to be awkward comes near it. */
const MAX_BYTES = 256 * 1024

/** Ends in a list, which the links join once the upload is over. */
export function page(body: Block[], items: string[]): string {
  const kept: string[] = []
  let bytes = 0
  for (const block of body) {
    if (!block) continue
    bytes += Buffer.byteLength(block)
    if (bytes > MAX_BYTES) {
      kept.push('The rest is in the artifact.')
      break
    }
    kept.push(block)
  }
  return `${blocks(...kept, '---', list(items))}\n`
}
