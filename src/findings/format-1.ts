// Artifacts of format 1 give the findings that they gave when they were written.
import type { Finding } from '../model/diagnosis.ts'
import { Cluster } from './cluster.ts'
import {
  type ClusterState,
  type Condition,
  type ContainerState,
  type EventState,
  isDeleted,
  type ObjectState,
  type PodState,
  type Run,
} from '../model/cluster-state.ts'
import { controllerProblems } from './rules/controllers.ts'
import { foundationProblems } from './rules/nodes.ts'
import { byReplicas, nameOfReplicas, type PodProblem, problemsOf, unfinishedPods } from './rules/pods.ts'

type OldObject = Pick<ObjectState, 'name'> & { conditions: Omit<Condition, 'since'>[] }
type OldRun = Required<Pick<Run, 'reason' | 'message' | 'exitCode' | 'startedAt'>> & { phase: string }
type OldContainer = Pick<ContainerState, 'name' | 'image' | 'ready' | 'restarts' | 'memoryLimit'> & {
  init: boolean
  current?: OldRun
  previous?: OldRun
  lastLines?: string[]
}
type OldPod = Omit<PodState, 'containers'> & { deleting: boolean; containers: OldContainer[] }

export type OldState = Pick<ClusterState, 'collectedAt' | 'containers' | 'engineError' | 'apiError'> & {
  nodes: OldObject[]
  deployments?: OldObject[]
  pods: OldPod[]
  events: Omit<EventState, 'id' | 'firstSeen' | 'namespace'>[]
}

/** A pod that crashes or is not ready is often waiting for one that could not start at all. */
const SYMPTOMS = ['crash-loop', 'pod-failed', 'not-ready']

function upgradedObject(old: OldObject, kind: string, group = ''): ObjectState {
  const conditions = old.conditions.map((condition) => ({ ...condition, since: '' }))
  return { kind, group, namespace: '', uid: '', createdAt: '', ...old, conditions, replicas: undefined }
}

function upgradedContainer({ init, current, previous, lastLines, ...old }: OldContainer): ContainerState {
  const isWaiting = (current?.phase ?? 'waiting') === 'waiting'
  const runs = [previous, isWaiting ? undefined : current].filter((run) => run !== undefined)
  return {
    ...old,
    requests: undefined,
    pullPolicy: '',
    role: init ? 'init' : 'main',
    waiting: isWaiting ? { reason: current?.reason ?? '', message: current?.message ?? '' } : undefined,
    runs: runs.map(({ phase, exitCode, ...run }, index) => ({
      ...run,
      number: old.restarts - (runs.length - 1 - index),
      exitCode: phase === 'running' ? undefined : exitCode,
      log: lastLines && { lastLines },
    })),
  }
}

export function upgraded({ nodes, deployments = [], pods, events, ...old }: OldState): ClusterState {
  const deletion = { since: old.collectedAt, due: old.collectedAt, finalizers: [] }
  return {
    ...old,
    recording: { fate: 'off' },
    kinds: [],
    objects: [
      ...nodes.map((node) => upgradedObject(node, 'Node')),
      ...deployments.map((deployment) => upgradedObject(deployment, 'Deployment', 'apps')),
    ],
    pods: pods.map((pod) => ({
      ...pod,
      ...upgradedObject(pod, 'Pod'),
      deletion: pod.deleting ? deletion : undefined,
      containers: pod.containers.map(upgradedContainer),
    })),
    events: events.map((event) => {
      const namespace = / (.*)\//.exec(event.object)?.[1] ?? ''
      return { ...event, id: '', firstSeen: event.lastSeen, namespace }
    }),
    sightings: [],
    runner: { samples: [] },
  }
}

function fold(replicas: [PodProblem, ...PodProblem[]]): Finding {
  const linesOf = ({ container }: PodProblem): string[] | undefined => container?.runs[0]?.log?.lastLines
  const shown = replicas.find(linesOf) ?? replicas[0]
  const { problem, detail, fix, pod } = shown
  return { problem, object: nameOfReplicas(pod, replicas.length), detail, fix, lastLines: linesOf(shown) ?? [] }
}

export function findingsOfFormat1(state: ClusterState): Finding[] {
  if (isDeleted(state)) return []
  const cluster = new Cluster(state)
  const suspects = unfinishedPods(state.pods, { inAnyOrder: true }).filter(({ deletion }) => !deletion)
  const pods = byReplicas(suspects.flatMap((pod) => problemsOf(pod, cluster)))
    .map(fold)
    .sort((a, b) => SYMPTOMS.indexOf(a.problem) - SYMPTOMS.indexOf(b.problem))
  return [...foundationProblems(cluster), ...controllerProblems(cluster), ...pods]
}
