// Asks the job's own engine where the cluster's images came from. A node cannot tell: it may pull what the job built
// and pushed, and be loaded with what the job pulled.
import type { Engine } from '../engine/engine.ts'
import type { ClusterState } from '../model/cluster-state.ts'
import { parseImageReference } from '../model/image-reference.ts'
import { isOfLastingRegistry, type JobImage, jobImages, nameOf } from '../model/job-images.ts'

/** containerd's image store gives a built image a repository digest too, and an earlier step or job may have built it. */
const LEAST_AGE_OF_PULLED_MS = 60 * 60_000
/** Reproducible builds, such as ko's and Bazel's, are dated 1970 or 1980. */
const EARLIEST_REAL_DATE = Date.parse('2001-01-01')

interface Inspected {
  Created?: string
  RepoTags?: string[] | null
  RepoDigests?: string[] | null
}

type Origins = Pick<ClusterState, 'builtImages' | 'pulledAndLoaded'>

function hasTag({ RepoTags }: Inspected, { name }: JobImage): boolean {
  return (RepoTags ?? []).map(parseImageReference).some((reference) => reference && nameOf(reference) === name)
}

/** Podman lists the digests of both the index and the platform's manifest, in no fixed order. */
function registryDigestOf({ RepoDigests }: Inspected, { name }: JobImage): string | undefined {
  const { tag } = parseImageReference(name) ?? {}
  return (RepoDigests ?? [])
    .toSorted()
    .flatMap((text) => parseImageReference(text) ?? [])
    .find((one) => isOfLastingRegistry(one) && nameOf({ ...one, tag, digest: undefined }) === name)?.digest
}

function originsOf(images: JobImage[], held: Inspected[], startMs: number): Origins {
  const origins: Required<Origins> = { builtImages: [], pulledAndLoaded: [] }
  for (const image of images) {
    const own = held.find((one) => hasTag(one, image))
    if (!own) continue
    const createdAt = Date.parse(own.Created ?? '')
    const isOld = createdAt > EARLIEST_REAL_DATE && createdAt < startMs - LEAST_AGE_OF_PULLED_MS
    const digest = registryDigestOf(own, image)
    if (image.isPulled && !isOld) origins.builtImages.push(image.name)
    if (!image.isPulled && isOld && digest) origins.pulledAndLoaded.push({ name: image.name, digest })
  }
  return origins
}

/** Never throws: with no answer, nothing is known. */
export async function findImageOrigins(engine: Engine, state: ClusterState, startedAt: string): Promise<Origins> {
  const images = jobImages(state, [])
  if (images.length === 0) return {}
  try {
    // The command fails for the names that the engine lacks, and still prints the others.
    const { stdout } = await engine.try(['image', 'inspect', ...images.map(({ name }) => name)])
    return originsOf(images, JSON.parse(stdout || '[]') as Inspected[], Date.parse(startedAt))
  } catch {
    return {}
  }
}
