import { isMapping } from '../../base/json.ts'
import { firstControlPlane } from '../../model/names.ts'
import type { KindConfig } from '../../model/plan.ts'
import { Objections } from '../objections.ts'
import { type KubeadmPatch, readKubeadmPatches } from './kubeadm-patches.ts'

function valuesIn({ body }: KubeadmPatch): unknown[] {
  if (isMapping(body)) return [body.failCgroupV1]
  const operations = Array.isArray(body) ? body.filter(isMapping) : []
  return operations.filter(({ path }) => path === '/failCgroupV1').map(({ value }) => value)
}

/** The kubelet's `failCgroupV1`, if the patches set it. All nodes get the first control plane's settings. */
export function failCgroupV1(config: KindConfig): boolean | undefined {
  const patches = readKubeadmPatches(config, new Objections())
  // The flag overrules the setting, node by node, so the kubelets are left to decide.
  if (patches.some(({ body }) => JSON.stringify(body).includes('fail-cgroupv1'))) return false
  const first = firstControlPlane(config.nodes)
  return patches
    .filter(({ kind, node = first }) => kind === 'KubeletConfiguration' && node === first)
    .filter(({ apiVersion }) => ['', 'kubelet.config.k8s.io/v1beta1'].includes(apiVersion))
    .flatMap(valuesIn)
    .findLast((value) => typeof value === 'boolean')
}
