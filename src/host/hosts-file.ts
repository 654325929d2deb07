import { readFileSync } from 'node:fs'
import { runAsRoot } from './root.ts'

const HOSTS = '/etc/hosts'
const APPEND = `[ -z "$(tail -c 1 ${HOSTS})" ] || echo >>${HOSTS}; printf '%s\\n' "$1" >>${HOSTS}`
// Written in place, as it may be a mount, and cut afterwards, so that no reader finds it empty.
const REMOVE = `kept=$(grep -vF -- "$1" ${HOSTS}; echo .) && printf %s "\${kept%.}" 1<>${HOSTS} &&
  truncate -s "$(printf %s "\${kept%.}" | wc -c)" ${HOSTS}`

function markOf(owner: string): string {
  return `# kind-setup ${owner}`
}

/** The lock keeps two jobs on one runner from losing each other's lines. */
function edit(script: string, text: string): ReturnType<typeof runAsRoot> {
  return runAsRoot('flock', ['--timeout=10', HOSTS, 'sh', '-c', script, 'kind-setup', text])
}

/** Points the name at loopback. Returns false where we may not. */
export async function addHostsLine(name: string, owner: string): Promise<boolean> {
  return (await edit(APPEND, `127.0.0.1 ${name} ${markOf(owner)}`)).ok
}

export function hasHostsLine(owner: string): boolean {
  return readFileSync(HOSTS, 'utf8').includes(markOf(owner))
}

export async function removeHostsLine(owner: string): Promise<void> {
  if (!hasHostsLine(owner)) return
  const result = await edit(REMOVE, markOf(owner))
  if (!result.ok) throw new Error(`The line marked "${markOf(owner)}" is still in ${HOSTS}: ${result.complaint}`)
}
