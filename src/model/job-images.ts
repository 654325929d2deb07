// The images that a job had put in its cluster, and the commands that bring them here.
import { shellWord } from '../base/text.ts'
import type { ClusterState } from './cluster-state.ts'
import { type ImageReference, parseImageReference, qualifiedName } from './image-reference.ts'

export interface JobImage {
  /** With its registry and its tag, or else its digest. */
  name: string
  digest?: string
  /** A node or the job's engine pulled it from a registry that outlasts the job. */
  isPulled: boolean
}

/** Every node image has these. */
const BUILT_IN =
  /^(?:registry\.k8s\.io|k8s\.gcr\.io)\/(?:kube-(?:apiserver|controller-manager|scheduler|proxy)|etcd|pause|coredns)\b|^docker\.io\/kindest\//
/** containerd's own names for what is imported. */
const IMPORTED = /^docker\.io\/library\/(?:import-\d|sha256:)/
const LOCAL_REGISTRY = /^(?:localhost|(?:127\.0\.0\.1|[^.]+):\d+)$/
const DIGEST = /sha256:[\da-f]{64}/

export function isOfLastingRegistry({ registry = '' }: ImageReference): boolean {
  return !LOCAL_REGISTRY.test(registry)
}

export function nameOf(reference: ImageReference): string {
  const { tag, digest } = reference
  return `${qualifiedName(reference)}${digest ? `@${digest}` : `:${tag ?? 'latest'}`}`
}

/** `listing` is the nodes' `images.log`, which has the digests of images that never ran. */
export function jobImages({ containers, pods, pulledAndLoaded }: ClusterState, listing: string[]): JobImage[] {
  const listed = new Map(listing.map((line) => [line.split(' ', 1)[0], DIGEST.exec(line)?.[0]]))
  const images = new Map<string, JobImage>()
  for (const text of containers.flatMap(({ images = [] }) => images)) {
    const reference = parseImageReference(text)
    const name = reference && !reference.digest && nameOf(reference)
    if (name) images.set(name, { name, digest: listed.get(name), isPulled: false })
  }
  for (const { image, imageId } of pods.flatMap((pod) => pod.containers)) {
    const reference = parseImageReference(image)
    if (!reference || !imageId) continue
    const name = nameOf(reference)
    const ran = parseImageReference(imageId)
    const isFromRegistry = ran?.digest !== undefined && qualifiedName(ran) === qualifiedName(reference)
    const isPulled = isFromRegistry && isOfLastingRegistry(reference)
    const digest = (isFromRegistry ? undefined : listed.get(name)) ?? DIGEST.exec(imageId)?.[0]
    images.set(name, { name, digest, isPulled })
  }
  for (const { name, digest } of pulledAndLoaded ?? []) {
    if (images.has(name)) images.set(name, { name, digest: DIGEST.exec(digest)?.[0], isPulled: DIGEST.test(digest) })
  }
  return [...images.values()]
    .filter(({ name }) => !BUILT_IN.test(name) && !IMPORTED.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
}

/** As people write it. */
export function shortName({ name }: JobImage): string {
  return name.replace(/^docker\.io\/(?:library\/)?/, '')
}

/** A tag may have moved since the job, so a pulled image is fetched by its digest. One that is pinned needs nothing. */
export function commandsToLoad(images: JobImage[], engine: string): string[] {
  const tagged = images.filter(({ name }) => !name.includes('@'))
  const pulls = tagged.flatMap(({ name, digest, isPulled }) => {
    const pinned = shellWord(`${name.slice(0, name.lastIndexOf(':'))}@${digest}`)
    return isPulled ? `${engine} pull ${pinned} && ${engine} tag ${pinned} ${shellWord(name)}` : []
  })
  return tagged.length > 0 ? [...pulls, `kind-setup load ${tagged.map(shortName).map(shellWord).join(' ')}`] : []
}
