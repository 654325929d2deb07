// The analysis as plain text, for a log, a terminal and the artifact.
import { clip } from '../base/text.ts'
import type { ClusterAnalysis, WordedFinding } from '../model/finding.ts'
import { describeChange } from './compare/changes.ts'
import { clock } from './words.ts'

const MAX_TESTS = 10
const MAX_MESSAGE_LENGTH = 1500

/** A few words for a finding that was no longer there at the end. */
function pastnessOf({ gone, until, problem }: WordedFinding): string | undefined {
  if (gone) return `gone, last seen at ${clock(until)}`
  // A program that has stopped logging an error may only have had no more requests.
  if (problem === 'logged-error' || problem === 'failed-request') return undefined
  return until && `ended at ${clock(until)}`
}

/** Such as " (new; ended at 10:00:00 UTC)", or nothing. */
export function remarksOn(finding: WordedFinding): string {
  const remarks = [finding.isNew && 'new since the last green run', pastnessOf(finding)].filter(Boolean)
  return remarks.length > 0 ? ` (${remarks.join('; ')})` : ''
}

export function indented(lines: string[]): string[] {
  return lines.flatMap((line) => line.trimEnd().split('\n')).map((line) => `  ${line}`)
}

function describeFinding(finding: WordedFinding): string {
  const { object, problem, detail, fix, lastLines, source, backgroundBecause, affected = [], evidence = [] } = finding
  const body = [
    detail,
    ...lastLines.map((line) => `| ${line}`),
    ...evidence.map(({ file, line }) => `Log: ${file}:${line}`),
    ...affected.map((line) => `Also: ${line}`),
    ...(source ? [`Source: ${source.file}:${source.line}`] : []),
    ...(finding.possibleSources ?? []).map(({ file, line }) => `Possible source: ${file}:${line}`),
    ...(fix ? [`Fix: ${fix}`] : []),
    ...(backgroundBecause ? [`Probably not the cause: ${backgroundBecause}.`] : []),
  ]
  return [`${problem}: ${object}${remarksOn(finding)}`, ...indented(body)].join('\n')
}

function describeTest({ name, file, line, message }: ClusterAnalysis['failedTests'][number]): string {
  const place = file ? ` (${file}${line ? `:${line}` : ''})` : ''
  return [`Failed test: ${name}${place}`, ...indented(message ? [clip(message, MAX_MESSAGE_LENGTH)] : [])].join('\n')
}

/** A paragraph each: what failed, the likely causes, and then the rest. */
export function describeAnalysis(
  analysis: Pick<ClusterAnalysis, 'failedStep' | 'failedTests' | 'findings' | 'changes'>,
): string[] {
  const { failedStep, failedTests, findings } = analysis
  const changes = indented(analysis.changes.map((change) => describeChange(change)))
  const background = findings.filter(({ relevance }) => relevance === 'background')
  return [
    ...(failedStep ? [`Failed step: ${failedStep.name}`] : []),
    ...failedTests.slice(0, MAX_TESTS).map(describeTest),
    ...(failedTests.length > MAX_TESTS ? [`${failedTests.length - MAX_TESTS} more tests failed.`] : []),
    ...findings.filter(({ relevance }) => relevance === 'likely').map(describeFinding),
    ...(changes.length > 0 ? [['Changed since the last green run:', ...changes].join('\n')] : []),
    ...(background.length > 0 ? ['Also noticed:', ...background.map(describeFinding)] : []),
  ]
}
