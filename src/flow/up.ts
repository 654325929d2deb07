import { MARKER } from '../logs/markers.ts'
import { trackChildrenIn } from '../base/children.ts'
import { together } from '../base/context.ts'
import { orWarn } from '../base/log.ts'
import { bypassProxyFor } from '../base/proxy.ts'
import { pause } from '../base/retry.ts'
import { showTimings } from '../base/timeline.ts'
import { Api, type Access } from '../cluster/api.ts'
import { createCluster } from '../create/create.ts'
import { until, type Environment, type Invocation } from '../cluster/environment.ts'
import { nestAttempts, reportContext } from '../cluster/evidence.ts'
import { checkKubeconfig, chooseKubeconfig, contextOf, mergeKubeconfig } from '../cluster/kubeconfig.ts'
import type { KubeconfigTarget } from '../cluster/kubeconfig.ts'
import { failure } from '../diagnosis/failure.ts'
import { enginesOnPath } from '../engine/find-engine.ts'
import type { ResolvedPlan, Settings } from '../model/plan.ts'
import { makePlan } from '../plan/plan.ts'
import { minorsOf } from '../plan/releases/node-image.ts'
import { prepareHost, type Prepared } from './prepare.ts'
import { matchKubectlToNode, provideKind, provideKubectl } from './tools.ts'
import { watchOver } from './watch-over.ts'
import { shapingInputs } from '../plan/reproduction.ts'
import { readSettings } from '../plan/settings.ts'

/** Only later steps need kubectl, and checking its 60 MB would hold up kind's start. */
const KUBECTL_DELAY_MS = 300

interface Created extends Omit<Prepared, 'config'> {
  access: Access
}

async function decide(invocation: Invocation, settings: Settings): Promise<ResolvedPlan> {
  const resolved = await invocation.timeline.measure('plan', () => makePlan(invocation, settings))
  const { plan, release } = resolved
  const minors = minorsOf(release)
  invocation.session.learn({ plan })
  invocation.caller.setOutputs({
    kind_version: plan.kindVersion,
    kubernetes_version: plan.kubernetesVersion,
    kubernetes_versions: minors.length > 0 ? JSON.stringify(minors) : undefined,
  })
  for (const { message, config } of plan.warnings) invocation.log.warn(message, config)
  return resolved
}

async function installOnly(invocation: Invocation, settings: Settings, { plan, release }: ResolvedPlan): Promise<void> {
  await together(invocation.signal, (signal) => [
    provideKind({ ...invocation, signal }, settings, release),
    provideKubectl({ ...invocation, signal }, settings, plan.kubernetesVersion),
  ])
  invocation.session.save({ phase: 'finished' })
  // Windows cannot run a node.
  const engines = process.platform === 'win32' ? [] : await enginesOnPath(invocation, settings.provider)
  await watchOver(invocation, settings, { engines })
  showTimings(invocation)
}

/** Makes the cluster the one that later steps talk to. */
async function handOver(environment: Environment, target: KubeconfigTarget, access: Access): Promise<void> {
  const { log, env, session, caller, plan } = environment
  const context = contextOf(plan.clusterName)
  await mergeKubeconfig(target, context, access, (merged) => session.willUndo({ what: 'kubeconfig', merged }))
  if (target.perJob) caller.exportVariable('KUBECONFIG', target.file)
  // kubectl reaches only loopback directly.
  const bypass = access.serverName ? bypassProxyFor(env, new URL(access.server).hostname.replace(/[[\]]/g, '')) : {}
  for (const [name, value] of Object.entries(bypass)) caller.exportVariable(name, value)
  session.save({ phase: 'ready' })
  showTimings(environment)
  log.info(`${MARKER.up}${context} in ${target.file}`)
}

async function create(invocation: Invocation, settings: Settings, { plan, release }: ResolvedPlan): Promise<Created> {
  const [{ config, addons, environment }, kindPath] = await together(
    invocation.signal,
    (signal) =>
      [
        prepareHost({ ...invocation, signal }, settings, plan),
        provideKind({ ...invocation, signal }, settings, release),
      ] as const,
  )
  invocation.session.save({ kindPath })
  const [access] = await together<[Access, ...unknown[]]>(invocation.signal, (signal) => [
    createCluster(until(environment, signal), config),
    ...addons.map(async (addon) => addon.beside?.(until(environment, signal))),
  ])
  return { environment, addons, access }
}

async function bringUp(invocation: Invocation, settings: Settings, resolved: ResolvedPlan): Promise<void> {
  const { plan } = resolved
  const { log, session, caller } = invocation
  session.save({ clusterName: plan.clusterName })
  const kubeconfig = chooseKubeconfig(invocation, settings.kubeconfig)
  caller.setOutputs({
    cluster_name: plan.clusterName,
    context: contextOf(plan.clusterName),
    kubeconfig: kubeconfig.file,
    node_image: plan.nodeImage,
    attempts: 1,
  })
  log.info(`Cluster "${plan.clusterName}": ${plan.nodes.length} node(s), kind ${plan.kindVersion}, ${plan.nodeImage}`)
  checkKubeconfig(kubeconfig)
  if (process.platform === 'win32') {
    throw failure('platform-unsupported', 'A Windows runner cannot run a kind cluster; only `install_only` works here.')
  }

  const [{ addons, access, ...created }] = await together(
    invocation.signal,
    (signal) =>
      [
        create({ ...invocation, signal }, settings, resolved),
        pause(KUBECTL_DELAY_MS, signal).then(() =>
          provideKubectl({ ...invocation, signal }, settings, plan.kubernetesVersion),
        ),
      ] as const,
  )
  const environment = until(created.environment, invocation.signal)
  session.write('access.json', access)
  if (addons.length > 0) log.phase?.('Set up the add-ons')
  for (const addon of addons) await addon.finish(environment, new Api(access, invocation.signal))
  if (!plan.kubernetesVersion) await matchKubectlToNode(environment)
  await handOver(environment, kubeconfig, access)
  const engines = [environment.engine.command]
  await watchOver(invocation, settings, { engines, cluster: plan.clusterName, kubeconfig: kubeconfig.file })
}

async function reportRetries(invocation: Invocation): Promise<void> {
  const { reportRecovery } = await import('../report/report.ts')
  const { attempts } = invocation.session
  const evidence = nestAttempts(invocation.session, attempts.length - 1)
  const { artifactUrl } = await reportRecovery(reportContext(invocation, evidence), attempts)
  invocation.caller.setOutputs({ artifact_url: artifactUrl })
}

/** From inputs to a cluster that works, or to a report of why there is none. Returns whether it worked. */
export async function up(invocation: Invocation, input: (name: string) => string, workspace: string): Promise<boolean> {
  const { session } = invocation
  try {
    invocation.caller.setOutputs({ attempts: 0 })
    session.begin()
    session.learn({ given: { workspace, inputs: shapingInputs(input) } })
    const settings = readSettings(input, workspace)
    session.save({ cleanup: settings.cleanup, ignoreFailedClean: settings.ignoreFailedClean })
    trackChildrenIn(session.path('children'))

    invocation.log.phase?.('Get the tools, the images and the host ready')
    const resolved = await decide(invocation, settings)
    await (settings.installOnly ? installOnly : bringUp)(invocation, settings, resolved)
    if (session.attempts.length > 1) await orWarn(invocation.log, 'report the retry', () => reportRetries(invocation))
    return true
  } catch (error) {
    // A run that works never loads the code that reports.
    const { abandon, fail } = await import('./fail.ts')
    if (invocation.signal.aborted) abandon(invocation)
    else await fail(invocation, error)
    return false
  }
}
