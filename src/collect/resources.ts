// The `collect_resources` input: whole objects, for the artifact.
import { messageOf } from '../base/log.ts'
import type { Log } from '../base/log.ts'
import type { Api } from '../cluster/api.ts'
import { isCore, listObjects, type ApiKind, type RawObject } from './discovery.ts'
import { writeLog } from './export.ts'

/** A file that the artifact had to cut would no longer be JSON. */
const FILE_BYTES = 1024 * 1024
const MAX_FILES = 30

/** Takes what kubectl takes, such as `deploy`, `Certificate`, `certificates.cert-manager.io` or `all`. */
function isNamed({ resource, aliases, group, version }: ApiKind, name: string): boolean {
  const [word = '', ...rest] = name.toLowerCase().split('.')
  const qualifiers = ['', group, [version, group].filter(Boolean).join('.')]
  return [resource, ...aliases].includes(word) && qualifiers.includes(rest.join('.'))
}

/** Less the server's bookkeeping, and kubectl's second copy of the whole object. */
function withoutNoise(key: string, value: unknown): unknown {
  return ['managedFields', 'kubectl.kubernetes.io/last-applied-configuration'].includes(key) ? undefined : value
}

async function listAsFiles(api: Api, kind: ApiKind, write: (text: string) => void): Promise<void> {
  const type = { apiVersion: [kind.group, kind.version].filter(Boolean).join('/'), kind: kind.kind }
  let items: RawObject[] = []
  let bytes = 0
  function flush(): void {
    write(`${JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, withoutNoise, 2)}\n`)
    items = []
    bytes = 0
  }
  await listObjects(api, kind, (raw) => {
    if (bytes > FILE_BYTES) flush()
    items.push({ ...type, ...raw })
    bytes += JSON.stringify(raw, withoutNoise, 4).length
  })
  flush()
}

export async function collectResources(
  { api, kinds, log }: { api: Api; kinds: ApiKind[]; log: Log },
  names: string[],
  folder: string,
): Promise<void> {
  const allowed = kinds.filter((kind) => !isCore(kind, 'Secret'))
  for (const name of names.filter((name) => !allowed.some((kind) => isNamed(kind, name)))) {
    log.warn(`collect_resources: the cluster has no kind "${name}". \`kubectl api-resources\` lists those it has.`)
  }
  let furtherFiles = 0
  for (const kind of allowed.filter((kind) => names.some((name) => isNamed(kind, name)))) {
    const name = [kind.resource, kind.group].filter(Boolean).join('.')
    let part = 0
    await listAsFiles(api, kind, (text) => {
      if (++part > 1 && ++furtherFiles > MAX_FILES) throw new Error(`the limit of about ${MAX_FILES} MiB is reached`)
      writeLog(folder, `resources/${name}${part > 1 ? `-${part}` : ''}.json`, text)
    }).catch((error: unknown) => log.warn(`collect_resources: could not keep all ${name}: ${messageOf(error)}`))
  }
}
