// A container that exited, or that its probe or hook had killed, with the line of its log that says why.
import type { ContainerState, LogDigest, LoggedError, Run } from '../../model/cluster-state.ts'
import { fixForLogged } from '../advice.ts'
import { mostTelling, patternHash, RETRY_SECONDS } from '../error-patterns.ts'
import { type EarlierFindings, type Finding, type Quote, quotesOf, type Rule, type Wording } from '../finding.ts'
import { denialIn } from '../logs/denial.ts'
import { blocksWork, GIVES_UP } from '../logs/error-kinds.ts'
import { containerFinding, type ContainerView, isRunning, lastLineOf, quoteOf, unexplainedContainers } from '../pods.ts'
import { type ProbeFailure, probeFailure, probeField, probeFix, probeLabel } from '../probes.ts'
import { hasFailed } from '../state/history.ts'
import { clock, containerLabel, counted, endingIn, quoted, sentences } from '../words.ts'
import { fixForDenial } from './denials.ts'

interface Facts {
  container: ContainerState
  run: Run
  /** `final`: its pod does not restart it. `past`: it runs again. */
  state: 'looping' | 'final' | 'past'
  probe?: ProbeFailure
  hookFailed: boolean
  /** What its log, or else its status, gives as the reason. */
  reason?: Quote
  /** Where it gives none. */
  lastLine?: Quote
}

const RECOVERED_AFTER_SECONDS = 60
/** A run that has lasted this much longer than the one that failed has got past that point. */
const OUTLIVED_SECONDS = 10
/** The default grace period, and a little. */
const KILL_SECONDS = 35
/** 128 and the signal's number. */
const SIGNALS: Record<number, string> = {
  132: 'SIGILL',
  134: 'SIGABRT',
  137: 'SIGKILL',
  139: 'SIGSEGV',
  143: 'SIGTERM',
}

function wasKilled({ exitCode }: Run): boolean {
  return exitCode === 137 || exitCode === 143
}

/** The run that ended last, unless the container has since finished well or stayed up. */
function presentFailure({
  container: { restarts, role, ready },
  current,
  previous,
  pod,
  cluster,
}: ContainerView): Run | undefined {
  if (current && !isRunning(current)) {
    const mustKeepRunning = pod.restartPolicy === 'Always' && role === 'main'
    // A sidecar is killed when its pod has failed.
    if (role === 'sidecar' && pod.phase === 'Failed' && wasKilled(current)) return undefined
    return current.exitCode !== 0 || (mustKeepRunning && restarts > 0) ? current : undefined
  }
  if (!previous || isRunning(previous)) return undefined
  if (!current) return previous
  const lasted = (Date.parse(previous.finishedAt ?? '') - Date.parse(previous.startedAt)) / 1000 || 0
  const needed = ready ? Math.min(lasted + OUTLIVED_SECONDS, RECOVERED_AFTER_SECONDS) : RECOVERED_AFTER_SECONDS
  // One restart is common while a dependency starts.
  const mayLoop = restarts > 1 && previous.reason !== 'StartError'
  return mayLoop && cluster.secondsSince(current.startedAt, pod) < needed ? previous : undefined
}

/** An init container that fails until its dependency is up is only waiting. `Unknown` is a restart of the node. */
function pastFailure({ container, cluster }: ContainerView): Run | undefined {
  const run = container.runs.findLast(hasFailed)
  if (!run || container.role === 'init' || run.reason === 'Unknown') return undefined
  return cluster.isBeforeTheJob(run.finishedAt) ? undefined : run
}

function fatalProbe(view: ContainerView, run: Run): ProbeFailure | undefined {
  const probe = probeFailure(view, ['liveness', 'startup'])
  if (view.events.some(({ message }) => /failed (?:liveness|startup) probe/.test(message))) return probe
  // Where the kill ends the whole pod, the kubelet does not say why it kills.
  const isJustBefore = Date.parse(run.finishedAt ?? '') - Date.parse(probe?.event.lastSeen ?? '') < KILL_SECONDS * 1000
  return view.pod.restartPolicy === 'Never' && wasKilled(run) && isJustBefore ? probe : undefined
}

/** The kubelet soon removes the log of a run, but an earlier one has most likely said the same. */
function logOf(run: Run, { runs }: ContainerState): LogDigest | undefined {
  return [...runs, run].findLast(({ log, exitCode }) => log?.lastLines.length && exitCode === run.exitCode)?.log
}

/** A program that gives up after many tries says why in the error that repeats, and not in its last one. */
function reasonIn({ explanation, errors = [], denials = [] }: LogDigest): LogDigest['explanation'] | LoggedError {
  const givesUp = GIVES_UP.test(explanation?.text ?? '')
  if (explanation && !givesUp && (explanation.stackTrace || blocksWork(explanation.text))) return explanation
  const isRecent = ({ lastAt }: LoggedError): boolean =>
    !(Date.parse(explanation?.at ?? '') - Date.parse(lastAt ?? '') > RETRY_SECONDS * 1000)
  const blocking = [...denials, ...errors.filter(({ text }) => blocksWork(text) && !GIVES_UP.test(text))]
  return mostTelling(blocking.filter((error) => isRecent(error) && (givesUp || error.count > 1)))[0] ?? explanation
}

