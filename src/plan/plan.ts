import { withAdditions } from './additions.ts'
import { chooseClusterName } from './cluster-name.ts'
import { checkConfig } from './config/check.ts'
import { loadConfig } from './config/load.ts'
import { firstControlPlane, nodeName } from '../model/names.ts'
import { chooseRelease, type NotesNeed } from './releases/choose-release.ts'
import { checkImages } from './releases/image-checks.ts'
import { imageFor, type NodeImage, pinImage } from './releases/node-image.ts'
import { planTools } from './tools-plan.ts'
import type { KindNode, Plan, ResolvedPlan, Settings } from '../model/plan.ts'
import { isExact } from '../model/versions.ts'

const WAIT = { baseMs: 120_000, perFurtherNodeMs: 30_000 }
const TIMEOUT = { baseMs: 300_000, perFurtherNodeMs: 60_000 }

/** Decides everything that needs no host. Only a release that is not in the catalogue needs the network. */
export async function makePlan(settings: Settings, signal?: AbortSignal): Promise<ResolvedPlan> {
  if (settings.installOnly) return planTools(settings, signal)

  const loaded = loadConfig(settings)
  const { config, objections } = loaded
  const clusterName = chooseClusterName(settings, loaded)
  const named = config.nodes.flatMap((node) => node.image ?? [])
  const release = await chooseRelease({ settings, images: named, notes: notesNeed(config.nodes), objections, signal })

  const request = settings.kubernetesVersion
  const images = config.nodes.map(({ image }) => (image ? pinImage(image, release) : imageFor(request, release)))
  // For an image whose reference does not tell, an exact kubernetes_version is the user's word on it.
  if (request && isExact(request)) for (const image of images) image.kubernetesVersion ??= request
  checkConfig(loaded, settings, release.version, images)
  objections.throwIfRefused()
  checkImages(config.nodes, images, release, settings, objections)

  const imageOf = (index: number): NodeImage => images[index] as NodeImage
  const main = imageOf(firstControlPlane(config.nodes))
  const nodes = config.nodes.map((node, index) => ({ ...node, image: imageOf(index).reference }))
  const versions = {
    kindVersion: release.version,
    kubernetesVersion: main.kubernetesVersion,
    imageRelease: main.origin === 'this-release' ? release.version : main.publishedBy,
  }
  const plan: Plan = {
    ...versions,
    nodeImage: main.reference,
    imageOrigin: main.origin,
    loadBalancerImage: release.loadBalancerImage,
    clusterName,
    nodes: nodes.map(({ role, image }, index) => ({ name: nodeName(clusterName, nodes, index), role, image })),
    config: withAdditions({ ...config, name: clusterName, nodes }, settings, versions),
    configSource: loaded.source,
    ...timeLimits(settings, nodes.length),
    warnings: objections.warnings,
  }
  return { plan, release }
}

function notesNeed(nodes: KindNode[]): NotesNeed {
  if (nodes.some(({ image }) => image === undefined)) return 'required'
  return nodes.every(({ image }) => image?.includes('@')) ? 'optional' : 'useful'
}

function timeLimits(settings: Settings, nodeCount: number): Pick<Plan, 'waitMs' | 'timeoutMs'> {
  const scaled = ({ baseMs, perFurtherNodeMs }: typeof WAIT): number => baseMs + perFurtherNodeMs * (nodeCount - 1)
  const waitMs = settings.waitMs ?? scaled(WAIT)
  // A longer wait must not eat into the time that creation has.
  return { waitMs, timeoutMs: settings.timeoutMs ?? scaled(TIMEOUT) + Math.max(0, waitMs - scaled(WAIT)) }
}
