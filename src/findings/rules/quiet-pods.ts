// What is wrong with a pod whose status does not complain: it waits, or it has crashed and runs again.
import { type Cluster, PATIENCE_SECONDS } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import type { PodState } from '../../model/cluster-state.ts'
import { hasFailed } from '../state/history.ts'
import { clock, counted, lasting, type Problem, quoted } from '../trouble.ts'
import { CORRECT_THE_PROBE, fatalProbe, isRunning, READ_THE_LOG, type Subject, subjectOf } from './containers.ts'
import type { PodProblem } from './pods.ts'
import { warningOf } from './warnings.ts'

function waitingContainer({ container, current, label, pod, events, cluster }: Subject): PodProblem | undefined {
  if (!current || !isRunning(current) || container.ready) return undefined
  if (cluster.secondsSince(current.startedAt, pod) < PATIENCE_SECONDS) return undefined
  const time = lasting(current.startedAt, pod, cluster)
  if (container.role === 'init') {
    const fix = 'Supply what it waits for. The pod starts only when it has finished.'
    return { problem: 'init-waiting', detail: `${label} has not finished ${time}.`, fix, pod, container, run: current }
  }
  const probe = events.findLast(({ reason }) => reason === 'Unhealthy')?.message ?? ''
  return {
    problem: 'not-ready',
    detail: `${label} runs but has not been ready ${time}.\n${probe}`.trim(),
    fix: "Check its probes' port, path and delay, and what the container is waiting for.",
    pod,
    container,
    run: current,
  }
}

/** What it waits for, and what to do about it. */
function awaited(pod: PodState, cluster: Cluster): [string, string] | undefined {
  const { schedulingGates, readinessGates, scheduler } = pod.traits ?? {}
  const byItsController = 'Check that the controller that is to do so is installed and runs.'
  if (schedulingGates) return [`the scheduling gate ${quoted(schedulingGates)} to be removed`, byItsController]
  if (!pod.node && scheduler) return [`the scheduler ${quoted(scheduler)}`, 'Install it, or remove `schedulerName`.']
  if (!pod.node) return ['a node', 'Check its claims, and that the nodes are ready and kube-scheduler runs.']
  if (pod.containers.every(({ ready }) => ready)) {
    return readinessGates ? [`the readiness gate ${quoted(readinessGates)} to be set`, byItsController] : undefined
  }
  if (pod.phase !== 'Pending' || pod.containers.some(({ runs }) => isRunning(runs.at(-1)))) return undefined
  const last = cluster.eventsOf(pod).at(-1)
  if (last?.reason === 'Pulling') return ['an image', 'Allow more time, or put large images in `load_images`.']
  return ['its containers to be created', `Look for its name in \`${pod.node}/kubelet.log\`.`]
}

function waitingPod(pod: PodState, cluster: Cluster): Problem | undefined {
  const finished = pod.containers.flatMap(({ runs }) => runs.at(-1)?.finishedAt ?? [])
  const since = [pod.createdAt, ...finished].sort().at(-1) ?? ''
  if (cluster.secondsSince(since, pod) < PATIENCE_SECONDS) return undefined
  const [what, fix = ''] = awaited(pod, cluster) ?? []
  if (!what) return undefined
  const said = warningOf(pod, cluster)?.message ?? cluster.eventsOf(pod).at(-1)?.message
  const quote = (pod.node ? said : conditionOf(pod, 'PodScheduled')?.message || said) ?? ''
  return {
    problem: 'waiting',
    detail: `It has waited ${lasting(since, pod, cluster)} for ${what}.\n${quote}`.trim(),
    fix,
  }
}

export function waitingProblems(pod: PodState, cluster: Cluster): PodProblem[] {
  if (pod.ready || pod.phase === 'Failed' || cluster.isNodeDown(pod.node)) return []
  const containers = pod.containers.flatMap((container) => waitingContainer(subjectOf(container, pod, cluster)) ?? [])
  const whole = containers.length > 0 ? undefined : waitingPod(pod, cluster)
  return whole ? [{ ...whole, pod }] : containers
}

/** An init container that fails until its dependency is up is only waiting. `Unknown` is a restart of the node. */
export function pastCrash({ container, label, pod, events, cluster }: Subject): PodProblem | undefined {
  const run = container.runs.findLast(hasFailed)
  if (!run || container.role === 'init' || run.reason === 'Unknown' || cluster.isBeforeTheJob(run.finishedAt))
    return undefined
  const when = `at ${clock(run.finishedAt)} and was started again (${counted(container.restarts, 'restart')})`
  const probe = fatalProbe(events)
  const how = probe ? `was killed by its probe ${when}.\n${probe.message}` : `exited with code ${run.exitCode} ${when}.`
  const fix = probe ? CORRECT_THE_PROBE : READ_THE_LOG
  return { problem: 'crashed', detail: `${label} ${how}`, fix, pod, container, run }
}
