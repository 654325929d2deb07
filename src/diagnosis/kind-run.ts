import { MARKER } from '../logs/markers.ts'
import {
  CHECKSUM_ERRORS,
  DOWNLOAD_ERRORS,
  DOWNLOAD_RETRIES,
  DOWNLOAD_STARTS,
  isBareLoadError,
  LOAD_ERRORS,
  LOAD_STARTS,
  LOCAL_ADDRESS,
  SAVED_ERROR_PAGE,
  UNKNOWN_CONTAINERD,
  WEB_CALL,
} from './other-steps.ts'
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
  ['failed to create cluster: failed to lock config file', 'kubeconfig'],
]
const EVENTS = {
  begin: ['Creating cluster "'],
  longName: ['is probably too long'],
  succeed: ['Set kubectl context to', 'You can now use your cluster', 'Cluster creation complete'],
  ready: [' Ready after '],
  up: [MARKER.up],
  await: [MARKER.waiting],
  end: [MARKER.ended],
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

const OTHER_STEPS = {
  download: DOWNLOAD_STARTS,
  downloadError: [...DOWNLOAD_ERRORS, ...CHECKSUM_ERRORS],
  errorPage: SAVED_ERROR_PAGE,
  downloadRetry: DOWNLOAD_RETRIES,
  load: LOAD_STARTS,
  loadError: [...LOAD_ERRORS, ...UNKNOWN_CONTAINERD],
}
/** An error further below a download's start is another command's. Once a cluster is up, jobs call curl for much else. */
const DOWNLOAD_LINES = { beforeCluster: 40, afterCluster: 5 }

type Marker = { step: Stage } | { failure: Stage } | { event: string } | { otherStep: string }
export const MARKERS = new PhraseIndex<Marker>([
  ...STEPS.map(([phrase, step]) => [phrase, { step }] as const),
  ...FAILURES.map(([phrase, failure]) => [phrase, { failure }] as const),
  ...Object.entries(EVENTS).flatMap(([event, phrases]) => phrases.map((phrase) => [phrase, { event }] as const)),
  ...Object.entries(OTHER_STEPS).flatMap(([otherStep, phrases]) =>
    phrases.map((phrase) => [phrase, { otherStep }] as const),
  ),
])
const ERROR = /^(?:ERROR: |Error: |ERRO\[|✗ |time="[^"]{1,40}" level=(?:error|fatal))/

/** Only kind words a line so. A job's own tools also create clusters and load images, and say so in much the same words. */
const KINDS_OWN_WORDINGS = [
  /Creating cluster "[^"]{1,300}" \.\.\./,
  /ERROR: failed to create cluster: |already exist for a cluster|failed to lock config file|node with kubeadm/,
  /command ".{1,4000}" failed with error|failed to load image: (?:command "|exit status)/,
  /" not present locally|no nodes found for cluster|ERROR: stat [^ ]{1,300}\.tar: /,
  /containerd (?:config|snapshotter)/,
]

function reportsOnCreation(marker: Marker): boolean {
  return 'failure' in marker || ('event' in marker && ['begin', 'fail', 'kubeadmError'].includes(marker.event))
}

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
  /** The log has one of the action's markers. */
  isFromAction = false
  /** The nodes are Ready, and kind has yet to write the kubeconfig. */
  private isFinishing = false
  private downloadStart: Line | undefined
  /** What is known of the CI step that the log has reached. */
  private ciStep = { isScript: false, runsLoad: false }
  /** The runner reports a script's failure in fixed words, so without them the script got past this failed load. */
  private loadFailedInScript = false
  private pullsImage = false
  private bootFailed = false
  private readonly installed = new Set<string>()
  private errorWeight = 0
  private warnedOfName = false

  get failed(): boolean {
    return this.error !== undefined || this.ended !== undefined
  }

  /** What failed was the download of a tool or `kind load`, and not the creation. */
  get failedOutside(): boolean {
    return this.stage === 'download' || this.stage === 'addons'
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
    return /(?:exec --privileged(?: -i)?|run --(?:host)?name) ([\w.-]{1,253})/.exec(this.error?.text ?? '')?.[1]
  }

  /** Returns true at the start of a creation that no failed one came before: what was printed until then is not about it. */
  read(line: Line): boolean {
    let fresh = false
    this.followCiStep(line)
    if (isBareLoadError(line)) this.failToLoad(line)
    const markers = MARKERS.find(line.message).filter((marker) => !reportsOnCreation(marker) || this.mayBeKinds(line))
    // kubeadm asks dl.k8s.io for the latest version, and goes on without an answer.
    const mayDownload = this.succeeded || !this.seen
    if (mayDownload && markers.some((marker) => 'otherStep' in marker && marker.otherStep === 'download'))
      this.downloadStart = line
    for (const marker of markers) {
      if ('step' in marker) this.step(marker.step, line)
      else if ('failure' in marker) this.failAt(marker.failure, line)
      else if ('otherStep' in marker) this.noteOtherStep(marker.otherStep, line)
      else if (marker.event === 'begin' || marker.event === 'longName') fresh = this.begin(marker.event)
      else this.note(marker.event, line)
    }
    if (this.succeeded) return fresh
    if (ERROR.test(line.message)) this.fail(line, line.message.startsWith('✗') ? 1 : 2)
    return fresh
  }

  private followCiStep({ message }: Line): void {
    if (message.startsWith('Run ')) {
      this.downloadStart = undefined
      this.ciStep = { isScript: false, runsLoad: false }
    } else if (message.startsWith('shell: ')) {
      this.ciStep.isScript = true
      if (this.loadFailedInScript && this.succeeded && !this.stepEnded) this.forgetFailure()
    } else if (this.succeeded && this.downloadStart && WEB_CALL.test(message)) this.downloadStart = undefined
  }

  /** Once the cluster is up, the log is mostly the job's own. */
  private mayBeKinds({ text }: Line): boolean {
    return !this.succeeded || KINDS_OWN_WORDINGS.some((wording) => wording.test(text))
  }

  private forgetFailure(): void {
    this.stage = this.error = undefined
    this.errorWeight = 0
    this.loadFailedInScript = false
  }

  private failToLoad(line: Line): void {
    if (!this.ciStep.runsLoad && !this.mayBeKinds(line)) return
    if (!this.failed) this.loadFailedInScript = this.ciStep.isScript
    this.failOutside('addons', line)
  }

  private begin(event: 'begin' | 'longName'): boolean {
    // kind warns of a long name just before it says that it is creating the cluster.
    const begun = this.warnedOfName && event === 'begin'
    this.warnedOfName = event === 'longName'
    if (begun) return false
    this.stage = 'start'
    this.seen = true
    this.succeeded = this.isFinishing = this.pullsImage = this.bootFailed = this.stepEnded = false
    this.loadFailedInScript = false
    this.error = this.ended = this.downloadStart = undefined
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

  private noteOtherStep(event: string, line: Line): void {
    const reach = this.succeeded ? DOWNLOAD_LINES.afterCluster : DOWNLOAD_LINES.beforeCluster
    const start = this.downloadStart
    const isDownloading = start?.file === line.file && line.number - start.number <= reach
    if (event === 'load') this.ciStep.runsLoad = true
    else if (event === 'loadError') this.failToLoad(line)
    else if (event === 'errorPage') this.failOutside('download', line)
    else if (event === 'downloadError' && isDownloading && !LOCAL_ADDRESS.test(line.message))
      this.failOutside('download', line)
    else if (event === 'downloadRetry' && this.stage === 'download') {
      this.forgetFailure()
      this.downloadStart = line
    }
  }

  /** A script that goes on after a failure fails again in its next steps, and those explain nothing. */
  private failOutside(stage: 'download' | 'addons', line: Line): void {
    const hasFailed = this.succeeded ? this.failedOutside : this.errorWeight >= 3
    if (hasFailed || this.ended) return
    this.stage = stage
    this.errorWeight = 0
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
    this.isFromAction ||= ['await', 'end', 'up'].includes(event)
    const wasFinishing = this.isFinishing
    this.isFinishing = event === 'ready'
    // The step's log shows an attempt that failed before the one that worked.
    if (event === 'up') this.error = this.ended = undefined
    if (['succeed', 'ready', 'await', 'up'].includes(event)) this.succeeded = true
    else if (event === 'end') this.ended = kept(line)
    else if (event === 'cni' || event === 'storage') this.installed.add(event)
    else if (event === 'kubeadmError') this.fail(line, 1)
    else {
      if (wasFinishing) this.stage = 'kubeconfig'
      else if (this.succeeded || !this.stage) this.stage = / run --(?:host)?name /.test(line.text) ? 'nodes' : 'start'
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