function exitFinding(view: ContainerView, run: Run, state: Facts['state']): Finding<Facts> {
  const { pod, container, current, events } = view
  const probe = fatalProbe(view, run)
  const log = logOf(run, container)
  // What a program logged does not say why it was killed from outside.
  const isOwnExit = !wasKilled(run) && run.exitCode !== 0
  const logged = log && (isOwnExit || probe) ? reasonIn(log) : undefined
  const reason = logged ? quoteOf(logged, log) : isOwnExit ? quotesOf(run.message)[0] : undefined
  const lastLine = isOwnExit && !reason ? lastLineOf(log) : undefined
  const said = reason ?? lastLine
  const hookFailed = events.some((event) => event.reason === 'FailedPostStartHook')
  const problem = state === 'past' ? 'crashed' : state === 'final' ? 'pod-failed' : 'crash-loop'
  return containerFinding(
    view,
    {
      problem,
      variant: reason && patternHash(pod, reason.text),
      since: state === 'past' && container.restarts === 1 ? run.finishedAt : container.runs[0]?.startedAt,
      until: state === 'past' ? (current?.startedAt ?? run.finishedAt) : undefined,
      facts: { container, run, state, probe, hookFailed, reason, lastLine },
      quotes: [...quotesOf(probe?.event.message), ...(said ? [said] : [])],
      lastLines: (logged && log?.explanation?.excerpt) ?? log?.lastLines,
      stackTrace: logged?.stackTrace,
      field: probe && probeField(view, probe),
      sameAs: reason && !probe ? `${container.image} ${reason.text}` : undefined,
      final: state === 'final',
      signOf: probe?.answer === 'timeout' ? 'cpu' : undefined,
    },
    // A test runner's last line only counts the failures.
    [said?.text, ...(state === 'final' ? (log?.lastLines.toReversed() ?? []) : [])].find(
      (line) => line && blocksWork(line),
    ) ?? said?.text,
  )
}

function exitOf(view: ContainerView, earlier: EarlierFindings): Finding<Facts> | undefined {
  const present = presentFailure(view)
  if (present) return exitFinding(view, present, view.pod.restartPolicy === 'Never' ? 'final' : 'looping')
  const past = earlier.about(view.pod).length === 0 ? pastFailure(view) : undefined
  return past && exitFinding(view, past, 'past')
}

function wordProbeKill(
  { facts: { container, run, state, reason }, quotes }: Finding<Facts>,
  probe: ProbeFailure,
): Wording {
  const restarts = counted(container.restarts, 'restart')
  const how = {
    looping: `keeps being killed by its probe (${restarts})`,
    final: 'was killed by its probe',
    past: `was killed by its probe at ${clock(run.finishedAt)} and was started again (${restarts})`,
  }[state]
  const { message } = endingIn(`${containerLabel(container)} ${how}`, quotes[0])
  return {
    message: sentences(
      message,
      probe.probe && `That is its ${probeLabel(probe)}.`,
      reason && `It logged ${quoted(reason.text)}.`,
    ),
    fix: probeFix(probe) ?? fixForLogged(reason?.text),
  }
}

function exitClause({ facts: { container, run, state }, failedJob }: Finding<Facts>): string {
  const signal = SIGNALS[run.exitCode ?? 0]
  const code = `code ${run.exitCode}${signal ? ` (${signal})` : ''}`
  const restarts = counted(container.restarts, 'restart')
  if (failedJob || state === 'final') return `exited with ${code}`
  if (state === 'looping') return `keeps exiting, last with ${code} (${restarts})`
  return `exited with ${code} at ${clock(run.finishedAt)} and was started again (${restarts})`
}

function fixFor({ run, hookFailed, reason, lastLine }: Facts): string | undefined {
  if (hookFailed) return 'Its `postStart` hook fails, which kills it. Correct the hook.'
  if (run.exitCode === 0) return 'Its command finishes. Keep it running, or run it as a Job.'
  if (wasKilled(run))
    return 'It was stopped from outside. Look for a probe, a lack of memory, or a step that kills processes.'
  const denial = denialIn(reason?.text ?? '')
  if (denial) return fixForDenial(denial)
  return reason || lastLine
    ? fixForLogged((reason ?? lastLine)?.text)
    : 'No line of its log was kept. Check its command, and what the exit code means.'
}

export const exits: Rule<Facts> = {
  find: ({ cluster, earlier }) =>
    unexplainedContainers(cluster, earlier).flatMap((view) => exitOf(view, earlier) ?? []),

  word(finding) {
    const { container, probe, reason, lastLine } = finding.facts
    if (probe) return wordProbeKill(finding, probe)
    const clause = `${containerLabel(container)} ${exitClause(finding)}${lastLine ? ', after the line' : ''}`
    return { ...endingIn(clause, reason ?? lastLine), fix: fixFor(finding.facts) }
  },
}
