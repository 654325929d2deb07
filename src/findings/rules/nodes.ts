// A node that died, is not ready or is under pressure, or that was for a while.
import type { NodeContainer, ObjectState } from '../../model/cluster-state.ts'
import { type Cluster, STARTING_SECONDS } from '../cluster.ts'
import { conditionOf, saysItIsWell } from '../conventions.ts'
import {
  type Finding,
  findingAbout,
  findingAt,
  quotesOf,
  refNamed,
  type Rule,
  textsOf,
  type Wording,
} from '../finding.ts'
import { clock, endingIn } from '../words.ts'

const PRESSURES = {
  DiskPressure: {
    signOf: 'disk-full',
    fix: 'Free disk space on the runner before this step, or load fewer images: all nodes share its disk.',
  },
  MemoryPressure: {
    signOf: 'out-of-memory',
    fix: 'Run fewer nodes or pods, or use a larger runner: all nodes share its memory.',
  },
  PIDPressure: { signOf: undefined, fix: 'Look for a pod that starts processes without end.' },
} as const
type Pressure = keyof typeof PRESSURES

/** The events by which a node's problem is known after it has ended. */
const EPISODES = new Map<string, Pressure | undefined>([
  ['NodeNotReady', undefined],
  ['NodeHasDiskPressure', 'DiskPressure'],
  ['NodeHasInsufficientMemory', 'MemoryPressure'],
])

interface Facts {
  stopped?: NodeContainer
  pressure?: Pressure
  lacksNetwork?: boolean
}

function died(stopped: NodeContainer, cluster: Cluster): Finding<Facts> {
  const covers = [cluster.find('node', '', stopped.name) ?? []].flat()
  return findingAt(refNamed(stopped.name, 'Node'), { problem: 'node-died', facts: { stopped }, covers })
}

function notReady(node: ObjectState, cluster: Cluster): Finding<Facts>[] {
  const ready = conditionOf(node, 'Ready')
  if (!ready || ready.status === 'True') return []
  if (ready.status === 'False' && cluster.secondsSince(node.createdAt) < STARTING_SECONDS) return []
  const facts = { lacksNetwork: ready.message.includes('NetworkPluginNotReady') }
  const quotes = quotesOf(ready.message || ready.reason)
  return [findingAbout(node, { problem: 'node-not-ready', since: ready.since, facts, quotes })]
}

function underPressure(node: ObjectState, pressure: Pressure, since: string, until?: string): Finding<Facts> {
  const { signOf } = PRESSURES[pressure]
  return findingAbout(node, { problem: 'node-pressure', variant: pressure, since, until, facts: { pressure }, signOf })
}

function pastEpisode(node: ObjectState, cluster: Cluster): Finding<Facts>[] {
  const event = cluster.eventsOf(node).findLast(({ reason }) => EPISODES.has(reason))
  if (!event || !saysItIsWell(node) || cluster.isBeforeTheJob(event.lastSeen)) return []
  const pressure = EPISODES.get(event.reason)
  const since = event.lastSeen
  const recoveredAt = conditionOf(node, pressure ?? 'Ready')?.since ?? ''
  const until = recoveredAt > since ? recoveredAt : since
  if (pressure) return [underPressure(node, pressure, since, until)]
  return [findingAbout(node, { problem: 'node-not-ready', since, until, facts: {} })]
}

function problemsOf(node: ObjectState, cluster: Cluster): Finding<Facts>[] {
  const pressures = (Object.keys(PRESSURES) as Pressure[]).flatMap((pressure) => {
    const condition = conditionOf(node, pressure)
    return condition?.status === 'True' ? underPressure(node, pressure, condition.since) : []
  })
  const present = [...notReady(node, cluster), ...pressures]
  return present.length > 0 ? present : pastEpisode(node, cluster)
}

function wordDeath({ name, status, oomKilled, exitCode }: NodeContainer): Wording {
  if (status === 'paused')
    return { message: 'Its container is paused.', fix: 'Unpause it, or find the step that paused it.' }
  if (oomKilled)
    return {
      message: 'Its container was killed for lack of memory.',
      fix: 'Run fewer nodes or pods, or use a larger runner.',
    }
  const how = status === 'exited' ? `exited${exitCode === undefined ? '' : ` with code ${exitCode}`}` : `is ${status}`
  const fix = `Read the end of \`${name}/serial.log\`, and look for a step that stops containers or restarts the engine.`
  return { message: `Its container ${how}.`, fix }
}

export const nodes: Rule<Facts> = {
  find({ cluster }) {
    const stopped = cluster.state.containers.filter(({ status }) => status !== 'running')
    const running = cluster.nodes.filter((node) => !stopped.some(({ name }) => name === node.name))
    return [...stopped.map((one) => died(one, cluster)), ...running.flatMap((node) => problemsOf(node, cluster))]
  },

  word(finding) {
    const { ref, since, until, quotes, facts } = finding
    const { stopped, pressure, lacksNetwork } = facts
    if (stopped) return wordDeath(stopped)
    if (until) {
      const message = `It ${pressure ? `reported ${pressure}` : 'stopped being ready'} at ${clock(since)}, and has recovered.`
      return { message, fix: `Read \`${ref.name}/kubelet.log\` around that time.` }
    }
    if (pressure) return { message: `It reports ${pressure}, so it evicts pods.`, fix: PRESSURES[pressure].fix }
    if (!lacksNetwork)
      return { ...endingIn('It is not ready', quotes[0]), fix: `Read the end of \`${ref.name}/kubelet.log\`.` }
    const fix = 'With `disableDefaultCNI`, install a network plugin and wait for its pods.'
    return { message: 'It is not ready, since it has no pod network.', quotes: textsOf(finding), fix }
  },
}
