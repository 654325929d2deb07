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
const LISTS = ['clusters', 'users', 'contexts']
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

function load(file: string): Document {
  const document: Document = parseDocument(existsSync(file) ? readFileSync(file, 'utf8') : '', { uniqueKeys: false })
  const isEmpty = document.contents === null || (isScalar(document.contents) && document.contents.value === null)
  if (isEmpty) document.contents = document.createNode({ apiVersion: 'v1', kind: 'Config' })
  if (document.errors.length > 0 || !isMap(document.contents)) throw new Error('it is not a valid kubeconfig')
  return document
}

function store(file: string, document: Document): void {
  writeFileSync(file, document.toString({ lineWidth: 0 }), { mode: 0o600 })
}

function copyOfHomeKubeconfig(): Document {
  const document = load(homeKubeconfig())
  visit(document, {
    Pair(_, { key, value }) {
      // These are relative to the file that names them.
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
    // Copied only now, since other steps may have added to it beside a background step.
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
  try {
    mkdirSync(dirname(file), { recursive: true })
    return await edit(target, (document) => {
      const previousContexts = previousContextsOf(document)
      const extensions =
        previousContexts.length > 0 ? [{ name: EXTENSION, extension: { previousContexts } }] : undefined
      replace(document, 'clusters', context, [{ cluster }])
      replace(document, 'users', context, [{ user }])
      replace(document, 'contexts', context, [{ context: { cluster: context, user: context, extensions } }])
      document.set('current-context', context)
      const merged = { file, context, server, caSha256: sha256(ca), previousContexts }
      beforeStoring?.(merged)
      return merged
    })
  } catch (error) {
    throw unwritable(file, error)
  }
}

export async function unmergeKubeconfig(merged: MergedKubeconfig): Promise<void> {
  const { file, context, server, caSha256, previousContexts } = merged
  if (!existsSync(file)) return
  await edit({ file, perJob: false }, (document) => {
    // The job may have put another cluster in its place.
    const field = (name: string): unknown => find(document, 'clusters', context)?.getIn(['cluster', name])
    if (field('server') !== server || sha256(field('certificate-authority-data')) !== caSha256) return
    for (const list of LISTS) replace(document, list, context, [])
    if (document.get('current-context') !== context) return
    document.set('current-context', previousContexts.find((name) => find(document, 'contexts', name)) ?? '')
  })
}
