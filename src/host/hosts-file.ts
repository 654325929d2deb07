// The files in /etc that let the engine push to a registry by its name. Each use marks its share of them.
import { readFileSync } from 'node:fs'
import { runAsRoot } from './root.ts'

const HOSTS = '/etc/hosts'
const DOCKER_HOSTS = '/etc/docker/certs.d'
/** Lies in each folder that we made, so that whoever leaves it last can remove it. */
const OURS = '.kind-setup'

/** Takes the mark, the name, then Docker's folder for the registry and its hosts.toml. The user's own file is kept. */
const ADD = `[ -z "$(tail -c 1 ${HOSTS})" ] || echo >>${HOSTS}
printf '127.0.0.1 %s %s\\n' "$2" "$1" >>${HOSTS} || exit
[ -n "$3" ] || exit 0
umask 022
for folder in /etc/docker ${DOCKER_HOSTS} "$3"; do
  [ -d "$folder" ] || { mkdir "$folder" && touch "$folder/${OURS}"; }
done
if [ ! -e "$3/hosts.toml" ]; then printf '%s\\n' "$4" "$1" >"$3/hosts.toml"
elif grep -q '^# kind-setup ' "$3/hosts.toml"; then echo "$1" >>"$3/hosts.toml"; fi
exit 0`

// The hosts file is written in place, as it may be a mount, and cut afterwards, so that no reader finds it empty.
const REMOVE = `set -e
for file in ${DOCKER_HOSTS}/*/hosts.toml; do
  grep -qsxF -- "$1" "$file" || continue
  sed -i "/^$1$/d" "$file"
  grep -q '^# kind-setup ' "$file" || rm "$file"
done
for folder in ${DOCKER_HOSTS}/* ${DOCKER_HOSTS} /etc/docker; do
  [ "$(ls -A "$folder" 2>&1)" != ${OURS} ] || { rm "$folder/${OURS}" && rmdir "$folder"; }
done
kept=$(grep -vF -- "$1" ${HOSTS} || true; echo .)
printf %s "\${kept%.}" 1<>${HOSTS}
truncate -s "$(printf %s "\${kept%.}" | wc -c)" ${HOSTS}`

function markOf(owner: string): string {
  return `# kind-setup ${owner}`
}

/** The lock keeps two jobs on one runner from losing each other's lines. */
function edit(script: string, args: string[]): ReturnType<typeof runAsRoot> {
  return runAsRoot('flock', ['--timeout=10', HOSTS, 'sh', '-c', script, 'kind-setup', ...args])
}

/** Docker's containerd store and BuildKit want HTTPS of any name but localhost. They read this file at each request. */
function allowHttp(address: string): string[] {
  const url = JSON.stringify(`http://${address}`)
  return [`${DOCKER_HOSTS}/${address}`, `server = ${url}\n[host.${url}]\n  capabilities = ["pull", "resolve", "push"]`]
}

/** Points the name at loopback, and lets Docker use plain HTTP on the given port. Returns false where we may not. */
export async function addHostName(name: string, owner: string, dockerPort?: number): Promise<boolean> {
  return (await edit(ADD, [markOf(owner), name, ...(dockerPort ? allowHttp(`${name}:${dockerPort}`) : [])])).ok
}

/** The line in the hosts file is added first and removed last, so without it there is nothing to undo. */
export async function removeHostName(owner: string): Promise<void> {
  if (!readFileSync(HOSTS, 'utf8').includes(markOf(owner))) return
  const { ok, complaint } = await edit(REMOVE, [markOf(owner)])
  if (!ok) throw new Error(`Lines marked "${markOf(owner)}" are still in ${HOSTS} or ${DOCKER_HOSTS}: ${complaint}`)
}
