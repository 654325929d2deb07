// The files in /etc that let the engine push to a registry by its name. Each use marks its share of them.
import { readFileSync } from 'node:fs'
import ADD from './add-host-name.sh'
import REMOVE from './remove-host-name.sh'
import { runAsRoot } from './root.ts'

const HOSTS = '/etc/hosts'
const DOCKER_HOSTS = '/etc/docker/certs.d'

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
