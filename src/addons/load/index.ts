import { rm } from 'node:fs/promises'
import type { Environment } from '../../cluster/environment.ts'
import { obtainImage } from '../../engine/images.ts'
import type { Addon } from '../addon.ts'
import type { Batch } from './loader.ts'
import type { LoadContext } from './context.ts'
import { findSources } from './sources.ts'

function contextIn({ engine, pullPolicy, settings, session, plan }: Environment): LoadContext {
  return {
    engine,
    pullPolicy,
    askedBy: 'load_images',
    workspace: settings.workspace,
    scratch: session.path('images'),
    nodeImage: async () => (await obtainImage(engine, plan.nodes[0]?.image ?? plan.nodeImage, pullPolicy)).id,
    owner: session.state.id,
  }
}

/** The images are read while the cluster starts. */
export const loadImages: Addon = {
  name: 'load-images',
  isWanted: (settings) => settings.loadImages.length > 0,
  async prepare(environment) {
    const sources = await findSources(contextIn(environment), environment.settings.loadImages)
    const { inspectNodes, loadBatch, readBatch } = await import('./loader.ts')
    let batch: Batch
    return {
      async beside(creating) {
        batch = await readBatch(contextIn(creating), sources)
      },
      finish: (usable) =>
        usable.timeline.measure('load images', async () => {
          const context = contextIn(usable)
          const nodes = usable.plan.nodes.map(({ name }) => name)
          await loadBatch(context, batch, await inspectNodes(context, sources, nodes))
          await rm(context.scratch, { recursive: true })
        }),
    }
  },
}
