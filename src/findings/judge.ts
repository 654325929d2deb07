import type { Finding } from '../model/diagnosis.ts'
import { advised } from './advice.ts'
import { causesFirst } from './causes-first.ts'
import { Cluster, isLive } from './cluster.ts'
import { complaintOf, saysItIsWell } from './conventions.ts'
import { findingsOfFormat1, type OldState, upgraded } from './format-1.ts'
import { checkedIn, headlineOf } from './headline.ts'
import { Links } from './links.ts'
import { type ClusterState, isPod, type ObjectState } from '../model/cluster-state.ts'
import { controllerProblems } from './rules/controllers.ts'
import { deletionTroubles } from './rules/deletions.ts'
import { foundationProblems } from './rules/nodes.ts'
import { ObjectJudge } from './rules/objects.ts'
import { podTroubles } from './rules/pod-troubles.ts'
import { shortages } from './rules/runner.ts'
import { serviceTroubles } from './rules/services.ts'
import { describeWarning, strayWarnings } from './rules/warnings.ts'
import { webhookTroubles } from './rules/webhooks.ts'
import { clock, factFirst, type Trouble, troubleOf } from './trouble.ts'

export interface Judgement {
  /** One sentence. */
  headline: string
  /** What was looked at, and what could not be: a sentence each. */
  checked: string[]
  /** The most important first. */
  findings: Finding[]
}

/** The events by which a node's trouble is known after it has passed. */
const NODE_EPISODES: Record<string, [problem: string, state: string]> = {
  NodeNotReady: ['node-not-ready', 'stopped being ready'],
  NodeHasDiskPressure: ['node-pressure', 'reported DiskPressure'],
  NodeHasInsufficientMemory: ['node-pressure', 'reported MemoryPressure'],
}

function foundationTroubles(cluster: Cluster): Trouble[] {
  const present = foundationProblems(cluster).map((finding) => ({
    ...finding,
    subjects: [cluster.named(finding.object) ?? []].flat(),
  }))
  const recovered = cluster.nodes.filter((node) => !present.some(({ subjects }) => subjects.includes(node)))
  const past = recovered.flatMap((node) => {
    const event = cluster.eventsOf(node).findLast(({ reason }) => Object.hasOwn(NODE_EPISODES, reason))
    const [problem, state] = NODE_EPISODES[event?.reason ?? ''] ?? []
    if (!event || !problem || !saysItIsWell(node) || cluster.isBeforeTheJob(event.lastSeen)) return []
    const detail = `It ${state} at ${clock(event.lastSeen)}, and has recovered.`
    return troubleOf(node, {
      problem,
      detail,
      fix: `Read \`${node.name}/kubelet.log\` around that time.`,
      until: event.lastSeen,
    })
  })
  return [...present, ...past]
}

/** An event outlives its object, and the object's trouble. */
function creationTroubles(cluster: Cluster): Trouble[] {
  return controllerProblems(cluster).flatMap((finding) => {
    const object = cluster.named(finding.object)
    const hasRecovered = object && object.kind !== 'Deployment' && object.kind !== 'DaemonSet' && saysItIsWell(object)
    if (!object || hasRecovered || finding.detail.includes('because it is being terminated')) return []
    return troubleOf(object, { ...finding, detail: factFirst(finding.detail) })
  })
}

function failedBeforeDeletion(object: ObjectState): boolean {
  const { level, since = '' } = complaintOf(object) ?? {}
  return !isPod(object) && level === 'failed' && Date.parse(since) < Date.parse(object.deletion?.since ?? '')
}

function troublesOf(cluster: Cluster, links: Links): Trouble[] {
  const particular = [
    ...foundationTroubles(cluster),
    ...creationTroubles(cluster),
    ...podTroubles(cluster, links),
    ...webhookTroubles(cluster, links),
    ...deletionTroubles(cluster, links),
  ]
  const spokenFor = new Set(particular.flatMap(({ subjects, until, gone }) => (until && !gone ? [] : subjects)))
  const judge = new ObjectJudge(cluster, links)
  const general = cluster.all
    .filter((object) => (object.deletion && isLive(object) ? failedBeforeDeletion(object) : !spokenFor.has(object)))
    .flatMap((object) => {
      const own = object.kind === 'Service' && object.group === '' ? serviceTroubles(object, cluster, links) : []
      return own.length > 0 ? own : (judge.troubleOf(object) ?? [])
    })
  const strays = strayWarnings(cluster).map((event) => ({
    ...describeWarning(event),
    object: event.object,
    lastLines: [],
    subjects: [],
  }))
  const troubles = [...particular, ...general, ...strays].map((trouble) => advised(trouble, cluster.state.runner))
  return [...shortages(troubles, cluster), ...troubles]
}

function judgementOf(state: ClusterState, findings: Finding[]): Judgement {
  return { headline: headlineOf(state, findings), checked: checkedIn(state), findings }
}

export function judge(state: ClusterState): Judgement {
  const cluster = new Cluster(state)
  const links = new Links(cluster)
  return judgementOf(state, causesFirst(troublesOf(cluster, links), cluster, links))
}

/** `stored` is an artifact's `cluster/state.json`, parsed. The state that comes back has today's form. */
export function judgeStored(stored: ClusterState | OldState): Judgement & { state: ClusterState } {
  if ('objects' in stored) return { state: stored, ...judge(stored) }
  const state = upgraded(stored)
  return { state, ...judgementOf(state, findingsOfFormat1(state)) }
}
