import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { inspectNodes, loadBatch, readBatch } from '../addons/load/loader.ts'
import type { LoadContext } from '../addons/load/context.ts'
import { findSources } from '../addons/load/sources.ts'
import type { Context } from '../base/context.ts'
import { runningNodes } from '../cluster/clusters.ts'
import { sessionsFolder } from '../model/session.ts'
import { readSettings } from '../plan/settings.ts'
import { findCluster } from './find.ts'

const SCRATCH_PREFIX = 'images-'
const ABANDONED_AFTER_MS = 6 * 60 * 60 * 1000

/** Also removes the folders of loads that were killed. Outside a job, nothing else would. */
async function newScratchFolder(parent: string): Promise<string> {
  await mkdir(parent, { recursive: true })
  for (const name of (await readdir(parent)).filter((name) => name.startsWith(SCRATCH_PREFIX))) {
    const changedAt = (await stat(join(parent, name)).catch(() => undefined))?.mtimeMs ?? Date.now()
    if (Date.now() - changedAt > ABANDONED_AFTER_MS) await rm(join(parent, name), { recursive: true, force: true })
  }
  return mkdtemp(join(parent, SCRATCH_PREFIX))
}

/** Puts images on the nodes of a running cluster. */
export async function load(context: Context, entries: string[], workspace: string, cluster?: string): Promise<void> {
  const { name, engine, nodes, session } = await findCluster(context, cluster)
  const running = runningNodes(nodes)
  if (!running[0]) throw new Error(`No node of the cluster "${name}" is running.`)
  for (const { Name, State } of nodes.filter(({ State }) => State.Status !== 'running')) {
    context.log.warn(`${Name} is ${State.Status}, and gets no image.`)
  }
  const mirror = session?.facts.given?.inputs.docker_hub_mirror ?? ''
  const settings = readSettings((input) => (input === 'docker_hub_mirror' ? mirror : ''), workspace)
  const pullPolicy = { mirror: settings.dockerHubMirror, retries: settings.retries, timeoutMs: settings.pullTimeoutMs }

  // Not in /tmp, which may be memory.
  const scratch = await newScratchFolder(sessionsFolder(context.env))
  const { Image = '' } = running[0]
  const loading: LoadContext = {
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
    const inventories = await inspectNodes(
      loading,
      sources,
      running.map(({ Name }) => Name),
    )
    await loadBatch(loading, await readBatch(loading, sources, inventories), inventories)
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
