import { isMapping } from '../../base/json.ts'
import { firstControlPlane } from '../../model/names.ts'
import type { Objections } from '../objections.ts'
import { kubeadmApi } from '../../model/compatibility.ts'
import { didYouMean, quoted } from '../spelling.ts'
import type { KindConfig } from '../../model/plan.ts'
import { checkFeatureGates, gatesInFlag } from './feature-gates.ts'
import { type KubeadmPatch, readKubeadmPatches } from './kubeadm-patches.ts'
import { checkNodeLabels } from './labels.ts'

const KUBEADM_KINDS = ['ClusterConfiguration', 'InitConfiguration', 'JoinConfiguration']
const COMPONENT_APIS = new Map([
  ['KubeletConfiguration', 'kubelet.config.k8s.io/v1beta1'],
  ['KubeProxyConfiguration', 'kubeproxy.config.k8s.io/v1alpha1'],
])
const KINDS = [...KUBEADM_KINDS, ...COMPONENT_APIS.keys()]
const ARGUMENT_PATHS = [
  ['apiServer', 'extraArgs'],
  ['controllerManager', 'extraArgs'],
  ['scheduler', 'extraArgs'],
  ['etcd', 'local', 'extraArgs'],
  ['nodeRegistration', 'kubeletExtraArgs'],
]

/** A patch, with what kind writes on the node where kubeadm would read it. */
interface Target extends KubeadmPatch {
  /** kubeadm reads a JoinConfiguration on the nodes that join, and everything else on the first control plane. */
  isRead: boolean
  kubernetesVersion?: string
  /** Absent when the image does not tell its version. */
  writtenApi?: string
}

/** Warns about patches that would silently do nothing, and refuses those that stop kubeadm or the kubelet. */
export function checkKubeadmPatches(
  config: KindConfig,
  kindVersion: string,
  nodeVersions: (string | undefined)[],
  objections: Objections,
): void {
  const first = firstControlPlane(config.nodes)
  const patches = readKubeadmPatches(config, objections).map((patch): Target => {
    const joins = patch.kind === 'JoinConfiguration'
    const node = patch.node ?? (joins ? config.nodes.findIndex((_, index) => index !== first) : first)
    const kubernetesVersion = nodeVersions[node] ?? (node < 0 ? nodeVersions[first] : undefined)
    const writtenApi =
      COMPONENT_APIS.get(patch.kind) ?? (kubernetesVersion && kubeadmApi(kindVersion, kubernetesVersion))
    return { ...patch, isRead: node >= 0 && joins === (node !== first), kubernetesVersion, writtenApi }
  })
  const matching = patches.filter(
    ({ apiVersion, writtenApi }) => !apiVersion || !writtenApi || apiVersion === writtenApi,
  )
  const isMatching = new Set(matching)
  const twinKey = ({ kind, node, style }: Target): string => `${kind} ${node} ${style}`
  const twins = new Set(matching.filter((patch) => patch.apiVersion).map(twinKey))
  // The same patch on every node does its work on the one that reads it.
  const readSomewhere = new Set(matching.filter((patch) => patch.isRead).map((patch) => patch.text.trim()))

  for (const patch of patches) {
    const { path, kind, apiVersion, writtenApi } = patch
    if (!KINDS.includes(kind)) {
      const problem = kind ? `kind writes no ${quoted(kind)}` : 'it names no "kind"'
      const hint = didYouMean(kind, KINDS) || ` Accepted: ${KINDS.join(', ')}.`
      objections.warn(`this patch is ignored, as ${problem}.${hint}`, objections.lineOf(path, kind || undefined))
    } else if (!isMatching.has(patch)) {
      // A config for several Kubernetes versions has a copy of the patch for each API.
      if (twins.has(twinKey(patch))) continue
      const fix = patch.style === 'merge' ? 'Remove its apiVersion, with any extraArgs as a map, or add' : 'Add'
      objections.warn(
        `this ${kind} patch is ignored: it is for ${quoted(apiVersion)}, and kind ${kindVersion} writes ${writtenApi} for Kubernetes ${patch.kubernetesVersion ?? 'nodes'}. ${fix} a copy for ${writtenApi}.`,
        objections.lineOf(path, apiVersion.split('/').at(-1)),
      )
    } else if (patch.isRead) {
      checkArguments(patch, objections)
    } else if (patch.node !== undefined && !readSomewhere.has(patch.text.trim())) {
      const where = kind === 'JoinConfiguration' ? 'the nodes that join' : 'the first control plane'
      const hint = {
        InitConfiguration: ' Use JoinConfiguration here.',
        JoinConfiguration: ' Use InitConfiguration here.',
      }[kind]
      objections.warn(
        `this patch is ignored: kubeadm reads ${kind} only on ${where}.${hint ?? ''}`,
        objections.lineOf(path, kind),
      )
    }
  }
}

function checkArguments(patch: Target, objections: Objections): void {
  const { path, body, apiVersion, writtenApi, kubernetesVersion } = patch
  const lineOf = (text: string): number | undefined => objections.lineOf(path, text)
  const checkFlags = (values: unknown): void => {
    const labels = argument(values, 'node-labels')
    if (typeof labels === 'string') checkNodeLabels(labels, kubernetesVersion, objections, lineOf)
    checkFeatureGates(gatesInFlag(argument(values, 'feature-gates')), kubernetesVersion, objections, lineOf)
  }
  if (Array.isArray(body)) {
    for (const { path: target, value } of body.filter(isMapping)) {
      const flag = /xtraArgs\/([a-z][a-z-]*)$/.exec(String(target))?.[1]
      checkFlags(flag ? { [flag]: value } : [value])
    }
    return
  }
  // A ClusterConfiguration's gates are kubeadm's own, and null takes a gate away.
  if (COMPONENT_APIS.has(patch.kind) && isMapping(body) && isMapping(body.featureGates)) {
    const gates = Object.entries(body.featureGates).flatMap(([gate, value]) => (value === null ? [] : gate))
    checkFeatureGates(gates, kubernetesVersion, objections, lineOf)
  }
  for (const keys of KUBEADM_KINDS.includes(patch.kind) ? ARGUMENT_PATHS : []) {
    const values = keys.reduce((parent, key) => (isMapping(parent) ? parent[key] : undefined), body)
    if (!values || (keys[0] === 'nodeRegistration') === (patch.kind === 'ClusterConfiguration')) continue
    const line = objections.lineOf(path, keys[0])
    if (isMapping(values) && apiVersion.endsWith('/v1beta4')) {
      objections.warn(
        `${keys.join('.')} is ignored: v1beta4 takes a list of "name" and "value". Write that, or remove the patch's apiVersion.`,
        line,
      )
    } else if (Array.isArray(values) && writtenApi && !writtenApi.endsWith('/v1beta4')) {
      const message = `${keys.join('.')} is a list, but kind writes ${writtenApi} for Kubernetes ${kubernetesVersion}, which takes a map. Write "flag: value" lines: without an apiVersion they suit every version.`
      objections.refuse('kubeadm-config-invalid', message, line)
    } else if (writtenApi || !apiVersion) {
      checkFlags(values)
    }
  }
}

function argument(values: unknown, name: string): unknown {
  if (Array.isArray(values)) return values.filter(isMapping).findLast((item) => item.name === name)?.value
  return isMapping(values) ? values[name] : undefined
}
