// Puts each symptom beneath its cause.
import type { ObjectState } from '../model/cluster-state.ts'
import type { Cluster } from './cluster.ts'
import { EarlierFindings, type Finding, podOf, spanOf, textsOf } from './finding.ts'
import { Index } from './index-by.ts'
import { tellsOfOthersFailure } from './logs/requests.ts'
import { INFRASTRUCTURE_RANK, rankOf } from './problems.ts'
import { webhooksOf } from './rules/webhooks.ts'
import { overlaps, type Span, type TestRuns } from './test-runs.ts'

export interface Group {
  cause: Finding
  symptoms: Finding[]
}

/** What a cause set off can come this much later. */
const AFTERMATH_MS = 60_000
/** A shorter reason, such as "EOF", is no sign that two programs speak of the same error. */
const MIN_REASON_LENGTH = 20
/** A server and its client log one error within this long of each other. */
const ECHO_MS = 2000
const MAX_COMPARED = 200

/** A dormant fault breaks nothing until something uses it, and many clusters whose tests pass have it. */
export function isDormant({ minor, problem }: Finding): boolean {
  return minor === true || problem === 'no-load-balancer'
}

function fitsInTime(cause: Finding, symptom: Finding): boolean {
  const [causeSpan, symptomSpan] = [spanOf(cause), spanOf(symptom)]
  // A node is called not ready only well after it has failed.
  const lag = rankOf(cause) <= INFRASTRUCTURE_RANK ? AFTERMATH_MS : ECHO_MS
  if (causeSpan.start - lag > symptomSpan.end) return false
  if (cause.until === undefined) return true
  return (symptom.until !== undefined || symptom.final === true) && symptomSpan.start <= causeSpan.end + AFTERMATH_MS
}

function aroundLines(logged: Finding): Span {
  const { start, end } = spanOf(logged)
  return { start: start - ECHO_MS, end: end + ECHO_MS }
}

/** Programs wrap an error as `context: reason`. */
function reasonOf({ quotes: [quote] }: Finding): string {
  return quote?.text.split(/: +/).findLast((part) => part.length >= MIN_REASON_LENGTH) ?? '\0'
}

/** Of two programs' lines with one reason, a stack trace says most, and then the longer line. */
function detailOf({ stackTrace, quotes: [quote] }: Finding): number {
  return stackTrace ? Infinity : (quote?.text.length ?? 0)
}

/** It says that a request failed, and another program may say why. */
function givesNoReason({ problem, quotes: [quote] }: Finding): boolean {
  return problem === 'failed-request' || (problem === 'logged-error' && tellsOfOthersFailure(quote?.text ?? ''))
}

class Causes {
  private readonly parents = new Map<Finding, Finding>()
  private readonly findings: EarlierFindings
  private readonly byNamespace: Index<Finding>
  private readonly explainers: Index<Finding, Finding>
  private readonly webhooks: Map<string, ObjectState>
  private readonly served: Set<ObjectState>

  constructor(
    findings: Finding[],
    cluster: Cluster,
    private readonly tests: TestRuns,
  ) {
    this.findings = new EarlierFindings(findings)
    this.byNamespace = new Index(findings, ({ ref, onlyAsSymptom }) => (onlyAsSymptom ? undefined : ref.namespace))
    this.explainers = new Index(findings, ({ explains }) => explains)
    this.webhooks = new Map(webhooksOf(cluster).map(({ name, configuration }) => [name, configuration]))
    this.served = new Set(cluster.ofKind('Service', '').flatMap((service) => cluster.links.behind(service)))

    // Findings that stand on their own come last, so that they can follow a symptom to its cause.
    const settle = (pending: Finding[]): Finding[] =>
      pending.filter((finding) => !this.adopt(finding, this.candidates(finding)))
    let symptoms = findings.filter(({ onlyAsSymptom }) => onlyAsSymptom)
    for (let count = Infinity; symptoms.length < count; symptoms = settle(symptoms)) count = symptoms.length
    const roots = settle(findings.filter(({ onlyAsSymptom }) => !onlyAsSymptom))

    const alike = new Index(roots, ({ problem, sameAs, until }) => sameAs && `${problem} ${!until} ${sameAs}`)
    for (const [first, ...rest] of alike.groups()) for (const finding of rest) this.adopt(finding, [first])
  }

