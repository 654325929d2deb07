import * as core from '@actions/core'
import { startCloudProvider } from '../addons/cloud-provider.ts'
import { loadImages, saveImages, type Archive } from '../addons/load-images.ts'
import { configureMirrors } from '../addons/node-mirrors.ts'
import { connectRegistry } from '../addons/registry.ts'
import { Api, type Access } from '../cluster/api.ts'
import { createCluster } from '../cluster/create.ts'
import { chooseKubeconfig, contextOf, mergeKubeconfig, prepareKubeconfig } from '../cluster/kubeconfig.ts'
import { bootstrapNode } from '../cluster/site.ts'
import { bypassProxyFor } from '../base/proxy.ts'
import type { ResolvedPlan, Settings } from '../model/plan.ts'
import { parseVersion } from '../model/versions.ts'
import { together } from '../base/together.ts'
import { info, warn } from '../base/log.ts'
import { setOutputs } from '../action/outputs.ts'
import type { Run } from '../action/run.ts'
import { prepare, type Prepared } from './prepare.ts'
import { provideKubectl } from './tools.ts'

async function addAddons(
  run: Run,
  site: Prepared,
  access: Access,
  archives: Archive[],
  signal: AbortSignal,
): Promise<void> {
  const { settings, engine, registryAddress, cloudProviderPath } = site
  await configureMirrors(site)
  if (settings.registry && registryAddress) {
    await connectRegistry(site, new Api(access, signal), settings.registry, registryAddress)
    setOutputs({ LOCAL_REGISTRY: registryAddress })
  }
  if (archives.length > 0) await run.timeline.measure('load images', () => loadImages(run, site, archives))
  if (cloudProviderPath) await startCloudProvider(run, engine, cloudProviderPath)
}

/** For an image whose reference does not tell its Kubernetes version. */
async function matchKubectlToNode(run: Run, { settings, plan, engine }: Prepared, signal: AbortSignal): Promise<void> {
  const version = (await engine.run(['exec', bootstrapNode(plan), 'cat', '/kind/version'])).trim()
  setOutputs({ kubernetes_version: version })
  if (settings.kubectlVersion) return
  if (parseVersion(version)) await provideKubectl(run, settings, version, signal)
  else warn(`Kubernetes ${version} is not a release, so no kubectl is installed. Set \`kubectl_version\` to get one.`)
}

/** From a plan to a cluster that the next step can use. */
export async function bringUp(
  run: Run,
  settings: Settings,
  resolved: ResolvedPlan,
  signal: AbortSignal,
): Promise<void> {
  const { plan } = resolved
  const context = contextOf(plan.clusterName)
  const kubeconfig = chooseKubeconfig(settings.kubeconfig)
  setOutputs({
    cluster_name: plan.clusterName,
    context,
    kubeconfig: kubeconfig.file,
    node_image: plan.nodeImage,
    attempts: 1,
  })
  info(`Cluster "${plan.clusterName}": ${plan.nodes.length} node(s), kind ${plan.kindVersion}, ${plan.nodeImage}`)
  prepareKubeconfig(kubeconfig)

  const site = await prepare(run, settings, resolved, signal)
  const [access, archives] = await together(
    signal,
    (shared) => [createCluster(run, site, shared), saveImages(run, site, site.imagesToLoad, shared)] as const,
  )
  run.write('access.json', access)
  await addAddons(run, site, access, archives, signal)
  if (!plan.kubernetesVersion) await matchKubectlToNode(run, site, signal)

  run.save({ kubeconfig: await mergeKubeconfig(kubeconfig.file, context, access) })
  if (kubeconfig.perJob) core.exportVariable('KUBECONFIG', kubeconfig.file)
  // kubectl reaches only loopback directly.
  const bypass = access.serverName ? bypassProxyFor(new URL(access.server).hostname.replace(/[[\]]/g, '')) : {}
  for (const [name, value] of Object.entries(bypass)) core.exportVariable(name, value)
  run.save({ phase: 'ready' })
  info(`The cluster is up: context ${context} in ${kubeconfig.file}`)
}
