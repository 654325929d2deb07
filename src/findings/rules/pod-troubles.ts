// Turns the problems of pods into troubles: with the line that explains each, and with what it may be a symptom of.
import { type Cluster, isLive, PATIENCE_SECONDS } from '../cluster.ts'
import { conditionOf, saysItIsWell } from '../conventions.ts'
import { isBuiltIn } from '../kinds.ts'
import type { Links } from '../links.ts'
import { denialIn } from '../logs/denial.ts'
import { gistOf } from '../logs/gist.ts'
import { nameOf, type ObjectState, type PodState, type Run } from '../../model/cluster-state.ts'
import { andAlso, factFirst, quoted, type Trouble, troubleOf } from '../trouble.ts'
import { CORRECT_THE_PROBE, failedProbe, fatalProbe, isRunning, READ_THE_LOG, subjectOf } from './containers.ts'
import { describeDenial, type LoggedProblem, loggedProblem } from './denials.ts'
import { byReplicas, nameOfReplicas, type PodProblem, problemsOf, unfinishedPods } from './pods.ts'
import { explainPull } from './pulls.ts'
import { pastCrash, waitingProblems } from './quiet-pods.ts'
import { deadEnds } from './references.ts'
import { servicesAwaitedIn } from './services.ts'

const EXITS = ['crash-loop', 'pod-failed', 'crashed']
const ABOUT_ITS_NODE = ['waiting', 'evicted', 'sandbox-failed', 'not-ready']
const ABOUT_ITS_REFERENCES = ['container-config', 'mount-failed']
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

function wasKilled(run: Run | undefined): boolean {
  return [137, 143].includes(run?.exitCode ?? 0)
}

/** A short wait for room is a part of many rollouts, and a sidecar is killed when its pod has failed. */
function isBeside({ problem, pod, container, run }: LoggedProblem, cluster: Cluster): boolean {
  if (problem === 'unschedulable') return !isLive(pod) && cluster.secondsSince(pod.createdAt, pod) < PATIENCE_SECONDS
  return container?.role === 'sidecar' && pod.phase === 'Failed' && wasKilled(run)
}

function withProbe(found: PodProblem, cluster: Cluster): PodProblem {
  if (found.problem !== 'pod-failed' || !found.container) return found
  const { label, events } = subjectOf(found.container, found.pod, cluster)
  // Where that ends the whole pod, the kubelet does not say why it kills.
  const end = Date.parse(found.run?.finishedAt ?? '')
  const last = events.filter(({ lastSeen }) => end - Date.parse(lastSeen) < KILL_SECONDS * 1000)
  const probe = fatalProbe(events) ?? (wasKilled(found.run) ? failedProbe(last) : undefined)
  return probe
    ? { ...found, detail: `${label} was killed by its probe.\n${probe.message}`, fix: CORRECT_THE_PROBE }
    : found
}

function allProblemsOf(pod: PodState, cluster: Cluster, links: Links): LoggedProblem[] {
  const owner = cluster.ownerOf(pod)
  if (owner?.kind === 'Job' && saysItIsWell(owner)) return []
  const subjects = pod.containers.map((container) => subjectOf(container, pod, cluster))
  const stated = problemsOf(pod, cluster).map((problem) => withProbe(problem, cluster))
  // What a container logs says more than that it is not ready.
  const logged = subjects.flatMap((subject) => loggedProblem(subject, links) ?? [])
  const loud = stated.filter(({ problem }) => problem !== 'not-ready' || logged.length === 0)
  const present = [...loud, ...logged.filter(({ container }) => !loud.some((other) => other.container === container))]
  if (present.length === 0) present.push(...waitingProblems(pod, cluster))
  const others = subjects.filter(
    ({ container }) => !present.some((other) => other.container === container && EXITS.includes(other.problem)),
  )
  const past = stated.some(({ problem }) => problem !== 'not-ready')
    ? []
    : others.flatMap((subject) => pastCrash(subject) ?? [])
  return [...present, ...past].filter((problem) => !isBeside(problem, cluster))
}

/** The kubelet soon removes the log of a run, but an earlier one has most likely said the same. */
function runWithLog({ run, container }: LoggedProblem): Run | undefined {
  if (!run || run.log?.lastLines.length || isRunning(run)) return run
  return container?.runs.findLast((other) => other.log?.lastLines.length && other.exitCode === run.exitCode) ?? run
}

/** Puts the line that matters into the first sentence. */
function withLog(found: LoggedProblem, links: Links): Partial<Trouble> & { said?: string } {
  const { problem, detail, fix, line } = found
  const run = runWithLog(found)
  const log = run?.log
  const cite = (cited?: { line: number; text: string }): Trouble['evidence'] =>
    cited && log?.file ? [{ file: log.file, line: cited.line, text: cited.text }] : undefined
  if (line) return { evidence: cite(line), said: line.text }

  const last = log?.lastLines.at(-1)
  const isOwnExit = EXITS.includes(problem) && fix === READ_THE_LOG
  const explanation =
    problem === 'init-waiting' || problem === 'oom-killed' || (isOwnExit && wasKilled(run))
      ? undefined
      : log?.explanation
  const shown = { lastLines: explanation?.excerpt ?? log?.lastLines ?? [], evidence: cite(explanation) }
  if (problem === 'init-waiting' && last)
    return { ...shown, detail: factFirst(`${detail.slice(0, -1)}, and its last line is`, gistOf(last)), said: last }
  if (!isOwnExit) {
    const logged = explanation && `It logged ${quoted(explanation.text)}.`
    return { ...shown, detail: andAlso(factFirst(detail), logged), said: explanation?.text }
  }

  const said = explanation?.text ?? run?.message
  const signal = SIGNALS[run?.exitCode ?? 0]
  const exit = signal ? detail.replace(/code \d+/, `$& (${signal})`) : detail
  if (wasKilled(run)) {
    const fix = 'It was stopped from outside. Look for a probe, a lack of memory, or a step that kills processes.'
    return { ...shown, detail: exit, fix }
  }
  if (!said)
    return {
      ...shown,
      detail: last ? factFirst(`${exit.slice(0, -1)}, after the line`, gistOf(last)) : exit,
      fix: last ? fix : 'It printed nothing, or its log was not kept. Check its command, and what the exit code means.',
      said: last,
    }
  const denial = denialIn(said)
  const advice = denial ? describeDenial([denial], links).fix : 'Correct what that line reports.'
  return { ...shown, detail: factFirst(exit, said), fix: advice, said, sameAs: `${found.container?.image} ${said}` }
}

