// What is stored as `cluster/state.json`: fields can be added, but never renamed. Times are RFC 3339, or empty.

export interface Condition {
  type: string
  status: string
  reason: string
  message: string
  /** Its last transition. */
  since: string
}

/** Something that an object names or selects. */
export interface Reference {
  /** Where it stands, such as `spec.issuerRef`, or the name of a webhook. */
  field: string
  /** As it is spelled there, or as the field's name implies. Compare it in lower case. */
  kind: string
  group?: string
  /** The object's own, if absent. */
  namespace?: string
  name?: string
  /** In place of a name: labels as `key=value`. */
  selector?: string[]
  /** A key of a Secret or ConfigMap, or a port of a Service. */
  part?: string
  /** The object works without it. */
  optional?: true
}

export interface Deletion {
  since: string
  /** When its grace period ends. */
  due: string
  finalizers: string[]
  /** What its status has said since. */
  says?: string
}

export interface Port {
  port: number
  name?: string
  /** A Service's `targetPort`: a number or a name. */
  target?: string
}

/** One part of a label selector. A label of `matchLabels` has the operator `In`. */
export interface LabelRequirement {
  key: string
  operator: string
  values: string[]
}

/** An empty list admits all. A peer with neither selector is a range of addresses. */
export interface PolicyRule {
  peers: { pods?: LabelRequirement[]; namespaces?: LabelRequirement[] }[]
  ports: { protocol: string; port?: string; endPort?: number }[]
}

/** A direction that it does not restrict is absent. */
export interface Policy {
  pods: LabelRequirement[]
  ingress?: PolicyRule[]
  egress?: PolicyRule[]
}

export interface ObjectState {
  kind: string
  /** Empty for the core group. */
  group: string
  namespace: string
  name: string
  uid: string
  createdAt: string
  /** When the recorder saw it go. The rest is how it was before its deletion began. */
  goneAt?: string
  deletion?: Deletion
  owner?: { kind: string; name: string; uid: string }
  /** As `key=value`. */
  labels?: string[]
  conditions: Condition[]
  /** `status.phase`, or what a custom resource has in its place. */
  phase?: string
  reason?: string
  message?: string
  /** Its status was written for an earlier spec, or never. */
  unobserved?: 'spec' | 'ever'
  /** When its spec was last written, if that was after its creation. */
  changedAt?: string
  replicas?: { ready: number; wanted: number }
  references?: Reference[]
  /** The names of a Secret's or ConfigMap's keys, a Service's or pod's ports, or the API groups that a role controls. */
  parts?: string[]
  /** A few plain facts that differ by kind, such as a Service's `type`. */
  traits?: Record<string, string>
  /** Of a Service, or of a pod's containers. */
  ports?: Port[]
  /** Of a NetworkPolicy. */
  policy?: Policy
}

/** A line of a log. `line` counts from 1. */
export interface LogLine {
  line: number
  text: string
  at?: string
}

/** A line that stands for all that say the same. */
export interface Repeated extends LogLine {
  count: number
  lastAt?: string
}

/** The line that gives an error's reason, for all errors of its pattern. */
export interface LoggedError extends Repeated {
  stackTrace?: string[]
  /** A request was answered with a status from 500 up. */
  failsRequest?: boolean
}

/** The few lines of a container's log that can matter to a finding. */
export interface LogDigest {
  /** Its path in the artifact. */
  file?: string
  lastLines: string[]
  firstAt?: string
  lastAt?: string
  /** The line that best explains an exit, with the lines around it. */
  explanation?: LogLine & { excerpt: string[]; stackTrace?: string[] }
  /** What the API server refused it. */
  denials?: Repeated[]
  /** The patterns of errors that it logged last. */
  errors?: LoggedError[]
  /** The last patterns of its access log's lines with a status from 500 up. */
  failedRequests?: Repeated[]
  /** Where it said that it listens, as `host:port`. The host may be empty. */
  listensOn?: string[]
}

/** One run of a container. It is still going if it has no exit code. */
export interface Run {
  /** From 0. The kubelet names its log `<number>.log`. */
  number: number
  /** The start of the runtime's id for it. */
  id?: string
  startedAt: string
  finishedAt?: string
  exitCode?: number
  reason?: string
  message?: string
  /** It ended because its pod was deleted. */
  stopped?: true
  log?: LogDigest
}

export type ProbeKind = 'readiness' | 'liveness' | 'startup'

/** A probe that calls the container over the network. */
export interface Probe {
  handler: 'httpGet' | 'tcpSocket' | 'grpc'
  /** A number or a name. */
  port: string
  /** Without its query. */
  path?: string
}

