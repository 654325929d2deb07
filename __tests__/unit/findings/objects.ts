// Made-up API objects, in the namespace `shop` and five minutes old unless they say otherwise.
import { ago, type Raw } from './states.ts'

type Fields = { metadata?: object; spec?: object; status?: object; [field: string]: unknown }

const CLUSTER_SCOPED = /^(?:Node|Namespace|APIService|Cluster\w+|\w+Class|\w+Configuration|\w+Definition)$/

/** `type` is such as `Service` or `apps/Deployment`. */
export function object(type: string, name: string, { metadata, ...fields }: Fields = {}): Raw {
  const [kind = '', group] = type.split('/').reverse()
  const namespace = CLUSTER_SCOPED.test(kind) ? undefined : 'shop'
  return {
    apiVersion: group ? `${group}/v1` : 'v1',
    kind,
    metadata: { namespace, name, uid: `${kind}-${name}`, creationTimestamp: ago(300), ...metadata },
    ...fields,
  }
}

export function ownedBy(kind: string, name: string) {
  return { ownerReferences: [{ kind, name, uid: `${kind}-${name}`, controller: true }] }
}

export function condition(type: string, status: string, reason = '', message = '', seconds = 200) {
  return { type, status, reason, message, lastTransitionTime: ago(seconds) }
}

export const exited = (exitCode: number, reason = 'Error', seconds = 5) => ({
  terminated: { exitCode, reason, startedAt: ago(seconds + 1), finishedAt: ago(seconds) },
})
export const up = (seconds: number) => ({ running: { startedAt: ago(seconds) } })
export const waiting = (reason: string, message = '') => ({ waiting: { reason, message } })

/** A pod with the label `app=<name>` and one container, whose status is given. It is ready if that is. */
export function pod(
  name: string,
  container: { ready?: boolean; [field: string]: unknown } = {},
  fields: Fields & { image?: object } = {},
): Raw {
  const { metadata, spec, status, image, ...rest } = fields
  return object('Pod', name, {
    ...rest,
    metadata: { labels: { app: name }, ...metadata },
    spec: {
      nodeName: 'kind-worker',
      restartPolicy: 'Always',
      containers: [{ name: 'app', image: name, ...image }],
      ...spec,
    },
    status: {
      phase: 'Running',
      conditions: [condition('Ready', container.ready ? 'True' : 'False')],
      containerStatuses: [{ name: 'app', ...container }],
      ...status,
    },
  })
}

export const readyPod = (name: string, fields: Fields = {}): Raw => pod(name, { ready: true, state: up(200) }, fields)
export const crashingPod = (name: string, fields: Fields = {}): Raw =>
  pod(name, { state: waiting('CrashLoopBackOff'), lastState: exited(1), restartCount: 3 }, fields)

export function service(name: string, app = name, spec: object = {}): Raw {
  return object('Service', name, { spec: { selector: { app }, ports: [{ port: 443 }], ...spec } })
}

export function event(
  about: Raw,
  reason: string,
  message: string,
  fields: { seconds?: number; [field: string]: unknown } = {},
): Raw {
  const { seconds = 5, ...rest } = fields
  const involvedObject = { kind: about.kind, ...(about.metadata as object) }
  return {
    kind: 'Event',
    type: 'Warning',
    involvedObject,
    reason,
    message,
    firstTimestamp: ago(seconds),
    lastTimestamp: ago(seconds),
    ...rest,
  }
}

/** The versions that a watch gives as the object is deleted. */
export function deleted(raw: Raw, seconds: number, last: Fields = {}): Raw[] {
  return [
    raw,
    {
      ...raw,
      ...last,
      metadata: { ...(raw.metadata as object), deletionTimestamp: ago(seconds) },
      goneAt: ago(seconds),
    },
  ]
}
