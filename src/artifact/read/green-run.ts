// `diagnose --against`: one artifact takes the place of another's last green run.
import { Readable } from 'node:stream'
import { greenRunOf } from '../../findings/compare/green-run.ts'
import type { GreenRun } from '../../model/green-run.ts'
import { GREEN_RUN_FILE } from '../format.ts'
import { analyseArtifact, examine, readFacts, readManifest } from './artifact.ts'
import type { Job } from './jobs.ts'

async function isOfCluster({ entries }: Job): Promise<boolean> {
  return (await readManifest(entries))?.phase === 'post'
}

export async function asGreenRun(job: Job): Promise<GreenRun> {
  const analysis = (await isOfCluster(job)) && (await analyseArtifact(job.entries))
  if (!analysis) throw new Error('--against needs the artifact of a cluster that came up, as `logs: always` uploads it')
  return greenRunOf(analysis, await readFacts(job.entries))
}

export async function comparedWith(green: GreenRun, job: Job): Promise<Job> {
  if (!(await isOfCluster(job)))
    throw new Error('it is not the artifact of a cluster that came up, so it cannot be compared')
  const open = (): Promise<Readable> => Promise.resolve(Readable.from(Buffer.from(JSON.stringify(green))))
  const entries = [...job.entries.filter(({ path }) => path !== GREEN_RUN_FILE), { path: GREEN_RUN_FILE, open }]
  return { ...job, entries, result: { ...job.result, ...(await examine(entries)) } }
}
