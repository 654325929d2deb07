import type { Line } from '../logs/line.ts'
import { PhraseIndex } from './phrase-index.ts'
import { kept } from './quote.ts'
import type { Stage } from '../model/diagnosis.ts'

const STEPS: [string, Stage][] = [
  ['Ensuring node image', 'pull'],
  ['Preparing nodes', 'nodes'],
  ['Configuring the external load balancer', 'config'],
  ['Writing configuration', 'config'],
  ['Creating kubeadm config', 'config'],
  ['Starting control-plane', 'init'],
  ['Joining more control-plane nodes', 'join'],
  ['Joining worker nodes', 'join'],
  ['for control-plane = Ready', 'ready'],
]
const FAILURES: [string, Stage][] = [
  ['failed to pull image "', 'pull'],
  ['failed to ensure docker network', 'network'],
  ['failed to ensure podman network', 'network'],
  ['failed to ensure nerdctl network', 'network'],
  ['could not find a log line that matches', 'nodes'],
  ['failed to generate kubeadm config', 'config'],
  ['failed to init node with kubeadm', 'init'],
  ['failed to remove control plane', 'init'],
  ['failed to remove master taint', 'init'],
  ['failed to join node with kubeadm', 'join'],
  ['Timed out waiting for Ready', 'ready'],
  ['ERROR: failed to load image', 'addons'],
  ['failed to create cluster: failed to lock config file', 'kubeconfig'],
]
const ENDED = 'kind-setup: attempt ended: '
const EVENTS = {
  begin: ['Creating cluster "'],
  longName: ['is probably too long'],
  succeed: ['Set kubectl context to', 'You can now use your cluster', 'Cluster creation complete', ' Ready after '],
  await: ['kind-setup: stage: ready'],
  end: [ENDED],
  fail: ['failed to create cluster'],
  kubeadmError: ['error execution phase', 'Unfortunately, an error has occurred', "kubelet isn't running or healthy"],
  init: ['loading configuration from "/kind/kubeadm.conf"', '[init] Using', '[wait-control-plane]'],
  join: ['[discovery] '],
  pull: ['Unable to find image', 'Trying to pull'],
  pulled: ['Status: Downloaded newer image', 'Writing manifest to image destination'],
  stepEnd: ['Process completed with exit code'],
  cni: ['Installing CNI'],
  storage: ['Installing StorageClass'],
} as const

type Marker = { step: Stage } | { failure: Stage } | { event: string }
export const MARKERS = new PhraseIndex<Marker>([
  ...STEPS.map(([phrase, step]) => [phrase, { step }] as const),
  ...FAILURES.map(([phrase, failure]) => [phrase, { failure }] as const),
  ...Object.entries(EVENTS).flatMap(([event, phrases]) => phrases.map((phrase) => [phrase, { event }] as const)),
])
const ERROR = /^(?:ERROR: |Error: |ERRO\[|✗ |time="[^"]{1,40}" level=(?:error|fatal))/

/** Follows one `kind create cluster` through its output. */
export class KindRun {
  stage: Stage | undefined
  /** Some line was certainly kind's or kubeadm's. */
  seen = false
  succeeded = false
  /** kind's own account of the failure. */
  error: Line | undefined
  /** Why the action ended the attempt. */
  ended: Line | undefined
  /** How many creations have failed in this log, which may hold a script's retries. */
  failedCreations = 0
  /** The CI step in which kind failed is over. */
  stepEnded = false
  private pullsImage = false
  private bootFailed = false
  private readonly installed = new Set<string>()
  private errorWeight = 0
  private warnedOfName = false

  get failed(): boolean {
    return this.error !== undefined || this.ended !== undefined
  }

  /** Also while it runs a node: kind leaves the load balancer's image for the engine to pull. */
  get pulling(): boolean {
    return this.stage === 'pull' || (this.pullsImage && !this.bootFailed && (this.stage ?? 'nodes') === 'nodes')
  }

  /** Also when the stage is not known, as in an excerpt. */
  get beforeBoot(): boolean {
    return [undefined, 'start', 'network', 'pull', 'nodes'].includes(this.stage)
  }

  /** Once kind has waited for a node to boot, the engine has pulled and started it: its later errors are other commands'. */
  get startingNodes(): boolean {
    return this.beforeBoot && !this.bootFailed
  }

  get skippedCni(): boolean {
    return this.installed.has('storage') && !this.installed.has('cni')
  }

  /** The node that the failure names. */
  get node(): string | undefined {
    const waitedFor = this.ended && /\bnode ([\w.-]{1,253}) (?:is|\()/.exec(this.ended.message)
    return (waitedFor ??
      /(?:exec --privileged(?: -i)?|run --(?:host)?name) ([\w.-]{1,253})/.exec(this.error?.text ?? ''))?.[1]
  }

  /** Returns true at the start of a creation that no failed one came before: what was printed until then is not about it. */
  read(line: Line): boolean {
    let fresh = false
    const markers = MARKERS.find(line.message)
    for (const marker of markers) {
      if ('step' in marker) this.step(marker.step, line)
      else if ('failure' in marker) this.failAt(marker.failure, line)
      else if (marker.event === 'begin' || marker.event === 'longName') fresh = this.begin(marker.event)
      else this.note(marker.event, line)
    }
    if (this.succeeded) return fresh
    if (ERROR.test(line.message)) this.fail(line, line.message.startsWith('✗') ? 1 : 2)
    return fresh
  }

  private begin(event: 'begin' | 'longName'): boolean {
    // kind warns of a long name just before it says that it is creating the cluster.
    const begun = this.warnedOfName && event === 'begin'
    this.warnedOfName = event === 'longName'
    if (begun) return false
    this.stage = 'start'
    this.seen = true
    this.succeeded = this.pullsImage = this.bootFailed = this.stepEnded = false
    this.error = this.ended = undefined
    this.errorWeight = 0
    this.installed.clear()
    return this.failedCreations === 0
  }

  private step(stage: Stage, line: Line): void {
    if (this.succeeded || line.level) return
    this.seen = true
    this.stage = stage === 'pull' && line.message.startsWith('✓') ? 'nodes' : stage
  }

  private failAt(stage: Stage, line: Line): void {
    // The kubelet and kubeadm say the same of a pod's image.
    if (stage === 'pull' && (this.succeeded || /rpc error|ImagePull|Failed to pull/.test(line.message))) return
    this.stage = stage
    this.seen = true
    this.bootFailed = stage === 'nodes'
    this.fail(line, 3)
  }

  private note(event: string, line: Line): void {
    if (event === 'stepEnd') {
      this.stepEnded = this.failed
      return
    }
    if (event === 'pull' || event === 'pulled') {
      this.pullsImage = event === 'pull'
      return
    }
    this.seen = true
    if (event === 'init' || event === 'join') {
      if (this.stage !== 'join' && !this.succeeded) this.stage = event
      return
    }
    if (event === 'await') this.stage = 'ready'
    if (event === 'succeed' || event === 'await') this.succeeded = true
    else if (event === 'end') this.ended = kept(line)
    else if (event === 'cni' || event === 'storage') this.installed.add(event)
    else if (event === 'kubeadmError') this.fail(line, 1)
    else {
      if (this.succeeded || !this.stage) this.stage = / run --(?:host)?name /.test(line.text) ? 'nodes' : 'start'
      this.succeeded = false
      this.failedCreations++
      this.fail(line, 4)
    }
  }

  /** Of the lines that report a failure, the first of the most telling sort is kept. */
  private fail(line: Line, weight: number): void {
    if (weight <= this.errorWeight) return
    this.errorWeight = weight
    this.error = kept(line)
  }
}
