// A pod that the kubelet ended as a whole.
import { findingAbout, quotesOf, type Rule } from '../finding.ts'
import { unfinishedPods } from '../pods.ts'
import { endingIn } from '../words.ts'

export const endedPods: Rule<{ reason: string }> = {
  find: ({ cluster }) =>
    unfinishedPods(cluster).flatMap((pod) => {
      const { phase, reason, message } = pod
      if (phase !== 'Failed' || !reason) return []
      const isEvicted = reason === 'Evicted'
      return findingAbout(pod, {
        problem: isEvicted ? 'evicted' : 'pod-failed',
        facts: { reason },
        quotes: quotesOf(message),
        needs: isEvicted ? cluster.nodesOf(pod) : [],
      })
    }),

  word({ facts: { reason }, quotes: [why] }) {
    if (reason !== 'Evicted') return endingIn(`It failed with ${reason}`, why)
    return {
      ...endingIn('It was evicted', why),
      fix: 'Raise the limit that it passed, or free that resource on the runner.',
    }
  },
}
