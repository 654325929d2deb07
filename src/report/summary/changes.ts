import { describeChange } from '../../findings/compare/changes.ts'
import type { ClusterAnalysis } from '../../model/finding.ts'
import { type Block, blocks, code, limited, link, list } from './markdown.ts'

const MAX_CHANGES = 12

/** The block is left out if nothing differs from the green run. */
export function changesBlock({ green, changes = [] }: ClusterAnalysis): Block {
  const items = limited(changes, MAX_CHANGES, (change) => describeChange(change, code))
  const run = green?.url && link('Open that run', green.url)
  return items.length > 0 && blocks('### Changed since the last green run', list(items), run)
}
