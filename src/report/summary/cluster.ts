// The summary of a failed job: what failed, what probably caused it, and the rest folded away.
import { clip } from '../../base/text.ts'
import { remarksOn } from '../../findings/describe.ts'
import { counted } from '../../findings/words.ts'
import type { Facts } from '../../model/diagnosis.ts'
import type { ClusterAnalysis, WordedFinding } from '../../model/finding.ts'
import { factItems } from './facts.ts'
import { type Block, blocks, code, codeBlock, inline, limited, list, paragraph, quote } from './markdown.ts'
import { page } from './page.ts'

type FailedTest = ClusterAnalysis['failedTests'][number]

const MAX_TESTS = 5
const MAX_MESSAGE_LINES = 12
const MAX_FINDINGS = 20
const MAX_MENTIONED = 50
const MAX_AFFECTED = 8

const STEPS_FORBIDDEN =
  'With the permission `actions: read`, this summary would name the failed step, and rank the findings by its time.'

function testBlock({ name, file, line, message }: FailedTest): string {
  const place = file && ` in ${code(line ? `${file}:${line}` : file)}`
  return blocks(
    `**Failed test:** ${code(name)}${place ?? ''}`,
    message && codeBlock(message.split('\n').slice(0, MAX_MESSAGE_LINES)),
  )
}

function whatFailed({ failedStep, failedTests }: ClusterAnalysis): Block[] {
  const rest = failedTests.slice(MAX_TESTS)
  return [
    failedStep && `**Failed step:** ${code(failedStep.name)}`,
    ...failedTests.slice(0, MAX_TESTS).map(testBlock),
    rest.length > 0 && blocks('Also failed:', list(limited(rest, MAX_MENTIONED, ({ name }) => code(name)))),
  ]
}

function findingBlock(finding: WordedFinding): string {
  const { title, object, message, quotes, fix, lastLines, affected = [], evidence = [] } = finding
  return blocks(
    `### ${inline(title)}: ${code(object)} ${inline(remarksOn(finding))}`.trimEnd(),
    inline(message),
    ...quotes.map((text) => quote(code(text))),
    lastLines.length > 0 && codeBlock(lastLines),
    evidence[0] && `In the artifact: ${code(`${evidence[0].file}:${evidence[0].line}`)}`,
    fix && `**Fix:** ${paragraph(fix)}`,
    affected.length > 0 && blocks('Also affected:', list(limited(affected, MAX_AFFECTED, inline))),
  )
}

function shortly(finding: WordedFinding): string {
  const { object, message, backgroundBecause } = finding
  const because = backgroundBecause ? ` Probably not the cause: ${backgroundBecause}.` : ''
  return `${code(object)}: ${inline(`${clip(message, 800)}${remarksOn(finding)}${because}`)}`
}

function folded(title: string, findings: WordedFinding[]): Block {
  const items = list(limited(findings, MAX_MENTIONED, shortly))
  return findings.length > 0 && blocks(`<details><summary>${title} (${findings.length})</summary>`, items, '</details>')
}

function isLikely({ relevance }: WordedFinding): boolean {
  return relevance === 'likely'
}

export function renderCluster(analysis: ClusterAnalysis, facts: Facts): string {
  const { headline, checked, findings, job } = analysis
  const likely = findings.filter(isLikely)
  const body = [
    `${likely.length > 0 ? '## 🔎' : '###'} kind-setup: ${inline(headline.replace(/\.$/, ''))}`,
    ...whatFailed(analysis),
    ...likely.slice(0, MAX_FINDINGS).map(findingBlock),
    folded('More that may explain it', likely.slice(MAX_FINDINGS)),
    folded(
      'Also noticed',
      findings.filter((finding) => !isLikely(finding)),
    ),
    inline(checked.join(' ')),
    job?.stepsForbidden && STEPS_FORBIDDEN,
  ]
  return page(body, factItems(facts))
}

/** Of the first likely finding. The runner cuts a message at 4096 characters, so each part is clipped and the fix fits. */
export function findingAnnotation(findings: WordedFinding[]): string | undefined {
  const first = findings.find(isLikely)
  if (!first) return undefined
  const lines = [
    clip(`${first.title}: ${first.object}${remarksOn(first)}`, 400),
    clip(first.detail, 2400),
    first.fix && `Fix: ${clip(first.fix, 1000)}`,
    findings.length > 1 && `The job's summary has ${counted(findings.length - 1, 'more finding')}.`,
  ]
  return lines.filter(Boolean).join('\n')
}
