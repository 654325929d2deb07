import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { up } from '../flow/up.ts'
import { newRecord } from '../model/session.ts'
import { readReportSettings, readSettings } from '../plan/settings.ts'
import { exit, useInJob } from './runner.ts'

function input(name: string): string {
  return core.getInput(name, { trimWhitespace: false })
}

// Shared by every use of the action in a job, and emptied by the runner when the job ends.
const jobFolder = join(process.env.RUNNER_TEMP || tmpdir(), 'kind-setup')
const use = useInJob({ ...newRecord(jobFolder, readReportSettings(input)), matrix: core.getInput('matrix') })
const succeeded = await up(use, () => readSettings(input, process.env.GITHUB_WORKSPACE || process.cwd()))
use.log.info(use.timeline.render())
await exit(succeeded)
