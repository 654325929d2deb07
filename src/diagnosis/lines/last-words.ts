import { PhraseIndex } from '../phrase-index.ts'
import type { Level } from '../../logs/level.ts'
import type { Source } from '../../logs/line.ts'

// From 1.19 to 1.23 the kubelet logs each of these as a plain error and then exits; some it still does.
export const KUBELET_EXITS = new PhraseIndex(
  [
    'failed to run kubelet',
    'failed to start ContainerManager',
    'failed to create kubelet',
    'failed to start cAdvisor',
    'failed to start OOM watcher',
    'failed to parse kubelet flag',
    'failed to validate kubelet',
    'failed to load kubelet config file',
    'failed to set feature gates',
    'failed to construct kubelet dependencies',
    'failed to initialize internal modules',
    'failed to merge global and in-flight KubeletConfiguration',
  ].map((phrase) => [phrase, true]),
)
const GO_EXIT =
  /^(?:panic: |runtime: failed to create new OS thread|runtime\/cgo: pthread_create failed|fatal error: |[Ee]rror: |unknown flag: |"command failed"|\{.{0,200}"msg":"command failed")/
const ETCD_EXIT =
  /^(?:flag provided but not defined|invalid (?:boolean )?value "|\{"level":"(?:fatal|panic)"|[\d-]{10} [\d:.]{8,15} C \| |.{0,140}(?:failed to verify|error verifying) flags)/
// containerd lives on without its CRI plugin, but is of no use to the kubelet.
const CONTAINERD_EXIT =
  /^(?:containerd: |time="[^"]{1,40}" level=(?:fatal|warning msg="failed to load plugin.{0,400}(?:v1\.cri|\.cri\.v1)))/
const NODE_EXIT = /Failed to allocate manager object|^ERROR: |^exec .{1,100}exec format error/
const ROUTINE = /^(?:\s|$|Flag --|Usage:|Trace\[|goroutine |\{)/

export function isKubeletExit(message: string): boolean {
  return KUBELET_EXITS.find(message).length > 0
}

/** Whether this is what the program prints as it gives up. */
export function isFatal(source: Source, level: Level | undefined, message: string): boolean {
  if (level === 'info' || level === 'warning') return false
  switch (source) {
    case 'serial':
      return NODE_EXIT.test(message)
    case 'containerd':
      return CONTAINERD_EXIT.test(message) || message.startsWith('panic: ')
    case 'etcd':
      return ETCD_EXIT.test(message) || GO_EXIT.test(message)
    case 'kubelet':
      return level === 'fatal' || announcesExit(level, message) || isKubeletExit(message)
    case 'kind':
      return message.startsWith('Error: ')
    case 'component':
      return (
        level === 'fatal' || announcesExit(level, message) || ETCD_EXIT.test(message) || isBareComplaint(level, message)
      )
    case 'kube-scheduler':
    case 'kube-controller-manager':
      return level === 'fatal' || announcesExit(level, message) || isBareComplaint(level, message)
    case 'kube-apiserver':
    case 'kube-proxy':
    case 'cni':
      return level === 'fatal' || announcesExit(level, message) || message.startsWith('level=fatal')
    case 'coredns':
      return message.startsWith('[FATAL]') || message.startsWith('panic: ')
    default:
      return false
  }
}

/** Before 1.23, the scheduler and the controller manager print a bad option with no prefix at all. */
function isBareComplaint(level: Level | undefined, message: string): boolean {
  return (
    !level &&
    !ROUTINE.test(message) &&
    /no such file or directory$|known controllers|Invalid value: |is registered for version|strict decod/.test(message)
  )
}

/** What `kind export logs` writes in place of a log when the node is not running. */
export function isExecRefusal(message: string): boolean {
  return /^Error(?: response from daemon: [Cc]ontainer [^ ]{1,253} is (?:not running|paused)|: can only create exec sessions)/.test(
    message,
  )
}

// After klog's header, "error: " is an ordinary message.
function announcesExit(level: Level | undefined, message: string): boolean {
  return level ? message.startsWith('"command failed"') : GO_EXIT.test(message) && !isExecRefusal(message)
}

const KUBEADM_FILE =
  /\/var\/lib\/kubelet\/|\/etc\/kubernetes\/(?:pki\/(?:ca\.|sa\.|apiserver|front-proxy|etcd\/)|(?:bootstrap-kubelet|kubelet|scheduler|controller-manager)\.conf)/

/** systemd restarts the kubelet every second until kubeadm has written its files, in healthy clusters too. */
export function isWaitingForKubeadm(message: string): boolean {
  return /no such file or directory|was empty/.test(message) && KUBEADM_FILE.test(message)
}

/** Waiting cures none of these, whatever else the line says. */
const SETTLED =
  /(?:Invalid|Unsupported|Required) value|(?:must|should) be (?:greater|less|at least|between|positive)|resource temporarily unavailable|read-only file system|executable file not found|code = Unimplemented|space exceeded|violates |x509: certificate has expired.{0,80} is after/i
/** The system, the runtime or the kubelet makes these, and may be late. */
const LATE_FILE = /^\/(?:sys|proc|run|var\/run|var\/lib\/(?:kubelet|containerd|calico))\/|\.sock$/
/** Flags, fields, paths and stacks, which may have any of the words below in their names. */
const NAMES = /--[\w-]{1,100}|"stacktrace":.{0,16000}|(?<!\w)\/[^\s:"]{1,400}|"[\w-]{1,60}":(?! )/g
const WAITING = [
  // Another component does not answer.
  /connection|(?:to|not) connect|dial (?:tcp|unix|udp)|unreachable|no route|no such host|unavailable|\bEOF|broken pipe|transport/i,
  // The other side answers too late.
  /timeout|timed out|deadline|cancell?ed|busy|try again|temporar|too many requests|unable to handle|internal error|error on the server/i,
  /time allotted|stream error|\(re\)initializing|please retry|disconnected|unable to freeze/i,
  // The other side has not set up what is asked of it.
  /unauthorized|User .{1,200} cannot|: Forbidden|credentials|" not found|could not find the requested|not (?:yet|ready|initialized|registered)|PostStartHook/i,
  /no configuration has been|unable to read client-|memory cache|caches? to sync|sync (?:\w{1,20} )?cache|healthy|no PriorityClass|status unknown for quota/i,
  /setup network for sandbox|is reserved for|(?:cgroup|root container).{0,200}(?:missing|exist)|sandbox.{0,120}not (?:found|running)|stopped (?:process|container)/i,
  /No API token found|host IP unknown|cannot find volume|\blearner|not enough started members|retrieve cluster information/i,
  // The component lost an election or a race, or was told to stop.
  /leader|\blease|has been modified|already exists|changed|code=killed|signal|closed|shutting down|allocate memory/i,
]

/** A failure that may only follow from another component being slow or down, so that another try can cure it. */
export function mayPass(message: string): boolean {
  if (SETTLED.test(message)) return false
  // A registry is no part of the cluster, so only its slowness and a short outage count.
  if (message.startsWith('ErrImagePull'))
    return /timeout|deadline|cancell?ed|reset|EOF|misbehaving|temporary failure|too many|\b5\d\d /i.test(message)
  const missing = [...message.matchAll(/(\/[^\s:"]{1,400})\\{0,3}"?: no such file/g)].at(-1)?.[1]
  const words = message.replace(NAMES, ' ')
  return (missing !== undefined && LATE_FILE.test(missing)) || WAITING.some((pattern) => pattern.test(words))
}
