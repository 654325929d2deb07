import { failure } from '../../diagnosis/failure.ts'
import { catalogue } from '../../model/catalogue.ts'
import { formatImageReference, parseImageReference, qualifiedName } from '../../model/image-reference.ts'
import type { ImageOrigin, Release } from '../../model/plan.ts'
import { atLeast, isExact, minorOf, newestFirst, parseVersion, satisfies } from '../../model/versions.ts'
import { type ImageFacts, kindNeededToLoad } from '../../model/compatibility.ts'

const REPOSITORY = 'kindest/node'

export interface NodeImage extends ImageFacts {
  reference: string
  origin: ImageOrigin
  /** On Docker Hub, where kind publishes. */
  isOfficial: boolean
  /** What the tag says, which a listed digest overrules. */
  taggedVersion?: string
  /** False when the version is only a guess from the tag of someone's own image. */
  isVersionCertain: boolean
}

export function highestImage(release: Release, request: string): string | undefined {
  return newestFirst(Object.keys(release.images)).find((version) => satisfies(version, request))
}

/** The minor versions of Kubernetes that a release has images for, newest first. */
export function minorsOf(release: Release): string[] {
  return [...new Set(newestFirst(Object.keys(release.images)).map(minorOf))]
}

/** The image to use for one that the user named: a `kindest/node` tag gets a published digest, if there is one. */
export function pinImage(text: string, release: Release): NodeImage {
  const image = describeImage(text, release)
  const reference = parseImageReference(text)
  if (!image.isOfficial || !reference?.tag || reference.digest) return image
  const { tag } = reference
  const digest = parseVersion(tag) === tag ? nearestRelease(release, tag)?.images[tag] : undefined
  return digest ? describeImage(formatImageReference({ ...reference, digest }), release) : image
}

/** The image for a node that names none. */
export function imageFor(request: string | undefined, release: Release): NodeImage {
  const version = request === undefined ? release.defaultKubernetes : versionFor(request, release)
  if (version) return pinImage(`${REPOSITORY}:${version}`, release)
  if (Object.keys(release.images).length === 0) {
    throw failure('image-not-found', `The release notes of kind ${release.version} list no node image.`, {
      fix: 'Set node_image to an image for this release, with its digest.',
    })
  }
  const minors = newestFirst([release, ...catalogue.releases].flatMap(({ images }) => Object.keys(images))).map(minorOf)
  throw failure('image-not-found', `kubernetes_version: no known kind release has a node image for "${request}".`, {
    fix: `Choose a version from ${minors.at(-1)} to ${minors[0]}; kind ${release.version} has ${Object.keys(release.images).join(', ')}. For a newer Kubernetes, set version to a kind release that has it, or set node_image.`,
  })
}

/** What a reference tells, with the help of the catalogue. */
export function describeImage(text: string, release: Release): NodeImage {
  const reference = parseImageReference(text) ?? { repository: text }
  const { digest, tag, repository } = reference
  const isKindsBuild = `/${repository}`.endsWith(`/${REPOSITORY}`)
  const taggedVersion = versionInTag(tag ?? '', isKindsBuild)
  const versionIn = ({ images }: Release): string | undefined =>
    Object.keys(images).find((version) => images[version] === digest)
  const publisher = [release, ...catalogue.releases].findLast(versionIn)
  const unlisted = digest ? 'unlisted-digest' : 'unpinned'
  return {
    reference: text,
    origin: versionIn(release) ? 'this-release' : publisher ? 'other-release' : unlisted,
    isOfficial: qualifiedName(reference) === `docker.io/${REPOSITORY}`,
    kubernetesVersion: (publisher && versionIn(publisher)) ?? taggedVersion,
    publishedBy: publisher?.version,
    taggedVersion,
    isVersionCertain: isKindsBuild || publisher !== undefined,
  }
}

function versionInTag(tag: string, isKindsBuild: boolean): string | undefined {
  const version = parseVersion(/^v?1\.\d+\.\d+(?:-(?:alpha|beta|rc)\.\d+)?(?![\d.])/.exec(tag)?.[0] ?? '')
  // On someone's own image, a low number is more likely the image's version than that of Kubernetes.
  return version && (isKindsBuild || atLeast(version, 'v1.16.0')) ? version : undefined
}

function versionFor(request: string, release: Release): string | undefined {
  if (isExact(request)) return request
  const source = nearestRelease(release, request)
  return source && highestImage(source, request)
}

/** This release if it has such an image; else the closest that does, preferring images that `kind load` works with. */
function nearestRelease(release: Release, request: string): Release | undefined {
  if (highestImage(release, request)) return release
  const order = newestFirst([...new Set([release, ...catalogue.releases].map(({ version }) => version))])
  const distance = ({ version }: Release): number => Math.abs(order.indexOf(version) - order.indexOf(release.version))
  const cannotLoad = ({ version }: Release): number =>
    kindNeededToLoad(release.version, { publishedBy: version }) ? 1 : 0
  // Oldest first, so a tie goes to the older release: kind keeps old images working, and cannot foresee new ones.
  return catalogue.releases
    .filter((other) => highestImage(other, request))
    .reverse()
    .sort((a, b) => cannotLoad(a) - cannotLoad(b) || distance(a) - distance(b))[0]
}
