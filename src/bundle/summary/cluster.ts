import type { Facts, Finding } from '../../model/diagnosis.ts'
import { factItems } from './facts.ts'
import { blocks, code, codeBlock, inline, limited, paragraph, quote } from './markdown.ts'
import { page } from './page.ts'

const MAX_FINDINGS = 20

/** For the ids that do not read well as words. */
const TITLES: Record<string, string> = {
  'api-server-down': 'No answer',
  'container-config': 'Container cannot be created',
  'container-start': 'Container cannot start',
  'oom-killed': 'Out of memory',
}

function titleOf(problem: string): string {
  return TITLES[problem] ?? problem.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase())
}

/** A finding's first line is ours, and any further lines are what Kubernetes said. */
function findingBlock({ object, problem, detail, fix, lastLines }: Finding): string {
  const [ours = '', ...quoted] = detail.split('\n')
  return blocks(
    `### ${inline(titleOf(problem))}: ${code(object)}`,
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
