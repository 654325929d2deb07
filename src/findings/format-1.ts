// Gives the state in an artifact of format 1 today's form.
import type {
  ClusterState,
  Condition,
  ContainerState,
  EventState,
  LogDigest,
  ObjectState,
  PodState,
  Run,
} from '../model/cluster-state.ts'
import { ContainerLog } from './logs/container-log.ts'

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
  nodes: (OldObject & { taints?: string[] })[]
  deployments?: OldObject[]
  pods: OldPod[]
  events: Omit<EventState, 'id' | 'firstSeen' | 'namespace'>[]
}

function digestOf(lastLines: string[]): LogDigest {
  const log = new ContainerLog()
  for (const line of lastLines) log.read(line)
  return log.digest()
}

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
      log: lastLines && digestOf(lastLines),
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
      ...nodes.map((node) => ({ ...upgradedObject(node, 'Node'), traits: { taints: node.taints?.join() ?? '' } })),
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
