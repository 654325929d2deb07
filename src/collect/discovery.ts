// Which kinds a cluster has, and their objects page by page.
import pLimit from 'p-limit'
import type { KindOfObject } from '../model/cluster-state.ts'
import type { Api } from '../cluster/api.ts'

export const REQUESTS_AT_ONCE = 6
/** An extension's server that hangs must not hold up the rest. */
const GROUP_LIMIT_MS = 4_000
const PAGE_BYTES = 2_000_000
const PAGE_SIZES = { first: 50, least: 5, most: 500 }

export interface ApiKind extends KindOfObject {
  version: string
  /** The kind's plural, as in a path. */
  resource: string
  /** What else kubectl takes for it: the singular, short names and categories. */
  aliases: string[]
  watchable: boolean
  hasStatus: boolean
  fieldSelector?: string
}

export interface RawObject {
  metadata: { uid: string; name: string; namespace?: string; resourceVersion?: string; deletionTimestamp?: string }
}

interface Resource {
  name: string
  kind: string
  verbs?: string[] | null
  shortNames?: string[]
  categories?: string[]
}

interface Group {
  name: string
  versions: { version: string }[]
}

interface Page {
  metadata?: { continue?: string; resourceVersion?: string }
  items?: RawObject[] | null
}

export function isCore({ kind, group }: KindOfObject, name: string): boolean {
  return group === '' && kind === name
}

export function isSameKind(a: KindOfObject, b: KindOfObject): boolean {
  return a.kind === b.kind && a.group === b.group
}

function prefixOf(group: string, version: string): string {
  return group ? `/apis/${group}/${version}` : `/api/${version}`
}

export function pathOf({ group, version, resource, fieldSelector }: ApiKind, query: Record<string, string>): string {
  const search = new URLSearchParams({ ...query, ...(fieldSelector && { fieldSelector }) })
  return `${prefixOf(group, version)}/${resource}?${search.toString()}`
}

async function kindsIn(api: Api, group: string, version: string): Promise<ApiKind[]> {
  const answer = await api.text(prefixOf(group, version), group ? GROUP_LIMIT_MS : undefined)
  const { resources } = JSON.parse(answer) as { resources: Resource[] }
  return resources
    .filter(({ name, verbs }) => !name.includes('/') && verbs?.includes('list'))
    .map(({ name, kind, verbs, shortNames = [], categories = [] }) => ({
      kind,
      group,
      version,
      resource: name,
      aliases: [kind.toLowerCase(), ...shortNames, ...categories],
      watchable: verbs?.includes('watch') ?? false,
      hasStatus: resources.some((other) => other.name === `${name}/status`),
    }))
}

/** Each kind once, in its preferred version. A group that does not answer is left out: its APIService tells why. */
export async function discoverKinds(api: Api): Promise<ApiKind[]> {
  const [core, list] = await Promise.all([kindsIn(api, '', 'v1'), api.get<{ groups: Group[] }>('/apis')])
  const limit = pLimit(REQUESTS_AT_ONCE)
  const others = (list?.groups ?? []).flatMap(({ name, versions }) =>
    versions.map(({ version }) => limit(() => kindsIn(api, name, version).catch(() => []))),
  )
  const kinds = [core, ...(await Promise.all(others))].flat()
  return kinds.filter((kind) => kinds.find((other) => isSameKind(kind, other)) === kind)
}

/** Pages are sized by their bytes, since one object can have a megabyte. Returns the version to watch from. */
export async function listObjects(api: Api, kind: ApiKind, onObject: (raw: RawObject) => void): Promise<string> {
  let query = { limit: String(PAGE_SIZES.first), continue: '' }
  for (;;) {
    const answer = await api.text(pathOf(kind, query))
    const { metadata, items } = JSON.parse(answer) as Page
    for (const raw of items ?? []) onObject(raw)
    if (!metadata?.continue) return metadata?.resourceVersion ?? ''
    const fitting = Math.floor((PAGE_BYTES * (items?.length ?? 0)) / answer.length)
    const limit = Math.min(Math.max(fitting, PAGE_SIZES.least), PAGE_SIZES.most)
    query = { limit: String(limit), continue: metadata.continue }
  }
}
