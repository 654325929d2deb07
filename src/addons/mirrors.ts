import { hostsFolder, mirrorsOf, type Mirror } from '../plan/mirrors.ts'
import type { Environment } from '../cluster/environment.ts'
import type { Addon } from './addon.ts'

/**
 * Takes the hosts folder, then a registry and its hosts.toml for each mirror. Where the folder is the user's mount,
 * an overlay takes our files, so that theirs stay as they are, even read-only. A registry that they set up is kept.
 */
const WRITE_HOSTS = `set -e
folder=$1 && shift
mkdir -p "$folder"
if [ "$(findmnt -no TARGET --target "$folder" | tail -n 1)" != / ]; then
  layer=$(mktemp -d -p /run) && mkdir "$layer/upper" "$layer/work"
  mount -t overlay overlay -o "lowerdir=$folder,upperdir=$layer/upper,workdir=$layer/work" "$folder"
fi
while [ $# -gt 0 ]; do
  [ -e "$folder/$1/hosts.toml" ] || { mkdir -p "$folder/$1" && printf %s "$2" >"$folder/$1/hosts.toml"; }
  shift 2
done`

function hostsToml({ endpoint }: Mirror): string {
  return `[host.${JSON.stringify(endpoint)}]\n  capabilities = ["pull", "resolve"]\n  override_path = true\n`
}

/** containerd reads these files at each pull, so it needs no restart. */
async function configureMirrors({ settings, plan, engine }: Environment): Promise<void> {
  const folder = hostsFolder(plan.config)
  const files = mirrorsOf(settings).flatMap((mirror) => [mirror.registry, hostsToml(mirror)])
  if (!folder) return
  await Promise.all(plan.nodes.map(({ name }) => engine.script(name, WRITE_HOSTS, [folder, ...files])))
}

export const mirrors: Addon = {
  name: 'mirrors',
  isWanted: (settings) => mirrorsOf(settings).length > 0,
  prepare: () => ({ finish: configureMirrors }),
}
