// What the conventions miss in Kubernetes' own kinds.
import type { ValidatingWebhookConfiguration } from 'kubernetes-types/admissionregistration/v1.js'
import type { CustomResourceDefinition } from 'kubernetes-types/apiextensions/v1.js'
import type { DaemonSet, Deployment, StatefulSet } from 'kubernetes-types/apps/v1.js'
import type { CronJob, Job } from 'kubernetes-types/batch/v1.js'
import type * as core from 'kubernetes-types/core/v1.js'
import type { EndpointSlice } from 'kubernetes-types/discovery/v1.js'
import type { Ingress, NetworkPolicy } from 'kubernetes-types/networking/v1.js'
import type { Role } from 'kubernetes-types/rbac/v1.js'
import type { StorageClass } from 'kubernetes-types/storage/v1.js'
import { isBuiltIn } from '../kinds.ts'
import type { ObjectState } from '../../model/cluster-state.ts'
import { keepPolicy } from './network-policy.ts'
import { referencesIn } from './references.ts'
import { pairsOf, unlessEmpty } from './text.ts'

type Particulars = Pick<ObjectState, 'replicas' | 'references' | 'parts' | 'traits' | 'ports' | 'policy'>

/** Such ports are often served without being declared, or declared as a container's only one. */
export const SIDE_PORT = /metric|health|probe|prom|debug|admin|webhook/

/** The references of a template are left to its pods, which say for themselves what they miss. */
function workload(template: core.PodTemplateSpec | undefined, replicas?: ObjectState['replicas']): Particulars {
  return { replicas, references: [], traits: { podLabels: pairsOf(template?.metadata?.labels).join() } }
}

function replicated({ spec, status }: Deployment | StatefulSet): Particulars {
  return workload(spec?.template, { ready: status?.readyReplicas ?? 0, wanted: spec?.replicas ?? 1 })
}

function keyNames({ data, binaryData }: core.ConfigMap): Particulars {
  return {
    references: [],
    parts: (data ?? binaryData) ? Object.keys({ ...data, ...binaryData }).slice(0, 50) : undefined,
  }
}

function service({ metadata, spec, status }: core.Service): Particulars {
  const ports = spec?.ports ?? []
  const selector = spec?.type === 'ExternalName' ? [] : pairsOf(spec?.selector)
  const address = status?.loadBalancer?.ingress?.[0]
  return {
    references: selector.length > 0 ? [{ field: 'spec.selector', kind: 'Pod', selector }] : [],
    parts: ports.flatMap(({ name, port }) => (name ? [String(port), name] : String(port))),
    ports: ports.map(({ name, port, targetPort = port }) => ({ name, port, target: String(targetPort) })),
    traits: {
      type: spec?.type ?? '',
      clusterIP: spec?.clusterIP ?? '',
      address: address?.ip ?? address?.hostname ?? spec?.externalIPs?.[0] ?? '',
      namedTargets: ports.flatMap(({ targetPort }) => (typeof targetPort === 'string' ? targetPort : [])).join(),
      targets: ports
        .flatMap(({ name, port, targetPort = port }) => (SIDE_PORT.test(`${metadata?.name} ${name}`) ? [] : targetPort))
        .join(),
    },
  }
}

function webhooks({ webhooks = [] }: ValidatingWebhookConfiguration): Particulars {
  return {
    references: webhooks.flatMap(({ name, clientConfig: { service }, failurePolicy }) => {
      if (!service) return []
      const target = {
        kind: 'Service',
        namespace: service.namespace,
        name: service.name,
        part: String(service.port ?? 443),
      }
      return { field: name, ...target, ...(failurePolicy === 'Ignore' && { optional: true as const }) }
    }),
  }
}

function definition({ spec }: CustomResourceDefinition): Particulars {
  const promisesStatus = spec.versions.some(({ subresources, schema, additionalPrinterColumns = [] }) => {
    const fields = schema?.openAPIV3Schema?.properties?.status?.properties ?? {}
    const isShown = additionalPrinterColumns.some(({ jsonPath }) => jsonPath.startsWith('.status'))
    return subresources?.status && (isShown || 'conditions' in fields || 'phase' in fields)
  })
  return { traits: { defines: `${spec.names.kind}.${spec.group}`, promisesStatus: String(promisesStatus) } }
}

function node({ spec, status }: core.Node): Particulars {
  return {
    references: [],
    traits: {
      version: status?.nodeInfo?.kubeletVersion ?? '',
      cpu: status?.allocatable?.cpu ?? '',
      memory: status?.allocatable?.memory ?? '',
      taints: (spec?.taints ?? [])
        .map(({ key, value, effect }) => `${key}${value ? `=${value}` : ''}:${effect}`)
        .join(),
    },
  }
}

/** The groups of custom resources that it may write the status of, which marks their controller. */
function role({ rules }: Role): Particulars {
  const writesStatus = (rules ?? []).filter(({ resources }) => resources?.some((name) => name.endsWith('/status')))
  const groups = writesStatus.flatMap(({ apiGroups = [] }) => apiGroups.filter((group) => !isBuiltIn({ group })))
  return { references: [], parts: unlessEmpty([...new Set(groups)]) }
}

/** By `Kind.group`. Each function takes the kind that it stands under. */
export const BUILT_IN: Record<string, (raw: never) => Particulars> = {
  'ConfigMap.': keyNames,
  'Secret.': keyNames,
  'Node.': node,
  'Service.': service,
  'PersistentVolume.': () => ({ references: [] }),
  'PersistentVolumeClaim.': ({ spec }: core.PersistentVolumeClaim) => ({
    traits: { modes: [...(spec?.accessModes ?? []), ...(spec?.volumeMode === 'Block' ? ['Block'] : [])].join(', ') },
  }),
  'ReplicationController.': replicated,
  'Deployment.apps': replicated,
  'ReplicaSet.apps': replicated,
  'StatefulSet.apps': replicated,
  'DaemonSet.apps': ({ spec, status }: DaemonSet) =>
    workload(spec?.template, { ready: status?.numberReady ?? 0, wanted: status?.desiredNumberScheduled ?? 0 }),
  'Job.batch': ({ spec }: Job) => workload(spec?.template),
  'CronJob.batch': ({ spec }: CronJob) => workload(spec?.jobTemplate.spec?.template),
  'EndpointSlice.discovery.k8s.io': ({ endpoints }: Partial<EndpointSlice>) => ({
    references: [],
    traits: { ready: String(endpoints?.filter(({ conditions }) => conditions?.ready !== false).length ?? 0) },
  }),
  'Ingress.networking.k8s.io': ({ status }: Ingress) => ({
    traits: { addresses: String(status?.loadBalancer?.ingress?.length ?? 0) },
  }),
  // A policy's peers may rightly be absent.
  'NetworkPolicy.networking.k8s.io': (policy: NetworkPolicy) => ({
    policy: keepPolicy(policy),
    references: referencesIn({ spec: { podSelector: policy.spec?.podSelector } }),
  }),
  'StorageClass.storage.k8s.io': ({ metadata, provisioner, volumeBindingMode = '' }: StorageClass) => ({
    references: [],
    traits: {
      provisioner,
      binding: volumeBindingMode,
      default: metadata?.annotations?.['storageclass.kubernetes.io/is-default-class'] ?? 'false',
    },
  }),
  'Role.rbac.authorization.k8s.io': role,
  'ClusterRole.rbac.authorization.k8s.io': role,
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': webhooks,
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': webhooks,
  'CustomResourceDefinition.apiextensions.k8s.io': definition,
}
