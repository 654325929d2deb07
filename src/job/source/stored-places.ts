// The findings' places, as `job.json` keeps them for `diagnose`, which has no checkout.
import type { ClusterAnalysis, WordedFinding } from '../../model/finding.ts'
import type { FindingPlaces } from '../../model/job.ts'
import { framesOf } from '../stack-trace.ts'

/** What was searched for. Unlike the finding's words, it stays the same in a later release. */
export function searchKeyOf({ field, stackTrace = [] }: WordedFinding): string {
  const parts = field
    ? [field.object.kind, field.object.namespace, field.object.name, field.container, field.path.join('.'), field.value]
    : framesOf(stackTrace).map(({ file, line }) => `${file}:${line}`)
  return parts.join(' ')
}

export function withPlaces(analysis: ClusterAnalysis, findingPlaces: FindingPlaces[] = []): ClusterAnalysis {
  if (findingPlaces.length === 0) return analysis
  const findings = analysis.findings.map((finding) => {
    const wanted = searchKeyOf(finding)
    const places = findingPlaces.find(({ searched }) => searched === wanted)?.places
    return places?.length === 1 ? { ...finding, source: places[0] } : { ...finding, possibleSources: places }
  })
  return { ...analysis, findings, job: analysis.job && { ...analysis.job, findingPlaces } }
}
