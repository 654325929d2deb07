// A container looks well, but logs an error that is new during the failure, or that keeps it from its work.
import { podSource } from '../../logs/log-file.ts'
import { parseMessage } from '../../logs/message.ts'
import {
  type ContainerState,
  isPod,
  type LogDigest,
  type LoggedError,
  type PodState,
} from '../../model/cluster-state.ts'
import { fixForLogged } from '../advice.ts'
import { callIn } from '../calls.ts'
import type { Cluster } from '../cluster.ts'
import {
  isRecurring,
  mostTelling,
  patternHash,
  secondsBetweenRepeats,
  secondsOf,
  spanOfLines,
} from '../error-patterns.ts'
import type { Finding, Rule, RuleContext } from '../finding.ts'
import { patternOf } from '../keys.ts'
import { isContinuation } from '../logs/severity.ts'
import {
  BAD_LOGIN,
  BAD_SCHEMA,
  blocksWork,
  CONTROLLER_ERROR,
  LASTING_ERROR,
  OPTIONAL_WORK,
  REFUSED_REQUEST,
} from '../logs/error-kinds.ts'
import {
  containerFinding,
  type ContainerView,
  isRunning,
  linesAround,
  quoteOf,
  readySince,
  unexplainedContainers,
} from '../pods.ts'
import { isTestPod, overlaps } from '../test-runs.ts'
import { containerLabel, during, endingIn } from '../words.ts'

interface Facts {
  container: ContainerState
  error: LoggedError
  /** Of other patterns, which count too. */
  others: LoggedError[]
}

const MAX_OTHERS = 2
/** A controller tries again, so its failures mean something only if they are this many, or last this long. */
const CONTROLLER_COUNT = 5
const CONTROLLER_SECONDS = 8
/** After a pod is ready, kube-proxy and a client's open attempts take this long to follow. */
const SETTLING_MS = 12_000
/** Many programs complain of their surroundings as they start. */
const FIRST_MOMENT_MS = 2000
/** Pods that are deleted within this long of each other go in one clean-up. */
const CLEAN_UP_MS = 10_000
/** Where no test's time is known, an error is new if the program ran this long without it. */
const QUIET_MS = 30_000
/** Where not even the failed step is known, the failure is taken to be this near the end. */
const LAST_MS = 60_000

/** When the pod's neighbours began to be deleted with it. What it logs from then on is about their going. */
function cleanUpStart(pod: PodState, cluster: Cluster): number {
  if (!pod.deletion) return Infinity
  const own = cluster.timeOf(pod)
  const times = cluster.state.pods
    .filter(
      ({ namespace, deletion, restartPolicy }) => namespace === pod.namespace && deletion && restartPolicy === 'Always',
    )
    .map((other) => cluster.timeOf(other))
  return Math.min(own, ...times.filter((time) => own - time < CLEAN_UP_MS))
}

/** The program was waiting for itself or for another to start, and has got past that. */
function isOfStartUp(error: LoggedError, view: ContainerView, isInFailedTest: boolean): boolean {
  const { cluster, pod, current } = view
  const { start, end } = spanOfLines(error)
  // Kubernetes cuts the time at which a pod became ready to whole seconds.
  const slack = isInFailedTest || error.failsRequest ? 0 : 1000
  const { service, failure } = callIn(error.text, pod, cluster) ?? {}
  const servers = service && failure !== 'dropped' ? cluster.links.behind(service).filter(isPod) : []
  if (servers.map(readySince).some((time) => start < time + slack && end < time + SETTLING_MS)) return true
  return end < readySince(pod) + slack && !isLastWord(error, current?.log)
}

function isLastWord({ text }: LoggedError, log: LogDigest | undefined): boolean {
  const last = log?.lastLines.findLast((line) => !isContinuation(line)) ?? ''
  return patternOf(parseMessage(last).message.trim()) === patternOf(text)
}

/** How long the program had been able to work, and had not logged this. */
function quietMs(error: LoggedError, { pod, current }: ContainerView): number {
  const { start } = spanOfLines(error)
  const blocked =
    current?.log?.errors?.filter(({ text }) => blocksWork(text)).map((other) => spanOfLines(other).end) ?? []
  const times = [readySince(pod), Date.parse(current?.log?.firstAt ?? ''), ...blocked].filter((time) => time < start)
  return start - Math.max(Date.parse(current?.startedAt ?? ''), ...times)
}

function isNewDuringFailure(error: LoggedError, view: ContainerView, { cluster, tests }: RuleContext): boolean {
  const { start } = spanOfLines(error)
  const first = { start, end: start }
  const quiet = quietMs(error, view)
  const isConstant = secondsOf(error) > 2 && quiet / 1000 < Math.max(10, 3 * secondsBetweenRepeats(error))
  if (isConstant) return false
  if (tests.metFailedTest(first)) return true
  const last = { start: cluster.timeOf(view.pod) - LAST_MS, end: Infinity }
  if (tests.failure.length === 0) return quiet > QUIET_MS && overlaps(last, spanOfLines(error))
  return quiet > QUIET_MS && tests.failure.some((span) => overlaps(span, first))
}

