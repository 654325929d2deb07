// A stand-in API server on loopback: discovery, paged lists, watches and pods' logs. Scripts use it too.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { createServer, type Server } from 'node:https'
import type { AddressInfo } from 'node:net'

export interface ApiObject {
  apiVersion: string
  kind: string
  metadata: { name: string; namespace?: string; uid?: string; [field: string]: unknown }
  [field: string]: unknown
}

interface Collection {
  apiVersion: string
  kind: string
  objects: Map<string, ApiObject>
  /** Each with its query. */
  watchers: Map<ServerResponse, URLSearchParams>
  /** Every change, as a watch gives it. */
  changes: string[]
}

const REMEMBERED = 100
const FIRST_OBJECT = '/api/v1/namespaces/kube-public/serviceaccounts/default'

const KINDS = {
  v1: ['Pod', 'Node', 'Namespace', 'Event', 'Secret', 'ConfigMap', 'Service'],
  'apps/v1': ['Deployment'],
  'apiextensions.k8s.io/v1': ['CustomResourceDefinition'],
}

/** One self-signed certificate is the authority, the server's and the client's. It names no address. */
function makeCertificate(certified: string): string {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', '-']
  const name = ['-subj', `/CN=${certified}`, '-addext', `subjectAltName=DNS:${certified}`]
  return execFileSync('openssl', ['req', '-x509', ...key, ...name], { encoding: 'utf8', stdio: 'pipe' })
}

function prefixOf(apiVersion: string): string {
  return apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`
}

function pathOf({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  return `${prefixOf(apiVersion)}/${kind.toLowerCase()}s`
}

function isSelected(object: ApiObject, query: URLSearchParams): boolean {
  const [field, value] = query.get('fieldSelector')?.split('=') ?? []
  return !field || object[field] === value
}

export class ApiServer {
  readonly requests: string[] = []
  /** By the pod's name. */
  readonly logs = new Map<string, string>()
  /** The pods whose logs were asked for. */
  readonly logsRead = new Set<string>()
  /** The status to answer with, by path. */
  readonly faults = new Map<string, number>()
  /** Whether the changes since its start can be replayed, as of a real server that has seen few and not restarted. */
  remembers = true
  private readonly collections = new Map<string, Collection>()
  private readonly pem: string
  private readonly server: Server
  private version = 1
  port = 0

  constructor(certified = 'kubernetes') {
    const pem = (this.pem = makeCertificate(certified))
    this.server = createServer({ key: pem, cert: pem, ca: pem, requestCert: true }, (request, response) =>
      this.answer(request, response),
    )
    for (const [apiVersion, kinds] of Object.entries(KINDS)) for (const kind of kinds) this.define(apiVersion, kind)
  }

  get credentials(): { ca: string; certificate: string; key: string } {
    const data = Buffer.from(this.pem).toString('base64')
    return { ca: data, certificate: data, key: data }
  }

  /** Also after `stop`, on the same port. */
  async start(host = '127.0.0.1'): Promise<this> {
    await once(this.server.listen(this.port, host), 'listening')
    this.port = (this.server.address() as AddressInfo).port
    return this
  }

  stop(): void {
    this.server.close().closeAllConnections()
  }

  define(apiVersion: string, kind: string): void {
    this.collections.set(pathOf({ apiVersion, kind }), {
      apiVersion,
      kind,
      objects: new Map(),
      watchers: new Map(),
      changes: [],
    })
  }

  isWatched(apiVersion: string, kind: string): boolean {
    return this.collectionOf({ apiVersion, kind }).watchers.size > 0
  }

  /** Creates or replaces it, and returns it with its uid. */
  put(given: ApiObject): ApiObject {
    const { objects } = this.collectionOf(given)
    const key = `${given.metadata.namespace}/${given.metadata.name}`
    const uid = objects.get(key)?.metadata.uid ?? randomUUID()
    const object = { ...given, metadata: { uid, creationTimestamp: new Date().toISOString(), ...given.metadata } }
    this.announce(objects.has(key) ? 'MODIFIED' : 'ADDED', object)
    objects.set(key, object)
    return object
  }

  delete(object: ApiObject): void {
    this.collectionOf(object).objects.delete(`${object.metadata.namespace}/${object.metadata.name}`)
    this.announce('DELETED', object)
  }

  private collectionOf(type: { apiVersion: string; kind: string }): Collection {
    const collection = this.collections.get(pathOf(type))
    if (!collection) throw new Error(`${type.kind} is not defined`)
    return collection
  }

  private announce(type: string, object: ApiObject): void {
    object.metadata.resourceVersion = String(++this.version)
    const { watchers, changes } = this.collectionOf(object)
    const change = `${JSON.stringify({ type, object })}\n`
    if (changes.length <= REMEMBERED) changes.push(change)
    for (const [watcher, query] of watchers) if (isSelected(object, query)) watcher.write(change)
  }

  private discover(path: string): object | undefined {
    if (path === FIRST_OBJECT) return { metadata: { resourceVersion: 'first' } }
    const all = [...this.collections.values()]
    if (path === '/apis') {
      const groups = [...new Set(all.map(({ apiVersion }) => apiVersion))].filter((one) => one !== 'v1')
      return { groups: groups.map((one) => ({ name: one.split('/')[0], versions: [{ version: one.split('/')[1] }] })) }
    }
    const resources = all
      .filter(({ apiVersion }) => prefixOf(apiVersion) === path)
      .flatMap(({ kind }) => [
        { name: `${kind.toLowerCase()}s`, kind, verbs: ['list', 'watch'] },
        ...(kind === 'ConfigMap' ? [] : [{ name: `${kind.toLowerCase()}s/status`, kind, verbs: ['get'] }]),
      ])
    return resources.length > 0 ? { resources } : undefined
  }

  private page({ objects }: Collection, query: URLSearchParams): object {
    const from = Number(query.get('continue'))
    const to = from + Number(query.get('limit'))
    const metadata = { resourceVersion: String(this.version), continue: to < objects.size ? String(to) : undefined }
    return { metadata, items: [...objects.values()].slice(from, to).filter((one) => isSelected(one, query)) }
  }

  /** Any version but the first and the newest is too old. */
  private watch({ watchers, changes }: Collection, query: URLSearchParams, response: ServerResponse): void {
    if (query.get('resourceVersion') === 'first' && this.remembers && changes.length <= REMEMBERED) {
      return void response.end(changes.join(''))
    }
    if (query.get('resourceVersion') !== String(this.version)) {
      return void response.end(`${JSON.stringify({ type: 'ERROR', object: { code: 410 } })}\n`)
    }
    watchers.set(response, query)
    response.on('close', () => watchers.delete(response)).flushHeaders()
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, searchParams } = new URL(request.url ?? '', 'https://kubernetes')
    this.requests.push(request.url ?? '')
    const fault = this.faults.get(pathname)
    if (fault) return void response.writeHead(fault).end('it is out of order')
    const collection = this.collections.get(pathname)
    if (collection && searchParams.has('watch')) return this.watch(collection, searchParams, response)
    const json = collection ? this.page(collection, searchParams) : this.discover(pathname)
    const pod = /\/pods\/([^/]+)\/log$/.exec(pathname)?.[1] ?? ''
    this.logsRead.add(pod)
    const body = json ? JSON.stringify(json) : this.logs.get(pod)
    response.writeHead(body === undefined ? 404 : 200).end(body)
  }
}
