import { rm } from 'node:fs/promises'
import type { Environment } from '../../cluster/environment.ts'
import { obtainImage } from '../../engine/images.ts'
import type { Addon } from '../addon.ts'
import type { Cargo } from './loader.ts'
import type { Loading } from './loading.ts'
import { findSources } from './sources.ts'

function loadingIn({ engine, pullPolicy, settings, session, plan }: Environment): Loading {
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
    const sources = await findSources(loadingIn(environment), environment.settings.loadImages)
    const { deliver, gather, lookInto } = await import('./loader.ts')
    let cargo: Cargo
    return {
      async beside(creating) {
        cargo = await gather(loadingIn(creating), sources)
      },
      finish: (usable) =>
        usable.timeline.measure('load images', async () => {
          const loading = loadingIn(usable)
          const nodes = usable.plan.nodes.map(({ name }) => name)
          await deliver(loading, cargo, await lookInto(loading, sources, nodes))
          await rm(loading.scratch, { recursive: true })
        }),
    }
  },
}
