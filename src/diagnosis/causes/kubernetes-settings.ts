import type { KindRun } from '../kind-run.ts'
import { CONTROL_PLANE, type Line } from '../../logs/line.ts'
import type { Signal } from './cause.ts'

/** kubeadm only warns in lines with a klog header; its errors have none. */
const asError = (_: KindRun, line: Line): boolean => !line.level && !line.message.includes('WARNING')

const notWarning = (_: KindRun, line: Line): boolean => line.level !== 'warning' && line.level !== 'info'

/** Any Go tool refuses a flag in the same words. With no prefix, they are a component's only once kind has started one. */
const ofComponent = (run: KindRun, line: Line): boolean =>
  line.source !== 'kind' || run.stage === 'init' || run.stage === 'join'

const GATES: Signal[] = [
  {
    phrases: ['unrecognized feature gate', 'unrecognized key: '],
    subject: /unrecognized (?:feature gate|key): ([\w-]{1,100})/,
    with: /feature.gate/i,
    during: notWarning,
    hopelessAfter: 1,
    says: 'this Kubernetes version has no feature gate {}',
    fix: 'Remove the gate from the config, or correct its spelling. A gate is dropped a few releases after its feature became stable.',
  },
  {
    phrases: ['cannot set feature gate'],
    during: notWarning,
    subject: /feature gate ([\w-]{1,100})/,
    hopelessAfter: 1,
    fix: 'Remove the gate from the config: this Kubernetes version does not let it be changed.',
  },
  {
    phrases: ['depends on features that are disabled'],
    subject: /(\w{1,100}) is enabled/,
    hopelessAfter: 1,
    fix: 'Enable the gates that it depends on as well, or turn it off.',
  },
  {
    phrases: ['is not a valid feature name'],
    subject: /(\w{1,100}) is not a valid feature/,
    during: asError,
    fix: "Move the gate to the config's top-level `featureGates`: those in a ClusterConfiguration are kubeadm's own.",
  },
]

const FLAGS: Signal[] = [
  {
    phrases: ['labels specified with --node-labels'],
    // Until 1.16 this was a warning.
    during: notWarning,
    subject: /--node-labels: \[([^\] ]{1,320})/,
    hopelessAfter: 1,
    says: 'it may not give its own node the label {}',
    fix: 'Remove the label from the config, and set it once the cluster is up with `kubectl label node`.',
  },
  {
    phrases: ['unknown flag: ', 'unknown shorthand flag', 'flag provided but not defined'],
    dying: true,
    during: ofComponent,
    unless: /--cgroupns/,
    // The usage text tells that the flag was given to a tool, and not to a component.
    clearedBy: ['kind create cluster [flags]', 'kubeadm init [flags]', 'kubeadm join [api-server-endpoint]'],
    subject: /(?:unknown flag|not defined): -{1,2}([\w.-]{1,100})/,
    hopelessAfter: 1,
    says: 'it has no flag --{} in this version',
    fix: 'Remove the flag from `extraArgs` or `kubeletExtraArgs`, or correct its spelling. It is written without leading dashes there.',
  },
  {
    phrases: [
      'invalid argument',
      'invalid value',
      'invalid boolean value',
      'bad flag syntax',
      'flag needs an argument',
    ],
    dying: true,
    during: ofComponent,
    with: /" for (?:"(?:-\w, )?--|flag -|-)|bad flag syntax|needs an argument/,
    subject: /(?:" for (?:"(?:-\w, )?--|flag -|-)|(?:syntax|argument): -{1,4})([\w.-]{1,100})/,
    hopelessAfter: 1,
    fix: "Correct the flag's value in `extraArgs` or `kubeletExtraArgs`.",
  },
  {
    phrases: ['admission-plugins plugin', 'unknown admission plugin'],
    dying: true,
    subject: /((?:en|dis)able-admission-plugins)/,
    hopelessAfter: 1,
    fix: 'Remove the admission plugin from the list: this Kubernetes version does not have it.',
  },
  {
    phrases: [
      'is not a valid mode',
      'unknown api groups',
      'not in the list of known controllers',
      'runtime-config invalid',
      'invalid runtime-config',
      'that has not been registered',
      'failed to verify flags',
      'error verifying flags',
    ],
    dying: true,
    subject: /(authorization-mode|runtime-config|controllers)|unknown api groups ([\w.-]{1,100})|--([a-z][\w-]{1,100})/,
    hopelessAfter: 1,
  },
  {
    phrases: [
      'be specified together',
      'mutually exclusive',
      'unknown tls version',
      'Cipher suite ',
      'is too large; for',
      'must be of the same IP family',
    ],
    from: CONTROL_PLANE,
    dying: true,
    subject: /--([a-z][\w-]{1,100})|\b(oidc-[a-z-]{1,40})/,
    hopelessAfter: 1,
  },
]

