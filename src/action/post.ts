import { rmSync } from 'node:fs'
import * as core from '@actions/core'
import { killRecordedChildren } from '../base/children.ts'
import { cancellation } from '../base/together.ts'
import { exit } from './exit.ts'
import { failStep, info, orWarn, warn } from '../base/log.ts'
import { Run } from './run.ts'
import { loadState } from './state.ts'
import { collectCluster, collectInterrupted, type Upload } from '../flow/aftermath.ts'
import { cleanUp } from '../flow/clean-up.ts'

const BUDGET = { collectMs: 60_000, uploadMs: 90_000 }
const BUDGET_AFTER_CANCEL = { collectMs: 25_000, uploadMs: 45_000 }

async function collect(run: Run, signal: AbortSignal): Promise<Upload | undefined> {
  const { phase, report } = run.state
  const status = core.getInput('job_status')
  const budget = { ...(status === 'cancelled' ? BUDGET_AFTER_CANCEL : BUDGET), signal }
  if (phase === 'working') return collectInterrupted(run, budget)
  const wanted = status === 'failure' || status === 'cancelled' || report.logs === 'always'
  return phase === 'ready' && wanted ? collectCluster(run, budget) : undefined
}

async function tearDown({ state }: Run): Promise<void> {
  if (!state.engine) return
  if (!state.cleanup) return info('Leaving the cluster in place, since `cleanup` is false')
  const problems = await cleanUp(state)
  const message = `Could not clean up: ${problems.join('\n')}`
  if (problems.length === 0) info('Removed what the action created')
  else if (state.ignoreFailedClean) warn(message)
  else failStep(message)
}

const state = loadState()
if (state) {
  const signal = cancellation()
  const run = Run.resume(state)
  await orWarn('stop what the main step left running', () => killRecordedChildren(run.children))
  const upload = await orWarn('collect the evidence', () => collect(run, signal))
  await Promise.all([upload?.(), tearDown(run)])
  await orWarn('mark the job as finished', () => rmSync(run.marker, { force: true }))
}
await exit()