  rootOf(finding: Finding): Finding {
    let root = finding
    for (let parent = this.parents.get(root); parent; parent = this.parents.get(root)) root = parent
    return root
  }

  private adopt(finding: Finding, candidates: Finding[]): boolean {
    const parent = candidates.find((candidate) => this.rootOf(candidate) !== finding)
    if (parent) this.parents.set(finding, parent)
    return parent !== undefined
  }

  /** The likeliest cause first. */
  private candidates(finding: Finding): Finding[] {
    const test = this.tests.failedPods.find(({ pod }) => pod && pod === podOf(finding))
    return [
      ...this.explainers.get(finding),
      ...this.needed(finding),
      ...(finding.errorPattern ? this.sayingTheSame(finding) : []),
      ...(test && finding.final ? this.metBy(test, test.namespace) : []),
      ...(givesNoReason(finding) ? this.behindRequest(finding) : []),
    ]
  }

  private needed(finding: Finding): Finding[] {
    const webhook = this.webhooks.get(/calling webhook \W{1,3}([\w.-]+)/.exec(textsOf(finding).join())?.[1] ?? '')
    // What a server logs does not explain why it cannot be reached.
    const isReached = !finding.call || finding.call.failure === 'dropped'
    return [...(webhook ? [webhook] : []), ...(finding.needs ?? [])]
      .flatMap((object) => this.findings.about(object))
      .filter((cause) => !isDormant(cause) && (isReached || cause.problem !== 'logged-error'))
      .filter((cause) => (!cause.onlyAsSymptom || this.parents.has(cause)) && fitsInTime(cause, finding))
      .sort((a, b) => rankOf(a) - rankOf(b))
  }

  /** A database logs the error that it gives its client, and an operator the one in its Warning. The other says more. */
  private sayingTheSame(logged: Finding): Finding[] {
    const around = aroundLines(logged)
    const saysMore = (other: Finding): boolean => !other.errorPattern || detailOf(other) > detailOf(logged)
    const holds = (one: Finding, other: Finding): boolean => textsOf(one).join().includes(reasonOf(other))
    return this.findings.all
      .filter((other) => !other.onlyAsSymptom && (!other.ref.workload || other.ref.namespace === logged.ref.namespace))
      .slice(0, MAX_COMPARED)
      .filter((other) => saysMore(other) && !logged.call?.service && (holds(logged, other) || holds(other, logged)))
      .filter((other) => overlaps(spanOf(other), around) || other.final)
  }

  /** A client's error still says more than a line of an access log. */
  private behindRequest(finding: Finding): Finding[] {
    const met = this.metBy(aroundLines(finding), finding.ref.namespace)
    return finding.problem === 'failed-request' ? met : met.filter((other) => !givesNoReason(other))
  }

  /** What was wrong, during a test pod or a request, with the pods that it can have called. What began with it comes first. */
  private metBy(span: Span, namespace = ''): Finding[] {
    const isNew = (finding: Finding): number => Number(spanOf(finding).start >= span.start)
    return this.byNamespace
      .get(namespace)
      .filter((other) => other.errorPattern !== undefined || other.covers.some((object) => this.served.has(object)))
      .filter((other) => !isDormant(other) && overlaps(spanOf(other), span))
      .sort((a, b) => isNew(b) - isNew(a) || rankOf(a) - rankOf(b) || Number(!a.stackTrace) - Number(!b.stackTrace))
  }
}

export function groupByCause(findings: Finding[], cluster: Cluster, tests: TestRuns): Group[] {
  const causes = new Causes(findings, cluster, tests)
  return new Index(findings, (finding) => causes.rootOf(finding))
    .groups()
    .map((members) => {
      const cause = causes.rootOf(members[0])
      return { cause, symptoms: members.filter((member) => member !== cause).sort((a, b) => rankOf(a) - rankOf(b)) }
    })
    .filter(({ cause }) => !cause.onlyAsSymptom)
}
