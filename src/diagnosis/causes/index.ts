import { ACTION_CAUSES } from './action.ts'
import type { Cause } from './cause.ts'
import { CGROUP_CAUSES } from './cgroups.ts'
import { CONFIG_CAUSES } from './config.ts'
import { ENGINE_CAUSES } from './engine.ts'
import { HOST_CAUSES } from './host.ts'
import { IMAGE_CAUSES } from './image.ts'
import { NETWORK_CAUSES } from './network.ts'
import { NODE_CONTAINER_CAUSES } from './node-container.ts'
import { RESOURCE_CAUSES } from './resources.ts'

const UNEXPLAINED = {
  unknown: {
    title: 'The cluster did not come up',
    about:
      'The logs show a failure but no known cause. The report names the stage, the component that is down and its last error. The action tries once more, unless that error would come again.',
    fix: 'Start from the error that the report quotes. Its advice depends on the stage that failed.',
    retryable: true,
  },
} satisfies Record<string, Cause>

/** Between signals of equal strength the earlier one wins, so what can bring about another cause stands before it. */
const TABLE = {
  ...RESOURCE_CAUSES,
  ...CGROUP_CAUSES,
  ...HOST_CAUSES,
  ...CONFIG_CAUSES,
  ...ENGINE_CAUSES,
  ...NODE_CONTAINER_CAUSES,
  ...NETWORK_CAUSES,
  ...IMAGE_CAUSES,
  ...ACTION_CAUSES,
  ...UNEXPLAINED,
}

export type CauseId = keyof typeof TABLE

export const CAUSES: Record<CauseId, Cause> = TABLE

export const FAMILIES: Record<string, Record<string, Cause>> = {
  Resources: RESOURCE_CAUSES,
  'Cgroups and rootless engines': CGROUP_CAUSES,
  'The host': HOST_CAUSES,
  'The config': CONFIG_CAUSES,
  'The container engine': ENGINE_CAUSES,
  "The nodes' containers": NODE_CONTAINER_CAUSES,
  'The network': NETWORK_CAUSES,
  Images: IMAGE_CAUSES,
  "The action's own checks": ACTION_CAUSES,
  'Anything else': UNEXPLAINED,
}
