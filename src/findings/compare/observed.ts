// What is compared between two runs, read from one run under its plain names.
import { clip } from '../../base/text.ts'
import type { ClusterState } from '../../model/cluster-state.ts'
import type { Facts } from '../../model/diagnosis.ts'
import type { GreenRun, Versions } from '../../model/green-run.ts'
import { parseImageReference } from '../../model/image-reference.ts'
import { jobImages, shortName } from '../../model/job-images.ts'
import type { Job, TestResult } from '../../model/job.ts'
import { withoutRandomParts } from '../keys.ts'

const MAX_NAME_LENGTH = 200
export const DIGEST = /^sha256:[\da-f]{64}$/

export function versionsIn({ pods, runner }: ClusterState, { plan, host }: Facts): Versions {
  const apiServer = pods.flatMap(({ containers }) => containers).find(({ name }) => name === 'kube-apiserver')
  return {
    kind: plan?.kindVersion,
    kubernetes: plan?.kubernetesVersion ?? parseImageReference(apiServer?.image ?? '')?.tag,
    engine: host?.engine && `${host.engine.provider} ${host.engine.version}`,
    runnerImage: runner.image,
  }
}

/** The digest behind each tag that was pulled. What the job built differs in every run, and is left out. */
export function digestsIn(state: ClusterState, { host }: Facts): Map<string, string> {
  const pulled = jobImages(state, [])
    .filter(({ name, isPulled }) => isPulled && !state.builtImages?.includes(name))
    .map((image) => ({ reference: shortName(image), digest: image.digest }))
  const tagged = [...pulled, ...(host?.images ?? [])].filter(({ reference }) => !reference.includes('@'))
  // Redaction may have taken a digest for a secret.
  return new Map(tagged.flatMap(({ reference, digest = '' }) => (DIGEST.test(digest) ? [[reference, digest]] : [])))
}

/** For each container of a workload, the most restarts in one pod. */
export function restartsIn({ pods }: ClusterState): Map<string, number> {
  const most = new Map<string, number>()
  for (const { workload, containers } of pods) {
    for (const { name, restarts } of containers) {
      const container = `${withoutRandomParts(workload)}, container ${name}`
      most.set(container, Math.max(restarts, most.get(container) ?? 0))
    }
  }
  return most
}

/** The slowest first. */
export function timedTests(job: Job | undefined, outcomes: TestResult['outcome'][]): GreenRun['tests'] {
  return (job?.tests ?? [])
    .filter(({ outcome, durationMs = -1 }) => outcomes.includes(outcome) && durationMs >= 0)
    .map(({ name, suite, durationMs = 0 }) => ({
      name: clip(name, MAX_NAME_LENGTH),
      suite: suite && clip(suite, MAX_NAME_LENGTH),
      durationMs: Math.round(durationMs),
    }))
    .sort((a, b) => b.durationMs - a.durationMs)
}