/** All that a container logs is new if the failed test itself started it, so it gets longer to start. */
function isOfFirstMoment(error: LoggedError, { current }: ContainerView, { tests }: RuleContext): boolean {
  const start = Date.parse(current?.startedAt ?? '')
  const getsLonger = !error.stackTrace && tests.metFailedTest({ start, end: start })
  return spanOfLines(error).end < start + (getsLonger ? SETTLING_MS : FIRST_MOMENT_MS)
}

function isFailingController(error: LoggedError, { cluster, pod }: ContainerView): boolean {
  return CONTROLLER_ERROR.test(error.text) && error.count >= CONTROLLER_COUNT && isRecurring(error, pod, cluster)
}

function counts(error: LoggedError, view: ContainerView, context: RuleContext): boolean {
  const { cluster, pod, current } = view
  const { tests, green } = context
  const span = spanOfLines(error)
  const isController = current?.log?.errors?.some(({ text }) => CONTROLLER_ERROR.test(text))
  const isBrief = error.count < CONTROLLER_COUNT && secondsOf(error) < CONTROLLER_SECONDS
  const mayPassOnRetry = isController && isBrief && !LASTING_ERROR.test(error.text)
  if (cluster.isBeforeTheJob(error.lastAt) || mayPassOnRetry) return false

  const isInFailedTest = tests.failed.some((test) => overlaps(test, span))
  const isAtFailure = tests.failure.length === 0 || tests.failure.some((failure) => overlaps(failure, span))
  if (isOfStartUp(error, view, isInFailedTest)) return false
  if (error.failsRequest && isAtFailure) return true
  const blocks = error.failsRequest || blocksWork(error.text)
  if (blocks && (isInFailedTest || isRecurring(error, pod, cluster))) return true
  if (blocks && isAtFailure && isLastWord(error, current?.log)) return true
  if (isOfFirstMoment(error, view, context) || REFUSED_REQUEST.test(error.text) || OPTIONAL_WORK.test(error.text))
    return false
  // What the last green run did not log is no constant noise.
  if (green && !green.isPartial && !green.errorPatterns.includes(patternHash(pod, error.text))) return isAtFailure
  return isNewDuringFailure(error, view, context)
}

function errorsThatCount(view: ContainerView, context: RuleContext): LoggedError[] {
  const { cluster, pod, current } = view
  // kind's own pods log errors in every cluster, such as those of a runner with no IPv6.
  const isKinds = podSource(pod.name, pod.namespace) !== undefined
  const errors = current?.log?.errors ?? []
  const cleanUp = errors.length > 0 ? cleanUpStart(pod, cluster) : Infinity
  return errors
    .filter((error) => !(spanOfLines(error).start >= cleanUp))
    .filter((error) => isFailingController(error, view) || (!isKinds && counts(error, view, context)))
}

function loggedError(view: ContainerView, context: RuleContext): Finding<Facts> | undefined {
  const { cluster, pod, container, current } = view
  if (!isRunning(current) || isTestPod(pod) || pod.owner?.kind === 'Node') return undefined
  const errors = errorsThatCount(view, context)

  const isKnown = (error: LoggedError): number =>
    Number(context.green?.errorPatterns.includes(patternHash(pod, error.text)) ?? 0)
  const isElsewhen = (error: LoggedError): number =>
    Number(!context.tests.failure.some((span) => overlaps(span, spanOfLines(error))))
  const [error, ...others] = mostTelling(errors).sort(
    (a, b) => isKnown(a) - isKnown(b) || isElsewhen(a) - isElsewhen(b),
  )
  if (!error) return undefined
  const errorPattern = patternHash(pod, error.text)
  const jobs = BAD_SCHEMA.test(error.text)
    ? cluster.ofKind('Job', 'batch').filter((job) => job.namespace === pod.namespace)
    : []
  // A script that waits for its database often hides the answer, which the database logs.
  const turnsClientsAway = BAD_LOGIN.test(error.text) && isRecurring(error, pod, cluster)
  const clients = turnsClientsAway
    ? context.earlier.all.filter(({ waitsSilently, ref }) => waitsSilently && ref.namespace === pod.namespace)
    : []
  return containerFinding(
    view,
    {
      problem: isFailingController(error, view) ? 'controller-error' : 'logged-error',
      variant: errorPattern,
      errorPattern,
      since: error.at,
      until: isRecurring(error, pod, cluster) ? undefined : error.lastAt,
      facts: { container, error, others: others.slice(0, MAX_OTHERS) },
      quotes: [quoteOf(error, current?.log)],
      lastLines: linesAround(error),
      stackTrace: error.stackTrace,
      // A migration that failed explains a missing table.
      needs: jobs,
      explains: clients,
    },
    error.text,
  )
}

export const loggedErrors: Rule<Facts> = {
  find: (context) =>
    unexplainedContainers(context.cluster, context.earlier).flatMap((view) => loggedError(view, context) ?? []),

  word({ facts: { container, error, others } }) {
    const { message, quotes = [] } = endingIn(`${containerLabel(container)} logged this error ${during(error)}`, error)
    return { message, quotes: [...quotes, ...others.map(({ text }) => text)], fix: fixForLogged(error.text) }
  },
}
