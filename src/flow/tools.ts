import { dirname } from 'node:path'
import * as core from '@actions/core'
import type { ResolvedPlan, Settings } from '../model/plan.ts'
import type { Run } from '../action/run.ts'
import type { Context } from '../base/context.ts'
import { info, warn } from '../base/log.ts'
import { installKind, installKubectl } from '../fetch/install.ts'

export function contextOf(run: Run, signal: AbortSignal): Context {
  return {
    log: { info, warn: (text: string) => warn(text), error: info },
    signal,
    env: process.env,
    timeline: run.timeline,
  }
}

export async function provideKind(
  run: Run,
  settings: Settings,
  { release }: ResolvedPlan,
  signal: AbortSignal,
): Promise<string> {
  const kindPath = await run.timeline.measure('install kind', () =>
    installKind(contextOf(run, signal), settings, release),
  )
  core.addPath(dirname(kindPath))
  return kindPath
}

/** Does nothing while the cluster's version is unknown. */
export async function provideKubectl(
  run: Run,
  settings: Settings,
  clusterVersion: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const version = settings.kubectlVersion ?? clusterVersion
  if (version === undefined || version === 'none') return
  const path = await run.timeline.measure('install kubectl', () =>
    installKubectl(contextOf(run, signal), settings, version),
  )
  core.addPath(dirname(path))
}
