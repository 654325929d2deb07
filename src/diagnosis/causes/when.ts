// Conditions that many signals share.
import type { Signal } from './cause.ts'

/** The engine said it to kind, while pulling the image or making the network or a node. */
export const FROM_ENGINE = {
  from: ['kind'],
  during: (run) => run.startingNodes,
} as const satisfies Partial<Signal>
