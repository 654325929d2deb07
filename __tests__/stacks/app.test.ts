import { CLUSTERS } from '../support/app-jobs.ts'
import { describeAppJobs } from '../support/app.ts'

for (const [title, jobs] of Object.entries(CLUSTERS)) describeAppJobs(title, jobs)
