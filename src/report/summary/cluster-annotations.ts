// The annotations of a failed job. The runner cuts a message at 4096 characters, so each part is clipped.
import { clip } from '../../base/text.ts'
import { remarksOn } from '../../findings/describe.ts'
import { counted } from '../../findings/words.ts'
import type { ClusterAnalysis, WordedFinding } from '../../model/finding.ts'
import type { SourceLine } from '../../model/job.ts'

/** GitHub shows a step's first ten warnings, and the step may have had others. */
const MAX_ANNOTATIONS = 7
/** Many tests fail of one cause, and must not crowd out the other causes' lines. */
const TESTS_BEFORE_FINDINGS = 3

export interface Annotation {
  text: string
  place?: SourceLine
}

function ofFinding(finding: WordedFinding, others = 0): Annotation {
  const lines = [
    clip(`${finding.title}: ${finding.object}${remarksOn(finding)}`, 400),
    clip(finding.detail, 2400),
    finding.fix && `Fix: ${clip(finding.fix, 1000)}`,
    others > 0 && `The job's summary has ${counted(others, 'more finding')}.`,
  ]
  return { text: lines.filter(Boolean).join('\n'), place: finding.source }
}

function ofTest({ name, message, source }: ClusterAnalysis['failedTests'][number], cause?: WordedFinding): Annotation {
  const lines = [
    clip(`Failed test: ${name}`, 400),
    message && clip(message, 2400),
    cause && clip(`Likely cause, in ${cause.object}: ${cause.message}`, 1000),
  ]
  return { text: lines.filter(Boolean).join('\n'), place: source }
}

/** The most useful come first, and a line gets only one. Only the first likely finding needs no line. */
export function clusterAnnotations({ findings, failedTests }: ClusterAnalysis): Annotation[] {
  const [cause, ...otherCauses] = findings.filter(({ relevance }) => relevance === 'likely')
  const tests = failedTests.filter(({ source }) => source).map((test) => ofTest(test, cause))
  const all = [
    ...(cause ? [ofFinding(cause, findings.length - 1)] : []),
    ...tests.slice(0, TESTS_BEFORE_FINDINGS),
    ...otherCauses.filter(({ source }) => source).map((finding) => ofFinding(finding)),
    ...tests.slice(TESTS_BEFORE_FINDINGS),
  ]
  const isFirstOnItsLine = ({ place }: Annotation, index: number): boolean =>
    all.findIndex((other) => other.place?.file === place?.file && other.place?.line === place?.line) === index
  return all.filter(isFirstOnItsLine).slice(0, MAX_ANNOTATIONS)
}
