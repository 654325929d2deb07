// From what each log shows to the components that keep dying.
import { mayPass } from '../lines/last-words.ts'
import type { Line } from '../../logs/line.ts'
import { isRoutine, type Life } from './lives.ts'
import { hasLasted, sameWords, secondsBetween, type Outage } from './outage.ts'

/** No liveness probe of kubeadm's kills sooner, and a container that one kills may say anything as it ends. */
const LONG_LIFE_S = 60
const KILLED_BY_SIGNAL = [137, 143]
/** An error this near the end of a log is taken for the reason. */
const NEAR_THE_END = 10
/** The journal loses a dying process's last line now and then, but not this often. */
const WORDLESS_DEATHS = 5
const RUN_LOG = /^(.{1,4096})\/(\d{1,9})\.log$/

interface Death {
  life: Life
  words: Line
  mayPass: boolean
}

/** When the kubelet last said that it is putting off a restart of the life's component. */
type BackOff = (life: Life) => Line | undefined

const isContainer = (life: Life): boolean => life.ended !== undefined || life.firstLine?.time !== undefined
const runNumber = ({ file }: Life): number => Number(RUN_LOG.exec(file)?.[2] ?? NaN)

function unitOutage(life: Life): Outage[] {
  const { component, node, deaths, streak, ranAtLine, restarts = 0, givenUp = false } = life
  if (deaths === 0 || !streak) return []
  const { last, count } = streak
  const trusted = last.fatal || count >= WORDLESS_DEATHS || (count > 1 && last.message.includes('Failed at step'))
  const passing = !givenUp && (mayPass(last.message) || !(trusted || last.level === undefined))
  // A kubelet writes so much in each run that the end of its log may hold only two deaths.
  const tries = count > 1 && count === deaths && ranAtLine === 0 ? Math.max(count, restarts) : count
  const stuck = givenUp || (!passing && trusted && hasLasted({ ...streak, count: tries }))
  return [{ component, node, how: 'exited', lastWords: last, times: deaths, mayPass: passing, stuck }]
}

/** What a container that has ended said last, whether or not its words are known. */
function partingWords({ streak, ended, lastLine, lastError }: Life): Line | undefined {
  if (streak) return streak.last
  if (!lastLine || ended?.exit.outOfMemory) return ended?.line
  if (!isRoutine(lastLine)) return lastLine
  return lastError && lastLine.number - lastError.number <= NEAR_THE_END ? lastError : (ended?.line ?? lastLine)
}

function deathOf(life: Life): Death | undefined {
  const { ended, streak, firstLine, lastLine, ranAtLine } = life
  const words = partingWords(life)
  if (!words) return undefined
  const seconds = ended?.exit.seconds ?? (firstLine && lastLine ? secondsBetween(firstLine, lastLine) : 0)
  const calm = lastLine !== undefined && isRoutine(lastLine)
  const signalled = ended ? KILLED_BY_SIGNAL.includes(ended.exit.status) : calm
  // With no fatal line, it may have been told to stop.
  const stopped = !streak && !ended?.exit.outOfMemory && (signalled || (calm && ranAtLine > 0))
  return { life, words, mayPass: stopped || seconds >= LONG_LIFE_S || mayPass(words.message) }
}

/** `runs` are those of one container, oldest first. */
function containerOutage(runs: Life[], backOff: BackOff): Outage[] {
  const hasEnded = (life: Life, index: number): boolean => {
    if (life.ended || life.deaths > 0 || runNumber(life) < runNumber(runs[index + 1] ?? life)) return true
    const putOff = backOff(life)
    return putOff !== undefined && life.lastLine !== undefined && secondsBetween(life.lastLine, putOff) >= 0
  }
  const newest = runs.at(-1)
  if (!newest || (newest.ranAtLine > 0 && !hasEnded(newest, runs.length))) return []
  const deaths = runs.filter(hasEnded).flatMap((life) => deathOf(life) ?? [])
  const [before, last] = [deaths.at(-2), deaths.at(-1)]
  if (!last) return []
  const { life, words } = last
  // Where the kubelet has removed the earlier logs, a third run that gives up by itself has to do.
  const again = before ? !before.mayPass && sameWords(before.words, words) : words.fatal && runNumber(life) > 1
  return [
    {
      component: life.component,
      node: life.node,
      how: 'exited',
      lastWords: words,
      // The kubelet removes the logs of earlier runs, but numbers the rest.
      times: Math.max(deaths.length, life.deaths, runNumber(life) + 1 || 0),
      status: life.ended?.exit.status,
      mayPass: last.mayPass,
      stuck: !last.mayPass && again,
    },
  ]
}

export function deathsAmong(lives: Life[], backOff: BackOff): Outage[] {
  const containers = new Map<string, Life[]>()
  for (const life of lives.filter(isContainer)) {
    const key = RUN_LOG.exec(life.file)?.[1] ?? `${life.node} ${life.component}`
    containers.set(key, [...(containers.get(key) ?? []), life])
  }
  const startOf = (life: Life): string => life.firstLine?.time ?? ''
  const age = (a: Life, b: Life): number => runNumber(a) - runNumber(b) || startOf(a).localeCompare(startOf(b))
  // The journal repeats a unit's own log, but cannot tell which other lines are the unit's.
  const inJournal = ({ file }: Life): number => Number(file.endsWith('/journal.log'))
  const units = lives.filter((life) => !isContainer(life)).sort((a, b) => inJournal(a) - inJournal(b))
  return [
    ...units.flatMap(unitOutage),
    ...[...containers.values()].flatMap((runs) => containerOutage(runs.sort(age), backOff)),
  ]
}
