// Tells the images that the job built and pushed from those that it only pulled. Both reach a node from a registry.
import type { Engine } from '../engine/engine.ts'
import type { ClusterState } from '../model/cluster-state.ts'
import { jobImages } from '../model/job-images.ts'

interface Inspected {
  Created?: string
  RepoDigests?: string[] | null
}

/** The names of the pulled images that the job's own engine holds, and that were made after `since`. */
export async function findBuiltImages(engine: Engine, state: ClusterState, since: string): Promise<string[]> {
  const pulled = jobImages(state, []).filter(({ isPulled }) => isPulled)
  if (pulled.length === 0) return []
  // The command fails for the names that the engine lacks, and still prints the others.
  const { stdout } = await engine.try(['image', 'inspect', ...pulled.map(({ name }) => name)])
  const digests = (JSON.parse(stdout || '[]') as Inspected[])
    .filter(({ Created = '' }) => Date.parse(Created) >= Date.parse(since))
    .flatMap(({ RepoDigests }) => RepoDigests ?? [])
    .map((reference) => reference.split('@')[1])
  return pulled.filter(({ digest }) => digests.includes(digest)).map(({ name }) => name)
}
