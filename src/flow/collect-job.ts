// What the job itself did: its steps and its tests.
import type { Context } from '../base/context.ts'
import { orWarn } from '../base/log.ts'
import { findTests, type TestSearch } from '../collect/test-reports.ts'
import type { Job, JobSteps } from '../model/job.ts'
import type { SourceFinder } from './sources.ts'

/** Never throws: the cluster is worth a report without the job's steps and tests. */
export async function collectJob(
  context: Context,
  search: TestSearch,
  sources: SourceFinder,
  asked?: Promise<JobSteps>,
): Promise<Job> {
  const tests = await orWarn(context.log, 'read the test reports', () => findTests(context, search))
  return sources.ofTests({ steps: [], ...(await asked), tests: tests ?? [] })
}
