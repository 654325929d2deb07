import type { Rule } from '../finding.ts'
import { blockedCalls } from './blocked-calls.ts'
import { childOomKills } from './child-oom-kills.ts'
import { cpuStarvation } from './cpu-starvation.ts'
import { stuckDeletions } from './deletions.ts'
import { denials } from './denials.ts'
import { endedPods } from './ended-pods.ts'
import { exits } from './exits.ts'
import { failedRequests } from './failed-requests.ts'
import { images } from './images.ts'
import { isolatedServices } from './isolated-services.ts'
import { loadBalancers } from './load-balancers.ts'
import { loggedErrors } from './logged-errors.ts'
import { missingReferences } from './missing-references.ts'
import { nodes } from './nodes.ts'
import { oomKills } from './oom-kills.ts'
import { podCreation } from './pod-creation.ts'
import { podSetup } from './pod-setup.ts'
import { scheduling } from './scheduling.ts'
import { serviceEndpoints } from './service-endpoints.ts'
import { servicePorts } from './service-ports.ts'
import { shortages } from './shortages.ts'
import { badStatuses } from './statuses.ts'
import { unknownHosts } from './unknown-hosts.ts'
import { unreachable } from './unreachable.ts'
import { unreadyContainers } from './unready-containers.ts'
import { waitingObjects } from './waiting-objects.ts'
import { waitingPods } from './waiting-pods.ts'
import { warnings } from './warnings.ts'
import { webhookCalls } from './webhook-calls.ts'
import { unservedWebhooks } from './webhooks.ts'

/** Each rule sees what those above it found, so the particular ones come before the general ones. */
export const RULES: Rule[] = [
  unreachable,
  nodes,
  podCreation,
  endedPods,
  scheduling,
  podSetup,
  images,
  oomKills,
  exits,
  denials,
  childOomKills,
  unreadyContainers,
  loggedErrors,
  failedRequests,
  waitingPods,
  unservedWebhooks,
  webhookCalls,
  stuckDeletions,
  unknownHosts,
  blockedCalls,
  isolatedServices,
  serviceEndpoints,
  servicePorts,
  loadBalancers,
  missingReferences,
  badStatuses,
  warnings,
  waitingObjects,
  shortages,
  cpuStarvation,
]
