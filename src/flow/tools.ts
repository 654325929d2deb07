import { dirname } from 'node:path'
import type { Environment, Invocation } from '../cluster/environment.ts'
import { installKind, installKubectl } from '../fetch/install.ts'
import { bootstrapNode } from '../model/names.ts'
import type { Release, Settings } from '../model/plan.ts'
import { parseVersion } from '../model/versions.ts'

export async function provideKind(invocation: Invocation, settings: Settings, release: Release): Promise<string> {
  const path = await invocation.timeline.measure('install kind', () => installKind(invocation, settings, release))
  invocation.caller.addPath(dirname(path))
  return path
}

/** Does nothing while the cluster's version is unknown. */
export async function provideKubectl(
  invocation: Invocation,
  settings: Settings,
  clusterVersion: string | undefined,
): Promise<void> {
  const version = settings.kubectlVersion ?? clusterVersion
  if (version === undefined || version === 'none') return
  const path = await invocation.timeline.measure('install kubectl', () => installKubectl(invocation, settings, version))
  invocation.caller.addPath(dirname(path))
}

/** For an image whose reference does not tell its Kubernetes version. */
export async function matchKubectlToNode(environment: Environment): Promise<void> {
  const { log, caller, settings, plan, engine } = environment
  const version = (await engine.run(['exec', bootstrapNode(plan), 'cat', '/kind/version'])).trim()
  caller.setOutputs({ kubernetes_version: version })
  if (settings.kubectlVersion) return
  if (parseVersion(version)) return provideKubectl(environment, settings, version)
  log.warn(`Kubernetes ${version} is not a release, so no kubectl is installed. Set \`kubectl_version\` to get one.`)
}
