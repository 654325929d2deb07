// The artifact's `cluster/` folder: `state.json` for `kind-setup diagnose`, the rest for people and grep.
import { Cluster } from './cluster.ts'
import { conditionOf } from './conventions.ts'
import { describeAnalysis, indented } from './describe.ts'
import type { ClusterAnalysis } from '../model/finding.ts'
import {
  type ClusterState,
  type ContainerState,
  type EventState,
  nameOf,
  type ObjectState,
  type PodState,
  type Run,
} from '../model/cluster-state.ts'
import { isUnhealthy } from './state/history.ts'

type Row = (string | number)[]

const MAX_COLUMN_WIDTH = 70
const MAX_PODS_DESCRIBED = 50

function table(rows: Row[]): string {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, ' ') || '-'))
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.min(
      MAX_COLUMN_WIDTH,
      cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    ),
  )
  const pad = (cell: string, column: number, row: string[]): string =>
    column === row.length - 1 ? cell : cell.padEnd(widths[column] ?? 0)
  return cells.map((row) => `${row.map(pad).join('  ')}\n`).join('')
}

function nodeStatus(node: ObjectState | undefined): string {
  if (!node) return ''
  const others = node.conditions.filter(({ type, status }) => type !== 'Ready' && status === 'True')
  return [
    conditionOf(node, 'Ready')?.status === 'True' ? 'Ready' : 'NotReady',
    ...others.map(({ type }) => type),
  ].join()
}

function nodesTable(cluster: Cluster): string {
  const rows = cluster.state.containers.map(({ name, status }) => {
    const node = cluster.find('node', '', name)
    const { version = '', cpu = '', memory = '', taints = '' } = node?.traits ?? {}
    return [name, status, nodeStatus(node), version, cpu, memory, taints]
  })
  return table([['NAME', 'CONTAINER', 'STATUS', 'VERSION', 'CPU', 'MEMORY', 'TAINTS'], ...rows])
}

function podStatus(pod: PodState): string {
  if (pod.deletion && !pod.goneAt) return 'Terminating'
  const reasonOf = ({ waiting, runs }: ContainerState): string | undefined =>
    waiting?.reason ?? (runs.at(-1)?.stopped ? undefined : runs.at(-1)?.reason)
  const stopped = pod.containers.find(
    (container) => reasonOf(container) && !(container.role !== 'main' && container.ready),
  )
  return pod.reason ?? (stopped ? `${stopped.role === 'main' ? '' : 'Init:'}${reasonOf(stopped)}` : (pod.phase ?? ''))
}

function podsTable({ pods }: ClusterState): string {
  const rows = pods.map((pod) => {
    const lasting = pod.containers.filter(({ role }) => role !== 'init')
    const ready = `${lasting.filter((container) => container.ready).length}/${lasting.length}`
    const restarts = pod.containers.reduce((sum, container) => sum + container.restarts, 0)
    return [pod.namespace, pod.name, ready, podStatus(pod), restarts, pod.createdAt, pod.node, pod.goneAt ?? '']
  })
  return table([['NAMESPACE', 'NAME', 'READY', 'STATUS', 'RESTARTS', 'CREATED', 'NODE', 'GONE'], ...rows])
}

function eventsTable(events: EventState[]): string {
  const rows = events.map(({ lastSeen, type, reason, count, object, message }) => [
    lastSeen,
    type,
    reason,
    count,
    object,
    message,
  ])
  return table([['LAST SEEN', 'TYPE', 'REASON', 'COUNT', 'OBJECT', 'MESSAGE'], ...rows])
}

function conditionLines({ conditions }: ObjectState): string[] {
  return conditions.map(({ type, status, reason, message }) =>
    [`${type}=${status}`, reason, message].filter(Boolean).join(' '),
  )
}

function statusOf(object: ObjectState): string {
  const { goneAt, deletion, phase, reason, message, replicas, unobserved } = object
  const facts = [
    goneAt
      ? `gone at ${goneAt}`
      : deletion && `terminating since ${deletion.since}, finalizers [${deletion.finalizers.join()}]`,
    [phase, reason, message].filter(Boolean).join(' '),
    replicas && `${replicas.ready}/${replicas.wanted} ready`,
    unobserved === 'spec' && 'status is older than spec',
    ...conditionLines(object),
    deletion?.says,
  ]
  return facts.filter(Boolean).join('; ')
}

