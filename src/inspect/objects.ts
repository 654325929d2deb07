// The allow-list: a field of an API object is kept only if it is named here. Times are RFC 3339, or empty.
import { withoutQuotedSpecs } from '../redact/quoted-specs.ts'
import type { Untyped } from './untyped.ts'

export interface Condition {
  type: string
  status: string
  reason: string
  message: string
}

export interface NodeState {
  name: string
  createdAt: string
  kubeletVersion: string
  allocatable: { cpu: string; memory: string }
  taints: string[]
  conditions: Condition[]
}

/** One run of a container. */
export interface Run {
  phase: 'waiting' | 'running' | 'terminated'
  reason: string
  message: string
  exitCode: number
  startedAt: string
}

export interface ContainerState {
  name: string
  image: string
  init: boolean
  ready: boolean
  restarts: number
  requests: { cpu: string; memory: string }
  memoryLimit: string
  current?: Run
  previous?: Run
  lastLines?: string[]
}

export interface PodState {
  namespace: string
  name: string
  uid: string
  /** Such as `deployment default/web`; the pod itself when nothing controls it. */
  workload: string
  node: string
  createdAt: string
  deleting: boolean
  restartPolicy: string
  phase: string
  ready: boolean
  reason: string
  message: string
  conditions: Condition[]
  containers: ContainerState[]
}

export interface EventState {
  type: string
  reason: string
  message: string
  count: number
  lastSeen: string
  /** Such as `pod default/web-0`. */
  object: string
  uid: string
  /** Empty unless the event is about one container. */
  container: string
}

export interface DeploymentState {
  namespace: string
  name: string
  replicas: number
  readyReplicas: number
  conditions: Condition[]
}

const MAX_MESSAGE_LENGTH = 4096

export function objectName(kind: string, namespace: string, name: string): string {
  return `${kind.toLowerCase()} ${namespace ? `${namespace}/` : ''}${name}`
}

/** Drops the word that a cut would split: half a secret is no longer recognised by redaction. */
export function bounded(text: string): string {
  if (text.length <= MAX_MESSAGE_LENGTH) return text
  return `${text.slice(0, text.lastIndexOf(' ', MAX_MESSAGE_LENGTH) + 1)}[cut]`
}

function messageIn(object: Untyped): string {
  return bounded(withoutQuotedSpecs(object.text('message')).trim())
}

function readConditions(object: Untyped): Condition[] {
  return object.list('status.conditions').map((condition) => ({
    type: condition.text('type'),
    status: condition.text('status'),
    reason: condition.text('reason'),
    message: messageIn(condition),
  }))
}

export function readNode(node: Untyped): NodeState {
  return {
    name: node.text('metadata.name'),
    createdAt: node.text('metadata.creationTimestamp'),
    kubeletVersion: node.text('status.nodeInfo.kubeletVersion'),
    allocatable: { cpu: node.text('status.allocatable.cpu'), memory: node.text('status.allocatable.memory') },
    taints: node.list('spec.taints').map((taint) => `${taint.text('key')}:${taint.text('effect')}`),
    conditions: readConditions(node),
  }
}

function readRun(state: Untyped | undefined): Run | undefined {
  const phase = (['waiting', 'running', 'terminated'] as const).find((name) => state?.at(name).exists)
  if (!state || !phase) return undefined
  const run = state.at(phase)
  return {
    phase,
    reason: run.text('reason'),
    message: messageIn(run),
    exitCode: run.number('exitCode'),
    startedAt: run.text('startedAt'),
  }
}

function readContainers(pod: Untyped, init: boolean): ContainerState[] {
  const statuses = pod.list(init ? 'status.initContainerStatuses' : 'status.containerStatuses')
  return pod.list(init ? 'spec.initContainers' : 'spec.containers').map((spec) => {
    const status = statuses.find((candidate) => candidate.text('name') === spec.text('name'))
    return {
      name: spec.text('name'),
      image: spec.text('image'),
      init,
      ready: status?.flag('ready') ?? false,
      restarts: status?.number('restartCount') ?? 0,
      requests: { cpu: spec.text('resources.requests.cpu'), memory: spec.text('resources.requests.memory') },
      memoryLimit: spec.text('resources.limits.memory'),
      current: readRun(status?.at('state')),
      previous: readRun(status?.at('lastState')),
    }
  })
}

function workloadOf(pod: Untyped): string {
  const namespace = pod.text('metadata.namespace')
  const owner = pod.list('metadata.ownerReferences').find((reference) => reference.flag('controller'))
  if (!owner || owner.text('kind') === 'Node') return objectName('pod', namespace, pod.text('metadata.name'))
  // A deployment names each of its replica sets by adding the template's hash to its own name.
  const suffix = `-${pod.text('metadata.labels.pod-template-hash')}`
  return owner.text('kind') === 'ReplicaSet' && owner.text('name').endsWith(suffix)
    ? objectName('deployment', namespace, owner.text('name').slice(0, -suffix.length))
    : objectName(owner.text('kind'), namespace, owner.text('name'))
}

export function readPod(pod: Untyped): PodState {
  const conditions = readConditions(pod)
  return {
    namespace: pod.text('metadata.namespace'),
    name: pod.text('metadata.name'),
    uid: pod.text('metadata.uid'),
    workload: workloadOf(pod),
    node: pod.text('spec.nodeName'),
    createdAt: pod.text('metadata.creationTimestamp'),
    deleting: pod.at('metadata.deletionTimestamp').exists,
    restartPolicy: pod.text('spec.restartPolicy'),
    phase: pod.text('status.phase'),
    ready: conditions.some(({ type, status }) => type === 'Ready' && status === 'True'),
    reason: pod.text('status.reason'),
    message: messageIn(pod.at('status')),
    conditions: conditions.filter(({ status }) => status !== 'True'),
    containers: [...readContainers(pod, true), ...readContainers(pod, false)],
  }
}

export function readEvent(event: Untyped): EventState {
  const object = event.at('involvedObject')
  // Components that write through the newer events API leave `count` and `lastTimestamp` empty.
  const times = ['series.lastObservedTime', 'lastTimestamp', 'eventTime', 'metadata.creationTimestamp']
  return {
    type: event.text('type'),
    reason: event.text('reason'),
    message: messageIn(event),
    count: event.number('series.count') || event.number('count') || 1,
    lastSeen: times.map((path) => event.text(path)).find(Boolean) ?? '',
    object: objectName(object.text('kind'), object.text('namespace'), object.text('name')),
    uid: object.text('uid'),
    container: /^spec\.\w+\{(.*)\}$/.exec(object.text('fieldPath'))?.[1] ?? '',
  }
}

export function readDeployment(deployment: Untyped): DeploymentState {
  return {
    namespace: deployment.text('metadata.namespace'),
    name: deployment.text('metadata.name'),
    replicas: deployment.number('spec.replicas'),
    readyReplicas: deployment.number('status.readyReplicas'),
    conditions: readConditions(deployment),
  }
}
