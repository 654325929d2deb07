import { isMapping } from '../../base/json.ts'
import { messageOf } from '../../base/log.ts'
import { MAX_ALIASES } from '../limits.ts'
import type { Objections } from '../objections.ts'
import type { KindConfig, KindNode } from '../../model/plan.ts'
import { parseYaml } from './yaml.ts'

/** One document of a merge patch, or one JSON 6902 patch. */
export interface KubeadmPatch {
  path: string
  /** The index of its node; absent for a patch on the whole cluster. */
  node?: number
  kind: string
  /** Empty when it matches any. */
  apiVersion: string
  style: 'merge' | 'json6902'
  body: unknown
  /** As written, with any other documents of the same patch. */
  text: string
}

/** Every kubeadm patch in the config, refusing those that kind could not parse. */
export function readKubeadmPatches(config: KindConfig, objections: Objections): KubeadmPatch[] {
  return [
    ...patchesOf(config, '', objections),
    ...config.nodes.flatMap((owner, node) =>
      patchesOf(owner, `nodes.${node}.`, objections).map((patch) => ({ ...patch, node })),
    ),
  ]
}

function patchesOf(owner: KindConfig | KindNode, prefix: string, objections: Objections): KubeadmPatch[] {
  const refuse = (path: string, message: string): [] => {
    objections.refuse('kubeadm-config-invalid', `${path} ${message}`, objections.lineOf(path))
    return []
  }
  const merges = (owner.kubeadmConfigPatches ?? []).flatMap((text, index) => {
    const path = `${prefix}kubeadmConfigPatches.${index}`
    return parse(text, path, objections).flatMap((body): KubeadmPatch[] => {
      if (!isMapping(body)) return refuse(path, 'must be a YAML mapping with a "kind", such as ClusterConfiguration.')
      return [{ path, kind: asText(body.kind), apiVersion: asText(body.apiVersion), style: 'merge', body, text }]
    })
  })
  const jsonPatches = (owner.kubeadmConfigPatchesJSON6902 ?? []).flatMap((entry, index) => {
    const path = `${prefix}kubeadmConfigPatchesJSON6902.${index}`
    const { group, version = '', kind = '', patch = '' } = entry
    return parse(patch, `${path}.patch`, objections).flatMap((body): KubeadmPatch[] => {
      if (!Array.isArray(body) || !body.every(isMapping)) {
        return refuse(`${path}.patch`, 'must be a list of operations, each with "op" and "path".')
      }
      return [{ path, kind, apiVersion: group ? `${group}/${version}` : version, style: 'json6902', body, text: patch }]
    })
  })
  return [...merges, ...jsonPatches]
}

function parse(text: string, path: string, objections: Objections): unknown[] {
  let line = objections.lineOf(path)
  try {
    const { documents, lineAt } = parseYaml(text, { merge: true })
    return documents
      .map((document): unknown => {
        const [error] = document.errors
        if (!error) return document.toJS({ maxAliasCount: MAX_ALIASES })
        line = objections.lineOf(path, text.split('\n')[lineAt(error.pos[0]) - 1]?.trim())
        throw error
      })
      .filter((body) => body !== null)
  } catch (error) {
    objections.refuse('kubeadm-config-invalid', `${path} is not valid YAML: ${messageOf(error)}.`, line)
    return []
  }
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : ''
}
