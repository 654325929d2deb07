// The API server's calls to a webhook failed, though something serves it now.
import { isPod, type Sighting } from '../../model/cluster-state.ts'
import type { Cluster } from '../cluster.ts'
import { type Finding, findingAt, refNamed, type Rule } from '../finding.ts'
import { readySince } from '../pods.ts'
import { clock, during, quoted, sentences } from '../words.ts'
import { failedCallsIn, type Webhook, webhooksOf } from './webhooks.ts'

interface Facts {
  calls: Sighting
  wasNotListening: boolean
  /** When the first of the pods that now serve it became ready. */
  readyAt?: string
  wasEarly: boolean
}

/** Until kube-proxy knows a Service, a call to it leaves the node, and fails in the words of the runner's network. */
const NOT_LISTENING =
  /connection refused|no endpoints available|no route to host|network is unreachable|service "[^"]+" not found/
/** With none since, the calls that failed are taken to have ended. */
const QUIET_SECONDS = 30

function failedCalls(calls: Sighting, webhook: Webhook | undefined, cluster: Cluster): Finding<Facts> {
  const servers = webhook?.link.targets.flatMap((service) => cluster.links.behind(service)) ?? []
  const [ready] = servers
    .filter(isPod)
    .map(readySince)
    .filter(Boolean)
    .sort((a, b) => a - b)
  const wasNotListening = NOT_LISTENING.test(calls.text)
  const wasEarly = wasNotListening && ready !== undefined && ready + 1000 > Date.parse(calls.at ?? '')
  const hasEnded = wasEarly || !webhook || cluster.secondsSince(calls.lastAt) > QUIET_SECONDS
  return findingAt(refNamed(calls.subject, 'Webhook'), {
    problem: 'webhook-failed',
    since: calls.at,
    until: hasEnded ? calls.lastAt : undefined,
    facts: { calls, wasNotListening, wasEarly, readyAt: ready ? new Date(ready).toISOString() : undefined },
    quotes: [calls],
    covers: webhook ? [webhook.configuration] : [],
    needs: servers,
  })
}

export const webhookCalls: Rule<Facts> = {
  find({ cluster, earlier }) {
    const webhooks = webhooksOf(cluster)
    return [...failedCallsIn(cluster)].flatMap(([name, calls]) => {
      const webhook = webhooks.findLast((one) => one.name === name)
      const isUnserved = webhook && earlier.about(webhook.configuration).some(({ quotes }) => quotes.includes(calls))
      return isUnserved ? [] : failedCalls(calls, webhook, cluster)
    })
  },

  word({ facts: { calls, wasNotListening, wasEarly, readyAt } }) {
    const state = wasNotListening ? `was not serving${wasEarly ? ' yet' : ''}` : 'did not work'
    return {
      message: sentences(
        `The webhook ${quoted(calls.subject)} ${state}: the API server's calls to it failed ${during(calls)}.`,
        readyAt && `Its pod has been ready since ${clock(readyAt)}.`,
      ),
      quotes: [calls.text.slice(Math.max(0, calls.text.indexOf('failed calling')))],
      fix: wasNotListening
        ? "Before the tests use it, wait until a request that it covers passes `kubectl apply --dry-run=server`. Give its pod a readiness probe on the webhook's port, and check the Service's `targetPort`."
        : "Read the log of the webhook's server, and check its `timeoutSeconds` and path.",
    }
  },
}
