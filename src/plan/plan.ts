import type { Context } from '../base/context.ts'
import { KIND_DOWNLOAD_URL } from '../fetch/urls.ts'
import { newestRelease } from '../model/catalogue.ts'
import {
  CLUSTER_NAME_RULE,
  firstControlPlane,
  hasLoadBalancer,
  isClusterName,
  maxClusterNameLength,
  nodeName,
} from '../model/names.ts'
import type { KindNode, Plan, Release, ResolvedPlan, Settings } from '../model/plan.ts'
import { isExact } from '../model/versions.ts'
import { checkConfig } from './config/check.ts'
import { API_VERSION } from './config/decode.ts'
import { loadConfig, type LoadedConfig } from './config/load.ts'
import { withMirrors } from './mirrors.ts'
import { Objections } from './objections.ts'
import { chooseRelease, type NotesNeed } from './releases/choose-release.ts'
import { checkImages } from './releases/image-checks.ts'
import { imageFor, type NodeImage, pinImage } from './releases/node-image.ts'
import { quoted } from './spelling.ts'
import { withTuning } from './tuning.ts'

const DEFAULT_CLUSTER_NAME = 'kind'
const WAIT = { baseMs: 120_000, perFurtherNodeMs: 30_000 }
const TIMEOUT = { baseMs: 300_000, perFurtherNodeMs: 60_000 }

/** Decides everything that needs no host. Only a release that is not in the catalogue needs the network. */
export async function makePlan(context: Context, settings: Settings): Promise<ResolvedPlan> {
  if (settings.installOnly) return planTools(context, settings)

  const loaded = loadConfig(settings)
  const { config, objections } = loaded
  const clusterName = chooseClusterName(context, settings, loaded)
  const named = config.nodes.flatMap((node) => node.image ?? [])
  const release = await chooseRelease({ context, settings, images: named, notes: notesNeed(config.nodes), objections })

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
  const complete = { ...config, name: clusterName, nodes }
  const tuned = settings.tuneCluster ? withTuning(complete, main.kubernetesVersion) : complete
  const plan: Plan = {
    ...versions,
    nodeImage: main.reference,
    imageOrigin: main.origin,
    loadBalancerImage: release.loadBalancerImage,
    clusterName,
    nodes: nodes.map(({ role, image }, index) => ({ name: nodeName(clusterName, nodes, index), role, image })),
    config: withMirrors(tuned, settings, versions),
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

function chooseClusterName({ env }: Context, settings: Settings, { config, objections }: LoadedConfig): string {
  const name = settings.clusterName ?? config.name ?? DEFAULT_CLUSTER_NAME
  const line = settings.clusterName ? undefined : objections.lineOf('name')
  const limit = maxClusterNameLength(config.nodes)
  if (!isClusterName(name)) {
    objections.refuse('config-invalid', `name is ${quoted(name)}. Accepted: ${CLUSTER_NAME_RULE}.`, line)
  } else if (name.length > limit) {
    const why = hasLoadBalancer(config.nodes) ? "the load balancer's" : "the control plane's"
    const subject = settings.clusterName ? 'cluster_name' : 'name'
    objections.refuse(
      'name-too-long',
      `${subject} ${quoted(name)} is too long: ${name.length} characters. At most ${limit} fit into ${why} host name.`,
      line,
    )
  }
  // The variable is not a source of the name, but later kind commands in the job will follow it.
  const fromEnvironment = env.KIND_CLUSTER_NAME
  if (fromEnvironment && fromEnvironment !== name && !settings.clusterName) {
    objections.warn(
      `KIND_CLUSTER_NAME is ${quoted(fromEnvironment)}, but this cluster is named "${name}", so kind commands without --name will miss it. Set cluster_name.`,
    )
  }
  return name
}

/** The plan for `install_only`: the config is not read, and the image serves only to choose kubectl. */
async function planTools(context: Context, settings: Settings): Promise<ResolvedPlan> {
  const objections = new Objections()
  const { kubectlVersion, kubernetesVersion: request, nodeImage, clusterName = DEFAULT_CLUSTER_NAME } = settings
  const exact = request && isExact(request) ? request : undefined
  const named = nodeImage && pinImage(nodeImage, newestRelease).kubernetesVersion
  // Once kubectl's version is settled, the notes serve only `kubernetes_versions`. A mirror means GitHub may be out of reach.
  const forOutput = settings.kindDownloadUrl === KIND_DOWNLOAD_URL ? 'optional' : 'none'
  const notes = kubectlVersion || named || exact ? forOutput : 'useful'
  const release = await chooseRelease({ context, settings, images: [], notes, objections })

  const image = nodeImage ? pinImage(nodeImage, release) : imageIfAny(request, release)
  let kubernetesVersion = image?.kubernetesVersion ?? imageIfAny(request, release)?.kubernetesVersion
  if (!kubernetesVersion && !kubectlVersion) {
    kubernetesVersion = release.defaultKubernetes ?? newestRelease.defaultKubernetes
    objections.warn(
      `No node image is known for these inputs, so kubectl is ${kubernetesVersion}. Set kubectl_version to choose another.`,
    )
  }
  return {
    release,
    plan: {
      kindVersion: release.version,
      kubernetesVersion,
      nodeImage: image?.reference ?? '',
      imageOrigin: image?.origin ?? 'unpinned',
      clusterName,
      nodes: [],
      config: { kind: 'Cluster', apiVersion: API_VERSION, name: clusterName, nodes: [] },
      waitMs: 0,
      timeoutMs: 0,
      warnings: objections.warnings,
    },
  }
}

function imageIfAny(request: string | undefined, release: Release): NodeImage | undefined {
  try {
    return imageFor(request, release)
  } catch {
    return undefined
  }
}
