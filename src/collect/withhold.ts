// What is left out when some of a cluster's Secrets are not known: any text of a workload may hold one.
import type { Log } from '../base/log.ts'
import { podLogOf } from '../logs/pod-log.ts'
import type { ClusterState, EventState } from '../model/cluster-state.ts'
import { HIDDEN } from '../redact/spans.ts'
import type { NodeLog } from './node-logs/list.ts'

/** kind's own pods, which read none of the job's Secrets. Jobs install theirs in `kube-system` too. */
const OWN_POD = /^(?:etcd|kube-(?:apiserver|controller-manager|scheduler|proxy)|kindnet|coredns)-/
/** With another reason, the message is the runtime's. */
const OWN_EXIT = /^(?:Error|Completed|OOMKilled)?$/
/** The kubelet ends these events with what a probe or a hook printed. */
const PROBE_OUTPUT =
  /(?<=^\w+ probe (?:failed|warning): )(?!Get "|dial tcp |HTTP probe failed with statuscode: \d+$).+/s
const HOOK_OUTPUT = /(?<=Hook failed|lifecycle hook .*, message: ).+/s

const REASONS = {
  missed: 'The recorder missed part of the job, so they may hold a deleted Secret that redaction does not know.',
  unread: "The cluster's Secrets could not be read, and no recorder ran, so redaction does not know their values.",
}

/** Marks workloads' logs, so that the export leaves them out and the manifest lists them. */
export function withholdLogs(logs: NodeLog[]): NodeLog[] {
  return logs.map((log) => {
    const { namespace, pod = '' } = podLogOf(log.name) ?? {}
    const isSafe = !log.name.startsWith('pods/') || (namespace === 'kube-system' && OWN_POD.test(pod))
    return isSafe ? log : { ...log, omitted: 'may hold a Secret that could not be read' }
  })
}

function withoutOutput(event: EventState): EventState {
  return { ...event, message: event.message.replace(PROBE_OUTPUT, HIDDEN).replace(HOOK_OUTPUT, HIDDEN) }
}

/** Says so, and removes containers' termination messages and the output of probes and hooks. */
export function withholdOutput(state: ClusterState, log: Log, why: keyof typeof REASONS): void {
  log.warn(
    `Workloads' logs and output are left out, as are \`collect_files\` and \`collect_resources\`. ${REASONS[why]}`,
  )
  state.recording = { ...state.recording, logsWithheld: true }
  state.events = state.events.map(withoutOutput)
  for (const run of state.pods.flatMap(({ containers }) => containers.flatMap(({ runs }) => runs))) {
    if (OWN_EXIT.test(run.reason ?? '')) delete run.message
  }
}
