// A pod waits, and its status does not complain.
import type { PodState } from '../../model/cluster-state.ts'
import { type Cluster, PATIENCE_SECONDS, type Wait } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import { warningOf } from '../events.ts'
import { type Finding, findingAbout, quotesOf, type Rule } from '../finding.ts'
import { isRunning, unfinishedPods } from '../pods.ts'
import { endingIn, lasting, quoted } from '../words.ts'

interface Awaited {
  what: 'schedulingGate' | 'scheduler' | 'node' | 'readinessGate' | 'image' | 'containers'
  /** Of the gate, the scheduler or the pod's node. */
  name: string
}

type Facts = Awaited & { wait: Wait }

const BY_ITS_CONTROLLER = 'Check that the controller that is to do so is installed and runs.'
const WORDS: Record<Awaited['what'], (name: string) => [awaited: string, fix: string]> = {
  schedulingGate: (name) => [`the scheduling gate ${quoted(name)} to be removed`, BY_ITS_CONTROLLER],
  scheduler: (name) => [`the scheduler ${quoted(name)}`, 'Install it, or remove `schedulerName`.'],
  node: () => ['a node', 'Check its claims, and that the nodes are ready and kube-scheduler runs.'],
  readinessGate: (name) => [`the readiness gate ${quoted(name)} to be set`, BY_ITS_CONTROLLER],
  image: () => ['an image', 'Allow more time, or put large images in `load_images`.'],
  containers: (node) => ['its containers to be created', `Look for its name in \`${node}/kubelet.log\`.`],
}

function awaitedBy(pod: PodState, cluster: Cluster): Awaited | undefined {
  const { schedulingGates, readinessGates, scheduler } = pod.traits ?? {}
  if (schedulingGates) return { what: 'schedulingGate', name: schedulingGates }
  if (!pod.node) return { what: scheduler ? 'scheduler' : 'node', name: scheduler ?? '' }
  if (pod.containers.every(({ ready }) => ready))
    return readinessGates ? { what: 'readinessGate', name: readinessGates } : undefined
  if (pod.phase !== 'Pending' || pod.containers.some(({ runs }) => isRunning(runs.at(-1)))) return undefined
  return { what: cluster.eventsOf(pod).at(-1)?.reason === 'Pulling' ? 'image' : 'containers', name: pod.node }
}

function waitingPod(pod: PodState, cluster: Cluster): Finding<Facts> | undefined {
  if (pod.ready || pod.phase === 'Failed' || cluster.isNodeDown(pod.node)) return undefined
  const finished = pod.containers.flatMap(({ runs }) => runs.at(-1)?.finishedAt ?? [])
  const wait = cluster.waitSince([pod.createdAt, ...finished].sort().at(-1) ?? '', pod)
  const awaited = awaitedBy(pod, cluster)
  if (!awaited || wait.seconds < PATIENCE_SECONDS) return undefined
  const said = warningOf(pod, cluster)?.message ?? cluster.eventsOf(pod).at(-1)?.message
  return findingAbout(pod, {
    problem: 'waiting',
    since: wait.since,
    facts: { ...awaited, wait },
    quotes: quotesOf(pod.node ? said : conditionOf(pod, 'PodScheduled')?.message || said),
    needs: [...cluster.links.claimsOf(pod), ...cluster.nodesOf(pod)],
  })
}

export const waitingPods: Rule<Facts> = {
  find: ({ cluster, earlier }) =>
    unfinishedPods(cluster).flatMap((pod) =>
      earlier.stillAbout(pod).length > 0 ? [] : (waitingPod(pod, cluster) ?? []),
    ),

  word({ facts: { what, name, wait }, quotes: [said] }) {
    const [awaited, fix] = WORDS[what](name)
    return { ...endingIn(`It has waited ${lasting(wait)} for ${awaited}`, said), fix }
  },
}
