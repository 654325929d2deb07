// These rules also judge artifacts of format 1, whose findings must not change. Sharpen them in `pod-troubles.ts`.
import { type Cluster, STARTING_SECONDS } from '../cluster.ts'
import type { ContainerState, EventState, PodState, Run } from '../../model/cluster-state.ts'
import type { Problem } from '../trouble.ts'

export interface ContainerProblem extends Problem {
  /** The run whose output explains it. */
  run?: Run
}

export interface Subject {
  container: ContainerState
  /** Such as "Init container `migrate`". */
  label: string
  /** Absent while it waits. */
  current?: Run
  previous?: Run
  pod: PodState
  events: EventState[]
  cluster: Cluster
}

const RECOVERED_AFTER_SECONDS = 60
const PULL_REASONS = ['ErrImagePull', 'ImagePullBackOff', 'ImageInspectError', 'RegistryUnavailable']
const START_REASONS = ['CreateContainerError', 'RunContainerError', 'StartError', 'ContainerCannotRun']

export const CORRECT_THE_PROBE = 'Correct the probe, or give the container longer to answer.'
export const READ_THE_LOG = 'Read its last lines. Its whole log is in the `pods/` folder of its node in the artifact.'

/** A run that was stopped was still going when its pod's deletion began. */
export function isRunning(run: Run | undefined): boolean {
  return run !== undefined && (run.exitCode === undefined || run.stopped === true)
}

function image({ container, events }: Subject): Problem | undefined {
  const { reason = '', message = '' } = container.waiting ?? {}
  const name = `\`${container.image}\``
  if (reason === 'ErrImageNeverPull') {
    return {
      problem: 'image-not-loaded',
      detail: `The image ${name} was never loaded onto the node, and its pull policy is Never.`,
      fix: `Add ${name} to \`load_images\`, or run \`kind load docker-image\` after building it.`,
    }
  }
  if (reason === 'InvalidImageName') {
    const fix = 'Correct the name. An empty or unexpanded variable is the usual reason.'
    return { problem: 'image-name-invalid', detail: `${name} is not a valid image name.`, fix }
  }
  if (!PULL_REASONS.includes(reason)) return undefined
  // While the kubelet backs off, older versions keep the registry's answer only in an event.
  const answer = events.findLast((event) => event.message.startsWith('Failed to pull image'))?.message ?? message
  return {
    problem: 'image-not-loaded',
    detail: `The image ${name} is not on the node and cannot be pulled.\n${answer}`.trim(),
    fix:
      'If the job builds it, add it to `load_images` and set `imagePullPolicy: IfNotPresent`: the tag `latest` is ' +
      "pulled even when loaded. Otherwise check its name and the registry's credentials.",
  }
}

function badConfig({ container: { waiting }, label }: Subject): Problem | undefined {
  if (waiting?.reason !== 'CreateContainerConfigError') return undefined
  return {
    problem: 'container-config',
    detail: `${label} cannot be created: ${waiting.message}`,
    fix: "Create the Secret or ConfigMap that it refers to in the pod's namespace, or correct the pod's spec.",
  }
}

/** The run that ended last, unless the container has since finished well or stayed up. */
function lastFailure({ container: { restarts, role }, current, previous, pod, cluster }: Subject): Run | undefined {
  if (current && !isRunning(current)) {
    const mustKeepRunning = pod.restartPolicy === 'Always' && role === 'main'
    return current.exitCode !== 0 || (mustKeepRunning && restarts > 0) ? current : undefined
  }
  if (isRunning(previous)) return undefined
  if (!current || previous?.reason === 'OOMKilled') return previous
  // One restart is common while a dependency starts.
  return restarts > 1 && cluster.secondsSince(current.startedAt, pod) < RECOVERED_AFTER_SECONDS ? previous : undefined
}

function crash(subject: Subject): ContainerProblem | undefined {
  const { container, label, pod, events } = subject
  const run = lastFailure(subject)
  if (!run) return undefined
  if (START_REASONS.includes(run.reason ?? '')) return cannotStart(label, run)
  if (run.reason === 'OOMKilled') {
    const limit = container.memoryLimit
    return {
      problem: 'oom-killed',
      detail: `${label} was killed for lack of memory${limit ? `, at its limit of ${limit}` : ''}.`,
      fix: limit ? 'Raise `resources.limits.memory`, or make it use less.' : 'Run fewer pods, or use a larger runner.',
      run,
    }
  }
  if (pod.restartPolicy === 'Never') {
    return { problem: 'pod-failed', detail: `${label} exited with code ${run.exitCode}.`, fix: READ_THE_LOG, run }
  }
  const restarts = `${container.restarts} ${container.restarts === 1 ? 'restart' : 'restarts'}`
  const probe = fatalProbe(events)
  if (probe) {
    const detail = `${label} keeps being killed by its probe (${restarts}).\n${probe.message}`
    return { problem: 'crash-loop', detail, fix: CORRECT_THE_PROBE, run }
  }
  const detail = `${label} keeps exiting, last with code ${run.exitCode} (${restarts}).`
  if (events.some(({ reason }) => reason === 'FailedPostStartHook')) {
    return { problem: 'crash-loop', detail, fix: 'Its `postStart` hook fails, which kills it. Correct the hook.', run }
  }
  const finishes = 'Its command finishes. Keep it running, or run it as a Job.'
  return { problem: 'crash-loop', detail, fix: run.exitCode === 0 ? finishes : READ_THE_LOG, run }
}

/** The last failure of a probe that has had the container killed. */
export function fatalProbe(events: EventState[]): EventState | undefined {
  const killedByProbe = events.some(({ message }) => /failed (liveness|startup) probe/.test(message))
  return killedByProbe ? failedProbe(events) : undefined
}

export function failedProbe(events: EventState[]): EventState | undefined {
  return events.findLast(({ message }) => /^(Liveness|Startup) probe/.test(message))
}

function cannotStart(label: string, { message = '' }: { message?: string }): Problem {
  return {
    problem: 'container-start',
    detail: `${label} cannot start.\n${message}`.trim(),
    fix: 'Check that its command exists in the image and is executable, and that its mounts fit the image.',
  }
}

function startError({ container, current, label }: Subject): Problem | undefined {
  const state = container.waiting ?? current
  return state && START_REASONS.includes(state.reason ?? '') ? cannotStart(label, state) : undefined
}

function unready({ container, current, label, pod, events, cluster }: Subject): ContainerProblem | undefined {
  if (!isRunning(current) || container.ready || cluster.isNodeDown(pod.node)) return undefined
  const probe = events.findLast(({ message }) => /^(Readiness|Startup) probe/.test(message))
  if (!probe || cluster.secondsSince(current?.startedAt, pod) < STARTING_SECONDS) return undefined
  return {
    problem: 'not-ready',
    detail: `${label} runs but is not ready.\n${probe.message}`,
    fix: "Check the probe's port and path, and what the container is waiting for.",
    run: current,
  }
}

export function subjectOf(container: ContainerState, pod: PodState, cluster: Cluster): Subject {
  const label = `${container.role === 'main' ? 'Container' : 'Init container'} \`${container.name}\``
  const events = cluster.eventsOf(pod).filter((event) => event.container === container.name)
  const [last, beforeLast] = container.runs.toReversed()
  const runs = container.waiting ? { previous: last } : { current: last, previous: beforeLast }
  return { container, label, ...runs, pod, events, cluster }
}

export function containerProblem(subject: Subject): ContainerProblem | undefined {
  return image(subject) ?? badConfig(subject) ?? startError(subject) ?? crash(subject) ?? unready(subject)
}