/** One line for each object, so that grep gives the whole of it. */
function objectsTable({ all }: Cluster): string {
  const rows = all.map((object) => [
    [object.kind, object.group].filter(Boolean).join('.'),
    object.namespace,
    object.name,
    statusOf(object),
  ])
  const sorted = rows.map((row) => ({ row, key: row.join(' ') })).sort((a, b) => (a.key < b.key ? -1 : 1))
  return table([['KIND', 'NAMESPACE', 'NAME', 'STATUS'], ...sorted.map(({ row }) => row)])
}

function runnerTable({ runner }: ClusterState): string {
  const mebibytes = (bytes: number | undefined): string | number =>
    bytes === undefined ? '' : Math.round(bytes / 1024 ** 2)
  const rows = runner.samples.map(({ at, diskFree, memoryFree, load }) => [
    at,
    mebibytes(diskFree),
    mebibytes(memoryFree),
    load?.toFixed(1) ?? '',
  ])
  return table([['TIME', 'DISK FREE (MiB)', 'MEMORY FREE (MiB)', 'LOAD'], ...rows])
}

function describeRun({ number, startedAt, finishedAt, exitCode, reason, message, stopped }: Run): string {
  const end =
    exitCode === undefined
      ? ['running']
      : [`until ${finishedAt}`, stopped ? 'stopped' : reason, `exit code ${exitCode}`, message]
  return `Run ${number}: from ${[startedAt, ...end].filter(Boolean).join(', ')}`
}

function describeContainer({ name, role, image, requests, memoryLimit, waiting, runs }: ContainerState): string[] {
  const facts = {
    Image: image,
    Requests: requests,
    'Memory limit': memoryLimit,
    Waiting: waiting && [waiting.reason, waiting.message].filter(Boolean).join(', '),
  }
  const lines = Object.entries(facts).flatMap(([fact, value]) => (value ? [`${fact}: ${value}`] : []))
  return [
    `${role === 'main' ? 'Container' : 'Init container'} ${name}`,
    ...indented([...lines, ...runs.map(describeRun)]),
  ]
}

function describePod(pod: PodState, cluster: Cluster): string {
  const details = [
    ...conditionLines(pod),
    ...pod.containers.flatMap(describeContainer),
    eventsTable(cluster.eventsOf(pod)),
  ]
  return [`${nameOf(pod)} on ${pod.node || 'no node'}${pod.goneAt ? ' (gone)' : ''}`, ...indented(details)].join('\n')
}

function unhealthy(cluster: Cluster, analysis: ClusterAnalysis): string {
  const onePerWorkload = new Map(cluster.state.pods.filter(isUnhealthy).map((pod) => [pod.workload, pod]))
  const pods = [...onePerWorkload.values()]
    .sort((a, b) => cluster.timeOf(b) - cluster.timeOf(a))
    .slice(0, MAX_PODS_DESCRIBED)
  const sections = [
    [analysis.headline, ...analysis.checked].join('\n'),
    ...describeAnalysis(analysis),
    ...pods.map((pod) => describePod(pod, cluster)),
  ]
  return `${sections.join('\n\n')}\n`
}

/** Each item of a list is on a line of its own: half the size of indented JSON, and fit for grep. */
function stateJson(state: ClusterState): string {
  const valueOf = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]`
      : JSON.stringify(value)
  const fields = Object.entries(state).flatMap(([name, value]) =>
    value === undefined ? [] : `"${name}": ${valueOf(value)}`,
  )
  return `{\n${fields.join(',\n')}\n}\n`
}

export function stateFiles(analysis: ClusterAnalysis): Record<string, string> {
  const { state } = analysis
  const cluster = new Cluster(state)
  return {
    'state.json': stateJson(state),
    'nodes.txt': nodesTable(cluster),
    'pods.txt': podsTable(state),
    'objects.txt': objectsTable(cluster),
    'events.txt': eventsTable(state.events),
    'runner.txt': runnerTable(state),
    'unhealthy.txt': unhealthy(cluster, analysis),
  }
}
