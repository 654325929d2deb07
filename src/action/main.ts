import '../base/small-heap.ts'
import * as core from '@actions/core'
import { up } from '../flow/up.ts'
import { newRecord, sessionsFolder } from '../model/session.ts'
import { readReportSettings } from '../plan/settings.ts'
import { exit, useInJob } from './runner.ts'
import { orWarn } from '../base/log.ts'
import { provideCommandLine } from './launcher.ts'

function input(name: string): string {
  return core.getInput(name, { trimWhitespace: false })
}

const record = newRecord(sessionsFolder(process.env), 'job', readReportSettings(input))
const use = useInJob({ ...record, matrix: core.getInput('matrix') })
// A workflow that cancels its own background step sends SIGTERM. Every other cancel starts with SIGINT.
process.prependOnceListener('SIGTERM', () => use.signal.aborted || use.session.save({ dismissed: true }))
const succeeded = await up(use, input, process.env.GITHUB_WORKSPACE || process.cwd())
if (succeeded) await orWarn(use.log, 'put kind-setup on PATH', () => provideCommandLine(use, process.argv[1] ?? ''))
await exit(succeeded)
