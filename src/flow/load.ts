import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { deliver, gather, lookInto } from '../addons/load/loader.ts'
import type { Loading } from '../addons/load/loading.ts'
import { findSources } from '../addons/load/sources.ts'
import type { Context } from '../base/context.ts'
import { runningNodes } from '../cluster/clusters.ts'
import { sessionsFolder } from '../model/session.ts'
import { readSettings } from '../plan/settings.ts'
import { findCluster } from './find.ts'

/** Puts images on the nodes of a running cluster. */
export async function load(context: Context, entries: string[], workspace: string, cluster?: string): Promise<void> {
  const { name, engine, nodes, session } = await findCluster(context, cluster)
  const running = runningNodes(nodes)
  if (!running[0]) throw new Error(`No node of the cluster "${name}" is running.`)
  for (const { Name, State } of nodes.filter(({ State }) => State.Status !== 'running')) {
    context.log.warn(`${Name} is ${State.Status}, and gets no image.`)
  }
  const mirror = session?.facts.use?.inputs.docker_hub_mirror ?? ''
  const settings = readSettings((input) => (input === 'docker_hub_mirror' ? mirror : ''), workspace)
  const pullPolicy = { mirror: settings.dockerHubMirror, retries: settings.retries, timeoutMs: settings.pullTimeoutMs }

  // Not in /tmp, which may be memory.
  await mkdir(sessionsFolder(context.env), { recursive: true })
  const scratch = await mkdtemp(join(sessionsFolder(context.env), 'images-'))
  const { Image = '' } = running[0]
  const loading: Loading = {
    engine,
    pullPolicy,
    askedBy: 'kind-setup load',
    workspace,
    scratch,
    nodeImage: () => Promise.resolve(Image),
    owner: session?.state.id,
  }
  try {
    const sources = await findSources(loading, entries)
    const inventories = await lookInto(
      loading,
      sources,
      running.map(({ Name }) => Name),
    )
    await deliver(loading, await gather(loading, sources, inventories), inventories)
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