export interface ContainerState {
  name: string
  image: string
  /** What ran, as the kubelet gives it: `<image's repository>@<digest>` if the node pulled it, or else ending in a digest. */
  imageId?: string
  pullPolicy: string
  /** A sidecar is an init container that keeps running. */
  role: 'main' | 'init' | 'sidecar'
  ready: boolean
  restarts: number
  requests?: string
  memoryLimit?: string
  probes?: Partial<Record<ProbeKind, Probe>>
  waiting?: { reason: string; message: string }
  /** Oldest first. Without the recorder, only the last two are known. */
  runs: Run[]
}

export interface PodState extends ObjectState {
  /** Such as `deployment default/web`; the pod itself when nothing controls it. */
  workload: string
  node: string
  restartPolicy: string
  ready: boolean
  containers: ContainerState[]
}

export interface EventState {
  /** The event's own uid. */
  id: string
  type: string
  reason: string
  message: string
  count: number
  firstSeen: string
  lastSeen: string
  /** Such as `pod default/web-0`. */
  object: string
  namespace: string
  /** The object's. */
  uid: string
  /** Empty unless the event is about one container. */
  container: string
}

/** A problem that shows in the log of a node or of the control plane. */
export interface Sighting extends Repeated {
  /** `webhook`, `oom`, or an id from the table of causes. */
  topic: string
  /** The webhook's name, or the id of the container's run. */
  subject: string
  file: string
  node: string
  component: string
}

/** A node's container, as the engine sees it. */
export interface NodeContainer {
  name: string
  /** `running`, `exited`, `paused` and so on. */
  status: string
  oomKilled?: boolean
  exitCode?: number
  /** The names of the images that it holds, such as `docker.io/library/app:pr-7`. */
  images?: string[]
}

export interface RunnerSample {
  at: string
  /** In bytes, on the disk that holds the engine's data. */
  diskFree?: number
  diskTotal?: number
  memoryFree?: number
  memoryTotal?: number
  /** The average over one minute. */
  load?: number
}

export interface Runner {
  /** A hosted runner's image and its version. */
  image?: string
  cpus?: number
  /** Whether `kernel.apparmor_restrict_unprivileged_userns` is 1. Absent if that is not known. */
  restrictsUserNamespaces?: boolean
  /** Oldest first. */
  samples: RunnerSample[]
}

export interface KindOfObject {
  kind: string
  group: string
}

/** A kind that discovery lists. With an `error`, some of its objects may be missing. */
export interface CheckedKind extends KindOfObject {
  error?: string
}

export interface Recording {
  /** `died`: it ended before it was told to. `full`: it reached its cap. */
  fate: 'off' | 'complete' | 'died' | 'full'
  /** The last moment that it is known to have recorded. */
  until?: string
  detail?: string
  /** Some Secrets may be unknown, so workloads' logs and output were left out. */
  logsWithheld?: true
}

export interface ClusterState {
  /** The cluster's name. */
  name?: string
  /** When the cluster was handed to the job. */
  startedAt?: string
  /** When the job's steps had ended, or the cluster was deleted if that came first. `collectedAt`, if absent. */
  endedAt?: string
  collectedAt: string
  /** The job had not failed: its logs were asked for all the same. */
  jobPassed?: boolean
  /** Of the reader that made the digests of logs. `diagnose` reads the logs again if it has a newer one. */
  digestVersion?: number
  /** Empty when the cluster was already deleted, or the engine does not answer. */
  containers: NodeContainer[]
  engineError?: string
  apiError?: string
  /** Whether cloud-provider-kind was started for it. */
  cloudProvider?: boolean
  /** Pulled images that the job itself had built. */
  builtImages?: string[]
  /** Loaded images that the job's engine had pulled, with their digests in the registry. */
  pulledAndLoaded?: { name: string; digest: string }[]
  recording: Recording
  kinds: CheckedKind[]
  /** Every kind but pods and events. Those that are gone too. */
  objects: ObjectState[]
  pods: PodState[]
  /** By `lastSeen`. */
  events: EventState[]
  sightings: Sighting[]
  runner: Runner
}

export function objectName(kind: string, namespace: string, name: string): string {
  return `${kind.toLowerCase()} ${namespace ? `${namespace}/` : ''}${name}`
}

/** Such as `pod default/web-0` or `node kind-worker`. */
export function nameOf({ kind, namespace, name }: ObjectState): string {
  return objectName(kind, namespace, name)
}

export function isPod(object: ObjectState): object is PodState {
  return object.kind === 'Pod' && object.group === ''
}

export function isLive({ goneAt }: ObjectState): boolean {
  return goneAt === undefined
}

export function isDeleted({ containers, engineError }: Pick<ClusterState, 'containers' | 'engineError'>): boolean {
  return containers.length === 0 && engineError === undefined
}
