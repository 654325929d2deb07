// Conditions that many signals share.
import type { Signal } from './cause.ts'

/** runc and the snapshotter speak through containerd, and the kubelet passes containerd's errors on. */
export const NODE_RUNTIME = ['containerd', 'kubelet'] as const

/** The engine said it to kind, while pulling the image or making the network or a node. */
export const FROM_ENGINE = {
  from: ['kind'],
  during: (run) => run.startingNodes,
} as const satisfies Partial<Signal>

/** The engine's answer to kind's first calls, which need no image, network or node: it can only be about the engine. */
export const ON_FIRST_CONTACT = {
  from: ['kind'],
  during: (run) =>
    /failed to list (?:clusters|nodes)|(?:error listing|could not list) (?:nodes|clusters)/.test(
      run.error?.message ?? '',
    ),
} as const satisfies Partial<Signal>
