import type { Finding } from '../model/diagnosis.ts'
import type { ContainerState, EventState, NodeState, PodState, Run } from './objects.ts'
import { podProblems } from './pod-problems.ts'
import { describeCluster, findProblems } from './problems.ts'
import { conditionOf, eventsOf } from './queries.ts'
import type { ClusterState } from './state.ts'

type Row = (string | number)[]

function table(rows: Row[]): string {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, ' ') || '-'))
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)))
  const pad = (cell: string, column: number, row: string[]): string =>
    column === row.length - 1 ? cell : cell.padEnd(widths[column] ?? 0)
  return cells.map((row) => `${row.map(pad).join('  ')}\n`).join('')
}

function nodeStatus(node: NodeState | undefined): string {
  if (!node) return ''
  const others = node.conditions.filter(({ type, status }) => type !== 'Ready' && status === 'True')
  return [
    conditionOf(node, 'Ready')?.status === 'True' ? 'Ready' : 'NotReady',
    ...others.map(({ type }) => type),
  ].join()
}

function nodesTable({ containers, nodes }: ClusterState): string {
  const rows = containers.map(({ name, status }) => {
    const node = nodes.find((candidate) => candidate.name === name)
    const { cpu = '', memory = '' } = node?.allocatable ?? {}
    return [name, status, nodeStatus(node), node?.kubeletVersion ?? '', cpu, memory, node?.taints.join() ?? '']
  })
  return table([['NAME', 'CONTAINER', 'STATUS', 'VERSION', 'CPU', 'MEMORY', 'TAINTS'], ...rows])
}

function podStatus(pod: PodState): string {
  if (pod.deleting) return 'Terminating'
  const stopped = pod.containers.find(({ current, init, ready }) => current?.reason && !(init && ready))
  return pod.reason || (stopped ? `${stopped.init ? 'Init:' : ''}${stopped.current?.reason}` : pod.phase)
}

function podsTable({ pods }: ClusterState): string {
  const rows = pods.map((pod) => {
    const main = pod.containers.filter(({ init }) => !init)
    const ready = `${main.filter((container) => container.ready).length}/${main.length}`
    const restarts = pod.containers.reduce((sum, container) => sum + container.restarts, 0)
    return [pod.namespace, pod.name, ready, podStatus(pod), restarts, pod.createdAt, pod.node]
  })
  return table([['NAMESPACE', 'NAME', 'READY', 'STATUS', 'RESTARTS', 'CREATED', 'NODE'], ...rows])
}

function eventsTable(events: EventState[]): string {
  const rows = events.map((event) => [
    event.lastSeen,
    event.type,
    event.reason,
    event.count,
    event.object,
    event.message,
  ])
  return table([['LAST SEEN', 'TYPE', 'REASON', 'COUNT', 'OBJECT', 'MESSAGE'], ...rows])
}

function indented(lines: string[]): string[] {
  return lines.flatMap((line) => line.trimEnd().split('\n')).map((line) => `  ${line}`)
}

function describeRun({ phase, reason, exitCode, message }: Run): string {
  return [phase, reason, phase === 'terminated' && `exit code ${exitCode}`, message].filter(Boolean).join(', ')
}

function describeContainer(container: ContainerState): string[] {
  const { requests, current, previous } = container
  const facts = {
    Image: container.image,
    Requests: [requests.cpu && `cpu ${requests.cpu}`, requests.memory && `memory ${requests.memory}`].join(' ').trim(),
    'Memory limit': container.memoryLimit,
    State: current && describeRun(current),
    'Last state': previous && describeRun(previous),
  }
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []))
  return [`${container.init ? 'Init container' : 'Container'} ${container.name}`, ...indented(lines)]
}

function describePod(pod: PodState, state: ClusterState): string {
  const details = [
    ...pod.conditions.map(({ type, status, reason, message }) => `${type}=${status} ${reason} ${message}`),
    ...pod.containers.flatMap(describeContainer),
    eventsTable(eventsOf(pod, state)),
  ]
  return [`pod ${pod.namespace}/${pod.name} on ${pod.node || 'no node'}`, ...indented(details)].join('\n')
}

/** The object comes last: followed by a colon, a pod named `auth` would look like an assignment to redact. */
export function describeFinding({ object, problem, detail, fix, lastLines }: Finding): string {
  return [`${problem}: ${object}`, ...indented([detail, ...lastLines.map((line) => `| ${line}`), `Fix: ${fix}`])].join(
    '\n',
  )
}

function unhealthy(state: ClusterState): string {
  const pods = new Set(podProblems(state).map(([first]) => first.pod))
  const sections = [
    describeCluster(state),
    ...findProblems(state).map(describeFinding),
    ...[...pods].map((pod) => describePod(pod, state)),
  ]
  return `${sections.join('\n\n')}\n`
}

/** The artifact's `cluster/` folder: `state.json` for `kind-setup diagnose`, the rest for people. */
export function stateFiles(state: ClusterState): Record<string, string> {
  return {
    'state.json': `${JSON.stringify(state, null, 2)}\n`,
    'nodes.txt': nodesTable(state),
    'pods.txt': podsTable(state),
    'events.txt': eventsTable(state.events),
    'unhealthy.txt': unhealthy(state),
  }
}
