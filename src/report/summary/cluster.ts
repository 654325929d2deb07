import type { Facts, Finding } from '../../diagnosis/types.ts'
import { factItems } from './facts.ts'
import { blocks, code, codeBlock, inline, limited, paragraph, quote } from './markdown.ts'
import { page } from './page.ts'

const MAX_FINDINGS = 20

/** A finding's first line is ours, and any further lines are what Kubernetes said. */
function findingBlock({ object, problem, detail, fix, lastLines }: Finding): string {
  const [ours = '', ...quoted] = detail.split('\n')
  return blocks(
    `### ${inline(problem.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase()))}: ${code(object)}`,
    inline(ours),
    quoted.length > 0 && quote(code(quoted.join(' '))),
    lastLines.length > 0 && codeBlock(lastLines),
    `**Fix:** ${paragraph(fix)}`,
  )
}

export function renderCluster(headline: string, findings: Finding[], facts: Facts): string {
  const heading = `${findings.length > 0 ? '## 🔎' : '###'} kind-setup: ${inline(headline.replace(/\.$/, ''))}`
  return page([heading, ...limited(findings, MAX_FINDINGS, findingBlock)], factItems(facts))
}
