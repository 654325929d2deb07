import { failure } from '../../diagnosis/failure.ts'
import { newestRelease, oldestRelease } from '../../model/catalogue.ts'
import { hasKindsTag } from '../../model/image-reference.ts'
import { firstControlPlane } from '../../model/names.ts'
import type { Objections } from '../objections.ts'
import type { KindNode, Release, Settings } from '../../model/plan.ts'
import { atLeast, isExact, minorOf, satisfies } from '../../model/versions.ts'
import { newestReleaseWith } from './choose-release.ts'
import { kindNeededToLoad, whyCannotBoot } from '../../model/compatibility.ts'
import { highestImage, type NodeImage } from './node-image.ts'

/** Refuses an image that this kind cannot boot, and warns about the doubtful ones. `images` follows `nodes`. */
export function checkImages(
  nodes: KindNode[],
  images: NodeImage[],
  release: Release,
  settings: Settings,
  objections: Objections,
): void {
  const request = settings.kubernetesVersion
  const controlPlaneVersion = images[firstControlPlane(nodes)]?.kubernetesVersion
  const checked = new Set<string>()
  images.forEach((image, index) => {
    if (checked.has(image.reference)) return
    checked.add(image.reference)
    const isNamed = nodes[index]?.image !== undefined
    const line = isNamed && !settings.nodeImage ? objections.lineOf(`nodes.${index}.image`) : undefined
    checkBoots(image, release, objections, line)
    for (const doubt of doubtsAbout(image, release)) objections.warn(doubt, line)

    const version = image.kubernetesVersion
    if (version === undefined) return
    if (request && isNamed && !satisfies(version, request)) {
      objections.warn(
        `kubernetes_version is ${request}, but the image ${image.reference} wins, and is ${version}.`,
        line,
      )
    }
    if (request && !isNamed && !isExact(request) && image.origin === 'other-release') {
      objections.warn(
        `kind ${release.version} has no image for Kubernetes ${request}, so the one of kind ${image.publishedBy} is used. Leave version unset to get a release that has it.`,
      )
    }
    if (controlPlaneVersion && !atLeast(controlPlaneVersion, `v${minorOf(version)}.0`)) {
      objections.warn(
        `a node has Kubernetes ${version}, newer than the control plane's ${controlPlaneVersion}, and may fail to join. Give every node an image, or set node_image.`,
        objections.lineOf(`nodes.${index}`),
      )
    }
  })
}

function checkBoots(image: NodeImage, release: Release, objections: Objections, line: number | undefined): void {
  const version = image.kubernetesVersion
  const reason = version && image.origin !== 'this-release' && whyCannotBoot(release.version, version)
  if (!reason) return
  const detail = `kind ${release.version} cannot boot Kubernetes ${version} (${image.reference}): ${reason}.`
  if (!image.isVersionCertain) return objections.warn(`Going by the image's tag, ${detail}`, line)

  const other = newestReleaseWith(version)
  const pair = other
    ? `kind ${other.version} with Kubernetes ${highestImage(other, version) ?? highestImage(other, minorOf(version))}`
    : `kind ${newestRelease.version} with Kubernetes ${newestRelease.defaultKubernetes}`
  const own = release.defaultKubernetes && (other || release !== newestRelease)
  throw failure('image-incompatible', detail, {
    fix: `Use ${pair}${own ? `, or kind ${release.version} with Kubernetes ${release.defaultKubernetes}` : ''}. With only kubernetes_version set, a matching kind is chosen for you.`,
    config: objections.locate(line),
  })
}

function doubtsAbout(image: NodeImage, release: Release): string[] {
  const { reference, origin, taggedVersion, kubernetesVersion } = image
  const doubts: string[] = []
  // Under any other tag, such as the `latest` of `kind build node-image`, the image is the job's own.
  if (hasKindsTag(reference) && origin === 'unpinned') {
    const listed = Object.keys(release.images).join(', ')
    const advice = listed ? `, or use a version that kind ${release.version} lists: ${listed}` : ''
    doubts.push(
      `No kind release from ${oldestRelease.version} to ${newestRelease.version} lists ${reference}, so it is used by its tag. kind's tags are pushed again for new releases, so the image can change or stop working. Add its @sha256 digest${advice}.`,
    )
  }
  if (taggedVersion && taggedVersion !== kubernetesVersion) {
    doubts.push(`${reference} is Kubernetes ${kubernetesVersion}: its digest decides, not its tag.`)
  }
  const needed = image.isVersionCertain && kindNeededToLoad(release.version, image)
  if (needed) {
    doubts.push(
      `"kind load" of kind ${release.version} fails on ${reference}, whose containerd is newer than it knows. That needs kind ${needed} or later.`,
    )
  }
  return doubts
}
