// A container's access log has a status from 500 up when the job failed, and it logs no reason.
import type { ContainerState, Repeated } from '../../model/cluster-state.ts'
import { patternHash, spanOfLines } from '../error-patterns.ts'
import type { Finding, Rule, RuleContext } from '../finding.ts'
import { containerFinding, type ContainerView, isRunning, quoteOf, unexplainedContainers } from '../pods.ts'
import { isTestPod, overlaps, type Span } from '../test-runs.ts'
import { containerLabel, during, endingIn } from '../words.ts'

interface Facts {
  container: ContainerState
  request: Repeated
}

/** A step often polls until a server has started, so only its end tells of its failure. */
const END_MS = 15_000

function failureSpans({ cluster, tests }: RuleContext): Span[] {
  const endOf = (end: number): Span => ({ start: end - END_MS, end })
  if (tests.failed.length > 0) return tests.failed.map((test) => (test.isNarrow ? test : endOf(test.end)))
  return [endOf(tests.failure[0]?.end ?? cluster.end)]
}

function failedRequest(view: ContainerView, failures: Span[]): Finding<Facts> | undefined {
  const { pod, container, current } = view
  if (!isRunning(current) || isTestPod(pod) || pod.owner?.kind === 'Node') return undefined
  const request = current?.log?.failedRequests?.findLast((one) =>
    failures.some((failure) => overlaps(failure, spanOfLines(one))),
  )
  if (!request) return undefined
  const errorPattern = patternHash(pod, request.text)
  return containerFinding(view, {
    problem: 'failed-request',
    variant: errorPattern,
    errorPattern,
    since: request.at,
    until: request.lastAt,
    facts: { container, request },
    quotes: [quoteOf(request, current?.log)],
  })
}

export const failedRequests: Rule<Facts> = {
  find(context) {
    const failures = failureSpans(context)
    return unexplainedContainers(context.cluster, context.earlier).flatMap(
      (view) => failedRequest(view, failures) ?? [],
    )
  },

  word: ({ facts: { container, request } }) =>
    endingIn(`${containerLabel(container)} answered a request with a server error ${during(request)}`, request),
}
