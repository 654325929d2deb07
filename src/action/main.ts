import '../base/small-heap.ts'
import * as core from '@actions/core'
import { up } from '../flow/up.ts'
import { newSessionState, sessionsFolder } from '../model/session.ts'
import { readReportSettings } from '../plan/settings.ts'
import { exit, invocationInJob } from './runner.ts'
import { orWarn } from '../base/log.ts'
import { provideCommandLine } from './launcher.ts'

function input(name: string): string {
  return core.getInput(name, { trimWhitespace: false })
}

const state = newSessionState(sessionsFolder(process.env), 'job', readReportSettings(input))
const invocation = invocationInJob({
  ...state,
  matrix: core.getInput('matrix'),
  checkRunId: core.getInput('check_run_id'),
})
const succeeded = await up(invocation, input, process.env.GITHUB_WORKSPACE || process.cwd())
if (succeeded)
  await orWarn(invocation.log, 'put kind-setup on PATH', () => provideCommandLine(invocation, process.argv[1] ?? ''))
await exit(succeeded)
