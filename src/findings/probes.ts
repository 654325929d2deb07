// A probe that fails: what it asks for, how it fails, and what would mend it.
import type { EventState, Probe, ProbeKind, Run } from '../model/cluster-state.ts'
import type { ManifestField } from '../model/finding.ts'
import { containerField } from './fields.ts'
import type { ContainerView } from './pods.ts'
import { listed, quoted } from './words.ts'

export interface ProbeFailure {
  kind: ProbeKind
  /** Absent in the artifacts of older releases. */
  probe?: Probe
  answer: 'refused' | 'timeout' | 'not-found' | 'denied' | 'other'
  /** The container's ports, if the probe asks none of them. */
  otherPorts: string[]
  event: EventState
}

const KINDS: Record<string, ProbeKind> = { Readiness: 'readiness', Liveness: 'liveness', Startup: 'startup' }
export const PROBE_TIMEOUT = /deadline exceeded|timed out|timeout|no response/i
const ANSWERS: [ProbeFailure['answer'], RegExp][] = [
  ['refused', /connection refused/],
  ['timeout', PROBE_TIMEOUT],
  ['not-found', /statuscode: 404/],
  ['denied', /statuscode: 40[013]/],
]

function portsOf({ pod, container }: ContainerView): string[] {
  const logged = container.runs.flatMap(({ log }) => log?.listensOn ?? []).map((address) => address.split(':')[1] ?? '')
  return [...new Set(logged.length > 0 ? logged : (pod.ports ?? []).map(({ port }) => String(port)))]
}

/** The last failure of one of these probes during the run. */
export function probeFailure(view: ContainerView, kinds: ProbeKind[], run?: Run): ProbeFailure | undefined {
  const kindOf = ({ message }: EventState): ProbeKind | undefined => KINDS[/^(\w+) probe /.exec(message)?.[1] ?? '']
  const event = view.events.findLast(
    (one) =>
      kinds.some((kind) => kind === kindOf(one)) && !(Date.parse(one.lastSeen) < Date.parse(run?.startedAt ?? '')),
  )
  const kind = event && kindOf(event)
  if (!kind) return undefined
  const probe = view.container.probes?.[kind]
  const answer = ANSWERS.find(([, words]) => words.test(event.message))?.[0] ?? 'other'
  const port = view.pod.ports?.find(({ name }) => name === probe?.port)?.port ?? probe?.port
  const ports = portsOf(view)
  const isAmiss = answer === 'refused' && port !== undefined && !ports.includes(String(port))
  return { kind, probe, answer, otherPorts: isAmiss ? ports : [], event }
}

export function probeField(
  view: ContainerView,
  { kind, probe, answer, otherPorts }: ProbeFailure,
): ManifestField | undefined {
  if (!probe) return undefined
  const at = (key: 'path' | 'port'): ManifestField | undefined =>
    containerField(view, [`${kind}Probe`, probe.handler, key], probe[key])
  if (otherPorts.length > 0) return at('port')
  // An answer from 500 up is the program's fault, and not the probe's.
  if (answer === 'other') return undefined
  return answer === 'refused' ? at('port') : (at('path') ?? at('port'))
}

/** Such as "readiness probe (`/readyz` on port 8000)". */
export function probeLabel({ kind, probe }: ProbeFailure): string {
  const target = [probe?.path && quoted(probe.path), probe?.port && `port ${probe.port}`].filter(Boolean).join(' on ')
  return `${kind} probe${target ? ` (${target})` : ''}`
}

export function probeFix({ kind, answer, otherPorts }: ProbeFailure): string | undefined {
  if (otherPorts.length > 0) return `Correct the probe's port: the container has ${listed(otherPorts)}.`
  if (answer === 'not-found') return "Correct the probe's path: the program does not serve it."
  if (answer === 'denied')
    return "Give the probe a path that needs no login, and that accepts the pod's address as its host."
  if (answer === 'other') return undefined
  if (kind === 'liveness')
    return 'If the program is only slow to start, give it a `startupProbe`. Otherwise correct the probe.'
  if (kind === 'startup') return "If the program is only slow to start, raise the probe's `failureThreshold`."
  return answer === 'timeout'
    ? "Find what the probe's handler waits for, or raise its `timeoutSeconds`."
    : "Check that the program listens on the probe's port, and on `0.0.0.0`."
}
