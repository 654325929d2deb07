// From what each log shows to the components that keep dying.
import { mayPass } from '../lines/last-words.ts'
import type { Line } from '../../logs/line.ts'
import { podLogOf } from '../../logs/pod-log.ts'
import { isRoutine, type ComponentRun } from './component-runs.ts'
import { hasLasted, sameWords, secondsBetween, type Outage } from './outage.ts'

/** No liveness probe of kubeadm's kills sooner, and a container that one kills may say anything as it ends. */
const LONG_RUN_S = 60
const KILLED_BY_SIGNAL = [137, 143]
/** An error this near the end of a log is taken for the reason. */
const NEAR_THE_END = 10
/** The journal loses a dying process's last line now and then, but not this often. */
const SILENT_CRASHES = 5

interface Crash {
  run: ComponentRun
  words: Line
  mayPass: boolean
}

/** When the kubelet last said that it is putting off a restart of the run's component. */
type BackOff = (run: ComponentRun) => Line | undefined

const isContainer = (run: ComponentRun): boolean => run.ended !== undefined || run.firstLine?.time !== undefined
const runNumber = ({ file }: ComponentRun): number => podLogOf(file)?.run ?? NaN

function unitOutage(run: ComponentRun): Outage[] {
  const { component, node, crashes, streak, ranAtLine, restarts = 0, givenUp = false } = run
  if (crashes === 0 || !streak) return []
  const { last, count } = streak
  const trusted = last.fatal || count >= SILENT_CRASHES || (count > 1 && last.message.includes('Failed at step'))
  const passing = !givenUp && (mayPass(last.message) || !(trusted || last.level === undefined))
  // A kubelet writes so much in each run that the end of its log may hold only two crashes.
  const tries = count > 1 && count === crashes && ranAtLine === 0 ? Math.max(count, restarts) : count
  const stuck = givenUp || (!passing && trusted && hasLasted({ ...streak, count: tries }))
  return [{ component, node, how: 'exited', lastWords: last, times: crashes, mayPass: passing, stuck }]
}

/** What a container that has ended said last, whether or not its words are known. */
function lastWordsOf({ streak, ended, lastLine, lastError }: ComponentRun): Line | undefined {
  if (streak) return streak.last
  if (!lastLine || ended?.exit.outOfMemory) return ended?.line
  if (!isRoutine(lastLine)) return lastLine
  return lastError && lastLine.number - lastError.number <= NEAR_THE_END ? lastError : (ended?.line ?? lastLine)
}

function crashOf(run: ComponentRun): Crash | undefined {
  const { ended, streak, firstLine, lastLine, ranAtLine } = run
  const words = lastWordsOf(run)
  if (!words) return undefined
  const seconds = ended?.exit.seconds ?? (firstLine && lastLine ? secondsBetween(firstLine, lastLine) : 0)
  const calm = lastLine !== undefined && isRoutine(lastLine)
  const signalled = ended ? KILLED_BY_SIGNAL.includes(ended.exit.status) : calm
  // With no fatal line, it may have been told to stop.
  const stopped = !streak && !ended?.exit.outOfMemory && (signalled || (calm && ranAtLine > 0))
  return { run, words, mayPass: stopped || seconds >= LONG_RUN_S || mayPass(words.message) }
}

/** `runs` are those of one container, oldest first. */
function containerOutage(runs: ComponentRun[], backOff: BackOff): Outage[] {
  const hasEnded = (run: ComponentRun, index: number): boolean => {
    if (run.ended || run.crashes > 0 || runNumber(run) < runNumber(runs[index + 1] ?? run)) return true
    const putOff = backOff(run)
    return putOff !== undefined && run.lastLine !== undefined && secondsBetween(run.lastLine, putOff) >= 0
  }
  const newest = runs.at(-1)
  if (!newest || (newest.ranAtLine > 0 && !hasEnded(newest, runs.length))) return []
  const crashes = runs.filter(hasEnded).flatMap((run) => crashOf(run) ?? [])
  const [before, last] = [crashes.at(-2), crashes.at(-1)]
  if (!last) return []
  const { run, words } = last
  // Where the kubelet has removed the earlier logs, a third run that gives up by itself has to do.
  const again = before ? !before.mayPass && sameWords(before.words, words) : words.fatal && runNumber(run) > 1
  return [
    {
      component: run.component,
      node: run.node,
      how: 'exited',
      lastWords: words,
      // The kubelet removes the logs of earlier runs, but numbers the rest.
      times: Math.max(crashes.length, run.crashes, runNumber(run) + 1 || 0),
      status: run.ended?.exit.status,
      mayPass: last.mayPass,
      stuck: !last.mayPass && again,
    },
  ]
}

export function crashesAmong(componentRuns: ComponentRun[], backOff: BackOff): Outage[] {
  const containers = new Map<string, ComponentRun[]>()
  for (const run of componentRuns.filter(isContainer)) {
    const log = podLogOf(run.file)
    const key = `${run.node} ${log ? `${log.uid} ${log.container}` : run.component}`
    containers.set(key, [...(containers.get(key) ?? []), run])
  }
  const startOf = (run: ComponentRun): string => run.firstLine?.time ?? ''
  const age = (a: ComponentRun, b: ComponentRun): number =>
    runNumber(a) - runNumber(b) || startOf(a).localeCompare(startOf(b))
  // The journal repeats a unit's own log, but cannot tell which other lines are the unit's.
  const inJournal = ({ file }: ComponentRun): number => Number(file.endsWith('/journal.log'))
  const units = componentRuns.filter((run) => !isContainer(run)).sort((a, b) => inJournal(a) - inJournal(b))
  return [
    ...units.flatMap(unitOutage),
    ...[...containers.values()].flatMap((runs) => containerOutage(runs.sort(age), backOff)),
  ]
}
