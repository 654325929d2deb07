// What `ginkgo --json-report` writes.
import type { TestResult } from '../../model/job.ts'
import { messageFrom } from './failure.ts'
import type { Results } from './results.ts'
import { between, timeOf } from './times.ts'

interface Spec {
  ContainerHierarchyTexts?: string[] | null
  ContainerHierarchyLabels?: (string[] | null)[] | null
  LeafNodeType: string
  LeafNodeText?: string
  LeafNodeLabels?: string[] | null
  State: string
  StartTime?: string
  EndTime?: string
  NumAttempts?: number
  MaxMustPassRepeatedly?: number
  Failure?: { Message?: string; ForwardedPanic?: string; Location?: { FileName?: string; LineNumber?: number } }
}

export interface GinkgoSuite {
  SuiteDescription: string
  SpecReports?: Spec[] | null
}

/** As in Ginkgo's JUnit report, so that a spec that is in both counts once. */
function nameOf(spec: Spec): string {
  const labels = [
    ...new Set([...(spec.ContainerHierarchyLabels ?? []), spec.LeafNodeLabels].flatMap((one) => one ?? [])),
  ]
  return [
    spec.LeafNodeType !== 'It' && `[${spec.LeafNodeType}]`,
    ...(spec.ContainerHierarchyTexts ?? []),
    spec.LeafNodeText,
    labels.length > 0 && `[${labels.join(', ')}]`,
  ]
    .filter(Boolean)
    .join(' ')
}

function outcomeOf({ State, NumAttempts = 1, MaxMustPassRepeatedly = 0 }: Spec): TestResult['outcome'] {
  if (State === 'skipped' || State === 'pending') return 'skipped'
  if (State !== 'passed') return 'failed'
  return NumAttempts > 1 && MaxMustPassRepeatedly <= 1 ? 'flaky' : 'passed'
}

export function readGinkgo(suites: GinkgoSuite[], results: Results): void {
  for (const { SuiteDescription: suite, SpecReports: specs } of suites) {
    for (const spec of specs ?? []) {
      const outcome = outcomeOf(spec)
      if (spec.LeafNodeType !== 'It' && outcome !== 'failed') continue
      const { Message = '', ForwardedPanic, Location } = (outcome === 'failed' && spec.Failure) || {}
      const [start, end] = outcome === 'skipped' ? [] : [timeOf(spec.StartTime), timeOf(spec.EndTime)]
      results.addAsNewTest({
        name: nameOf(spec),
        suite,
        outcome,
        message: messageFrom(ForwardedPanic || Message),
        start,
        end,
        durationMs: between(start, end),
        file: Location?.FileName || undefined,
        line: Location?.LineNumber || undefined,
      })
    }
  }
}
