import type { Container, ContainerStatus, ContainerStateTerminated, Pod } from 'kubernetes-types/core/v1.js'
import {
  type ContainerState,
  objectName,
  type ObjectState,
  type PodState,
  type Probe,
  type ProbeKind,
  type Run,
} from '../../model/cluster-state.ts'
import { messageOf, unlessEmpty } from './text.ts'
import { SIDE_PORT } from './built-in.ts'

const PROBE_KINDS: ProbeKind[] = ['readiness', 'liveness', 'startup']
export const RUN_ID_LENGTH = 12

function idOf(containerId: string | undefined): string | undefined {
  return containerId?.split('//')[1]?.slice(0, RUN_ID_LENGTH)
}

function endedRun(number: number, run: ContainerStateTerminated): Run {
  const { startedAt, finishedAt, exitCode, reason } = run
  // A container that could not start has the start time of 1970.
  const started = startedAt?.startsWith('1970') ? finishedAt : startedAt
  return {
    number,
    id: idOf(run.containerID),
    startedAt: started ?? '',
    finishedAt,
    exitCode,
    reason,
    message: messageOf(run.message) || undefined,
  }
}

function runsOf({ state, lastState, restartCount = 0, containerID }: Partial<ContainerStatus>): Run[] {
  const running = state?.running && {
    number: restartCount,
    id: idOf(containerID),
    startedAt: state.running.startedAt ?? '',
  }
  const current = state?.terminated ? endedRun(restartCount, state.terminated) : running
  // While a container waits for its restart, the count is still that of the run that ended.
  const number = current ? restartCount - 1 : restartCount
  const previous = lastState?.terminated && number >= 0 ? endedRun(number, lastState.terminated) : undefined
  return [previous, current].filter((run) => run !== undefined)
}

/** A probe's command, headers and query are the user's values, and are not kept. */
function probesOf(spec: Container): ContainerState['probes'] {
  const probes = PROBE_KINDS.flatMap((kind): [ProbeKind, Probe][] => {
    const probe = spec[`${kind}Probe`]
    const handler = (['httpGet', 'tcpSocket', 'grpc'] as const).find((one) => probe?.[one])
    if (!handler) return []
    return [[kind, { handler, port: String(probe?.[handler]?.port), path: probe?.httpGet?.path?.split('?')[0] }]]
  })
  return probes.length > 0 ? Object.fromEntries(probes) : undefined
}

function keepContainer(
  spec: Container,
  role: ContainerState['role'],
  statuses: ContainerStatus[] = [],
): ContainerState {
  const status: Partial<ContainerStatus> = statuses.find(({ name }) => name === spec.name) ?? {}
  const waiting = status.state?.waiting
  const requests = Object.entries(spec.resources?.requests ?? {}).map((request) => request.join(' '))
  return {
    name: spec.name,
    image: spec.image ?? '',
    imageId: status.imageID || undefined,
    pullPolicy: spec.imagePullPolicy ?? '',
    role,
    ready: status.ready ?? false,
    restarts: status.restartCount ?? 0,
    requests: requests.join(', ') || undefined,
    memoryLimit: spec.resources?.limits?.memory,
    probes: probesOf(spec),
    waiting: waiting && { reason: waiting.reason ?? '', message: messageOf(waiting.message) },
    runs: runsOf(status),
  }
}

function workloadOf({ owner, namespace, name }: ObjectState, pod: Pod): string {
  if (!owner || owner.kind === 'Node') return objectName('pod', namespace, name)
  // A deployment names each of its replica sets by adding the template's hash to its own name.
  const suffix = `-${pod.metadata?.labels?.['pod-template-hash']}`
  return owner.kind === 'ReplicaSet' && owner.name.endsWith(suffix)
    ? objectName('deployment', namespace, owner.name.slice(0, -suffix.length))
    : objectName(owner.kind, namespace, owner.name)
}

function servingPorts(spec: Pod['spec']): number[] {
  const ports = spec?.containers?.flatMap(({ ports = [] }) => ports) ?? []
  return ports.flatMap(({ name = '', containerPort }) => (SIDE_PORT.test(name) ? [] : containerPort))
}

/** As `key=value:effect`, where an empty key, value or effect stands for any. Every pod has those with seconds. */
function tolerationsOf(spec: Pod['spec']): string[] {
  return (spec?.tolerations ?? [])
    .filter(({ tolerationSeconds }) => tolerationSeconds === undefined)
    .map(({ key = '', value, effect = '' }) => `${key}${value ? `=${value}` : ''}:${effect}`)
}

function traitsOf({ metadata, spec, status }: Pod): Record<string, string> | undefined {
  const isMet = (gate: string): boolean =>
    status?.conditions?.some(({ type, status }) => type === gate && status === 'True') ?? false
  const traits = Object.entries({
    scheduler: spec?.schedulerName === 'default-scheduler' ? '' : spec?.schedulerName,
    schedulingGates: spec?.schedulingGates?.map(({ name }) => name).join(', '),
    readinessGates: spec?.readinessGates?.flatMap(({ conditionType: gate }) => (isMet(gate) ? [] : gate)).join(', '),
    ports: servingPorts(spec).join(),
    tolerations: spec?.nodeName ? '' : tolerationsOf(spec).join(),
    helmHook: metadata?.annotations?.['helm.sh/hook']?.slice(0, 100),
    nodeSelector: Object.entries(spec?.nodeSelector ?? {})
      .map((label) => label.join('='))
      .join(', '),
  }).filter((trait): trait is [string, string] => Boolean(trait[1]))
  return traits.length > 0 ? Object.fromEntries(traits) : undefined
}

export function keepPod(pod: Pod, object: ObjectState): PodState {
  const { spec, status } = pod
  const specs = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]
  const ports = specs.flatMap(({ ports = [] }) => ports.map(({ name, containerPort: port }) => ({ name, port })))
  return {
    ...object,
    conditions: object.conditions.filter(
      ({ type, status }) => type === 'Ready' || status !== 'True' || type === 'DisruptionTarget',
    ),
    unobserved: undefined,
    parts: unlessEmpty(ports.flatMap(({ name }) => name ?? [])),
    ports: unlessEmpty(ports),
    traits: traitsOf(pod),
    workload: workloadOf(object, pod),
    node: spec?.nodeName ?? '',
    restartPolicy: spec?.restartPolicy ?? '',
    ready: object.conditions.some(({ type, status }) => type === 'Ready' && status === 'True'),
    containers: [
      ...(spec?.initContainers ?? []).map((init) =>
        keepContainer(init, init.restartPolicy === 'Always' ? 'sidecar' : 'init', status?.initContainerStatuses),
      ),
      ...(spec?.containers ?? []).map((main) => keepContainer(main, 'main', status?.containerStatuses)),
    ],
  }
}
