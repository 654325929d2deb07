// A container runs but is not ready, or an init container does not finish.
import type { ContainerState, LoggedError } from '../../model/cluster-state.ts'
import { fixForLogged } from '../advice.ts'
import { PATIENCE_SECONDS, type Wait } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import { isRecurring, mostTelling } from '../error-patterns.ts'
import { type EarlierFindings, type Finding, type Quote, quotesOf, type Rule } from '../finding.ts'
import { blocksWork, OPTIONAL_WORK } from '../logs/error-kinds.ts'
import {
  containerFinding,
  type ContainerView,
  isRunning,
  lastLineOf,
  linesAround,
  quoteOf,
  unexplainedContainers,
} from '../pods.ts'
import { type ProbeFailure, probeFailure, probeField, probeFix, probeLabel } from '../probes.ts'
import { containerLabel, during, endingIn, lasting, quoted, sentences } from '../words.ts'

interface Facts {
  container: ContainerState
  wait: Wait
  probe?: ProbeFailure
  /** The error that keeps it from being ready. */
  error?: LoggedError
  /** Without such an error, the line of its log that says most. */
  line?: Quote
}

const ANSWERS_NEEDED = 2

/** A probe that asks the wrong port or path fails whatever the program logs. */
function blockingError(
  { cluster, pod, current }: ContainerView,
  probe: ProbeFailure | undefined,
): LoggedError | undefined {
  if (probe?.answer === 'not-found' || probe?.otherPorts.length) return undefined
  const errors = current?.log?.errors?.filter(({ text }) => !OPTIONAL_WORK.test(text)) ?? []
  const recurring = errors.filter((error) => isRecurring(error, pod, cluster))
  const last = errors.slice(-1).filter(({ text }) => blocksWork(text))
  return mostTelling(recurring.length > 0 ? recurring : last)[0]
}

function unready(view: ContainerView, earlier: EarlierFindings): Finding<Facts> | undefined {
  const { cluster, pod, container, current } = view
  if (!current || !isRunning(current) || container.ready || pod.phase === 'Failed' || cluster.isNodeDown(pod.node))
    return undefined
  const probe = probeFailure(view, ['readiness', 'startup'], current)
  // A program that answers its probe has started, so waiting longer will not help.
  const isAnswered = probe && probe.event.count >= ANSWERS_NEEDED && ['not-found', 'denied'].includes(probe.answer)
  if (!isAnswered && cluster.secondsSince(current.startedAt, pod) < PATIENCE_SECONDS) return undefined
  // Another container's problem may be all that this one waits for.
  if (earlier.stillAbout(pod).some(({ problem }) => !probe || problem === 'forbidden')) return undefined

  const { log } = current
  const isInit = container.role === 'init'
  const error = blockingError(view, probe)
  const line = error ? undefined : isInit ? lastLineOf(log) : log?.explanation && quoteOf(log.explanation, log)
  const said = error ? quoteOf(error, log) : line
  const since = [current.startedAt, isInit ? '' : (conditionOf(pod, 'Ready')?.since ?? '')].sort()[1] ?? ''
  return containerFinding(
    view,
    {
      problem: isInit ? 'init-waiting' : 'not-ready',
      since,
      facts: { container, wait: cluster.waitSince(since, pod), probe, error, line },
      quotes: [...(said ? [said] : []), ...quotesOf(probe?.event.message)],
      lastLines: error?.stackTrace ? linesAround(error) : log?.lastLines,
      stackTrace: error?.stackTrace,
      field: probe && !error ? probeField(view, probe) : undefined,
      needs: cluster.nodesOf(pod),
      waitsSilently: !error && !isAnswered && !probe?.otherPorts.length,
      signOf: probe?.answer === 'timeout' && !error ? 'cpu' : undefined,
    },
    said?.text,
  )
}

export const unreadyContainers: Rule<Facts> = {
  find: ({ cluster, earlier }) =>
    unexplainedContainers(cluster, earlier).flatMap((view) => unready(view, earlier) ?? []),

  word({ facts: { container, wait, probe, error, line } }) {
    const isInit = container.role === 'init'
    const state = `${containerLabel(container)} ${isInit ? 'has not finished' : 'runs but has not been ready'} ${lasting(wait)}`
    const answer = probe && { text: probe.event.message.replace(/^\w+ probe failed: (?=\S)/, '') }
    const probeFails = probe && `${probeLabel(probe)} fails`
    if (error) {
      const { message, quotes } = endingIn(`${state}, and logged this error ${during(error)}`, error)
      const then = probeFails && endingIn(`Its ${probeFails}`, answer).message
      return { message: sentences(message, then), quotes, fix: fixForLogged(error.text) }
    }
    if (isInit) {
      const fix = 'Supply what it waits for. The pod starts only when it has finished.'
      return { ...endingIn(line ? `${state}, and its last line is` : state, line), fix }
    }
    const { message, quotes } = endingIn(probeFails ? `${state}, and its ${probeFails}` : state, answer)
    const fix = probe ? probeFix(probe) : "Check its probes' delay, and what the container is waiting for."
    return { message: sentences(message, line && `It logged ${quoted(line.text)}.`), quotes, fix }
  },
}
