// The summary of a failed job: what failed, what probably caused it, and the rest folded away.
import { clip } from '../../base/text.ts'
import { remarksOn } from '../../findings/describe.ts'
import type { Facts } from '../../model/diagnosis.ts'
import type { ClusterAnalysis, WordedFinding } from '../../model/finding.ts'
import type { SourceLine } from '../../model/job.ts'
import { changesBlock } from './changes.ts'
import { factItems } from './facts.ts'
import { type Block, blocks, code, codeBlock, inline, limited, link, list, paragraph, quote } from './markdown.ts'
import { sourceAt } from './links.ts'
import { page } from './page.ts'

type FailedTest = ClusterAnalysis['failedTests'][number]

const MAX_TESTS = 5
const MAX_MESSAGE_LINES = 12
const MAX_FINDINGS = 20
const MAX_MENTIONED = 50
const MAX_AFFECTED = 8

const STEPS_FORBIDDEN =
  'With the permission `actions: read`, this summary would name the failed step, and rank the findings by its time.'

function sourceLink(source: SourceLine, filesUrl: string | undefined): string {
  const { label, url } = sourceAt(source, filesUrl)
  return url ? link(code(label), url) : code(label)
}

function placesOf({ source, possibleSources }: WordedFinding, filesUrl: string | undefined): string | undefined {
  if (source) return `In the repository: ${sourceLink(source, filesUrl)}`
  const links = possibleSources?.map((place) => sourceLink(place, filesUrl))
  return links && `In the repository, one of: ${links.join(', ')}`
}

function testTitle({ name, file, line, source }: FailedTest, filesUrl: string | undefined): string {
  const place = source ? sourceLink(source, filesUrl) : file && code(line ? `${file}:${line}` : file)
  return place ? `${code(name)} in ${place}` : code(name)
}

function testBlock(test: FailedTest, filesUrl: string | undefined): string {
  const { message } = test
  return blocks(
    `**Failed test:** ${testTitle(test, filesUrl)}`,
    message && codeBlock(message.split('\n').slice(0, MAX_MESSAGE_LINES)),
  )
}

function whatFailed({ failedStep, failedTests, filesUrl }: ClusterAnalysis): Block[] {
  const rest = failedTests.slice(MAX_TESTS)
  return [
    failedStep && `**Failed step:** ${code(failedStep.name)}`,
    ...failedTests.slice(0, MAX_TESTS).map((test) => testBlock(test, filesUrl)),
    rest.length > 0 && blocks('Also failed:', list(limited(rest, MAX_MENTIONED, (test) => testTitle(test, filesUrl)))),
  ]
}

function findingBlock(finding: WordedFinding, filesUrl: string | undefined): string {
  const { title, object, message, quotes, fix, lastLines, affected = [], evidence = [] } = finding
  return blocks(
    `### ${inline(title)}: ${code(object)} ${inline(remarksOn(finding))}`.trimEnd(),
    inline(message),
    ...quotes.map((text) => quote(code(text))),
    lastLines.length > 0 && codeBlock(lastLines),
    placesOf(finding, filesUrl),
    evidence[0] && `In the artifact: ${code(`${evidence[0].file}:${evidence[0].line}`)}`,
    fix && `**Fix:** ${paragraph(fix)}`,
    affected.length > 0 && blocks('Also affected:', list(limited(affected, MAX_AFFECTED, inline))),
  )
}

function shortly(finding: WordedFinding, filesUrl: string | undefined): string {
  const { object, message, backgroundBecause } = finding
  const because = backgroundBecause ? ` Probably not the cause: ${backgroundBecause}.` : ''
  return `${code(object)}: ${inline(`${clip(message, 800)}${remarksOn(finding)}${because}`)} ${placesOf(finding, filesUrl) ?? ''}`.trimEnd()
}

function folded(title: string, findings: WordedFinding[], filesUrl: string | undefined): Block {
  const items = list(limited(findings, MAX_MENTIONED, (finding) => shortly(finding, filesUrl)))
  return findings.length > 0 && blocks(`<details><summary>${title} (${findings.length})</summary>`, items, '</details>')
}

function isLikely({ relevance }: WordedFinding): boolean {
  return relevance === 'likely'
}

export function renderCluster(analysis: ClusterAnalysis, facts: Facts): string {
  const { headline, checked, findings, job, filesUrl } = analysis
  const likely = findings.filter(isLikely)
  const body = [
    `${likely.length > 0 ? '## 🔎' : '###'} kind-setup: ${inline(headline.replace(/\.$/, ''))}`,
    ...whatFailed(analysis),
    ...likely.slice(0, MAX_FINDINGS).map((finding) => findingBlock(finding, filesUrl)),
    changesBlock(analysis),
    folded('More that may explain it', likely.slice(MAX_FINDINGS), filesUrl),
    folded(
      'Also noticed',
      findings.filter((finding) => !isLikely(finding)),
      filesUrl,
    ),
    inline(checked.join(' ')),
    job?.stepsForbidden && STEPS_FORBIDDEN,
  ]
  return page(body, factItems(facts))
}
