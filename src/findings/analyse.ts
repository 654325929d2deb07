import type { AnalysisInput, ClusterAnalysis } from '../model/finding.ts'
import { titleOf } from './describe.ts'
import { judgeStored } from './judge.ts'

/** The one analysis of a cluster, for the post step, `collect` and `diagnose`. */
export function analyse(input: AnalysisInput): ClusterAnalysis {
  const { findings: found, ...judgement } = judgeStored(input.state)
  const findings = found.map((finding) => {
    const [message = '', ...quotes] = finding.detail.split('\n')
    const objects = [finding.object, ...(finding.affected ?? [])].map((line) => line.replace(/(?: \(|: ).*/s, ''))
    const ref = { group: '', kind: '', namespace: '', name: finding.object }
    const key = `${finding.problem} ${finding.object}`
    return { ...finding, title: titleOf(finding), relevance: 'likely' as const, ref, key, message, quotes, objects }
  })
  return {
    ...input,
    ...judgement,
    failedStep: input.job?.steps.find(({ outcome }) => outcome === 'failed'),
    failedTests: input.job?.tests.filter(({ outcome }) => outcome === 'failed') ?? [],
    findings,
    baseline: { findingKeys: findings.map(({ key }) => key), errorPatterns: [] },
  }
}
