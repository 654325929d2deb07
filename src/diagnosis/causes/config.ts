import { CLUSTER_NAME_RULE } from '../../model/names.ts'
import type { Cause } from './cause.ts'
import { REFUSED_SETTINGS } from './kubernetes-settings.ts'
import { HOST_PORT, isPublishedTwice } from './ports.ts'
import { FROM_ENGINE } from './when.ts'

const NAME_FIX = `Choose a cluster name of ${CLUSTER_NAME_RULE}.`
const TWICE_FIX =
  'Give each entry of `extraPortMappings` a `hostPort` of its own, which also differs from `apiServerPort`.'

export const CONFIG_CAUSES = {
  'config-invalid': {
    title: 'The kind config is not valid',
    about: 'The config cannot be read, has a field or value that kind does not know, or describes no possible cluster.',
    fix: 'Correct the config at the place named. It starts with `kind: Cluster` and `apiVersion: kind.x-k8s.io/v1alpha4`; a newer field needs a newer kind.',
    retryable: false,
    signals: [
      {
        phrases: ['error reading file', 'error loading config'],
        from: ['kind'],
        with: /(?:reading file|loading config): (?:open|read) /,
        during: (run) => run.beforeBoot,
        subject: /: (?:open|read) (.{1,300}?): /,
        fix: 'Give the path of the config file itself, relative to the folder that kind runs in. In a workflow, check out the repository first.',
      },
      {
        phrases: ['assign requested address', 'address is not valid in its context'],
        ...FROM_ENGINE,
        with: /bind|listen/i,
        // A host without ::1 has IPv6 turned off.
        unless: /\[::1?\]|dial (?:tcp|udp)|aardvark/,
        subject: /(\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}):\d|\[([\da-f:]{2,39})\]:\d/,
        says: 'the config asks to listen on {}, which is not an address of this machine',
        settings: ['apiServerAddress'],
        fix: "Set `apiServerAddress` and each `listenAddress` to an address of the engine's machine, or to `0.0.0.0`. With a remote engine, set `apiServerPort` too.",
      },
      {
        phrases: ['failed to get port for API server', 'failed to get random host port'],
        with: /lookup |too many colons|no suitable address/,
        settings: ['apiServerAddress'],
        fix: 'Set `apiServerAddress` and each `listenAddress` to an IP address, without a port.',
      },
      {
        phrases: ['address already in use', 'port is already allocated'],
        ...FROM_ENGINE,
        holds: ({ run }, { message }) =>
          isPublishedTwice(run.error?.text ?? '', HOST_PORT.exec(message)?.slice(1).find(Boolean) ?? ''),
        subject: HOST_PORT,
        says: 'the config publishes host port {} twice',
        fix: TWICE_FIX,
      },
      {
        phrases: ['rootlessport conflict with ID'],
        ...FROM_ENGINE,
        says: 'the config publishes one host port twice',
        fix: TWICE_FIX,
      },
      {
        phrases: [
          'invalid containerPort',
          'invalid hostPort',
          'invalid port specification',
          'port numbers must be between',
          'docker: invalid ip address',
        ],
        ...FROM_ENGINE,
        fix: 'Give each entry of `extraPortMappings` a `containerPort` from 1 to 65535, and an IP address as any `listenAddress`.',
      },
      { phrases: ['is not a valid cluster name'], from: ['kind'], fix: NAME_FIX },
      {
        phrases: ['Invalid container name', 'names must match [a-zA-Z0-9]'],
        ...FROM_ENGINE,
        fix: NAME_FIX,
      },
      {
        phrases: ['1123 subdomain', '1123 DNS subdomain'],
        from: ['kind', 'kubelet'],
        with: /["'][\w.-]{1,253}-(?:control-plane|worker|external-load-balancer)\d{0,3}["']/,
        subject: /["']([\w.-]{1,253})-(?:control-plane|worker|external-load-balancer)\d{0,3}["']/,
        says: "the cluster's name {} does not make valid host names for its nodes",
        fix: NAME_FIX,
      },
      {
        // Older kind releases let such a name through, and kubeadm then refuses it.
        phrases: ['failed to init node with kubeadm'],
        holds: ({ run }) => /_|[a-z][A-Z]/.test(run.node ?? ''),
        likely: true,
        says: "the node's name has an underscore or a capital letter, so it is not a valid host name",
        fix: NAME_FIX,
      },
      {
        phrases: ['not found in type v1alpha'],
        from: ['kind'],
        subject: /field ([^ ]{1,100}) not found/,
        says: 'this kind release knows no field {} at that place in the config',
      },
      {
        phrases: ['cannot unmarshal !!', 'already set in type v1alpha', 'already defined at line'],
        from: ['kind'],
        during: (run) => (run.stage ?? 'start') === 'start',
      },
      {
        phrases: [
          'unable to decode config',
          'unknown apiVersion',
          'unknown kind ',
          'could not determine kind / apiVersion',
          'error loading config',
          'invalid configuration for node',
          'must have at least one control-plane node',
          'invalid pod subnet',
          'invalid service subnet',
          'invalid ipFamily',
          'invalid kubeProxyMode',
          'invalid apiServerPort',
          'is not a valid node role',
          'unknown port mapping protocol',
          'port mapping with same listen address',
          'aborting due to invalid configuration',
          'configuration failed validation',
          'invalid listen address',
          'invalid podSubnet',
          'invalid serviceSubnet',
          'unknown node role',
          'unknown protocol value',
          'unknown propagation value',
          'Unknown MountPropagation',
          'Unknown PortMappingProtocol',
        ],
        from: ['kind'],
        // Docker and kubectl say this of their own files.
        unless: /error loading config file/i,
        during: (run, line) => !line.level && run.beforeBoot,
        subject:
          /unknown apiVersion: ([^ ]{1,100})|invalid (ipFamily|kubeProxyMode|apiServerPort)|"([^"]{1,60})" is not a valid node role|cidr value:"([^"]{1,60})"/,
      },
    ],
  },
  'kubeadm-config-invalid': {
    title: 'A Kubernetes setting in the config is not valid',
    about:
      'kind passes feature gates, labels and patches on unchecked. kubeadm, the kubelet, containerd or a control plane component then refuses them, while kind waits for minutes.',
    fix: 'Correct or remove that setting in the config, checking it against this Kubernetes version.',
    retryable: false,
    signals: REFUSED_SETTINGS,
  },
} satisfies Record<string, Cause>
