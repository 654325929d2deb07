import type { Cause } from './cause.ts'
import { REFUSED_SETTINGS } from './kubernetes-settings.ts'

export const CONFIG_CAUSES = {
  'config-invalid': {
    title: 'The kind config is not valid',
    about: 'The config cannot be read, has a field or value that kind does not know, or describes no possible cluster.',
    fix: 'Correct the config at the place named. It starts with `kind: Cluster` and `apiVersion: kind.x-k8s.io/v1alpha4`; a newer field needs a newer kind.',
    retryable: false,
    signals: [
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
          'is not a valid cluster name',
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
        ],
        from: ['kind'],
        during: (run, line) => !line.level && run.beforeBoot,
        subject:
          /unknown apiVersion: ([^ ]{1,100})|invalid (ipFamily|kubeProxyMode|apiServerPort)|"([^"]{1,60})" is not a valid node role|cidr value:"([^"]{1,60})"/,
      },
      {
        phrases: ['error reading file'],
        from: ['kind'],
        with: /error reading file: (?:open|read) /,
        during: (run) => run.beforeBoot,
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
