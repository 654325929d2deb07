// No finding does not mean that all is well, so this says only what was looked at.
import { type ClusterState, isDeleted, isLive, isPod } from '../model/cluster-state.ts'
import type { ClusterAnalysis } from '../model/finding.ts'
import { clock, counted, listed } from './words.ts'

export function headlineOf(
  analysis: Pick<ClusterAnalysis, 'state' | 'findings' | 'failedStep' | 'failedTests'>,
): string {
  const { state, findings, failedStep, failedTests } = analysis
  const likely = findings.filter(({ relevance }) => relevance === 'likely')
  const problems = counted(likely.length, 'problem')
  if (isDeleted(state)) return `The cluster was already deleted${likely.length > 0 ? `, and had ${problems}` : ''}.`
  if (state.apiError !== undefined) return "The cluster's API server is not answering."
  // Only the post step knows when the job ended: `collect` can run at any time.
  const hasFailed = (state.endedAt !== undefined && !state.jobPassed) || failedStep || failedTests.length > 0
  if (likely.length === 0 && hasFailed) return 'Nothing in the cluster explains the failure.'
  if (likely.length === 0) return `Nothing ${findings.length > 0 ? 'that matters ' : ''}was found in the cluster.`
  const has = likely.some(({ until }) => !until) ? 'has' : 'had'
  return `The cluster ${has} ${problems}${failedStep || failedTests.length > 0 ? ' that may explain the failure' : ''}.`
}

function recordingIn({ recording: { fate, until, detail } }: ClusterState): string | undefined {
  if (fate === 'complete') return undefined
  if (fate === 'off') return 'The job was not recorded, so what it deleted was not seen.'
  const end = fate === 'died' ? 'died' : 'reached its cap'
  return `The recorder ${end}${until ? ` at ${clock(until)}` : ''}${detail ? ` (${detail})` : ''}, so some of what the job deleted was not seen.`
}

export function checkedIn(state: ClusterState, ignored: number): string[] {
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
    state.recording.logsWithheld &&
      "Workloads' logs were left out, since they may hold a Secret that could not be read.",
    ignored > 0 ? `\`ignore_findings\` left out ${counted(ignored, 'finding')}.` : undefined,
  ].filter((sentence) => sentence !== undefined)
}
