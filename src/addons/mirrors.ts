import { hostsFolder, mirrorsOf, type Mirror } from '../plan/mirrors.ts'
import type { Environment } from '../cluster/environment.ts'
import type { Addon } from './addon.ts'
import WRITE_MIRRORS from './write-mirrors.sh'

function hostsToml({ endpoint }: Mirror): string {
  return `[host.${JSON.stringify(endpoint)}]\n  capabilities = ["pull", "resolve"]\n  override_path = true\n`
}

/** containerd reads these files at each pull, so it needs no restart. */
async function configureMirrors({ settings, plan, engine }: Environment): Promise<void> {
  const folder = hostsFolder(plan.config)
  const files = mirrorsOf(settings).flatMap((mirror) => [mirror.registry, hostsToml(mirror)])
  if (!folder) return
  await Promise.all(plan.nodes.map(({ name }) => engine.script(name, WRITE_MIRRORS, [folder, ...files])))
}

export const mirrors: Addon = {
  name: 'mirrors',
  isWanted: (settings) => mirrorsOf(settings).length > 0,
  prepare: () => ({ finish: configureMirrors }),
}