const FILES: Signal[] = [
  {
    phrases: ['no such file or directory', 'is a directory'],
    from: [...CONTROL_PLANE, 'kubelet'],
    dying: true,
    // What the system, kubeadm or the runtime provides may just be late.
    with: /(?:open|stat|read) (?!\/(?:sys|proc|dev|run|var\/run|var\/lib\/(?:etcd|containerd|docker|containers))\/)\/[^ :]{1,300}: (?:no such file|is a directory)/,
    during: (_, line) => line.source !== 'kind',
    subject: /(?:open|stat|read) (\/[^ :]{1,300}): /,
    hopelessAfter: 1,
    says: 'it cannot read the file {}, which its settings name',
    fix: 'Mount the file into the node with `extraMounts` and, for a control plane component, on into its pod with `extraVolumes`. A `hostPath` that is missing becomes an empty folder.',
  },
  {
    phrases: [
      'loading audit policy file',
      'admission control configuration',
      'failed to read plugin config',
      'encryption provider config',
      'authentication configuration',
      'invalid authentication config',
      'authorization configuration',
      'strict decoding error',
      'is registered for version',
    ],
    from: [...CONTROL_PLANE, 'kube-proxy'],
    dying: true,
    unless: /timeout|deadline|refused|forbidden|unauthorized|EOF/i,
    hopelessAfter: 1,
  },
]

