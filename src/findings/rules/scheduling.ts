// No node takes a pod.
import { isLive, type ObjectState, type PodState } from '../../model/cluster-state.ts'
import type { ManifestField } from '../../model/finding.ts'
import { brokenReferences } from '../broken-references.ts'
import { type Cluster, PATIENCE_SECONDS, STARTING_SECONDS } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import { containerField, fieldOf } from '../fields.ts'
import { type Finding, findingAbout, quotesOf, type Rule, textsOf } from '../finding.ts'
import { unfinishedPods } from '../pods.ts'
import { endingIn, listed, quoted, sentences } from '../words.ts'

interface Facts {
  /** Each only if the scheduler gave it as a reason. */
  requests?: string
  nodeSelector?: string
  taints: string[]
}

const FIXES: [RegExp, string][] = [
  [/Insufficient/, "Lower the pod's `resources.requests`: a node offers no more than the runner has."],
  [/PersistentVolume|persistentvolumeclaim/, "Check the claim and its storage class; kind's own is `standard`."],
  [/anti-affinity|free ports|topology spread/, 'Add `workers`, or run fewer replicas.'],
  [/affinity|selector/, "Give a node the labels that the pod selects, with `labels` in kind's config."],
  [/were unschedulable/, 'Uncordon the node, or add `workers`.'],
  [/taint/, 'Add a toleration, or add `workers`.'],
]

/** Kubernetes sets these by a node's conditions. */
const CONDITION_TAINT = /^node\.kubernetes\.io\/(?:not-ready|unreachable|network-unavailable|\w+-pressure):/
const CONTROL_PLANE_TAINT = /^node-role\.kubernetes\.io\/(?:control-plane|master):/

/** Both are `key=value:effect`. */
function tolerates(toleration: string, taint: string): boolean {
  const partsOf = (text: string): (string | undefined)[] => /^([^=:]*)(?:=(.*))?:(\w*)$/.exec(text)?.slice(1) ?? []
  const wanted = partsOf(taint)
  return partsOf(toleration).every((part, index) => !part || part === wanted[index])
}

/** The scheduler counts the nodes with such taints, but since Kubernetes 1.34.3 it does not name them. */
function untoleratedTaints(pod: PodState, node: ObjectState): string[] {
  const tolerations = pod.traits?.tolerations?.split(',') ?? []
  return (node.traits?.taints?.split(',') ?? [])
    .filter((taint) => /:No(?:Schedule|Execute)$/.test(taint))
    .filter((taint) => !tolerations.some((toleration) => tolerates(toleration, taint)))
}

/** A node that is starting has a taint, and the pod's status still tells of it just after it is gone. */
function waitsForYoungNode(pod: PodState, cluster: Cluster): boolean {
  return cluster.nodes.some((node) => {
    const taints = untoleratedTaints(pod, node)
    const since = taints.length > 0 ? node.createdAt : conditionOf(node, 'Ready')?.since
    return (
      !!since &&
      taints.every((taint) => CONDITION_TAINT.test(taint)) &&
      cluster.secondsSince(since, pod) < STARTING_SECONDS
    )
  })
}

function isPassing(pod: PodState, reasons: string, cluster: Cluster): boolean {
  const seconds = cluster.secondsSince(pod.createdAt, pod)
  // A short wait for room is a part of many rollouts.
  if (!isLive(pod) && seconds < PATIENCE_SECONDS) return true
  if (/unbound immediate|not-ready/.test(reasons) && seconds < STARTING_SECONDS) return true
  const taintedCount = [...reasons.matchAll(/(\d+) node\(s\) had (?:untolerated )?taint/g)].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  )
  const lastingCount = cluster.nodes.filter((node) =>
    untoleratedTaints(pod, node).some((taint) => !CONDITION_TAINT.test(taint)),
  ).length
  return taintedCount > lastingCount && waitsForYoungNode(pod, cluster)
}

/** The control plane's taint matters only where nothing else keeps the pod away. */
function taintsThatMatter(pod: PodState, reasons: string, cluster: Cluster): string[] {
  if (!reasons.includes('taint')) return []
  const byNode = cluster.nodes.map((node) => untoleratedTaints(pod, node))
  const taints = [...new Set(byNode.flat())]
  const others = taints.filter((taint) => !CONTROL_PLANE_TAINT.test(taint))
  return others.length === 0 && byNode.every((list) => list.length > 0) ? taints : others
}

function fieldAtFault(pod: PodState, reasons: string, cluster: Cluster): ManifestField | undefined {
  const resource = /Insufficient ([\w./-]*\w)/.exec(reasons)?.[1]
  const requests = pod.containers.flatMap((container) => {
    const amount = container.requests
      ?.split(', ')
      .find((request) => request.startsWith(`${resource} `))
      ?.split(' ')[1]
    return containerField({ cluster, pod, container }, ['resources', 'requests', resource ?? ''], amount) ?? []
  })
  if (resource) return requests.length === 1 ? requests[0] : undefined
  if (reasons.includes('persistentvolumeclaim'))
    return brokenReferences(pod, cluster).find(({ kind }) => kind === 'PersistentVolumeClaim')?.field
  const selector = reasons.includes('selector') ? (pod.traits?.nodeSelector?.split(', ') ?? []) : []
  const [key, value = ''] =
    selector.find((label) => !cluster.nodes.some(({ labels }) => labels?.includes(label)))?.split('=') ?? []
  return key ? fieldOf(cluster, pod, ['spec', 'nodeSelector', key], value) : undefined
}

function unschedulable(pod: PodState, cluster: Cluster): Finding<Facts> | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.reason !== 'Unschedulable') return undefined
  const reasons = scheduled.message.split(/ (?:no new claims|preemption:)/)[0] ?? ''
  if (isPassing(pod, reasons, cluster)) return undefined
  const taints = taintsThatMatter(pod, reasons, cluster)
  const requests = pod.containers.flatMap((container) => container.requests ?? []).join('; ')
  const unwell = cluster.nodes.filter((node) =>
    untoleratedTaints(pod, node).some((taint) => CONDITION_TAINT.test(taint)),
  )
  return findingAbout(pod, {
    problem: 'unschedulable',
    facts: {
      requests: reasons.includes('Insufficient') ? requests : undefined,
      nodeSelector: reasons.includes('selector') ? pod.traits?.nodeSelector : undefined,
      taints,
    },
    quotes: quotesOf(reasons),
    field: fieldAtFault(pod, reasons, cluster),
    needs: [...(/volume/i.test(reasons) ? cluster.links.claimsOf(pod) : []), ...(taints.length > 0 ? unwell : [])],
  })
}

export const scheduling: Rule<Facts> = {
  find({ cluster, earlier }) {
    // With no node ready, the nodes are the problem.
    if (!cluster.nodes.some((node) => conditionOf(node, 'Ready')?.status === 'True')) return []
    const pods = unfinishedPods(cluster).filter((pod) => earlier.about(pod).length === 0)
    return pods.flatMap((pod) => unschedulable(pod, cluster) ?? [])
  },

  word(finding) {
    const { requests, nodeSelector, taints } = finding.facts
    const clause = `No node can take it${taints.length > 0 ? `, and it does not tolerate ${listed(taints)}` : ''}`
    const { message, quotes } = endingIn(clause, finding.quotes[0])
    return {
      message: sentences(
        message,
        requests && `It requests ${quoted(requests)}.`,
        nodeSelector && `It selects ${quoted(nodeSelector)}.`,
      ),
      quotes,
      fix: FIXES.find(([reason]) => reason.test(textsOf(finding).join()))?.[1],
    }
  },
}
