import { dirname } from 'node:path'
import * as core from '@actions/core'
import type { ResolvedPlan, Settings } from '../model/plan.ts'
import type { Run } from '../action/run.ts'
import { installKind, installKubectl } from '../fetch/install.ts'

export async function provideKind(
  run: Run,
  settings: Settings,
  { release }: ResolvedPlan,
  signal: AbortSignal,
): Promise<string> {
  const kindPath = await run.timeline.measure('install kind', () => installKind(settings, release, signal))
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
  const path = await run.timeline.measure('install kubectl', () => installKubectl(settings, version, signal))
  core.addPath(dirname(path))
}
