import { orWarn } from '../base/log.ts'
import type { Invocation } from '../cluster/environment.ts'
import { startRecorder } from '../collect/recorder/control.ts'
import type { Settings } from '../model/plan.ts'
import type { Scope } from '../model/session.ts'

/** Notes what `down` is to report on, and starts the recorder. A failure here costs only the recording. */
export async function watchOver(
  { log, env, session }: Invocation,
  settings: Settings,
  what: Pick<Scope, 'engines' | 'cluster' | 'kubeconfig'>,
): Promise<void> {
  const { workspace, cloudProvider, record, compare, collectResources, collectFiles, testReports } = settings
  const scope = {
    ...what,
    owner: session.state.id,
    since: new Date().toISOString(),
    isRecorded: record && what.engines.length > 0,
    outlivesCluster: collectFiles.length > 0 || (session.state.madeIn === 'job' && testReports?.length !== 0),
  }
  session.save({
    scope,
    extras: { workspace, cloudProvider, compare, resources: collectResources, files: collectFiles, testReports },
  })
  if (scope.isRecorded) await orWarn(log, 'start recording', () => startRecorder(session, scope, env))
}
