import { commandFailed, failedAt, kindError, klog, kubelet, type Logs, pod, type Sample, unit } from '../logs.ts'

const refused = (name: string, logs: Logs, subject?: string): Sample => [
  name,
  logs,
  { cause: 'kubeadm-config-invalid', confidence: 'certain', ...(subject && { subject }) },
]
const LABELS = "unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/edge]"

/** Each of these ends an attempt at the first death. */
export const DEADLY_SETTINGS: Sample[] = [
  refused(
    'options that need each other',
    pod('kube-apiserver', ['Error: oidc-issuer-url and oidc-client-id should be specified together']),
    'oidc-issuer-url',
  ),
  refused(
    'a gate, in 1.21',
    kubelet(
      klog('E', '"Failed to set feature gates from initial flags-based config" err="unrecognized feature gate: Gone"'),
    ),
    'Gone',
  ),
  refused(
    'a gate on the API server, in 1.21',
    pod('kube-apiserver', [
      'Error: invalid argument "Gone=true" for "--feature-gates" flag: unrecognized feature gate: Gone',
    ]),
    'Gone',
  ),
  refused('a label, in 1.17', kubelet(klog('F', LABELS)), 'node-role.kubernetes.io/edge'),
  refused(
    'a label, on a line of its own',
    kubelet(klog('E', '"command failed" err=<'), `        failed to validate kubelet flags: ${LABELS}`, ' >'),
    'node-role.kubernetes.io/edge',
  ),
  refused(
    'a kubelet flag',
    kubelet(commandFailed('failed to parse kubelet flag: unknown flag: --network-plugin')),
    'network-plugin',
  ),
  refused(
    'a kubelet flag value',
    kubelet(commandFailed('failed to parse kubelet flag: invalid argument "x" for "--max-pods" flag: invalid syntax')),
    'max-pods',
  ),
  refused(
    'a kubelet field of the wrong type',
    kubelet(
      commandFailed(
        'failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: failed to decode: json: cannot unmarshal string into Go struct field KubeletConfiguration.maxPods of type int32',
      ),
    ),
    'maxPods',
  ),
  refused(
    'a flag, logged as JSON',
    pod('kube-controller-manager', [
      '{"ts":1.7e12,"caller":"cli/run.go:72","msg":"command failed","err":"unknown flag: --port"}',
    ]),
    'port',
  ),
  refused(
    'an etcd flag value',
    pod('etcd', ['invalid value "soon" for flag -election-timeout: parse error']),
    'election-timeout',
  ),
  refused(
    'etcd flags that clash',
    pod('etcd', [
      '{"level":"warn","ts":"2026-04-12T08:15:30Z","caller":"etcdmain/etcd.go:75","msg":"failed to verify flags","error":"--election-timeout[100ms] should be at least as 5 times as --heartbeat-interval[100ms]"}',
    ]),
    'election-timeout',
  ),
  refused(
    'an authorization mode',
    pod('kube-apiserver', [commandFailed('authorization-mode "Open" is not a valid mode')]),
    'authorization-mode',
  ),
  refused(
    'an option out of range',
    pod('kube-apiserver', [commandFailed('[--max-requests-inflight can not be negative value]')]),
    'max-requests-inflight',
  ),
  refused(
    'a missing file, with no prefix',
    pod('kube-scheduler', ['open /etc/scheduler/profile.yaml: no such file or directory']),
    '/etc/scheduler/profile.yaml',
  ),
  refused(
    'a folder for a file',
    pod('kube-apiserver', [commandFailed('loading audit policy file: read /etc/audit.yaml: is a directory')]),
    '/etc/audit.yaml',
  ),
  refused(
    'a controller',
    pod('kube-controller-manager', ['"nope" is not in the list of known controllers']),
    'controllers',
  ),
  refused(
    'mirrors on containerd 2',
    unit(
      'containerd',
      'time="2026-04-12T08:15:30Z" level=warning msg="failed to load plugin" error="invalid cri image config: `mirrors` cannot be set when `config_path` is provided" id=io.containerd.cri.v1.images',
    ),
    'mirrors',
  ),
  refused(
    'broken TOML',
    unit(
      'containerd',
      'containerd: failed to load TOML from /etc/containerd/config.toml: invalid plugin key URI "cri"',
    ),
  ),
]

export const CONFIG_SAMPLES: Sample[] = [
  ...DEADLY_SETTINGS,
  refused(
    'a list where kubeadm wants a map',
    failedAt(
      'init',
      'error: json: cannot unmarshal array into Go struct field APIServer.apiServer.extraArgs of type map[string]string',
    ),
    'extraArgs',
  ),
  refused(
    "a gate in kubeadm's own list",
    failedAt('init', 'featureGates: Invalid value: map[string]bool{"Gone":true}: Gone is not a valid feature name.'),
    'Gone',
  ),
  refused(
    'a JSON patch',
    kindError('failed to generate kubeadm config content: failed to apply JSON 6902 patch: doc is missing path'),
  ),
  [
    'a proxy mode',
    kindError('invalid kubeProxyMode: fast'),
    { cause: 'config-invalid', subject: 'kubeProxyMode', stage: 'start' },
  ],
  [
    'no config file',
    kindError('error reading file: open kind.yaml: no such file or directory'),
    { cause: 'config-invalid' },
  ],
]
