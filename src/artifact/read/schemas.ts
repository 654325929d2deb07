// What the artifact's JSON files must hold. A field is required only if every release has written it.
import * as v from 'valibot'

const text = v.string()
const texts = v.array(text)
const number = v.number()
const flag = v.boolean()
/** A time's form is not checked: a custom resource can put any text there. */
const time = text

function object(required: v.ObjectEntries, optional: v.ObjectEntries = {}): v.GenericSchema {
  const rest = Object.entries(optional).map(([name, schema]) => [name, v.nullish(schema)] as const)
  return v.object({ ...required, ...Object.fromEntries(rest) })
}

function list(required: v.ObjectEntries, optional?: v.ObjectEntries): v.GenericSchema {
  return v.array(object(required, optional))
}

export const FORMAT = object({ formatVersion: number })

export const MANIFEST = object(
  { formatVersion: number, phase: v.picklist(['create', 'post']) },
  {
    outcome: text,
    createdAt: time,
    attempts: list({ number, durationMs: number }, { cause: text }),
    cut: texts,
    omitted: list({ file: text, reason: text }),
  },
)

export const DIAGNOSIS = object(
  {
    cause: text,
    title: text,
    detail: text,
    fix: text,
    evidence: list({ file: text, line: number, text }),
    suspects: texts,
    confidence: text,
  },
  {
    retryable: flag,
    stage: text,
    component: text,
    node: text,
    subject: text,
    config: object({ line: number }, { file: text }),
  },
)

const config = object(
  { kind: text, apiVersion: text, nodes: list({}, { image: text, extraMounts: list({ hostPath: text }) }) },
  { kubeadmConfigPatches: texts },
)

export const PLAN = object(
  {
    kindVersion: text,
    nodeImage: text,
    clusterName: text,
    nodes: list({ name: text, role: text, image: text }),
    config,
  },
  {
    kubernetesVersion: text,
    configSource: object({}),
    warnings: list({ message: text }),
  },
)

export const INPUTS = object({ workspace: text, inputs: v.record(text, text) })

export const HOST = object(
  {
    platform: text,
    architecture: text,
    sysctls: v.record(text, v.nullable(number)),
    images: list({ reference: text, platform: text }, { digest: text }),
  },
  {
    engine: object(
      { provider: text, version: text },
      {
        cpus: number,
        memoryBytes: number,
        cgroupVersion: number,
        kernel: text,
        architecture: text,
        operatingSystem: text,
      },
    ),
  },
)

export const IGNORED = texts

const sourceLine = { file: text, line: number }

export const JOB = object(
  {
    steps: list({ name: text, outcome: text }, { start: time, end: time }),
    tests: list(
      { name: text, outcome: text },
      {
        suite: text,
        message: text,
        start: time,
        end: time,
        notBefore: time,
        durationMs: number,
        file: text,
        line: number,
        source: object(sourceLine),
        namespace: text,
        gotNoAnswer: flag,
      },
    ),
  },
  { findingPlaces: list({ searched: text, places: list(sourceLine) }) },
)

const logLine = { line: number, text }
const repeated = list({ ...logLine, count: number }, { at: time, lastAt: time, stackTrace: texts })
const conditions = list({ type: text, status: text }, { reason: text, message: text, since: time })

const objectFields = {
  uid: text,
  createdAt: time,
  goneAt: time,
  changedAt: time,
  deletion: object({ since: time, due: time, finalizers: texts }, { says: text }),
  owner: object({ kind: text, name: text, uid: text }),
  labels: texts,
  phase: text,
  reason: text,
  message: text,
  replicas: object({ ready: number, wanted: number }),
  references: list(
    { field: text, kind: text },
    { group: text, namespace: text, name: text, selector: texts, part: text },
  ),
  parts: texts,
  ports: list({ port: number }, { name: text, target: text }),
  traits: v.record(text, text),
}

const runs = list(
  { number, startedAt: time },
  {
    finishedAt: time,
    exitCode: number,
    reason: text,
    message: text,
    log: object(
      { lastLines: texts },
      {
        file: text,
        lastAt: time,
        explanation: object({ ...logLine, excerpt: texts }, { stackTrace: texts }),
        denials: repeated,
        errors: repeated,
        failedRequests: repeated,
        listensOn: texts,
      },
    ),
  },
)

const container = { name: text, image: text, ready: flag, restarts: number }
const pod = { namespace: text, name: text, conditions }
const event = { type: text, reason: text, message: text, count: number, object: text, lastSeen: time }

const stateOfAnyFormat = {
  collectedAt: time,
  containers: list({ name: text, status: text }, { images: texts, exitCode: number }),
}

const STATE_OF_FORMAT_1 = object({
  ...stateOfAnyFormat,
  nodes: list({ name: text, conditions }, { taints: texts }),
  pods: list(
    { ...pod, containers: list(container, { lastLines: texts }) },
    { node: text, phase: text, reason: text, workload: text },
  ),
  events: list(event),
  deployments: v.optional(list({ name: text, conditions })),
})

const STATE_OF_FORMAT_2 = object(
  {
    ...stateOfAnyFormat,
    recording: object({ fate: text }, { until: time, detail: text }),
    kinds: list({ kind: text, group: text }, { error: text }),
    objects: list({ kind: text, group: text, namespace: text, name: text, conditions }, objectFields),
    pods: list(
      {
        ...pod,
        kind: text,
        group: text,
        workload: text,
        ready: flag,
        containers: list({ ...container, runs }, { imageId: text, waiting: object({ reason: text, message: text }) }),
      },
      { ...objectFields, node: text },
    ),
    events: list({ ...event, firstSeen: time }, { namespace: text, uid: text, container: text }),
    sightings: list(
      { ...logLine, count: number, topic: text, subject: text, file: text, node: text, component: text },
      { at: time, lastAt: time },
    ),
    runner: object(
      { samples: list({ at: time }, { load: number, diskFree: number, memoryFree: number }) },
      { cpus: number, image: text },
    ),
  },
  {
    name: text,
    startedAt: time,
    endedAt: time,
    engineError: text,
    apiError: text,
    builtImages: texts,
    pulledAndLoaded: list({ name: text, digest: text }),
  },
)

export const STATE = v.lazy((state) =>
  v.is(object({ nodes: v.unknown() }), state) ? STATE_OF_FORMAT_1 : STATE_OF_FORMAT_2,
)
