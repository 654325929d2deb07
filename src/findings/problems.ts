// Every `problem` that a finding can have. The ids are never renamed. `npm run docs` writes this into docs/findings.md.

interface ProblemType {
  /** Lowest first: what keeps things from starting comes before what may only be waiting for them. */
  rank: number
  title: string
  meaning: string
}

/** Problems of this rank or a lower one break everything above them. */
export const INFRASTRUCTURE_RANK = 3

// prettier-ignore
export const PROBLEMS = {
  'engine-down': { rank: 0, title: 'Engine down', meaning: 'Docker or Podman does not answer' },
  'disk-full': { rank: 1, title: 'The disk is full', meaning: 'The runner ran out of disk' },
  'out-of-memory': { rank: 1, title: 'The nodes ran out of memory', meaning: 'The runner ran out of memory' },
  'inotify-exhausted': { rank: 1, title: 'No inotify watches left', meaning: 'The runner reached an inotify limit' },
  'keyring-exhausted': { rank: 1, title: 'No kernel keys left', meaning: "The runner reached the kernel's keyring limit" },
  'cpu-starved': { rank: 1, title: 'The runner is starved of CPU', meaning: "Probes time out while the runner's load is many times its CPUs" },
  'node-died': { rank: 2, title: 'Node died', meaning: "A node's container stopped" },
  'node-not-ready': { rank: 2, title: 'Node not ready', meaning: 'A node is not Ready, or was not for a while' },
  'node-pressure': { rank: 2, title: 'Node pressure', meaning: 'A node lacks disk, memory or PIDs' },
  'api-server-down': { rank: 3, title: 'No answer', meaning: 'The API server does not answer' },
  'etcd-slow': { rank: 3, title: 'etcd is too slow', meaning: 'Requests to etcd timed out' },
  'webhook-unavailable': { rank: 4, title: 'Webhook unavailable', meaning: 'Nothing serves an admission webhook' },
  'pods-not-created': { rank: 4, title: 'Pods not created', meaning: "The API server refuses a workload's pods" },
  'image-not-loaded': { rank: 5, title: 'Image not loaded', meaning: "An image cannot be pulled. Shows the registry's answer, and similar loaded images" },
  'image-name-invalid': { rank: 5, title: 'Image name invalid', meaning: "An image's name cannot be parsed" },
  'container-config': { rank: 5, title: 'Container cannot be created', meaning: 'A Secret, ConfigMap, key or user that a container needs is missing' },
  'container-start': { rank: 5, title: 'Container cannot start', meaning: "The runtime cannot run a container's command" },
  'mount-failed': { rank: 5, title: 'Mount failed', meaning: 'A volume cannot be mounted' },
  'sandbox-failed': { rank: 5, title: 'Sandbox failed', meaning: "A pod's sandbox or network cannot be set up" },
  unschedulable: { rank: 6, title: 'Unschedulable', meaning: 'No node takes a pod. Names the request, selector or taint' },
  'oom-killed': { rank: 6, title: 'Out of memory', meaning: 'A container, or a process in it, was killed for lack of memory' },
  evicted: { rank: 6, title: 'Evicted', meaning: 'The kubelet evicted a pod' },
  forbidden: { rank: 6, title: 'Denied by the API server', meaning: 'A running container logs a denial by RBAC, steadily or during the failure' },
  'crash-loop': { rank: 7, title: 'Crash loop', meaning: 'A container keeps exiting, or its probe keeps killing it' },
  'job-failed': { rank: 7, title: 'Job failed', meaning: 'A Job gave up' },
  'pod-failed': { rank: 7, title: 'Pod failed', meaning: 'A pod that is not restarted failed, such as that of `helm test`' },
  crashed: { rank: 7, title: 'Crashed', meaning: 'A container exited, and runs again' },
  'webhook-failed': { rank: 7, title: 'Webhook failed', meaning: "The API server's calls to a webhook failed" },
  'controller-error': { rank: 7, title: 'Controller error', meaning: 'A running controller keeps failing to reconcile' },
  'unknown-host': { rank: 7, title: 'No such Service', meaning: 'A container calls a name that no Service has. Names a near one' },
  'network-policy': { rank: 7, title: 'Blocked by a NetworkPolicy', meaning: "A call fails, and the policies' rules do not admit it" },
  'missing-reference': { rank: 8, title: 'Missing reference', meaning: 'A name, key or port leads nowhere' },
  'no-endpoints': { rank: 8, title: 'No endpoints', meaning: 'A Service selects no pod' },
  'bad-status': { rank: 8, title: 'Not working', meaning: "Any object's conditions or phase complain, such as `Ready=False`" },
  'stuck-deleting': { rank: 8, title: 'Stuck deleting', meaning: 'A finalizer blocks a deletion' },
  'init-waiting': { rank: 9, title: 'Init container still waiting', meaning: 'An init container does not finish' },
  'not-ready': { rank: 9, title: 'Not ready', meaning: 'A container runs, but its probe fails' },
  warning: { rank: 9, title: 'Warning', meaning: 'A Warning event still holds' },
  'logged-error': { rank: 10, title: 'Error in the log', meaning: 'A container looks well, but logs an error that is new or that blocks its work' },
  'failed-request': { rank: 11, title: 'Server error', meaning: 'An access log has a status from 500 up during the failure, and no reason' },
  'isolated-service': { rank: 11, title: 'No pod is admitted', meaning: "A test's call got no answer, and NetworkPolicies let no pod reach a Service" },
  waiting: { rank: 11, title: 'Waiting', meaning: 'Something still waits. Says for what, and since when' },
  'no-load-balancer': { rank: 11, title: 'No address', meaning: 'A LoadBalancer Service has no address' },
} as const satisfies Record<string, ProblemType>

export type Problem = keyof typeof PROBLEMS

export function isProblem(word: string): word is Problem {
  return Object.hasOwn(PROBLEMS, word)
}

export function rankOf({ problem }: { problem: Problem }): number {
  return PROBLEMS[problem].rank
}
