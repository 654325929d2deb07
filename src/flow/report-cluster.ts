// From what was collected to the report: redact, analyse, report.
import { orWarn } from '../base/log.ts'
import { analyse } from '../findings/analyse.ts'
import { withPlaces } from '../job/source/stored-places.ts'
import type { AnalysisInput, ClusterAnalysis } from '../model/finding.ts'
import { withoutPrivateMessages } from '../model/job.ts'
import { redactValues } from '../redact/redact.ts'
import type { ReportContext, ReportResult } from '../report/publish.ts'
import { forShowing, redactorFor, reportCluster } from '../report/report.ts'
import type { SourceFinder } from './sources.ts'

export interface ClusterReport extends ReportResult {
  analysis?: ClusterAnalysis
}

/** A test's message often quotes a workload's log, so it is withheld with the logs. */
function withoutUnsafeMessages(collected: AnalysisInput): AnalysisInput {
  const { state, job } = collected
  if (!job || !state.recording.logsWithheld) return collected
  return { ...collected, job: { ...job, tests: job.tests.map((test) => ({ ...test, message: undefined })) } }
}

/** For the post step and `collect`. Never throws. */
export async function analyseAndReport(
  context: ReportContext,
  collected: AnalysisInput,
  sources?: SourceFinder,
): Promise<ClusterReport> {
  const report = await orWarn(context.log, 'finish the report', async () => {
    const redact = redactorFor(context)
    // The input is analysed as it is stored, so that `kind-setup diagnose` says the same.
    const input = redactValues(
      { ...withoutUnsafeMessages(collected), ignore: context.settings.ignoreFindings },
      forShowing(redact),
    )
    const facts = redactValues(context.facts, forShowing(redact))
    const unplaced = analyse(input, facts)
    const places = await sources?.ofFindings(unplaced)
    const analysis = { ...withPlaces(unplaced, places), filesUrl: sources?.filesUrl }
    // A finding can quote a test's message, so the artifact gets an analysis that never saw the private ones.
    const hasPrivate = input.job?.tests.some(({ isMessagePrivate }) => isMessagePrivate)
    const storable =
      input.job && hasPrivate ? analyse({ ...input, job: withoutPrivateMessages(input.job) }, facts) : unplaced
    const stored = withPlaces(storable, places)
    return { analysis, ...(await reportCluster(context, analysis, stored, redact)) }
  })
  return report ?? {}
}
