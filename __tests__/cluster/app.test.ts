import { CLUSTERS } from '../support/app-jobs.ts'
import { describeAppJobs } from '../support/app.ts'

// stacks/app.test.ts runs these jobs and all the others.
describeAppJobs('a failed job with a real application', CLUSTERS.basics)
