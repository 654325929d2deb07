// What the action writes into kind's output and the step's log so that `diagnose` can find it there. Stored logs hold
// these, so they are a format: add one, and never reword one.
export const MARKER = {
  /** kind has finished, and the wait for readiness begins. */
  waiting: 'kind-setup: stage: ready',
  /** The reason follows, for people. */
  ended: 'kind-setup: attempt ended: ',
  cancelled: 'kind-setup: attempt ended: cancelled',
  kubeadmOutput: "kind-setup: kubeadm's output so far:",
  /** The context's name follows. */
  up: 'The cluster is up: context ',
} as const
