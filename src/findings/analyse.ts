import type { Facts } from '../model/diagnosis.ts'
import type { AnalysisInput, ClusterAnalysis } from '../model/finding.ts'
import { withAdvisedFacts } from './advice.ts'
import { Cluster } from './cluster.ts'
import { changesIn } from './compare/changes.ts'
import { errorPatternsOf } from './error-patterns.ts'
import { EarlierFindings, type Finding, type Rule, type RuleContext, type Wording } from './finding.ts'
import { groupByCause } from './group.ts'
import { checkedIn, headlineOf } from './headline.ts'
import { isIgnored, parseIgnoreRule } from './ignore.ts'
import { hashOf } from './keys.ts'
import { byWorkload } from './pods.ts'
import { rank } from './rank.ts'
import { RULES } from './rules/index.ts'
import { TestRuns } from './test-runs.ts'
import { worded } from './wording.ts'

/** Returns each finding with the rule that found it. */
function runRules(context: Omit<RuleContext, 'earlier'>): Map<Finding, Rule> {
  const { cluster } = context
  const found = new Map<Finding, Rule>()
  for (const rule of RULES) {
    const findings = rule.find({ ...context, earlier: new EarlierFindings([...found.keys()]) })
    for (const finding of byWorkload(findings, cluster))
      found.set(withAdvisedFacts(finding, cluster.state.runner), rule)
  }
  return found
}

/** The one analysis of a cluster, for the post step, `collect` and `diagnose`: find, group, rank, and word. */
export function analyse(input: AnalysisInput, facts: Facts = {}): ClusterAnalysis {
  const { state, job, green, ignore = [] } = input
  const cluster = new Cluster(state)
  const tests = new TestRuns(cluster, job)
  const found = runRules({ cluster, tests, green })
  const all = [...found.keys()]

  const ignoreRules = ignore.map(parseIgnoreRule)
  const kept = all.filter((finding) => !isIgnored(finding, ignoreRules))
  const groups = rank(groupByCause(kept, cluster, tests), cluster, tests, green)
  const wordingOf = (finding: Finding): Wording => found.get(finding)?.word(finding) ?? { message: '' }
  const findings = groups.map((group) => worded(group, wordingOf, state.runner))

  const step = job?.steps.find(({ outcome }) => outcome === 'failed')
  const failedStep = step && { name: step.name, start: step.start, end: step.end }
  const failedTests = job?.tests.filter(({ outcome }) => outcome === 'failed') ?? []
  const reportable = (list: Finding[]): Finding[] => list.filter(({ onlyAsSymptom }) => !onlyAsSymptom)
  return {
    ...input,
    headline: headlineOf({ state, findings, failedStep, failedTests }),
    checked: checkedIn(state, reportable(all).length - reportable(kept).length),
    failedStep,
    failedTests,
    findings,
    changes: changesIn(input, facts),
    baseline: {
      findingKeys: [...new Set(reportable(all).map(({ key }) => hashOf(key)))],
      errorPatterns: errorPatternsOf(state),
    },
  }
}
