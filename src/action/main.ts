import * as core from '@actions/core'
import { bundleAttempts } from '../cluster/evidence.ts'
import { makePlan } from '../plan/plan.ts'
import { readReportSettings, readSettings } from '../plan/settings.ts'
import { reportRecovery } from '../bundle/report.ts'
import { cancellation, together } from '../base/together.ts'
import { exit } from './exit.ts'
import { info, orWarn, warn } from '../base/log.ts'
import { setOutputs } from './outputs.ts'
import { Run } from './run.ts'
import { bringUp } from '../flow/bring-up.ts'
import { abandon, fail } from '../flow/fail.ts'
import { contextOf, provideKind, provideKubectl } from '../flow/tools.ts'

function input(name: string): string {
  return core.getInput(name, { trimWhitespace: false })
}

async function setUp(run: Run, signal: AbortSignal): Promise<void> {
  setOutputs({ attempts: 0 })
  const settings = readSettings(input, process.env.GITHUB_WORKSPACE || process.cwd())
  run.begin(settings)

  const resolved = await run.timeline.measure('plan', () => makePlan(contextOf(run, signal), settings))
  const { plan } = resolved
  run.learn({ plan })
  setOutputs({ kind_version: plan.kindVersion, kubernetes_version: plan.kubernetesVersion })
  for (const { message, config } of plan.warnings) warn(message, config)

  if (settings.installOnly) {
    await together(signal, (shared) => [
      provideKind(run, settings, resolved, shared),
      provideKubectl(run, settings, plan.kubernetesVersion, shared),
    ])
    return run.save({ phase: 'finished' })
  }
  await bringUp(run, settings, resolved, signal)
  if (run.attempts.length === 1) return
  await orWarn('report the retry', async () => {
    const evidence = bundleAttempts(run, run.attempts.length - 1)
    const { artifactUrl } = await reportRecovery(run.reportContext(evidence), run.attempts)
    setOutputs({ artifact_url: artifactUrl })
  })
}

const signal = cancellation()
const run = Run.create(readReportSettings(input), core.getInput('matrix'))
try {
  await setUp(run, signal)
} catch (error) {
  process.exitCode = 1
  if (signal.aborted) abandon(run)
  else await fail(run, error, signal)
}
info(run.timeline.render())
await exit()
