// What is left out when some of a cluster's Secrets are not known: any text of a workload may hold one.
import { podLogOf } from '../logs/pod-log.ts'
import type { ClusterState, EventState } from '../model/cluster-state.ts'
import { HIDDEN } from '../redact/spans.ts'

/** kind's own pods, which read none of the job's Secrets. Jobs install theirs in `kube-system` too. */
const OWN_POD = /^(?:etcd|kube-(?:apiserver|controller-manager|scheduler|proxy)|kindnet|coredns)-/
/** With another reason, the message is the runtime's. */
const OWN_EXIT = /^(?:Error|Completed|OOMKilled)?$/
/** The kubelet ends these events with what a probe or a hook printed. */
const PROBE_OUTPUT = /(?<=^\w+ probe (?:failed|warning): )(?!Get "|dial tcp |HTTP probe failed with statuscode: \d+$).+/s
const HOOK_OUTPUT = /(?<=Hook failed|lifecycle hook .*, message: ).+/s

/** `name` is the path below a node's `/var/log`. */
export function isWorkloadLog(name: string): boolean {
  const log = podLogOf(name)
  return name.startsWith('pods/') && !(log?.namespace === 'kube-system' && OWN_POD.test(log.pod))
}

function withoutOutput(event: EventState): EventState {
  return { ...event, message: event.message.replace(PROBE_OUTPUT, HIDDEN).replace(HOOK_OUTPUT, HIDDEN) }
}

/** Removes containers' termination messages, and the output of probes and hooks. */
export function withholdOutput(state: ClusterState): void {
  state.recording = { ...state.recording, logsWithheld: true }
  state.events = state.events.map(withoutOutput)
  for (const run of state.pods.flatMap(({ containers }) => containers.flatMap(({ runs }) => runs))) {
    if (OWN_EXIT.test(run.reason ?? '')) delete run.message
  }
}
