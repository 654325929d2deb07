// The images in an archive: an OCI layout, or the older form that Podman and Docker before 25 write.
import { posix } from 'node:path'
import { fullName } from '../../engine/image-names.ts'
import { parseImageReference } from '../../model/image-reference.ts'
import { digestOf, type Blobs, type Descriptor } from './blobs.ts'

const DOCKER = 'application/vnd.docker'
export const NAME_ANNOTATION = 'io.containerd.image.name'

/** An image for one platform. */
export interface Build {
  /** Such as `linux/amd64`, or `linux/amd64/v3` where that asks for more than any such CPU has. */
  platform: string
  manifest: Descriptor
  config: string
  /** `chain` is containerd's name for the layer once it is unpacked onto those before it. */
  layers: { digest: string; chain: string }[]
  /** Whether the blob of every layer is there. */
  isWhole: boolean
}

export interface ArchivedImage {
  name?: string
  builds: Build[]
}

interface Manifest {
  mediaType?: string
  manifests?: (Descriptor & { annotations?: Record<string, string> })[]
  config?: Descriptor
  layers?: Descriptor[]
}

interface Config {
  os?: string
  architecture?: string
  variant?: string
  rootfs?: { diff_ids?: string[] }
}

/** The name of each layer on top of those before it, from the digests of their plain tars. */
function chainsOf(unpacked: string[]): string[] {
  let chain = ''
  return unpacked.map((digest) => (chain = chain ? digestOf(`${chain} ${digest}`) : digest))
}

/** Docker's containerd store lists platforms that it leaves out of the archive, and attestations beside the images. */
function buildsOf(blobs: Blobs, { mediaType, digest, size }: Descriptor): Build[] {
  const manifest = { mediaType, digest, size }
  const { manifests, config, layers } = blobs.json<Manifest>(manifest) ?? {}
  if (manifests) return manifests.flatMap((child) => buildsOf(blobs, child))
  const { os = 'unknown', architecture, variant = '', rootfs } = (config && blobs.json<Config>(config)) ?? {}
  if (!config || os === 'unknown' || !layers) return []
  const chains = chainsOf(rootfs?.diff_ids ?? [])
  const chained = layers.map((layer, index) => ({ digest: layer.digest, chain: chains[index] ?? layer.digest }))
  const platform = `${os}/${architecture}${/^(v1|v8|)$/.test(variant) ? '' : `/${variant}`}`
  const isWhole = layers.every((layer) => blobs.has(layer.digest))
  return [{ platform, manifest, config: config.digest, layers: chained, isWhole }]
}

/** The builds of the image whose index or manifest has this digest. Only OCI's manifest may leave out its own type. */
export function buildsAt(blobs: Blobs, digest: string): Build[] {
  const root = { digest, size: blobs.sizeOf(digest) }
  const { mediaType = 'application/vnd.oci.image.manifest.v1+json' } = blobs.json<Manifest>(root) ?? {}
  return buildsOf(blobs, { mediaType, ...root })
}

/** An image that came with no manifest. */
function imageOf(blobs: Blobs, configFile: Descriptor, layerFiles: Descriptor[]): ArchivedImage {
  const mediaType = `${DOCKER}.distribution.manifest.v2+json`
  const config = { mediaType: `${DOCKER}.container.image.v1+json`, ...configFile }
  // Under this type, containerd finds out for itself whether a layer is compressed.
  const layers = layerFiles.map((file) => ({ mediaType: `${DOCKER}.image.rootfs.diff.tar`, ...file }))
  return { builds: buildsOf(blobs, { mediaType, ...blobs.addJson({ schemaVersion: 2, mediaType, config, layers }) }) }
}

/** An OCI layout may give only a tag, which names nothing. */
function nameIn(text = ''): string | undefined {
  return /[/:@]/.test(text) && parseImageReference(text) ? fullName(text) : undefined
}

function inLayout(blobs: Blobs, index: Descriptor): ArchivedImage[] {
  return (blobs.json<Manifest>(index)?.manifests ?? []).map(({ annotations = {}, ...root }) => ({
    name: nameIn(annotations[NAME_ANNOTATION] ?? annotations['org.opencontainers.image.ref.name']),
    builds: buildsOf(blobs, root),
  }))
}

function inOlderForm(blobs: Blobs, list: Descriptor, files: Map<string, Descriptor>): ArchivedImage[] {
  const described = (path: string): Descriptor => {
    const file = files.get(posix.normalize(path))
    if (!file) throw new Error(`it lacks ${path}, which its manifest.json names.`)
    return file
  }
  const listed = blobs.json<{ Config: string; Layers: string[]; RepoTags?: string[] | null }[]>(list) ?? []
  return listed.flatMap(({ Config, Layers, RepoTags }) => {
    const { builds } = imageOf(blobs, described(Config), Layers.map(described))
    return RepoTags?.length ? RepoTags.map((tag) => ({ name: nameIn(tag), builds })) : [{ builds }]
  })
}

export function imagesIn(blobs: Blobs, files: Map<string, Descriptor>): ArchivedImage[] {
  const [index, list] = [files.get('index.json'), files.get('manifest.json')]
  if (index && files.has('oci-layout')) return inLayout(blobs, index)
  if (list && Array.isArray(blobs.json(list))) return inOlderForm(blobs, list, files)
  throw new Error('it holds no image. Write it with `docker save`, not with `docker export`.')
}