/** A Secret that is not there may be one that another object was to make. */
function withDeadEnd({ pod, detail }: LoggedProblem, cluster: Cluster, links: Links): Partial<Trouble> {
  const deadEnd = deadEnds(pod, cluster, links).find(({ link }) => detail.includes(link.reference.name ?? '\0'))
  if (!deadEnd) return {}
  const { kind, reference } = deadEnd.link
  const makers = links.to(kind?.kind ?? '', reference.name ?? '').map(({ holder }) => holder)
  const needs = makers.filter((maker) => !isBuiltIn(maker) && maker.namespace === pod.namespace)
  return { detail: andAlso(factFirst(detail), deadEnd.instead), fix: deadEnd.fix, sameAs: deadEnd.key, needs }
}

function needsOf({ problem, pod, detail }: LoggedProblem, said: string, cluster: Cluster, links: Links): ObjectState[] {
  const nodes = pod.node ? [cluster.find('node', '', pod.node) ?? []].flat() : cluster.nodes
  const waitsForClaims = problem === 'waiting' || (problem === 'unschedulable' && /volume/i.test(detail))
  const claims = links.from(pod).flatMap(({ kind, targets }) => (kind?.kind === 'PersistentVolumeClaim' ? targets : []))
  return [
    ...(waitsForClaims ? claims : []),
    ...(ABOUT_ITS_NODE.includes(problem) || /not-ready|unreachable|-pressure/.test(detail) ? nodes : []),
    ...servicesAwaitedIn(said, pod, cluster, links),
  ]
}

/** A Job that has given up is what people look for, and its pods may be gone. */
function asJob(trouble: Trouble, pod: PodState, cluster: Cluster): Trouble {
  const job = cluster.ownerOf(pod)
  const failed = job?.kind === 'Job' ? (conditionOf(job, 'Failed') ?? conditionOf(job, 'FailureTarget')) : undefined
  if (!job || failed?.status !== 'True') return trouble
  const end = failed.reason === 'BackoffLimitExceeded' ? 'ran out of tries' : 'failed'
  const how = trouble.detail
    .replace(/^./, (first) => first.toLowerCase())
    .replace('keeps exiting, last with', 'exited with')
    .replace(/ and was started again \(\d+ restarts?\)/, '')
  const detail = `Job ${quoted(job.name)} ${end} (${failed.reason}): ${how}`
  const subjects = [...trouble.subjects, job]
  if (isLive(pod)) return { ...trouble, detail, subjects }
  return {
    ...trouble,
    problem: 'job-failed',
    object: nameOf(job),
    detail,
    subjects,
    gone: !isLive(job) || undefined,
    until: job.goneAt,
  }
}

function fold(replicas: [LoggedProblem, ...LoggedProblem[]], cluster: Cluster, links: Links): Trouble {
  const live = replicas.filter(({ pod }) => isLive(pod))
  const counted = (live.length > 0 ? live : replicas).toSorted((a, b) => cluster.timeOf(b.pod) - cluster.timeOf(a.pod))
  const found = counted.find((one) => runWithLog(one)?.log?.lastLines.length) ?? counted[0] ?? replicas[0]
  const { pod, container, run, problem, title, detail, fix, covers = [] } = found
  const { said = '', ...logged } = withLog(found, links)
  const isPull = problem === 'image-not-loaded' && container
  const hasRecovered = problem === 'crashed' || (problem === 'oom-killed' && container?.ready)
  const trouble = troubleOf(pod, {
    ...{ problem, title, detail, fix },
    object: nameOfReplicas(pod, counted.length),
    subjects: [...replicas.map((one) => one.pod), ...covers],
    needs: needsOf(found, said, cluster, links),
    ...(hasRecovered && { until: run?.finishedAt }),
    ...logged,
    ...(isPull && { ...explainPull({ problem, detail, fix }, container, pod, cluster), sameAs: container.image }),
    ...(ABOUT_ITS_REFERENCES.includes(problem) && withDeadEnd(found, cluster, links)),
  })
  const asks = problem === 'unschedulable' ? whatItAsks(pod, detail) : undefined
  return asJob({ ...trouble, detail: andAlso(trouble.detail, asks) }, pod, cluster)
}

function whatItAsks({ containers, traits }: PodState, detail: string): string | undefined {
  const requests = containers.flatMap((container) => container.requests ?? []).join('; ')
  if (detail.includes('Insufficient') && requests) return `It requests ${quoted(requests)}.`
  return detail.includes('selector') && traits?.nodeSelector ? `It selects ${quoted(traits.nodeSelector)}.` : undefined
}

export function podTroubles(cluster: Cluster, links: Links): Trouble[] {
  const problems = unfinishedPods(cluster.state.pods).flatMap((pod) => allProblemsOf(pod, cluster, links))
  return byReplicas(problems).map((replicas) => fold(replicas, cluster, links))
}
