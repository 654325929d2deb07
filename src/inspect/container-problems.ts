import type { ContainerState, EventState, PodState, Run } from './objects.ts'
import { eventsOf, isNodeDown, secondsSince, STARTING_SECONDS } from './queries.ts'
import type { ClusterState } from './state.ts'

export interface Problem {
  problem: string
  detail: string
  fix: string
  /** The run whose output explains it. */
  logs?: 'current' | 'previous'
}

interface Subject {
  container: ContainerState
  /** Such as "Init container `migrate`". */
  label: string
  pod: PodState
  events: EventState[]
  state: ClusterState
}

const RECOVERED_AFTER_SECONDS = 60
const PULL_REASONS = ['ErrImagePull', 'ImagePullBackOff', 'ImageInspectError', 'RegistryUnavailable']
const START_REASONS = ['CreateContainerError', 'RunContainerError', 'StartError', 'ContainerCannotRun']

function image({ container, events }: Subject): Problem | undefined {
  const { reason = '', message = '' } = container.current ?? {}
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

function badConfig({ container: { current }, label }: Subject): Problem | undefined {
  if (current?.reason !== 'CreateContainerConfigError') return undefined
  return {
    problem: 'container-config',
    detail: `${label} cannot be created: ${current.message}`,
    fix: "Create the Secret or ConfigMap that it refers to in the pod's namespace, or correct the pod's spec.",
  }
}

/** The run that ended last, unless the container has since finished well or stayed up. */
function lastFailure({ container, pod, state }: Subject): Run | undefined {
  const { current, previous, restarts, init } = container
  if (current?.phase === 'terminated') {
    const mustKeepRunning = pod.restartPolicy === 'Always' && !init
    return current.exitCode !== 0 || (mustKeepRunning && restarts > 0) ? current : undefined
  }
  if (current?.phase !== 'running' || previous?.reason === 'OOMKilled') return previous
  // One restart is common while a dependency starts.
  return restarts > 1 && secondsSince(current.startedAt, state) < RECOVERED_AFTER_SECONDS ? previous : undefined
}

function crash(subject: Subject): Problem | undefined {
  const { container, label, pod, events } = subject
  const run = lastFailure(subject)
  if (!run) return undefined
  const logs = run === container.current ? 'current' : 'previous'
  if (START_REASONS.includes(run.reason)) return cannotStart(label, run)
  if (run.reason === 'OOMKilled') {
    const limit = container.memoryLimit
    return {
      problem: 'oom-killed',
      detail: `${label} was killed for lack of memory${limit ? `, at its limit of ${limit}` : ''}.`,
      fix: limit ? 'Raise `resources.limits.memory`, or make it use less.' : 'Run fewer pods, or use a larger runner.',
      logs,
    }
  }
  const fix = 'Read its last lines. Its whole log is in the `pods/` folder of its node in the artifact.'
  if (pod.restartPolicy === 'Never') {
    return { problem: 'pod-failed', detail: `${label} exited with code ${run.exitCode}.`, fix, logs }
  }
  const restarts = `${container.restarts} ${container.restarts === 1 ? 'restart' : 'restarts'}`
  const killedByProbe = events.some(({ message }) => /failed (liveness|startup) probe/.test(message))
  const probe = events.findLast(({ message }) => /^(Liveness|Startup) probe/.test(message))
  if (killedByProbe && probe) {
    const detail = `${label} keeps being killed by its probe (${restarts}).\n${probe.message}`
    return { problem: 'crash-loop', detail, fix: 'Correct the probe, or give the container longer to answer.', logs }
  }
  const detail = `${label} keeps exiting, last with code ${run.exitCode} (${restarts}).`
  if (events.some(({ reason }) => reason === 'FailedPostStartHook')) {
    return { problem: 'crash-loop', detail, fix: 'Its `postStart` hook fails, which kills it. Correct the hook.', logs }
  }
  const finishes = 'Its command finishes. Keep it running, or run it as a Job.'
  return { problem: 'crash-loop', detail, fix: run.exitCode === 0 ? finishes : fix, logs }
}

function cannotStart(label: string, run: Run): Problem {
  return {
    problem: 'container-start',
    detail: `${label} cannot start.\n${run.message}`.trim(),
    fix: 'Check that its command exists in the image and is executable, and that its mounts fit the image.',
  }
}

function startError({ container: { current }, label }: Subject): Problem | undefined {
  return current && START_REASONS.includes(current.reason) ? cannotStart(label, current) : undefined
}

function unready({ container: { current, ready }, label, pod, events, state }: Subject): Problem | undefined {
  if (current?.phase !== 'running' || ready || isNodeDown(pod.node, state)) return undefined
  const probe = events.findLast(({ message }) => /^(Readiness|Startup) probe/.test(message))
  if (!probe || secondsSince(current.startedAt, state) < STARTING_SECONDS) return undefined
  return {
    problem: 'not-ready',
    detail: `${label} runs but is not ready.\n${probe.message}`,
    fix: "Check the probe's port and path, and what the container is waiting for.",
    logs: 'current',
  }
}

export function containerProblem(container: ContainerState, pod: PodState, state: ClusterState): Problem | undefined {
  const label = `${container.init ? 'Init container' : 'Container'} \`${container.name}\``
  const events = eventsOf(pod, state).filter((event) => event.container === container.name)
  const subject = { container, label, pod, events, state }
  return image(subject) ?? badConfig(subject) ?? startError(subject) ?? crash(subject) ?? unready(subject)
}
