import { createHash } from 'node:crypto'
import { accessSync, constants, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { isMap, isScalar, isSeq, parse, parseDocument, visit, type Document, type YAMLMap } from 'yaml'
import { failure } from '../diagnosis/failure.ts'
import { messageOf } from '../base/log.ts'
import type { Access } from './api.ts'
import { retry } from '../base/retry.ts'
import type { MergedKubeconfig } from '../model/session.ts'
import type { Invocation } from './environment.ts'

const LOCK_PATIENCE_MS = 5_000
const EXTENSION = 'kind-setup'
/** With the field by which a context refers to an entry of each. */
const LISTS = { clusters: 'cluster', users: 'user', contexts: undefined }
const REPLACED = '-replaced-'
const PATH_FIELDS = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile']

export interface KubeconfigTarget {
  file: string
  /** Later steps need `KUBECONFIG` to find it. */
  perJob: boolean
}

interface ContextEntry {
  context?: { extensions?: { name: string; extension: { previousContexts?: string[] } }[] }
}

interface KindKubeconfig {
  clusters: [{ cluster: { server: string; 'certificate-authority-data': string } }]
  users: [{ user: { 'client-certificate-data': string; 'client-key-data': string } }]
}

function homeKubeconfig(): string {
  return join(homedir(), '.kube', 'config')
}

export function contextOf(clusterName: string): string {
  return `kind-${clusterName}`
}

/** kind's own choice, except that jobs on a self-hosted runner do not share the home folder's file. */
export function chooseKubeconfig({ env, session }: Invocation, input: string | undefined): KubeconfigTarget {
  const listed = (env.KUBECONFIG ?? '').split(delimiter).filter(Boolean)
  const chosen = input ?? listed.find((file) => existsSync(file)) ?? listed.at(-1)
  if (chosen) return { file: resolve(chosen), perJob: false }
  const perJob = env.RUNNER_ENVIRONMENT === 'self-hosted'
  return { file: perJob ? session.path('..', 'kubeconfig') : homeKubeconfig(), perJob }
}

function hasAlias(document: Document): boolean {
  let found = false
  visit(document, { Alias: () => void (found = true) })
  return found
}

function load(file: string): Document {
  const document: Document = parseDocument(existsSync(file) ? readFileSync(file, 'utf8') : '', {
    uniqueKeys: false,
    merge: true,
  })
  const isEmpty = document.contents === null || (isScalar(document.contents) && document.contents.value === null)
  if (isEmpty) document.contents = document.createNode({ apiVersion: 'v1', kind: 'Config' })
  if (document.errors.length > 0 || !isMap(document.contents)) throw new Error('it is not a valid kubeconfig')
  // Entries are found and renamed one by one, which an alias would defeat. kubectl writes aliases out too.
  if (hasAlias(document)) document.contents = document.createNode(document.toJS(), { aliasDuplicateObjects: false })
  return document
}

function store(file: string, document: Document): void {
  writeFileSync(file, document.toString({ lineWidth: 0 }), { mode: 0o600 })
}

function copyOfHomeKubeconfig(): Document {
  const document = load(homeKubeconfig())
  visit(document, {
    Pair(_, { key, value }) {
      // Paths are relative to the kubeconfig that names them.
      const isPath = isScalar(key) && PATH_FIELDS.includes(String(key.value))
      if (isPath && isScalar(value) && value.value) value.value = resolve(dirname(homeKubeconfig()), value.toString())
    },
  })
  return document
}

function unwritable(file: string, error: unknown): Error {
  const detail = `The credentials cannot be written to ${file}: ${messageOf(error)}.`
  return failure('kubeconfig-unwritable', detail, { retryable: false, stage: 'kubeconfig' })
}

/** Finds out now, and not after the cluster is up, whether the file can be written. */
export function checkKubeconfig({ file, perJob }: KubeconfigTarget): void {
  try {
    mkdirSync(dirname(file), { recursive: true })
    for (const path of [dirname(file), file].filter((path) => existsSync(path))) accessSync(path, constants.W_OK)
    load(file)
    if (perJob) load(homeKubeconfig())
  } catch (error) {
    throw unwritable(file, error)
  }
}

export function readAccess(kindsKubeconfig: string): Access {
  const { clusters, users } = parse(readFileSync(kindsKubeconfig, 'utf8')) as KindKubeconfig
  return {
    server: clusters[0].cluster.server,
    ca: clusters[0].cluster['certificate-authority-data'],
    certificate: users[0].user['client-certificate-data'],
    key: users[0].user['client-key-data'],
  }
}

/** Takes the lock that kind and kubectl take. */
async function lock(file: string): Promise<void> {
  const giveUpAt = Date.now() + LOCK_PATIENCE_MS
  await retry(
    () => writeFileSync(`${file}.lock`, '', { flag: 'wx' }),
    (error) => {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return undefined
      if (Date.now() > giveUpAt) throw new Error(`${file}.lock is held, or was left behind`, { cause: error })
      return 50
    },
  )
}

async function edit<T>({ file, perJob }: KubeconfigTarget, change: (document: Document) => T): Promise<T> {
  await lock(file)
  try {
    // The home folder's file is copied only now, since other steps may have added to it beside a background step.
    const document = perJob && !existsSync(file) ? copyOfHomeKubeconfig() : load(file)
    const result = change(document)
    store(file, document)
    return result
  } finally {
    rmSync(`${file}.lock`, { force: true })
  }
}

function entries(document: Document, list: string): YAMLMap[] {
  const node = document.get(list)
  return isSeq(node) ? node.items.filter(isMap) : []
}

function find(document: Document, list: string, name: string): YAMLMap | undefined {
  return entries(document, list).find((entry) => entry.get('name') === name)
}

function replace(document: Document, list: string, name: string, added: object[]): void {
  const kept = entries(document, list).filter((entry) => entry.get('name') !== name)
  document.set(list, document.createNode([...kept, ...added.map((entry) => ({ name, ...entry }))]))
}

/** Renames the entries of this name and every reference to them. An entry keeps its name if the new one is taken. */
function rename(document: Document, from: string, to: string): void {
  for (const [list, reference] of Object.entries(LISTS)) {
    if (find(document, list, to) || !find(document, list, from)) continue
    for (const entry of entries(document, list)) if (entry.get('name') === from) entry.set('name', to)
    const holders = reference ? entries(document, 'contexts') : [document]
    const path = reference ? ['context', reference] : ['current-context']
    for (const holder of holders) if (holder.getIn(path) === from) holder.setIn(path, to)
  }
}

/**
 * Entries that had our name stay in the file under this one while our cluster exists. So no credential is copied
 * elsewhere, and none is lost if clean-up never runs.
 */
function nameForReplaced({ context, server, caSha256 }: Omit<MergedKubeconfig, 'file' | 'previousContexts'>): string {
  return `${context}${REPLACED}${sha256(server + caSha256).slice(0, 8)}`
}

function sha256(text: unknown): string {
  return createHash('sha256').update(String(text)).digest('hex')
}

/** Each of our contexts lists those before it, since clusters that run side by side can end in any order. */
function previousContextsOf(document: Document): string[] {
  const current = document.get('current-context')
  if (typeof current !== 'string' || current === '') return []
  const entry = find(document, 'contexts', current)?.toJSON() as ContextEntry | undefined
  const earlier = entry?.context?.extensions?.find(({ name }) => name === EXTENSION)?.extension.previousContexts
  return [...new Set([current, ...(earlier ?? [])])]
}

/** `beforeStoring` gets what is needed to undo it. */
export async function mergeKubeconfig(
  target: KubeconfigTarget,
  context: string,
  access: Access,
  beforeStoring?: (merged: MergedKubeconfig) => void,
): Promise<MergedKubeconfig> {
  const { file } = target
  const { server, serverName, ca, certificate, key } = access
  const cluster = { server, 'tls-server-name': serverName, 'certificate-authority-data': ca }
  const user = { 'client-certificate-data': certificate, 'client-key-data': key }
  const identity = { context, server, caSha256: sha256(ca) }
  try {
    mkdirSync(dirname(file), { recursive: true })
    return await edit(target, (document) => {
      rename(document, context, nameForReplaced(identity))
      const previousContexts = previousContextsOf(document)
      const extensions =
        previousContexts.length > 0 ? [{ name: EXTENSION, extension: { previousContexts } }] : undefined
      replace(document, 'clusters', context, [{ cluster }])
      replace(document, 'users', context, [{ user }])
      replace(document, 'contexts', context, [{ context: { cluster: context, user: context, extensions } }])
      document.set('current-context', context)
      const merged = { file, ...identity, previousContexts }
      beforeStoring?.(merged)
      return merged
    })
  } catch (error) {
    throw unwritable(file, error)
  }
}

/** Our entries' present name: the job may have removed them, or a later cluster may have taken their name. */
function nameOfOurs(document: Document, { context, server, caSha256 }: MergedKubeconfig): string | undefined {
  return entries(document, 'clusters')
    .filter((entry) => entry.getIn(['cluster', 'server']) === server)
    .filter((entry) => sha256(entry.getIn(['cluster', 'certificate-authority-data'])) === caSha256)
    .map((entry) => String(entry.get('name')))
    .find((name) => name === context || name.startsWith(context + REPLACED))
}

/** Removes our entries, and puts back those that they replaced. */
export async function unmergeKubeconfig(merged: MergedKubeconfig): Promise<void> {
  const { file, context, previousContexts } = merged
  if (!existsSync(file)) return
  await edit({ file, perJob: false }, (document) => {
    const ours = nameOfOurs(document, merged)
    if (ours) for (const list of Object.keys(LISTS)) replace(document, list, ours, [])
    // `kind delete cluster` leaves no current context.
    const current = document.get('current-context')
    if (!current || current === ours) {
      // A context that this file lacks was a kind cluster's that has ended, or is in another file of `KUBECONFIG`.
      const remains = (name: string): unknown => find(document, 'contexts', name) ?? !name.startsWith(contextOf(''))
      document.set('current-context', previousContexts.find(remains) ?? '')
    }
    if (ours || !find(document, 'clusters', context)) rename(document, nameForReplaced(merged), ours ?? context)
  })
}
