import { type Log, messageOf } from '../base/log.ts'
import { clip } from '../base/text.ts'
import type { Invocation } from '../cluster/environment.ts'
import type { JobCluster } from '../collect/job-clusters.ts'
import type { ClusterIdentity, GreenRun } from '../model/green-run.ts'

export function identityOf({ session }: Invocation, { name, isOwn }: JobCluster): ClusterIdentity {
  return { name, kubernetesVersion: isOwn ? session.facts.plan?.kubernetesVersion : undefined }
}

/** Comparing is an extra, so whatever goes wrong with it costs one line of the log, and no warning. */
export function logSkipped(log: Log, what: string, reason: unknown): void {
  log.info(`${what}: ${clip(messageOf(reason).replace(/\s+/g, ' '), 300)}`)
}

/** Never throws: a report does not need a green run. */
export async function restoreGreenRun(invocation: Invocation, cluster: JobCluster): Promise<GreenRun | undefined> {
  const { log, signal, session, caller } = invocation
  const store = caller.greenRuns
  if (!store || !session.state.extras?.compare) return undefined
  try {
    if (store.unavailable) throw new Error(store.unavailable)
    const green = await store.restore(identityOf(invocation, cluster), signal)
    log.info(`Comparing with the last green run ${green.url ?? ''}`.trim())
    return green
  } catch (error) {
    logSkipped(log, 'Not comparing with the last green run', error)
    return undefined
  }
}
