import { parseImageReference } from '../../model/image-reference.ts'
import { MAX_NODES } from '../limits.ts'
import { firstControlPlane } from '../../model/names.ts'
import { Objections } from '../objections.ts'
import { quoted } from '../spelling.ts'
import type { ConfigSource, KindNode, NodeRole, Settings } from '../../model/plan.ts'
import { API_VERSION, decodeConfig, type DecodedConfig } from './decode.ts'
import { withAbsoluteMounts } from './mounts.ts'
import { readConfigSource } from './source.ts'

export interface LoadedConfig extends DecodedConfig {
  source?: ConfigSource
  objections: Objections
}

/** The user's config or an empty one, with its nodes listed and `node_image` on each. */
export function loadConfig(settings: Settings): LoadedConfig {
  const source = settings.config === undefined ? undefined : readConfigSource(settings.config, settings.workspace)
  const objections = new Objections(source)
  const { config, doubtfulFields }: DecodedConfig = source
    ? decodeConfig(source, objections)
    : { config: { kind: 'Cluster', apiVersion: API_VERSION, nodes: [] }, doubtfulFields: [] }

  const nodes = listNodes(config.nodes, settings, objections).map((node, index) => {
    const image = settings.nodeImage ?? node.image
    if (image !== undefined && !parseImageReference(image)) {
      const path = `nodes.${index}.image`
      const message = `${path} is ${quoted(image)}, which is not an image reference.`
      throw objections.fatal('config-invalid', message, objections.lineOf(path))
    }
    return withAbsoluteMounts(image ? { ...node, image } : node, settings.workspace)
  })
  return { config: { ...config, nodes }, doubtfulFields, source, objections }
}

function listNodes(listed: KindNode[], { controlPlanes, workers }: Settings, objections: Objections): KindNode[] {
  const repeat = (role: NodeRole, length: number): KindNode[] => Array.from({ length }, () => ({ role }))
  if (listed.length === 0) {
    const nodes = [...repeat('control-plane', controlPlanes ?? 1), ...repeat('worker', workers ?? 0)]
    if (nodes.length <= MAX_NODES) return nodes
    throw objections.fatal(
      'input-invalid',
      `control_planes and workers come to ${nodes.length} nodes. The limit is ${MAX_NODES}.`,
    )
  }
  const line = objections.lineOf('nodes')
  if (listed.length > MAX_NODES) {
    throw objections.fatal('config-invalid', `there are ${listed.length} nodes. The limit is ${MAX_NODES}.`, line)
  }
  if (firstControlPlane(listed) < 0) {
    throw objections.fatal('config-invalid', 'there must be at least one node with "role: control-plane".', line)
  }
  if (controlPlanes !== undefined || workers !== undefined) {
    objections.warn('the config lists its nodes, so the control_planes and workers inputs are ignored.', line)
  }
  return listed
}