const SETTINGS: Signal[] = [
  {
    // A new cluster fills a thousandth of the default quota, and etcd takes no more writes until its alarm is cleared.
    phrases: ['database space exceeded'],
    hopelessAfter: 2,
    outlived: true,
    settings: ['quota-backend-bytes'],
    fix: "Raise or remove `quota-backend-bytes` in etcd's `extraArgs`.",
  },
  {
    phrases: ['invalid Node Allocatable configuration'],
    dying: true,
    hopelessAfter: 1,
    settings: ['systemReserved', 'kubeReserved'],
    fix: 'Lower `systemReserved` or `kubeReserved`: with the eviction thresholds, they must fit into the machine.',
  },
  {
    phrases: [
      'failed to validate kubelet',
      'failed to load kubelet config file',
      'invalid configuration: ',
      'failed validate: ',
      'invalid eviction',
      'unsupported eviction signal',
      'unknown policy: ',
    ],
    dying: true,
    unless:
      /cgroup-root|invalid configuration: cgroup|cgroup v1|no configuration has been|unable to read|no server found|context was not found|no such file|input\/output|too many open/,
    subject:
      /invalid configuration: (\w{1,100}) \(|KubeletConfiguration\.([\w.]{1,100})|Configuration\.(\w{1,100})[\w.]{0,100}: Invalid/,
    hopelessAfter: 1,
  },
  {
    // A component that checks its options names the flag in the complaint.
    phrases: ['command failed', 'Error: [--', 'is a required flag', 'must be specified', 'must be set'],
    from: CONTROL_PLANE,
    dying: true,
    with: /(?:^|[ "[])--[a-z][\w-]{1,100}[^"]{0,120}(?:must|should|required|invalid|can ?not|only|mutually)/,
    unless: /timeout|deadline|refused|no such file/,
    subject: /--([a-z][\w-]{1,100})/,
    hopelessAfter: 1,
  },
  {
    phrases: ['mask size of cluster CIDR', 'subnet size too big'],
    from: ['kube-controller-manager'],
    dying: true,
    hopelessAfter: 1,
    settings: ['podSubnet', 'node-cidr-mask-size'],
    fix: "Widen `networking.podSubnet`, or change the controller manager's `node-cidr-mask-size` to fit it.",
  },
]

const KUBEADM: Signal[] = [
  {
    phrases: ['taint "node-role.kubernetes.io/control-plane" not found'],
    from: ['kind'],
    likely: true,
    says: 'the control plane lacks the taint that kind removes from the only node of a cluster',
    fix: 'Remove `taints` from the kubeadm patches: kind makes a single node schedulable by itself.',
  },
  {
    phrases: [
      'failed to parse patches',
      'to apply the patch',
      'failed to apply patch',
      'failed to apply JSON 6902 patch',
      'failed to parse JSON 6902 patches',
      'failed to parse type meta',
      'failed to parse yaml to patch',
    ],
    from: ['kind'],
  },
  {
    phrases: [
      ': Invalid value: ',
      ': Required value',
      ': Unsupported value: ',
      'cannot unmarshal',
      'error unmarshaling JSON',
      'error converting YAML to JSON',
      'error found in #',
      'kind and apiVersion is mandatory',
    ],
    from: ['kind'],
    // The API server words its refusal of an object alike, and so do Helm and kubectl in a job's later steps.
    unless:
      /is invalid: |(?:INSTALLATION|UPGRADE) FAILED|error (?:parsing|validating) |phase wait-control-plane|Error from server|nodeRegistration\.name.{0,300}no more than 63|yaml: unmarshal errors|line \d{1,6}: cannot/,
    during: (run, line) => (run.stage === 'init' || run.stage === 'join') && asError(run, line),
    subject:
      /struct field [\w.]{0,200}\.(\w{1,100}) |(\w{1,100})(?:\[\d{1,3}\])?: (?:Invalid|Required|Unsupported) value/,
  },
  // kubeadm keeps this status for a config that fails validation.
  {
    phrases: ['exit status 3'],
    from: ['kind'],
    with: /node with kubeadm.{0,60}exit status 3$/,
    likely: true,
    says: 'the patched kubeadm config failed its validation',
  },
]

const CONTAINERD_FIX = 'Correct `containerdConfigPatches` for the containerd version in this node image.'
const CONTAINERD: Signal[] = [
  {
    phrases: ['cannot be set when'],
    from: ['containerd'],
    with: /config_path/,
    subject: /`([\w.]{1,40})` cannot be set/,
    hopelessAfter: 1,
    says: 'the registry setting `{}` cannot be used together with `config_path`, so it runs no pods',
    fix: 'Remove the `registry.mirrors` or `registry.configs` patch and use `hosts.toml` files under `/etc/containerd/certs.d`, or the `registry` and `docker_hub_mirror` inputs.',
    plainFix:
      'Remove the `registry.mirrors` or `registry.configs` patch and use `hosts.toml` files under `/etc/containerd/certs.d`.',
  },
  {
    phrases: [
      'invalid plugin config',
      'invalid cri image config',
      'failed to load TOML',
      'failed to unmarshal TOML',
      'no corresponding runtime configured',
      'invalid disabled plugin URI',
      'invalid plugin key URI',
    ],
    from: ['containerd'],
    hopelessAfter: 1,
    fix: CONTAINERD_FIX,
  },
  {
    phrases: ['failed to patch containerd config', 'failed to patch contianerd config'],
    from: ['kind'],
    fix: CONTAINERD_FIX,
  },
  {
    phrases: ['Job for containerd.service failed'],
    from: ['kind'],
    during: (run) => run.error?.message.includes('after patching config') ?? false,
    likely: true,
    says: 'containerd does not start with the patched config',
    fix: CONTAINERD_FIX,
  },
]

/** The ways in which what kind passes on is refused, the most specific first. */
export const REFUSED_SETTINGS = [...GATES, ...FLAGS, ...FILES, ...CONTAINERD, ...SETTINGS, ...KUBEADM]
