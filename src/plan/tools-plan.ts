import { newestRelease } from '../model/catalogue.ts'
import { DEFAULT_CLUSTER_NAME } from './cluster-name.ts'
import { API_VERSION } from './config/decode.ts'
import { Objections } from './objections.ts'
import { chooseRelease } from './releases/choose-release.ts'
import { imageFor, type NodeImage, pinImage } from './releases/node-image.ts'
import type { Release, ResolvedPlan, Settings } from '../model/plan.ts'
import { isExact } from '../model/versions.ts'

/** The plan for `install_only`: the config is not read, and the image serves only to choose kubectl. */
export async function planTools(settings: Settings, signal?: AbortSignal): Promise<ResolvedPlan> {
  const objections = new Objections()
  const { kubectlVersion, kubernetesVersion: request, nodeImage, clusterName = DEFAULT_CLUSTER_NAME } = settings
  const exact = request && isExact(request) ? request : undefined
  const named = nodeImage && pinImage(nodeImage, newestRelease).kubernetesVersion
  const notes = kubectlVersion || named || exact ? 'none' : 'useful'
  const release = await chooseRelease({ settings, images: [], notes, objections, signal })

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
