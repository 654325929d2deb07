// Folds the versions of one object into what is worth knowing after it has gone.
import { complaintOf } from '../conventions.ts'
import { type ContainerState, isPod, type ObjectState, type PodState, type Run } from '../../model/cluster-state.ts'
import { bounded } from './text.ts'

const MAX_RUNS = 10

/** The first run stays, because it often fails for another reason than the rest. */
function joinedRuns(earlier: Run[], later: Run[]): Run[] {
  const known = new Map(earlier.map((run) => [run.number, run]))
  for (const run of later) {
    if (known.get(run.number)?.exitCode === undefined) known.set(run.number, { ...known.get(run.number), ...run })
  }
  const runs = [...known.values()].sort((a, b) => a.number - b.number)
  return runs.filter((_, index) => index === 0 || index > runs.length - MAX_RUNS)
}

/** The run repeats an earlier run's error, which no signal caused. */
function endsAsBefore({ number, exitCode = 0 }: Run, runs: Run[]): boolean {
  return exitCode > 0 && exitCode < 128 && runs.some((run) => run.number < number && run.exitCode === exitCode)
}

function withRuns(pod: PodState, earlier: PodState | undefined, later: PodState): PodState {
  const runsIn = (version: PodState | undefined, name: string): Run[] =>
    version?.containers.find((container) => container.name === name)?.runs ?? []
  const containers = pod.containers.map((container): ContainerState => {
    const before = runsIn(earlier, container.name)
    const all = joinedRuns(before, runsIn(later, container.name))
    const runs = all.map((run): Run => {
      const endedBefore = before.some(({ number, exitCode }) => number === run.number && exitCode !== undefined)
      const { deletion } = later
      // Times are in whole seconds. With no finishing time, the kubelet lost the container as it removed the pod.
      const isStopped =
        !endsAsBefore(run, all) &&
        deletion &&
        run.exitCode !== undefined &&
        !endedBefore &&
        !(Date.parse(run.finishedAt ?? '') < Date.parse(deletion.since) - 1000)
      return isStopped ? { ...run, stopped: true } : run
    })
    return { ...container, runs }
  })
  return { ...pod, containers }
}

/** Deletion makes everything look broken, so the status from before it stays. */
function whileDeleted(earlier: ObjectState | undefined, later: ObjectState): ObjectState {
  if (!later.deletion) return later
  const says = isPod(later) ? '' : bounded(complaintOf(later)?.text ?? '')
  const since = earlier?.deletion?.since ?? later.deletion.since
  return { ...(earlier ?? later), deletion: { ...later.deletion, since, says: says || undefined } }
}

/** `earlier` is what this function last returned for the same uid. */
export function updated(earlier: ObjectState | undefined, later: ObjectState): ObjectState {
  const object = whileDeleted(earlier, later)
  if (!isPod(object) || !isPod(later)) return object
  const before = earlier && isPod(earlier) ? earlier : undefined
  return withRuns(withPullError(object, before), before, later)
}

/** While it backs off, an older kubelet no longer says what the registry answered. */
function withPullError(pod: PodState, earlier: PodState | undefined): PodState {
  const containers = pod.containers.map((container, index) => {
    const { waiting, image } = earlier?.containers[index] ?? {}
    const backsOff = container.waiting?.reason === 'ImagePullBackOff' && waiting?.reason === 'ErrImagePull'
    return backsOff && image === container.image ? { ...container, waiting } : container
  })
  return { ...pod, containers }
}

export function gone(object: ObjectState, at: string): ObjectState {
  return { ...object, goneAt: at }
}

export function hasFailed({ exitCode, stopped }: Run): boolean {
  return exitCode !== undefined && exitCode !== 0 && !stopped
}

/** Whether a finding could come of the object. In doubt, the answer is yes. */
export function isUnhealthy(object: ObjectState): boolean {
  if (isPod(object)) {
    const isWell = object.ready || object.phase === 'Succeeded'
    return !isWell || object.containers.some(({ runs }) => runs.some(hasFailed))
  }
  const lacksAddress = object.traits?.type === 'LoadBalancer' && !object.traits.address
  return lacksAddress || complaintOf(object) !== undefined
}
