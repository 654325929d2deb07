import { clip } from '../../base/text.ts'
import { pastnessOf, titleOf } from '../../findings/describe.ts'
import type { Judgement } from '../../findings/judge.ts'
import type { Facts, Finding } from '../../model/diagnosis.ts'
import { factItems } from './facts.ts'
import { blocks, code, codeBlock, inline, limited, list, paragraph, quote } from './markdown.ts'
import { page } from './page.ts'

const MAX_FINDINGS = 20
const MAX_MENTIONED = 50
const MAX_AFFECTED = 8

/** `line` is `object: what is wrong`. */
function mention(line: string): string {
  const [, object, rest = ''] = /^(.+?): (.*)$/s.exec(line) ?? []
  return object ? `${code(object)}: ${inline(rest)}` : inline(line)
}

/** A finding's first line is ours, and any further lines are what Kubernetes said. */
function findingBlock(finding: Finding): string {
  const { object, detail, fix, lastLines, affected = [], evidence = [] } = finding
  const [ours = '', ...quoted] = detail.split('\n')
  const past = pastnessOf(finding)
  return blocks(
    `### ${inline(titleOf(finding))}: ${code(object)}${past ? ` (${inline(past)})` : ''}`,
    inline(ours),
    quoted.length > 0 && quote(code(quoted.join(' '))),
    lastLines.length > 0 && codeBlock(lastLines),
    evidence[0] && `In the artifact: ${code(`${evidence[0].file}:${evidence[0].line}`)}`,
    `**Fix:** ${paragraph(fix)}`,
    affected.length > 0 && blocks('Also affected:', list(limited(affected, MAX_AFFECTED, mention))),
  )
}

function shortly(finding: Finding): string {
  const past = pastnessOf(finding)
  return mention(`${finding.object}: ${finding.detail.split('\n')[0]}${past ? ` (${past})` : ''}`)
}

export function renderCluster({ headline, checked, findings }: Judgement, facts: Facts): string {
  const heading = `${findings.length > 0 ? '## 🔎' : '###'} kind-setup: ${inline(headline.replace(/\.$/, ''))}`
  const rest = findings.slice(MAX_FINDINGS)
  const body = [
    heading,
    ...findings.slice(0, MAX_FINDINGS).map(findingBlock),
    rest.length > 0 && blocks('### The rest', list(limited(rest, MAX_MENTIONED, shortly))),
    inline(checked.join(' ')),
  ]
  return page(body, factItems(facts))
}

/** The runner cuts a message at 4096 characters, so each part is clipped and the fix always fits. */
export function findingAnnotation(first: Finding, count: number): string {
  const past = pastnessOf(first)
  const lines = [
    clip(`${titleOf(first)}: ${first.object}${past ? ` (${past})` : ''}`, 400),
    clip(first.detail, 2400),
    `Fix: ${clip(first.fix, 1000)}`,
    count > 1 && `The job's summary has all ${count} findings.`,
  ]
  return lines.filter(Boolean).join('\n')
}
