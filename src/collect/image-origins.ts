// Asks the job's own engine where the cluster's images came from. A node cannot tell: it may pull what the job built
// and pushed, and be loaded with what the job pulled.
import type { Engine } from '../engine/engine.ts'
import type { ClusterState } from '../model/cluster-state.ts'
import { parseImageReference } from '../model/image-reference.ts'
import { isOfLastingRegistry, type JobImage, jobImages, nameOf } from '../model/job-images.ts'

/** containerd's image store gives a built image a repository digest too, and an earlier job may have built it. */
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

function originsOf(images: JobImage[], held: Inspected[], jobStartMs: number): Origins {
  const createdAt = ({ Created = '' }: Inspected): number => Date.parse(Created)
  const builtDigests = held
    .filter((one) => createdAt(one) >= jobStartMs)
    .flatMap(({ RepoDigests }) => RepoDigests ?? [])
    .map((reference) => reference.split('@')[1])
  const older = held.filter(
    (one) => createdAt(one) > EARLIEST_REAL_DATE && createdAt(one) < jobStartMs - LEAST_AGE_OF_PULLED_MS,
  )
  const pulledAndLoaded = images.flatMap((image) => {
    const own = older.find((one) => hasTag(one, image))
    const digest = own && !image.isPulled && registryDigestOf(own, image)
    return digest ? { name: image.name, digest } : []
  })
  const built = images.filter(({ isPulled, digest }) => isPulled && builtDigests.includes(digest))
  return { builtImages: built.map(({ name }) => name), pulledAndLoaded }
}

/** Never throws: with no answer, nothing is known. */
export async function findImageOrigins(engine: Engine, state: ClusterState, jobStart: string): Promise<Origins> {
  const images = jobImages(state, [])
  if (images.length === 0) return {}
  try {
    // The command fails for the names that the engine lacks, and still prints the others.
    const { stdout } = await engine.try(['image', 'inspect', ...images.map(({ name }) => name)])
    return originsOf(images, JSON.parse(stdout || '[]') as Inspected[], Date.parse(jobStart))
  } catch {
    return {}
  }
}
