// What a green job leaves in the cache, and a failed job's artifact keeps as `green-run.json`. Any pull request can
// read the cache, so the names of objects and images are hashed. Fields can be added, but never renamed.

export const GREEN_RUN_FORMAT = 1
export const MAX_GREEN_RUN_BYTES = 200_000

export interface Versions {
  kind?: string
  kubernetes?: string
  /** Such as `docker 28.0.4`. */
  engine?: string
  runnerImage?: string
}

/** What a run's analysis found. */
export interface Baseline {
  /** A hash for the key of each finding and symptom. */
  findingKeys: string[]
  /** A hash for each pattern of errors that a workload logged. */
  errorPatterns: string[]
  /** Not all logs were read in time, so a pattern that is missing need not be new. */
  isPartial?: boolean
}

export interface GreenRun extends Baseline {
  formatVersion: typeof GREEN_RUN_FORMAT
  createdAt: string
  /** The workflow run's id. */
  runId?: string
  /** Made from `runId` by the job that restores it. A link in the cache is never followed. */
  url?: string
  versions: Versions
  /** The digest of each image that was pulled, by the hash of its name and tag. */
  images: Record<string, string>
  /** The most restarts in one pod, by the hash of the workload and container. */
  restarts: Record<string, number>
  /** Those that passed, the slowest first. */
  tests: { name: string; suite?: string; durationMs: number }[]
}

/** Something that differs from the last green run. */
export interface Change {
  what: 'image' | 'version' | 'test' | 'restarts'
  /** The image with its tag, a key of `Versions`, the test, or the workload and container. */
  name: string
  /** A digest, a version, milliseconds or a count. */
  before: string | number
  now: string | number
}

/** Where green runs are kept: the Actions cache. Its methods throw an error that says why they could not work. */
export interface GreenRunStore {
  /** Why nothing can be saved or restored here. */
  unavailable?: string
  /** Whether this job tests the default branch. */
  isOnDefaultBranch: boolean
  save(cluster: ClusterIdentity, run: GreenRun, signal: AbortSignal): Promise<void>
  restore(cluster: ClusterIdentity, signal: AbortSignal): Promise<GreenRun>
}

export interface ClusterIdentity {
  name: string
  /** A run of the same version is preferred: a reusable workflow cannot see the matrix of its caller. */
  kubernetesVersion?: string
}
