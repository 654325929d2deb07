// No finding does not mean that all is well, so this says only what was looked at.
import type { Finding } from '../model/diagnosis.ts'
import { isLive } from './cluster.ts'
import { type ClusterState, isDeleted, isPod } from '../model/cluster-state.ts'
import { clock, counted, listed } from './trouble.ts'

export function headlineOf(state: ClusterState, findings: Finding[]): string {
  const problems = counted(findings.length, 'problem')
  if (isDeleted(state)) return `The cluster was already deleted${findings.length > 0 ? `, and had ${problems}` : ''}.`
  if (state.apiError !== undefined) return "The cluster's API server is not answering."
  if (findings.length === 0) return 'Nothing was found in the cluster.'
  return `The cluster ${findings.some(({ until }) => !until) ? 'has' : 'had'} ${problems}.`
}

function recordingIn({ recording: { fate, until, detail } }: ClusterState): string | undefined {
  if (fate === 'complete') return undefined
  if (fate === 'off') return 'The job was not recorded, so what it deleted was not seen.'
  const end = fate === 'died' ? 'died' : 'reached its cap'
  return `The recorder ${end}${until ? ` at ${clock(until)}` : ''}${detail ? ` (${detail})` : ''}, so some of what the job deleted was not seen.`
}

export function checkedIn(state: ClusterState): string[] {
  const { objects, pods, events, kinds, runner } = state
  const all = [...objects, ...pods]
  const gone = all.filter((object) => !isLive(object)).length
  const logs = pods.flatMap(({ containers }) => containers.filter(({ runs }) => runs.some(({ log }) => log))).length
  const starting = all.filter(
    (pod) => isPod(pod) && isLive(pod) && !pod.deletion && !pod.ready && /^(?:Pending|Running)$/.test(pod.phase ?? ''),
  ).length
  const unread = kinds.flatMap(({ kind, error }) => (error ? kind : []))
  const parts = [
    counted(objects.filter(({ kind, group }) => kind === 'Node' && group === '').length, 'node'),
    `${counted(pods.length, 'pod')}${starting > 0 ? ` (${starting} not ready)` : ''}`,
    kinds.length > 0 &&
      `the status and references of ${counted(all.length, 'object')} of ${counted(new Set(all.map(({ kind }) => kind)).size, 'kind')}${gone > 0 ? ` (${gone} gone)` : ''}`,
    counted(events.filter(({ type }) => type === 'Warning').length, 'Warning'),
    logs > 0 && `the logs of ${counted(logs, 'container')}`,
    runner.samples.length > 0 && "the runner's disk and memory",
  ]
  return [
    all.length > 0 ? `Checked: ${parts.filter(Boolean).join(', ')}.` : undefined,
    unread.length > 0 ? `Not read in full: ${listed(unread)}.` : undefined,
    recordingIn(state),
  ].filter((sentence) => sentence !== undefined)
}
